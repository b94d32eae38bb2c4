// Drives web/dist in Chromium, served from a sub-path. The desktop program reads what it saves.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { setTimeout } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "../..");
const folder = mkdtempSync(join(tmpdir(), "sightline-"));
const types = { html: "text/html", js: "text/javascript", svg: "image/svg+xml" };
const server = createServer(async (request, response) => {
  const name = request.url.match(/^\/class\/([\w.]*)$/)?.[1] || "index.html";
  response.setHeader("Content-Type", types[name.split(".").pop()] ?? "application/octet-stream");
  response.end(await readFile(join(root, "web/dist", name)).catch(() => void (response.statusCode = 404)));
});
await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
const address = `http://127.0.0.1:${server.address().port}/class/`;
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--js-flags=--expose-gc"],
});
after(async () => {
  await browser.close();
  server.close();
  rmSync(folder, { recursive: true });
});

/** The scene of a file or a link, as the desktop program writes it. */
function desktop(scene) {
  execFileSync(join(root, "target/debug/sightline"), ["convert", scene, "-o", join(folder, "out.toml")]);
  return readFileSync(join(folder, "out.toml"), "utf8");
}

/** The last value of a key. So `position` is where the particle is now, and not its start. */
const number = (toml, key) => Number([...toml.matchAll(new RegExp(`^${key} = \\[?([-\\d.e]+)`, "gm"))].pop()[1]);

/** Opens the page, which must log no error and ask no other host for anything. */
async function open(t, fragment, options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("request", (request) => request.url().includes(new URL(address).host) || faults.push(request.url()));
  page.on("dialog", (dialog) => dialog.accept());
  // The first listener makes Playwright take over the picker, and it does not wait for that to be done.
  page.on("filechooser", () => {});
  t.after(() => context.close().then(() => assert.deepEqual(faults, [])));
  await page.goto(address + fragment);
  await page.locator("#notice").waitFor({ state: "hidden" });
  await frames(page);
  return page;
}

async function frames(page, count = 8) {
  for (let i = 0; i < count; i++) await page.evaluate(() => new Promise(requestAnimationFrame));
}

async function until(isSo) {
  for (const start = Date.now(); !(await isSo()); await setTimeout(50)) assert.ok(Date.now() - start < 30_000, `${isSo}`);
}

const titled = (page, words) => page.waitForFunction((words) => document.title.includes(words), words);

/** No frame is waited for while the button is down: on a slow machine that would be too long for a click. */
async function click(page, point) {
  await page.mouse.move(...point);
  await frames(page, 3);
  await page.mouse.click(...point);
  await frames(page);
}

async function drag(page, from, to) {
  const { mouse } = page;
  for (const act of [() => mouse.move(...from), () => mouse.down(), () => mouse.move(...to), () => mouse.up()]) {
    await act();
    await frames(page, 3);
  }
  await frames(page);
}

async function screenshot(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("p")]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

test("it is at most 3 MB gzipped", () => {
  assert.ok(gzipSync(readFileSync(join(root, "web/dist/sightline_bg.wasm"))).length < 2_950_000);
});

test("a walk and a drag of the slider end up in a screenshot that the desktop opens", async (t) => {
  const page = await open(t, "#pillar");
  await page.keyboard.down("ArrowUp");
  await frames(page, 20);
  await page.keyboard.up("ArrowUp");
  await drag(page, [76, 671], [230, 671]);
  const scene = desktop(await screenshot(page));
  assert.ok(number(scene, "position") > 1.2 && number(scene, "fov") > 200, scene);
});

test("a copied link opens the same scene in a page and on the desktop", async (t) => {
  const page = await open(t, "#mirrors", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.press("f");
  await click(page, [28, 17]);
  await click(page, [60, 196]);
  await page.waitForURL(/#scene=/);
  const link = page.url();
  await until(async () => (await page.evaluate(() => navigator.clipboard.readText())) === link);
  assert.match(desktop(link), /fisheye = true/);
  assert.equal(desktop(await screenshot(await open(t, new URL(link).hash))), desktop(link));
  await page.goto(`${address}#cosine`);
  await titled(page, "The fisheye and the cosine");
});

test("a link to a whole lesson opens at its first step, and leads on to the next", async (t) => {
  const page = await open(t, "#cosine");
  await click(page, [28, 17]);
  await click(page, [60, 226]);
  await page.waitForURL(/#scene=/);
  const pupil = await open(t, new URL(page.url()).hash);
  const first = desktop(await screenshot(pupil));
  for (const each of [page, pupil]) {
    for (let i = 0; i < 4; i++) await each.keyboard.press("PageDown").then(() => frames(each));
  }
  const later = desktop(await screenshot(pupil));
  assert.notEqual(later, first);
  assert.equal(later, desktop(await screenshot(page)));
});

test("Ctrl+C copies the picture", async (t) => {
  const page = await open(t, "#pillar", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.keyboard.press("Control+c");
  await until(() => page.evaluate(async () => (await navigator.clipboard.read())[0]?.types.includes("image/png")));
});

test("a link that is cut off leaves a working page", async (t) => {
  assert.match(desktop(await screenshot(await open(t, "#scene=eJxL"))), /Random walls/);
});

test("the picker outlives a garbage collection, and opens the same file twice", async (t) => {
  const page = await open(t, "");
  await page.evaluate(() => {
    const { click } = HTMLElement.prototype;
    HTMLInputElement.prototype.click = function () {
      click.call(this);
      setTimeout(() => gc());
    };
  });
  for (let i = 0; i < 2; i++) {
    const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
    await picker.setFiles(join(root, "scenes/open.toml"));
    await titled(page, "An open field");
    assert.equal(await page.locator("input").inputValue(), "");
    await page.keyboard.press("r");
    await titled(page, "Random walls");
  }
});

test("a dropped file opens", async (t) => {
  const page = await open(t, "");
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["####\n#..#\n####"], "cell.txt"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await titled(page, "cell");
});

test("unsaved edits survive a reload", async (t) => {
  const page = await open(t, "#blank");
  await page.keyboard.press("e");
  await drag(page, [400, 300], [600, 400]);
  await page.waitForFunction(() => sessionStorage.length > 0);
  await page.reload();
  await titled(page, "•");
});

test("edits survive a reload after a download that the browser refused", async (t) => {
  const page = await open(t, "#blank", { acceptDownloads: false });
  await page.keyboard.press("e");
  await drag(page, [400, 300], [600, 400]);
  await page.keyboard.press("Control+s");
  await page.waitForFunction(() => !document.title.includes("•"));
  await frames(page);
  await page.reload();
  await titled(page, "•");
});

test("it takes the arrow keys, and leaves the browser its shortcuts", async (t) => {
  const page = await open(t, "");
  const isTaken = (keys) =>
    page.evaluate((keys) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...keys })), keys);
  assert.ok(await isTaken({ key: "ArrowDown" }));
  for (const keys of [{ key: "r", ctrlKey: true }, { key: "F5" }, { key: "ArrowLeft", altKey: true }]) {
    assert.ok(!(await isTaken(keys)));
  }
});

test("on a phone a drag walks and a pinch zooms", async (t) => {
  const page = await open(t, "#pillar", { viewport: { width: 400, height: 800 }, hasTouch: true, deviceScaleFactor: 2 });
  assert.equal(await page.locator("canvas").getAttribute("width"), "800");
  const session = await page.context().newCDPSession(page);
  async function touch(...steps) {
    for (const [i, points] of [...steps, []].entries()) {
      const type = i === 0 ? "touchStart" : points.length ? "touchMove" : "touchEnd";
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
      await frames(page);
    }
  }
  await touch([[200, 580]], [[200, 500]], [[200, 480]]);
  await touch([[180, 200], [220, 200]], [[160, 200], [240, 200]], [[120, 200], [280, 200]]);
  const scene = desktop(await screenshot(page));
  assert.ok(number(scene, "position") > 1.2 && number(scene, "span") < 6, scene);
});

test("without WebGL2 it says so", async () => {
  const page = await browser.newPage();
  await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await page.goto(address);
  await page.getByText("needs WebGL2").waitFor();
});
