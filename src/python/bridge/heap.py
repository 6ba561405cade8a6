"""Turns live values into a page's plain data, step by step, and stores only what has changed."""

import math
import weakref
from enum import Enum
from types import BuiltinFunctionType, FunctionType, MethodType, ModuleType
from typing import Any

from .addresses import address_of
from .line import LIMITS, Data
from .shapes import shape_of

_STEP_BUDGET = LIMITS["stepBudget"]
_LONGEST_STRING = LIMITS["longestString"]
_EXACT = 2**53
_FUNCTIONS = (FunctionType, BuiltinFunctionType, MethodType)
_UNREAD: Data = {"kind": "other", "name": "…", "keys": [], "values": [], "omitted": 0}


class Truth(Enum):
    """Stands for a bool, which would be equal to a number."""

    NO = False
    YES = True


class Kept:
    """Stands for an object that is no longer read."""

    def __init__(self, value: object) -> None:
        self.value = value


def new_history() -> Data:
    return {"at": [], "values": []}


class _Known:
    def __init__(self, kind: type, ref: int) -> None:
        self.kind = kind
        self.value: Data = {"ref": ref}
        self.history = new_history()
        self.seen_in = -1
        self.parents: list[_Known] = []
        #: The object itself, so that no other gets its address. Nothing while it is fragile.
        self.thing: object = None
        #: Something happens when it is freed, as when a file closes, so it must not be kept alive.
        self.is_fragile = False


class Heap:
    def __init__(self, first_ref: int) -> None:
        self.objects: list[Data] = []
        #: The work done so far, in values read.
        self.spent = 0
        self._first_ref = first_ref
        self._known: dict[int, _Known] = {}
        self._fragile: list[int] = []
        self._queue: list[_Known] = []
        self._step = 0
        self._reading = 0

    def begin(self, step: int) -> None:
        self._step = step
        self._reading += 1

    def bind(self, history: Data, variables: Data) -> None:
        self.spent += len(variables) + 1
        values = [self._encode(value, None) for value in variables.values()]
        self._note(history, {"names": list(variables), "values": values})

    def end(self) -> None:
        """Reads all that the step's variables lead to, nearest first."""
        budget = _STEP_BUDGET
        for known in self._queue:
            if budget > 0:
                budget -= self._read(known)
            else:
                self._note(known.history, _UNREAD)
        self.spent += _STEP_BUDGET - budget
        self._let_go()

    def lasting(self, value: object) -> object:
        """The value itself, or a stand-in if holding on to it would change the program."""
        if type(value) in _FUNCTIONS:
            return Kept(self._encode(value, None))
        known = self._known.get(address_of(value))
        return Kept(known.value) if known and known.is_fragile else value

    def _let_go(self) -> None:
        for address in self._fragile:
            if self._known[address].seen_in != self._reading:
                del self._known[address]
        fragile = [known for known in self._queue if known.is_fragile]
        for known in fragile:
            for parent in known.parents:
                if not parent.is_fragile:
                    parent.is_fragile = True
                    fragile.append(parent)
        self._fragile = [address_of(known.thing) for known in fragile]
        for known in fragile:
            known.thing = None
        self._queue = []

    def _note(self, history: Data, value: Data) -> None:
        at, values = history["at"], history["values"]
        if values and values[-1] == value:
            return
        if at and at[-1] == self._step:
            values[-1] = value
        else:
            at.append(self._step)
            values.append(value)

    def _read(self, known: _Known) -> int:
        shape = shape_of(known.thing)
        known.is_fragile |= shape.hides_objects()
        data = {field: part for field, part in shape._asdict().items() if part is not None}
        data["keys"] = [self._encode(key, known) for key in shape.keys]
        data["values"] = [self._encode(value, known) for value in shape.values]
        self._note(known.history, data)
        return len(shape.keys) + len(shape.values) + 10

    def _encode(self, raw: Any, parent: _Known | None) -> object:
        kind: type = type(raw)
        if kind is str:
            return raw if len(raw) <= _LONGEST_STRING else {"opaque": f"str({len(raw)})"}
        if kind is int:
            if abs(raw) < _EXACT:
                return raw
            bits = raw.bit_length()
            return {"opaque": repr(raw) if bits < 2_000 else f"int({bits} bits)"}
        if raw is None:
            return None
        if kind is bool:
            return Truth.YES if raw else Truth.NO
        if kind is float:
            if not math.isfinite(raw):
                return {"opaque": repr(raw)}
            is_written_alike = not raw.is_integer() and abs(raw) >= 1e-4
            return raw if is_written_alike else {"opaque": repr(raw), "number": raw}
        if kind is Kept:
            return raw.value
        if kind in _FUNCTIONS:
            # A method holds its object, and a closure its variables.
            if parent and (kind is not FunctionType or raw.__closure__):
                parent.is_fragile = True
            return {"opaque": f"<function {getattr(raw, '__name__', '')}>"}
        if kind is ModuleType or issubclass(kind, type):
            return {"opaque": f"<{'module' if kind is ModuleType else 'class'} {raw.__name__!r}>"}
        return self._visit(raw, parent).value

    def _visit(self, thing: object, parent: _Known | None) -> _Known:
        kind = type(thing)
        known = self._known.get(address_of(thing))
        if not known or known.kind is not kind:
            known = _Known(kind, self._first_ref + len(self.objects))
            self._known[address_of(thing)] = known
            self.objects.append(known.history)
        if known.seen_in != self._reading:
            known.seen_in = self._reading
            known.thing = thing
            known.parents = []
            known.is_fragile = hasattr(kind, "__del__") or weakref.getweakrefcount(thing) > 0
            self._queue.append(known)
        if parent:
            known.parents.append(parent)
        return known
