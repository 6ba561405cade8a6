"""Hides where objects lie in memory, which differs each time that a process is run again."""

import sys
import weakref
from itertools import count
from typing import Any

from .program import paths

address_of = id

_FIRST = 0x7F0000000000
_SPACING = 0x40

#: By address: an object's number, and what makes sure that no other object gets that address.
_numbers: dict[int, tuple[int, object]] = {}
_next = count(_FIRST + _SPACING, _SPACING)


def _number_of(thing: object) -> int:
    address = address_of(thing)
    if address not in _numbers:
        try:
            keeper: object = weakref.ref(thing, lambda _: _numbers.pop(address, None))
        except TypeError:
            keeper = thing
        _numbers[address] = next(_next), keeper
    return _numbers[address][0]


def steady_id(thing: object, /) -> int:
    """Return the identity of an object."""
    is_programs = sys._getframe(1).f_code.co_filename in paths
    return _number_of(thing) if is_programs else address_of(thing)


def _hash(self: object) -> int:
    return _number_of(self) // _SPACING


def _repr(self: object) -> str:
    kind = type(self)
    return f"<{kind.__module__}.{kind.__qualname__} object at {_number_of(self):#x}>"


def steady(kind: Any) -> Any:
    """Gives a class of the program a hash and a text by number, where it has none of its own."""
    if not isinstance(kind, type):
        return kind
    for name, method in (("__hash__", _hash), ("__repr__", _repr)):
        # A method that was put on one base must not hide what a later base has.
        own = (vars(base).get(name, method) for base in kind.__mro__[:-1])
        wanted = next((found for found in own if found is not method), method)
        if wanted is method or getattr(kind, name) is method:
            type.__setattr__(kind, name, wanted)
    return kind
