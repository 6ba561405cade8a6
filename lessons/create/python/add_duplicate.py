"""Asks for an id that is taken."""

from pathlib import Path

from taskboard.create import create_task

task = create_task(
    Path(".tasks"),
    task_id="check",
    subject="Review the program",
    blocked_by=[],
)
print(f"Created {task.id}")
