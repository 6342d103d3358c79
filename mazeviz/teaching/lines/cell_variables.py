"""Which of a program's variables hold cells. The run tells us: they match its pushes and pops."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import permutations
from typing import NamedTuple

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Push
from mazeviz.trace.lines.stops import Placing, Stop, Value
from mazeviz.trace.trace import Trace

Names = tuple[str, ...]  # one variable that holds a pair, or two that hold a number each

_SAMPLE = 200  # events


class CellVariables(NamedTuple):
    placing: Placing
    neighbour: Names | None  # what is pushed
    current: Names | None  # what is popped

    def cell(self, names: Names | None, variables: Mapping[str, Value]) -> Cell | None:
        if not names or not all(name in variables for name in names):
            return None
        numbers = sum((variables[name].numbers for name in names), ())
        return self.placing.cell(numbers) if len(numbers) == 2 else None


def find_cell_variables(trace: Trace, stops: list[Stop], first_after: list[int]) -> CellVariables:
    """`first_after[step]` is the index of the first stop after that step."""
    assert trace.stops
    reader = CellVariables(trace.stops.placing, None, None)
    votes: dict[type, Counter[Names]] = {Push: Counter(), Pop: Counter()}
    totals: Counter[type] = Counter()
    for step in range(1, min(len(first_after) - 1, _SAMPLE)):
        event, index = trace.event(step), first_after[step]
        if isinstance(event, Pop) or (isinstance(event, Push) and event.parent):
            totals[type(event)] += 1
            # A call's arguments show only on the line after its push.
            around = stops[max(0, index - 1) : index + (1 if trace.search.traits.calls else 0)]
            matching = [
                names
                for stop in around
                for names in _candidates(stop.variables)
                if reader.cell(names, stop.variables) == event.cell
            ]
            votes[type(event)].update(list(dict.fromkeys(matching)))
    pushed, popped = (
        [names for names, count in votes[kind].most_common() if count >= 0.8 * totals[kind]]
        for kind in (Push, Pop)
    )
    current = next(iter(popped), None)
    # In a short run, half of the current cell and half of its neighbour can match by chance.
    whole = (names for names in pushed if names == current or not {*names} & {*(current or ())})
    return reader._replace(neighbour=next(whole, None), current=current)


def _candidates(variables: Mapping[str, Value]) -> Iterator[Names]:
    yield from ((name,) for name, value in variables.items() if len(value.numbers) == 2)
    yield from permutations(
        (name for name, value in variables.items() if len(value.numbers) == 1), 2
    )
