"""The one function of CPython's traceback module that the runner uses."""

import io
import sys


def format_exception(_kind: type, error: BaseException, _trace: object) -> "list[str]":
    text = io.StringIO()
    sys.print_exception(error, text)  # type: ignore[attr-defined]
    return text.getvalue().replace("more_math", "math").strip().split("\n")
