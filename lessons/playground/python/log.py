# A record is its length, its text and a checksum.

import os


def record(text: str) -> bytes:
    body = text.encode()
    return bytes([len(body), *body, sum(body, 1) % 251])


with open("wal.log", "ab", buffering=0) as log:
    log.write(record("a=1"))
    os.fsync(log)
    log.write(record("b=2"))
    log.write(record("c=12345"))
    os.fsync(log)  # cut the power before this
