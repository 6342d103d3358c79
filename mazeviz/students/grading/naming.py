"""The kind that a report gives, from all the battery's runs and what was expected."""

from collections.abc import Sequence
from typing import NamedTuple

from mazeviz.students.grading import kinds
from mazeviz.students.running.run import Run


class Naming(NamedTuple):
    kind: str
    is_unexpected: bool  # its pops rule out the expected kind
    is_by_levels: bool = False  # no pops showed it, but the order in which it reaches the cells


def name_the_kind(
    runs: Sequence[Run],
    seen: Sequence[kinds.Seen],
    expected: str | None,
    *,
    sorts: bool,
    is_understood: bool,
) -> Naming:
    supported = kinds.supported_kinds(seen, sorts=sorts) if is_understood else []
    if not supported and any(map(kinds.goes_ever_deeper, seen)):  # with no pops
        supported = [kinds.DEPTH]
    if supported:
        kind = expected if expected and expected in supported else supported[0]
        return Naming(kind, kind != expected)
    # This is weaker evidence than pops, so it may confirm a kind but never counts against one.
    goes_by_levels = expected == kinds.BREADTH or (expected == kinds.BEST and sorts)
    if expected and is_understood and goes_by_levels and kinds.reaches_level_by_level(runs):
        return Naming(expected, is_unexpected=False, is_by_levels=True)
    return Naming(kinds.UNKNOWN, is_understood and kinds.goes_by_coordinates(seen))
