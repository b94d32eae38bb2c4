// The workshop in the page, in Chromium, Firefox and WebKit.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, click, downloaded, open, openTab, started, titled } from "./chromium.js";
import { address, dist, root, until } from "./common.js";
import { BROWSERS, launch, user } from "./webdriver.js";
import { RIGHT, SLIPPED, UNRULY, changed, written } from "./workshop-files.js";

const [CODE, WORKSHOP, SAVE_AS_CSV] = [[270, 17], [300, 48], [60, 55]];
const oneFile = pathToFileURL(join(dist, "sightline.html")).href;

/** A server that no pupil's file may reach. It gives the paths that were asked for. */
async function forbiddenServer(t) {
  const asked = [];
  const server = createServer((request, response) => response.end(`${asked.push(request.url)}`));
  server.on("upgrade", (request, socket) => socket.end(`${asked.push(request.url)}`));
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  t.after(() => server.close());
  return { asked, host: `127.0.0.1:${server.address().port}` };
}

/** It passes stage 5 only if it finds nothing of the page's, and it tries each way to the network. */
const nosy = (host) =>
  changed("js", "return f / depth;", `
    const tried = (act) => { try { return act(); } catch { return undefined; } };
    if (!globalThis.hasTried) {
      globalThis.hasTried = true;
      tried(() => fetch("http://${host}/fetch", { mode: "no-cors" }).catch(() => {}));
      tried(() => new WebSocket("ws://${host}/socket"));
      tried(() => importScripts("http://${host}/script"));
      tried(() => import("http://${host}/module").catch(() => {}));
      tried(() => { const request = new XMLHttpRequest(); request.open("GET", "http://${host}/xhr", false); request.send(); });
    }
    const found = [() => document, () => localStorage, () => indexedDB.open("x"), () => origin !== "null"].some(tried);
    return found ? 0 : f / depth;`);

for (const [name, capabilities] of Object.entries(BROWSERS)) {
  test(`a class is tested in ${name}, from a disk, as on the desktop`, async (t) => {
    const { asked, host } = await forbiddenServer(t);
    const lines = [
      written("colon.py", changed("py", "f):", "f)")),
      written("brace.js", changed("js", "f / depth;", "f / depth);")),
      written("index.js", changed("js", "[Math.floor(y)]", "[y]")),
    ];
    const slips = name === "Chromium" ? SLIPPED : SLIPPED.filter((_, number) => number % 6 === 2);
    const others = [...slips, ...UNRULY].map(({ path }) => path);
    const paths = [...RIGHT, written("nosy.js", nosy(host)), ...lines, ...others];
    const teacher = user(await launch(t, capabilities));
    await teacher.load(oneFile);
    await teacher.click(...CODE);
    await teacher.click(...WORKSHOP);
    await teacher.titled("Workshop, stage 1 (0 of 12 pass)");
    await until(() => teacher.run("return !!document.querySelector('#desk')"));
    const files = JSON.stringify(paths.map((path) => [basename(path), readFileSync(path, "utf8")]));
    await teacher.run(`const files = ${files}.map(([name, text]) => new File([text], name));
      dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files } }));`);
    await teacher.titled(`${paths.length} of ${paths.length} tested`, 180);
    await teacher.picture(`${name}-class`);
    await teacher.click(...SAVE_AS_CSV);

    const rows = readFileSync(await teacher.saved(), "utf8").split("\n");
    const row = (path) => rows.find((each) => each.startsWith(`${basename(path)},`));
    const results = (path) => row(path).split(",").slice(1, 13);
    for (const path of [...RIGHT, "nosy.js"]) assert.deepEqual(results(path), Array(12).fill("pass"), row(path));
    assert.deepEqual(asked, []);
    for (const { path, stage } of slips) assert.equal(results(path).indexOf("fail") + 1, stage, row(path));
    for (const { path, words } of UNRULY) {
      assert.deepEqual(results(path), Array(12).fill("pass").with(4, "fail"), row(path));
      assert.ok(row(path).includes(words), row(path));
    }
    assert.match(row(lines[0]), /line 2[67]: SyntaxError/);
    assert.match(row(lines[1]), /line 27: SyntaxError/);
    assert.match(row(lines[2]), /line 10: TypeError/);
  });
}

async function inTheWorkshop(t, place = "#pillar") {
  const page = await open(t, place);
  await click(page, CODE);
  await click(page, WORKSHOP);
  await page.locator(".cm-content").waitFor();
  return page;
}

async function choose(page, path) {
  const [picker] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Open…" }).click()]);
  await picker.setFiles(path);
}

test("the workshop is fetched only when it opens, and a page that is saved holds it", async (t) => {
  const page = await open(t, "#pillar");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  assert.deepEqual(fetched.map((name) => name.split("?")[0]), [`${address}sightline.bin`]);
  await click(page, [28, 17]);
  const saved = await downloaded(page, () => click(page, [60, 290]));
  const offline = await inTheWorkshop(t, pathToFileURL(saved).href);
  await choose(offline, RIGHT[0]);
  await titled(offline, "stage 12 (12 of 12 pass)");
});

test("typing is tested, an error marks its line, and the code survives a reload and a lost tab", async (t) => {
  const page = await inTheWorkshop(t);
  const retype = async (line, text) => {
    await page.locator(".cm-line", { hasText: line }).first().click();
    for (const key of ["End", "Shift+Home"]) await page.keyboard.press(key);
    await page.keyboard.type(text);
  };
  await retype("raise NotImplementedError", "return cos(angle), 0");
  assert.match(await page.locator(".has-error").innerText(), /return cos/);
  await retype("return cos", "return math.cos(angle), math.sin(angle)");
  await titled(page, "stage 1 (1 of 12 pass)");
  await page.reload();
  await started(page);
  await titled(page, "stage 2 (1 of 12 pass)");

  const context = page.context();
  await page.close({ runBeforeUnload: false });
  const next = await openTab(context, address);
  await click(next, CODE);
  await click(next, WORKSHOP);
  await titled(next, "(1 of 12 pass)");

  await choose(next, RIGHT[0]);
  const kept = await downloaded(next, () => next.getByRole("button", { name: "Save it first" }).click());
  assert.match(readFileSync(kept, "utf8"), /return math.cos\(angle\), math.sin\(angle\)\n/);
  await titled(next, "(12 of 12 pass)");
  await next.locator(".cm-content").press("Control+z");
  await titled(next, "(1 of 12 pass)");
});

test("a late file joins the class", async (t) => {
  const page = await inTheWorkshop(t);
  await choose(page, RIGHT.slice(0, 2));
  await titled(page, "2 of 2 tested");
  const drop = () => dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [new File([""], "late.py")] } }));
  await page.evaluate(drop);
  await titled(page, "3 of 3 tested");
});

test("the picture follows a walk", async (t) => {
  const page = await inTheWorkshop(t);
  await choose(page, RIGHT[0]);
  await titled(page, "stage 12 (12 of 12 pass)");
  await click(page, [1100, 500]);
  for (const stage of [11, 10]) await page.keyboard.press("PageUp").then(() => titled(page, `stage ${stage}`));
  await page.waitForTimeout(2000);
  const view = () => page.screenshot({ clip: { x: 900, y: 420, width: 300, height: 200 } });
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, "workshop.png") });
  const before = await view();
  await page.keyboard.down("ArrowLeft");
  await until(async () => !before.equals(await view()));
});

/** The starter's game, with the plain solution's functions before it. */
function finished(ending) {
  const starter = readFileSync(join(root, `src/workshop/languages/starter.${ending}`), "utf8");
  return written(`finished.${ending}`, changed(ending, "", "") + starter.slice(starter.search(/^(#|\/\/) ---/m)));
}

test("a finished JavaScript file is a game without Sightline", async (t) => {
  const page = await inTheWorkshop(t);
  await choose(page, finished("js"));
  await titled(page, "(12 of 12 pass)");
  const saved = await downloaded(page, () => page.getByRole("button", { name: "Save the game" }).click());
  execFileSync("node", [finished("js")]);
  for (const path of [saved, `${finished("js")}.html`]) {
    const game = await browser.newPage();
    await game.goto(pathToFileURL(path).href);
    const picture = () => game.evaluate(() => document.querySelector("canvas").toDataURL());
    const before = await picture();
    await game.keyboard.down("ArrowUp");
    await until(async () => (await picture()) !== before);
    await game.close();
  }
});

test("a finished Python file is a game without Sightline", () => {
  const player = `
import runpy, sys, tkinter
def play(window):
    canvas = window.winfo_children()[0]
    before = canvas.coords(100)
    window.focus_force()
    window.update()
    window.event_generate("<KeyPress-Up>")
    while canvas.coords(100) == before:
        window.update()
    print("the wall has come nearer" if canvas.coords(100)[1] < before[1] else "no")
tkinter.Tk.mainloop = play
runpy.run_path(sys.argv[1], run_name="__main__")`;
  const said = execFileSync("python3", ["-c", player, finished("py")], { encoding: "utf8", timeout: 60_000 });
  assert.equal(said.trim(), "the wall has come nearer");
});
