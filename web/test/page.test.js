// The page in Chromium, in detail. The desktop program reads what it saves.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gunzipSync, gzipSync } from "node:zlib";
import { browser, click, downloaded, drag, frames, open, openTab, screenshot, started, titled } from "./chromium.js";
import { address, desktop, dist, folder, number, root, until } from "./common.js";

const oneFile = pathToFileURL(join(dist, "sightline.html")).href;
const fromMenu = (page, y) => click(page, [28, 17]).then(() => click(page, [60, y]));

async function openFile(page, path) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await picker.setFiles(path);
}

async function drawWall(page) {
  await page.keyboard.press("e");
  await drag(page, [400, 300], [600, 400]);
  await titled(page, "•");
}

test("the hosted page is under 3.5 MB gzipped, and the one file at most 6 MB", () => {
  const read = (name) => readFileSync(join(dist, name));
  assert.ok(gzipSync(read("index.html")).length + read("sightline.bin").length < 3_500_000);
  assert.ok(read("sightline.html").length <= 6_000_000);
});

test("the program holds no path of the machine that built it", () => {
  const program = gunzipSync(readFileSync(join(dist, "sightline.bin")));
  for (const path of [`${homedir()}/`, `${root}/`, "/.cargo/", "/.rustup/"]) {
    assert.ok(!program.includes(path) && !readFileSync(join(dist, "index.html")).includes(path), path);
  }
});

test("the window can be resized while the mouse looks round", async (t) => {
  const page = await open(t, "#pillar");
  await page.keyboard.press("v");
  await click(page, [600, 300]);
  await page.waitForFunction(() => document.pointerLockElement);
  for (const width of [900, 1100]) {
    await page.setViewportSize({ width, height: 600 });
    await frames(page);
    assert.equal(await page.locator("canvas").getAttribute("width"), `${width}`);
  }
  assert.ok(await page.locator("#notice").isHidden());
});

test("a saved web page opens its lesson with no network, saves itself again, and keeps text as text", async (t) => {
  const title = "</title></script><script>window.ran = 1</script><!-- é & $&";
  const lesson = readFileSync(join(root, "scenes/cosine.toml"), "utf8").replace(/^title = .*/m, () => `title = '${title}'`);
  writeFileSync(join(folder, "lesson.toml"), lesson);
  let page = await open(t, "");
  await page.evaluate(() => document.body.append(Object.assign(document.createElement("p"), { id: "a-platforms-secret" })));
  await openFile(page, join(folder, "lesson.toml"));
  await titled(page, title);
  for (let copy = 0; copy < 2; copy++) {
    const path = await downloaded(page, () => fromMenu(page, 318));
    assert.equal(desktop(path), desktop(join(folder, "lesson.toml")));
    assert.ok(!readFileSync(path, "utf8").includes("a-platforms-secret"));
    page = await open(t, pathToFileURL(path).href, { offline: true });
    await titled(page, title);
    assert.equal(await page.evaluate(() => window.ran ?? location.hash), "#this-page");
  }
});

test("the one file runs in a learning platform's sandboxed frame", async () => {
  const page = await browser.newPage();
  await page.setContent('<iframe sandbox="allow-scripts" width="900" height="600"></iframe>');
  await page.locator("iframe").evaluate((frame, html) => (frame.srcdoc = html), readFileSync(join(dist, "sightline.html"), "utf8"));
  const frame = page.frames()[1];
  await titled(frame, "Random walls");
  await frame.locator("#notice").waitFor({ state: "hidden" });
  await page.close();
});

test("a link that is copied from a disk names no path", async (t) => {
  const page = await open(t, `${oneFile}#pillar`, { permissions: ["clipboard-read", "clipboard-write"] });
  await fromMenu(page, 196);
  assert.match(await until(() => page.evaluate(() => navigator.clipboard.readText())), /^#scene=/);
});

test("the address follows the scene, through a reload, Back and Forward", async (t) => {
  const page = await open(t, "#cosine");
  await openFile(page, join(root, "scenes/open.toml"));
  await page.waitForURL(/#scene=/);
  await page.goto(`${address}#random`);
  await page.waitForURL(/#random&seed=/);
  const walls = async () => desktop(await screenshot(page)).match(/^\[\[wall\]\][^]*^points.*/m)[0];
  const before = await walls();
  await page.reload();
  await started(page);
  assert.equal(await walls(), before);
  for (const [way, title] of [["goBack", "An open field"], ["goBack", "the cosine"], ["goForward", "An open field"]]) {
    await page[way]();
    await titled(page, title);
  }
});

test("a tab that is closed without a question leaves its edits to the next, but a living tab does not", async (t) => {
  const page = await open(t, "#blank");
  await drawWall(page);
  const hide = () =>
    page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
  await hide();
  const neighbour = await openTab(page.context(), `${address}#pillar`);
  // No question stands in the way of its keys.
  await screenshot(neighbour);
  await page.close({ runBeforeUnload: false });

  const next = await openTab(neighbour.context(), `${address}#pillar`);
  await next.keyboard.press("Enter");
  await titled(next, "•");
  await until(() => next.evaluate(() => Object.keys(localStorage).length === 0));
  // With no further edit, they are backed up in the new tab.
  await next.reload();
  await started(next);
  assert.match(await next.title(), /•/);
});

test("edits that were left on purpose are not offered to the next pupil", async (t) => {
  const page = await open(t, "#blank");
  await drawWall(page);
  await page.goto("about:blank");
  const next = await openTab(page.context(), address);
  assert.deepEqual(await next.evaluate(() => Object.keys(localStorage)), []);
});

test("a tap on a field raises the keyboard, and accents arrive however they are typed", async (t) => {
  const page = await open(t, "#blank");
  await page.keyboard.press("e");
  await frames(page);
  await page.evaluate(() => addEventListener("pointerup", () => (window.focusedInGesture = document.activeElement.tagName)));
  await click(page, [100, 493]);
  await frames(page, 20);
  await click(page, [150, 525]);
  assert.equal(await page.evaluate(() => window.focusedInGesture), "TEXTAREA");
  await page.keyboard.press("Control+a");
  await page.keyboard.type("Zo");
  await page.keyboard.insertText("ë");
  await page.keyboard.type(" cafx");
  await page.keyboard.press("Backspace");
  // A dead key, and then a word that an on-screen keyboard corrects.
  const session = await page.context().newCDPSession(page);
  for (const [draft, text] of [["´", "é"], [" teh", " the"]]) {
    await session.send("Input.imeSetComposition", { text: draft, selectionStart: draft.length, selectionEnd: draft.length });
    await session.send("Input.insertText", { text });
  }
  await page.keyboard.press("Enter");
  await titled(page, "Zoë café the •");
  await page.waitForFunction(() => document.activeElement.tagName === "CANVAS");
});

test("on the whole screen a field still raises the keyboard", async (t) => {
  const page = await open(t, "#pillar");
  await click(page, [312, 17]);
  await click(page, [340, 253]);
  await page.waitForFunction(() => document.fullscreenElement);
  await frames(page);
  await click(page, [318, 671]);
  await page.waitForFunction(() => document.activeElement.tagName === "TEXTAREA");
});

test("Open and Copy happen within the user's own event", async (t) => {
  const page = await open(t, "#pillar");
  await page.evaluate(() => {
    window.during = [];
    HTMLInputElement.prototype.click = () => during.push(window.event?.type);
    navigator.clipboard.write = async () => during.push(window.event?.type);
  });
  await fromMenu(page, 50);
  await fromMenu(page, 196);
  await page.keyboard.press("Control+o");
  await page.keyboard.press("Control+c");
  assert.deepEqual(await page.evaluate(() => during), ["pointerup", "pointerup", "keydown", "keydown"]);
});

test("after a lost WebGL context the same picture comes back", async (t) => {
  const page = await open(t, "#pillar");
  const before = await page.screenshot();
  await page.evaluate(() => {
    window.loser = document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context");
    loser.loseContext();
  });
  await page.getByText("graphics off").waitFor();
  await page.evaluate(() => loser.restoreContext());
  await started(page);
  await until(async () => before.equals(await page.screenshot()));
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
  await fromMenu(page, 196);
  await page.waitForURL(/#scene=/);
  const link = page.url();
  await until(async () => (await page.evaluate(() => navigator.clipboard.readText())) === link);
  assert.match(desktop(link), /fisheye = true/);
  assert.equal(desktop(await screenshot(await open(t, new URL(link).hash))), desktop(link));
  await page.goto(`${address}#cosine`);
  await titled(page, "The fisheye and the cosine");
});

test("a link to a whole lesson opens at its first step, and leads on to the next", async (t) => {
  const file = join(folder, "own-lesson.toml");
  writeFileSync(file, readFileSync(join(root, "scenes/cosine.toml"), "utf8").replace(/^title = .*/m, 'title = "Mine"'));
  const page = await open(t, "");
  await openFile(page, file);
  await titled(page, "Mine");
  await fromMenu(page, 226);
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

test("File, Paste opens what is on the clipboard, and asks for it within the user's own event", async (t) => {
  const page = await open(t, "#pillar", { permissions: ["clipboard-read", "clipboard-write"] });
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("#cosine");
    const read = navigator.clipboard.read.bind(navigator.clipboard);
    navigator.clipboard.read = () => (window.event?.type === "pointerup" ? read() : Promise.reject(new Error("too late")));
  });
  await fromMenu(page, 252);
  await titled(page, "the cosine");
});

test("the page keeps above a keyboard that covers it, as on an iPhone, but does not follow a pinch", async (t) => {
  const page = await open(t, "#practice", { viewport: { width: 390, height: 800 }, hasTouch: true });
  /** @param {{ height: number, offsetTop: number, scale: number }} viewport */
  async function show(viewport) {
    await page.evaluate((viewport) => {
      for (const [key, value] of Object.entries(viewport)) Object.defineProperty(visualViewport, key, { value, configurable: true });
      visualViewport?.dispatchEvent(new Event("resize"));
    }, viewport);
    await frames(page);
    const box = await page.locator("canvas").boundingBox();
    return [box?.y, box?.height];
  }
  await page.touchscreen.tap(100, 716);
  await page.waitForFunction(() => document.activeElement?.tagName === "TEXTAREA");
  assert.deepEqual(await show({ height: 460, offsetTop: 30, scale: 1 }), [30, 460]);
  const field = await page.locator("textarea").boundingBox();
  assert.ok(field && field.y > 30 && field.y + field.height < 490, JSON.stringify(field));
  assert.equal(await page.evaluate(() => document.activeElement?.tagName), "TEXTAREA");
  assert.deepEqual(await show({ height: 400, offsetTop: 100, scale: 2 }), [0, 800]);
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
    await openFile(page, join(root, "scenes/open.toml"));
    await titled(page, "An open field");
    assert.equal(await page.locator("input").inputValue(), "");
    await page.keyboard.press("Control+z");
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

test("every file of a drop is taken", async (t) => {
  const page = await open(t, "");
  const drop = (files) =>
    page.evaluate((files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, files);
  await drop([["cell.cub", "NO n.ppm\nSO s.ppm\nWE w.ppm\nEA e.ppm\n1111\n1N01\n1111"]]);
  await titled(page, "cell");
  await drop([..."nswe"].map((side) => [`${side}.ppm`, "P3 1 1 255 200 0 0\n"]));
  await page.waitForFunction(() => sessionStorage.getItem("sightline-unsaved")?.match(/^png = /gm)?.length === 4);
});

test("unsaved edits survive a reload", async (t) => {
  const page = await open(t, "#blank");
  await drawWall(page);
  await page.waitForFunction(() => sessionStorage.getItem("sightline-unsaved"));
  await page.reload();
  await titled(page, "•");
});

test("after a download, even one that the browser refused, a reload shows the edits and raises no alarm", async (t) => {
  const page = await open(t, "#blank", { acceptDownloads: false });
  await drawWall(page);
  await page.keyboard.press("Control+s");
  await page.waitForFunction(() => !document.title.includes("•"));
  await frames(page);
  const edited = desktop(page.url());
  await page.reload();
  await started(page);
  assert.doesNotMatch(await page.title(), /•/);
  assert.equal(desktop(page.url()), edited);
  assert.notEqual(edited, desktop("blank"));
  assert.ok(await page.evaluate(() => sessionStorage.getItem("sightline-unsaved")));
});

test("after a download and another scene, a reload opens that scene", async (t) => {
  const page = await open(t, "#blank");
  await drawWall(page);
  await downloaded(page, () => page.keyboard.press("Control+s"));
  await page.goto(`${address}#cosine`);
  await titled(page, "the cosine");
  await page.reload();
  await started(page);
  assert.match(await page.title(), /the cosine/);
});

test("it takes the arrow keys, and leaves the browser its shortcuts", async (t) => {
  const page = await open(t, "");
  const isTaken = (keys) =>
    page.evaluate((keys) => !dispatchEvent(new KeyboardEvent("keydown", { cancelable: true, ...keys })), keys);
  assert.ok(await isTaken({ key: "ArrowDown" }));
  assert.ok(await isTaken({ key: "ы", code: "KeyS", ctrlKey: true }));
  assert.ok(await isTaken({ key: "z", metaKey: true }));
  assert.ok(await isTaken({ key: "F3" }));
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

test("when it cannot start, it says why", async () => {
  const cutOff = join(folder, "cut-off.html");
  writeFileSync(cutOff, readFileSync(join(dist, "sightline.html")).subarray(0, 1_000_000));
  const nothing = () => {};
  for (const [words, url, handicap] of [
    ["needs WebGL2", address, () => (HTMLCanvasElement.prototype.getContext = () => null)],
    ["too old", address, () => (WebAssembly.compile = () => Promise.reject(new WebAssembly.CompileError("SIMD")))],
    ["too old", address, () => delete window.DecompressionStream],
    ["answered 404", address, () => (window.fetch = async () => new Response("", { status: 404 }))],
    ["open sightline.html instead", pathToFileURL(join(dist, "index.html")).href, nothing],
    ["the file is cut off", pathToFileURL(cutOff).href, nothing],
  ]) {
    const page = await browser.newPage();
    await page.addInitScript(handicap);
    await page.goto(url);
    await page.getByText(words).waitFor();
    await page.close();
  }
});
