// The text editor: CodeMirror, with a mark on the line that has an error.

import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { javascript } from "@codemirror/lang-javascript";
import { python } from "@codemirror/lang-python";
import { bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { EditorState, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

/** @typedef {"py" | "js"} Language */

/** @type {import("@codemirror/state").StateEffectType<number>} */
const markLine = StateEffect.define();

const markedLine = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const line = effects.find((effect) => effect.is(markLine))?.value;
    if (line === undefined) return marks.map(changes);
    if (line < 1) return Decoration.none;
    const { from } = newDoc.line(Math.min(line, newDoc.lines));
    return Decoration.set(Decoration.line({ class: "has-error" }).range(from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  /** What a screen reader calls it, from the next change on. */
  label = "";
  #view;
  #onChange;

  /**
   * @param {Element} parent
   * @param {() => void} onChange
   */
  constructor(parent, onChange) {
    this.#view = new EditorView({ parent });
    this.#onChange = onChange;
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  /**
   * Begins anew, with nothing to undo.
   * @param {Language} language
   * @param {string} doc
   */
  show(language, doc) {
    const extensions = [
      language === "py" ? [python(), indentUnit.of("    ")] : javascript(),
      [lineNumbers(), highlightActiveLine(), history(), indentOnInput(), bracketMatching(), markedLine],
      syntaxHighlighting(classHighlighter),
      keymap.of([indentWithTab, ...defaultKeymap, ...historyKeymap]),
      EditorView.contentAttributes.of(() => ({ "aria-label": this.label })),
      EditorView.updateListener.of(({ docChanged }) => docChanged && this.#onChange()),
    ];
    this.#view.setState(EditorState.create({ doc, extensions }));
  }

  /** @param {string} insert The whole text, as a change that can be undone. */
  replace(insert) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert } });
  }

  /** @param {number} line From 1, or 0 for none. */
  mark(line) {
    this.#view.dispatch({ effects: markLine.of(line) });
  }

  /**
   * Scrolls a function to the top.
   * @param {string} name
   */
  reveal(name) {
    const anchor = this.text.search(new RegExp(`^(def|function|const|let) +${name}\\b`, "m"));
    if (anchor < 0) return;
    const effects = EditorView.scrollIntoView(anchor, { y: "start", yMargin: 100 });
    this.#view.dispatch({ selection: { anchor }, effects });
  }
}
