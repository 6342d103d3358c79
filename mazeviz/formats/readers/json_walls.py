"""JSON with an object for each cell. Recognised by keys such as `"north"` and `"west"`."""

import json
import re
from typing import Any

import numpy as np

from mazeviz.formats.limits import MAX_NESTING
from mazeviz.formats.reading import Reading, Request
from mazeviz.formats.text.cell_records import from_records
from mazeviz.formats.text.document import Document
from mazeviz.wording import InputError, Message

_SPELLINGS = (("north", "east", "south", "west"), ("top", "right", "bottom", "left"))


def read(document: Document, request: Request) -> Reading | None:
    text = document.text
    names = next((each for each in _SPELLINGS if all(f'"{key}"' in text for key in each)), None)
    opening = re.search(r"^[ \t]*[\[{]", text, re.MULTILINE) if names else None
    if not names or not opening:
        return None
    try:
        data, _ = json.JSONDecoder().raw_decode(text, opening.end() - 1)
    except json.JSONDecodeError as error:
        raise InputError("error.json").at(error.lineno, error.colno) from None
    except (RecursionError, ValueError):
        raise InputError("error.too-deep", limit=MAX_NESTING) from None
    members = data if isinstance(data, dict) else {"": data}
    grid = next((value for value in members.values() if _is_grid(value, names)), None)
    if grid is None:
        raise InputError("error.json-cells", names=list(names))
    records = [
        (row, col, *(_sides(cell)[name] in (True, 1) for name in names))
        for row, cells in enumerate(grid)
        for col, cell in enumerate(cells)
    ]
    table, flipped = np.array(records), request.overrides.zero_is_wall
    walls = {way: table[:, column] != flipped for column, way in enumerate("NESW", 2)}
    reading = from_records(table[:, 0], table[:, 1], walls, [])
    reading.habit, reading.heeds_legend = None, flipped
    if not flipped:
        reading.assumed.append(Message("assumed.true-is-wall"))
    rest = {key: value for key, value in members.items() if value is not grid}
    reading.around = [(text.count("\n", 0, opening.start()) + 1, json.dumps(rest))]
    return reading


def _sides(cell: Any) -> Any:
    return cell.get("walls", cell) if isinstance(cell, dict) else None


def _is_grid(value: Any, names: tuple[str, ...]) -> bool:
    if not isinstance(value, list) or not value:
        return False
    if not all(isinstance(row, list) and row for row in value):
        return False
    cells = (_sides(cell) for row in value for cell in row)
    return all(isinstance(sides, dict) and all(name in sides for name in names) for sides in cells)
