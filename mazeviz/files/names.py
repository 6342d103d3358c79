"""Making a file's name from a user's text."""

import re
from collections.abc import Callable
from itertools import count

_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff\u202a-\u202e]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_LONGEST = 50  # characters, which at four bytes each still fit every file system


def safe_name(text: str, suffix: str, taken: Callable[[str], bool]) -> str:
    """A name that every system accepts, that is never a path, and that is not `taken`."""
    stem = _UNSAFE.sub("_", text)[:_LONGEST].strip(" .") or "_"
    stem = f"_{stem}" if _DEVICE.fullmatch(stem) or stem[0] == "-" else stem
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(name for name in names if not taken(name))
