// Loads a learner's file, and answers Sightline's calls of its functions.
// It runs in Node.js on the desktop (node.js), and in a worker in the page.

/* exported startRunner */

/**
 * @typedef {object} Host
 * @property {(code: string) => any} evaluate Runs a script, and gives its last value.
 * @property {(error: any) => number} lineOf The learner's line that has thrown this, or 0.
 * @property {(line: string) => void} reply
 */

/**
 * @param {Host} host
 * @returns {(line: string) => void} What serves one line.
 */
function startRunner({ evaluate, lineOf, reply }) {
  const WITH_GRID = ["is_wall", "march", "dda"];
  /** @type {number[][]} */
  let grid = [];
  /** @type {number[][]} */
  let walls = [];
  /** @type {(name: string) => Function | undefined} */
  let find = () => undefined;
  let lineCount = 0;

  class NotImplementedError extends Error {}
  const refuseInput = () => {
    throw new Error("prompt() has nobody to ask here. Use the function's arguments.");
  };
  Object.assign(globalThis, { NotImplementedError, prompt: refuseInput, module: { exports: {} } });

  /** @param {any} value */
  function written(value) {
    /** @param {unknown} part */
    const isNumber = (part) => typeof part === "number" || typeof part === "boolean";
    if (value === null || value === undefined) return "";
    if (isNumber(value)) return String(value);
    const parts = Array.isArray(value) || ArrayBuffer.isView(value) ? Object.values(value) : [];
    if (parts.length === 2 && parts.every(isNumber)) return parts.map(Number).join(" ");
    return `${JSON.stringify(value)} (${value.constructor?.name})`;
  }

  /**
   * @param {number[]} numbers
   * @param {number} width
   */
  function rows(numbers, width) {
    const row = (/** @type {unknown} */ _, /** @type {number} */ i) => numbers.slice(i * width, (i + 1) * width);
    return Array.from({ length: numbers.length / width }, row);
  }

  /** @param {string} text */
  function load(text) {
    // A script may not export, but a module's functions are just as good.
    const script = text.replace(/^export +(default +)?(?=function|const|let|var|class|\{)/gm, "");
    lineCount = script.split("\n").length;
    // A `const` is no property of anything, so only code inside the script can look its name up.
    find = evaluate(`${script}\n;(name) => eval("typeof " + name + " === 'undefined' ? undefined : " + name)`);
  }

  /**
   * @param {string} name
   * @param {number[]} numbers
   */
  function call(name, numbers) {
    const learnersFunction = find(name);
    if (!learnersFunction) throw new NotImplementedError();
    if (WITH_GRID.includes(name)) return learnersFunction(grid, ...numbers);
    if (name === "nearest") return learnersFunction(walls, ...numbers);
    return learnersFunction(...numbers);
  }

  reply("@ready");
  return (line) => {
    const [name, ...words] = line.split(" ");
    const numbers = words.map(Number);
    if (name === "grid") grid = rows(numbers.slice(1), numbers[0]);
    else if (name === "walls") walls = rows(numbers, 4);
    else if (name) {
      try {
        const value = name === "load" ? load(JSON.parse(words.join(" "))) : call(name, numbers);
        reply(`@answer ${written(value).slice(0, 200)}`);
      } catch (/** @type {any} */ error) {
        const isToDo = name !== "load" && /not ?implemented/i.test(`${error?.constructor?.name} ${error}`);
        const number = isToDo ? 0 : lineOf(error);
        reply(isToDo ? "@todo" : `@error ${number <= lineCount ? number : 0} ${error}`.replace(/\s+/g, " ").slice(0, 200));
      }
    }
  };
}
