"""Gives errors the numbers and words that they have on Linux. WebAssembly has its own."""

import errno
import gc
from typing import Any

#: Linux numbers these from 1.
_FIRST = """EPERM ENOENT ESRCH EINTR EIO ENXIO E2BIG ENOEXEC EBADF ECHILD EAGAIN ENOMEM EACCES
EFAULT ENOTBLK EBUSY EEXIST EXDEV ENODEV ENOTDIR EISDIR EINVAL ENFILE EMFILE ENOTTY ETXTBSY EFBIG
ENOSPC ESPIPE EROFS EMLINK EPIPE EDOM ERANGE EDEADLK ENAMETOOLONG ENOLCK ENOSYS ENOTEMPTY ELOOP"""
_LATER = {
    "EWOULDBLOCK": 11,
    "EOPNOTSUPP": 95,
    "ENOTSUP": 95,
    "ECONNABORTED": 103,
    "ECONNRESET": 104,
    "ETIMEDOUT": 110,
    "ECONNREFUSED": 111,
    "EDQUOT": 122,
}
#: Where the words of glibc differ from those of the interpreter's C library.
_WORDS = {
    "EIO": "Input/output error",
    "EBUSY": "Device or resource busy",
    "EXDEV": "Invalid cross-device link",
    "EMFILE": "Too many open files",
    "ENAMETOOLONG": "File name too long",
    "ELOOP": "Too many levels of symbolic links",
}
#: Any other code is moved out of the way by this much.
_ASIDE = 1000

_words: dict[int, str] = {}


def strerror(code: int, /) -> str:
    return _words.get(code, f"Unknown error {code}")


def renumber(own_words: Any) -> None:
    linux = {name: index + 1 for index, name in enumerate(_FIRST.split())} | _LATER
    own = {name: number for name, number in vars(errno).items() if name.startswith("E")}
    # The table by which `OSError(2, …)` becomes a `FileNotFoundError` has no name.
    [classes] = [
        table
        for table in gc.get_referrers(FileNotFoundError)
        if type(table) is dict and table.get(errno.ENOENT) is FileNotFoundError
    ]
    own_classes = dict(classes)
    codes: Any = errno.errorcode
    codes.clear()
    for name, before in own.items():
        number = linux.get(name, before + _ASIDE)
        setattr(errno, name, number)
        codes.setdefault(number, name)
        _words[number] = _WORDS.get(name) or own_words(before)
        classes[number] = own_classes.get(before, OSError)
    codes[errno.EAGAIN] = "EAGAIN"
