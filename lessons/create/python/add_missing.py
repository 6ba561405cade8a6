"""Waits for a task that is not on the board."""

from pathlib import Path

from taskboard.create import create_task

task = create_task(
    Path(".tasks"),
    task_id="review",
    subject="Review the program",
    blocked_by=["lint"],
)
print(f"Created {task.id}")
