"""0/1 rows. Recognised when most cells are 0 or 1, or the 2 of a `visited-map`."""

from mazeviz.formats.reading import Convention, Reading
from mazeviz.formats.symbols.legend import lettered, paint
from mazeviz.formats.text.fields import Symbols
from mazeviz.wording import Message


def read(symbols: Symbols, wall: str | None) -> Reading | None:
    counts = symbols.counts
    binary = counts.get("0", 0) + counts.get("1", 0)
    drawn = sum(count for symbol, count in counts.items() if not symbol.isalnum() and symbol != " ")
    if not binary or binary <= drawn + counts.get("X", 0):
        return None
    # Some authors mean the opposite, but flipping to make a maze solvable would hide no-route ones.
    walls = wall if wall and not set(wall).isdisjoint("0123456789") else "1"
    legend = lettered(symbols, walls, "01")
    if walls != wall:
        legend.assumed.insert(0, Message("assumed.one-is-wall"))
    twos, threes, fives = (0 if digit in walls else counts.get(digit, 0) for digit in "235")
    unmarked = not legend.starts and not legend.goals
    if twos == threes == 1 and unmarked:
        legend.starts, legend.goals = "2", "3"
        legend.assumed.append(Message("assumed.two-three"))
    elif unmarked and not threes and fives <= 1 and twos + fives:
        legend.floors, legend.goals = "012", "5"
        legend.assumed.append(Message("assumed.visited-map"))
    reading = paint(symbols, legend)
    if "2" in legend.floors:
        first = (symbols.find("2", 1) or reading.goals)[0]
        reading.convention = Convention(first, [], Message("why.first-visited"))
    return reading
