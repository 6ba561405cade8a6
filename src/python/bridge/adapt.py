"""Changes to modules of the standard library, made once each is imported."""

import math
import os
import sys
from collections.abc import Callable
from itertools import count
from typing import Any

from . import clock, system
from .process import current, refusal

#: By module: what a program is refused, and the name under which it is told so.
_REFUSED = {
    "threading": {"Thread.start": "threading.Thread"},
    "_thread": {"start_new_thread": "_thread.start_new_thread"},
    "subprocess": {"Popen.__init__": "subprocess"},
    "multiprocessing.process": {"BaseProcess.start": "multiprocessing"},
    "multiprocessing.context": dict.fromkeys(
        ("BaseContext.Pool", "BaseContext.Queue", "BaseContext.Lock"), "multiprocessing"
    ),
    "socket": dict.fromkeys(
        ("socket.__init__", "socketpair", "getaddrinfo", "gethostbyname"), "The network (socket)"
    ),
    "fcntl": {name: f"fcntl.{name}" for name in ("flock", "lockf", "fcntl", "ioctl")},
    "mmap": {"mmap": "mmap"},
    "signal": {name: f"signal.{name}" for name in ("alarm", "setitimer", "raise_signal")},
    "select": {"select": "select.select"},
}


def _random(module: Any) -> None:
    seed = module.Random.seed

    def seed_by_machine(self: object, a: object = None, version: int = 2) -> None:
        seed(self, system.urandom(16) if a is None else a, version)

    module.Random.seed = seed_by_machine
    module.seed = module.random.__self__.seed


def _sqlite(module: Any) -> None:
    connect = module.connect

    def connect_in_memory(database: object, *args: Any, **options: Any) -> object:
        if database != ":memory:":
            current().refuse("sqlite3 on a file")
        return connect(database, *args, **options)

    module.connect = module.dbapi2.connect = connect_in_memory


def _select(module: Any) -> None:
    del module.poll


def _datetime(module: Any) -> None:
    text = module._IsoCalendarDate.__repr__
    module._IsoCalendarDate.__repr__ = lambda self: f"datetime.{text(self)}"


def _socket(module: Any) -> None:
    module.gethostname = lambda: os.uname().nodename


def _asyncio(module: Any) -> None:
    class Timers:
        def select(self, timeout: float | None) -> list[object]:
            if timeout is None:
                current().end({"kind": "stuck"})
            if timeout > 0:
                clock.sleep(math.ceil(timeout * 1000) / 1000)
            return []

    class EventLoop(module.BaseEventLoop):  # type: ignore[misc]
        """It has no sockets, so all that it can wait for is the next timer."""

        _selector = Timers()

        def _process_events(self, _events: object) -> None:
            pass

        def _write_to_self(self) -> None:
            pass

    module.new_event_loop = module.events.new_event_loop = EventLoop


_CHANGES: dict[str, Callable[[Any], None]] = {
    "_pydatetime": _datetime,
    "random": _random,
    "select": _select,
    "socket": _socket,
    "sqlite3": _sqlite,
    "asyncio": _asyncio,
}
_adapted: set[str] = set()


def adapt_new_modules() -> None:
    for name in (_REFUSED.keys() | _CHANGES.keys()) & (sys.modules.keys() - _adapted):
        _adapted.add(name)
        module = sys.modules[name]
        if name in _CHANGES:
            _CHANGES[name](module)
        for path, what in _REFUSED.get(name, {}).items():
            owner, _, attribute = path.rpartition(".")
            setattr(getattr(module, owner) if owner else module, attribute, refusal(what))


def reset_counters() -> None:
    """Starts afresh what a snapshot cannot reach."""
    tasks: Any = sys.modules.get("asyncio.tasks")
    if tasks:
        tasks._task_name_counter = count(1).__next__
        sys.modules["asyncio"]._set_running_loop(None)
