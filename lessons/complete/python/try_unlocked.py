"""Completes the given task, and asks your code what that unlocked."""

import sys
from pathlib import Path

from taskboard.complete import complete_task
from taskboard.load import load_board
from unlocked import unlocked_by

folder = Path(".tasks")
task_id = sys.argv[1]
before = load_board(folder)
complete_task(folder, task_id, "worker-a", "Done")
after = load_board(folder)
print(f"Completed {task_id}")
unlocked = ", ".join(unlocked_by(before, after))
print(f"Unlocked: [{unlocked}]")
