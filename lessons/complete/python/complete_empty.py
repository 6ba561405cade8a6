"""worker-a tries to complete run with no result."""

from pathlib import Path

from taskboard.complete import complete_task

done = complete_task(Path(".tasks"), "run", "worker-a", "")
print("Unlocked:", ", ".join(done.unlocked) or "nothing")
