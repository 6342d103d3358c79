"""The maze in the window, and the file that it came from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mazeviz.files.watcher import Watcher
from mazeviz.formats.finding import is_lesson
from mazeviz.formats.loading import NO_OVERRIDES, Loaded, load_file, parse
from mazeviz.formats.reading import Overrides, Request
from mazeviz.formats.symbols.painting import GridError, Keyed
from mazeviz.formats.text.header import translated
from mazeviz.model.maze import Maze
from mazeviz.wording import InputError, printable


@dataclass
class OpenMaze:
    label: str  # its name if it has no title
    maze: Maze | None  # None for a file that has never been readable
    file: Path | None = None  # None for a maze that was pasted, piped in or made
    overrides: Overrides = NO_OVERRIDES  # what the file is read with
    problem: InputError | None = None  # why the last reading failed
    watcher: Watcher | None = None
    pasted: bytes | None = None
    keyed: Keyed | None = None  # its symbols, if their meanings are open to correction
    as_written: Maze | None = None  # before any change of order or options in the window

    @classmethod
    def from_file(cls, file: Path, overrides: Overrides) -> OpenMaze:
        opened = cls(file.stem, None, file, overrides)
        opened.reload()
        return opened

    def name(self, lang: str) -> str:
        title = translated(self.maze, "title", lang) if self.maze else ""
        return printable(title or self.label)

    @property
    def needs_legend(self) -> bool:
        return self.maze is None and self.keyed is not None and not self.keyed.is_understood

    @property
    def folder_to_save_in(self) -> Path:
        return self.file.parent if self.file and not is_lesson(self.file) else Path.cwd()

    def reload(self) -> bool:
        """Read it again, and say whether the maze changed. A broken file leaves the last good."""
        if self.file is None and self.pasted is None:
            return False
        before, self.watcher = self.maze, Watcher(self.file) if self.file else None
        try:
            loaded = self.read_with(self.overrides)
            if before and _is_cut_short(loaded.maze, before):
                raise InputError("error.cut-short").in_file(self.file)
        except InputError as error:
            self.problem = error
            self.keyed = error.keyed if isinstance(error, GridError) else None
            return False
        self.maze, self.as_written, self.problem = loaded.maze, loaded.maze, None
        self.keyed = None if loaded.own_format and not loaded.maze.assumed else loaded.keyed
        return before is None or self.maze != before or self.maze.assumed != before.assumed

    def read_with(self, overrides: Overrides) -> Loaded:
        if self.file:
            return load_file(self.file, overrides)
        return parse(self.pasted or b"", Request(overrides))

    def set_rules(self, **rules: Any) -> None:
        """Change the neighbour `order` or `diagonal` moves. The change outlasts a reload."""
        if self.maze:
            self.maze = self.maze.replace(**rules)
            self.overrides = replace(self.overrides, **rules)

    def set_option(self, name: str, value: Any) -> None:
        if self.maze:
            self.maze = self.maze.replace(**{name: value})
            self.overrides = replace(
                self.overrides, options={**self.overrides.options, name: value}
            )

    def saved_as(self, file: Path) -> None:
        """The maze is now in `file`, in our own symbols, so no flag need say how to read it."""
        self.file, self.label, self.problem, self.watcher = file, file.stem, None, Watcher(file)
        self.overrides = replace(self.overrides.for_any_maze(), wall=None, legend={})
        self.pasted, self.keyed, self.as_written = None, None, self.maze


def _is_cut_short(new: Maze, old: Maze) -> bool:
    """A file saved half way can end on a whole row, and read as a maze with guessed endpoints."""
    same_top = new.rows < old.rows and np.array_equal(new.cost, old.cost[: new.rows])
    return same_top and len(new.assumed) > len(old.assumed)
