// The page in other languages, with real text, and through the accessibility tree alone.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { click, downloaded, frames, open, titled } from "./chromium.js";
import { dist, folder, root, until } from "./common.js";
import { written } from "./workshop-files.js";

async function drop(page, name, text) {
  const send = ([name, text]) => dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files: [new File([text], name)] } }));
  await page.evaluate(send, [name, text]);
}

const fetched = (page) => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name.match(/(\w+)\.bin/)?.[1]));

/** Somebody who has only what Chromium tells a screen reader, and a keyboard. */
async function listener(page) {
  const browser = await page.context().newCDPSession(page);
  const tree = async () => (await browser.send("Accessibility.getFullAXTree")).nodes.filter(({ ignored }) => !ignored);
  const find = (role, name) => until(async () => (await tree()).find((node) => node.role.value === role && name.test(node.name?.value)));
  return {
    tree,
    find,
    hears: (words) => until(async () => words.test(await page.locator("[aria-live]").textContent())),
    async does(action, role, name) {
      const { object } = await browser.send("DOM.resolveNode", { backendNodeId: (await find(role, name)).backendDOMNodeId });
      await browser.send("Runtime.callFunctionOn", { objectId: object.objectId, functionDeclaration: `function () { this.${action}(); }` });
      await frames(page);
    },
  };
}

test("a lesson can be done without the picture", async (t) => {
  const page = await open(t, "#cosine");
  const pupil = await listener(page);
  await pupil.hears(/Will the wall look flat\?/);
  await pupil.does("click", "button", /Show the answer/);
  await pupil.hears(/it looks round/);
  await pupil.does("click", "button", /Next/);
  await pupil.hears(/What is this ray's distance\?/);
  const told = async () => (await pupil.tree()).map(({ name }) => name?.value).join(" ");
  assert.doesNotMatch(await told(), /Distance: 5/);

  await pupil.does("focus", "textbox", /answer/i);
  await page.keyboard.type("4\n");
  await pupil.hears(/how far ahead/);
  await pupil.does("focus", "textbox", /answer/i);
  await page.keyboard.press("Control+a");
  await page.keyboard.type("5\n");
  await pupil.hears(/Right!/);
  assert.match(await told(), /Distance: 5/);

  for (const step of [/Next/, /Show the answer/, /Next/]) await pupil.does("click", "button", step);
  await pupil.does("focus", "slider", /FoV/);
  const before = (await pupil.find("slider", /FoV/)).value.value;
  await page.keyboard.press("ArrowRight");
  await until(async () => (await pupil.find("slider", /FoV/)).value.value > before);
});

test("each control of the first screen has a name, Tab reaches it, and a pinned ray is announced", async (t) => {
  const page = await open(t, "#pillar");
  const pupil = await listener(page);
  const controls = (await pupil.tree()).filter(({ role }) => /button|slider|checkbox/.test(role.value));
  assert.ok(controls.length > 12);
  assert.deepEqual(controls.filter(({ name }) => !name.value), []);
  await page.keyboard.press(".");
  await pupil.hears(/Ray \d+ hits wall \d+\. Distance: /);

  const focused = () => page.evaluate(() => document.activeElement.ariaLabel);
  await until(async () => (await focused()) === "Fisheye" || (await page.keyboard.press("Tab"), await frames(page, 3), false));
  await page.keyboard.press("Space");
  await page.getByRole("checkbox", { name: "Fisheye", checked: true }).waitFor({ state: "attached" });
  await pupil.does("click", "button", /^Lessons/);
  await pupil.does("click", "button", /^Practice/);
  await titled(page, "Practice");
});

test("a step's words are text in any script, and stay text", async (t) => {
  const page = await open(t, "#pillar");
  const [chinese, arabic] = ["光线从眼睛出发，一直走到第一面墙。".repeat(4), "ما هي المسافة؟ <img src=x>"];
  await drop(page, "mine.toml", `[[particle]]\nposition = [0, 0]\n[[step]]\ntext = "${chinese}"\nquestion = "${arabic}"`);
  const [text, question] = [page.locator(".prose div", { hasText: chinese }), page.locator(".prose div", { hasText: arabic })];
  await until(async () => {
    const [above, below] = [await text.boundingBox(), await question.boundingBox()];
    return above.y + above.height <= below.y;
  });
  if (process.env.PICTURES) await page.screenshot({ path: join(process.env.PICTURES, "scripts.png") });
  assert.equal(await question.evaluate((it) => getComputedStyle(it).direction), "rtl");
  await text.click({ clickCount: 3 });
  assert.equal((await page.evaluate(() => getSelection().toString())).trim(), chinese);
});

test("the page follows the browser's language, and fetches only that", async (t) => {
  assert.deepEqual(await fetched(await open(t, "#cosine")), ["sightline"]);
  const page = await open(t, "#cosine", { locale: "de-AT" });
  assert.deepEqual(await fetched(page), ["sightline", "de"]);
  assert.match(await page.locator(".prose[lang=de]").first().innerText(), /Wand/);
  await page.goto(`${page.url()}&language=uk`);
  await page.locator(".prose[lang=uk]").first().waitFor();
});

test("a saved page has every language, and a translator's file shows at once", async (t) => {
  const page = await open(t, "#pillar");
  const teacher = await listener(page);
  await click(page, [28, 17]);
  const saved = await downloaded(page, () => teacher.does("click", "button", /Save as a web page/));
  for (const file of [saved, join(dist, "sightline.html")]) {
    await (await open(t, `${pathToFileURL(file).href}#cosine&language=fr`)).locator(".prose[lang=fr]").first().waitFor();
  }
  const po = 'msgid ""\nmsgstr "Language: eo\\n"\n\nmsgid "Lessons"\nmsgstr "Lecionoj"\n';
  await page.locator("main > input").setInputFiles(written("eo.po", po));
  await teacher.find("button", /Lecionoj/);
});

test("the wheel scrolls long words, a menu does not announce them again, and the address keeps its language", async (t) => {
  const page = await open(t, "#cosine&language=en", { viewport: { width: 900, height: 500 } });
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageDown");
  await until(async () => page.url().includes("step"));
  assert.match(page.url(), /&language=en/);

  await drop(page, "long.toml", `[[particle]]\nposition = [0, 0]\n[[step]]\ntext = "${"A ray goes straight on. ".repeat(80)}"`);
  const pupil = await listener(page);
  await pupil.hears(/A ray goes/);
  await page.locator("[aria-live]").evaluate((announcer) => announcer.replaceChildren());
  await click(page, [28, 17]);
  await page.keyboard.press("Escape");
  await page.waitForTimeout(800);
  assert.doesNotMatch(await page.locator("[aria-live]").textContent(), /A ray goes/);

  const words = page.locator(".prose", { hasText: "A ray goes" });
  const top = async () => (await words.locator("div").boundingBox()).y;
  const before = await top();
  await words.hover();
  await frames(page);
  await page.mouse.wheel(0, 60);
  await until(async () => (await top()) < before - 10);
});

test("a question is read before its answer box, and its words can be selected while that has the keyboard", async (t) => {
  const page = await open(t, "#practice");
  const roles = await page.locator("#mirror > *").evaluateAll((all) => all.map((each) => each.role));
  assert.ok(roles.includes("paragraph") && roles.indexOf("paragraph") < roles.indexOf("textbox"));
  await page.locator(".prose div").first().click({ clickCount: 3 });
  await page.waitForTimeout(1200);
  assert.notEqual(await page.evaluate(() => getSelection().toString()), "");
});

test("a verdict is read aloud, and survives a reload until its panel is closed", async (t) => {
  const page = await open(t, "#text-map");
  const picture = join(folder, "view.png");
  execFileSync(join(root, "target/debug/sightline"), ["render", "text-map", "--pane", "view", "-o", picture]);
  const student = await listener(page);
  await student.does("click", "button", /^Code/);
  await student.does("click", "button", /^Check my raycaster/);
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), student.does("click", "button", /^Open a picture/)]);
  await chooser.setFiles(picture);
  await student.find("checkbox", /^Crop the picture/);
  await student.hears(/It is right/);
  await page.reload();
  await student.find("checkbox", /^Crop the picture/);
  await page.keyboard.press("Escape");
  await until(() => page.evaluate(() => !sessionStorage.getItem("sightline-exhibit")));
});
