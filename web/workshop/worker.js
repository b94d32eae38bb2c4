// Serves a runner from the page's messages. It follows runner.js in one script.

/* global startRunner */

addEventListener("message", async ({ data: python, ports: [port] }) => {
  /** For each message. The page would choke on a flood. */
  const MOST_PRINTED = 20;
  let waiting = "";
  let printed = 0;
  let began = 0;

  function send() {
    if (waiting) port.postMessage({ text: waiting, seconds: (performance.now() - began) / 1000 });
    waiting = "";
  }

  /** Answers go together at the end. What is printed goes at once, since the call may never end. */
  function write(/** @type {string} */ line) {
    if (/^@(answer|todo|error|ready)/.test(line)) {
      waiting += `${line}\n`;
    } else if (line && printed++ < MOST_PRINTED) {
      waiting += `${line.slice(0, 1000)}\n`;
      send();
    }
  }

  /** @param {PythonParts} parts */
  async function startPython({ script, wasm, runner, modules }) {
    const { loadMicroPython } = await import(script);
    const interpreter = await loadMicroPython({ url: wasm, stdout: write, stderr: write });
    for (const [name, text] of Object.entries(modules)) interpreter.FS.writeFile(name, text);
    interpreter.runPython("import stand_ins");
    interpreter.runPython(runner);
    return /** @type {(line: string) => void} */ (interpreter.globals.get("serve"));
  }

  /** Each browser has its own way to tell the line, but all put it in an error event. */
  function lineOf(/** @type {unknown} */ error) {
    let line = 0;
    const note = (/** @type {ErrorEvent} */ event) => {
      line = event.lineno;
      event.preventDefault();
    };
    addEventListener("error", note, { once: true });
    reportError(error);
    return error instanceof Error ? line : 0;
  }

  function startJavaScript() {
    const shown = (/** @type {unknown} */ value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
    const print = (/** @type {unknown[]} */ ...values) => printed < MOST_PRINTED && write(values.map(shown).join(" "));
    Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });
    return startRunner({ evaluate: globalThis.eval, lineOf, reply: write });
  }

  try {
    const serve = python ? await startPython(python) : startJavaScript();
    port.onmessage = ({ data: lines }) => {
      printed = 0;
      began = performance.now();
      for (const line of lines.split("\n")) serve(line);
      send();
    };
  } catch (error) {
    write(`${error}`);
  }
  send();
}, { once: true });
