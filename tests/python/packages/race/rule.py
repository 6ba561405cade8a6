import json


def rule(outcome):
    try:
        rows = json.loads(outcome["files"]["db.json"])["_default"]
    except ValueError:
        return "The file is no JSON."
    if sorted(row["name"] for row in rows.values()) != ["a", "b"]:
        return "A row is lost."
