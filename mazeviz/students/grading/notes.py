"""What is worth telling a student, though it fails nobody."""

from collections.abc import Iterator, Sequence
from itertools import islice, pairwise

from mazeviz.model.cells import Cell
from mazeviz.model.events import Mark, Pop, Push
from mazeviz.model.frontiers import STACK
from mazeviz.students.answers.answer import Trial
from mazeviz.students.answers.channels import Form
from mazeviz.students.grading import kinds
from mazeviz.students.grading.faults import Standard
from mazeviz.students.reading.program import Program
from mazeviz.students.running.run import Run
from mazeviz.students.swapping.handover import Handover, Part, Quantity
from mazeviz.trace.inference import infer_frontier
from mazeviz.wording import Message


def notes_on(
    trials: Sequence[Trial],
    program: Program,
    handover: Handover,
    standard: Standard,
    kind: str,
    expected: str | None,
) -> Iterator[Message]:
    runs, answer = [each.run for each in trials], standard.answer
    if kind == kinds.UNKNOWN:
        is_explained = kinds.goes_by_coordinates([kinds.Seen.of(run) for run in runs])
        yield Message("note.no-priority" if is_explained else "note.unknown")
    elif expected in (None, kind):
        shown = (kinds.evidence(kinds.Seen.of(run), kind) for run in runs)
        yield from islice((found.sentence for found in shown if found), 1)
    if answer and answer.channel.form is not Form.ROUTE:
        yield Message(f"note.{answer.channel.form.name.lower()}")
    if answer and answer.price != 1:
        yield Message("note.price", price=answer.price)
    routes = [answer.route(each.sayings) for each in trials] if answer else []
    backwards = [route for route in routes if route and route.backwards and not route.is_linked]
    if backwards and not standard.contract:
        yield Message("note.backwards")
    if handover.task.square and _has_two_sides(handover, program):
        yield Message("note.square")
    if handover.task.walled:
        yield Message("note.walled")
    if handover.task.promised_route and not (answer and answer.channel.form is Form.VERDICT):
        yield Message("note.promised-route")
    if expected == kinds.BEST and answer and not standard.must_be_shortest:
        if kind == kinds.UNKNOWN:
            yield Message("note.may-be-greedy")
        else:
            is_greedy = kinds.is_greedy([kinds.Seen.of(run) for run in runs])
            is_greedy &= any(run.popped for run in runs)
            yield Message("note.greedy" if is_greedy else "note.costs")
    seems_to = kind == kinds.DEPTH and any(map(_marks_on_push_with_a_stack, runs))
    # A dict of parents fills at each push too, but stops no cell from being pushed again.
    if seems_to and not any(map(_pushes_a_cell_twice, runs)):
        yield Message("note.marks-on-push")


def _has_two_sides(handover: Handover, program: Program) -> bool:
    """Then a square may hide bounds that are the wrong way round."""
    reads_both = {Part(Quantity.ROWS), Part(Quantity.COLS)} <= set(handover.template)
    is_learnt = handover.own_maze is not None
    return reads_both or (is_learnt and program.measures_a_row(handover.target.function))


def _pushes_a_cell_twice(run: Run) -> bool:
    cells = [cell for cell in run.pushed if cell != run.maze.start and run.maze.is_open(cell)]
    return len(set(cells)) < len(cells)


def _marks_on_push_with_a_stack(run: Run) -> bool:
    """Whether two cells that have not been popped are ever marked together, and are no trail."""
    moves = [event for event in run.log.events if isinstance(event, Push | Pop)]
    in_a_row = ((a, b) for a, b in pairwise(moves) if isinstance(a, Push) and isinstance(b, Push))
    is_a_trail = all(b.cell in (a.cell, *run.maze.neighbors(a.cell)) for a, b in in_a_row)
    if is_a_trail or infer_frontier(run.log.events) is not STACK:
        return False
    marked: set[Cell] = set()
    popped: set[Cell] = set()
    for event in run.log.events:
        if isinstance(event, Mark | Pop):
            (marked if isinstance(event, Mark) else popped).add(event.cell)
        elif isinstance(event, Push) and len(marked - popped) > 1:
            return True
    return False
