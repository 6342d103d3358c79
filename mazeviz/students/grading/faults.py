"""What is wrong with one run. Each test errs towards the student."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Push
from mazeviz.model.frontiers import (
    ROUTE_STACK,
)
from mazeviz.model.maze import Maze
from mazeviz.students.answers.routes import first_fault
from mazeviz.students.following.frontier_detection import touches
from mazeviz.students.running.runner import Binding, Run
from mazeviz.trace.inference import infer_frontier, with_parents
from mazeviz.wording import Message


@dataclass(frozen=True)
class Finding:
    code: str
    message: Message
    line: int | None = None
    step: int | None = None
    maze: Maze | None = None


def faults(run: Run, binding: Binding, *, must_be_shortest: bool) -> Iterator[Finding]:
    log, maze = run.log, run.maze.replace(diagonal=binding.diagonal)
    end = len(log.events)

    def at_end(code: str, message: Message) -> Finding:
        return Finding(code, message, run.last_line, end, run.maze)

    fault = first_fault(log.path, maze) if log.path else None
    is_understood = bool(binding.lens) or binding.encoding is None
    strayed = list(_in_events(run, trusted=is_understood and (bool(fault) or not log.path)))
    yield from strayed
    fewest = _fewest_moves(maze)
    if halt := log.halt:
        key = (
            "finding.crashed"
            if halt.outcome == "crashed"
            else "finding.stopped"
            if fewest is not None
            else "finding.stopped-no-route"
        )
        message = Message(key, steps=end, problem=halt.problem or Message("student.steps"))
        yield Finding(
            "crashed" if halt.outcome == "crashed" else "did-not-stop",
            message,
            halt.line or run.last_line,
            end,
            run.maze,
        )
    elif fault:
        code = "off-grid" if fault[0] == "off-grid" else "illegal-path"
        if not any(each.code == code for each in strayed) and (
            fewest is not None or fault[0] != "ends"
        ):
            yield at_end(code, Message(f"finding.route-{fault[0]}", cell=fault[1]))
    elif (
        fewest is not None
        and not found_route(run, binding)
        and (run.lens or binding.answers or not binding.encoding)
    ):
        yield at_end("missed-route", Message("finding.missed", moves=fewest))
    elif (
        log.path
        and fewest is not None
        and must_be_shortest
        and not binding.diagonal
        and len(log.path) - 1 > fewest
    ):
        yield at_end(
            "not-shortest", Message("finding.not-shortest", moves=len(log.path) - 1, fewest=fewest)
        )


def found_route(run: Run, binding: Binding) -> bool:
    if run.log.path or binding.encoding is None:
        return bool(run.log.path) or (not binding.answers and run.reached)
    if binding.answers and run.refused:
        return False
    return run.reached if run.lens else binding.answers


def _in_events(run: Run, *, trusted: bool) -> Iterator[Finding]:
    """Pushing a bad cell is a fair way to write a search; going on from one is not."""
    kind, maze = infer_frontier(run.log.events), run.maze
    moves: set[tuple[Cell, Cell]] = set()
    route: list[Cell] = []
    found: dict[str, Finding] = {}
    for step, event in enumerate(with_parents(run.log.events, kind), 1):
        if isinstance(event, Pop):
            del route[-1:]
        if not isinstance(event, Push):
            continue
        source, cell = event.parent, event.cell
        code = key = None
        if source and source != cell and touches(source, cell):
            again = (
                source in route[:-1]
                if kind is ROUTE_STACK
                else (source, cell) in moves and maze.is_open(cell)
            )
            if trusted and not maze.is_open(source):
                code, key = (
                    ("illegal-path", "in-wall")
                    if maze.contains(source)
                    else ("off-grid", "off-grid")
                )
            elif again and (source != maze.start or maze.start in route[1:-1]):
                code, key = "repeats-cells", "repeats"
            moves.add((source, cell))
        if code and code not in found:
            found[code] = Finding(
                code, Message(f"finding.{key}", cell=source), run.log.lines[step - 1], step, maze
            )
        route += [cell] * (kind is ROUTE_STACK)
    return iter(found.values())


def _fewest_moves(maze: Maze) -> int | None:
    """A student's diagonals may cut corners, so this is not the built-in search."""
    moves, waiting = {maze.start: 0}, deque([maze.start])
    while waiting:
        row, col = cell = waiting.popleft()
        around = product((row - 1, row, row + 1), (col - 1, col, col + 1))
        for near in filter(maze.is_open, around) if maze.diagonal else maze.neighbors(cell):
            if near not in moves:
                moves[near] = moves[cell] + 1
                waiting.append(near)
    return moves.get(maze.goals[0])
