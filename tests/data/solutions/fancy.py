"""A right solution with the shortest steps, complex numbers, a class and annotations."""

from __future__ import annotations

import cmath
import math
from collections import namedtuple
from typing import Optional

Step = namedtuple("Step", ["dx", "dy"])


class Screen:
    def __init__(self, n: int):
        self.n = n

    def place(self, i: int) -> float:
        return (2 * i + 1 - self.n) / self.n


def direction(angle: float) -> Step:
    turn = cmath.rect(1, angle)
    return Step(turn.real, turn.imag)


def is_wall(grid: list[list[int]], x: float, y: float) -> bool:
    return grid[int(y // 1)][int(x // 1)] > 0


def march(grid, x, y, angle):
    dx, dy = direction(angle)
    steps = 0
    while not is_wall(grid, x + dx * steps / 1000, y + dy * steps / 1000):
        steps += 1
    return (steps - 1) / 1000


def even_angle(i, n, fov):
    return Screen(n).place(i) * fov / 2


def height(depth, f):
    return f * depth**-1


def depth(distance, theta):
    return cmath.rect(distance, theta).real


def brightness(depth, reach):
    return 1 / max(1, depth / reach) ** 2


def flat_angle(i, n, fov):
    return cmath.phase(complex(1, Screen(n).place(i) * math.tan(fov / 2)))


def crossings(start, speed, side):
    lines = range(math.ceil(start), 20) if speed > 0 else range(math.floor(start), -1, -1)
    return [((line - start) / speed, side) for line in lines] if speed else []


def dda(grid, x, y, angle):
    dx, dy = direction(angle)
    for distance, side in sorted(crossings(x, dx, 0) + crossings(y, dy, 1)):
        if is_wall(grid, x + (distance + 1e-6) * dx, y + (distance + 1e-6) * dy):
            return distance, side


def texture_u(x, y, side):
    return math.modf([y, x][side])[0]


def hit(x, y, angle, x1, y1, x2, y2) -> Optional[float]:  # noqa: UP045
    a, b = (complex(px - x, py - y) / cmath.rect(1, angle) for px, py in [(x1, y1), (x2, y2)])
    if a.imag * b.imag >= 0:
        return None
    ahead = (a + (b - a) * a.imag / (a.imag - b.imag)).real
    return ahead if ahead > 0 else None


def nearest(walls, x, y, angle):
    if not walls:
        return None
    one, other = hit(x, y, angle, *walls[0]), nearest(walls[1:], x, y, angle)
    return min(one, other) if one and other else one or other
