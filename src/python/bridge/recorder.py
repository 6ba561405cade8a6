"""What a program's code calls at each step. It counts steps, records them or captures values."""

import gc
import sys
from array import array
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import Any

from . import line, program
from .addresses import address_of, steady
from .capture import Call, Capture
from .line import LIMITS, STEPS, cells

#: The most steps between two signs of life.
_STRIDE = 64
#: Cycles are collected by the count of steps, so that finalizers run at the same step every time.
_COLLECT_EVERY = 1024 * _STRIDE
#: How much deeper than a program the recorder and the standard library may go.
_HEADROOM = 200
#: Gives its second argument, with no frame that a traceback would show.
_second: Callable[[None, Any], Any] = dict[None, Any]().get


_set_real_depth = sys.setrecursionlimit
_depth = 0


def get_depth() -> int:
    return _depth


def set_depth(limit: int, /) -> None:
    """Python's own limit would fall sooner while values are read, so it is set out of reach."""
    global _depth
    if limit < 1:
        raise ValueError("recursion limit must be greater or equal than 1")
    _set_real_depth(limit + _HEADROOM)
    _depth = limit


def _check_depth() -> None:
    try:
        sys._getframe(min(_depth, LIMITS["depth"]) + 1)
    except ValueError:
        return
    if _depth > LIMITS["depth"]:
        line.send("tooDeep")
    raise RecursionError("maximum recursion depth exceeded")


class Counter:
    """The probes of a process whose steps are only counted."""

    def __init__(self) -> None:
        self._most_steps = LIMITS["steps"]
        #: The count of steps, taken or skipped, at which it must next look up.
        self._due = 0
        self._skipped = 0
        self._collect_at = _COLLECT_EVERY

    def step(self, _site: int, /) -> None:
        if cells[STEPS] >= self._due:
            self._attend()
        cells[STEPS] += 1

    def each[T](self, site: int, items: Iterable[T]) -> Iterator[T]:
        """Takes a step before each item but the first, and before finding that none is left."""
        return map(
            _second, chain([None], iter(partial(self.step, site), True)), items, strict=False
        )

    def steady(self) -> Callable[[Any], Any]:
        return steady

    def enter(self, _fn: int, /) -> None:
        _check_depth()

    def leave(self) -> None:
        pass

    def skip(self, steps: int) -> None:
        """Other processes take this many now."""
        self._skipped += steps
        self._due = 0
        cells[STEPS] += steps

    def _attend(self) -> None:
        if cells[STEPS] >= self._most_steps:
            line.end("limit")
        own = cells[STEPS] - self._skipped
        if own % _STRIDE == 0:
            line.beat()
        self._due = min(cells[STEPS] + _STRIDE - own % _STRIDE, self._most_steps)
        if own >= self._collect_at:
            self._collect_at += _COLLECT_EVERY
            gc.collect()


class Recorder(Counter):
    """Also follows calls. Its arrays are those of `ProcessSteps` in runtime.ts."""

    def __init__(self, capture: Capture | None) -> None:
        super().__init__()
        self.site, self.frame = array("I"), array("I")
        self.caller, self.call_site = array("I", [0]), array("I", [0])
        self._capture = capture
        #: By the address of its Python frame, which must not be kept alive.
        self._calls: dict[int, Call] = {}
        if capture:
            self._most_steps = min(self._most_steps, capture.to + 1)

    def step(self, site: int, /) -> None:
        if cells[STEPS] >= self._due:
            self._attend()
        call = self._calls.get(address_of(sys._getframe(1))) or self._nearest_call()
        assert call
        call.site = site
        if self._capture:
            self._capture.step(cells[STEPS], call)
        else:
            self.site.append(site)
            self.frame.append(call.id)
        cells[STEPS] += 1

    def enter(self, fn: int, /) -> None:
        _check_depth()
        caller = None if program.functions[fn]["isModule"] else self._nearest_call()
        if caller and caller.site < 0:
            caller = None
        call = self._calls[address_of(sys._getframe(1))] = Call(len(self.caller), fn, caller)
        self.caller.append(caller.id if caller else 0)
        self.call_site.append(caller.site if caller else 0)
        if self._capture:
            self._capture.enter(call, sys._getframe(1))

    def leave(self) -> None:
        call = self._calls.pop(address_of(sys._getframe(1)), None)
        if call and self._capture:
            self._capture.leave(cells[STEPS], call)

    def skip(self, steps: int) -> None:
        if self._capture and steps:
            self._capture.rest(cells[STEPS], steps)
        super().skip(steps)

    def _nearest_call(self) -> Call | None:
        """Among the callers of the code that called the probe."""
        frame = sys._getframe(2).f_back
        while frame:
            if call := self._calls.get(address_of(frame)):
                return call
            frame = frame.f_back
        return None
