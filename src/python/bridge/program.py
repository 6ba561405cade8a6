"""Compiles each module once, and has the host keep it. The other end is in program.ts."""

import ast
import io
import linecache
import marshal
import sys
import tokenize
import warnings
from itertools import takewhile
from types import CodeType, FrameType

from . import line
from .instrument import Instrumenter
from .line import Data

_IMPORTS = (ast.Import, ast.ImportFrom)

#: By location, for the program's own modules that this process has loaded: the path of each, and
#: the names of its variables.
paths: dict[str, str] = {}
variables: dict[str, set[str]] = {}
#: By number, a `FunctionInfo` of trace.ts for each of their functions.
functions: dict[int, Data] = {}


def _source_at(location: str, is_text: bool) -> str:
    with io.open_code(location) as file:
        data = file.read()
    encoding = "utf-8-sig"
    try:
        if not is_text:
            # Bytes that are no UTF-8 would hide the declaration, or that there is none.
            head = io.BytesIO(data.decode(errors="replace").encode())
            encoding, _ = tokenize.detect_encoding(head.readline)
        return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        message = f"the source is not {error.encoding.upper()}: save it so, or declare its encoding"
        place = location, data.count(b"\n", 0, error.start) + 1, None, None
        raise SyntaxError(f"{message} in a first line such as # coding: gbk", place) from None


def _compile(location: str) -> bytes:
    about = line.ask("about", location) or line.end("refuse", f"Importing {location} from the disk")
    source = _source_at(location, about["isText"])
    tables: Data = {"functions": [], "sites": []}
    own = None
    # Only the first process to import it would see a warning.
    with warnings.catch_warnings(action="ignore"):
        tree: str | ast.Module = source
        if "path" in about:
            tree = ast.parse(source, location)
            instrumenter = Instrumenter(about, source, **tables)
            instrumenter.module(tree)
            numbered = dict(enumerate(tables["functions"], about["fn"]))
            lines = io.StringIO(source.removesuffix("\n") + "\n").readlines()
            own = about["path"], instrumenter.variables, numbered, lines
        compiled = marshal.dumps((compile(tree, location, "exec", dont_inherit=True), own))
    line.send("compiled", location, tables, data=compiled)
    return compiled


def _code_at(location: str) -> CodeType:
    code: CodeType
    code, own = marshal.loads(line.send("code", location) or _compile(location))
    if own:
        paths[location], variables[location], numbered, lines = own
        functions.update(numbered)
        # Otherwise a traceback would look for them on the disk.
        linecache.cache[location] = 0, None, lines, location
    return code


#: Raises `SyntaxError`. A package's code has no probes, so it takes no steps.
code_at = line.during(line.IMPORTING, _code_at)


def _split(location: str) -> bytes:
    source = "".join(linecache.getlines(location))
    with warnings.catch_warnings(action="ignore"):
        tree = ast.parse(source, location)
        start = 0 if ast.get_docstring(tree) is None else 1
        first = list(takewhile(lambda node: isinstance(node, _IMPORTS), tree.body[start:]))
        futures = [node for node in first if getattr(node, "module", "") == "__future__"]
        tree.body[start : start + len(first)] = futures
        Instrumenter({"path": location, "fn": 0, "site": 0}, source, [], []).module(tree)
        halves = ast.Module(first), tree
        compiled = marshal.dumps(
            [compile(one, location, "exec", dont_inherit=True) for one in halves]
        )
    line.send("compiled", f"{location} in halves", {"functions": [], "sites": []}, data=compiled)
    return compiled


def _halves_of(location: str) -> list[CodeType]:
    """The imports at the top of a loaded module, and its rest. Its steps can only be counted."""
    halves: list[CodeType]
    halves = marshal.loads(line.send("code", f"{location} in halves") or _split(location))
    return halves


halves_of = line.during(line.IMPORTING, _halves_of)


def place_of(frame: FrameType, number: int | None) -> Data | None:
    """Nothing unless the frame runs one of the program's own files."""
    path = paths.get(frame.f_code.co_filename)
    return {"file": path, "line": number} if path else None


def where() -> Data:
    """The statement of the program that is running."""
    frame = sys._getframe().f_back
    while frame:
        if place := place_of(frame, frame.f_lineno):
            return place
        frame = frame.f_back
    return {}
