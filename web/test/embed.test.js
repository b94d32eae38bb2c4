// The page as a guest in an article, in Chromium.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { browser, click, frames, open, started, titled } from "./chromium.js";
import { address, desktop, dist, until } from "./common.js";

/** @import { BrowserContextOptions, Frame, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */

/** @param {string} link */
const frameOf = (link) => `<iframe width="100%" height="400" style="display: block; border: 0" src="${address}${link}"></iframe>`;

/**
 * An article on another site, with room to scroll after this HTML. Each frame counts the frames that it asks for.
 * @param {TestContext} t
 * @param {string} html
 * @param {BrowserContextOptions} options
 */
async function article(t, html, options = {}) {
  const page = await browser.newPage({ viewport: { width: 800, height: 600 }, ...options });
  t.after(() => page.close());
  await page.addInitScript(`window.asked = 0; const ask = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (asked++, ask(draw));`);
  await page.goto(`${address.replace("127.0.0.1", "localhost")}article.html`);
  await page.setContent(`<!doctype html><body style="margin: 0">${html}<button>After</button><div style="height: 3000px"></div>`);
  return { page, figures: page.frames().slice(1) };
}

/** @param {Page} page */
const scrolled = (page) => page.evaluate(() => scrollY);
/** @param {Page} page */
const picture = (page) => page.screenshot({ clip: { x: 10, y: 10, width: page.viewportSize().width - 20, height: 300 } });

/** Tells whether the figure draws anything in half a second. @param {Frame} figure */
async function isBusy(figure) {
  const before = await figure.evaluate("asked");
  await figure.waitForTimeout(500);
  return (await figure.evaluate("asked")) !== before;
}

for (const link of ["#pillar&embed", "#practice"]) {
  test(`${link} in a frame takes the keys and the wheel only after a click`, async (t) => {
    const { page, figures } = await article(t, frameOf(link));
    await started(figures[0]);
    assert.equal(await page.evaluate(() => document.activeElement?.tagName), "BODY");
    await page.mouse.move(330, 100);
    await page.mouse.wheel(0, 30);
    await until(async () => (await scrolled(page)) === 30);

    await click(page, [330, 60]);
    const before = await picture(page);
    await page.mouse.wheel(0, 200);
    await page.keyboard.press("ArrowDown");
    await until(async () => !before.equals(await picture(page)));
    assert.equal(await scrolled(page), 30);
  });
}

test("Tab passes through a figure, also after Esc, and one that is scrolled away gives the keys back", async (t) => {
  const { page, figures } = await article(t, frameOf("#pillar&embed"));
  await started(figures[0]);
  for (const keys of [["Tab", "Tab", "Tab"], ["Shift+Tab", "Shift+Tab", "ArrowUp", "Escape", "Tab", "Tab"]]) {
    for (const key of keys) await page.keyboard.press(key, { delay: 100 });
    await page.waitForFunction(() => document.activeElement?.tagName === "BUTTON");
  }
  await click(page, [600, 100]);
  await page.evaluate(() => scrollTo(0, 1000));
  await figures[0].waitForFunction(() => document.activeElement === document.body, null, { polling: 50 });
  await page.keyboard.press("ArrowDown");
  await until(async () => (await scrolled(page)) > 1000);
});

test("on a phone a swipe scrolls the article, a slider slides, and after a tap a swipe walks", async (t) => {
  const phone = { viewport: { width: 320, height: 600 }, hasTouch: true };
  const { page, figures } = await article(t, frameOf("#pillar&embed&controls=fov"), phone);
  await started(figures[0]);
  const session = await page.context().newCDPSession(page);
  /** Tells whether the picture has changed, and how far the article has moved. @param {number[][]} points */
  async function swipe(...points) {
    const before = await picture(page);
    // After a scroll or a screenshot, the browser needs a moment before a touch reaches the frame.
    await page.waitForTimeout(700);
    await frames(figures[0]);
    for (const [i, [x, y]] of points.entries()) {
      await session.send("Input.dispatchTouchEvent", { type: i ? "touchMove" : "touchStart", touchPoints: [{ x, y }] });
      await frames(page);
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await frames(page, 30);
    const hasScrolled = (await scrolled(page)) > 0;
    await page.evaluate(() => scrollTo(0, 0));
    await page.waitForTimeout(700);
    return { hasChanged: !before.equals(await picture(page)), hasScrolled };
  }
  // It starts on the slider.
  assert.deepEqual(await swipe([200, 376], [200, 330], [200, 280]), { hasChanged: false, hasScrolled: true });
  assert.deepEqual(await swipe([100, 376], [130, 376], [180, 376]), { hasChanged: true, hasScrolled: false });
  await swipe([160, 300]);
  assert.deepEqual(await swipe([160, 300], [160, 260], [160, 220]), { hasChanged: true, hasScrolled: false });
});

test("a figure costs nothing until it is seen, nor while it is still or out of sight", async (t) => {
  const gap = '<div style="height: 1000px"></div>';
  const { page, figures } = await article(t, frameOf("#pillar&embed") + gap + frameOf("#fog-static&embed"));
  const [still, moving] = figures;
  await started(still);
  await until(async () => !(await isBusy(still)));
  assert.deepEqual(await moving.evaluate(() => performance.getEntriesByType("resource")), []);
  await page.evaluate(() => scrollTo(0, 1400));
  await started(moving);
  assert.ok(await isBusy(moving));
  await page.evaluate(() => scrollTo(0, 0));
  await until(async () => !(await isBusy(moving)));
});

test("of ten figures, one whose graphics the browser has ended comes back when it is seen", async (t) => {
  const { page, figures } = await article(t, frameOf("#pillar&embed").repeat(10), { viewport: { width: 320, height: 390 } });
  let first;
  for (const [i, figure] of figures.entries()) {
    await page.evaluate((i) => scrollTo(0, 400 * i), i);
    await started(figure);
    first ??= await picture(page);
  }
  assert.match(await figures[0].locator("#notice").innerText(), /graphics off/);
  await page.evaluate(() => scrollTo(0, 0));
  await until(async () => first.equals(await picture(page)));
});

test("an embed leaves the tab's unsaved work and its history alone, and its button opens it whole", async (t) => {
  const page = await open(t, "#pillar");
  const stored = { "sightline-unsaved": "title = 'Mine'", "sightline-is-unsaved": "true", "sightline-workshop-is-open": "true" };
  await page.evaluate((stored) => {
    sessionStorage.clear();
    Object.assign(sessionStorage, stored);
  }, stored);
  const link = `${address}index.html#cosine&embed&theme=light`;
  await page.goto(link);
  await started(page);
  for (let i = 0; i < 2; i++) await page.keyboard.press("PageDown").then(() => frames(page));
  assert.match(await page.title(), /the cosine/);
  assert.equal(page.url(), link);
  assert.deepEqual(await page.evaluate(() => ({ ...sessionStorage, ...localStorage })), stored);
  const [whole] = await Promise.all([page.context().waitForEvent("page"), page.getByLabel("Open it in Sightline").click()]);
  await whole.waitForURL(`${address}index.html#cosine&step=2`);
});

test("the code from File, Copy embed code is a working figure", async (t) => {
  const writer = await open(t, "#mirrors&theme=light", { permissions: ["clipboard-read", "clipboard-write"] });
  assert.match(writer.url(), /#mirrors&theme=light$/);
  await click(writer, [28, 17]);
  await click(writer, [60, 224]);
  const { figures } = await article(t, await until(() => writer.evaluate(() => navigator.clipboard.readText())));
  await started(figures[0]);
  assert.equal(await figures[0].title(), await writer.title());
  assert.ok(await figures[0].locator(".light.embed #whole").isVisible());
});

test("the article works from a disk, is no wider than a phone, and each of its links names a scene", async (t) => {
  const page = await browser.newPage({ viewport: { width: 320, height: 700 } });
  t.after(() => page.close());
  await page.goto(pathToFileURL(join(dist, "article.html")).href);
  await page.locator("iframe").first().scrollIntoViewIfNeeded();
  await titled(page.frames()[1], "castle");
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  for (const [link] of (await page.content()).matchAll(/(?<=index\.html)#[^"]+/g)) desktop(link);
});
