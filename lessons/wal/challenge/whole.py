"""The rule: the backup holds all that was committed."""

from kept import Complaint, Outcome


def rule(outcome: Outcome) -> Complaint | None:
    if outcome["ends"][0] == "killed":
        return None
    if outcome["ends"][0] != "returned":
        return {
            "en": "No backup was made that can be read.",
            "zh": "没有得到一份能读的备份。",
        }
    if not outcome["output"][0].endswith("The backup is whole\n"):
        return {
            "en": "The backup lacks a claim that was committed.",
            "zh": "备份里少了一次已经提交的认领。",
        }
    return None
