"""Reads the variables of the wanted frames at each step of a page, while a process is run again."""

import json
from types import FrameType

from . import program
from .heap import Heap, new_history
from .line import LIMITS, Data

#: A page that has cost this much work ends early, unless it is short.
_PAGE_BUDGET = 2_000_000

_encode = json.JSONEncoder(default=lambda truth: truth.value).encode


class Call:
    """One run of a function or of a module's body."""

    __slots__ = ("caller", "fn", "id", "site")

    def __init__(self, number: int, fn: int, caller: Call | None) -> None:
        self.id = number
        self.fn = fn
        self.caller = caller
        #: The site that it has reached.
        self.site = -1


class _Frame:
    """A call whose variables are wanted."""

    def __init__(self, frame: FrameType, about: Data, variables: set[str]) -> None:
        self.history = new_history()
        self.is_module: bool = about["isModule"]
        self._globals = frame.f_globals
        self._shown = variables if self.is_module else set(about["outer"])
        #: The locals of a running call, or what was left of them when it ended.
        self.locals: Data = {} if self.is_module else frame.f_locals

    def variables(self) -> Data:
        found = {name: value for name, value in self._globals.items() if name in self._shown}
        found.update(self.locals)
        found.pop("__class__", None)
        return found

    def settle(self, heap: Heap) -> None:
        """From now on it shows these values, whatever becomes of its module."""
        self.locals = {name: heap.lasting(value) for name, value in self.variables().items()}
        self._globals = {}


class Capture:
    """`request` is a `CaptureRequest` of runtime.ts."""

    def __init__(self, request: Data) -> None:
        self.to: int = request["to"]
        self._from: int = request["from"]
        self._sites: list[int] = request["sites"]
        self._watched = set(request["watched"])
        self._wanted = self._watched | set(request["frames"])
        self._frames: dict[int, _Frame] = {}
        #: Of the calls of a watched function, the one that was last active. Modules share a place.
        self._in_view: dict[int, _Frame] = {}
        self._heap = Heap(request["firstObject"])
        self._last = self._from - 1
        self._is_full = False
        self._mismatch_at: int | None = None

    def enter(self, call: Call, frame: FrameType) -> None:
        if call.id in self._wanted:
            variables = program.variables[frame.f_code.co_filename]
            self._frames[call.id] = _Frame(frame, program.functions[call.fn], variables)

    def leave(self, step: int, call: Call) -> None:
        frame = self._frames.get(call.id)
        if not frame or frame.is_module:
            return
        if call.id in self._watched and not self._is_full:
            self._note_active(call)
            self._read(step, [frame])
            frame.locals = {name: self._heap.lasting(value) for name, value in frame.locals.items()}
        else:
            if self._last >= self._from and not self._is_full:
                self._read(step, [frame])
            frame.locals = {}

    def exit(self, step: int) -> None:
        """The process is about to drop the variables of its modules."""
        frames = list(self._frames.values())
        if not self._is_full:
            self._read(step, [])
        for frame in frames:
            if self._is_full:
                frame.locals = {}
            else:
                frame.settle(self._heap)

    def step(self, step: int, call: Call) -> None:
        self._note_active(call)
        if self._is_full or step < self._from:
            return
        # The step after the run's last is one that a limit cut off.
        if step - self._from < len(self._sites) and self._sites[step - self._from] != call.site:
            self._mismatch_at = step
            self._is_full = True
            return
        stack: list[_Frame] = []
        running: Call | None = call
        while running and running.id in self._frames and len(stack) < LIMITS["frames"]:
            stack.append(self._frames[running.id])
            running = running.caller
        self._read_step(step, stack)

    def rest(self, step: int, count: int) -> None:
        """The process takes none of the `count` steps from this one on."""
        if not self._is_full and step + count > self._from:
            self._read_step(max(step, self._from), [])
            self._last = min(self.to, step + count - 1)

    def page(self) -> str:
        page = {
            "from": self._from,
            "to": self._last,
            "objects": self._heap.objects,
            "frames": [[number, frame.history] for number, frame in self._frames.items()],
            "mismatchAt": self._mismatch_at,
        }
        return _encode(page)

    def _note_active(self, call: Call) -> None:
        if call.id in self._watched:
            frame = self._frames[call.id]
            self._in_view[-1 if frame.is_module else call.fn] = frame

    def _read_step(self, step: int, stack: list[_Frame]) -> None:
        if self._last < self._from:
            stack += [frame for number, frame in self._frames.items() if number in self._watched]
        self._read(step, stack)
        self._last = step
        is_long = step - self._from >= LIMITS["shortestPage"]
        is_costly = is_long and self._heap.spent > _PAGE_BUDGET
        self._is_full = step >= self.to or is_costly

    def _read(self, step: int, frames: list[_Frame]) -> None:
        self._heap.begin(max(step, self._from))
        for frame in dict.fromkeys([*self._in_view.values(), *frames]):
            self._heap.bind(frame.history, frame.variables())
        self._heap.end()
