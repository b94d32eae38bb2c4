"""MicroPython never looks at an annotation, so any name that is imported for one will do."""


def __getattr__(name: str) -> str:
    return name
