"""The maze in the window, and the file that it came from."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from mazeviz.files.watcher import Watcher
from mazeviz.formats.loading import NO_OVERRIDES, load_file
from mazeviz.formats.reading import Overrides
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

    @classmethod
    def from_file(cls, file: Path, overrides: Overrides) -> OpenMaze:
        opened = cls(file.stem, None, file, overrides)
        opened.reload()
        return opened

    def name(self, lang: str) -> str:
        title = translated(self.maze, "title", lang) if self.maze else ""
        return printable(title or self.label)

    def reload(self) -> bool:
        """Read the file, and say whether the maze changed. A broken file leaves the last good."""
        if self.file is None:
            return False
        before, self.watcher = self.maze, Watcher(self.file)
        try:
            maze = load_file(self.file, self.overrides).maze
            if before and _is_cut_short(maze, before):
                raise InputError("error.cut-short").in_file(self.file)
        except InputError as error:
            self.problem = error
            return False
        self.maze, self.problem = maze, None
        return before is None or maze != before or maze.assumed != before.assumed

    def set_rules(self, **rules: Any) -> None:
        """Change the neighbour `order` or `diagonal` moves. The change outlasts a reload."""
        if self.maze:
            self.maze = self.maze.replace(**rules)
            self.overrides = replace(self.overrides, **rules)

    def saved_as(self, file: Path) -> None:
        """The maze is now in `file`, endpoints and all, so no flag need set them."""
        self.file, self.label, self.problem, self.watcher = file, file.stem, None, Watcher(file)
        self.overrides = self.overrides.for_any_maze()


def _is_cut_short(new: Maze, old: Maze) -> bool:
    """A file saved half way can end on a whole row, and read as a maze with guessed endpoints."""
    same_top = new.rows < old.rows and np.array_equal(new.cost, old.cost[: new.rows])
    return same_top and len(new.assumed) > len(old.assumed)
