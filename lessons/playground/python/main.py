# Any small program that uses files. Change it, and step through it.

import time
from pathlib import Path

count = Path("count.txt")
before = int(count.read_text() or 0)
time.sleep(0.01)  # another process can come between
after = before + 1
count.write_text(f"{after}\n")
print(f"counted to {after}")
