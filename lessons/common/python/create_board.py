"""Creates check → run → report. The board is then at revision 3."""

from pathlib import Path

from taskboard.create import create_task

folder = Path(".tasks")
create_task(folder, "check", "Read the program")
create_task(folder, "run", "Run the program", blocked_by=["check"])
create_task(folder, "report", "Report the result", blocked_by=["run"])
