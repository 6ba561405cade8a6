"""worker-a claims and completes check: two more revisions."""

from pathlib import Path

from taskboard.claim import claim_task
from taskboard.complete import complete_task

folder = Path(".tasks")
claim_task(folder, "check", "worker-a")
complete_task(folder, "check", "worker-a", "Looks right")
