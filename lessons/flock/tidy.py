"""Takes the lock, claims a task, and deletes the lock file."""

import fcntl
import os
import sys
from pathlib import Path

from owners import claim_next


def take_turn(name: str) -> None:
    lock = os.open("board.lock", os.O_CREAT)
    fcntl.flock(lock, fcntl.LOCK_EX)
    claim_next(name)
    Path("board.lock").unlink(missing_ok=True)
    os.close(lock)


take_turn(sys.argv[1])
