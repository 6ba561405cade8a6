"""The rule: no task is won twice, and nobody waits for ever."""

import re
from typing import Any

Outcome = dict[str, Any]
Complaint = dict[str, str]


def rule(outcome: Outcome) -> Complaint | None:
    if "stuck" in outcome["ends"]:
        return {
            "en": "A worker waits for ever.",
            "zh": "有执行者永远等了下去。",
        }
    won = re.findall(r" claimed (\S+)", "".join(outcome["output"]))
    if len(set(won)) < len(won):
        return {
            "en": "Two workers are told that they won the same task.",
            "zh": "两个执行者被告知领到了同一个任务。",
        }
    return None
