"""Makes the board: a table of tasks, and an index by status."""

import os
import sys

from database import connect

journal_mode = os.environ.get("JOURNAL_MODE", "delete")
page_size = os.environ.get("PAGE_SIZE", "512")
pending = sys.argv[1:] or ["run", "report"]

db = connect()
db.executescript(f"""
    pragma page_size = {page_size};
    pragma journal_mode = {journal_mode};
    begin;
    create table task (
        id text primary key,
        status text not null default 'pending',
        owner text
    ) without rowid;
    create index by_status on task (status);
    insert into task values ('check', 'completed', 'worker-a');
""")
for task in pending:
    db.execute("insert into task (id) values (?)", [task])
db.execute("commit")
db.close()
