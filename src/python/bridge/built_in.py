"""Makes the machine's functions act as the built-in ones that they stand for."""

import gc
import sys
from collections.abc import Callable
from functools import update_wrapper
from types import TracebackType
from typing import Any


def without_bridge(entry: TracebackType | None) -> TracebackType | None:
    while entry and entry.tb_frame.f_globals.get("__package__") == __package__:
        entry = entry.tb_next
    return entry


def _without_frames(function: Callable[..., Any], like: Any) -> Callable[..., Any]:
    def call(*args: Any, **options: Any) -> Any:
        try:
            return function(*args, **options)
        except Exception as error:
            error.__traceback__ = without_bridge(error.__traceback__)
            # A bare `raise` adds no frame.
            raise

    return update_wrapper(call, like if callable(like) else function)


def replace(module: Any, **functions: Callable[..., Any]) -> None:
    """Each has no frames in a traceback, and takes no `self` when a class holds it."""
    for name, function in functions.items():
        setattr(module, name, staticmethod(_without_frames(function, getattr(module, name, None))))


def amend(kind: type, **methods: Callable[..., Any]) -> None:
    """The same for the methods of a class of C, which refuses to be changed in the usual way."""
    (attributes,) = gc.get_referents(vars(kind))
    for name, method in methods.items():
        attributes[name] = _without_frames(method, attributes[name])
    sys._clear_internal_caches()
