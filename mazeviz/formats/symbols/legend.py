"""Turning a grid of symbols into costs and marks, once a family has said what each one means."""

from collections import Counter
from dataclasses import dataclass, field

import numpy as np

from mazeviz.formats.reading import Reading
from mazeviz.formats.text.fields import Symbols
from mazeviz.wording import InputError, Message

START_LETTERS = "SsAa"
GOAL_LETTERS = "GgEeFfBb"
MARK_LETTERS = START_LETTERS + GOAL_LETTERS
COST_DIGITS = "23456789"


@dataclass
class Legend:
    walls: str
    floors: str
    starts: str = ""
    goals: str = ""
    costs: str = ""  # digits that stand for their own value
    assumed: list[Message] = field(default_factory=list)


def lettered(symbols: Symbols, walls: str, floors: str, costs: str = "") -> Legend:
    """A legend with the usual marks. One letter serves each role, so that a typo is no goal."""
    free = [letter for letter in symbols.counts if letter not in walls + floors]
    start, goal = (
        next((letter for letter in letters if letter in free), "")
        for letters in (START_LETTERS, GOAL_LETTERS)
    )
    # A and B come as a pair; beside S or G, a lone one is more likely a slip than a mark.
    if start in ("A", "a") and goal.upper() != "B":
        return Legend(walls, floors, start, goal, costs, [Message("assumed.start-is", mark=start)])
    if goal in ("B", "b") and start.upper() != "A":
        return Legend(walls, floors, start, goal, costs, [Message("assumed.goal-is", mark=goal)])
    return Legend(walls, floors, start, goal, costs)


def paint(symbols: Symbols, legend: Legend) -> Reading:
    values = dict.fromkeys(legend.floors + legend.starts + legend.goals, 1)
    values |= {digit: int(digit) for digit in legend.costs} | dict.fromkeys(legend.walls, 0)
    _reject_strays(symbols, set(symbols.counts) - set(values))
    assumed = legend.assumed + symbols.assumed + _check_lengths(symbols)
    table = np.ones(max(ord(" "), *map(ord, symbols.counts)) + 1, np.uint8)
    for character in symbols.counts:
        table[ord(character)] = values[character]
    return Reading(
        table[symbols.codes],
        starts=symbols.find(legend.starts, 2),
        goals=symbols.find(legend.goals),
        assumed=assumed,
        place=symbols.place,
    )


def _reject_strays(symbols: Symbols, strays: set[str]) -> None:
    for row, text in enumerate(symbols.rows if strays else ()):
        if not strays.isdisjoint(text):
            col = next(at for at, character in enumerate(text) if character in strays)
            place, written = symbols.locate((row, col))
            if not written.strip():
                raise InputError("error.empty-cell").at(*place)
            raise InputError("error.stray", text=written[:20]).at(*place)


def _check_lengths(symbols: Symbols) -> list[Message]:
    lengths = Counter(map(len, symbols.rows))
    if len(lengths) == 1:
        return []
    if symbols.spaces_count:
        return [Message("assumed.padded", cols=symbols.width)]
    usual = lengths.most_common(1)[0][0]
    row = next(at for at, text in enumerate(symbols.rows) if len(text) != usual)
    line, _ = symbols.place((row, 0))
    raise InputError("error.ragged", found=len(symbols.rows[row]), usual=usual).at(line)
