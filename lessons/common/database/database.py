"""Opens the board's database."""

import sqlite3


def connect(path: str = "tasks.db") -> sqlite3.Connection:
    # Python begins no transaction here unless the code says "begin".
    return sqlite3.connect(path, isolation_level=None, timeout=5)
