"""The files of a folder, in the order that a person would put them."""

import os
import re
from collections import deque
from pathlib import Path
from string import ascii_uppercase

from mazeviz.wording import InputError, reason

MOST_ENTRIES = 20_000  # looked at in one listing, so that a home folder opens promptly


def natural_key(name: str) -> list[tuple[str, int]]:
    """Sorts maze2 before maze10."""
    parts = re.findall(r"(\D*)(\d{0,100})", name.casefold())
    return [(text, int(number) if number else -1) for text, number in parts]


def list_files(folder: Path, skipped: re.Pattern[str], *, deep: bool = True) -> list[Path]:
    """The folder's own files, then each subfolder's, less any name that `skipped` matches."""
    files: list[Path] = []
    waiting, seen = deque([folder]), 0
    while waiting and seen < MOST_ENTRIES:
        current = waiting.popleft()
        try:
            with os.scandir(current) as entries:
                for entry in entries:
                    seen += 1
                    if skipped.fullmatch(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        waiting += [Path(entry.path)] if deep else []
                    elif os.path.isfile(entry):  # noqa: PTH113 - false, where Path's would raise
                        files.append(Path(entry.path))
        except OSError as error:
            if current == folder:
                raise InputError("error.unreadable", why=reason(error)).in_file(folder) from None
    return sorted(files, key=path_key)


def list_folders(folder: Path, skipped: re.Pattern[str]) -> list[Path]:
    """At the top of a Windows drive, the other drives count too."""
    try:
        found = [each for each in folder.iterdir() if not skipped.fullmatch(each.name)]
    except OSError as error:
        raise InputError("error.unreadable", why=reason(error)).in_file(folder) from None
    if folder.drive and folder == folder.parent:
        found += [Path(f"{letter}:/") for letter in ascii_uppercase if letter != folder.drive[0]]
    return sorted(filter(os.path.isdir, found), key=path_key)


def path_key(path: Path) -> tuple[object, ...]:
    return list(map(natural_key, path.parent.parts)), natural_key(path.stem), path.name
