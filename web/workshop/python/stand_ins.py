"""Gives MicroPython the few things of CPython's that a learner or the runner would miss."""

import sys

import more_math
import no_typing
import plain_traceback

sys.modules["math"] = more_math
sys.modules["traceback"] = plain_traceback
sys.modules["typing"] = no_typing
sys.modules["__future__"] = no_typing
# Only the game uses it, and that is not played here.
sys.modules["tkinter"] = no_typing
