// What the page's tests share: a server for web/dist on a sub-path, and the desktop program as a reader.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { setTimeout } from "node:timers/promises";

export const root = join(import.meta.dirname, "../..");
export const dist = join(root, "web/dist");
export const folder = mkdtempSync(join(tmpdir(), "sightline-"));

const server = createServer(async (request, response) => {
  const name = request.url.match(/^\/class\/([\w.]*)(\?\d+)?$/)?.[1] || "index.html";
  response.setHeader("Content-Type", name.endsWith(".html") ? "text/html" : "application/octet-stream");
  response.end(await readFile(join(dist, name)).catch(() => void (response.statusCode = 404)));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
export const address = `http://127.0.0.1:${server.address().port}/class/`;
after(() => {
  server.close();
  server.closeAllConnections();
  rmSync(folder, { recursive: true, force: true });
});

/** The scene of a file or a link, as the desktop program writes it. */
export function desktop(scene) {
  execFileSync(join(root, "target/debug/sightline"), ["convert", scene, "-o", join(folder, "out.toml")]);
  return readFileSync(join(folder, "out.toml"), "utf8");
}

/** The last value of a key. So `position` is where the particle is now, and not its start. */
export const number = (toml, key) => Number([...toml.matchAll(new RegExp(`^${key} = \\[?([-\\d.e]+)`, "gm"))].pop()[1]);

/** Waits for something to be so, and returns it. */
export async function until(isSo, seconds = 60) {
  for (const start = Date.now(); ; await setTimeout(50)) {
    const found = await isSo();
    if (found) return found;
    assert.ok(Date.now() - start < 1000 * seconds, `${isSo}`);
  }
}
