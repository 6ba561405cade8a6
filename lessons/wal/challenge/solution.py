"""Copies the board, with every commit, into one new file."""

from sqlite3 import Connection


def back_up(db: Connection, target: str) -> None:
    db.execute("vacuum into ?", [target])
