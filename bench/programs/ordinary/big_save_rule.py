def rule(outcome):
    if not outcome["files"].get("db.json", "]").endswith("]"):
        return "Torn."
