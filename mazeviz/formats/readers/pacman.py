"""Berkeley's and UIUC's Pacman layouts. Recognised by `%` walls with a `P`; every dot is a goal."""

from mazeviz.formats.reading import Reading
from mazeviz.formats.symbols.legend import Legend, paint
from mazeviz.formats.text.fields import Symbols

_GHOSTS_AND_CAPSULES = "Go1234"


def read(symbols: Symbols, wall: str | None) -> Reading | None:
    if "%" not in symbols.counts or "P" not in symbols.counts or "%" not in (wall or "%"):
        return None
    rows = [row.rstrip() for row in symbols.rows]
    if all(row.endswith("%") for row in rows):  # spaces beyond the right wall are no cells
        symbols = Symbols(rows, symbols.locate, spaces_count=True)
    return paint(symbols, Legend(wall or "%", " " + _GHOSTS_AND_CAPSULES, "P", "."))
