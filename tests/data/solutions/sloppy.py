"""A right solution with the longest steps, lists, numbers for truths, and specks against zero."""

from math import atan2, cos, dist, hypot, pi, sin, tan


def direction(angle):
    return [sin(angle + pi / 2), cos(angle - pi / 2)]


def is_wall(grid, x, y):
    return grid[int(y)][int(x)]


def march(grid, x, y, angle):
    start = (x, y)
    for _ in range(1000):
        x += 0.1 * cos(angle)
        y += 0.1 * sin(angle)
        if is_wall(grid, x, y):
            return dist(start, (x, y))


def even_angle(i, n, fov):
    return [(k + 0.5) / n * fov for k in range(n)][i] - fov / 2


def height(depth, f):
    print("depth is", depth)
    return f / (depth + 0.0001)


def depth(distance, theta):
    return distance * sin(pi / 2 - theta)


def brightness(depth, reach):
    if depth <= reach:
        return 1
    return reach * reach / (depth * depth)


def flat_angle(i, n, fov):
    return atan2(i + 0.5 - n / 2, n / 2 / tan(fov / 2))


def dda(grid, x, y, angle):
    """Looks along the vertical lines, and then along the horizontal ones."""
    dx, dy = cos(angle) or 1e-12, sin(angle) or 1e-12
    found = []
    for line in range(len(grid[0]) + 1):
        at = y + (line - x) * dy / dx
        ahead = (line - x) * dx > 0 and 0 <= at < len(grid) and 0 < line < len(grid[0])
        if ahead and is_wall(grid, line + (0.5 if dx > 0 else -0.5), at):
            found.append([hypot(line - x, at - y), False])
    for line in range(len(grid) + 1):
        at = x + (line - y) * dx / dy
        ahead = (line - y) * dy > 0 and 0 <= at < len(grid[0]) and 0 < line < len(grid)
        if ahead and is_wall(grid, at, line + (0.5 if dy > 0 else -0.5)):
            found.append([hypot(at - x, line - y), True])
    return min(found)


def texture_u(x, y, side):
    return (x if side else y) % 1


def hit(x, y, angle, x1, y1, x2, y2):
    x4, y4 = x + cos(angle), y + sin(angle)
    below = (x1 - x2) * (y - y4) - (y1 - y2) * (x - x4)
    if abs(below) > 1e-9:
        t = ((x1 - x) * (y - y4) - (y1 - y) * (x - x4)) / below
        u = -((x1 - x2) * (y1 - y) - (y1 - y2) * (x1 - x)) / below
        if 0 < t < 1 and u > 0:
            return hypot(x1 + t * (x2 - x1) - x, y1 + t * (y2 - y1) - y)


def nearest(walls, x, y, angle):
    distances = [hit(x, y, angle, *wall) for wall in walls]
    return min([d for d in distances if d], default=None)
