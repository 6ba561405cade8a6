"""Waits for itself."""

from pathlib import Path

from taskboard.create import create_task

task = create_task(
    Path(".tasks"),
    task_id="review",
    subject="Review the program",
    blocked_by=["review"],
)
print(f"Created {task.id}")
