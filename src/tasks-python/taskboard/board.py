"""What a board is, and which of its tasks can start."""

from dataclasses import dataclass, field
from typing import Literal

Status = Literal["pending", "in_progress", "completed"]

MAX_BYTES = 64_000
MAX_TASKS = 20
MAX_REVISION = 10_000
MAX_LENGTH = {"subject": 120, "description": 600, "result": 1_200}


@dataclass
class Task:
    """The file has these fields, in this order."""

    id: str
    subject: str
    description: str = ""
    status: Status = "pending"
    owner: str | None = None
    # The tasks that must be completed before this one starts.
    blocked_by: list[str] = field(default_factory=list)
    result: str = ""


@dataclass
class Board:
    version: int = 1
    # Counts the changes. It is not a lock.
    revision: int = 0
    tasks: dict[str, Task] = field(default_factory=dict)


def unfinished(board: Board, ids: list[str]) -> list[str]:
    """Those of `ids` that are not completed."""
    return [
        task_id
        for task_id in ids
        if board.tasks[task_id].status != "completed"
    ]


def ready_ids(board: Board) -> list[str]:
    """The tasks that could start now. This is never stored."""
    ready = []
    for task in board.tasks.values():
        blockers = unfinished(board, task.blocked_by)
        if task.status == "pending" and not blockers:
            ready.append(task.id)
    return sorted(ready)
