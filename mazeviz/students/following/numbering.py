"""How wide a program's own maze is, where each cell is one number and only the run can tell."""

from collections.abc import Sequence

from mazeviz.students.following.containers import Op, Slot
from mazeviz.students.following.entries import Path

_ENOUGH_CELLS = 8


def with_likely_width(ops: list[Op]) -> list[Op]:
    series: dict[tuple[Slot, Path], dict[float, None]] = {}
    for op in ops:
        for path, number in op.readings.numbers.items() if op.readings else ():
            series.setdefault((op.slot, path), {})[number] = None
    longest_first = sorted(map(list, series.values()), key=len, reverse=True)
    cols = next(filter(None, map(_width, longest_first)), 0)
    if not cols:
        return ops
    return [op._replace(readings=op.readings and op.readings._replace(cols=cols)) for op in ops]


def _width(numbers: Sequence[float]) -> int | None:
    """Each cell is 1 or the width away from an earlier one."""
    if len(numbers) < _ENOUGH_CELLS:
        return None
    earlier, widths = {numbers[0]}, set[float]()
    for number in numbers[1:]:
        if earlier.isdisjoint((number - 1, number + 1)):
            steps = {abs(number - each) for each in earlier}
            widths = widths & steps if widths else steps
            if not widths:
                return None
        earlier.add(number)
    return min((int(each) for each in widths if each.is_integer()), default=None)
