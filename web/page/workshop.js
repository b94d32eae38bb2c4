// The door to the workshop. Its editor and its interpreters are large, so they are unpacked, or
// fetched, only when it opens. They are made from web/workshop.

/* exported Workshop */
/* global Address, Files, Program, Surface, WorkshopParts */

const Workshop = (() => {
  const OPEN = "sightline-workshop-is-open";
  /** Sightline refuses a longer file, so no more of one is read. */
  const MOST_BYTES = 2 ** 20 + 1;
  /** @type {import("../workshop/desk.js").Desk | undefined} */
  let desk;
  /** @type {import("../workshop/desk.js").Place | undefined} */
  let place;
  let isOpen = false;
  let isLoading = false;
  /** @type {{onCode: (name: string, text: string) => void, onClass: (names: string[], files: Uint8Array[]) => void, onUnreadable: () => void, onNotFetched: (error: string) => void}} */
  let program;

  /** @param {boolean} open */
  function remember(open) {
    isOpen = open;
    try {
      sessionStorage.setItem(OPEN, `${open}`);
    } catch {
      // A browser that stores nothing comes back to the first screen.
    }
  }

  /**
   * Several files are a class, and one is the learner's own. Tells whether it has taken them.
   * @param {File[]} files
   */
  function take(files) {
    const code = files.filter(({ name }) => /\.(py|js)$/i.test(name));
    const isShowingAClass = isOpen && !place;
    if (code.length > 1 || (code.length === 1 && isShowingAClass)) {
      const read = async (/** @type {File} */ file) => new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
      Promise.all(files.map(read)).then(
        (contents) => program.onClass(files.map(({ name }) => name), contents),
        () => program.onUnreadable(),
      );
    } else if (isOpen && code.length === 1) {
      desk?.open(code[0]);
    } else {
      return false;
    }
    return true;
  }

  // This comes before the rest of the page, which would open each as a map.
  addEventListener("drop", (event) => {
    if (Address.is_embed() || !take([...(event.dataTransfer?.files ?? [])])) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }, true);

  /** @param {{py: string, js: string}} starters */
  async function load(starters) {
    isLoading = true;
    try {
      const textContent = await Program.text_of("workshop");
      document.head.append(Object.assign(document.createElement("script"), { textContent }));
      const leave = () => Surface.canvas().focus();
      desk = new WorkshopParts.Desk({ starters, take, leave, onCode: program.onCode, download: Files.download });
      desk.moveTo(place);
    } catch (error) {
      program.onNotFetched(`${error}`);
    }
    isLoading = false;
  }

  return {
    /**
     * @param {typeof program.onCode} onCode
     * @param {typeof program.onClass} onClass
     * @param {typeof program.onUnreadable} onUnreadable
     * @param {typeof program.onNotFetched} onNotFetched
     */
    listen_for_code(onCode, onClass, onUnreadable, onNotFetched) {
      program = { onCode, onClass, onUnreadable, onNotFetched };
    },

    was_open() {
      try {
        return !Address.is_embed() && sessionStorage.getItem(OPEN) === "true";
      } catch {
        return false;
      }
    },

    /**
     * @param {string} py
     * @param {string} js
     */
    open_workshop(py, js) {
      remember(true);
      if (!desk && !isLoading) load({ py, js });
    },

    close_workshop: () => remember(false),

    /**
     * @param {Float32Array} rect
     * @param {number} zoom
     * @param {string} theme
     * @param {string} name
     * @param {number} line
     * @param {string} words As JSON.
     */
    show_editor([left, top, width, height], zoom, theme, name, line, words) {
      place = { left, top, width, height, zoom, theme, name, line, words: JSON.parse(words) };
      desk?.moveTo(place);
    },

    hide_editor() {
      place = undefined;
      desk?.moveTo(place);
    },

    sandbox: (/** @type {boolean} */ isPython) => new WorkshopParts.Sandbox(isPython),
  };
})();
