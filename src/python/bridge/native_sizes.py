"""Gives `struct` the native sizes of a 64-bit machine. WebAssembly's long and pointer have 32."""

import os
from collections.abc import Callable
from typing import Any

from .built_in import replace

_WIDER = str.maketrans("lLnNP", "qQqQQ")
_STANDARD_SIZES = ("<", ">", "=", "!")
_FUNCTIONS = ("calcsize", "pack", "pack_into", "unpack", "unpack_from", "iter_unpack")


def _widened(layout: Any) -> Any:
    if not isinstance(layout, str | bytes):
        return layout
    text = os.fsdecode(layout)
    return layout if text.startswith(_STANDARD_SIZES) else text.translate(_WIDER)


def _widening(function: Callable[..., Any]) -> Any:
    def call(layout: Any, /, *args: Any, **options: Any) -> Any:
        return function(_widened(layout), *args, **options)

    return call


def adapt_struct(module: Any) -> None:
    narrow: Any = module.Struct

    class Struct(narrow):  # type: ignore[misc]
        def __init__(self, format: str | bytes) -> None:
            super().__init__(_widened(format))
            self._format = os.fsdecode(format)

        @property
        def format(self) -> str:
            return self._format

        def __repr__(self) -> str:
            return f"{type(self).__name__}({self.format!r})"

    module.Struct = Struct
    replace(module, **{name: _widening(getattr(module, name)) for name in _FUNCTIONS})
