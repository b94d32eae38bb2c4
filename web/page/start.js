// Loads the program and starts it, or says why it cannot. `__wbg_init` is wasm-bindgen's.

const TOO_OLD =
  "This browser is too old for Sightline, or has WebAssembly switched off. " +
  "It needs Safari 16.4, Firefox 114 or Chrome 91, or later.";
const NO_WEBGL =
  "Sightline needs WebGL2, which this browser lacks or has switched off. " +
  "Try another browser, or switch on hardware acceleration in its settings.";

async function start() {
  if (!window.WebAssembly || !window.DecompressionStream) return Notice.fail(TOO_OLD);
  if (!document.createElement("canvas").getContext("webgl2")) return Notice.fail(NO_WEBGL);
  try {
    const program = await Program.load();
    if (!Store.backup()) await Store.find_left_behind();
    await __wbg_init({ module_or_path: program });
  } catch (error) {
    // A damaged file fails its checksum sooner, so this is a browser without SIMD.
    if (error instanceof WebAssembly.CompileError) Notice.fail(TOO_OLD);
    else Notice.fail(`Sightline could not be loaded: ${error.message}`);
  }
}

start();
