// The same walk through the page in Chromium, Firefox and WebKit, from a server and from a disk.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { address, desktop, dist, folder, number, root, until } from "./common.js";
import { BROWSERS, KEYS, launch, user } from "./webdriver.js";

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const send = await launch(t, browser);
    const pupil = user(send);
    const places = { server: address, disk: pathToFileURL(join(dist, "sightline.html")).href };
    for (const [place, url] of Object.entries(places)) {
      await t.test(`from a ${place}: load, walk, pin, save, open`, async () => {
        await pupil.load(`${url}#pillar`);
        await pupil.click(950, 300);
        await pupil.hold(KEYS.up);
        await pupil.picture(`${name}-${place}`);
        await pupil.press("p");
        const moment = desktop(await pupil.saved());
        assert.ok(number(moment, "position") > 1.2, moment);
        assert.match(moment, /^\[aids\.pin\]/m);

        await pupil.choose(join(root, "scenes/open.toml"));
        await pupil.titled("An open field");
        await pupil.press(KEYS.control, "s");
        assert.equal(desktop(await pupil.saved()), desktop("open"));

        await pupil.click(28, 17);
        await pupil.click(60, 290);
        await pupil.load(pathToFileURL(await pupil.saved()).href);
        await pupil.titled("An open field");
      });
    }

    await t.test("the article, with four figures more: each starts in its place, and takes keys after a click", async () => {
      await send("/url", { url: `${address}article.html` });
      await pupil.run(`document.body.append(...[...document.querySelectorAll("figure")].slice(2).map((each) => each.cloneNode(true)));
        document.body.style.paddingBottom = "100vh";
        document.querySelectorAll("iframe").forEach((frame, i) => (frame.id = "figure" + i));`);
      /** Scrolls to a figure, and returns where the article then is. @param {string} id */
      async function visit(id) {
        const place = await pupil.run(`scrollTo(0, ${id}.offsetTop - 100); return scrollY`);
        await until(() => pupil.run(`return ${id}.contentDocument.querySelector("#notice")?.hidden`));
        assert.deepEqual(await pupil.run(`return [scrollY, document.activeElement === ${id}]`), [place, false]);
        return place;
      }
      for (let i = 0; i < 10; i++) await visit(`figure${i}`);

      const place = await visit("figure1");
      const point = await pupil.run("const { right, top } = figure1.getBoundingClientRect(); return [right - 70, top + 150].map(Math.round)");
      await pupil.wheel(...point);
      await until(() => pupil.run(`return scrollY > ${place}`));
      await pupil.click(...point);
      const isTold = (words) => pupil.run(`return figure1.contentDocument.querySelector("#mirror").textContent.includes("${words}")`);
      await until(() => isTold("Distance: 2."));
      const beforeKey = await pupil.run("return scrollY");
      await pupil.press(KEYS.up);
      assert.equal(await pupil.run("return scrollY"), beforeKey);
      await until(() => isTold("Distance: 1."));
      await pupil.picture(`${name}-article`);
    });

    await t.test("it says so when a site's policy forbids WebAssembly", async () => {
      const policy = `<meta http-equiv="Content-Security-Policy" content="script-src 'unsafe-inline'">`;
      writeFileSync(join(folder, "strict.html"), readFileSync(join(dist, "index.html"), "utf8").replace("<title", `${policy}<title`));
      await send("/url", { url: pathToFileURL(join(folder, "strict.html")).href });
      await until(() => pupil.run("return document.body.innerText.includes('Content-Security-Policy')"));
    });
  });
}
