// The canvas, and its WebGL context, which a browser may take away and give back.

const Surface = (() => {
  const canvas = document.querySelector("canvas");
  let contextIsBack = Promise.resolve();

  for (const type of ["wheel", "contextmenu"]) {
    addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }

  // An iPhone's keyboard covers the page, and shrinks only the visual viewport. A pinch shrinks that too.
  const viewport = window.visualViewport;
  for (const type of ["resize", "scroll"]) {
    viewport?.addEventListener(type, () => {
      const isCovered = viewport.height * viewport.scale < document.documentElement.clientHeight - 2;
      document.body.style.height = isCovered ? `${Math.round(viewport.height)}px` : "";
      // A transform also moves what is fixed over the canvas.
      document.body.style.transform = isCovered ? `translateY(${Math.round(viewport.offsetTop)}px)` : "";
    });
  }

  return {
    canvas: () => canvas,

    // Makes the very context that the program will ask for, and tells whether there is one. A browser
    // allows only 8 to 16 at a time and ends the oldest, so a figure asks for its own back when it is seen again.
    make_context() {
      const context = canvas.getContext("webgl2", { antialias: false });
      const restorer = context?.getExtension("WEBGL_lose_context");
      Guest.watch_screen((isOnScreen) => isOnScreen && context?.isContextLost() && restorer?.restoreContext());
      return Boolean(context);
    },

    languages: () => [...navigator.languages],
    user_agent: () => navigator.userAgent,
    is_for_fingers: () => matchMedia("(pointer: coarse)").matches,

    set_title(title) {
      document.title = title;
    },

    has_full_screen: () => Boolean(document.fullscreenEnabled),

    // With the canvas alone on the screen, the textarea for typing could not take the keyboard.
    toggle_full_screen() {
      if (document.fullscreenElement) document.exitFullscreen();
      else document.documentElement.requestFullscreen?.().catch(() => {});
    },

    on_context_lost(onLost) {
      canvas.addEventListener("webglcontextlost", (event) => {
        // This asks for it back.
        event.preventDefault();
        contextIsBack = new Promise((resolve) => canvas.addEventListener("webglcontextrestored", resolve, { once: true }));
        Notice.fail("The browser has switched this page's graphics off. If they do not come back, reload it: your edits are kept.");
        onLost();
      });
    },

    async until_context_is_back() {
      // The program may notice a loss before the page is told of it.
      await new Promise((resolve) => setTimeout(resolve));
      await contextIsBack;
    },
  };
})();
