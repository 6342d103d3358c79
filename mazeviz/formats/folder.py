"""Finding mazes: the files of a folder in natural order, and bundled lessons by name."""

import os
import re
from collections import deque
from pathlib import Path

from mazeviz.bundled import LESSONS
from mazeviz.wording import InputError, reason

MOST_ENTRIES = 20_000  # looked at in one listing, so that a home folder opens promptly

_LITTER = re.compile(
    r"(readme|licen[cs]e|copying|changelog|makefile|manifest|thumbs|desktop)(\..*)?"
    r"|__macosx|__pycache__|node_modules|venv|\..*|~\$.*|.*~"
    r"|.*\.(scen|pyc|class|o|exe|dll|so|jar|zip|gz|tar|7z|rar|bak|tmp|swp|lnk|pdf|docx?|pptx?"
    r"|mp[34]|mov|html|toml|lock|ipynb)",
    re.IGNORECASE,
)


def natural_key(name: str) -> list[tuple[str, int]]:
    """Sorts maze2 before maze10."""
    parts = re.findall(r"(\D*)(\d{0,100})", name.casefold())
    return [(text, int(number) if number else -1) for text, number in parts]


def list_mazes(folder: Path, *, deep: bool = True) -> list[Path]:
    """The files that may be mazes: the folder's own first, then each subfolder's."""
    files: list[Path] = []
    waiting, seen = deque([folder]), 0
    while waiting and seen < MOST_ENTRIES:
        current = waiting.popleft()
        try:
            with os.scandir(current) as entries:
                for entry in entries:
                    seen += 1
                    if _LITTER.fullmatch(entry.name):
                        continue
                    if entry.is_dir(follow_symlinks=False):
                        waiting += [Path(entry.path)] if deep else []
                    elif os.path.isfile(entry):  # noqa: PTH113 - false, where Path's would raise
                        files.append(Path(entry.path))
        except OSError as error:
            if current == folder:
                raise InputError("error.unreadable", why=reason(error)).in_file(folder) from None
    return sorted(files, key=path_key)


def path_key(path: Path) -> tuple[object, ...]:
    return list(map(natural_key, path.parent.parts)), natural_key(path.stem), path.name


def resolve(name: str) -> Path:
    """The path that `name` means. A lesson answers to `05-open-room` and to `open-room`."""
    if os.path.lexists(name):
        return Path(name)
    for lesson in list_mazes(LESSONS):
        if name in (lesson.name, lesson.stem, lesson.stem.partition("-")[2]):
            return lesson
    raise InputError("error.missing").in_file(name or '""')


def is_lesson(path: Path) -> bool:
    return path.resolve().parent == LESSONS
