"""Tries to claim `run`, in the way that its first argument names."""

import sys

import claims
from database import connect
from patience import may_time_out

way, owner = sys.argv[1:]
claim = getattr(claims, way)
db = connect()
with may_time_out(db, owner):
    # No power is cut here, and this leaves fewer calls to put in order.
    db.execute("pragma journal_mode = memory")
    won = claim(db, "run", owner)
    print(owner, "claimed run" if won else "was too late")
