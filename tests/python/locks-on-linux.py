"""Makes lock calls from real processes, and prints what the kernel answers.

Standard input holds lists of calls. After each call the script notes which
processes have had an answer. The others are waiting in the kernel.
"""

import errno
import fcntl
import json
import os
import struct
import sys
import tempfile
from multiprocessing import get_context
from pathlib import Path

FLOCK = {"shared": fcntl.LOCK_SH, "exclusive": fcntl.LOCK_EX, "none": fcntl.LOCK_UN}
FCNTL = {"shared": fcntl.F_RDLCK, "exclusive": fcntl.F_WRLCK, "none": fcntl.F_UNLCK}
LAYOUT = "hhqqi"


def make(call, handles):
    if call["op"] == "open":
        handles[call["handle"]] = os.open(call["path"], call["flags"])
    elif call["op"] == "close":
        os.close(handles.pop(call["handle"]))
    elif call["op"] == "exit":
        while handles:
            os.close(handles.popitem()[1])
    elif call["op"] == "flock":
        at_once = 0 if call["wait"] else fcntl.LOCK_NB
        fcntl.flock(handles[call["handle"]], FLOCK[call["type"]] | at_once)
    else:
        lock = struct.pack(LAYOUT, FCNTL[call["type"]], 0, call["start"], call["length"], 0)
        command = fcntl.F_SETLKW if call["wait"] else fcntl.F_SETLK
        found = fcntl.fcntl(handles[call["handle"]], fcntl.F_GETLK if call["test"] else command, lock)
        if call["test"] and struct.unpack(LAYOUT, found)[0] != fcntl.F_UNLCK:
            return "held"
    return "ok"


def work(pipe):
    handles = {}
    while True:
        try:
            pipe.send(make(pipe.recv(), handles))
        except OSError as error:
            pipe.send(errno.errorcode[error.errno].replace("EDEADLOCK", "EDEADLK"))


def is_waiting(pid):
    rows = [line.split() for line in Path("/proc/locks").read_text().splitlines()]
    return any(row[1] == "->" and row[5] == str(pid) for row in rows)


def answer_of(worker, pipe):
    while not pipe.poll(0.001):
        if is_waiting(worker.pid):
            return None
    return pipe.recv()


def main():
    context = get_context("fork")
    workers = []
    for _ in range(3):
        ours, theirs = context.Pipe()
        workers.append((context.Process(target=work, args=(theirs,), daemon=True), ours))
        workers[-1][0].start()
    answers = []
    pending = []
    for call in json.load(sys.stdin):
        if call["process"] in pending:
            break
        workers[call["process"]][1].send(call)
        pending.insert(0, call["process"])
        answers.append([[index, answer_of(*workers[index])] for index in pending])
        pending = [index for index, answer in answers[-1] if answer is None]
    print(json.dumps(answers))


with tempfile.TemporaryDirectory() as folder:
    os.chdir(folder)
    for name in "ab":
        Path(name).touch()
    main()
