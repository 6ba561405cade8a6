"""The rule: no task is won twice, and none fails without waiting."""

from kept import Complaint, Outcome, claims_in


def rule(outcome: Outcome) -> Complaint | None:
    for error in filter(None, outcome["errors"]):
        if "database is locked" in error["message"]:
            return {
                "en": "“database is locked”, with no wait.",
                "zh": "根本没等，就报了“database is locked”。",
            }
    won = [task for _, task in claims_in(outcome)]
    for task in won:
        if won.count(task) > 1:
            return {
                "en": f"Both are told that they won {task}.",
                "zh": f"两个执行者都被告知领到了 {task}。",
            }
    return None
