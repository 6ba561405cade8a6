"""Adds a pending task."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

from .board import Task
from .checks import (
    check_dependencies,
    check_filled,
    check_ids,
    check_room,
    check_text,
)
from .load import load_board
from .refusals import duplicate_id
from .save import save_board


def create_task(
    folder: Path,
    task_id: str,
    subject: str,
    description: str = "",
    blocked_by: Sequence[str] = (),
) -> Task:
    check_ids(task_id)
    board = load_board(folder)
    if task_id in board.tasks:
        raise duplicate_id(task_id)
    check_room(board, task_id)
    check_filled(task_id, "subject", subject)
    check_text(task_id, "description", description)
    check_dependencies(board, task_id, blocked_by)

    candidate = deepcopy(board)
    created = Task(task_id, subject, description)
    created.blocked_by = list(blocked_by)
    candidate.tasks[task_id] = created
    candidate.revision += 1
    save_board(folder, candidate)
    return created
