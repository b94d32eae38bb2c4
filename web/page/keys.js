// Which keys the browser keeps, and typing into a field.
//
// A canvas raises no on-screen keyboard and composes no accents. So while a field has the keyboard,
// a see-through textarea lies over it, and each change of its text goes to the canvas as key presses.

const Keys = (() => {
  const canvas = Surface.canvas();
  const box = document.querySelector("textarea");
  // An on-screen keyboard tells of Backspace only if there is something to delete.
  const PADDING = "    ";
  let isTyping = false;
  let passedOn = [];

  // Of the browser's shortcuts it takes only those for open, save, undo and redo. Safari would reopen a tab on Cmd+Z.
  function isOurs({ key, code, ctrlKey, metaKey, altKey }) {
    // On a keyboard with another alphabet, a shortcut goes by the key's place.
    const letter = /^[ -~]$/.test(key) ? key : code.replace("Key", "");
    if (ctrlKey || metaKey) return /^[osyz]$/i.test(letter);
    return !altKey && /^(Arrow.+|Page.+|Home|End|Tab|Enter|Backspace|Delete|F[1-4]|.)$/.test(key);
  }

  // Whether the key will change the textarea's text, which is then passed on instead.
  function makesText(event) {
    const isComposing = event.isComposing || event.keyCode === 229 || /^(Dead|Process|Unidentified)$/.test(event.key);
    // Windows reports AltGr as Ctrl and Alt.
    const isShortcut = (event.ctrlKey && !event.altKey) || event.metaKey;
    return isComposing || ([...event.key].length === 1 && !isShortcut);
  }

  function press(key, code = "") {
    for (const type of ["keydown", "keyup"]) canvas.dispatchEvent(new KeyboardEvent(type, { key, code }));
  }

  function clear() {
    box.value = PADDING;
    passedOn = [...PADDING];
  }

  for (const type of ["keydown", "keyup"]) {
    addEventListener(type, (event) => {
      if (event.target === box || Mirror.holds(event.target)) {
        if (type === "keydown" && event.target === box && makesText(event)) return;
        // Words that are selected are the browser's to copy.
        if (event.target !== box && (event.ctrlKey || event.metaKey) && event.code === "KeyC" && `${getSelection()}`) return;
        canvas.dispatchEvent(new KeyboardEvent(type, { ...copyOf(event), bubbles: false }));
      }
      if (isOurs(event)) event.preventDefault();
    });
  }

  function copyOf({ key, code, location, repeat, ctrlKey, metaKey, altKey, shiftKey }) {
    return { key, code, location, repeat, ctrlKey, metaKey, altKey, shiftKey };
  }

  box.addEventListener("input", (event) => {
    const text = [...box.value];
    let same = 0;
    while (same < text.length && text[same] === passedOn[same]) same++;
    const deleted = passedOn.length - same;
    passedOn = text;
    for (let i = 0; i < deleted; i++) press("Backspace", "Backspace");
    for (const symbol of text.slice(same)) press(symbol === "\n" ? "Enter" : symbol);
    if (!event.isComposing) clear();
  });
  // The field has its own undo.
  box.addEventListener("beforeinput", (event) => event.inputType.startsWith("history") && event.preventDefault());

  // The program must go on believing that it has the keyboard.
  addEventListener("blur", (event) => (event.relatedTarget === box || Mirror.holds(event.relatedTarget)) && event.stopImmediatePropagation(), true);
  canvas.addEventListener("mousedown", (event) => isTyping && event.preventDefault());

  // A tap on the field raises a keyboard that was put away.
  canvas.addEventListener("touchend", ({ changedTouches: [{ clientX: x, clientY: y }] }) => {
    const { left, right, top, bottom } = box.getBoundingClientRect();
    if (!isTyping || x < left || x > right || y < top || y > bottom) return;
    box.blur();
    box.focus();
  });

  return {
    press,

    type_at(left, top, width, height) {
      Object.assign(box.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
      const isOnTheField = document.activeElement.matches("canvas, [role=textbox], [role=spinbutton]");
      if (!Guest.is_in_use() || (isTyping && !isOnTheField)) return;
      isTyping = true;
      clear();
      box.focus();
    },

    stop_typing() {
      if (isTyping && document.activeElement === box) canvas.focus();
      isTyping = false;
    },
  };
})();
