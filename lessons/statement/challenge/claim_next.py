"""Claims any pending task, and returns its id. None if none is left."""

from sqlite3 import Connection

FIND = "select id from task where status = 'pending' limit 1"
TAKE = "update task set status = 'in_progress', owner = ? where id = ?"


def claim_next(db: Connection, owner: str) -> str | None:
    row = db.execute(FIND).fetchone()
    task = row[0] if row else None
    if task:
        db.execute(TAKE, [owner, task])
    return task
