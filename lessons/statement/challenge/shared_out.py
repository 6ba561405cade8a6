"""The rule: each worker gets a task of its own, while any is left."""

import kept
import one_winner
from kept import Complaint, Outcome


def rule(outcome: Outcome) -> Complaint | None:
    if complaint := one_winner.rule(outcome):
        return complaint
    if "threw" in outcome["ends"]:
        return {
            "en": "claim_next raised an error.",
            "zh": "claim_next 抛出了错误。",
        }
    *workers, found = outcome["output"]
    told = "".join(workers)
    if "found no task" in told and ": pending," in found:
        return {
            "en": "A worker found no task, though one is pending.",
            "zh": "明明还有待办任务，却有执行者空手而归。",
        }
    is_over = "killed" not in outcome["ends"]
    if is_over and found.count("in_progress") > told.count("claimed"):
        return {
            "en": "A task is taken, and nobody was told.",
            "zh": "有个任务被领走了，却没有告诉任何人。",
        }
    return kept.rule(outcome)
