import json
import os

items = [{"id": n, "title": f"Task number {n}", "done": False} for n in range(20_000)]
with open("db.tmp", "w") as file:
    file.write(json.dumps(items))
    file.flush()
    os.fsync(file.fileno())
os.replace("db.tmp", "db.json")
