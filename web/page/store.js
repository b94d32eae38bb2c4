// The settings, and the backup of unsaved work.
//
// The backup stays with its tab, so that tabs, and pupils who share a computer, do not get each
// other's. But iOS closes a tab without asking, and any system may end one that is out of sight.
// So while a tab with unsaved work is hidden, it leaves a lasting copy for a later tab to offer.
//
// An embed neither reads nor writes any of it.

const Store = (() => {
  const LEFT = "sightline-left-";
  let isUnsaved;
  let wasAskedToLeave = false;
  let offered;

  // A browser that is set to store nothing throws, and so does a full store.
  function recall(store, key) {
    try {
      return Address.is_embed() ? null : window[store].getItem(key);
    } catch {
      return null;
    }
  }

  function remember(store, key, text) {
    if (Address.is_embed()) return true;
    try {
      if (text) window[store].setItem(key, text);
      else window[store].removeItem(key);
      return true;
    } catch {
      return false;
    }
  }

  // It keeps its name through a reload, and holds a lock of that name for as long as it lives.
  const tab = recall("sessionStorage", "sightline-tab") ?? `${LEFT}${Date.now()}-${Math.random()}`;
  remember("sessionStorage", "sightline-tab", tab);
  navigator.locks?.request(tab, { mode: "shared" }, () => new Promise(() => {})).catch(() => {});

  const backup = () => recall("sessionStorage", "sightline-unsaved");
  function leaveCopy(isGoing) {
    const isAtRisk = isGoing && isUnsaved && !wasAskedToLeave;
    remember("localStorage", tab, isAtRisk ? backup() : null);
  }
  document.addEventListener("visibilitychange", () => leaveCopy(document.hidden));
  addEventListener("pagehide", () => leaveCopy(true));
  addEventListener("pageshow", () => leaveCopy(document.hidden));

  function askBeforeLeaving(event) {
    event.preventDefault();
    // The browser asks only once the user has touched the page, and may not for a page in a frame.
    wasAskedToLeave = window === top && navigator.userActivation?.hasBeenActive;
  }
  // Whoever goes on working has answered that they stay.
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, () => (wasAskedToLeave = false));

  return {
    settings: () => recall("localStorage", "sightline-settings"),
    remember_settings: (text) => remember("localStorage", "sightline-settings", text),
    backup,

    // Where there is no room for both, unsaved work comes before the check's picture.
    back_up(text) {
      if (remember("sessionStorage", "sightline-unsaved", text)) return true;
      Store.keep_exhibit(null);
      return remember("sessionStorage", "sightline-unsaved", text);
    },

    exhibit: () => recall("sessionStorage", "sightline-exhibit"),

    keep_exhibit(text) {
      // One that is too large to keep must not leave the one before it.
      if (!remember("sessionStorage", "sightline-exhibit", text)) remember("sessionStorage", "sightline-exhibit", null);
    },

    was_unsaved: () => recall("sessionStorage", "sightline-is-unsaved") === "true",

    set_unsaved(unsaved) {
      if (unsaved !== isUnsaved) remember("sessionStorage", "sightline-is-unsaved", `${unsaved}`);
      isUnsaved = unsaved;
      window.onbeforeunload = unsaved ? askBeforeLeaving : null;
    },

    // Looks for the newest copy whose tab has gone.
    async find_left_behind() {
      const locks = await navigator.locks?.query().catch(() => {});
      const living = [tab, ...(locks?.held ?? []).map((lock) => lock.name)];
      try {
        offered = Object.keys(localStorage).filter((key) => key.startsWith(LEFT) && !living.includes(key)).sort().pop();
      } catch {
        // Where nothing can be stored, nothing was left.
      }
    },

    left_behind() {
      return offered && recall("localStorage", offered);
    },

    // The copy becomes this tab's backup, so that the work is never in neither place.
    take_over_left_behind() {
      const text = Store.left_behind();
      if (text && Store.back_up(text)) remember("localStorage", offered, null);
    },
  };
})();
