"""Reads the board. A missing file is empty; a broken file is not."""

import os
import stat
from pathlib import Path

from .board import MAX_BYTES, Board
from .check_board import fail
from .errors import TaskError
from .folder import board_file
from .format import parse_board


def load_board(folder: Path) -> Board:
    file = board_file(folder)
    try:
        _check_file(file.lstat())
        data = file.read_bytes()
        return parse_board(data)
    except FileNotFoundError:
        return Board()
    except (OSError, TaskError) as error:
        message = f"Cannot load {file}. {error}"
        raise TaskError("bad_board", message) from error


def _check_file(info: os.stat_result) -> None:
    """Looks first, so that a huge file is never read."""
    if stat.S_ISDIR(info.st_mode):
        fail("It is a folder.")
    # A save would replace a link, and leave its target behind.
    if stat.S_ISLNK(info.st_mode):
        fail("It is a link.")
    if not stat.S_ISREG(info.st_mode):
        fail("It is not a plain file.")
    if info.st_size > MAX_BYTES:
        fail(f"It has {info.st_size} bytes. The limit is {MAX_BYTES}.")
