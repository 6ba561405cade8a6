import os
from pathlib import Path

Path("real").write_text("text")
os.link("real", "hard")
os.symlink("real", "soft")
os.utime("real", (1_000, 2_000))
print(os.stat("real").st_nlink, os.readlink("soft"), os.path.samefile("soft", "hard"))
print(os.path.getmtime("hard"), Path("soft").resolve().name)
os.unlink("real")
print(os.path.exists("soft"), os.path.lexists("soft"), Path("hard").read_text())
