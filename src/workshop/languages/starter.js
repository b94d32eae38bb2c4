// My raycaster. Angles are in radians, y runs down,
// and grid[row][column] is 0 for floor.

// Stage 1
function direction(angle) {
  // Return [dx, dy]: a step of length 1 at this angle.
  throw new Error("not implemented");
}

// Stage 2
function is_wall(grid, x, y) {
  // Return true if the point (x, y) is in a wall cell.
  throw new Error("not implemented");
}

// Stage 3
function march(grid, x, y, angle) {
  // Return the distance to the first wall, in small steps.
  throw new Error("not implemented");
}

// Stage 4
function even_angle(i, n, fov) {
  // Return the angle to the middle of column i of n.
  throw new Error("not implemented");
}

// Stage 5
function height(depth, f) {
  // Return the height in pixels of a wall that is 1 tall.
  throw new Error("not implemented");
}

// Stage 6
function depth(distance, theta) {
  // Return how far ahead the hit is.
  throw new Error("not implemented");
}

// Stage 7
function brightness(depth, reach) {
  // Return the brightness, from 0 to 1.
  throw new Error("not implemented");
}

// Stage 8
function flat_angle(i, n, fov) {
  // Return the angle to column i of n on a flat screen.
  throw new Error("not implemented");
}

// Stage 9
function dda(grid, x, y, angle) {
  // Return [distance, side], exactly.
  throw new Error("not implemented");
}

// Stage 10
function texture_u(x, y, side) {
  // Return how far along its cell's side the hit is.
  throw new Error("not implemented");
}

// Stage 11
function hit(x, y, angle, x1, y1, x2, y2) {
  // Return the distance to this wall, or null.
  throw new Error("not implemented");
}

// Stage 12
function nearest(walls, x, y, angle) {
  // Return the distance to the nearest wall, or null.
  throw new Error("not implemented");
}

// -----------------------------------------------------
// The game. After stage 10, this file runs without
// Sightline. In the page, choose Save the game. On a
// computer, `node raycaster.js` writes its web page.
// Find the golden wall, and then change what you like.

const MAZE = [
  [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
  [1, 0, 0, 0, 0, 0, 1, 0, 0, 0, 2, 1],
  [1, 0, 1, 1, 1, 0, 1, 0, 1, 1, 1, 1],
  [1, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 1],
  [1, 0, 1, 0, 1, 1, 1, 1, 1, 1, 0, 1],
  [1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 1],
  [1, 1, 1, 0, 1, 0, 1, 1, 1, 1, 0, 1],
  [1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1],
  [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1],
];

function play() {
  const [wide, tall, fov] = [800, 500, 1.2];
  const f = wide / 2 / Math.tan(fov / 2);
  let [x, y, heading] = [1.5, 7.5, 0];
  const keys = new Set();

  document.title = "Find the golden wall, with the arrow keys";
  addEventListener("keydown", (event) => keys.add(event.key));
  addEventListener("keyup", (event) => keys.delete(event.key));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [wide, tall];
  document.body.append(canvas);
  const pen = canvas.getContext("2d");

  function cellAt(angle, distance) {
    const [dx, dy] = direction(angle);
    return MAZE[Math.floor(y + distance * dy)][Math.floor(x + distance * dx)];
  }

  function drawColumn(i) {
    // Cast the ray, and work out how tall its wall is.
    const theta = flat_angle(i, wide, fov);
    const [distance, side] = dda(MAZE, x, y, heading + theta);
    const ahead = depth(distance, theta);
    const size = height(ahead, f);
    const [dx, dy] = direction(heading + theta);
    const u = texture_u(x + distance * dx, y + distance * dy, side);
    // Far walls are darker, and so are one side and four stripes in each cell.
    let light = Math.sqrt(brightness(ahead, 2));
    if (side === 1) light *= 0.8;
    if (u % 0.25 < 0.02) light *= 0.6;
    // The wall's own cell is just behind the hit.
    const isGold = cellAt(heading + theta, distance + 0.0001) === 2;
    const color = isGold ? [255, 205, 60] : [205, 110, 85];
    pen.fillStyle = `rgb(${color.map((part) => part * light)})`;
    pen.fillRect(i, (tall - size) / 2, 1, size);
  }

  function frame() {
    // A key that is down counts as 1, so these are -1, 0 or 1.
    heading += 0.04 * (keys.has("ArrowRight") - keys.has("ArrowLeft"));
    const way = keys.has("ArrowUp") - keys.has("ArrowDown");
    const [dx, dy] = direction(heading);
    // Try x and y apart, so as to slide along a wall.
    if (!is_wall(MAZE, x + 0.3 * way * dx, y)) x += 0.05 * way * dx;
    if (!is_wall(MAZE, x, y + 0.3 * way * dy)) y += 0.05 * way * dy;
    pen.fillStyle = "#1c2836";
    pen.fillRect(0, 0, wide, tall / 2);
    pen.fillStyle = "#34302c";
    pen.fillRect(0, tall / 2, wide, tall / 2);
    for (let i = 0; i < wide; i++) drawColumn(i);
    if (cellAt(heading, 0.5) === 2) {
      Object.assign(pen, { fillStyle: "black", font: "50px sans-serif", textAlign: "center" });
      pen.fillText("You found it!", wide / 2, tall / 2);
    } else {
      requestAnimationFrame(frame);
    }
  }

  frame();
}

if (typeof document !== "undefined") {
  play();
} else if (typeof require !== "undefined" && require.main === module) {
  const file = encodeURIComponent(require("node:path").basename(__filename));
  const page = `<!doctype html><meta charset="utf-8"><body><script src="${file}"></script>`;
  require("node:fs").writeFileSync(`${__filename}.html`, page);
  console.log(`Open ${__filename}.html in a browser.`);
}
