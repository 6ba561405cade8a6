"""Adds a task. Arguments: its id, its subject, what it waits for."""

import sys
from pathlib import Path

from taskboard.create import create_task

task_id, subject, *after = sys.argv[1:]
blocked_by = " ".join(after).replace(",", " ").split()
create_task(Path(".tasks"), task_id, subject, blocked_by=blocked_by)
print(f"Added {task_id}")
