# Any small program that uses files. Change it, and step through it.

from pathlib import Path

count = Path("count.txt")
before = int(count.read_text() or 0)
after = before + 1
count.write_text(f"{after}\n")
print(f"counted to {after}")
