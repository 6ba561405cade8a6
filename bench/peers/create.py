"""The twin of src/tasks/create.ts and its helpers: the same checks, copy and atomic replace."""

import copy
import json
import os
import re

ID = re.compile(r"[a-z][a-z0-9-]{0,31}")
LIMITS = {"subject": 120, "description": 600, "result": 1200}
BOARD_FIELDS = {"version", "revision", "tasks"}
TASK_FIELDS = {"id", "subject", "description", "status", "owner", "blocked_by", "result"}


class TaskError(Exception):
    def __init__(self, code):
        self.code = code


def create_task(folder, id, subject, description="", blocked_by=()):
    check_id(id)
    board = load_board(folder)
    if id in board["tasks"]:
        raise TaskError("duplicate_id")
    if len(board["tasks"]) >= 20 or board["revision"] >= 10_000:
        raise TaskError("board_full")
    check_filled("subject", subject)
    check_text("description", description)
    check_dependencies(board, id, list(blocked_by))

    candidate = copy.deepcopy(board)
    created = dict(id=id, subject=subject, description=description, status="pending", owner=None)
    created.update(blocked_by=list(blocked_by), result="")
    candidate["tasks"][id] = created
    candidate["revision"] += 1
    save_board(folder, candidate)
    return copy.deepcopy(created)


def load_board(folder):
    path = f"{folder}/tasks.json"
    try:
        if os.lstat(path).st_size > 64_000:
            raise TaskError("bad_board")
        with open(path, encoding="utf-8-sig") as file:
            board = json.load(file)
    except FileNotFoundError:
        return {"version": 1, "revision": 0, "tasks": {}}
    check_board(board)
    return board


def save_board(folder, board):
    check_board(board)
    text = json.dumps(board, indent=2, ensure_ascii=False)
    temporary = f"{folder}/.tasks-{os.urandom(8).hex()}"
    if board["revision"] <= 1:
        os.makedirs(folder, exist_ok=True)
    with open(temporary, "x", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    os.replace(temporary, f"{folder}/tasks.json")


def check_board(board):
    check_fields(board, BOARD_FIELDS)
    if board["version"] != 1:
        raise TaskError("bad_board")
    if not isinstance(board["revision"], int) or not 0 <= board["revision"] <= 10_000:
        raise TaskError("bad_board")
    if not isinstance(board["tasks"], dict) or len(board["tasks"]) > 20:
        raise TaskError("bad_board")
    for id in board["tasks"]:
        check_id(id)
        check_task(board, id)
    cleared = set()
    for id in board["tasks"]:
        check_no_cycle(board, id, [], cleared)


def check_task(board, id):
    task = board["tasks"][id]
    check_fields(task, TASK_FIELDS)
    if task["id"] != id:
        raise TaskError("bad_board")
    check_filled("subject", task["subject"])
    check_text("description", task["description"])
    check_text("result", task["result"])
    check_dependencies(board, id, task["blocked_by"])
    check_status(board, task)


def check_status(board, task):
    status, owner, result = task["status"], task["owner"], task["result"]
    if status == "pending":
        if owner is not None or result != "":
            raise TaskError("bad_board")
        return
    if status != ("completed" if result.strip() else "in_progress"):
        raise TaskError("bad_board")
    check_id(owner)
    if any(board["tasks"][other]["status"] != "completed" for other in task["blocked_by"]):
        raise TaskError("bad_board")


def check_no_cycle(board, id, trail, cleared):
    if id in cleared:
        return
    if id in trail:
        raise TaskError("bad_board")
    for other in board["tasks"][id]["blocked_by"]:
        check_no_cycle(board, other, [*trail, id], cleared)
    cleared.add(id)


def check_fields(value, fields):
    if not isinstance(value, dict):
        raise TaskError("bad_board")
    if value.keys() != fields:
        raise TaskError("bad_board")


def check_id(id):
    if not isinstance(id, str) or not ID.fullmatch(id):
        raise TaskError("bad_id")


def check_text(field, text):
    if not isinstance(text, str):
        raise TaskError("bad_text")
    if len(text) > LIMITS[field]:
        raise TaskError("bad_text")
    text.encode("utf-8")


def check_filled(field, text):
    check_text(field, text)
    if not text.strip():
        raise TaskError("bad_text")


def check_dependencies(board, id, dependencies):
    if not isinstance(dependencies, list):
        raise TaskError("bad_dependency")
    for index, other in enumerate(dependencies):
        if other == id or other not in board["tasks"]:
            raise TaskError("bad_dependency")
        if dependencies.index(other) < index:
            raise TaskError("bad_dependency")
