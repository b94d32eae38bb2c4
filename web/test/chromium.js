// Drives the page in Chromium, through Playwright.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after } from "node:test";
import { chromium } from "playwright-core";
import { address, folder } from "./common.js";

const ANDROIDS_LIMIT = "--max-active-webgl-contexts=8";
export const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--js-flags=--expose-gc", ANDROIDS_LIMIT],
});
after(() => browser.close());

/** Opens the page at a fragment or a whole address. It must log no error and ask no other host for anything. */
export async function open(t, place, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  const start = new URL(place, address);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("request", (request) => {
    const url = new URL(request.url());
    if (url.protocol.startsWith("http") && url.host !== start.host) faults.push(url.href);
  });
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  return openTab(context, start.href);
}

export async function openTab(context, href) {
  const page = await context.newPage();
  page.on("dialog", (dialog) => dialog.accept());
  // The first listener makes Playwright take over the picker, and it does not wait for that to be done.
  page.on("filechooser", () => {});
  await page.goto(href);
  await started(page);
  return page;
}

export async function started(page) {
  await page.locator("#notice").waitFor({ state: "hidden" });
  await frames(page);
}

export async function frames(page, count = 8) {
  for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

export const titled = (page, words) => page.waitForFunction((words) => document.title.includes(words), words);

/** No frame is waited for while the button is down: on a slow machine that would be too long for a click. */
export async function click(page, point) {
  await page.mouse.move(...point);
  await frames(page, 3);
  await page.mouse.click(...point);
  await frames(page);
}

export async function drag(page, from, to) {
  const { mouse } = page;
  for (const act of [() => mouse.move(...from), () => mouse.down(), () => mouse.move(...to), () => mouse.up()]) {
    await act();
    await frames(page, 3);
  }
  await frames(page);
}

/** The path of the file that `act` makes the page download. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

export const screenshot = (page) => downloaded(page, () => page.keyboard.press("p"));
