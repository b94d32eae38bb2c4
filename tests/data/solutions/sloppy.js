// A right solution with the longest steps, numbers for truths, `undefined` for a miss, and CommonJS.

const { sin, cos, tan, atan2, hypot } = Math;

var direction = (angle) => [sin(angle + Math.PI / 2), cos(angle - Math.PI / 2)];
var is_wall = (grid, x, y) => grid[y | 0][x | 0];
var even_angle = (i, n, fov) => ((i + 0.5) / n - 0.5) * fov;
var depth = (distance, theta) => distance * sin(Math.PI / 2 - theta);
var brightness = (depth, reach) => (depth <= reach ? 1 : (reach * reach) / (depth * depth));
var flat_angle = (i, n, fov) => atan2(i + 0.5 - n / 2, n / 2 / tan(fov / 2));
var texture_u = (x, y, side) => (side ? x : y) % 1;

function march(grid, x, y, angle) {
  var [px, py] = [x, y];
  do {
    px += 0.1 * cos(angle);
    py += 0.1 * sin(angle);
  } while (!is_wall(grid, px, py));
  return hypot(px - x, py - y);
}

function height(depth, f) {
  console.log("depth is", depth);
  return f / (depth + 0.0001);
}

// It looks along the vertical lines, and then along the horizontal ones.
function dda(grid, x, y, angle) {
  var best = [Infinity, false];
  for (var line = 1; line < grid[0].length; line++) {
    var at = y + (line - x) * tan(angle);
    var isAhead = (line - x) * cos(angle) > 0 && at >= 0 && at < grid.length;
    if (isAhead && is_wall(grid, line + Math.sign(cos(angle)) / 2, at) && hypot(line - x, at - y) < best[0]) {
      best = [hypot(line - x, at - y), false];
    }
  }
  for (line = 1; line < grid.length; line++) {
    at = x + (line - y) / tan(angle);
    isAhead = (line - y) * sin(angle) > 0 && at >= 0 && at < grid[0].length;
    if (isAhead && is_wall(grid, at, line + Math.sign(sin(angle)) / 2) && hypot(at - x, line - y) < best[0]) {
      best = [hypot(at - x, line - y), true];
    }
  }
  return best;
}

function hit(x, y, angle, x1, y1, x2, y2) {
  var below = (y1 - y2) * cos(angle) - (x1 - x2) * sin(angle);
  var t = ((y1 - y) * cos(angle) - (x1 - x) * sin(angle)) / below;
  var u = -((x1 - x2) * (y1 - y) - (y1 - y2) * (x1 - x)) / below;
  if (t > 0 && t < 1 && u > 0) return u;
}

var nearest = (walls, ...ray) => walls.map((wall) => hit(...ray, ...wall)).sort((a, b) => a - b)[0];

module.exports = { direction, march, even_angle, height, depth, brightness, flat_angle, dda, texture_u, nearest };
