"""MicroPython's math, with the two functions for distances that it lacks."""

from math import *
from math import sqrt


def hypot(*sides: float) -> float:  # type: ignore[no-redef]
    return sqrt(sum(side * side for side in sides))


def dist(p: "list[float]", q: "list[float]") -> float:  # type: ignore[no-redef]
    return hypot(*[a - b for a, b in zip(p, q)])
