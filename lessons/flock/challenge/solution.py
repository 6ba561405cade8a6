"""A lock that leaves no file behind."""

import fcntl
import os
from pathlib import Path


def acquire(path: Path) -> int:
    while True:
        lock = os.open(path, os.O_CREAT)
        fcntl.flock(lock, fcntl.LOCK_EX)
        if is_named(path, lock):
            return lock
        os.close(lock)


def is_named(path: Path, lock: int) -> bool:
    try:
        return os.path.samestat(os.stat(path), os.fstat(lock))
    except FileNotFoundError:
        return False


def release(path: Path, lock: int) -> None:
    path.unlink(missing_ok=True)
    os.close(lock)
