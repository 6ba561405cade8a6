"""The life of one process, from its first statement to its exit."""

import atexit
import errno
import gc
import io
import sys
from collections.abc import Callable
from types import FunctionType, ModuleType
from typing import Any, NoReturn

from . import imports, line
from .built_in import without_bridge
from .line import Data
from .program import place_of

#: What a shell reports of a process that SIGINT has ended.
_INTERRUPTED = 130
_FILES = (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom, io.BufferedReader, io.FileIO)


def report_ignored(details: Any) -> None:
    """For an exception in a finalizer. Python's own report would look for its lines on the disk."""
    _report(details.exc_value)


def _report(error: BaseException) -> None:
    problem = problem_of(error)
    print(f"Exception ignored: {problem['name']}: {problem['message']}", file=sys.stderr)


def problem_of(error: BaseException) -> Data:
    """A `Problem` of problem.ts."""
    try:
        message = str(error)
    except Exception:
        message = "<exception str() failed>"
    problem: Data = {"name": type(error).__name__, "message": message}
    entry = error.__traceback__
    while entry:
        problem |= place_of(entry.tb_frame, entry.tb_lineno) or {}
        entry = entry.tb_next
    if isinstance(code := getattr(error, "code", None), str):
        problem["code"] = code
    elif isinstance(error, OSError) and error.errno and error.errno in errno.errorcode:
        problem["code"] = errno.errorcode[error.errno]
    return problem


def _ending_of(body: Callable[[], object]) -> tuple[Any, ...]:
    try:
        body()
    except SystemExit as exit:
        if exit.code is None or isinstance(exit.code, int):
            return "exit", (exit.code or 0) & 255
        print(exit.code, file=sys.stderr)
        return "exit", 1
    except BaseException as error:
        error.__traceback__ = without_bridge(error.__traceback__)
        # The machine reports the error itself, but not in a way of the program's choosing.
        if sys.excepthook is not sys.__excepthook__ or sys.stderr is not sys.__stderr__:
            _quietly(sys.excepthook, type(error), error, error.__traceback__)
        return "throw", problem_of(error), _INTERRUPTED if type(error) is KeyboardInterrupt else 1
    return "exit", 0


def _quietly(function: Callable[..., object], *args: Any) -> None:
    try:
        function(*args)
    except (Exception, SystemExit) as error:
        _report(error)


def _drop_variables(module: ModuleType) -> None:
    """Functions, classes and imports stay, for the finalizers of the rest."""
    variables = vars(module)
    for name in list(variables):
        is_code = issubclass(type(variables.get(name)), FunctionType | ModuleType | type)
        if not is_code and not name.startswith("__"):
            variables[name] = None


def _flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        if stream and not _is_gone(stream):
            _quietly(lambda stream: stream.flush(), stream)


def _is_gone(stream: Any) -> bool:
    try:
        return getattr(stream, "closed", False)
    except ValueError:
        return True


def live(body: Callable[[], object], before_exit: Callable[[], None]) -> NoReturn:
    """Runs the body, and then what Python does as it exits, but for taking the library apart."""
    ending = _ending_of(body)
    atexit._run_exitfuncs()
    _flush()
    before_exit()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    for module in imports.loaded:
        _drop_variables(module)
    gc.collect()
    _flush()
    # All that the library made before the process began is frozen, and is not among these.
    left = [thing for thing in gc.get_objects() if type(thing) in _FILES]
    for file in sorted(left, key=lambda file: _FILES.index(type(file))):
        if not _is_gone(file):
            _quietly(file.close)
    line.end(*ending)
