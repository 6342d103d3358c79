"""One run of a student's solver on one maze, in the child process."""

import faulthandler
import inspect
import random
import sys
from collections import deque
from dataclasses import dataclass, field
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Push
from mazeviz.model.maze import Maze
from mazeviz.students.answers.routes import is_refusal, route_in
from mazeviz.students.following.frontier_detection import Lens, choose_lens, events_of
from mazeviz.students.following.tracer import Budget, Op, Stop, Tracer
from mazeviz.students.reading.program import Program
from mazeviz.students.running.journal import Journal
from mazeviz.students.running.surroundings import Loader, WaitsForEver, WantsInput, stand_in
from mazeviz.students.script import Encoding
from mazeviz.trace.ending import Halted
from mazeviz.trace.event_log import EventLog, crash, fill_log
from mazeviz.wording import Message

_GRACE_SECONDS = 1.5  # past its budget, for code that is stuck where no line can be counted


@dataclass(frozen=True)
class Binding:
    """All that is needed to call a solver on a maze, and to understand what it does."""

    function: str
    call: str
    encoding: Encoding | None = None  # None for a generator of our own events
    replaced: tuple[tuple[str, str], ...] = ()  # globals, each with its new value's expression
    corners: bool = False  # it searches from the top left to the bottom right, whatever we say
    inset: bool = False  # those corners lie inside an outer wall
    square: bool = False
    diagonal: bool = False
    lens: Lens | None = None
    answers: bool = False  # it returns something that is no refusal when there is a route
    returns_route: bool = True

    @property
    def swapped(self) -> bool:
        return self.lens.frontier.swapped if self.lens else "[::-1]" in self.call


@dataclass
class Run:
    maze: Maze
    log: EventLog = field(
        default_factory=EventLog
    )  # its path is the route that was returned, if any
    lens: Lens | None = None
    refused: bool = True
    last_line: int | None = None

    @property
    def cells(self) -> set[Cell]:
        return {event.cell for event in self.log.events if isinstance(event, Push)}

    @property
    def reached(self) -> bool:
        """Whether it met the goal. Many solvers stop on seeing it, and never push it."""
        near = {
            *self.maze.goals,
            *(cell for goal in self.maze.goals for cell in self.maze.neighbors(goal)),
        }
        last = [event.cell for event in self.log.events if isinstance(event, Push | Pop)][-5:]
        return not self.cells.isdisjoint(self.maze.goals) or not near.isdisjoint(last)


def small_budget(maze: Maze) -> Budget:
    """Enough for backtracking to try every path through one of the battery's mazes."""
    return Budget(min(3000, 150 + 12 * int(np.count_nonzero(maze.cost)) ** 2), 40_000, 3.0)


class Runner:
    def __init__(self, program: Program, journal: Journal) -> None:
        self.program, self.journal = program, journal
        self.loader = Loader(program)

    def run(self, binding: Binding, maze: Maze, budget: Budget | None = None) -> Run:
        budget = budget or small_budget(maze)
        self.journal.begin(binding, maze)
        ops: list[Op] = []

        def note(op: Op) -> None:
            ops.append(op)
            self.journal.write(op)

        only = binding.lens.slots if binding.lens else None
        tracer = Tracer(self.program, maze, budget, note, only)
        run = Run(maze, _JournalledLog(self.journal, tracer))
        faulthandler.dump_traceback_later(
            budget.seconds + _GRACE_SECONDS, exit=True, file=self.journal.stuck
        )
        result, error = None, None
        sys.settrace(tracer.on_call)
        try:
            result = self._call(binding, run, tracer, budget)
        except BaseException as raised:
            error = raised
        finally:
            sys.settrace(None)
            faulthandler.cancel_dump_traceback_later()
        run.last_line = tracer.line or None
        run.log = EventLog(run.log.events, run.log.lines, run.log.path, run.log.halt)
        if binding.encoding:
            run.lens = binding.lens or choose_lens(ops, maze, sorts=self.program.sorts)
            run.log = events_of(ops, run.lens, maze) if run.lens else EventLog()
            swapped = run.lens.frontier.swapped if run.lens else binding.swapped
            run.log.path = (
                route_in(result, maze, swapped=swapped) if binding.returns_route else None
            )
        run.refused = is_refusal(result) and not run.log.path
        if error:
            run.log.halt = self._halt(error, run)
            error.__traceback__ = None
        return run

    def _call(self, binding: Binding, run: Run, tracer: Tracer, budget: Budget) -> Any:
        random.seed(0)
        given = _given(binding, run.maze)
        replaced = {name: eval(value, dict(given)) for name, value in binding.replaced}
        names = self.loader.load(replaced, tracer.check)
        if binding.encoding is None:
            fill_log(
                run.log, eval(binding.call, names | given | {"maze": run.maze}), 6 * budget.gains
            )
            return None
        tracer.watching, tracer.line = True, 0
        # The student's own `grid` or `start` may be a function, which the call then means.
        called = {
            name: names[name] for name in given if f"{name}(" in binding.call and name in names
        }
        result = eval(binding.call, names | given | called)
        return next(iter(deque(result, maxlen=1)), None) if inspect.isgenerator(result) else result

    def _halt(self, error: BaseException, run: Run) -> Halted | None:
        line = run.last_line
        if isinstance(error, Stop):
            return Halted("stopped", error.why, error.line or None)
        if isinstance(error, WaitsForEver):
            return Halted("stopped", Message("student.waits"), line)
        if isinstance(error, WantsInput):
            return Halted("crashed", Message("student.input"), line)
        halt = crash(error, str(self.program.path))
        # Exiting at the goal, or raising "no solution" once the frontier is empty, is an answer.
        moves = [type(event) for event in run.log.events if isinstance(event, Push | Pop)]
        exhausted = bool(moves) and moves.count(Push) == moves.count(Pop) and not run.reached
        exhausted = exhausted and all(
            near in run.cells for cell in run.cells for near in run.maze.neighbors(cell)
        )
        if isinstance(error, SystemExit):
            return (
                None
                if run.reached or exhausted
                else Halted("crashed", Message("student.exit"), halt.line)
            )
        return None if halt.line in self.program.raising_lines and exhausted else halt


class _JournalledLog(EventLog):
    def __init__(self, journal: Journal, tracer: Tracer) -> None:
        super().__init__()
        self._journal, self._tracer = journal, tracer

    def add(self, event: Any, line: int) -> None:
        super().add(event, line)
        self._journal.write((event, line))
        self._tracer.made_progress()


def _given(binding: Binding, maze: Maze) -> dict[str, Any]:
    """The names that a call may use."""
    names: dict[str, Any] = {
        "start": maze.start,
        "goal": maze.goals[0],
        "rows": maze.rows,
        "cols": maze.cols,
    }
    if binding.encoding is None:
        return names
    grid = binding.encoding.grid(maze)
    text = "\n".join("".join(map(str, row)) for row in grid)
    if "file" in binding.call:
        Path("maze.txt").write_text(text + "\n", encoding="utf-8")
    names |= {"grid": grid, "text": text, "file": "maze.txt"}
    return names | {"holder": SimpleNamespace, "stand_in": stand_in}
