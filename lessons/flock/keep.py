"""Takes the lock, claims a task, and leaves the lock file there."""

import fcntl
import os
import sys

from owners import claim_next


def take_turn(name: str) -> None:
    lock = os.open("board.lock", os.O_CREAT)
    fcntl.flock(lock, fcntl.LOCK_EX)
    claim_next(name)
    os.close(lock)


take_turn(sys.argv[1])
