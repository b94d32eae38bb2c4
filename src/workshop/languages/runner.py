"""Loads a learner's file, and answers Sightline's calls of its functions.

It runs in CPython on the desktop, and in MicroPython in the page.
"""

import builtins
import json
import sys
import traceback

FILE = "your file"
WITH_GRID = ("is_wall", "march", "dda")

learner: "dict[str, object]" = {"__name__": "raycaster", "__file__": "raycaster.py"}
grid: "list[list[float]]" = []
walls: "list[list[float]]" = []


def reply(line: str) -> None:
    # What the learner has printed may not have ended its line.
    print("\n" + " ".join(line.split()), file=replies)


def refuse_input(*_: object) -> str:
    raise RuntimeError("input() has nobody to ask here. Use the function's arguments.")


def number(value: object) -> str:
    if isinstance(value, (str, bytes)):
        raise TypeError
    return repr(float(value))  # type: ignore[arg-type]


def written(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    try:
        return number(value)
    except (TypeError, OverflowError):
        pass
    try:
        # A set has no order, and a dict would give its keys.
        if not isinstance(value, (set, dict)) and len(value) == 2:  # type: ignore[arg-type]
            return " ".join(number(part) for part in value)  # type: ignore[attr-defined]
    except (TypeError, OverflowError):
        pass
    return repr(value)[:200] + " (" + type(value).__name__ + ")"


def described(error: BaseException) -> str:
    """The learner's line, or 0 if there is none, and the message."""
    parts = traceback.format_exception(type(error), error, getattr(error, "__traceback__", None))
    places = "\n".join(parts).split('File "' + FILE + '", line ')[1:]
    line = places[-1].replace(",", " ").split()[0] if places else "0"
    if isinstance(error, SystemExit):
        return line + " exit() ends the whole program. Use return instead."
    return line + " " + parts[-1][:200]


def rows(numbers: "list[float]", width: int) -> "list[list[float]]":
    return [numbers[start : start + width] for start in range(0, len(numbers), width)]


def call(name: str, rest: str) -> object:
    if name == "load":
        exec(compile(json.loads(rest), FILE, "exec"), learner)  # noqa: S102
        return None
    arguments = json.loads("[" + ",".join(rest.split()) + "]")
    if name in WITH_GRID:
        arguments.insert(0, grid)
    elif name == "nearest":
        arguments.insert(0, walls)
    if name not in learner:
        raise NotImplementedError
    return learner[name](*arguments)  # type: ignore[operator]


def serve(line: str) -> None:
    name, _, rest = line.strip().partition(" ")
    if name == "grid":
        width, *cells = [int(word) for word in rest.split()]
        grid[:] = rows(list(cells), width)
    elif name == "walls":
        walls[:] = rows([float(word) for word in rest.split()], 4)
    elif name:
        try:
            reply("@answer " + written(call(name, rest)))
        except BaseException as error:  # noqa: BLE001
            is_to_do = isinstance(error, NotImplementedError) and name != "load"
            reply("@todo" if is_to_do else "@error " + described(error))


replies = sys.stdout
# A dataclass looks its module up by name, and any will do.
sys.modules["raycaster"] = builtins
builtins.input = refuse_input
builtins.exit = builtins.quit = sys.exit  # type: ignore[assignment]
reply("@ready")

# In the page, the worker calls `serve`.
if sys.implementation.name != "micropython":
    requests, sys.stdin = sys.stdin, None
    for request in requests:
        serve(request)
