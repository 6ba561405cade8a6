"""The board's folder: the names in it, and how to make them last."""

import os
import re
from errno import EACCES, EINVAL, EPERM, EROFS
from pathlib import Path

TEMPORARY = re.compile(r"\.tasks-[0-9a-f]{8}\.tmp")


def board_file(folder: Path) -> Path:
    return folder / "tasks.json"


def temporary_file(folder: Path) -> Path:
    return folder / f".tasks-{os.urandom(4).hex()}.tmp"


def is_temporary(path: Path) -> bool:
    return bool(TEMPORARY.fullmatch(path.name))


def sync_folder(folder: Path) -> None:
    """A new name survives a power cut only once this has run."""
    if os.name == "nt":
        return  # Windows refuses.
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def make_folder(folder: Path) -> None:
    """Syncs every parent, also if the folder was there.

    Whoever made it may have been the lock, or a process that died
    before it could sync.
    """
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for parent in folder.parents:
            sync_folder(parent)
    except OSError as error:
        # Someone else's folder, or a read-only disk: nothing is new.
        if error.errno not in (EACCES, EPERM, EINVAL, EROFS):
            raise
