"""worker-a claims run."""

from pathlib import Path

from taskboard.claim import claim_task

task = claim_task(Path(".tasks"), "run", "worker-a")
print(f"{task.owner} claimed {task.id}")
