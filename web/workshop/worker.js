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
    const serve = interpreter.globals.get("serve");
    // WebKit can stop a worker only while it is in JavaScript. MicroPython passes through that for
    // each call and each test of a condition, but for a loop that has neither.
    return (/** @type {string} */ line) => serve(line.replace(/while +(True|1) *:/g, "while bool(1):"));
  }

  /** Where a browser's stack does not have the line, as for a syntax error, an error event does. */
  function lineOf(/** @type {any} */ error) {
    let line = Number(String(error?.stack).match(/your-file:(\d+)/)?.[1] ?? 0);
    if (line) return line;
    // In WebKit's stack the learner's functions have no place, but the error has its line.
    if (/^[^\n]*@\n/.test(error?.stack)) return error.line ?? 0;
    const note = (/** @type {ErrorEvent} */ event) => {
      line = event.lineno;
      event.preventDefault();
    };
    addEventListener("error", note, { once: true });
    reportError(error);
    return error instanceof Error ? line : 0;
  }

  function evaluate(/** @type {string} */ code) {
    try {
      new Function(code);
    } catch (/** @type {any} */ error) {
      // Only this way does WebKit tell a syntax error's line. It counts the function's two first lines too.
      if (error.line) throw Object.assign(error, { stack: `your-file:${error.line - 2}` });
    }
    return globalThis.eval(`${code}\n//# sourceURL=your-file`);
  }

  function startJavaScript() {
    const shown = (/** @type {unknown} */ value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
    const print = (/** @type {unknown[]} */ ...values) => printed < MOST_PRINTED && write(values.map(shown).join(" "));
    Object.assign(console, { log: print, info: print, warn: print, error: print, debug: print });
    return startRunner({ evaluate, lineOf, reply: write });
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
