"""What `os.stat`, `os.scandir` and `os.statvfs` give."""

import os
import posixpath
import stat as modes
from collections.abc import Iterator
from types import GenericAlias
from typing import Any, Self

from .descriptors import STREAMS
from .disk import AnyPath, call
from .process import Data, current

_TYPE_BITS = {"file": modes.S_IFREG, "folder": modes.S_IFDIR, "link": modes.S_IFLNK}
_BLOCK = 4096
_SECTOR = 512
_FIELDS = ("mode", "ino", "dev", "nlink", "uid", "gid", "size", "atime", "mtime", "ctime")


class StatResult:
    def __init__(self, status: Data) -> None:
        self._status = status
        self.st_mode: int = status["mode"] | _TYPE_BITS.get(status["kind"], modes.S_IFIFO)
        self.st_size: int = status["size"]
        self.st_nlink: int = status["nlink"]
        self.st_uid: int = status.get("uid", 0)
        self.st_gid: int = status.get("gid", 0)
        self.st_dev, self.st_rdev, self.st_blksize = 1, 0, _BLOCK
        self.st_blocks = -(-self.st_size // _BLOCK) * _BLOCK // _SECTOR

    def __getattr__(self, name: str) -> float:
        field = name.removeprefix("st_").removesuffix("_ns")
        if field not in ("ino", "atime", "mtime", "ctime"):
            raise AttributeError(f"'os.stat_result' object has no attribute {name!r}")
        if "times" not in self._status:
            # A search leaves these out until it learns that they are read. Then it starts again.
            current().line.inspect()
            return 0
        if field == "ino":
            return int(self._status["ino"])
        milliseconds: float = self._status["times"][f"{field}Ms"]
        return round(milliseconds * 1000) * 1000 if name.endswith("_ns") else milliseconds / 1000

    def __getitem__(self, index: int) -> int:
        return int(getattr(self, f"st_{_FIELDS[index]}"))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, StatResult) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __repr__(self) -> str:
        fields = (f"st_{name}={self[index]}" for index, name in enumerate(_FIELDS))
        return f"os.stat_result({', '.join(fields)})"


def stat(
    path: AnyPath | int, *, dir_fd: int | None = None, follow_symlinks: bool = True
) -> StatResult:
    if path in (0, *STREAMS):
        times = {"atimeMs": 0, "mtimeMs": 0, "ctimeMs": 0}
        pipe = {"kind": "pipe", "mode": 0o600, "size": 0, "nlink": 1, "ino": 0, "times": times}
        return StatResult(pipe)
    return StatResult(
        call("stat", path, dir_fd, follow=follow_symlinks, inspect=True, forStats=True)
    )


def lstat(path: AnyPath, *, dir_fd: int | None = None) -> StatResult:
    return stat(path, dir_fd=dir_fd, follow_symlinks=False)


def statvfs(path: AnyPath | int) -> os.statvfs_result:
    space = call("statfs", path)
    total, free = space["total"] // _BLOCK, space["free"] // _BLOCK
    return os.statvfs_result((_BLOCK, _BLOCK, total, free, free, 0, 0, 0, 0, 255))


class DirEntry:
    __class_getitem__: Any = classmethod(GenericAlias)

    def __init__(self, folder: Any, name: Any, kind: str) -> None:
        self.name = name
        self.path = posixpath.join(folder, name)
        self._kind = kind

    def __fspath__(self) -> Any:
        return self.path

    def __repr__(self) -> str:
        return f"<DirEntry {self.name!r}>"

    def _is(self, kind: str, follow_symlinks: bool) -> bool:
        if not (follow_symlinks and self.is_symlink()):
            return self._kind == kind
        try:
            return modes.S_IFMT(self.stat().st_mode) == _TYPE_BITS[kind]
        except FileNotFoundError:
            return False

    def is_dir(self, *, follow_symlinks: bool = True) -> bool:
        return self._is("folder", follow_symlinks)

    def is_file(self, *, follow_symlinks: bool = True) -> bool:
        return self._is("file", follow_symlinks)

    def is_symlink(self) -> bool:
        return self._kind == "link"

    def is_junction(self) -> bool:
        return False

    def inode(self) -> float:
        return lstat(self.path).st_ino

    def stat(self, *, follow_symlinks: bool = True) -> StatResult:
        return stat(self.path, follow_symlinks=follow_symlinks)


class Scan:
    def __init__(self, path: AnyPath | int | None = None) -> None:
        if isinstance(path, int):
            current().refuse("Listing a folder by its descriptor")
        folder = "." if path is None else os.fspath(path)
        spell = os.fsencode if isinstance(folder, bytes) else str
        listing = call("readdir", folder)
        self._entries = iter([DirEntry(folder, spell(name), kind) for name, kind in listing])

    def __iter__(self) -> Iterator[DirEntry]:
        return self

    def __next__(self) -> DirEntry:
        return next(self._entries)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def close(self) -> None:
        self._entries = iter(())


def listdir(path: AnyPath | None = None) -> list[Any]:
    return [entry.name for entry in Scan(path)]


REPLACEMENTS = {
    **{"stat": stat, "fstat": stat, "lstat": lstat, "statvfs": statvfs, "fstatvfs": statvfs},
    **{"DirEntry": DirEntry, "scandir": Scan, "listdir": listdir},
}
