"""Claims a task, and then moves the log into the database."""

import sys
from sqlite3 import Connection

from database import connect

CLAIM = "update task set status = 'in_progress', owner = ? where id = ?"


def claim(db: Connection) -> None:
    db.execute(CLAIM, ["worker-a", "run"])
    print("worker-a claimed run")
    db.execute("pragma wal_checkpoint")
    print("checkpoint done")


db = connect()
db.execute(f"pragma synchronous = {sys.argv[1]}")
claim(db)
