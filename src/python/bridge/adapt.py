"""Changes to modules of the standard library, made once each is imported."""

import os
import sys
from collections.abc import Callable
from typing import Any

from . import event_loop, line
from .built_in import replace
from .key_derivation import adapt_hashlib
from .native_sizes import adapt_struct

#: By module: what a program is refused, and the name under which it is told so.
_REFUSED = {
    "threading": {"Thread.start": "threading.Thread"},
    "_thread": {"start_new_thread": "_thread.start_new_thread"},
    "subprocess": {"Popen.__init__": "subprocess"},
    "multiprocessing.process": {"BaseProcess.start": "multiprocessing"},
    "multiprocessing.context": dict.fromkeys(
        ("BaseContext.Pool", "BaseContext.Queue", "BaseContext.Lock"), "multiprocessing"
    ),
    "socket": {"socketpair": "The network (socket)"},
    "hashlib": {"scrypt": "hashlib.scrypt"},
    # The machine would not see the order in which two processes touch its bytes.
    "mmap": {"mmap": "mmap"},
    "signal": {name: f"signal.{name}" for name in ("alarm", "pause", "raise_signal", "setitimer")},
    "select": {"select": "select.select"},
}


def _random(module: Any) -> None:
    """The shared generator is seeded at its first use, since asking for a seed costs a search."""
    shared = module.random.__self__
    seed = shared.seed
    is_seeded = is_chance = False

    def drawing(method: Callable[..., Any]) -> Callable[..., Any]:
        def draw(*args: Any) -> Any:
            nonlocal is_seeded, is_chance
            if not is_seeded:
                seed()
                is_seeded = is_chance = True
            line.cells[line.HAS_DRAWN] |= is_chance
            return method(*args)

        return draw

    def seeding(method: Callable[..., None]) -> Callable[..., None]:
        def start(a: object = None, *args: Any, **options: Any) -> None:
            nonlocal is_seeded, is_chance
            is_seeded, is_chance = a is not None, False
            if is_seeded:
                method(a, *args, **options)

        return start

    changes = {one: drawing(getattr(shared, one)) for one in ("random", "getrandbits", "getstate")}
    changes |= {one: seeding(getattr(shared, one)) for one in ("seed", "setstate")}
    replace(module, **changes)
    vars(shared).update(changes)


def _sqlite(module: Any) -> None:
    """SQLite's own generator depends on the process id alone, which is too little for a program."""
    connect = module.connect

    def connect_with_chance(*args: Any, **options: Any) -> Any:
        connection = connect(*args, **options)
        add = connection.create_function
        add("random", 0, lambda: int.from_bytes(os.urandom(8), signed=True))
        add("randomblob", 1, lambda size: os.urandom(max(int(size or 0), 1)))
        return connection

    replace(module, connect=connect_with_chance)
    module.dbapi2.connect = module.connect


def _pkgutil(module: Any) -> None:
    find = module.iter_modules
    listed = line.during(line.IMPORTING, lambda *args, **options: list(find(*args, **options)))
    replace(module, iter_modules=lambda *args, **options: iter(listed(*args, **options)))


def _asyncio(module: Any) -> None:
    module.new_event_loop = module.events.new_event_loop = event_loop.loop_class()


_CHANGES: dict[str, Callable[[Any], None]] = {
    "asyncio": _asyncio,
    "hashlib": adapt_hashlib,
    "pkgutil": _pkgutil,
    "random": _random,
    "select": lambda module: delattr(module, "poll"),
    "socket": lambda module: replace(module, gethostname=lambda: os.uname().nodename),
    "sqlite3": _sqlite,
    "struct": adapt_struct,
    # It finds its data by `sys.platform`, which is true only between processes.
    "sysconfig": lambda module: module.get_config_vars(),
}
_adapted: set[str] = set()


def adapt_new_modules() -> None:
    for name in sorted((_REFUSED.keys() | _CHANGES.keys()) & (sys.modules.keys() - _adapted)):
        _adapted.add(name)
        module = sys.modules[name]
        if name in _CHANGES:
            _CHANGES[name](module)
        for path, what in _REFUSED.get(name, {}).items():
            owner, _, attribute = path.rpartition(".")
            setattr(getattr(module, owner) if owner else module, attribute, line.refusal(what))
