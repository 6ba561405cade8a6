"""The line to the host, for all that is no system call. The other end is in seam/cpython.ts."""

import json
from collections.abc import Callable
from typing import Any, NoReturn

import _machine  # type: ignore[import-not-found]

type Data = dict[str, Any]

#: Numbers that the host reads without asking, as `CELLS` and `ACTIVITIES` in seam/system.ts.
cells: memoryview = _machine.cells.cast("i")
STEPS, ACTIVITY, HAS_DRAWN = range(3)
OPENING, APPENDING, READING_ALL, LISTING, IMPORTING = (1 << bit for bit in range(5))

# A program may change the functions and defaults of `json`.
encode = json.JSONEncoder(separators=(",", ":")).encode
decode = json.JSONDecoder().decode


def send(kind: str, *args: object, data: bytes = b"") -> bytes:
    reply: bytes = _machine.send(b"%b\0%b" % (encode([kind, *args]).encode(), data))
    return reply


def ask(kind: str, *args: object) -> Any:
    return decode(send(kind, *args).decode())


def end(kind: str, *args: object) -> NoReturn:
    """The host unwinds the interpreter, so no `except` or `finally` sees it."""
    send(kind, *args)
    raise AssertionError("The host has let a dead process go on.")


def beat() -> None:
    _machine.send(b"")


def refusal(what: str) -> Callable[..., NoReturn]:
    return lambda *_args, **_options: end("refuse", what)


def during[**P, T](activity: int, function: Callable[P, T]) -> Callable[P, T]:
    """The same function, with the host told what it is doing. With 0, it is told of nothing."""

    def call(*args: P.args, **options: P.kwargs) -> T:
        outer = cells[ACTIVITY]
        cells[ACTIVITY] = activity and outer | activity
        try:
            return function(*args, **options)
        finally:
            cells[ACTIVITY] = outer

    return call


LIMITS: dict[str, int] = ask("limits")
