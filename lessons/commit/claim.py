"""Claims a task in one transaction."""

import sys
from sqlite3 import Connection

from database import connect


def claim(db: Connection, task: str, owner: str) -> None:
    db.execute("begin immediate")
    cursor = db.execute(
        "update task set status = 'in_progress', owner = ?"
        " where id = ? and status = 'pending'",
        [owner, task],
    )
    db.execute("commit")
    if cursor.rowcount == 1:
        print(f"{owner} claimed {task}")


db = connect()
db.execute(f"pragma synchronous = {sys.argv[1]}")
claim(db, "run", "worker-a")
