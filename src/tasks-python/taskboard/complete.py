"""Stores a task's result, and reports what that unlocks."""

from copy import deepcopy
from dataclasses import dataclass
from pathlib import Path

from .board import Task, ready_ids
from .checks import check_filled, check_ids, find_task
from .load import load_board
from .refusals import not_in_progress, wrong_owner
from .save import save_board


@dataclass
class Completion:
    task: Task
    # The tasks that are ready now and were not before.
    unlocked: list[str]


def complete_task(
    folder: Path, task_id: str, owner: str, result: str
) -> Completion:
    check_ids(task_id, owner)
    board = load_board(folder)
    task = find_task(board, task_id)
    if task.status != "in_progress":
        raise not_in_progress(task)
    if task.owner != owner:
        raise wrong_owner(task, owner)
    check_filled(task_id, "result", result)

    candidate = deepcopy(board)
    completed = candidate.tasks[task_id]
    completed.status = "completed"
    completed.result = result
    candidate.revision += 1
    save_board(folder, candidate)

    before = ready_ids(board)
    after = ready_ids(candidate)
    unlocked = [other for other in after if other not in before]
    return Completion(completed, unlocked)
