"""Telling a program from a bare maze, and a maze in a program from its other lists and strings."""

import re
from itertools import islice

from mazeviz.formats.reading import FoundGrid

_STATEMENT = re.compile(
    r"\w\(|\b(?:import|def|class|for|while|return|include|function)\b.*[\n:;{(]"
)
_SURELY_CODE = 3  # statements: a title or "Start(1, 1)" can look like one or two
_USUAL = set("01#.SGE")
_PUNCTUATION = set(" {}()[];,")  # as where several blocks end together
_MOST_SYMBOLS = 10  # a docstring or a few lines of code have more


def has_code(passages: list[str]) -> bool:
    return bool(_STATEMENT.search("".join(passages)))


def is_other_data(grid: FoundGrid, beside: list[str]) -> bool:
    """Whether a grid is too slight to be taken for a maze amid code."""
    statements = list(islice(_STATEMENT.finditer("\n".join(beside)), _SURELY_CODE))
    symbols = grid.symbols
    if grid.legend or len(statements) < _SURELY_CODE:
        return False
    if grid.is_named:  # a program that makes its maze has scraps under that name too
        return bool(symbols.codes.shape[1] < 2 or symbols.codes.size < 3)
    if symbols.counts.keys() <= _PUNCTUATION:
        return True
    if min(symbols.codes.shape) < 3:
        return min(symbols.codes.shape) < 2 or not symbols.counts.keys() <= _USUAL
    if len(symbols.counts) <= _MOST_SYMBOLS:
        return False
    return not any(symbols.encloses(name) for name in symbols.counts if name != " ")
