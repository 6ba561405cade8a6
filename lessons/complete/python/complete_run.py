"""worker-a completes run."""

from pathlib import Path

from taskboard.complete import complete_task

done = complete_task(Path(".tasks"), "run", "worker-a", "Printed 42")
print("Unlocked:", ", ".join(done.unlocked) or "nothing")
