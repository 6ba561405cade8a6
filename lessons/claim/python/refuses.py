"""The rule: a task that is blocked or taken is refused as such."""

import honest
from saved_board import Complaint, Outcome, saved_board


def rule(outcome: Outcome) -> Complaint | None:
    board = saved_board(outcome)
    check = board.tasks.get("check") if board else None
    is_blocked = check and check.status == "pending"
    code = "blocked" if is_blocked else "not_pending"
    if f"got {code}" in outcome["output"][0]:
        return honest.rule(outcome)
    return {
        "en": f"This claim should have been refused with {code}.",
        "zh": f"这次认领本该被拒绝，错误码应是 {code}。",
    }
