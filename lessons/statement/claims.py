"""Four ways to claim a task. Each says whether it has won."""

from sqlite3 import Connection

READ = "select status from task where id = ?"
TAKE = "update task set status = 'in_progress', owner = ? where id = ?"


def check_first(db: Connection, task: str, owner: str) -> bool:
    (status,) = db.execute(READ, [task]).fetchone()
    won: bool = status == "pending"
    if won:
        db.execute(TAKE, [owner, task])
    return won


def plain_begin(db: Connection, task: str, owner: str) -> bool:
    db.execute("begin")
    (status,) = db.execute(READ, [task]).fetchone()
    won: bool = status == "pending"
    if won:
        db.execute(TAKE, [owner, task])
    db.execute("commit")
    return won


def begin_immediate(db: Connection, task: str, owner: str) -> bool:
    db.execute("begin immediate")
    (status,) = db.execute(READ, [task]).fetchone()
    won: bool = status == "pending"
    if won:
        db.execute(TAKE, [owner, task])
    db.execute("commit")
    return won


def one_statement(db: Connection, task: str, owner: str) -> bool:
    cursor = db.execute(
        "update task set status = 'in_progress', owner = ?"
        " where id = ? and status = 'pending'",
        [owner, task],
    )
    return cursor.rowcount == 1
