"""The board as a library: every change is made under the lock."""

import os
from collections.abc import Sequence
from pathlib import Path

from .board import Board, Task, ready_ids
from .checks import check_ids
from .claim import claim_task
from .complete import Completion, complete_task
from .create import create_task
from .load import load_board
from .lock import locked


class Store:
    """A board's folder. Every method reads the file afresh."""

    def __init__(self, folder: str | os.PathLike[str]) -> None:
        """Touches nothing: the folder is made when it is needed."""
        self.folder = Path(os.path.abspath(folder))

    def create(
        self,
        task_id: str,
        subject: str,
        *,
        description: str = "",
        blocked_by: Sequence[str] = (),
    ) -> Task:
        check_ids(task_id)
        with locked(self.folder):
            return create_task(
                self.folder, task_id, subject, description, blocked_by
            )

    def claim(self, task_id: str, owner: str) -> Task:
        check_ids(task_id, owner)
        with locked(self.folder):
            return claim_task(self.folder, task_id, owner)

    def complete(
        self, task_id: str, owner: str, result: str
    ) -> Completion:
        check_ids(task_id, owner)
        with locked(self.folder):
            return complete_task(self.folder, task_id, owner, result)

    def read(self) -> Board:
        """A save replaces the file whole, so this needs no lock."""
        return load_board(self.folder)

    def ready(self) -> list[str]:
        """The ids of the tasks that could be claimed now."""
        return ready_ids(self.read())
