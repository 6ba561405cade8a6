"""Takes two locks, in the order of its arguments."""

import fcntl
import os
import sys

from owners import claim_next


def take_both(name: str, paths: list[str]) -> None:
    first = os.open(paths[0], os.O_CREAT)
    second = os.open(paths[1], os.O_CREAT)
    fcntl.flock(first, fcntl.LOCK_EX)
    fcntl.flock(second, fcntl.LOCK_EX)
    claim_next(name)
    os.close(second)
    os.close(first)


take_both(sys.argv[1], sys.argv[2:])
