"""Saving a maze in our own format, and knowing which files must not be saved over."""

import os
from pathlib import Path

from mazeviz.files.reading import read_file
from mazeviz.files.writing import replacing
from mazeviz.formats.finding import is_lesson
from mazeviz.formats.loading import load_file
from mazeviz.formats.writer import maze_text
from mazeviz.model.maze import Maze
from mazeviz.wording import InputError

_SOURCE = (".py", ".ipynb", ".java", ".c", ".cpp", ".h", ".js")


def save_maze(maze: Maze, path: Path) -> None:
    with replacing(path) as stream:
        stream.write(maze_text(maze).encode("utf-8", "replace"))


def is_protected(path: Path) -> bool:
    """Whether saving there would spoil a lesson, or a file that is not in our own format."""
    if is_lesson(path):
        return True
    try:
        return os.path.lexists(path) and not load_file(path).own_format
    except InputError:
        return True


def is_only_a_maze(path: Path) -> bool:
    """Whether a file is empty, or is a maze in text with no program, sheet or picture round it."""
    try:
        if not read_file(path).strip():
            return True
        loaded = load_file(path)
    except InputError:
        return False
    # One short line of anything can pass for a maze, and an array may be a program's beginning.
    is_plain = loaded.is_bare and loaded.maze.rows > 1 and path.suffix.lower() not in _SOURCE
    return loaded.own_format or is_plain
