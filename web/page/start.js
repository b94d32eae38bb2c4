// Loads the program and starts it, or says why it cannot. `__wbg_init` is wasm-bindgen's.

const TOO_OLD =
  "This browser is too old for Sightline, or has WebAssembly switched off. " +
  "It needs Safari 16.4, Firefox 114 or Chrome 96, or later.";
const NO_WEBGL =
  "Sightline needs WebGL2, which this browser lacks or has switched off. " +
  "Try another browser, or switch on hardware acceleration in its settings.";
const FORBIDDEN =
  "This site's Content-Security-Policy does not let WebAssembly run. " +
  "Download the page and open it from your disk, or ask the site's owner to allow 'wasm-unsafe-eval'.";

// Every browser that has WebAssembly can start an empty module, unless the site forbids it.
function isForbidden() {
  try {
    new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0])));
    return false;
  } catch {
    return true;
  }
}

async function start() {
  if (!window.WebAssembly || !window.DecompressionStream) return Notice.fail(TOO_OLD);
  if (isForbidden()) return Notice.fail(FORBIDDEN);
  await Guest.until_on_screen();
  try {
    const program = await Program.load();
    if (!Surface.make_context()) return Notice.fail(NO_WEBGL);
    if (!Store.backup()) await Store.find_left_behind();
    await __wbg_init({ module_or_path: program });
  } catch (error) {
    // A damaged file fails its checksum sooner, so this is a browser without SIMD.
    if (error instanceof WebAssembly.CompileError) Notice.fail(TOO_OLD);
    else Notice.fail(`Sightline could not be loaded: ${error.message}`);
  }
}

start();
