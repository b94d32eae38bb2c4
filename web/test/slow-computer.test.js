// The page on a slow computer with a dense screen.

import assert from "node:assert/strict";
import { test } from "node:test";
import { open } from "./chromium.js";
import { turnSlowly } from "./slow-computer.js";

test("walking paints drafts, and the picture is sharp again at rest", async (t) => {
  const page = await open(t, "#castle", { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 });
  assert.equal((await turnSlowly(page, 4, 2)).width, 1280);
  await page.waitForFunction("uploads.width === 2560");
});
