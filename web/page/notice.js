// The words that cover the page while the program is not running.

const Notice = (() => {
  const notice = document.querySelector("#notice");
  const bar = notice.querySelector("progress");
  // That hint is for when no script runs.
  notice.querySelector("#stuck").remove();

  return {
    show_progress(share) {
      bar.value = share;
    },

    ready() {
      notice.hidden = true;
      // Taking the keyboard would scroll an article to its frame.
      if (Guest.is_in_use()) Surface.canvas().focus();
    },

    fail(message) {
      notice.hidden = false;
      notice.querySelector("p").textContent = message;
      bar.hidden = true;
    },
  };
})();
