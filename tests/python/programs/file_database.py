import os, sqlite3

for mode in ("delete", "wal"):
    first = sqlite3.connect("a.db", timeout=0.02, isolation_level=None)
    second = sqlite3.connect("a.db", timeout=0.02, isolation_level=None)
    print(first.execute(f"pragma journal_mode = {mode}").fetchone())
    first.execute("create table t (n)")
    first.execute("begin exclusive")
    first.executemany("insert into t values (?)", ((str(n) * 50,) for n in range(300)))
    for statement in ("select count(*) from t", "delete from t"):
        try:
            print(second.execute(statement).fetchall())
        except sqlite3.OperationalError as error:
            print(error, error.sqlite_errorname)
    first.execute("commit")
    print(second.execute("select count(*), length(randomblob(3)) from t").fetchall())
    first.execute("vacuum into 'copy.db'")
    print(sorted(os.listdir()))
    first.close()
    second.close()
    print(sorted(os.listdir()))
    os.remove("a.db")
    os.remove("copy.db")
try:
    sqlite3.connect("missing/a.db")
except sqlite3.OperationalError as error:
    print(error)
