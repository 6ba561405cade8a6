import os
import time
from pathlib import Path

count = Path("n")
for _ in range(5):
    while True:
        try:
            os.mkdir("lock")
            break
        except FileExistsError:
            time.sleep(0.01)
    count.write_text(str(int(count.read_text()) + 1 if count.exists() else 1))
    os.rmdir("lock")
