"""The checks that the operations make before they change anything."""

import re

from .board import MAX_LENGTH, MAX_REVISION, MAX_TASKS, Board, Task
from .errors import TaskError, quote
from .refusals import unknown_task

ID = re.compile(r"[a-z][a-z0-9-]{0,31}")
SURROGATE = re.compile(r"[\ud800-\udfff]")

# Not str.isspace(): it differs from JavaScript on six characters,
# and both languages must accept the same files.
BLANK = re.compile(
    r"[\t-\r \xa0\u1680\u2000-\u200a"
    r"\u2028\u2029\u202f\u205f\u3000\ufeff]*"
)


def is_id(value: object) -> bool:
    return isinstance(value, str) and bool(ID.fullmatch(value))


def is_blank(text: str) -> bool:
    return bool(BLANK.fullmatch(text))


def check_ids(*ids: object) -> None:
    """Task ids and owners follow the same rule."""
    for value in ids:
        if not is_id(value):
            raise TaskError(
                "bad_id",
                f"Cannot use {quote(value)} as an id or an owner. Use "
                '1 to 32 of a-z, 0-9 and "-", starting with a letter.',
            )


def find_task(board: Board, task_id: str) -> Task:
    if task_id not in board.tasks:
        raise unknown_task(task_id)
    return board.tasks[task_id]


def check_room(board: Board, task_id: str) -> None:
    count = len(board.tasks)
    if count >= MAX_TASKS or board.revision >= MAX_REVISION:
        raise TaskError(
            "board_full",
            f'No room for task "{task_id}": a board holds '
            f"{MAX_TASKS} tasks and {MAX_REVISION} revisions. "
            f"This one has {count} and {board.revision}.",
        )


def check_text(task_id: str, field: str, text: object) -> None:
    """Text that may be blank."""
    if not isinstance(text, str):
        raise _bad_text(task_id, field, f"is {quote(text)}, not text")
    limit = MAX_LENGTH[field]
    if len(text) > limit:
        fault = f"is longer than {limit} characters"
        raise _bad_text(task_id, field, fault)
    if SURROGATE.search(text):
        raise _bad_text(task_id, field, "is not well-formed Unicode")


def check_filled(task_id: str, field: str, text: str) -> None:
    """Text that must say something."""
    check_text(task_id, field, text)
    if is_blank(text):
        raise _bad_text(task_id, field, "is blank")


def check_dependencies(board: Board, task_id: str, ids: object) -> None:
    if not isinstance(ids, list | tuple):
        raise _cannot_wait(task_id, f"{quote(ids)}: it needs a list")
    for other in ids:
        if other == task_id:
            raise _cannot_wait(task_id, "itself")
        if not is_id(other) or other not in board.tasks:
            what = f"{quote(other)}: there is no such task"
            raise _cannot_wait(task_id, what)
        if ids.count(other) > 1:
            raise _cannot_wait(task_id, f'"{other}" twice')


def _bad_text(task_id: str, field: str, fault: str) -> TaskError:
    message = f'The {field} of task "{task_id}" {fault}.'
    return TaskError("bad_text", message)


def _cannot_wait(task_id: str, what: str) -> TaskError:
    message = f'Task "{task_id}" cannot wait for {what}.'
    return TaskError("bad_dependency", message)
