"""Adds review, which waits for check."""

from pathlib import Path

from taskboard.create import create_task

task = create_task(
    Path(".tasks"),
    task_id="review",
    subject="Review the program",
    blocked_by=["check"],
)
print(f"Created {task.id}")
