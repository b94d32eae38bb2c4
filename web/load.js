// Fetches the program, with progress, and starts it.

import start from "./sightline.js";
import { fail } from "./page.js";

// web/build fills this in. A server's Content-Length would count compressed bytes.
const BYTES = 0;

async function program() {
  const response = await fetch("sightline_bg.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const bar = Object.assign(document.querySelector("progress"), { max: BYTES, value: 0 });
  const counter = new TransformStream({
    transform(chunk, output) {
      bar.value += chunk.length;
      output.enqueue(chunk);
    },
  });
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

if (document.createElement("canvas").getContext("webgl2")) {
  start({ module_or_path: program() }).catch((error) => fail(`Sightline could not be loaded: ${error.message}`));
} else {
  fail("Sightline needs WebGL2, which this browser lacks or has switched off. " +
    "Try another browser, or switch on hardware acceleration in its settings.");
}
