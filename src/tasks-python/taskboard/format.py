"""From the bytes of tasks.json to a board, and back."""

import json
from dataclasses import asdict, fields
from typing import Any

from .board import MAX_BYTES, MAX_REVISION, Board, Task
from .check_board import check_board, fail
from .errors import TaskError, quote

Object = dict[str, Any]


def parse_board(data: bytes) -> Board:
    stored = _fields_of("The board", _parse_json(data), Board)
    board = Board(stored["version"], stored["revision"])
    tasks = _as_object('The field "tasks"', stored["tasks"])
    for task_id, task in tasks.items():
        name = f"Task {quote(task_id)}"
        board.tasks[task_id] = Task(**_fields_of(name, task, Task))
    check_board(board)
    return board


def format_board(board: Board) -> bytes:
    if board.revision > MAX_REVISION:
        raise _full(f"{MAX_REVISION} revisions")
    check_board(board)
    text = json.dumps(asdict(board), indent=2, ensure_ascii=False)
    data = text.encode()
    if len(data) > MAX_BYTES:
        raise _full(f"{MAX_BYTES} bytes")
    return data


def _parse_json(data: bytes) -> object:
    if not data:
        fail("It is empty.")
    try:
        return json.loads(
            data.decode("utf-8-sig"),  # Drops a byte order mark.
            object_pairs_hook=_without_repeats,
            parse_float=_number,
        )
    except UnicodeDecodeError:
        fail("It is not UTF-8 text.")
    except (ValueError, RecursionError) as error:
        fail(f"It is not JSON: {error}")


def _without_repeats(pairs: list[tuple[str, Any]]) -> Object:
    """A dict keeps the last of two equal keys: a task could vanish."""
    found: Object = {}
    for key, value in pairs:
        if key in found:
            fail(f"It repeats the key {quote(key)}.")
        found[key] = value
    return found


def _number(text: str) -> int | float:
    """In JSON, 3.0 and 3 are the same number."""
    number = float(text)
    return int(number) if number.is_integer() else number


def _fields_of(name: str, value: object, kind: type) -> Object:
    """An object with exactly the fields of the dataclass `kind`."""
    found = _as_object(name, value)
    wanted = [field.name for field in fields(kind)]
    for key in wanted:
        if key not in found:
            fail(f'{name} has no "{key}".')
    for key in found:
        if key not in wanted:
            fail(f"{name} has an unknown field, {quote(key)}.")
    return found


def _as_object(name: str, value: object) -> Object:
    if not isinstance(value, dict):
        fail(f"{name} is {quote(value)}, not an object.")
    return value


def _full(limit: str) -> TaskError:
    message = f"This change would take the board past {limit}."
    return TaskError("board_full", message)
