"""The next start: reads some tasks, and has SQLite check the file."""

import sys

from database import connect

READ = "select status, owner from task where id = ?"
CHECK = "pragma integrity_check(1)"


def read_board(tasks: list[str]) -> None:
    db = connect()
    for task in tasks:
        status, owner = db.execute(READ, [task]).fetchone()
        print(f"{task}: {status}, {owner or 'no owner'}")
    (health,) = db.execute(CHECK).fetchone()
    print(f"integrity: {health}")


read_board(sys.argv[1:] or ["run"])
