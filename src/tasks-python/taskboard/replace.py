"""A replace that waits out a refusal which lasts only a moment.

Windows will not replace a file while another program, such as a
virus scanner or a reader of the board, has it open.
"""

import os
import time
from errno import EBUSY, EPERM
from pathlib import Path

PAUSES = [0.01, 0.03, 0.1, 0.3, 1.0]


def replace(source: Path, target: Path) -> None:
    for pause in PAUSES:
        try:
            os.replace(source, target)
            return
        except OSError as error:
            if not may_pass(error):
                raise
        time.sleep(pause)
    os.replace(source, target)


def may_pass(error: OSError) -> bool:
    """Could the same rename work a moment later?"""
    if os.name == "nt":
        return isinstance(error, PermissionError)
    return error.errno in (EPERM, EBUSY)
