// In a frame the page is a guest in somebody's article. The wheel, a swipe and Tab belong to the
// article until the reader clicks the frame, and again once they press Esc or move on.

/* exported Guest */

const Guest = (() => {
  const root = document.documentElement;
  const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
  const isFramed = window !== top;
  // In CSS pixels. A pointer that goes farther is dragging, and not clicking.
  const SLOP = 10;
  /** @type {PointerEvent | undefined} */
  let press;
  /** Whether that press is a finger's, and is kept from the program because it may yet scroll. */
  let isHeldBack = false;

  const isInUse = () => !root.classList.contains("aside");
  /** @param {boolean} isUsed */
  const setInUse = (isUsed) => root.classList.toggle("aside", isFramed && !isUsed);

  /** @param {PointerEvent} event */
  function followPointer(event) {
    if (!event.isTrusted || event.target !== canvas) return;
    if (event.type === "pointerdown") {
      press = event;
      isHeldBack = event.pointerType === "touch" && !isInUse();
    }
    if (!press) return;
    const across = Math.abs(event.clientX - press.clientX);
    const down = Math.abs(event.clientY - press.clientY);
    const isClick = event.type === "pointerup" && Math.max(across, down) < SLOP;
    const isSideways = event.type === "pointermove" && across > Math.max(down, SLOP);
    if (isClick) setInUse(true);
    if (isHeldBack && (isClick || isSideways)) {
      isHeldBack = false;
      canvas.dispatchEvent(new PointerEvent("pointerdown", press));
    }
    if (isHeldBack) event.stopImmediatePropagation();
    if (event.type === "pointerup" || event.type === "pointercancel") press = undefined;
  }

  /** @param {KeyboardEvent} event */
  function followKey(event) {
    const hasKeyboard = !document.activeElement?.matches("body, a");
    const isPassingThrough = !isInUse() && (event.key === "Tab" || event.key === "Shift");
    if (!hasKeyboard || isPassingThrough) event.stopImmediatePropagation();
    else setInUse(event.key !== "Escape");
  }

  /** @param {(isOnScreen: boolean) => void} onChange */
  function watchScreen(onChange) {
    new IntersectionObserver((changes) => changes.forEach((change) => onChange(change.isIntersecting))).observe(canvas);
  }

  if (isFramed) {
    setInUse(false);
    // These listeners come first, and what they stop reaches only the browser.
    for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
      addEventListener(type, followPointer, true);
    }
    addEventListener("keydown", followKey, true);
    addEventListener("wheel", (event) => isInUse() || event.stopImmediatePropagation(), true);
    addEventListener("blur", () => setInUse(false));
    watchScreen((isOnScreen) => {
      if (isOnScreen) return;
      setInUse(false);
      /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
    });
  }

  return {
    is_in_use: isInUse,
    watch_screen: watchScreen,
    /** @returns {Promise<void>} */
    until_on_screen: () => new Promise((resolve) => (isFramed ? watchScreen((isOn) => isOn && resolve()) : resolve())),
  };
})();
