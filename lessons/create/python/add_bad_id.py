"""Asks for an id that looks like a path."""

from pathlib import Path

from taskboard.create import create_task

task = create_task(
    Path(".tasks"),
    task_id="../other",
    subject="Review the program",
    blocked_by=["check"],
)
print(f"Created {task.id}")
