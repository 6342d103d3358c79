"""Finding mazes: the files of a folder in natural order, and bundled lessons by name."""

import os
import re
from pathlib import Path

from mazeviz.bundled import LESSONS
from mazeviz.files.listing import list_files, list_folders
from mazeviz.wording import InputError

_LITTER = re.compile(
    r"(readme|licen[cs]e|copying|changelog|makefile|manifest|thumbs|desktop)(\..*)?"
    r"|__macosx|__pycache__|node_modules|venv|\..*|~\$.*|.*~"
    r"|.*\.(scen|pyc|class|o|exe|dll|so|jar|zip|gz|tar|7z|rar|bak|tmp|swp|lnk|pdf|docx?|pptx?"
    r"|mp[34]|mov|html|toml|lock|ipynb|quiz\.json)",
    re.IGNORECASE,
)


def list_mazes(folder: Path, *, deep: bool = True) -> list[Path]:
    """The files that may be mazes: the folder's own first, then each subfolder's."""
    return list_files(folder, _LITTER, deep=deep)


def list_subfolders(folder: Path) -> list[Path]:
    return list_folders(folder, _LITTER)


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
