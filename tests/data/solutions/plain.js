// A right solution that follows the hints.

/* exported march, even_angle, height, depth, brightness, flat_angle, dda, texture_u, nearest */

function direction(angle) {
  return [Math.cos(angle), Math.sin(angle)];
}

function is_wall(grid, x, y) {
  return grid[Math.floor(y)][Math.floor(x)] !== 0;
}

function march(grid, x, y, angle) {
  const [dx, dy] = direction(angle);
  let d = 0;
  while (!is_wall(grid, x + d * dx, y + d * dy)) {
    d += 0.02;
  }
  return d;
}

function even_angle(i, n, fov) {
  return -fov / 2 + (i + 0.5) * fov / n;
}

function height(depth, f) {
  return f / depth;
}

function depth(distance, theta) {
  return distance * Math.cos(theta);
}

function brightness(depth, reach) {
  return Math.min(1, (reach / depth) ** 2);
}

function flat_angle(i, n, fov) {
  const s = 2 * (i + 0.5) / n - 1;
  return Math.atan(s * Math.tan(fov / 2));
}

function dda(grid, x, y, angle) {
  const [dx, dy] = direction(angle);
  let [column, row] = [Math.floor(x), Math.floor(y)];
  const delta_x = Math.abs(1 / dx);
  const delta_y = Math.abs(1 / dy);
  let next_x = (dx < 0 ? x - column : column + 1 - x) * delta_x;
  let next_y = (dy < 0 ? y - row : row + 1 - y) * delta_y;
  for (;;) {
    const side = next_x < next_y ? 0 : 1;
    const distance = Math.min(next_x, next_y);
    if (side === 0) {
      column += dx < 0 ? -1 : 1;
      next_x += delta_x;
    } else {
      row += dy < 0 ? -1 : 1;
      next_y += delta_y;
    }
    if (grid[row][column] !== 0) return [distance, side];
  }
}

function texture_u(x, y, side) {
  const along = side === 0 ? y : x;
  return along - Math.floor(along);
}

function hit(x, y, angle, x1, y1, x2, y2) {
  const [dx, dy] = direction(angle);
  const [wx, wy] = [x2 - x1, y2 - y1];
  const d = dx * wy - dy * wx;
  if (d === 0) return null;
  const t = ((x1 - x) * wy - (y1 - y) * wx) / d;
  const u = ((x1 - x) * dy - (y1 - y) * dx) / d;
  return t > 0 && 0 <= u && u <= 1 ? t : null;
}

function nearest(walls, x, y, angle) {
  let best = null;
  for (const [x1, y1, x2, y2] of walls) {
    const t = hit(x, y, angle, x1, y1, x2, y2);
    if (t !== null && (best === null || t < best)) best = t;
  }
  return best;
}
