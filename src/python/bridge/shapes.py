"""Reads what an object holds, and how Python writes it, without running the program's code."""

import io
import os
from collections import deque
from collections.abc import Iterable
from enum import Enum
from itertools import islice
from types import GetSetDescriptorType, MemberDescriptorType
from typing import Any, NamedTuple

from . import imports
from .line import LIMITS

_MOST_ENTRIES = LIMITS["mostEntries"]
_MOST_BYTES = LIMITS["mostNumbers"]
_LONGEST_TEXT = 200
#: The classes of these modules are shown by their `repr`.
_WRITTEN_OUT = ("pathlib", "datetime", "decimal", "fractions", "uuid", "re")
_PLAIN = (str, bytes, int, float, bool, type(None))
_FILES = (io.TextIOWrapper, io.BufferedReader, io.BufferedWriter, io.BufferedRandom, io.FileIO)
_STATUS = [
    f"st_{one}" for one in ("mode", "ino", "nlink", "uid", "gid", "size", "atime", "mtime", "ctime")
]
_RECORDS = ("SimpleNamespace", "Namespace")


class Shape(NamedTuple):
    """A `HeapObject` of values.ts, with live keys and values."""

    kind: str
    name: str
    keys: list[Any]
    values: list[Any]
    omitted: int = 0
    form: tuple[str, ...] | None = None
    literal: str | None = None

    def hides_objects(self) -> bool:
        """It may hold a file that its values lack, as a `csv.reader` or a traceback does."""
        return self.kind == "error" or (self.kind == "other" and self.name.startswith("<"))


def _clipped(text: str) -> str:
    return text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…"


def _other(text: str) -> Shape:
    return Shape("other", _clipped(text), [], [])


def _listed(kind: str, thing: Any, base: Any, form: tuple[str, str]) -> Shape:
    name = type(thing).__name__
    values = list(islice(base.__iter__(thing), _MOST_ENTRIES))
    if kind == "set" and not values:
        form = f"{name}(", ")"
    elif type(thing) not in (list, tuple, set):
        form = f"{name}({form[0]}", f"{form[1]})"
    return Shape(kind, name, [], values, base.__len__(thing) - len(values), form)


def _mapping(thing: dict[Any, Any]) -> Shape:
    name = type(thing).__name__
    # Only an OrderedDict itself knows its order.
    base: Any = next(one for one in type(thing).__mro__ if one.__name__ in ("OrderedDict", "dict"))
    items = list(islice(base.items(thing), _MOST_ENTRIES))
    keys = [key for key, _ in items]
    kind = "object" if all(type(key) is str for key in keys) else "map"
    form = ("{", "}", ": ") if type(thing) is dict else (f"{name}({{", "})", ": ")
    omitted = base.__len__(thing) - len(items)
    return Shape(kind, name, keys, [value for _, value in items], omitted, form)


def _record(name: str, fields: Iterable[tuple[str, Any]]) -> Shape:
    every = dict(fields)
    keys = list(islice(every, _MOST_ENTRIES))
    values = [every[key] for key in keys]
    return Shape("object", name, keys, values, len(every) - len(keys), (f"{name}(", ")", "="))


def _attributes(thing: object) -> Iterable[tuple[str, Any]]:
    for base in reversed(type(thing).__mro__):
        for name, slot in vars(base).items():
            if type(slot) not in (MemberDescriptorType, GetSetDescriptorType):
                continue
            if name == "__dict__":
                yield from slot.__get__(thing).items()
            elif "__slots__" in vars(base) and name != "__weakref__":
                try:
                    yield name, slot.__get__(thing)
                except AttributeError:
                    continue


def _error(thing: BaseException) -> Shape:
    name = type(thing).__name__
    args = (repr(arg) if type(arg) in _PLAIN else "…" for arg in thing.args)
    fields = {"args": thing.args, **vars(thing)}
    literal = _clipped(f"{name}({', '.join(args)})")
    return Shape("error", name, list(fields), list(fields.values()), literal=literal)


def _is_programs(kind: type) -> bool:
    return any(module.__name__ == kind.__module__ for module in imports.loaded)


def shape_of(thing: Any) -> Shape:
    kind: Any = type(thing)
    name: str = kind.__name__
    if issubclass(kind, dict):
        return _mapping(thing)
    if issubclass(kind, list):
        return _listed("array", thing, list, ("[", "]"))
    if issubclass(kind, Enum):
        # A flag with no bit set has no name.
        return _other(f"{name}.{thing._name_}" if thing._name_ else f"{name}({thing._value_})")
    if kind is os.stat_result:
        return _record("os.stat_result", ((field, getattr(thing, field)) for field in _STATUS))
    if issubclass(kind, tuple):
        if hasattr(kind, "_fields"):
            return _record(name, zip(kind._fields, tuple.__iter__(thing), strict=False))
        return _listed("array", thing, tuple, ("(", ",)" if tuple.__len__(thing) == 1 else ")"))
    for base in (set, frozenset):
        if issubclass(kind, base):
            return _listed("set", thing, base, ("{", "}"))
    if issubclass(kind, deque):
        return _listed("array", thing, deque, ("[", "]"))
    if kind in (bytes, bytearray):
        start = thing[:_MOST_BYTES]
        omitted = len(thing) - len(start)
        literal = repr(start) + ("…" if omitted else "")
        return Shape("array", name, [], list(start), omitted, literal=literal)
    if issubclass(kind, BaseException):
        return _error(thing)
    for plain in (str, int, float):
        if issubclass(kind, plain):
            return _other(plain.__repr__(thing))
    if _is_programs(kind) or name in _RECORDS:
        return _record(name, _attributes(thing))
    if kind in (range, complex) or kind.__module__.partition(".")[0] in _WRITTEN_OUT:
        return _other(repr(thing))
    if kind in _FILES:
        return _other(_file_text(thing))
    if name == "_TemporaryFileWrapper" and "file" in vars(thing):
        return shape_of(thing.file)
    return _other(f"<{name}>")


def _file_text(file: Any) -> str:
    try:
        return f"<{'closed ' if file.closed else ''}file {file.name!r}>"
    except AttributeError, ValueError:
        return f"<{type(file).__name__}>"
