"""From a grid of symbols to costs and marks, or to one message that says what is unclear."""

from dataclasses import dataclass

import numpy as np

from mazeviz.formats.endpoints import open_border_cells
from mazeviz.formats.reading import FoundGrid, Habit, Overrides, Reading
from mazeviz.formats.regions import MOST_CELLS, largest_share
from mazeviz.formats.symbols.choosing import Proposal, complete
from mazeviz.formats.symbols.conventions import is_ground, is_visited_map
from mazeviz.formats.symbols.grid import Symbols
from mazeviz.formats.symbols.legend import (
    COST_DIGITS,
    FLOOR,
    GOAL,
    START,
    WALL,
    Legend,
    cost_of,
    legend_flag,
    meaning_of,
    spelt,
)
from mazeviz.formats.symbols.marks import leaning
from mazeviz.formats.symbols.stated import stated_legend
from mazeviz.formats.symbols.tested import tested_legend
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError, Message

MOST_SYMBOLS = 24  # more than any maze has; text with more is prose, or a program
_FEW_SYMBOLS = 4  # so few, repeated, are a grid even if we know none of them
_SLIP = 0.2  # fewer unexplained cells than this share are slips in a grid that we understand
_LINES = tuple("|_-+")  # if one of these is a wall, so are the rest


@dataclass(frozen=True)
class Keyed:
    """A grid with the legend that it was given, for the user to correct."""

    symbols: Symbols
    legend: Legend
    is_understood: bool = True  # even if a cell or an endpoint is at fault


class GridError(InputError):
    """A fault that another legend might mend."""

    def __init__(self, error: InputError, keyed: Keyed) -> None:
        super().__init__(error.cause.key, **error.cause.values)
        self.at(error.line, error.column)
        self.keyed = keyed


def paint(grid: FoundGrid, overrides: Overrides) -> tuple[Reading, Keyed]:
    symbols = grid.symbols
    proposal = _choose(grid, overrides)
    if proposal.unexplained:
        raise _unclear(proposal)
    if symbols.ragged:
        raise symbols.ragged
    legend = proposal.legend
    costs = np.ones(max(symbols.code_of.values()) + 1, np.uint8)
    for name, code in symbols.code_of.items():
        costs[code] = cost_of(legend[name])
    reading = Reading(
        costs[symbols.codes],
        starts=_cells(symbols, meaning_of(legend, START))[:2],
        goals=_cells(symbols, meaning_of(legend, GOAL)),
        place=symbols.place,
        other_wall=proposal.other_wall,
        **{name: value for name, value in vars(grid).items() if name not in ("symbols", "legend")},
    )
    reading.assumed = proposal.notes + grid.assumed
    told = overrides.told(symbols.counts)
    reading.given = [each for each in grid.given if each.role not in told.values()]
    reading.own_spelling &= not told
    reading.habit = reading.habit or _habit(reading, symbols, legend)
    return reading, Keyed(symbols, legend)


def _choose(grid: FoundGrid, overrides: Overrides) -> Proposal:
    """What the file says in words outranks what its code does, and that outranks a convention."""
    symbols, passages = grid.symbols, grid.around + grid.comments
    stated, notes = (grid.legend, []) if grid.legend else stated_legend(symbols, passages)
    usual = _completed(grid, overrides, stated, notes)
    free = symbols.counts.keys() - {*stated, *overrides.told(symbols.counts)}
    tested, remarks = tested_legend(symbols, free, usual.legend, grid.around)
    return _completed(grid, overrides, {**stated, **tested}, notes + remarks) if tested else usual


def _completed(
    grid: FoundGrid, overrides: Overrides, stated: Legend, notes: list[Message]
) -> Proposal:
    symbols, told = grid.symbols, overrides.told(grid.symbols.counts)
    placed = {given.role for given in grid.given}
    proposal = Proposal(symbols, dict(told), placed, overrides.unused(symbols.counts))
    wall_is_told = WALL in told.values()
    # The user's wall, start or goal takes the place of the file's.
    taken = {WALL, START, GOAL} & set(told.values())
    proposal.add({name: meaning for name, meaning in stated.items() if meaning not in taken})
    proposal.notes += [] if wall_is_told else notes
    return complete(proposal, wall_is_told=wall_is_told) if proposal.unexplained else proposal


def _habit(reading: Reading, symbols: Symbols, legend: Legend) -> Habit | None:
    if meaning_of(legend, WALL) == ["+"] and reading.starts:  # Runestone's turtle just leaves
        exits = [cell for cell in open_border_cells(reading.cost) if cell not in reading.starts]
        return Habit(None, exits, Message("why.any-exit"))
    if legend.get("2") == FLOOR and is_visited_map(symbols):
        return Habit(symbols.first("2"), [], Message("why.first-visited"))
    return None


def _cells(symbols: Symbols, names: list[str]) -> list[Cell]:
    return [(row, col) for row, col in np.argwhere(symbols.where(names)).tolist()] if names else []


def _unclear(proposal: Proposal) -> InputError:
    symbols, left = proposal.symbols, proposal.unexplained
    counts = symbols.counts
    drawn = sum(counts.values()) - counts.get(" ", 0)  # indented code is mostly spaces
    is_slip = sum(left.values()) <= max(1, _SLIP * drawn) and (
        FLOOR in proposal.legend.values() or len(left) == 1 < len(proposal.legend)
    )
    is_slip &= not (symbols.ragged and len(left) > _FEW_SYMBOLS)
    is_mostly_a_grid = sum(list(counts.values())[:_FEW_SYMBOLS]) > 0.98 * sum(counts.values())
    if not is_slip and symbols.ragged and is_mostly_a_grid and drawn > 50:
        return symbols.ragged
    is_a_list_of_names = max(counts.values()) == 1 and max(map(len, counts)) > 1
    if not is_slip and (len(counts) > MOST_SYMBOLS or symbols.ragged or is_a_list_of_names):
        return InputError("error.no-maze")
    walls = meaning_of(proposal.legend, WALL)
    if not is_slip and len(walls) == 1 == counts[walls[0]]:
        del proposal.legend[walls[0]]  # more likely a mark
    facts = {
        "symbols": [
            f"{name.strip()[:20] or spelt(name)} ×{count}" for name, count in counts.items()
        ][:MOST_SYMBOLS],
        "flag": legend_flag(_suggestion(proposal)),
    }
    error = InputError("error.unclear", **facts)
    if is_slip:
        stray = min(list(left)[:MOST_SYMBOLS], key=symbols.first)
        key = "error.empty-cell" if stray == " " else "error.unexplained"
        error = InputError(key, text=stray[:20], **facts).at(*symbols.place(symbols.first(stray)))
    return GridError(error, Keyed(symbols, proposal.legend, is_slip and max(left.values()) == 1))


def _suggestion(proposal: Proposal) -> Legend:
    """A whole legend to start from. It need not be right, but it has every symbol in it."""
    symbols = proposal.symbols
    legend = {name: each for name, each in proposal.legend.items() if each not in proposal.placed}
    # Nobody draws walls blank, or over nearly everything.
    ground = [name for name in proposal.unexplained if name == " " or is_ground(symbols, name)]
    if ground and WALL not in legend.values():
        legend = {name: each for name, each in legend.items() if each != FLOOR} | {ground[0]: FLOOR}
    left = [name for name in symbols.counts if name not in legend][:MOST_SYMBOLS]
    if WALL not in legend.values() and (wall := _likeliest_wall(symbols, left)):
        drawn = [name for name in left if name in _LINES] if wall in _LINES else [wall]
        legend |= dict.fromkeys(drawn, WALL)
    for name in sorted(set(left) - set(legend), key=symbols.first):
        taken = {*legend.values(), *proposal.placed}
        role = next((role for role in (leaning(name), START, GOAL) if role not in taken), None)
        if role and symbols.counts[name] == 1 and len(symbols.counts) > 2:
            legend[name] = role
        else:
            legend[name] = name if name in tuple(COST_DIGITS) else FLOOR
    return legend


def _likeliest_wall(symbols: Symbols, names: list[str]) -> str | None:
    """The one that leaves the rest most in one piece. Of equals, the first that is met."""
    choices = sorted((name for name in names[:4] if symbols.counts[name] > 1), key=symbols.first)
    if len(symbols.counts) < 2 or symbols.codes.size > MOST_CELLS:
        return next(iter(choices), None)
    common = [name for name in choices if symbols.counts[name] > symbols.codes.size / 10] or choices
    return max(common, key=lambda name: largest_share(~symbols.where([name])), default=None)
