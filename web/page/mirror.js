// The program's accessibility tree, as elements that lie over the canvas. A screen reader reads and
// works them. They cannot be seen, but for the paragraphs, which the program leaves to the page to draw.

/* exported Mirror */
/* global Guest */

/**
 * @typedef {object} TreeNode
 * @property {string} id
 * @property {string} role
 * @property {string | null} text
 * @property {boolean} isLive Whether a change of its text is announced.
 * @property {number[] | null} box Left, top, width and height, in points.
 * @property {{size: number, color: number[], scrolled: number} | null} look Of a paragraph.
 * @property {Record<string, string | number | boolean | null>} attributes
 */

const Mirror = (() => {
  const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (document.querySelector(selector));
  const [root, announcer, canvas, typingBox] = ["#mirror", "#announcer", "canvas", "textarea"].map(part);
  /** What changes while the user walks is announced once they have stood still this long, in ms. */
  const STILL = 400;
  /** @type {Map<string, HTMLElement>} */
  const elements = new Map();
  /** @type {Map<string, string>} What is waiting to be announced. */
  const news = new Map();
  /** @type {Set<string | null>} The live texts of the latest tree, which have been announced already. */
  let told = new Set();
  /** @type {(id: string, action: string, number: number) => void} */
  let onAction;
  let [shown, focus, zoom, timer] = ["", "", 1, 0];

  const idOf = (/** @type {EventTarget | null} */ target) => /** @type {HTMLElement} */ (target).closest("[data-id]")?.getAttribute("data-id") ?? "";
  const liveWords = (/** @type {TreeNode} */ node) => (node.isLive ? (node.text ?? "").replace(/\s/g, " ") : null);
  const holds = (/** @type {EventTarget | null} */ target) => target instanceof Node && root.contains(target);

  // A browser's translation, or another script, may make a paragraph taller than the program has guessed.
  const heights = new ResizeObserver((changes) => {
    for (const { target, contentRect } of changes) {
      if (target.isConnected) onAction(idOf(target), "height", contentRect.height / zoom);
    }
  });

  root.addEventListener("click", ({ target }) => onAction(idOf(target), "click", 0));
  // The wheel turns what the pointer is over, so the program is first told where that is.
  root.addEventListener("wheel", (event) => {
    const pointer = { pointerType: "mouse", clientX: event.clientX, clientY: event.clientY, button: -1 };
    const coalescedEvents = [new PointerEvent("pointermove", pointer)];
    canvas.dispatchEvent(new PointerEvent("pointermove", { ...pointer, coalescedEvents }));
    canvas.dispatchEvent(new WheelEvent("wheel", event));
  });
  // The program hears only its canvas, so that is told when the keyboard comes from elsewhere, or goes.
  const isOurs = (/** @type {EventTarget | null} */ target) => target === canvas || target === typingBox || holds(target);
  root.addEventListener("focusin", ({ target, relatedTarget }) => {
    if (!isOurs(relatedTarget)) canvas.dispatchEvent(new FocusEvent("focus"));
    if (idOf(target) !== focus && !(/** @type {Element} */ (target).matches(".prose"))) onAction(idOf(target), "focus", 0);
  });
  root.addEventListener("focusout", ({ relatedTarget }) => isOurs(relatedTarget) || canvas.dispatchEvent(new FocusEvent("blur")));

  /** @param {TreeNode} node */
  function create({ id, role }) {
    const element = document.createElement("div");
    element.dataset.id = id;
    const text = element.appendChild(document.createElement("div"));
    if (role === "paragraph") {
      element.className = "prose";
      text.dir = "auto";
      heights.observe(text);
    }
    if (role !== "none") element.tabIndex = -1;
    elements.set(id, element);
    return element;
  }

  /** @param {HTMLElement} element */
  function remove(element) {
    if (element.contains(document.activeElement)) canvas.focus({ preventScroll: true });
    heights.unobserve(element.children[0]);
    elements.delete(idOf(element));
    element.remove();
  }

  /** @param {TreeNode} node */
  function update(node) {
    const element = elements.get(node.id) ?? create(node);
    const inner = /** @type {HTMLElement} */ (element.children[0]);
    for (const [name, value] of Object.entries({ role: node.role, ...node.attributes })) {
      if (value === null) element.removeAttribute(name);
      else if (element.getAttribute(name) !== `${value}`) element.setAttribute(name, `${value}`);
    }
    // The element's own text is not asked, since the browser may have translated it.
    const text = node.text ?? "";
    if (element.dataset.text !== text) element.dataset.text = inner.textContent = text;
    if (node.isLive && !told.has(liveWords(node))) announce(node.id, text);
    const [left, top, width, height] = (node.box ?? [0, 0, 1, 1]).map((points) => `${Math.max(0, points * zoom)}px`);
    Object.assign(element.style, { left, top, width, height });
    if (node.look) {
      const { size, color, scrolled } = node.look;
      Object.assign(inner.style, { fontSize: `${size * zoom}px`, color: `rgb(${color})`, marginTop: `${-scrolled * zoom}px` });
    }
    return element;
  }

  /**
   * @param {string} id
   * @param {string} text
   */
  function announce(id, text) {
    news.set(id, text);
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      announcer.textContent = [...news].flatMap(([id, text]) => (elements.has(id) ? [text] : [])).join(" ");
      news.clear();
    }, STILL);
  }

  /** The keyboard follows the program's focus, unless it is in a field or somewhere else altogether. */
  function follow(/** @type {string} */ id) {
    const element = elements.get(id);
    if (element) {
      typingBox.ariaLabel = element.ariaLabel;
      typingBox.setAttribute("aria-description", element.dataset.text ?? "");
    }
    if (id === focus) return;
    focus = id;
    const active = document.activeElement;
    if (Guest.is_in_use() && (active === canvas || holds(active))) (element ?? canvas).focus({ preventScroll: true });
  }

  return {
    holds,

    /**
     * @param {Uint8Array} font
     * @param {typeof onAction} listener
     */
    start_mirror(font, listener) {
      onAction = listener;
      document.fonts.add(new FontFace("Sightline", font.slice()));
    },

    /** @param {string} json */
    show_tree(json) {
      if (json === shown) return;
      shown = json;
      /** @type {{nodes: TreeNode[], focus: string, zoom: number, language: string, name: string}} */
      const tree = JSON.parse(json);
      zoom = tree.zoom;
      if (root.lang !== tree.language) root.lang = announcer.lang = document.documentElement.lang = tree.language;
      if (canvas.ariaLabel !== tree.name) canvas.ariaLabel = tree.name;
      const roles = new Map(tree.nodes.map(({ id, role }) => [id, role]));
      for (const [id, element] of elements) if (roles.get(id) !== element.getAttribute("role")) remove(element);
      tree.nodes.map(update).forEach((element, place) => {
        if (root.children[place] !== element) root.insertBefore(element, root.children[place] ?? null);
      });
      told = new Set(tree.nodes.map(liveWords));
      follow(tree.focus);
    },
  };
})();
