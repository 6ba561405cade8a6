from tinydb import Query, TinyDB

with TinyDB("db.json") as db:
    db.insert_multiple({"id": number, "done": False} for number in range(3))
    db.update({"done": True}, Query().id == 1)
    db.remove(Query().id == 0)
    print(db.all())
