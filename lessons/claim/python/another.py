"""The rule: the claim is of the task and the owner that were given."""

from saved_board import Complaint, Outcome, saved_board


def rule(outcome: Outcome) -> Complaint | None:
    board = saved_board(outcome)
    if board and board.revision == 4 and "check" in board.tasks:
        task = board.tasks["check"]
        if (task.status, task.owner) == ("in_progress", "worker-b"):
            return None
    return {
        "en": "The file should give `check` to worker-b, "
        "at revision 4.",
        "zh": "文件里 `check` 应当归 worker-b，修订号是 4。",
    }
