// Bundles the workshop's editor and interpreters into one script, and prints it. web/build runs this.

import { buildSync } from "esbuild";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";

const MICROPYTHON = "../node_modules/@micropython/micropython-webassembly-pyscript";
const LANGUAGES = "../../src/workshop/languages";

const path = (/** @type {string} */ name) => join(import.meta.dirname, name);
const text = (/** @type {string} */ name) => readFileSync(path(name), "utf8");
const modules = readdirSync(path("python")).filter((name) => name.endsWith(".py"));

/** @type {typeof TEXTS} */
const texts = {
  style: text("style.css"),
  worker: text(`${LANGUAGES}/runner.js`) + text("worker.js"),
  python: {
    script: `data:text/javascript,${encodeURIComponent(text(`${MICROPYTHON}/micropython.mjs`))}`,
    wasm: `data:application/wasm;base64,${readFileSync(path(`${MICROPYTHON}/micropython.wasm`), "base64")}`,
    runner: text(`${LANGUAGES}/runner.py`),
    modules: Object.fromEntries(modules.map((name) => [name, text(`python/${name}`)])),
  },
};

const { outputFiles } = buildSync({
  entryPoints: [path("index.js")],
  bundle: true,
  minify: true,
  globalName: "WorkshopParts",
  define: { TEXTS: JSON.stringify(texts) },
  write: false,
});
process.stdout.write(outputFiles[0].text);
