"""Prints what the next process would load."""

import re
from pathlib import Path

from taskboard.errors import TaskError
from taskboard.load import load_board

try:
    board = load_board(Path(".tasks"))
except TaskError as error:
    # The parser's own words differ with every byte that is torn.
    print(re.sub(r"(?s)(not JSON): .*", r"\1.", str(error)))
else:
    states = ", ".join(
        f"{task.id} {task.status.replace('_', ' ')}"
        for task in board.tasks.values()
    )
    print(f"rev {board.revision}: {states or 'no tasks'}")
