"""Makes the changes to the interpreter that every process starts with. It is done once."""

import builtins
import gc
import os
import sys
from collections.abc import Callable
from typing import Any

from . import errors, files, groups, line, recorder, system, users
from .addresses import steady_id
from .built_in import replace

#: Their twins in Python wait on a lock, where a wait without end can be told.
_ACCELERATORS = ("_queue",)
#: The bridge itself raises these events.
_OWN_EVENTS = "array.__new__ builtins.id gc.get_objects object.__getattr__ sys._getframe".split()  # noqa: SIM905

_add_audit_hook = sys.addaudithook


def _add_own_audit_hook(hook: Callable[[str, tuple[Any, ...]], object]) -> None:
    """The hook hears of what the program does, and not of how it is compiled or watched."""

    def hear(event: str, args: tuple[Any, ...]) -> None:
        if event not in _OWN_EVENTS and not line.cells[line.ACTIVITY] & line.IMPORTING:
            line.during(0, hook)(event, args)

    _add_audit_hook(hear)


def install() -> None:
    gc.disable()
    os.environ.clear()
    errors.install()
    files.install()
    system.install()
    replace(gc, enable=lambda: None)
    recorder.set_depth(sys.getrecursionlimit())
    replace(sys, getrecursionlimit=recorder.get_depth, setrecursionlimit=recorder.set_depth)
    replace(sys, addaudithook=_add_own_audit_hook)
    vars(builtins)["id"] = staticmethod(steady_id)

    # Output goes out line by line, as it does to a terminal.
    stdout: Any = sys.stdout
    stdout.reconfigure(line_buffering=True)
    modules: Any = sys.modules
    modules.update(dict.fromkeys(_ACCELERATORS), pwd=users, grp=groups)
    sys.path[:] = [entry for entry in sys.path if entry.endswith(".zip")]
    sys.executable = "python"
