"""Why an operation said no, in words that name the task."""

from .board import Task
from .errors import TaskError


def duplicate_id(task_id: str) -> TaskError:
    message = f'Task "{task_id}" already exists.'
    return TaskError("duplicate_id", message)


def unknown_task(task_id: str) -> TaskError:
    message = f'There is no task "{task_id}".'
    return TaskError("unknown_task", message)


def not_pending(task: Task) -> TaskError:
    message = f"{_standing(task)}, so it cannot be claimed."
    return TaskError("not_pending", message)


def blocked(task: Task, blockers: list[str]) -> TaskError:
    names = ", ".join(blockers)
    message = f'Task "{task.id}" waits for {names}.'
    return TaskError("blocked", message)


def not_in_progress(task: Task) -> TaskError:
    message = f"{_standing(task)}, not in progress."
    return TaskError("not_in_progress", message)


def wrong_owner(task: Task, owner: str) -> TaskError:
    message = f"{_standing(task)}, so {owner} cannot complete it."
    return TaskError("wrong_owner", message)


def _standing(task: Task) -> str:
    status = task.status.replace("_", " ")
    owned = "" if task.owner is None else f" (owner: {task.owner})"
    return f'Task "{task.id}" is {status}{owned}'
