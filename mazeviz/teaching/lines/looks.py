"""What a search has found on each side of its current cell, and the sentence that says so."""

from typing import Literal, NamedTuple

from mazeviz.model.cells import OFFSETS, Cell
from mazeviz.trace.flags import EXPANDED, MARKED, WAITING
from mazeviz.trace.state import State
from mazeviz.wording import Message

Finding = Literal[
    "trying",
    "taken",
    "wall",
    "edge",
    "marked",
    "no-cheaper",
    "waiting",
    "expanded",
    "passed",
    "too-deep",
    "no-nearer",
]
SHUT = ("wall", "edge")


class Look(NamedTuple):
    direction: str
    cell: Cell
    finding: Finding


def beside(cell: Cell, direction: str) -> Cell:
    down, right = OFFSETS[direction]
    return cell[0] + down, cell[1] + right


def shut(state: State, current: Cell, direction: str) -> Finding | None:
    maze, near = state.maze, beside(current, direction)
    if not maze.contains(near):
        return "edge"
    # Someone else's program may move diagonally where the maze does not.
    is_open = (
        maze.neighbor(current, direction) if direction in maze.directions else maze.is_open(near)
    )
    return None if is_open else "wall"


def passed_over(state: State, current: Cell, direction: str) -> Finding:
    """What is true of a neighbour that was not pushed."""
    if reason := shut(state, current, direction):
        return reason
    flags, search = state.flags[beside(current, direction)], state.search
    if state.current_entry and state.current_entry.is_at_limit:
        return "too-deep"
    if flags & MARKED:
        return "no-nearer" if search.traits.has_rounds else "marked"
    if flags & WAITING:
        return "no-cheaper" if search.built_in and search.frontier.has_priorities else "waiting"
    return "expanded" if flags & EXPANDED else "passed"


def tell(looks: list[Look]) -> Message:
    clauses = [
        Message(
            f"look.{look.finding}", way=Message(f"way.{look.direction.lower()}"), cell=look.cell
        )
        for look in looks
    ]
    return Message("line.looks", looks=clauses)
