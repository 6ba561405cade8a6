"""Performs operations, given as JSON, on .tasks. Prints what each came to."""

import hashlib
import json
import sys
from pathlib import Path
from typing import Any

from taskboard.errors import TaskError
from taskboard.store import Store


def perform(store: Store, op: str, args: list[Any]) -> dict[str, Any]:
    """In the form of a line of tests/cases/operations.jsonl."""
    seen: dict[str, Any] = {"op": op, "args": args}
    try:
        if op == "create":
            store.create(args[0], args[1], description=args[2], blocked_by=args[3])
        elif op == "claim":
            store.claim(*args)
        elif op == "complete":
            seen["unlocked"] = store.complete(*args).unlocked
        else:
            seen["ready"] = store.ready()
    except TaskError as error:
        seen["error"] = error.code
    return {**seen, "file": digest(store.folder / "tasks.json")}


def digest(file: Path) -> str | None:
    return hashlib.sha256(file.read_bytes()).hexdigest()[:12] if file.exists() else None


if __name__ == "__main__":
    for operation in json.loads(sys.argv[1]):
        print(json.dumps(perform(Store(".tasks"), operation["op"], operation["args"])))
