// The learners' files that the workshop is tested with: right ones, ones with a slip, and unruly ones.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folder, root } from "./common.js";

const solutions = join(root, "tests/data/solutions");

export const RIGHT = ["plain", "sloppy", "fancy"].flatMap((way) => ["py", "js"].map((ending) => join(solutions, `${way}.${ending}`)));

export function written(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

/** The plain solution, with one piece changed. */
export function changed(ending, right, wrong) {
  const text = readFileSync(join(solutions, `plain.${ending}`), "utf8");
  if (!text.includes(right)) throw new Error(`plain.${ending} has no ${right}`);
  return text.replace(right, wrong);
}

/** The stage, the right piece, the wrong one, and words that its hint or its answer must have. */
const SLIPS = {
  py: [
    [1, "(math.cos(angle), math.sin(angle))", "(math.sin(angle), math.cos(angle))", "swapped"],
    [1, "math.sin(angle))", "-math.sin(angle))", "y runs down"],
    [1, "(math.cos(angle), math.sin(angle))", "(math.cos(math.radians(angle)), math.sin(math.radians(angle)))", "radians"],
    [1, "math.sin(angle))", "math.sqrt(1 - math.cos(angle) ** 2))", "on paper"],
    [1, "return (math.cos", "print(math.cos", "Printing is not returning"],
    [1, "import math", "", "import math"],
    [2, "[math.floor(y)][math.floor(x)]", "[math.floor(x)][math.floor(y)]", "grid[row][column]"],
    [2, "[math.floor(y)][math.floor(x)]", "[round(y)][round(x)]", "Round down"],
    [2, "[math.floor(y)][math.floor(x)]", "[y][x]", "whole number"],
    [2, "(x)] != 0", "(x)] == 1", "not only 1"],
    [3, "d += 0.02", "d += 0.25", "0.1 or less"],
    [3, "d += 0.02", "d += 1", "0.1 or less"],
    [3, "y + d * dy", "y - d * dy", "y runs down"],
    [3, "return d\n", "return d / 0.02\n", "count of steps"],
    [3, "while not is_wall", "while d < 10 and not is_wall", "limit"],
    [4, "(i + 0.5) * fov / n", "i * fov / n", "left edge"],
    [4, "(i + 0.5) * fov / n", "i * fov / (n - 1)", "i + 0.5"],
    [4, "-fov / 2 + (i", "fov / 2 - (i", "on the left"],
    [4, "-fov / 2 + (i + 0.5)", "i", "starts at −fov / 2"],
    [5, "f / depth", "depth / f", "upside down"],
    [5, "f / depth", "f // depth", "Do not round"],
    [6, "distance * math.cos(theta)", "distance / math.cos(theta)", "multiply"],
    [6, "distance * math.cos(theta)", "distance * math.sin(theta)", "to the side"],
    [7, "min(1, (reach / depth) ** 2)", "(reach / depth) ** 2", "brighter than 1"],
    [7, "(reach / depth) ** 2", "reach / depth", "square"],
    [7, ") ** 2", ") ^ 2", "** 2"],
    [8, "math.atan(", "math.arctan(", "tan, atan"],
    [8, "math.atan(s * math.tan(fov / 2))", "s * fov / 2", "equal angles"],
    [8, "math.atan(s * math.tan(fov / 2))", "s * math.tan(fov / 2)", "atan"],
    [9, " if dy != 0 else math.inf", "", "divide by is 0"],
    [9, "return (distance, side)", "return (next_y if side else next_x, side)", "one line too far"],
    [9, "return (distance, side)", "return (distance, 1 - side)", "Side 0"],
    [9, "x - column if dx < 0 else column + 1 - x", "column + 1 - x", "that it crosses"],
    [9, "grid[row][column] != 0", "grid[row][column] == 1", "not only 1"],
    [10, "y if side == 0 else x", "x if side == 0 else y", "vertical"],
    [11, "t = ((x1 - x) * wy - (y1 - y) * wx) / d", "t = (x1 + wx * ((x1 - x) * dy - (y1 - y) * dx) / d - x) / dx", ""],
    [11, "t > 0 and ", "", "behind"],
    [11, " and 0 <= u <= 1", " and 0 <= u", "past its end"],
    [11, "    if d == 0:\n        return None\n", "", "divide by is 0"],
    [12, "t < best", "t > best", "farthest"],
    [12, "t is not None and", "t is not None and t < 10 and", "taken for a miss"],
    [12, "return best", "print(best)", "Printing is not returning"],
    [12, "t is not None and ", "", "None"],
  ],
  js: [
    [1, "[Math.cos(angle), Math.sin(angle)]", "(Math.cos(angle), Math.sin(angle))", "two numbers"],
    [1, "[Math.cos(angle), Math.sin(angle)]", "{ dx: Math.cos(angle), dy: Math.sin(angle) }", "two numbers"],
    [2, "[Math.floor(y)][Math.floor(x)]", "[y][x]", "line 10: TypeError"],
    [5, "f / depth", "(f / depth).toFixed(2)", "one number"],
    [6, "Math.cos(theta)", "Math.cos(theta.radians)", "no ordinary number"],
    [7, "(reach / depth) ** 2", "(reach / depth) ^ 2", "on paper"],
    [9, "Math.abs(1 / dx)", "1 / dx", ""],
    [10, "along - Math.floor(along)", "along - Math.round(along)", "Round down"],
    [12, "t < best", "String(t) < String(best)", "on paper"],
    [12, "let best = null", "let best = Infinity", "return null"],
  ],
};

export const SLIPPED = Object.entries(SLIPS).flatMap(([ending, slips]) =>
  slips.map(([stage, right, wrong, words], number) => {
    const path = written(`slip-${stage}-${number}.${ending}`, changed(ending, right, wrong));
    return { stage, words, path };
  }),
);

/** What stage 5 does instead of its work, and what must be said of it. Every other stage is right. */
const MISCHIEF = {
  py: [
    ["while True: pass", "ran for too long"],
    ["while True: print('x' * 1000)", "ran for too long"],
    ["return height(depth, f)", "recursion"],
    ["return input('depth?')", "line 27: RuntimeError: input()"],
    ["exit()", "line 27: exit()"],
    ["return math.nan", "NaN"],
    ["return '=1+1'", "'=1+1' (str)"],
  ],
  js: [
    ["for (;;);", "ran for too long"],
    ["for (;;) console.log('x'.repeat(1000));", "ran for too long"],
    ["return 1 + height(depth, f);", "Error"],
    ["return prompt('depth?');", "Error: prompt()"],
    ["return [f / depth];", "[200] (Array)"],
  ],
};

export const UNRULY = Object.entries(MISCHIEF).flatMap(([ending, kinds]) =>
  kinds.map(([line, words], number) => {
    const path = written(`unruly-${number}.${ending}`, changed(ending, "return f / depth", line));
    return { words, path };
  }),
);
