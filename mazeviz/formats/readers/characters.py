"""Character grids: our own, CS50's, CS106B's, mazelib's, Runestone's, X and O.

Recognised last, by a known wall character. The floor is the commonest known floor character.
"""

from mazeviz.formats.endpoints import open_border_cells
from mazeviz.formats.reading import Convention, Reading
from mazeviz.formats.symbols.legend import COST_DIGITS, MARK_LETTERS, Legend, lettered, paint
from mazeviz.formats.text.fields import UNREADABLE, Symbols
from mazeviz.wording import InputError, Message

_BLOCKS = "#█■▓"
_WALLS = ("#", "%", "@", "X", "x", "*", "W", "w", "+")
_FLOORS = ". -_Oo0□·"
_OWN = set("#.SG" + COST_DIGITS)


def read(symbols: Symbols, wall: str | None) -> Reading:
    told = bool(wall) and not set(wall or "").isdisjoint(symbols.counts)
    legend = _told(symbols, wall or "") if told else _guessed(symbols)
    if wall and not told:
        legend.assumed.append(Message("assumed.wall-unused", wall=wall))
    reading = paint(symbols, legend)
    reading.own_spelling = symbols.packed and set(symbols.counts) <= _OWN and not told
    if legend.walls == "+" and reading.starts:
        exits = [cell for cell in open_border_cells(reading.cost) if cell not in reading.starts]
        reading.convention = Convention(None, exits, Message("why.any-exit"))
    return reading


def _told(symbols: Symbols, walls: str) -> Legend:
    others = set(symbols.counts) - set(walls + MARK_LETTERS + COST_DIGITS + UNREADABLE)
    legend = lettered(symbols, walls, "".join(others), COST_DIGITS)
    if len(others) > 1:
        legend.assumed.append(Message("assumed.all-floor", symbols=_quoted(others)))
    return legend


def _guessed(symbols: Symbols) -> Legend:
    counts = symbols.counts
    tally = {wall: counts.get(wall, 0) for wall in _WALLS}
    tally["#"] = sum(counts.get(block, 0) for block in _BLOCKS)
    floor = max(_FLOORS, key=lambda symbol: counts.get(symbol, 0))
    wall = max(tally, key=tally.__getitem__)
    # Among dots or spaces # is the wall, however many other characters have crept in.
    if tally["#"] and (floor in ". " or not counts.get(floor)):
        wall = "#"
    elif floor == "-" and tally["@"] >= tally[wall] > 0:
        wall = "@"
    known = set(_FLOORS + MARK_LETTERS + COST_DIGITS)
    if not tally[wall] and 2 * sum(counts.get(each, 0) for each in known) < sum(counts.values()):
        raise InputError("error.unknown-walls").at(symbols.place((0, 0))[0])
    if not tally[wall] and counts.keys() <= set(COST_DIGITS) and not symbols.packed:
        raise InputError("error.unknown-walls").at(symbols.place((0, 0))[0])
    legend = lettered(symbols, _BLOCKS if wall == "#" else wall, floor, COST_DIGITS)
    if wall != "#":
        legend.assumed.insert(0, Message("assumed.wall-is", wall=wall))
    if wall == "X" and counts.get("*") == 1 and "#" in counts and not legend.starts + legend.goals:
        legend.starts, legend.goals = "*", "#"
        legend.assumed += [
            Message("assumed.start-is", mark="*"),
            Message("assumed.goal-is", mark="#"),
        ]
    # A solved maze is printed with its route drawn on the spaces.
    trails = {mark for mark in "+.*" if mark in counts} - {wall, floor}
    if floor == "." and " " in counts and symbols.packed:
        trails = {" "}
    elif floor != " " and not (" " in counts or counts.keys().isdisjoint(_FLOORS)):
        trails = set()
    if trails:
        legend.floors += "".join(trails)
        legend.assumed.append(Message("assumed.all-floor", symbols=_quoted(set(legend.floors))))
    return legend


def _quoted(symbols: set[str]) -> list[str]:
    return [f'"{symbol}"' for symbol in sorted(symbols)]
