"""Moves on with your code, and says so once that has returned."""

import sys

from database import connect
from move_on import move_on

owner, old, new = sys.argv[1:]
db = connect()
move_on(db, owner, old, new)
print(f"{owner} claimed {new}")
