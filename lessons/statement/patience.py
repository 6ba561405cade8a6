"""Tells a worker that waited in vain from one that did not wait."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def may_time_out(db: sqlite3.Connection, owner: str) -> Iterator[None]:
    """Another worker can stall for any time, so that is no fault."""
    statements: list[str] = []
    db.set_trace_callback(statements.append)
    try:
        yield
    except sqlite3.OperationalError as error:
        verbs = [sql.split()[0].lower() for sql in statements[-2:]]
        # SQLite waits, except when a reader asks to become the writer.
        was_reader = db.in_transaction and verbs == ["select", "update"]
        if was_reader or error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        print(f"{owner} gave up after its timeout")
