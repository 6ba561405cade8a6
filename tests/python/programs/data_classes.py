from __future__ import annotations

import copy, enum
from dataclasses import asdict, dataclass, field, replace


class Status(enum.StrEnum):
    OPEN = enum.auto()
    DONE = enum.auto()


class Flags(enum.Flag):
    A = 1
    B = 2


@dataclass(frozen=True, order=True, slots=True)
class Task:
    id: str
    status: Status = Status.OPEN
    needs: tuple[str, ...] = field(default=(), repr=False)


task = Task("a")
print(task, asdict(replace(task, status=Status.DONE)), Flags.A | Flags.B)
print(copy.deepcopy(task) == task, len({task, Task("a")}))
