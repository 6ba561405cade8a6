"""A deep copy shares no task with the caller's board."""

import copy
from pathlib import Path

from taskboard.board import Board, unfinished
from taskboard.checks import find_task
from taskboard.refusals import blocked, not_pending
from taskboard.save import save_board


def claim_task(
    folder: Path, board: Board, task_id: str, owner: str
) -> None:
    """The caller has loaded `board`, and goes on using it."""
    task = find_task(board, task_id)
    if task.status != "pending":
        raise not_pending(task)
    blockers = unfinished(board, task.blocked_by)
    if blockers:
        raise blocked(task, blockers)

    candidate = copy.deepcopy(board)
    candidate.tasks[task_id].status = "in_progress"
    candidate.tasks[task_id].owner = owner
    candidate.revision += 1
    save_board(folder, candidate)
