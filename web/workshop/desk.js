// The learner's desk: the editor, and the buttons for their file. It lies over the canvas.

import { Editor } from "./editor.js";
import * as shelf from "./shelf.js";

/** @typedef {import("./editor.js").Language} Language */

/**
 * @typedef {object} Place Where the desk is, in CSS pixels, and what it points out.
 * @property {number} left
 * @property {number} top
 * @property {number} width
 * @property {number} height
 * @property {number} zoom
 * @property {string} theme
 * @property {string} name The function of this stage.
 * @property {number} line The one with an error, or 0.
 * @property {Record<string, string>} words In the user's language, whose code is `lang`. They are text, and never markup.
 */

/**
 * @typedef {object} Page
 * @property {Record<Language, string>} starters
 * @property {(name: string, text: string) => void} onCode Has it tested.
 * @property {(files: File[]) => boolean} take Opens one file, or tests several.
 * @property {(name: string, text: string) => void} download
 * @property {() => void} leave Gives the keyboard back to the picture.
 */

/** A pause in typing, in milliseconds. */
const PAUSE = 700;
const MOST_BYTES = 2 ** 20;

const HTML = `
  <div role="toolbar">
    <select><option value="py">Python<option value="js">JavaScript</select>
    <button name="open"></button>
    <button name="save"></button>
    <button name="game"></button>
    <button name="again"></button>
    <input type="file" multiple hidden>
  </div>
  <p role="alert" hidden></p>
  <dialog>
    <p></p>
    <button name="keep"></button>
    <button name="replace"></button>
    <button name="cancel"></button>
  </dialog>`;

export class Desk {
  #page;
  #root = Object.assign(document.createElement("section"), { id: "desk", hidden: true, innerHTML: HTML });
  #editor = new Editor(this.#root, () => this.#changed());
  #language = shelf.lastLanguage();
  #name = "";
  /** The texts that exist as files, so that nothing is lost with them. */
  #saved = new Set();
  /** @type {Place | undefined} */
  #place;
  #timer = 0;
  /** The name of its words, and the file that it is about. */
  #warning = { name: "", file: "" };

  /** @param {Page} page */
  constructor(page) {
    this.#page = page;
    this.#saved = new Set(Object.values(page.starters));
    document.head.append(Object.assign(document.createElement("style"), { textContent: TEXTS.style }));
    document.body.append(this.#root);

    const [languages, picker] = [this.#part("select"), this.#part("input")];
    languages.onchange = () => this.#show(/** @type {Language} */ (languages.value));
    picker.onchange = () => {
      if (!page.take([...(picker.files ?? [])])) this.#warn("wrongEnding");
      picker.value = "";
    };
    this.#button("open").onclick = () => picker.click();
    this.#button("save").onclick = () => this.#save();
    this.#button("game").onclick = () => this.#saveTheGame();
    this.#button("again").onclick = () => this.#replace(this.#language, this.#starter(this.#language));
    this.#root.addEventListener("keydown", (event) => this.#press(event));
    // The page keeps these for its canvas.
    for (const type of ["keydown", "keyup", "paste", "wheel", "contextmenu"]) {
      this.#root.addEventListener(type, (event) => event.stopPropagation());
    }
    // Otherwise a tab that was left open would write its old code over the new.
    addEventListener("storage", ({ key }) => key === shelf.KEY + this.#language && this.#show(this.#language));
    this.#show(this.#language);
  }

  /** @param {Place | undefined} place */
  moveTo(place) {
    const before = this.#place;
    this.#place = place;
    if (!place && this.#root.contains(document.activeElement)) this.#page.leave();
    this.#root.hidden = !place;
    if (!place) return;
    for (const side of /** @type {const} */ (["left", "top", "width", "height"])) this.#root.style[side] = `${place[side]}px`;
    this.#root.style.fontSize = `${14 * place.zoom}px`;
    this.#root.className = place.theme;
    this.#label(place.words);
    this.#editor.mark(place.line);
    if (place.name !== before?.name) this.#editor.reveal(place.name);
  }

  /** @param {File} file */
  async open(file) {
    if (file.size > MOST_BYTES) return this.#warn("tooLarge", file.name);
    const text = (await file.text()).replace(/\r\n?/g, "\n");
    this.#saved.add(text);
    this.#replace(/\.py$/i.test(file.name) ? "py" : "js", { name: file.name, text });
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   */
  #part(tag) {
    return /** @type {HTMLElementTagNameMap[Tag]} */ (this.#root.querySelector(tag));
  }

  /** @param {string} name */
  #button(name) {
    return /** @type {HTMLButtonElement} */ (this.#root.querySelector(`[name=${name}]`));
  }

  /** @param {Language} language */
  #starter(language) {
    return { name: `raycaster.${language}`, text: this.#page.starters[language] };
  }

  /** @param {Place["words"]} words */
  #label(words) {
    this.#root.lang = words.lang;
    this.#part("div").setAttribute("aria-label", words.toolbar);
    this.#part("select").setAttribute("aria-label", words.language);
    for (const button of this.#root.querySelectorAll("button")) button.textContent = words[button.name];
    this.#button("open").title = words.openHint;
    this.#part("dialog").children[0].textContent = words.question;
    this.#editor.label = words.code;
    this.#warn(this.#warning.name, this.#warning.file);
  }

  /** @param {string} name That of its words, or "" for no warning. */
  #warn(name, file = "") {
    this.#warning = { name, file };
    const words = this.#place?.words[name]?.replaceAll("{file}", () => file) ?? "";
    // A screen reader says an alert again whenever it is written.
    if (words !== this.#part("p").textContent) Object.assign(this.#part("p"), { textContent: words, hidden: !words });
  }

  /** @param {Language} language */
  #show(language) {
    const file = shelf.fileOf(language) ?? this.#starter(language);
    this.#language = language;
    this.#name = file.name;
    this.#part("select").value = language;
    this.#button("game").hidden = language !== "js";
    this.#editor.show(language, file.text);
    if (this.#place) this.#editor.reveal(this.#place.name);
    this.#changed(0);
  }

  #changed(pause = PAUSE) {
    const [name, text] = [this.#name, this.#editor.text];
    const isKept = shelf.keep(this.#language, { name, text });
    this.#warn(isKept ? "" : "notKept");
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#page.onCode(name, text), pause);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key === "Escape" && !this.#part("dialog").open) this.#page.leave();
    if ((event.ctrlKey || event.metaKey) && event.code === "KeyS") {
      event.preventDefault();
      this.#save();
    }
  }

  #save(file = { name: this.#name, text: this.#editor.text }) {
    this.#page.download(file.name, file.text);
    this.#saved.add(file.text);
  }

  /** The code is in an address, where nothing in it can end the script early. */
  #saveTheGame() {
    const script = `data:text/javascript;charset=utf-8,${encodeURIComponent(this.#editor.text)}`;
    this.#page.download("game.html", `<!doctype html><meta charset="utf-8"><body><script src="${script}"></script>`);
  }

  /**
   * Asks first, if code would be lost. Even so it can be undone, since a download may fail unseen.
   * @param {Language} language
   * @param {shelf.CodeFile} file
   */
  #replace(language, file) {
    const old = shelf.fileOf(language);
    const goAhead = () => {
      this.#show(language);
      this.#name = file.name;
      this.#editor.replace(file.text);
      if (this.#place) this.#editor.reveal(this.#place.name);
      this.#changed(0);
    };
    if (!old || this.#saved.has(old.text)) return goAhead();
    const dialog = this.#part("dialog");
    for (const answer of ["keep", "replace", "cancel"]) {
      this.#button(answer).onclick = () => {
        dialog.close();
        if (answer === "keep") this.#save(old);
        if (answer !== "cancel") goAhead();
      };
    }
    dialog.showModal();
  }
}
