"""A right solution that follows the hints."""

import math


def direction(angle):
    return (math.cos(angle), math.sin(angle))


def is_wall(grid, x, y):
    return grid[math.floor(y)][math.floor(x)] != 0


def march(grid, x, y, angle):
    dx, dy = direction(angle)
    d = 0
    while not is_wall(grid, x + d * dx, y + d * dy):
        d += 0.02
    return d


def even_angle(i, n, fov):
    return -fov / 2 + (i + 0.5) * fov / n


def height(depth, f):
    return f / depth


def depth(distance, theta):
    return distance * math.cos(theta)


def brightness(depth, reach):
    return min(1, (reach / depth) ** 2)


def flat_angle(i, n, fov):
    s = 2 * (i + 0.5) / n - 1
    return math.atan(s * math.tan(fov / 2))


def dda(grid, x, y, angle):
    dx, dy = direction(angle)
    column, row = math.floor(x), math.floor(y)
    delta_x = abs(1 / dx) if dx != 0 else math.inf
    delta_y = abs(1 / dy) if dy != 0 else math.inf
    next_x = (x - column if dx < 0 else column + 1 - x) * delta_x
    next_y = (y - row if dy < 0 else row + 1 - y) * delta_y
    while True:
        if next_x < next_y:
            distance, side = next_x, 0
            column += -1 if dx < 0 else 1
            next_x += delta_x
        else:
            distance, side = next_y, 1
            row += -1 if dy < 0 else 1
            next_y += delta_y
        if grid[row][column] != 0:
            return (distance, side)


def texture_u(x, y, side):
    along = y if side == 0 else x
    return along - math.floor(along)


def hit(x, y, angle, x1, y1, x2, y2):
    dx, dy = direction(angle)
    wx, wy = x2 - x1, y2 - y1
    d = dx * wy - dy * wx
    if d == 0:
        return None
    t = ((x1 - x) * wy - (y1 - y) * wx) / d
    u = ((x1 - x) * dy - (y1 - y) * dx) / d
    return t if t > 0 and 0 <= u <= 1 else None


def nearest(walls, x, y, angle):
    best = None
    for x1, y1, x2, y2 in walls:
        t = hit(x, y, angle, x1, y1, x2, y2)
        if t is not None and (best is None or t < best):
            best = t
    return best
