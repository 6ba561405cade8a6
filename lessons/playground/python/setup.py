# Runs first, unrecorded. What it writes is durable.

from pathlib import Path

Path("count.txt").write_text("0\n")
