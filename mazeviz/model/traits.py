"""What a view must know about a search, beyond the order of its frontier."""

from dataclasses import dataclass

LIMIT = "limit"  # the value that holds the most moves that a round may go from the start


@dataclass(frozen=True)
class Traits:
    values: tuple[str, ...] = ()  # the named values that are shown beside each entry
    priority: str | None = None  # which of them is the priority; a Push reports the others
    on_grid: str | None = None  # which of them is written on a cell, in place of its depth
    options: tuple[str, ...] = ()  # the maze's options that it heeds, beside how it may move
    pushes_in_reverse: bool = False  # so that the first direction ends up on top of a stack
    remembers_direction: bool = False  # each entry knows which way it will try next
    forgets_cells: bool = False  # it unmarks what it leaves, and may enter it by another route
    has_rounds: bool = False  # each ends by unmarking all it reached; a Push reports its LIMIT
    calls: str = ""  # the function whose unfinished calls are its entries
