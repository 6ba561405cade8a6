"""Prints what the next process would load."""

from pathlib import Path

from taskboard.errors import TaskError
from taskboard.load import load_board

try:
    board = load_board(Path(".tasks"))
except TaskError as error:
    print(error)
else:
    states = ", ".join(
        f"{task.id} {task.status.replace('_', ' ')}"
        for task in board.tasks.values()
    )
    print(f"rev {board.revision}: {states or 'no tasks'}")
