"""Has Python's own importer read the library, and notices what the machine cannot import."""

import linecache
import os
import sys
from collections.abc import Sequence
from importlib.machinery import FileFinder, FrozenImporter, ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from . import line, program

_LIBRARY = "/lib/python3"
_STANDARD_LIBRARY = sys.path[0]
_REFUSED = ("ctypes", "curses", "dbm", "ensurepip", "tkinter", "turtle", "venv", "zoneinfo")

#: The program's own modules that this process has loaded, oldest first.
loaded: list[ModuleType] = []
has_disk = True
_packages_loading = 0


class CompiledError(ImportError):
    """A package may do without its compiled part. If it cannot, the program is refused."""


def _refuse_compiled(error: BaseException | None) -> None:
    while error and not _packages_loading:
        if isinstance(error, CompiledError):
            line.end("refuse", f"The compiled module {error.name}")
        error = error.__cause__ or error.__context__


def _execute(_loader: object, module: ModuleType) -> None:
    global _packages_loading
    location = str(module.__file__)
    code = program.code_at(location)
    is_package = location not in program.paths
    if not is_package:
        loaded.append(module)
    _packages_loading += is_package
    try:
        try:
            exec(code, vars(module))
        finally:
            _packages_loading -= is_package
    except ImportError as error:
        _refuse_compiled(error)
        raise


def _check_missing(name: str, folders: Sequence[str]) -> None:
    """A module may be missing only because it is compiled, or because the run has written it."""
    stem = name.rpartition(".")[2]
    for folder in map(str, folders):
        if not folder.startswith(_LIBRARY):
            place = os.path.join(os.path.normpath(folder), stem)
            if has_disk and any(map(os.path.exists, (f"{place}.py", f"{place}/"))):
                line.end("refuse", f"Importing a module from the disk ({name})")
        elif os.path.isdir(folder) and any(
            file.startswith(f"{stem}.") and file.endswith((".so", ".pyd"))
            for file in os.listdir(folder)
        ):
            _refuse_compiled(error := CompiledError(f"{name} is compiled", name=name))
            raise error


class Finder(PathFinder):
    _get_spec = staticmethod(line.during(line.IMPORTING, PathFinder._get_spec))  # type: ignore[attr-defined]

    @classmethod
    def find_spec(
        cls, fullname: str, path: Sequence[str] | None = None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        line.beat()
        spec = super().find_spec(fullname, path, target)
        is_standard = spec is not None and str(spec.origin).startswith(_STANDARD_LIBRARY)
        if fullname in _REFUSED and (is_standard or not spec):
            line.end("refuse", fullname)
        if is_standard:
            line.send("needs", fullname)
        elif not spec and fullname.partition(".")[0] not in sys.stdlib_module_names:
            _check_missing(fullname, path or sys.path)
        return spec


def install() -> None:
    finders: list[Any] = sys.meta_path
    finders[finders.index(PathFinder)] = Finder
    sys.path_hooks[-1] = FileFinder.path_hook((SourceFileLoader, [".py"]))
    loader: Any = SourceFileLoader
    loader.exec_module = _execute
    loader.get_source = line.during(line.IMPORTING, loader.get_source)
    linecache.updatecache = line.during(line.IMPORTING, linecache.updatecache)
    linecache.checkcache = line.during(line.IMPORTING, linecache.checkcache)
    loader.get_code = lambda self, name: program.code_at(self.get_filename(name))


def start(job: line.Data, name: str) -> ModuleType:
    """Gives the module of the file that is run, which has yet to be executed."""
    sys.path[:] = [*job["before"], *sys.path, *job["after"]]
    # A file beside the program hides a module of the library, even one that is loaded.
    for own in {file.removesuffix(".py") for file in job["beside"]} & sys.modules.keys():
        if own not in sys.builtin_module_names and not FrozenImporter.find_spec(own):
            del sys.modules[own]
    module = sys.modules[name] = ModuleType(name)
    module.__file__ = job["location"]
    module.__loader__ = SourceFileLoader(name, job["location"])
    vars(module).update(__cached__=None, __builtins__=sys.modules["builtins"])
    return module
