"""What is open: the folder, the maze, the search, and its recording."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from mazeviz.formats.folder import list_mazes, path_key
from mazeviz.formats.header import translated
from mazeviz.formats.loading import NO_OVERRIDES, load_file
from mazeviz.formats.reading import Overrides
from mazeviz.maze import Maze
from mazeviz.trace.recorder import Recorder
from mazeviz.trace.starting import Algo, start_recording
from mazeviz.wording import InputError, printable


class Desk:
    def __init__(
        self,
        algo: Algo | None = None,
        overrides: Overrides = NO_OVERRIDES,
        max_steps: int | None = None,
    ) -> None:
        self.overrides = overrides
        self.max_steps = max_steps
        self.algo: Algo = algo or "bfs"
        self._asked_for = algo  # on the command line, which outranks every file's `algo:`
        self.folder: Path | None = None
        self.shelf: list[Path] = []
        self.index = 0
        self.path: Path | None = None  # None for a maze that came from no file
        self.label = ""
        self.maze: Maze | None = None
        self.own_format = False
        self.problem: InputError | None = None
        self.run: Recorder | None = None
        self.revision = 0  # goes up whenever the run is replaced
        self._first_file: Path | None = None

    def name(self, lang: str) -> str:
        return printable((self.maze and translated(self.maze, "title", lang)) or self.label)

    def open_path(self, path: Path) -> None:
        """Open a folder at its first maze, or a file among its neighbours."""
        if os.path.isdir(path):  # noqa: PTH112 - false, where Path's would raise
            shelf = list_mazes(path)
            if not shelf:
                raise InputError("error.empty-folder").in_file(path)
            self.folder, self.shelf = path, shelf
            self.go_to(0)
        else:
            self.shelve(path)
            self.go_to(self.index)

    def shelve(self, file: Path) -> None:
        if file not in self.shelf:
            neighbours = []
            with suppress(InputError):  # a file can be readable in a folder that is not
                neighbours = list_mazes(file.parent, deep=False)
            self.folder, self.shelf = file.parent, sorted({*neighbours, file}, key=path_key)
        self.index = self.shelf.index(file)

    def go_to(self, index: int) -> None:
        if not self.shelf:
            return
        self.index = index % len(self.shelf)
        self.path, self.maze = self.shelf[self.index], None
        self.label = self.path.stem
        self._first_file = self._first_file or self.path
        self.close()
        self._load(self.path)
        if self.maze and not self._asked_for:
            self.algo = self.maze.header.get("algo", self.algo)
        self.restart()

    def open_maze(self, maze: Maze, label: str) -> None:
        self.path, self.label, self.maze = None, label, maze
        self.problem, self.own_format = None, False
        self._first_file = self._first_file or Path()
        if not self._asked_for:
            self.algo = maze.header.get("algo", self.algo)
        self.restart()

    def choose(self, algo: Algo) -> None:
        self.algo, self._asked_for = algo, None
        self.restart()

    def set_rules(self, **rules: Any) -> None:
        """Change the neighbour `order` or `diagonal` moves of the open maze."""
        if self.maze:
            self.maze = self.maze.replace(**rules)
            self.restart()

    def restart(self) -> None:
        self.close()
        self.revision += 1
        if self.maze:
            self.run = start_recording(self.maze, self.algo, self.max_steps)

    def close(self) -> None:
        if self.run:
            self.run.close()
        self.run = None

    def general_overrides(self) -> Overrides:
        """The flags that suit any maze: coordinates belong to the one they were given for."""
        return replace(self.overrides, start=None, goals=(), scenario=None)

    def _load(self, path: Path) -> None:
        overrides = self.overrides if path == self._first_file else self.general_overrides()
        try:
            loaded = load_file(path, overrides)
        except InputError as error:
            self.problem = error.with_traceback(None)
        else:
            self.maze, self.own_format, self.problem = loaded.maze, loaded.own_format, None
