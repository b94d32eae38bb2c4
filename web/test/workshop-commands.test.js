// `sightline test` with the real Python and Node.js, which `cargo test` must do without.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folder, root, until } from "./common.js";
import { RIGHT, SLIPPED, UNRULY, changed, written } from "./workshop-files.js";

const program = join(root, "target/debug/sightline");
const run = (...words) => spawnSync(program, ["test", ...words], { encoding: "utf8", cwd: folder });
const stagesOf = (paths) => run("--json", ...paths).stdout.trim().split("\n").map((line) => JSON.parse(line).stages);
const failures = (stages) => stages.filter(({ result }) => result !== "pass");

test("right solutions pass, however they are written", () => {
  const { status, stdout } = run(...RIGHT);
  assert.equal(status, 0, stdout);
  assert.match(stdout, /printed: depth is 3/);
});

test("all of a starter is still to do", () => {
  const starters = ["py", "js"].map((ending) => join(root, `src/workshop/languages/starter.${ending}`));
  for (const stages of stagesOf(starters)) assert.deepEqual(stages.map(({ result }) => result), Array(12).fill("todo"));
  assert.equal(run(starters[0]).status, 1);
});

test("each slip fails first at its own stage, and gets its hint", () => {
  const wrong = stagesOf(SLIPPED.map(({ path }) => path)).flatMap((stages, number) => {
    const [first] = failures(stages);
    const { stage, words } = SLIPPED[number];
    return first?.stage === stage && `${first.got} ${first.hint}`.includes(words) ? [] : [[SLIPPED[number], first]];
  });
  assert.deepEqual(wrong, []);
});

test("unruly code fails its own stage with a clear message, and spoils nothing else", () => {
  const crashes = [
    { path: written("crash.py", changed("py", "return f / depth", "import os; os.abort()")), words: "whole program ended" },
    { path: written("exit.js", changed("js", "return f / depth", "process.exit(0)")), words: "exit()" },
  ];
  const files = [...UNRULY, ...crashes];
  stagesOf(files.map(({ path }) => path)).forEach((stages, number) => {
    assert.deepEqual(failures(stages).map(({ stage }) => stage), [5], files[number].path);
    assert.ok(`${stages[4].got}`.includes(files[number].words), JSON.stringify(stages[4]));
  });
});

test("a file that does not load says why, and at which line", () => {
  const files = [
    [written("colon.py", changed("py", "def height(depth, f):", "def height(depth, f)")), "line 26: SyntaxError"],
    [written("brace.js", changed("js", "f / depth;", "f / depth);")), "line 27: SyntaxError"],
    [written("open.js", changed("js", "f / depth;\n}", "f / depth;")), "SyntaxError: Unexpected end"],
    [written("asks.py", "name = input()\n"), "line 1: RuntimeError: input()"],
    [written("game.py", "while True: pass\n"), "ran for too long"],
    [written("essay.txt", "hello"), ".py or .js"],
    ["missing.py", "cannot be read"],
  ];
  stagesOf(files.map(([path]) => path)).forEach((stages, number) => {
    assert.equal(failures(stages).length, 12);
    assert.ok(stages[0].got.includes(files[number][1]), stages[0].got);
  });
});

test("a file passes as editors save it, and beside a pupil's math.py", () => {
  const text = `# café\n${readFileSync(RIGHT[0], "utf8")}`;
  const paths = [
    written("Windows.PY", `\ufeff${text.replaceAll("\n", "\r\n")}`),
    written("latin.py", Buffer.from(text, "latin1")),
    written("wide.py", Buffer.from(`\ufeff${text}`, "utf16le")),
    written("classes.py", `from __future__ import annotations\nimport dataclasses\n@dataclasses.dataclass\nclass Ray:\n    x: float\n${text}`),
    written("json.py", text),
    written("math.py", text),
  ];
  assert.equal(run(...paths).status, 0);
});

test("no child outlives Sightline, even one that is killed", async () => {
  const note = join(folder, "pid");
  const child = spawn(program, ["test", "--run", `sleep 100 & echo $! >${note}; wait`]);
  const pid = await until(() => existsSync(note) && readFileSync(note, "utf8").trim());
  const isRunning = () => /^[^Z]/.test(spawnSync("ps", ["-o", "stat=", "-p", pid], { encoding: "utf8" }).stdout);
  assert.ok(isRunning());
  child.kill("SIGKILL");
  await until(() => !isRunning());
});
