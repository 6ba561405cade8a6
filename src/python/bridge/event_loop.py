"""asyncio's event loop, with the machine's timers as its own, so that a search can order them."""

import math
from itertools import count
from typing import Any, NamedTuple

from . import line

#: After this many turns with tasks that never wait, timers get their chance.
_BUSY_TURNS = 100

_ids = count(1)


class _Timer(NamedTuple):
    """Times are in milliseconds, counted by the timers that have fired."""

    due: float
    set_at: float
    is_random: bool
    handle: Any


def loop_class() -> type:
    # Only a program that imports asyncio should wait for it to load.
    import asyncio
    import selectors

    class Handle(asyncio.TimerHandle):
        __slots__ = ("id",)
        id: int

        def when(self) -> float:
            inside: Any = self
            return float(inside._loop.time() + inside._when - inside._loop._elapsed / 1000)

    class EventLoop(asyncio.SelectorEventLoop):
        _ready: Any
        _stopping: bool

        def __init__(self) -> None:
            super().__init__(selectors.SelectSelector())
            self._timers: dict[int, _Timer] = {}
            self._elapsed = 0.0
            self._busy_turns = 0

        def call_at(self, when: float, callback: Any, *args: Any, **options: Any) -> Any:  # type: ignore[override]
            return self.call_later(when - self.time(), callback, *args, **options)

        def call_later(self, delay: float, callback: Any, *args: Any, **options: Any) -> Any:  # type: ignore[override]
            self._check_closed()  # type: ignore[attr-defined]
            handle = Handle(self._elapsed / 1000 + delay, callback, args, self, **options)
            handle.id = next(_ids)
            if delay < math.inf:
                length = math.ceil(round(max(delay, 0) * 1000, 3))
                is_random = line.ask("timer", handle.id, length)
                due = self._elapsed + length
                self._timers[handle.id] = _Timer(due, self._elapsed, is_random, handle)
            return handle

        def close(self) -> None:
            super().close()
            for timer in list(self._timers.values()):
                timer.handle.cancel()

        def _timer_handle_cancelled(self, handle: Any) -> None:
            if self._timers.pop(handle.id, None):
                line.send("clear", handle.id)

        def _run_once(self) -> None:
            self._busy_turns += 1
            if not (self._ready or self._stopping):
                self._wait()
            elif self._timers and self._busy_turns >= _BUSY_TURNS:
                self.call_later(0, lambda: None)
                self._wait()
            for _ in range(len(self._ready)):
                if not (handle := self._ready.popleft()).cancelled():
                    handle._run()

        def _wait(self) -> None:
            if not self._timers:
                line.end("stuck")
            self._busy_turns = 0
            fired = self._timers.pop(line.ask("idle"))
            self._elapsed = max(self._elapsed, fired.due)
            self._ready.append(fired.handle)
            # As in CPython, timers that were set together for the same time fire in one turn.
            for timer in list(self._timers.values()):
                if not fired.is_random and timer[:3] == fired[:3]:
                    self._timer_handle_cancelled(timer.handle)
                    self._ready.append(timer.handle)

        def _nothing(self, *_args: object) -> Any:
            """No other thread and no signal can wake it."""

        _make_self_pipe = _close_self_pipe = _write_to_self = _nothing
        add_signal_handler = remove_signal_handler = _nothing  # type: ignore[assignment]

    return EventLoop
