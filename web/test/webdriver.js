// Drives the page in Chromium, Firefox and WebKit. It speaks W3C WebDriver, and needs a display.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { folder, until } from "./common.js";

const asRoot = process.getuid?.() === 0 ? ["--no-sandbox"] : [];
export const BROWSERS = {
  Chromium: {
    driver: "chromedriver",
    "goog:chromeOptions": { args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", ...asRoot] },
  },
  Firefox: { driver: "geckodriver", "moz:firefoxOptions": { prefs: { "webgl.force-enabled": true } } },
  WebKit: { driver: "WebKitWebDriver" },
};
export const KEYS = { up: "\uE013", control: "\uE009" };

async function freePort() {
  const server = createServer();
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const { port } = server.address();
  await new Promise((closed) => server.close(closed));
  return port;
}

/** Starts a browser, and returns a function that sends it a command. */
export async function launch(t, { driver, ...capabilities }) {
  const port = await freePort();
  const child = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
  async function send(path, body, method = body ? "POST" : "GET") {
    const headers = { "Content-Type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${value?.message}`);
    return value;
  }
  let session;
  t.after(async () => {
    if (session) await send(session, undefined, "DELETE").catch(() => {});
    child.kill();
  });
  await until(() => send("/status").catch(() => false));
  session = `/session/${(await send("/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  await send(`${session}/window/rect`, { width: 1280, height: 860 });
  return (path, body) => send(session + path, body);
}

export function user(send) {
  const run = (script) => send("/execute/sync", { script, args: [] });
  const frames = () =>
    run("return (async () => { for (let i = 0; i < 12; i++) await new Promise(requestAnimationFrame); })()");
  const act = async (source, ...actions) => {
    await send("/actions", { actions: [{ type: source, id: source, actions }] });
    await frames();
  };
  const down = (value) => ({ type: "keyDown", value });
  const up = (value) => ({ type: "keyUp", value });

  return {
    run,
    titled: (words, seconds) => until(async () => (await send("/title")).includes(words), seconds),
    press: (...keys) => act("key", ...keys.map(down), ...keys.toReversed().map(up)),

    async load(url) {
      await send("/url", { url: "about:blank" });
      await send("/url", { url });
      const notice = () => run("const notice = document.querySelector('#notice'); return notice.hidden ? '' : notice.innerText");
      await until(async () => !(await notice()).includes("Loading"));
      assert.equal(await notice(), "");
      // WebDriver knows nothing of downloads, so what is handed to the browser is caught on its way.
      await run(`HTMLAnchorElement.prototype.click = function () { window.saved = { name: this.download, blob: window.blob }; };
        URL.createObjectURL = (blob) => ((window.blob = blob), "blob:caught");`);
      await frames();
    },

    async hold(key) {
      await act("key", down(key), { type: "pause", duration: 400 });
      await act("key", up(key));
    },

    async click(x, y) {
      await act("pointer", { type: "pointerMove", x, y });
      await act("pointer", { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 });
    },

    /** @param {number} x @param {number} y */
    wheel: (x, y) => act("wheel", { type: "scroll", x, y, deltaX: 0, deltaY: 120 }),

    async saved() {
      const [name, base64] = await until(() =>
        run(`const { saved } = window; window.saved = null;
          return saved && new Promise((done) => {
            const reader = new FileReader();
            reader.onload = () => done([saved.name, reader.result.split(",")[1]]);
            reader.readAsDataURL(saved.blob);
          });`),
      );
      writeFileSync(join(folder, name), base64, "base64");
      return join(folder, name);
    },

    async choose(path) {
      await run("document.querySelector('input').hidden = false");
      const [picker] = Object.values(await send("/element", { using: "css selector", value: "input" }));
      await send(`/element/${picker}/value`, { text: path });
      await run("document.querySelector('input').hidden = true; document.querySelector('canvas').focus()");
    },

    async picture(name) {
      if (process.env.PICTURES) writeFileSync(join(process.env.PICTURES, `${name}.png`), await send("/screenshot"), "base64");
    },
  };
}
