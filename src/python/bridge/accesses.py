"""What a statement reads and assigns, as paths from a variable."""

import ast
from collections.abc import Iterable, Iterator

type Path = tuple[str, ...]

_OWN_SCOPES = (ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_SUSPENSIONS = (ast.Await, ast.Yield, ast.YieldFrom)


def _path_of(node: ast.AST) -> tuple[Path, bool]:
    """The flag is false once a computed key has cut the path short: `a[i].b` gives `a`."""
    match node:
        case ast.Name(name):
            return (name,), True
        case ast.Attribute(owner, key) | ast.Subscript(owner, ast.Constant(str(key) | int(key))):
            path, is_exact = _path_of(owner)
            return ((*path, str(key)), True) if is_exact else (path, False)
        case ast.Subscript(owner):
            return _path_of(owner)[0], False
        case _:
            return (), False


def _written(node: ast.AST) -> Iterator[Path]:
    if isinstance(getattr(node, "ctx", None), ast.Store | ast.Del) and (path := _path_of(node)[0]):
        yield path
    elif not isinstance(node, _OWN_SCOPES):
        for child in ast.iter_child_nodes(node):
            yield from _written(child)


def _certain_parts(node: ast.AST) -> Iterable[ast.AST]:
    """The parts that are evaluated whenever the node is."""
    match node:
        case ast.BoolOp(values=[first, *_]) | ast.IfExp(test=first) | ast.Assert(test=first):
            return [first]
        case ast.Call(ast.Name(), args, keywords):
            return [*args, *keywords]
        case _:
            return [] if isinstance(node, _OWN_SCOPES) else ast.iter_child_nodes(node)


def _read(node: ast.AST) -> Iterator[Path | None]:
    """Gives None where the statement waits."""
    if isinstance(node, ast.AugAssign):
        yield _path_of(node.target)[0]
    if not isinstance(getattr(node, "ctx", ast.Load()), ast.Load):
        return
    if path := _path_of(node)[0]:
        yield path
        return
    for part in _certain_parts(node):
        yield from _read(part)
    if isinstance(node, _SUSPENSIONS):
        yield None


def accesses_of(parts: Iterable[ast.AST]) -> dict[str, list[Path]]:
    parts = list(parts)
    reads = [path for part in parts for path in _read(part)] + [None]
    writes = [path for part in parts for path in _written(part)]
    return {
        "reads": [path for path in dict.fromkeys(reads[: reads.index(None)]) if path],
        "writes": list(dict.fromkeys(writes)),
    }
