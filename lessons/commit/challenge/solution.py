"""Completes one task and claims another: both, or neither."""

from sqlite3 import Connection

COMPLETE = "update task set status = 'completed' where id = ?"
CLAIM = "update task set status = 'in_progress', owner = ? where id = ?"


def move_on(db: Connection, owner: str, old: str, new: str) -> None:
    db.execute("pragma synchronous = extra")
    db.execute("begin immediate")
    db.execute(COMPLETE, [old])
    db.execute(CLAIM, [owner, new])
    db.execute("commit")
