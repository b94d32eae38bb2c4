// Walks in the page while Chromium's processor is slowed down.

import { frames } from "./chromium.js";

/** Counts the frames that the page hands to the GPU, and remembers how wide the latest was. */
function watchUploads() {
  const upload = WebGL2RenderingContext.prototype.texSubImage2D;
  globalThis.uploads = { count: 0, width: 0 };
  WebGL2RenderingContext.prototype.texSubImage2D = function (...values) {
    const [, , , , width, height] = values;
    // The others are egui's letters.
    if (height > 500) globalThis.uploads = { count: globalThis.uploads.count + 1, width };
    return upload.apply(this, values);
  };
}

/** Turns for `count` frames. Returns the processor's time for one, and how wide they were. */
export async function turnSlowly(page, rate, count) {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Performance.enable", { timeDomain: "threadTicks" });
  await browser.send("Emulation.setCPUThrottlingRate", { rate });
  await page.evaluate(watchUploads);
  const reading = async () => {
    const { metrics } = await browser.send("Performance.getMetrics");
    return { ms: 1000 * metrics.find(({ name }) => name === "TaskDuration").value, ...(await page.evaluate("uploads")) };
  };
  const untilFrame = (number) => page.waitForFunction(`uploads.count >= ${number}`, null, { polling: 250, timeout: 120_000 });
  await page.keyboard.down("ArrowRight");
  await untilFrame(6);
  const before = await reading();
  await untilFrame(before.count + count);
  const after = await reading();
  await page.keyboard.up("ArrowRight");
  await frames(page);
  return { ms: (after.ms - before.ms) / (after.count - before.count), width: after.width };
}
