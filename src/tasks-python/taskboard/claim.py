"""Gives a ready task to an owner."""

from copy import deepcopy
from pathlib import Path

from .board import Task, unfinished
from .checks import check_ids, find_task
from .load import load_board
from .refusals import blocked, not_pending
from .save import save_board


def claim_task(folder: Path, task_id: str, owner: str) -> Task:
    check_ids(task_id, owner)
    board = load_board(folder)
    task = find_task(board, task_id)
    if task.status != "pending":
        raise not_pending(task)
    blockers = unfinished(board, task.blocked_by)
    if blockers:
        raise blocked(task, blockers)

    candidate = deepcopy(board)
    claimed = candidate.tasks[task_id]
    claimed.status = "in_progress"
    claimed.owner = owner
    candidate.revision += 1
    save_board(folder, candidate)
    return claimed
