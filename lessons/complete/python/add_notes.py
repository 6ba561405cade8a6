"""Adds notes, which waits for nothing and so is ready at once."""

from pathlib import Path

from taskboard.create import create_task

create_task(Path(".tasks"), "notes", "Tidy the notes")
