"""The rule: one holder at a time, all get a turn, no file is left."""

from own_task import Complaint, Outcome


def rule(outcome: Outcome) -> Complaint | None:
    errors = filter(None, outcome["errors"])
    if any("'inside'" in error["message"] for error in errors):
        return {
            "en": "Two workers hold the lock at once.",
            "zh": "两个执行者同时拿着锁。",
        }
    if "killed" in outcome["ends"]:
        return None
    if set(outcome["ends"]) != {"returned"}:
        return {
            "en": "A worker fails, or never gets its turn.",
            "zh": "有执行者出错了，或者始终轮不到它。",
        }
    if outcome["files"]:
        return {
            "en": "A lock file is left behind.",
            "zh": "有锁文件留了下来。",
        }
    return None
