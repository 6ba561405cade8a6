"""A lock that leaves no file behind."""

import fcntl
import os
from pathlib import Path


def acquire(path: Path) -> int:
    lock = os.open(path, os.O_CREAT)
    fcntl.flock(lock, fcntl.LOCK_EX)
    return lock


def release(path: Path, lock: int) -> None:
    os.close(lock)
    path.unlink(missing_ok=True)
