"""Making a file's name from a user's text."""

import os
import re
import sys
from collections.abc import Callable
from itertools import count
from pathlib import Path

from mazeviz.wording import InputError

_UNSAFE = re.compile(r'[\x00-\x1f\x7f-\x9f<>:"/\\|?*\ud800-\udfff\u202a-\u202e]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", re.IGNORECASE)
_LONGEST = 50  # characters, which at four bytes each still fit every file system


def check_name(path: Path) -> None:
    """Python would raise a ValueError for these, where any other bad name is an OSError."""
    try:
        is_possible = b"\0" not in os.fsencode(path)
    except UnicodeEncodeError:
        is_possible = False
    if not is_possible:
        raise InputError("error.bad-name", encoding=sys.getfilesystemencoding()).in_file(path)


def safe_name(text: str, suffix: str, taken: Callable[[str], bool]) -> str:
    """A name that every system accepts, that is never a path, and that is not `taken`."""
    stem = _UNSAFE.sub("_", text)[:_LONGEST].strip(" .") or "_"
    stem = f"_{stem}" if _DEVICE.fullmatch(stem) or stem[0] == "-" else stem
    names = (f"{stem}-{number}{suffix}" if number > 1 else stem + suffix for number in count(1))
    return next(name for name in names if not taken(name))


def typed_path(folder: Path, text: str, suffixes: tuple[str, ...]) -> Path:
    """A name in `folder`, or a full path. Without one of `suffixes`, it gets the first."""
    if not text.strip("./\\"):
        raise InputError("edit.no-name")
    file = folder / os.path.expanduser(text)  # noqa: PTH111 - Path's raises on an unknown user
    check_name(file)
    return file if file.name.lower().endswith(suffixes) else file.with_name(file.name + suffixes[0])
