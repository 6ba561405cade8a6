"""Calls a rule. A search tears only the files that a rule reads, so it gets each as it asks."""

from collections.abc import Callable
from typing import Any

from . import line
from .line import Data

_TABLES = ("files", "bytes", "links")
_OF_THE_WHOLE = """__delitem__ __eq__ __ior__ __iter__ __len__ __ne__ __or__ __repr__ __reversed__
__ror__ __setitem__ clear copy items keys pop popitem setdefault update values"""


class _Lazy(dict[Any, Any]):
    """The outcome, or one of its tables. The other end is in runtime.ts."""

    def __init__(self, *table: str) -> None:
        # `json` would take an empty one at its word.
        super().__init__({None: None})
        self._table = table

    def __missing__(self, key: object) -> object:
        if not self._table and key in _TABLES:
            return super().setdefault(key, _Lazy(str(key)))
        found = line.ask("look", [*self._table, key]) if isinstance(key, str) else None
        if found is None:
            raise KeyError(key)
        return found

    def get(self, key: object, default: object = None, /) -> Any:
        try:
            return self[key]
        except KeyError:
            return default

    def __contains__(self, key: object) -> bool:
        return self.get(key) is not None

    def __reduce__(self) -> tuple[Any, ...]:
        return dict, (self.copy(),)

    def fill(self) -> None:
        if super().__contains__(None):
            whole = {key: self[key] for key in line.ask("keys", self._table)}
            super().clear()
            super().update(whole)


def _filling(method: Callable[..., Any]) -> Callable[..., Any]:
    def call(*args: Any, **options: Any) -> Any:
        for one in args:
            if isinstance(one, _Lazy):
                one.fill()
        return method(*args, **options)

    return call


for _name in _OF_THE_WHOLE.split():
    setattr(_Lazy, _name, _filling(getattr(dict, _name)))


def judge(variables: Data, has_outcome: bool) -> object:
    """Without an outcome, it only makes sure that there is a rule."""
    if not callable(variables.get("rule")):
        raise TypeError("It must define a function named rule.")
    return variables["rule"](_Lazy()) if has_outcome else None
