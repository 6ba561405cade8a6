"""For rules: the board that a run left in the file, if it is one."""

from typing import Any

from taskboard.board import Board
from taskboard.errors import TaskError
from taskboard.format import parse_board

Outcome = dict[str, Any]
Complaint = dict[str, str]


def saved_board(outcome: Outcome) -> Board | None:
    text = outcome["files"].get(".tasks/tasks.json", "")
    try:
        return parse_board(text.encode())
    except TaskError:
        return None
