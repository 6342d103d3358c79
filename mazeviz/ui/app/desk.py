"""What is open: the folder, the maze, the search, and its recording."""

import os
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from mazeviz.files.listing import path_key
from mazeviz.files.watcher import Watcher
from mazeviz.formats.finding import list_mazes
from mazeviz.formats.loading import NO_OVERRIDES, load_file
from mazeviz.formats.reading import Overrides
from mazeviz.formats.text.header import translated
from mazeviz.model.maze import Maze
from mazeviz.runs import AnySearch, Run, name_of, start_run
from mazeviz.solvers.table import SOLVERS
from mazeviz.students.script import Script
from mazeviz.wording import InputError, Message, Text, printable


class Desk:
    def __init__(
        self,
        algo: AnySearch | None = None,
        overrides: Overrides = NO_OVERRIDES,
        max_steps: int | None = None,
    ) -> None:
        self.overrides = overrides
        self.max_steps = max_steps
        self.algo: AnySearch = algo or "bfs"
        self._asked_for = algo  # on the command line, which outranks every file's `algo:`
        self.own_search = None if isinstance(algo, str) else algo  # not among the built-ins
        self.script_watcher = Watcher(algo.path) if isinstance(algo, Script) else None
        self.folder: Path | None = None
        self.shelf: list[Path] = []
        self.index = 0
        self.path: Path | None = None  # None for a maze that came from no file
        self.label = ""
        self.maze: Maze | None = None
        self.problem: InputError | None = None
        self.run: Run | None = None
        self.rival: str | None = None  # the search that it is compared with
        self.rival_run: Run | None = None
        self.revision = 0  # goes up whenever the run is replaced
        self.watcher: Watcher | None = None
        self._first_file: Path | None = None
        self._rules: dict[str, Any] = {}  # changed in the window, and kept over a reload
        self._deep = False  # whether the shelf takes in subfolders

    @property
    def algo_name(self) -> str:
        return name_of(self.algo)

    @property
    def short_algo_name(self) -> Text:
        return Message(f"{self.algo}.short") if self.algo in SOLVERS else self.algo_name

    def name(self, lang: str) -> str:
        return printable((self.maze and translated(self.maze, "title", lang)) or self.label)

    def open_path(self, path: Path) -> None:
        """Open a folder at its first maze, or a file among its neighbours."""
        if os.path.isdir(path):  # noqa: PTH112 - false, where Path's would raise
            shelf = list_mazes(path)
            if not shelf:
                raise InputError("error.empty-folder").in_file(path)
            self.folder, self.shelf, self._deep = path, shelf, True
            self.go_to(0)
        else:
            self.shelve(path)
            self.go_to(self.index)

    def shelve(self, file: Path) -> None:
        if file not in self.shelf:
            self.folder, self._deep = file.parent, False
        self.shelf, self.index = [file], 0
        self.look_again()

    def look_again(self) -> None:
        """List the folder afresh. The open file keeps its place, even if it has gone."""
        if self.folder and self.shelf:
            current, files = self.shelf[self.index], []
            with suppress(InputError):  # a file can be readable in a folder that is not
                files = list_mazes(self.folder, deep=self._deep)
            self.shelf = files if current in files else sorted([*files, current], key=path_key)
            self.index = self.shelf.index(current)

    def go_to(self, index: int) -> None:
        if not self.shelf:
            return
        self.index = index % len(self.shelf)
        self.path, self.maze, self._rules = self.shelf[self.index], None, {}
        self.label = self.path.stem
        self._first_file = self._first_file or self.path
        self.close()
        self._load(self.path)
        self._adopt_searches()
        self.restart()

    def open_maze(self, maze: Maze, label: str) -> None:
        self.path, self.label, self.maze = None, label, maze
        self.problem = self.watcher = None
        self._first_file = self._first_file or Path()
        self._adopt_searches()
        self.restart()

    def reload(self) -> None:
        """Read the file again. If it is broken, the last good version stays, with the problem."""
        if self.path:
            before = self.maze
            self._load(self.path)
            if self.maze != before or (
                self.maze and before and self.maze.assumed != before.assumed
            ):
                self.restart()

    def show_version(self, maze: Maze) -> None:
        """Search an edited version of the open maze."""
        self.maze = maze
        self.restart()

    def saved_as(self, file: Path) -> None:
        """The open maze is now in `file`, endpoints and all, so no flag need set them."""
        self.path, self.label, self.problem = file, file.stem, None
        self.watcher, self._first_file = Watcher(file), Path()
        self.shelve(file)

    def choose(self, algo: AnySearch) -> None:
        self.algo, self._asked_for = algo, None if isinstance(algo, str) else algo
        self.restart()

    def compare_with(self, rival: str | None) -> None:
        self.rival = rival
        self.restart()

    def usual_rival(self) -> str:
        suggested = self.maze.header.get("vs") if self.maze else None
        return next(name for name in (suggested, "bfs", "dfs") if name and name != self.algo)

    def set_rules(self, **rules: Any) -> None:
        """Change the neighbour `order` or `diagonal` moves of the open maze."""
        if self.maze:
            self._rules |= rules
            self.maze = self.maze.replace(**rules)
            self.restart()

    def restart(self) -> None:
        self.close()
        self.revision += 1
        if self.maze:
            self.run = start_run(self.maze, self.algo, self.max_steps)
            if self.rival:
                self.rival_run = start_run(self.maze, self.rival, self.max_steps)

    def close(self) -> None:
        for run in filter(None, (self.run, self.rival_run)):
            run.close()
        self.run = self.rival_run = None

    def general_overrides(self) -> Overrides:
        """The flags that suit any maze: coordinates belong to the one they were given for."""
        return replace(self.overrides, start=None, goals=(), scenario=None)

    def _adopt_searches(self) -> None:
        """Take up the searches that the maze names."""
        if self.maze and not self._asked_for:
            self.algo = self.maze.header.get("algo", self.algo)
            if self.rival and ("vs" in self.maze.header or self.rival == self.algo):
                self.rival = self.usual_rival()

    def _load(self, path: Path) -> None:
        overrides = self.overrides if path == self._first_file else self.general_overrides()
        self.watcher = Watcher(path)
        try:
            loaded = load_file(path, replace(overrides, **self._rules))
            if self.maze and _is_cut_short(loaded.maze, self.maze):
                raise InputError("error.cut-short").in_file(path)
        except InputError as error:
            self.problem = error
        else:
            self.maze, self.problem = loaded.maze, None


def _is_cut_short(new: Maze, old: Maze) -> bool:
    """A file saved half way can end on a whole row, and read as a maze with guessed endpoints."""
    same_top = new.rows < old.rows and np.array_equal(new.cost, old.cost[: new.rows])
    return same_top and len(new.assumed) > len(old.assumed)
