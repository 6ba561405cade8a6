"""Asks your code for the next task."""

import sys

from claim_next import claim_next
from database import connect
from patience import may_time_out

owner = sys.argv[1]
db = connect()
with may_time_out(db, owner):
    # No power is cut here, and this leaves fewer calls to put in order.
    db.execute("pragma journal_mode = memory")
    task = claim_next(db, owner)
    print(owner, f"claimed {task}" if task else "found no task")
