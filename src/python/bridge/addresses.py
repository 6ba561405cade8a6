"""Hides where objects lie in memory, which differs each time that a process is run again."""

import re
import sys
import weakref
from itertools import count
from typing import Any

from .process import PROBES

address_of = id

_FIRST = 0x7F0000000000
_SPACING = 0x40
#: As in `<function save at 0x12ab3c8>`. The interpreter's own addresses have 32 bits.
_ADDRESS = re.compile(r"(?<= at )0x[0-9a-f]{6,8}(?=[>,;])")

#: By address: an object's number, and what makes sure that no other object gets that address.
_numbers: dict[int, tuple[int, object]] = {}
_next = count()


def forget() -> None:
    global _next
    _numbers.clear()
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
    return _number_of(thing) if PROBES in sys._getframe(1).f_globals else address_of(thing)


def without_addresses(text: str) -> str:
    return _ADDRESS.sub(hex(_FIRST), text) if " at 0x" in text else text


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
