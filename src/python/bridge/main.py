"""What the host calls. Each function takes and gives bytes, which are JSON unless it says so."""

import builtins
import contextlib
import gc
import importlib
import os
import sys
from array import array
from collections.abc import Callable
from typing import Any

from . import imports, life, line, program, system
from .adapt import adapt_new_modules
from .capture import Capture
from .errors import create_error as create_error
from .install import install
from .instrument import PROBES
from .line import Data
from .recorder import Counter, Recorder
from .rule import judge

#: Python imports these without asking a finder of ours, so they could not be adapted later.
_BUILT_IN = ("mmap", "select")

_probes: Counter
_rest: Callable[[], None]
_capture: Capture | None = None


def _in_json(function: Callable[[Any], object]) -> Callable[[bytes], bytes]:
    return lambda given: line.encode(function(line.decode(given.decode()))).encode()


def _settle() -> None:
    adapt_new_modules()
    gc.collect()
    gc.freeze()


@_in_json
def start(_: None) -> None:
    install()
    imports.install()
    sys.unraisablehook = life.report_ignored
    for name in _BUILT_IN:
        importlib.import_module(name)
    _settle()


@_in_json
def load(name: str) -> None:
    """Imports a module of the standard library, with no process running."""
    # The process that wants it will meet the same failure.
    with contextlib.suppress(Exception):
        importlib.import_module(name)
    _settle()


@_in_json
def check(location: str) -> Data | None:
    """Compiles a module, and gives its syntax error."""
    try:
        program.code_at(location)
    except SyntaxError as error:
        return {"message": error.msg, "line": error.lineno or 1}
    return None


@_in_json
def begin(job: Data) -> None:
    """Makes a process, and takes it as far as the host can keep it. `job` is from program.ts."""
    global _probes, _capture, _rest
    _capture = Capture(job["capture"]) if "capture" in job else None
    _probes = Recorder(_capture) if _capture or job.get("record") else Counter()
    _probes.skip(job["skipped"])
    vars(builtins)[PROBES] = _probes
    vars(sys)["platform"] = "linux"
    sys.argv = job["argv"]
    os.environ.update(job["env"])
    system.pid = job["pid"]
    is_rule = "rule" in job
    imports.has_disk = not is_rule
    name = os.path.basename(job["location"]).removesuffix(".py") if is_rule else "__main__"
    module = imports.start(job, name)

    code = program.code_at(job["location"])
    imports.loaded.append(module)
    failure = None
    if not isinstance(_probes, Recorder):
        first_imports, code = program.halves_of(job["location"])
        try:
            exec(first_imports, vars(module))
        except BaseException as error:
            failure = error

    def rest() -> None:
        if failure:
            raise failure
        exec(code, vars(module))
        if is_rule:
            line.send("judged", judge(vars(module), job["rule"]))
            line.end("exit", 0)

    _rest = rest


@_in_json
def run(_: None) -> None:
    """Runs the rest of it, until the host unwinds it."""
    life.live(_rest, lambda: _capture.exit(line.cells[line.STEPS]) if _capture else None)


# The host calls the rest in the middle of a system call, or once the process is dead.

skip = _in_json(lambda steps: _probes.skip(steps))
where = _in_json(lambda _: program.where())


def result(_: bytes) -> bytes:
    """A page in JSON, or the number of steps and then the arrays of `ProcessSteps`."""
    if _capture:
        return _capture.page().encode()
    assert isinstance(_probes, Recorder)
    count = array("I", [len(_probes.frame)])
    site = _probes.site[: count[0]]
    return b"".join((count, site, _probes.frame, _probes.caller, _probes.call_site))
