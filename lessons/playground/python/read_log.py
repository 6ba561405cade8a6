# Runs last. It believes each record up to the first torn one.

from pathlib import Path

rest = Path("wal.log").read_bytes()
found = []
while rest:
    end = 1 + rest[0]
    body = rest[1:end]
    if rest[end : end + 1] != bytes([sum(body, 1) % 251]):
        break
    found.append(body.decode())
    rest = rest[end + 1 :]
print(", ".join(found), f"({len(rest)} torn bytes)")
