// A right solution with the shortest steps, single precision, a class and exports.

class Vector {
  constructor(x, y) {
    Object.assign(this, { x, y });
  }

  turned(angle) {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return new Vector(this.x * cos - this.y * sin, this.x * sin + this.y * cos);
  }
}

const place = (i, n) => (2 * i + 1 - n) / n;

export const direction = (angle) => Float32Array.from(Object.values(new Vector(1, 0).turned(angle)));
export const is_wall = (grid, x, y) => grid.at(y).at(x) > 0;
export const even_angle = (i, n, fov) => (place(i, n) * fov) / 2;
export const height = (depth, f) => Math.fround(f * depth ** -1);
export const depth = (distance, theta) => new Vector(distance, 0).turned(theta).x;
export const brightness = (depth, reach) => 1 / Math.max(1, depth / reach) ** 2;
export const flat_angle = (i, n, fov) => Math.atan2(place(i, n) * Math.sin(fov / 2), Math.cos(fov / 2));
export const texture_u = (x, y, side) => [y, x][side] - Math.trunc([y, x][side]);

export function march(grid, x, y, angle) {
  const [dx, dy] = direction(angle);
  let steps = 0;
  while (!is_wall(grid, x + (dx * steps) / 1000, y + (dy * steps) / 1000)) steps++;
  return (steps - 1) / 1000;
}

export function dda(grid, x, y, angle) {
  const [dx, dy] = direction(angle);
  const lines = [...Array(20).keys()];
  const crossings = lines.flatMap((line) => [[(line - x) / dx, 0], [(line - y) / dy, 1]]);
  const ahead = crossings.filter(([distance]) => distance > 0 && distance < 99).sort(([a], [b]) => a - b);
  return ahead.find(([distance]) => is_wall(grid, x + (distance + 1e-5) * dx, y + (distance + 1e-5) * dy));
}

export function hit(x, y, angle, x1, y1, x2, y2) {
  const [a, b] = [new Vector(x1 - x, y1 - y).turned(-angle), new Vector(x2 - x, y2 - y).turned(-angle)];
  const ahead = a.x + ((b.x - a.x) * a.y) / (a.y - b.y);
  return a.y * b.y < 0 && ahead > 0 ? ahead : null;
}

export function nearest(walls, ...ray) {
  const least = Math.min(...walls.map((wall) => hit(...ray, ...wall) ?? Infinity));
  return Number.isFinite(least) ? least : null;
}
