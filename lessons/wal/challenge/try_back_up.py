"""Claims a task, backs up with your code, and reads the backup."""

import os
import sys

from back_up import back_up
from database import connect

CLAIM = "update task set status = 'in_progress', owner = ? where id = ?"
READ = "select * from task order by id"

owner, task, target, *others = sys.argv[1:]
reader = connect()
if "reader" in others:
    reader.execute("begin")
    reader.execute(READ).fetchall()

db = connect()
db.execute(CLAIM, [owner, task])
board = db.execute(READ).fetchall()
back_up(db, target)

# Only the one file is taken away.
os.rename(target, "restored.db")
restored = connect("restored.db").execute(READ).fetchall()
print("The backup is", "whole" if restored == board else "different")
