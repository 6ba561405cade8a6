"""The one kind of error that the board raises."""

import json
from typing import Literal

Code = Literal[
    "bad_id",
    "bad_text",
    "bad_dependency",
    "bad_board",
    "board_full",
    "duplicate_id",
    "unknown_task",
    "not_pending",
    "blocked",
    "not_in_progress",
    "wrong_owner",
    "locked",
    "save_failed",
    "save_unconfirmed",
]


class TaskError(Exception):
    """Unless its code is `save_unconfirmed`, the file is unchanged."""

    def __init__(self, code: Code, message: str) -> None:
        # Both go to the base class, so that it can be pickled.
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def quote(value: object) -> str:
    """Any value, short enough to stand in a message."""
    if isinstance(value, str):
        cut = f"{value[:40]}…" if len(value) > 40 else value
        text = json.dumps(cut, ensure_ascii=False)
        # Half of a surrogate pair could not be printed.
        return text.encode(errors="backslashreplace").decode()
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    return repr(value)
