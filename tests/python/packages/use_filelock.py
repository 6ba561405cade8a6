import os

from filelock import FileLock, SoftFileLock, Timeout

for kind in (FileLock, SoftFileLock):
    with kind("job.lock") as held:
        try:
            kind("job.lock").acquire(timeout=0.1)
        except Timeout:
            print(kind.__name__, held.is_locked, "busy")
    with kind("job.lock", timeout=0):
        print("free again")
    if os.path.exists("job.lock"):
        os.unlink("job.lock")
