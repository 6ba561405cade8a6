"""Claims a task, with no lock. Arguments: the task and the owner."""

import sys
from pathlib import Path

from taskboard.claim import claim_task

task_id, owner = sys.argv[1:]
claim_task(Path(".tasks"), task_id, owner)
print(f"{owner} claimed {task_id}")
