"""The search that is chosen, the one that it is compared with, and their recordings."""

from typing import Any

from mazeviz.files.watcher import Watcher
from mazeviz.model.maze import Maze
from mazeviz.model.options import options_in
from mazeviz.runs import AnySearch, Run, name_of, source_files_of, start_run
from mazeviz.solvers.table import DEFAULT_SEARCH, FIRST_PAIR
from mazeviz.teaching.comparison import rival_maze
from mazeviz.trace.leftovers import Leftovers, free_some
from mazeviz.trace.recorder import Recorder
from mazeviz.wording import Message, Text


class Runs:
    def __init__(self, search: AnySearch | None = None, max_steps: int | None = None) -> None:
        self.search: AnySearch = search or DEFAULT_SEARCH
        self.rival: str | None = None
        self.rival_options: dict[str, Any] = {}  # where it does not share the maze's
        self.max_steps = max_steps
        self.own_search = None if isinstance(search, str) else search  # not among the built-ins
        self.main: Run | None = None
        self.rival_run: Run | None = None
        self.revision = 0  # goes up whenever the runs are replaced
        self.own_maze: Maze | None = None  # the one that came with `own_search`
        self.lines = False  # whether the main run is wanted line by line
        self._maze: Maze | None = None
        self._leftovers: Leftovers = []
        self._is_pinned = search is not None  # the user's choice outranks a file's `algo:`
        files = source_files_of(self.search)
        self._watcher = Watcher(*files) if files else None

    @property
    def name(self) -> str:
        return name_of(self.search)

    @property
    def short_name(self) -> Text:
        return Message(f"{self.search}.short") if isinstance(self.search, str) else self.name

    @property
    def both(self) -> list[Run]:
        return [run for run in (self.main, self.rival_run) if run]

    def start_on_new_maze(self, maze: Maze | None) -> None:
        """Take up the searches that the maze's header names."""
        self._maze = maze
        self.rival_options.clear()
        if maze and not self._is_pinned:
            self.search = maze.header.get("algo", self.search)
            if self.rival and ("vs" in maze.header or self.rival == self.search):
                self.rival = self.usual_rival()
        self._restart()

    def start_on(self, maze: Maze | None) -> None:
        """Keep the searches, for another version of the same maze."""
        self._maze = maze
        self._restart()

    def choose(self, search: AnySearch) -> None:
        self.search, self._is_pinned = search, search is self.own_search
        self._restart()

    def compare_with(self, rival: str | None) -> None:
        """The main run stays, so that the viewer keeps their place in it."""
        self.rival = rival
        self._start_rival()

    def set_lines(self, lines: bool) -> None:
        """The same run is recorded again if it lacks them, so its steps are the same."""
        self.lines = lines
        if lines and self.main and self.main.trace.stops is None:
            self.main.close()
            self._collect_leftovers()
            self._start_main()

    def usual_rival(self) -> str:
        header = self._maze.header if self._maze else {}
        suggested = header.get("vs")
        if suggested == header.get("algo") == self.search and options_in(header, "vs-"):
            return header["vs"]
        return next(name for name in (suggested, *FIRST_PAIR) if name and name != self.search)

    def rerun_if_edited(self, seconds: float) -> None:
        """A student's file is run again each time it is saved."""
        if self._watcher and self._watcher.changed(seconds) and self.search is self.own_search:
            self._restart()

    def tidy(self) -> None:
        """A frame's share of freeing what finished and abandoned searches held."""
        self._collect_leftovers()
        free_some(self._leftovers)

    def _collect_leftovers(self) -> None:
        for run in self.both:
            self._leftovers += run.leftovers() if isinstance(run, Recorder) else []

    def close(self) -> None:
        for run in self.both:
            run.close()
        self._collect_leftovers()
        self.main = self.rival_run = None

    def _restart(self) -> None:
        self.close()
        self.revision += 1
        self._start_main()
        self._start_rival()

    def _start_main(self) -> None:
        if maze := self._maze:
            as_it_is = maze is self.own_maze
            self.main = start_run(
                maze, self.search, self.max_steps, as_it_is=as_it_is, lines=self.lines
            )

    def _start_rival(self) -> None:
        if self.rival_run:
            self.rival_run.close()
            self._collect_leftovers()
        maze, self.rival_run = self._maze, None
        if maze and self.rival:
            pair = maze.header.get("algo"), maze.header.get("vs")
            if maze.header.get("vs-order") == "reversed" and pair == (self.search, self.rival):
                maze = maze.replace(order=maze.order[::-1])
            maze = rival_maze(maze, self.name, self.rival, self.rival_options)
            self.rival_run = start_run(maze, self.rival, self.max_steps)
