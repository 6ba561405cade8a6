"""The rule: a claim is in the file, or else it has left no trace."""

from saved_board import Complaint, Outcome, saved_board
from taskboard.board import Task

EXPECTED = {
    "check": Task(
        "check",
        "Read the program",
        status="completed",
        owner="worker-a",
        result="Looks right",
    ),
    "run": Task(
        "run",
        "Run the program",
        status="in_progress",
        owner="worker-a",
        blocked_by=["check"],
    ),
    "report": Task("report", "Report the result", blocked_by=["run"]),
}


def rule(outcome: Outcome) -> Complaint | None:
    printed = outcome["output"][0]
    # That error comes after the commit, so the claim did happen.
    if "got save_unconfirmed" in printed:
        return None
    if "My board has changed" in printed:
        return {
            "en": "The claim failed, but the caller’s board "
            "has changed.",
            "zh": "认领失败了，调用方的任务板却变了。",
        }
    if "worker-a claimed run" not in printed:
        return None
    board = saved_board(outcome)
    if not board or not _is_claimed(board.tasks.get("run")):
        return {
            "en": "The call returned, but the file "
            "does not hold the claim.",
            "zh": "调用正常返回了，文件里却没有这次认领。",
        }
    if board.revision != 6:
        return {
            "en": "The claim should take the file "
            "from revision 5 to 6.",
            "zh": "这次认领应当让文件的修订号从 5 变成 6。",
        }
    if board.tasks != EXPECTED:
        return {
            "en": "The claim has changed something else in the file.",
            "zh": "这次认领还改动了文件里别的内容。",
        }
    return None


def _is_claimed(task: Task | None) -> bool:
    if task is None:
        return False
    return task.status == "in_progress" and task.owner == "worker-a"
