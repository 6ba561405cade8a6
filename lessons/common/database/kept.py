"""The rule: the file is sound, and has each claim it acknowledged."""

from typing import Any

Outcome = dict[str, Any]
Complaint = dict[str, str]


def claims_in(outcome: Outcome) -> list[tuple[str, str]]:
    """Each owner and task that a worker has announced."""
    lines = "".join(outcome["output"]).splitlines()
    parts = (line.partition(" claimed ") for line in lines)
    return [(owner, task) for owner, _, task in parts if task]


def rule(outcome: Outcome) -> Complaint | None:
    found = outcome["output"][-1]
    # A run in which the last reader was killed shows nothing.
    if outcome["ends"][-1] == "killed":
        return None
    if "integrity: ok" not in found:
        return {
            "en": "The database is corrupt.",
            "zh": "数据库损坏了。",
        }
    for owner, task in claims_in(outcome):
        if f"{task}: in_progress, {owner}" not in found:
            return {
                "en": f"{owner} was told that it claimed {task}, "
                "and the claim is lost.",
                "zh": f"{owner} 已被告知领到了 {task}，认领却丢了。",
            }
    return None
