"""Who may read and write a file. One that replaces it keeps that."""

import os
from errno import ENOTSUP, EPERM
from functools import partial
from pathlib import Path
from typing import BinaryIO


def mode_of(path: Path) -> int | None:
    """None if there is no such file."""
    try:
        return path.stat().st_mode & 0o777
    except FileNotFoundError:
        return None


def create_file(path: Path, mode: int | None) -> BinaryIO:
    """A new file that is never more open to others than `mode`."""
    if mode is None:
        return open(path, "xb")
    return open(path, "xb", opener=partial(os.open, mode=mode))


def keep_mode(path: Path, mode: int | None) -> None:
    """Creating a file with a mode is not enough: the umask trims it."""
    if mode is None:
        return
    try:
        path.chmod(mode)
    except OSError as error:
        # Some disks, such as a USB stick's, have no modes.
        if error.errno not in (EPERM, ENOTSUP):
            raise
