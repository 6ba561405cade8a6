"""Claims a task with your code, and looks at its board on failure."""

import sys
from copy import deepcopy
from pathlib import Path

from claim import claim_task
from taskboard.load import load_board

task_id, owner = sys.argv[1:] or ["run", "worker-a"]
folder = Path(".tasks")
board = load_board(folder)
before = deepcopy(board)
try:
    claim_task(folder, board, task_id, owner)
except Exception as error:
    code = getattr(error, "code", "an error")
    print(f"{owner} got {code} for {task_id}")
    same = board == before
    print("My board", "is as it was" if same else "has changed")
    raise
print(f"{owner} claimed {task_id}")
