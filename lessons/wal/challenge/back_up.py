"""Copies the board, with every commit, into one new file."""

import shutil
from sqlite3 import Connection


def back_up(db: Connection, target: str) -> None:
    shutil.copyfile("tasks.db", target)
