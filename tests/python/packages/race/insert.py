import sys
from contextlib import nullcontext

from filelock import FileLock
from tinydb import TinyDB

name, how = sys.argv[1:]
with FileLock("db.lock") if how == "locked" else nullcontext(), TinyDB("db.json") as db:
    db.insert({"name": name})
