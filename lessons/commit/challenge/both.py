"""The rule: both changes or neither, and both once it has returned."""

import kept
from kept import Complaint, Outcome


def rule(outcome: Outcome) -> Complaint | None:
    if outcome["ends"][0] == "threw":
        return {
            "en": "move_on raised an error.",
            "zh": "move_on 抛出了错误。",
        }
    if complaint := kept.rule(outcome):
        return complaint
    found = outcome["output"][-1]
    if (": completed," in found) == (": in_progress," in found):
        return None
    return {
        "en": "One task has changed without the other.",
        "zh": "一个任务变了，另一个却没变。",
    }
