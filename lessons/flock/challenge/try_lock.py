"""Goes in and out under your lock. Two cannot both make `inside`."""

import os
import sys
from pathlib import Path

from lock import acquire, release


def take_turn(path: Path) -> None:
    lock = acquire(path)
    os.mkdir("inside")
    os.rmdir("inside")
    release(path, lock)


take_turn(Path(sys.argv[1]))
