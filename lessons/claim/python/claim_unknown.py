"""worker-a asks for a task that is not on the board."""

from pathlib import Path

from taskboard.claim import claim_task

task = claim_task(Path(".tasks"), "deploy", "worker-a")
print(f"{task.owner} claimed {task.id}")
