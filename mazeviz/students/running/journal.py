"""The run in progress, kept on disk, so that it survives a child that has to be killed."""

import pickle
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from mazeviz.model.maze import Maze
from mazeviz.students.following.lens import Lens


class Header(NamedTuple):
    maze: Maze | None
    lens: Lens | None
    purpose: object  # whatever the job last gave to `Journal.purpose`


class Journal:
    def __init__(self, folder: Path) -> None:
        self.purpose: object = None
        self._stream = (folder / "journal").open("wb", buffering=0)
        self.stuck = (folder / "stuck").open("wb", buffering=0)  # for the watchdog's traceback

    def begin(self, maze: Maze | None, lens: Lens | None) -> None:
        self._stream.seek(0)
        self._stream.truncate()
        self._pickler = pickle.Pickler(self._stream)  # one a run, which names each class only once
        self.write(Header(maze, lens, self.purpose if maze else None))

    def write(self, record: object) -> None:
        self._pickler.dump(record)


def read_journal(folder: Path) -> Iterator[Any]:
    """The header, then each record that was written whole."""
    with (
        suppress(OSError, EOFError, pickle.UnpicklingError),
        (folder / "journal").open("rb") as stream,
    ):
        unpickler = pickle.Unpickler(stream)
        while True:
            yield unpickler.load()


def stuck_line(folder: Path, script: Path) -> int | None:
    """The line at which the watchdog found the script: 0 if unknown, None if it never fired."""
    file = folder / "stuck"
    dump = file.read_text(encoding="ascii", errors="replace") if file.exists() else ""
    name = script.name.encode("ascii", "backslashreplace").decode()
    found = re.search(rf'{re.escape(name)}", line (\d+)', dump)
    return int(found[1]) if found else 0 if dump else None
