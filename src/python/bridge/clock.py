"""The functions of `time`, on the machine's clock. Its time zone is UTC."""

import time as real
from collections.abc import Callable
from typing import Any

from .process import current

#: The monotonic clock counts from a day before the machine starts.
_MONOTONIC_ZERO = 1_735_603_200_000
_gmtime, _strftime, _asctime = real.gmtime, real.strftime, real.asctime


def time() -> float:
    return current().clock() / 1000


def time_ns() -> int:
    return round(current().clock() * 1000) * 1000


def monotonic() -> float:
    return (current().clock() - _MONOTONIC_ZERO) / 1000


def monotonic_ns() -> int:
    return time_ns() - _MONOTONIC_ZERO * 1_000_000


def sleep(seconds: float, /) -> None:
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    if seconds == float("inf"):
        raise OverflowError("timestamp out of range for platform time_t")
    current().ask({"kind": "sleep", "delay": float(seconds) * 1000})


def gmtime(seconds: float | None = None, /) -> real.struct_time:
    return real.struct_time((*_gmtime(time() if seconds is None else seconds), "UTC", 0))


def mktime(moment: Any, /) -> float:
    import calendar

    return float(calendar.timegm(moment))


def strftime(pattern: str, moment: Any = None, /) -> str:
    return _strftime(pattern, moment or gmtime())


def asctime(moment: Any = None, /) -> str:
    return _asctime(moment or gmtime())


def ctime(seconds: float | None = None, /) -> str:
    return _asctime(gmtime(seconds))


_COUNTERS = ("monotonic", "perf_counter", "process_time", "thread_time")
REPLACEMENTS: dict[str, Callable[..., Any]] = {
    **{
        one.__name__: one
        for one in (time, time_ns, sleep, gmtime, mktime, strftime, asctime, ctime)
    },
    **dict.fromkeys(_COUNTERS, monotonic),
    **{f"{name}_ns": monotonic_ns for name in _COUNTERS},
    "localtime": gmtime,
}
ZONE = {"timezone": 0, "altzone": 0, "daylight": 0, "tzname": ("UTC", "UTC")}
