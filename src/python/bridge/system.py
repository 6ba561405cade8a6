"""The calls that never reach the interpreter's imports, since its C library lacks or fakes them."""

import _thread
import errno
import fcntl
import operator
import os
import time
from collections.abc import Buffer, Iterable
from typing import Any

from . import errors, line
from .built_in import amend, replace

_AT_FDCWD = -100
_LOCK_TYPES = {fcntl.LOCK_SH: "shared", fcntl.LOCK_EX: "exclusive", fcntl.LOCK_UN: "none"}
_REFUSED = """chroot execv execve fork forkpty killpg memfd_create mkfifo mknod nice openpty pipe2
popen posix_spawn setgid setsid setuid sync wait wait3 wait4 waitid waitpid""".split()  # noqa: SIM905

pid = 1
_acquire = _thread.LockType.acquire


def _failure(code: int) -> OSError:
    return OSError(code, os.strerror(code))


def flock(fd: Any, operation: int, /) -> None:
    number = fd if isinstance(fd, int) else fd.fileno()
    if not (kind := _LOCK_TYPES.get(operation & ~fcntl.LOCK_NB)):
        raise _failure(errno.EINVAL)
    errors.check(line.ask("flock", number, kind, not operation & fcntl.LOCK_NB))


def link(
    src: Any,
    dst: Any,
    *,
    src_dir_fd: int | None = None,
    dst_dir_fd: int | None = None,
    follow_symlinks: bool = True,
) -> None:
    old, new = os.fsdecode(src), os.fsdecode(dst)
    if "\0" in old + new:
        raise ValueError("link: embedded null character in path")
    code = line.ask("link", old, src_dir_fd or _AT_FDCWD, new, dst_dir_fd or _AT_FDCWD)
    errors.check(code, os.fspath(src), None, os.fspath(dst))


def pwritev(fd: int, buffers: Iterable[Buffer], offset: int, flags: int = 0, /) -> int:
    if flags:
        line.end("refuse", "os.pwritev with flags")
    return os.pwrite(fd, b"".join(buffers), offset)


def preadv(fd: int, buffers: Iterable[Buffer], offset: int, _flags: int = 0, /) -> int:
    views = [memoryview(buffer).cast("B") for buffer in buffers]
    rest = data = os.pread(fd, sum(map(len, views)), offset)
    for view in views:
        part, rest = rest[: len(view)], rest[len(view) :]
        view[: len(part)] = part
    return len(data)


def sendfile(out_fd: int, in_fd: int, offset: int | None, count: int) -> int:
    count = min(count, line.LIMITS["disk"])
    data = os.read(in_fd, count) if offset is None else os.pread(in_fd, count, offset)
    return os.write(out_fd, data) if data else 0


def posix_fallocate(fd: int, offset: int, length: int, /) -> None:
    if offset < 0 or length <= 0:
        raise _failure(errno.EINVAL)
    if os.fstat(fd).st_size < offset + length:
        os.ftruncate(fd, offset + length)


def kill(pid: int, number: int, /) -> None:
    if number != 0:
        line.end("refuse", "os.kill with a signal other than 0")
    if not line.ask("alive", operator.index(pid)):
        raise _failure(errno.ESRCH)


def sleep(seconds: float, /) -> None:
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    if seconds == float("inf"):
        raise OverflowError("timestamp out of range for platform time_t")
    line.send("sleep", float(seconds) * 1000)


def acquire(self: Any, blocking: bool = True, timeout: float = -1) -> bool:
    """With one thread, a lock that is held stays held."""
    if not (blocking and self.locked()):
        return _acquire(self, blocking, timeout)
    if timeout == -1:
        line.end("stuck")
    sleep(timeout)
    return False


def install() -> None:
    replace(fcntl, flock=flock)
    replace(os, **{name: line.refusal(f"os.{name}") for name in _REFUSED})
    replace(os, link=link, pwritev=pwritev, preadv=preadv, sendfile=sendfile, kill=kill)
    replace(os, posix_fallocate=posix_fallocate, geteuid=os.getuid, getegid=os.getgid)
    replace(os, getpid=lambda: pid, getppid=lambda: 1)
    replace(os, uname=lambda: os.uname_result(("Linux", "stepboard", "", "", "wasm32")))
    replace(time, sleep=sleep)
    for name in ("process_time", "thread_time"):
        replace(time, **{name: time.monotonic, f"{name}_ns": time.monotonic_ns})
    amend(_thread.LockType, acquire=acquire, __enter__=acquire)
