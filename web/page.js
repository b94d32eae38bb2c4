// What only a page can do. src/shell/web.rs calls these.

const notice = document.querySelector("#notice");
// It is part of the page because a loose one can be garbage-collected while its dialog is open.
const picker = document.querySelector("input");

export const canvas = () => document.querySelector("canvas");
export const user_agent = () => navigator.userAgent;
export const fragment = () => location.hash;

export function ready() {
  notice.hidden = true;
  canvas().focus();
}

export function fail(message) {
  notice.hidden = false;
  notice.querySelector("p").textContent = message;
  notice.querySelector("progress").hidden = true;
}

export function set_title(title) {
  document.title = title;
}

export function ask_before_leaving(asks) {
  window.onbeforeunload = asks ? (event) => event.preventDefault() : null;
}

// Of the browser's shortcuts it takes only Ctrl+O, Ctrl+S and Ctrl+Y: open, save and redo.
function isOurs({ key, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey) return /^[osy]$/i.test(key);
  return !altKey && /^(Arrow.+|Page.+|Home|End|Tab|Backspace|F1|.)$/.test(key);
}

export function listen(onFile, onLink, onPaste, mostBytes) {
  const openFile = async (file, how) => {
    const bytes = file.size > mostBytes ? [] : await file.arrayBuffer();
    onFile(file.name, file.size, new Uint8Array(bytes), how);
  };
  picker.addEventListener("change", () => {
    openFile(picker.files[0], picker.dataset.how ?? "open");
    // Otherwise choosing the same file again would be no change.
    picker.value = "";
  });
  for (const type of ["wheel", "contextmenu", "dragover", "drop"]) {
    addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  addEventListener("keydown", (event) => isOurs(event) && event.preventDefault());
  addEventListener("drop", ({ dataTransfer: { files } }) => files.length && openFile(files[0], "drop"));
  addEventListener("hashchange", () => location.hash && onLink(location.hash));
  addEventListener("paste", ({ clipboardData }) => {
    // A spreadsheet copies its cells both as text and as a picture.
    const text = clipboardData.getData("text");
    if (!text && clipboardData.files.length) openFile(clipboardData.files[0], "drop");
    else onPaste(text);
  });
}

let wantsMouse = false;
const hasMouse = () => document.pointerLockElement === canvas();

// A browser gives the mouse only just after a key or a click, so each click asks again.
function askForMouse() {
  if (wantsMouse && !hasMouse()) canvas().requestPointerLock?.()?.catch(() => {});
}
addEventListener("pointerup", ({ pointerType }) => pointerType === "mouse" && setTimeout(askForMouse, 100));

// The Esc that frees the mouse is kept by the browser, so the page passes one on.
document.addEventListener("pointerlockchange", () => {
  if (!wantsMouse || hasMouse() || !document.hasFocus()) return;
  for (const type of ["keydown", "keyup"]) {
    canvas().dispatchEvent(new KeyboardEvent(type, { key: "Escape", code: "Escape" }));
  }
});

export function capture_mouse(isWanted) {
  if (isWanted !== wantsMouse) {
    wantsMouse = isWanted;
    askForMouse();
  }
  if (!isWanted && hasMouse()) document.exitPointerLock();
  return isWanted && hasMouse();
}

export function choose_file(how) {
  picker.dataset.how = how;
  picker.accept = how === "image" ? ".png,.jpg,.jpeg,.xpm" : "";
  picker.click();
}

export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The clipboard is there only on https and localhost, and the user may have refused it.
async function copy(type, data) {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [type]: new Blob([data], { type }) })]);
    return true;
  } catch {
    return false;
  }
}

export function copy_link(fragment) {
  history.replaceState(null, "", fragment);
  return copy("text/plain", location.href);
}

export const copy_picture = (png) => copy("image/png", png);

// Unsaved work stays with its tab, so that tabs, and pupils who share a computer, do not get each
// other's. A browser that is set to store nothing throws.
const storage = (key) => (key === "unsaved" ? sessionStorage : localStorage);

export function recall(key) {
  try {
    return storage(key).getItem(`sightline-${key}`);
  } catch {
    return null;
  }
}

export function remember(key, text) {
  try {
    if (text === undefined) storage(key).removeItem(`sightline-${key}`);
    else storage(key).setItem(`sightline-${key}`, text);
    return true;
  } catch {
    return false;
  }
}
