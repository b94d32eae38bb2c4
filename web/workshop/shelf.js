// The learner's files in the browser's storage: one for each language. Each change is kept at once.

/** @typedef {import("./editor.js").Language} Language */
/** @typedef {{name: string, text: string}} CodeFile */

export const KEY = "sightline-code-";

/** What a browser that stores nothing has been given. */
const forNow = new Map();

/** @param {string} key */
function recall(key) {
  try {
    return forNow.get(key) ?? JSON.parse(localStorage.getItem(KEY + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Tells whether it will last.
 * @param {string} key
 * @param {unknown} value
 */
function remember(key, value) {
  try {
    localStorage.setItem(KEY + key, JSON.stringify(value));
    forNow.delete(key);
    return true;
  } catch {
    forNow.set(key, value);
    return false;
  }
}

/** @returns {Language} */
export const lastLanguage = () => (recall("language") === "js" ? "js" : "py");

/** @type {(language: Language) => CodeFile | null} */
export const fileOf = recall;

/**
 * @param {Language} language
 * @param {CodeFile} file
 */
export function keep(language, file) {
  remember("language", language);
  return remember(language, file);
}
