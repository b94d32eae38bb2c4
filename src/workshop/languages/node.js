// Serves the runner from standard input. It follows runner.js in one script.

/* global startRunner */

{
  const FILE = "your file";
  const write = process.stdout.write.bind(process.stdout);
  process.exit = () => {
    throw new Error("exit() ends the whole program. Use return instead.");
  };
  const serve = startRunner({
    evaluate: (code) => require("node:vm").runInThisContext(code, { filename: FILE }),
    lineOf: (error) => Number(String(error?.stack).match(`${FILE}:(\\d+)`)?.[1] ?? 0),
    // What the learner has printed may not have ended its line.
    reply: (line) => write(`\n${line}\n`),
  });
  require("node:readline").createInterface({ input: process.stdin }).on("line", serve);
}
