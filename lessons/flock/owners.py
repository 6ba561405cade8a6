"""A small board: one file that says who has each task."""

import json
import os
from pathlib import Path

BOARD = Path("owners.json")


def claim_next(name: str) -> None:
    """Reads, changes and saves the board, so it needs the lock."""
    owners = json.loads(BOARD.read_bytes())
    task = next(task for task in owners if owners[task] is None)
    owners[task] = name
    temporary = Path(f"{name}.tmp")
    temporary.write_bytes(json.dumps(owners, indent=2).encode())
    os.replace(temporary, BOARD)
    print(f"{name} claimed {task}")
