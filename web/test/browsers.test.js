// The same walk through the page in Chromium, Firefox and WebKit, from a server and from a disk.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { address, desktop, dist, number, root } from "./common.js";
import { BROWSERS, KEYS, launch, user } from "./webdriver.js";

for (const [name, browser] of Object.entries(BROWSERS)) {
  test(name, async (t) => {
    const pupil = user(await launch(t, browser));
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
  });
}
