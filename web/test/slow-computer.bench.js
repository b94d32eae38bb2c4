// Times walking with the processor slowed 4 times, on a usual screen and on a dense one. web/bench runs it.

import { test } from "node:test";
import { open } from "./chromium.js";
import { turnSlowly } from "./slow-computer.js";

const SCREENS = [{ viewport: { width: 1280, height: 720 } }, { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 2 }];

for (const scene of ["random", "maze", "castle", "torches", "fog"]) {
  test(scene, async (t) => {
    const times = [];
    for (const screen of SCREENS) {
      const page = await open(t, `#${scene}`, screen);
      times.push((await turnSlowly(page, 4, 40)).ms);
      await page.close();
    }
    t.diagnostic(`${scene}: ${times[0].toFixed(1)} ms at 1280×720, ${times[1].toFixed(1)} ms at 2560×1600, ${(times[1] / times[0]).toFixed(2)}×`);
  });
}
