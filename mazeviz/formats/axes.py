"""Putting a file's coordinates on its grid: (row, col) or (x, y), from 0 or from 1."""

from typing import NamedTuple

from mazeviz.formats.reading import Given, Reading
from mazeviz.model.cells import Cell
from mazeviz.wording import Message


class Counting(NamedTuple):
    swapped: bool  # against the order that the coordinates' names suggest
    base: int

    def cell(self, given: Given) -> Cell:
        first, second = (number - self.base for number in given.pair)
        if given.axes == "row-col":
            return given.pair
        return (second, first) if self.swapped != (given.axes == "x-y") else (first, second)


def place_coordinates(reading: Reading, wanted: list[Given]) -> dict[Given, Cell]:
    """The likeliest counting that the grid bears out. A note names any other that it would."""
    doubtful = [each for each in wanted if each.axes != "row-col"]
    bases = (0, 1) if any(each.axes == "numbers" for each in doubtful) else (0,)
    countings = [Counting(swapped, base) for swapped in (False, True) for base in bases]
    marked = {*reading.starts, *reading.goals}
    is_bare = {each.axes for each in wanted} == {"numbers"}
    could_mean = (counting.cell(each) for counting in countings for each in wanted)
    if is_bare and reading.starts and reading.goals and marked.isdisjoint(could_mean):
        # The grid marks both ends, so these numbers are something else, such as costs.
        reading.assumed.append(Message("assumed.numbers-unread", line=wanted[0].line))
        return {}
    fitting = [each for each in countings if _fits(reading, wanted, each)]
    if reading.other_wall and _all_on_walls(reading, wanted, countings[0]):
        fitting = []  # then it is as likely that we have the wall wrong
    on_marks = {each: len(marked & set(map(each.cell, wanted))) for each in fitting}
    best = [each for each in fitting if on_marks[each] == max(on_marks.values())]
    chosen, *others = best or countings[:1]
    cells = {each: chosen.cell(each) for each in wanted}
    rivals: dict[bool, Counting] = {}  # one in each order
    seen = [[*cells.values()]]
    for other in others:
        if (places := list(map(other.cell, wanted))) not in seen:
            seen.append(places)
            rivals.setdefault(other.swapped, other)
    if doubtful and (rivals or chosen != countings[0] or len(bases) > 1):
        reading.assumed.append(_note(doubtful, chosen, list(rivals.values())))
    return cells


def _note(given: list[Given], chosen: Counting, rivals: list[Counting]) -> Message:
    column_first = chosen.swapped != (given[0].axes == "x-y")
    order = Message("assumed.x-y" if column_first else "assumed.row-col", base=chosen.base)
    if [each.axes for each in given] == ["numbers"] * 2:
        order = Message("assumed.start-first", order=order)
    other_order = "assumed.or-row-col" if column_first else "assumed.or-x-y"
    for rival in rivals:
        flags = " ".join("--{} {},{}".format(each.role, *rival.cell(each)) for each in given[:4])
        key = "assumed.or-from-one" if rival.swapped == chosen.swapped else other_order
        order = Message(key, order=order, flags=flags)
    return order if rivals else Message("assumed.counting", order=order)


def _costs(reading: Reading, wanted: list[Given], counting: Counting) -> list[int | None]:
    """None for a cell off the grid."""
    rows, cols = reading.cost.shape
    return [
        int(reading.cost[row, col]) if 0 <= row < rows and 0 <= col < cols else None
        for row, col in map(counting.cell, wanted)
    ]


def _fits(reading: Reading, wanted: list[Given], counting: Counting) -> bool:
    return all(_costs(reading, wanted, counting))


def _all_on_walls(reading: Reading, wanted: list[Given], counting: Counting) -> bool:
    """A cell of an outer wall says nothing: counting from 1 often lands there."""
    walled = not reading.cost[0].all() and reading.cost[0].sum() <= 1
    return not walled and set(_costs(reading, wanted, counting)) == {0}
