"""One connection reads while another commits."""

from sqlite3 import Connection

from database import connect

CLAIM = "update task set status = 'in_progress', owner = ? where id = ?"
PENDING = "select id from task where status = 'pending'"


def pending(db: Connection) -> list[str]:
    return [task for (task,) in db.execute(PENDING)]


def read_on(reader: Connection, writer: Connection) -> list[str]:
    writer.execute(CLAIM, ["worker-a", "run"])
    reader.execute("begin")
    seen = pending(reader)
    writer.execute(CLAIM, ["worker-b", "report"])
    seen = pending(reader)  # in the same transaction
    writer.execute("pragma wal_checkpoint")  # held back
    reader.execute("commit")
    seen = pending(reader)  # in a new one
    writer.execute("pragma wal_checkpoint")  # once more
    return seen


reader = connect()
writer = connect()
print("pending:", read_on(reader, writer))
