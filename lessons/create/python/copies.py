"""Two ways to copy a board. Only one leaves the original alone."""

from copy import copy, deepcopy
from dataclasses import dataclass


@dataclass
class SmallBoard:
    revision: int
    tasks: dict[str, str]


def copy_both_ways(first: SmallBoard, second: SmallBoard) -> None:
    shallow = copy(first)
    deep = deepcopy(second)
    shallow.tasks["review"] = "pending"
    deep.tasks["review"] = "pending"
    print("first has", list(first.tasks))
    print("second has", list(second.tasks))


copy_both_ways(
    SmallBoard(revision=3, tasks={"check": "pending"}),
    SmallBoard(revision=3, tasks={"check": "pending"}),
)
