"""Tells the host what Python is doing with a file, so that ordinary use makes the usual moves."""

import builtins
import codecs
import io
import os
from collections.abc import Callable
from typing import Any

from . import line
from .built_in import amend, replace
from .line import APPENDING, LISTING, OPENING, READING_ALL, during

_MARKED_ENCODINGS = ("utf-8-sig", "utf-16", "utf-32")
#: A search leaves the inode number and the times out until it learns that they are read.
_WATCHED = ["st_ino", *(f"st_{one}time{unit}" for one in "amc" for unit in ("", "_ns"))]
_WATCHED_PLACES = (1, 7, 8, 9)
_WHOLE = "__iter__ __repr__ __eq__ __ne__ __lt__ __hash__ __reduce__".split()  # noqa: SIM905

_open: Callable[..., Any] = io.open
_read = io.FileIO.read


def _open_in_one_move(
    file: Any,
    mode: str = "r",
    buffering: int = -1,
    encoding: str | None = None,
    errors: str | None = None,
    newline: str | None = None,
    closefd: bool = True,
    opener: Callable[[Any, int], int] | None = None,
) -> Any:
    activity = OPENING
    # Only what reads too, or starts a file with a mark, needs to know where it stands.
    is_plain_append = isinstance(mode, str) and "a" in mode and "+" not in mode
    if is_plain_append and not _is_marked(encoding):
        activity |= APPENDING
    opener = opener and during(0, opener)
    return during(activity, _open)(
        file, mode, buffering, encoding, errors, newline, closefd, opener
    )


def _is_marked(encoding: str | None) -> bool:
    if encoding is None or encoding == "locale":
        return False
    return codecs.lookup(encoding).name in _MARKED_ENCODINGS


def _read_some(self: io.FileIO, size: int | None = -1, /) -> bytes | None:
    wants_all = size is None or size < 0
    return self.readall() if wants_all and self.readable() else _read(self, size)


def _telling(read: Callable[..., Any]) -> Callable[..., Any]:
    def tell(*args: Any) -> Any:
        line.send("inspect")
        return read(*args)

    return tell


def _item(self: tuple[Any, ...], index: Any) -> Any:
    if not isinstance(index, int) or index % len(self) in _WATCHED_PLACES:
        line.send("inspect")
    return tuple.__getitem__(self, index)


def install() -> None:
    replace(io, open=_open_in_one_move)
    vars(builtins)["open"] = io.open
    amend(io.FileIO, readall=during(READING_ALL, io.FileIO.readall), read=_read_some)
    replace(os, listdir=during(LISTING, os.listdir), scandir=during(LISTING, os.scandir))
    # A listing has no inode numbers.
    amend(os.DirEntry, inode=lambda entry: entry.stat(follow_symlinks=False).st_ino)

    status: Any = os.stat_result
    for name in _WATCHED:
        setattr(status, name, property(_telling(getattr(status, name).__get__)))
    for name in _WHOLE:
        setattr(status, name, _telling(getattr(status, name)))
    status.__getitem__ = _item
