"""Gives errors the numbers, words and classes that they have on Linux. WebAssembly has its own."""

import errno
import gc
import os
from typing import Any

from .built_in import replace

#: Linux numbers these from 1.
_FIRST = """EPERM ENOENT ESRCH EINTR EIO ENXIO E2BIG ENOEXEC EBADF ECHILD EAGAIN ENOMEM EACCES
EFAULT ENOTBLK EBUSY EEXIST EXDEV ENODEV ENOTDIR EISDIR EINVAL ENFILE EMFILE ENOTTY ETXTBSY EFBIG
ENOSPC ESPIPE EROFS EMLINK EPIPE EDOM ERANGE EDEADLK ENAMETOOLONG ENOLCK ENOSYS ENOTEMPTY ELOOP"""
_LATER = {
    "EWOULDBLOCK": 11,
    "EDEADLOCK": 35,
    "EOVERFLOW": 75,
    "EOPNOTSUPP": 95,
    "ENOTSUP": 95,
    "ECONNABORTED": 103,
    "ECONNRESET": 104,
    "ETIMEDOUT": 110,
    "ECONNREFUSED": 111,
    "ESTALE": 116,
    "EDQUOT": 122,
}
#: Where the words of glibc differ from those of the interpreter's C library.
_WORDS = {
    "EIO": "Input/output error",
    "EBUSY": "Device or resource busy",
    "EXDEV": "Invalid cross-device link",
    "EMFILE": "Too many open files",
    "ENOTTY": "Inappropriate ioctl for device",
    "ESPIPE": "Illegal seek",
    "EDEADLK": "Resource deadlock avoided",
    "ENAMETOOLONG": "File name too long",
    "EOVERFLOW": "Value too large for defined data type",
    "ELOOP": "Too many levels of symbolic links",
}
#: Any other code is moved out of the way by this much.
_ASIDE = 1000

_own_words = os.strerror
#: By WebAssembly's number, that of Linux. By that, its words.
_numbers: dict[int, int] = {}
_words: dict[int, str] = {}


def _strerror(code: int, /) -> str:
    return _words.get(code, f"Unknown error {code}")


def create_error(*args: Any, **options: Any) -> Any:
    """Stands for calling `OSError`. Only C passes one of WebAssembly's numbers with its words."""
    match args:
        case int(own), str(words), *names if own in _numbers and words == _own_words(own):
            args = _numbers[own], _strerror(_numbers[own]), *names
    return type.__call__(OSError, *args, **options)


def check(own: int, *names: object) -> None:
    """Raises the error that has this number in WebAssembly, unless that is 0."""
    if own:
        raise OSError(own, _own_words(own), *names)


def install() -> None:
    linux = {name: index + 1 for index, name in enumerate(_FIRST.split())} | _LATER
    own = {name: number for name, number in vars(errno).items() if name.startswith("E")}
    codes: Any = errno.errorcode
    codes.clear()
    for name, before in own.items():
        number = _numbers[before] = linux.get(name, before + _ASIDE)
        setattr(errno, name, number)
        codes.setdefault(number, name)
        _words[number] = _WORDS.get(name) or _words.get(number) or _own_words(before)
    codes[errno.EAGAIN] = "EAGAIN"
    replace(os, strerror=_strerror)

    # `OSError` picks its subclass from this table.
    (classes,) = (
        table
        for table in gc.get_referrers(FileNotFoundError)
        if type(table) is dict and table.get(own["ENOENT"]) is FileNotFoundError
    )
    renumbered = {_numbers[number]: kind for number, kind in classes.items() if number in _numbers}
    classes.clear()
    classes.update(renumbered)
