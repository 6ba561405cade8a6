"""Puts calls of the recorder into a module's syntax tree, and lists its functions and sites."""

import ast
import symtable
from collections.abc import Iterator, Sequence

from .accesses import accesses_of
from .line import Data

type Function = ast.FunctionDef | ast.AsyncFunctionDef

#: The built-in name through which a program's code reaches the recorder.
PROBES = "__probes__"
#: These only declare names, and take no step.
_DECLARATIONS = (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal, ast.TypeAlias)
#: In the body of a class only these take steps, since they can hold loops and methods.
_COMPOUND = (ast.For, ast.While, ast.If, ast.Try, ast.TryStar, ast.With, ast.Match)


def _probe(name: str, at: ast.stmt | ast.expr, *args: int | ast.expr) -> ast.expr:
    method = ast.Attribute(ast.Name(PROBES), name)
    values = [ast.Constant(arg) if isinstance(arg, int) else arg for arg in args]
    return ast.copy_location(ast.Call(method, values), at)


def _statement(call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Expr(call), call)


def _followed_by(body: list[ast.stmt], call: ast.expr) -> ast.stmt:
    return ast.copy_location(ast.Try(body, finalbody=[_statement(call)]), call)


def _is_preamble(node: ast.stmt) -> bool:
    """A docstring or a future import, which nothing may come before."""
    match node:
        case ast.Expr(ast.Constant(str())) | ast.ImportFrom("__future__"):
            return True
        case _:
            return False


def _scopes_in(table: symtable.SymbolTable) -> Iterator[symtable.SymbolTable]:
    yield table
    for child in table.get_children():
        yield from _scopes_in(child)


def _yields(node: ast.AST) -> bool:
    return any(
        isinstance(child, ast.Yield)
        or (not isinstance(child, ast.FunctionDef | ast.AsyncFunctionDef) and _yields(child))
        for child in ast.iter_child_nodes(node)
    )


class Instrumenter:
    """Lists a `FunctionInfo` or `Site` of trace.ts for each. `about` gives their first numbers."""

    def __init__(self, about: Data, source: str, functions: list[Data], sites: list[Data]) -> None:
        self._path: str = about["path"]
        self._first_fn: int = about["fn"]
        self._first_site: int = about["site"]
        self._functions = functions
        self._sites = sites
        self._fn = 0
        self._last_line = source.count("\n") + 1
        scopes = list(_scopes_in(symtable.symtable(source, self._path, "exec")))
        self._scopes = {(scope.get_name(), scope.get_lineno()): scope for scope in scopes}
        #: The module's variables, without its imports, functions and classes.
        self.variables = {
            symbol.get_name()
            for scope in scopes
            for symbol in scope.get_symbols()
            if symbol.is_global() and symbol.is_assigned() and not symbol.is_namespace()
        }

    def module(self, tree: ast.Module) -> ast.Module:
        about = {"name": "", "line": 1, "endLine": self._last_line, "isModule": True}
        tree.body = self._frame(tree.body, {**about, "isAsync": False, "params": [], "outer": []})
        return ast.fix_missing_locations(tree)

    def _function(self, node: Function) -> None:
        scope = self._scopes[node.name, node.lineno]
        assert isinstance(scope, symtable.Function)
        used = [name for name in scope.get_globals() if name in self.variables]
        about = {
            "name": node.name,
            "line": node.lineno,
            "endLine": node.end_lineno,
            "isModule": False,
            "isAsync": isinstance(node, ast.AsyncFunctionDef) and not _yields(node),
            "params": scope.get_parameters(),
            "outer": [*used, *(name for name in scope.get_frees() if name != "__class__")],
        }
        node.body = self._frame(node.body, about)

    def _frame(self, body: list[ast.stmt], about: Data) -> list[ast.stmt]:
        outer, self._fn = self._fn, self._first_fn + len(self._functions)
        self._functions.append({**about, "file": self._path})
        start = next((at for at, node in enumerate(body) if not _is_preamble(node)), len(body))
        if rest := body[start:]:
            enter = _statement(_probe("enter", rest[0], self._fn))
            rest = [enter, _followed_by(self._block(rest), _probe("leave", rest[-1]))]
        self._fn = outer
        return body[:start] + rest

    def _site(self, node: ast.stmt, parts: Sequence[ast.AST], last: ast.stmt | ast.expr) -> int:
        lines = {"line": node.lineno, "endLine": last.end_lineno}
        self._sites.append({"fn": self._fn, **lines, **accesses_of(parts)})
        return self._first_site + len(self._sites) - 1

    def _block(self, body: list[ast.stmt], takes_steps: bool = True) -> list[ast.stmt]:
        result: list[ast.stmt] = []
        for node in body:
            if takes_steps or isinstance(node, _COMPOUND):
                site = self._visit(node)
                if site is not None:
                    result.append(_statement(_probe("step", node, site)))
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
                self._visit(node)
            result.append(node)
        return result

    def _visit(self, node: ast.stmt) -> int | None:
        """Changes the statement in place. Gives the site of the step before it, if it has one."""
        match node:
            case ast.FunctionDef() | ast.AsyncFunctionDef():
                self._function(node)
                return None
            case ast.ClassDef():
                node.body = self._block(node.body, takes_steps=False)
                node.decorator_list.insert(0, _probe("steady", node))
                return None
            case ast.Try() | ast.TryStar():
                for part in (node, *node.handlers):
                    part.body = self._block(part.body)
                node.orelse = self._block(node.orelse)
                node.finalbody = self._block(node.finalbody)
                return None
            case ast.With() | ast.AsyncWith():
                last = node.items[-1].optional_vars or node.items[-1].context_expr
                site = self._site(node, node.items, last)
                body = self._block(node.body)
                # Leaving is a step of its own, since that is when a file is flushed and closed.
                node.body = [_followed_by(body, _probe("step", node, self._site(node, [], last)))]
                return site
            case ast.Match():
                site = self._site(node, [node.subject], node.subject)
                for case in node.cases:
                    case.body = self._block(case.body)
                return site
            case ast.If() | ast.While() | ast.For() | ast.AsyncFor():
                return self._branching(node)
            case _:
                return None if isinstance(node, _DECLARATIONS) else self._site(node, [node], node)

    def _branching(self, node: ast.If | ast.While | ast.For | ast.AsyncFor) -> int | None:
        parts = [node.test] if isinstance(node, ast.If | ast.While) else [node.target, node.iter]
        site = self._site(node, parts, parts[-1])
        node.body = self._block(node.body)
        node.orelse = self._block(node.orelse)
        match node:
            case ast.While():
                node.test = ast.BoolOp(ast.Or(), [_probe("step", node, site), node.test])
                return None
            case ast.For():
                node.iter = _probe("each", node.iter, site, node.iter)
            case ast.AsyncFor():
                node.body.append(_statement(_probe("step", node, site)))
            case ast.If():
                pass
        return site
