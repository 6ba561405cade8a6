"""Claims run with your code. If that fails, looks at its own board."""

from copy import deepcopy
from pathlib import Path

from claim import claim_task
from taskboard.load import load_board

folder = Path(".tasks")
board = load_board(folder)
before = deepcopy(board)
try:
    claim_task(folder, board, "run", "worker-a")
except Exception as error:
    code = getattr(error, "code", "an error")
    print(f"worker-a got {code} for run")
    same = board == before
    print("My board", "is as it was" if same else "has changed")
    raise
print("worker-a claimed run")
