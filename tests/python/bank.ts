// Two accounts in SQLite, and programs that move money between them.

export const BANK = {
  'setup.py': `import sqlite3
with sqlite3.connect("bank.db") as db:
    for name in ("alice", "bob"):
        db.execute(f"create table {name} as select 100 as balance")`,
  'recover.py': `import sqlite3
db = sqlite3.connect("bank.db")
print(db.execute("select * from alice, bob").fetchone())`,
};

export const AROUND = { setup: [{ file: 'setup.py' }], recover: { file: 'recover.py' } };

/** Its arguments are the journal mode and how much SQLite syncs. */
export const TRANSFER = `import sqlite3, sys
db = sqlite3.connect("bank.db", isolation_level=None)
db.execute(f"pragma journal_mode = {sys.argv[1]}")
db.execute(f"pragma synchronous = {sys.argv[2]}")
db.execute("begin immediate")
db.execute("update alice set balance = balance - 30")
db.execute("update bob set balance = balance + 30")
db.execute("commit")
print("done", flush=True)`;

export const withdrawal = (begin: string) => `import sqlite3
db = sqlite3.connect("bank.db", isolation_level=None)
db.execute("${begin}")
(balance,) = db.execute("select balance from alice").fetchone()
db.execute("update alice set balance = ?", (balance - 30,))
db.execute("commit")`;
