"""Replaces tasks.json: it is always the old board or the new."""

import os
from contextlib import suppress
from pathlib import Path

from .board import Board
from .errors import TaskError
from .folder import board_file, make_folder, sync_folder, temporary_file
from .format import format_board
from .mode import create_file, keep_mode, mode_of
from .replace import replace


def save_board(folder: Path, board: Board) -> None:
    data = format_board(board)
    target = board_file(folder)
    temporary = temporary_file(folder)
    try:
        mode = mode_of(target)
        is_first_save = mode is None
        if is_first_save:
            make_folder(folder)
        with create_file(temporary, mode) as file:
            keep_mode(temporary, mode)
            file.write(data)
            file.flush()  # From Python's buffer to the system's.
            os.fsync(file.fileno())  # From there to the disk.
        replace(temporary, target)
    except OSError as error:
        with suppress(OSError):
            temporary.unlink()
        message = f"Cannot save {target}. {error}"
        raise TaskError("save_failed", message) from error
    try:
        sync_folder(folder)
    except OSError as error:
        risk = f"Saved {target}, but a power cut could undo that."
        message = f"{risk} {error}"
        raise TaskError("save_unconfirmed", message) from error
