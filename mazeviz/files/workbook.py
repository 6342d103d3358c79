"""The first sheet of an `.xlsx` workbook, as text and fills."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from mazeviz.files.reading import MAX_BYTES, MAX_MEGABYTES
from mazeviz.wording import InputError

Colour = tuple[int, int, int]

# A fill may name a slot of the workbook's theme. These are the slots of Office's default one.
_THEME = (
    "FFFFFF", "000000", "E7E6E6", "44546A", "4472C4",
    "ED7D31", "A5A5A5", "FFC000", "5B9BD5", "70AD47",
)  # fmt: skip


class SheetCell(NamedTuple):
    row: int  # from 1, as is the column
    column: int
    text: str
    fill: Colour | None


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04") and b"xl/workbook.xml" in data


def read_sheet(data: bytes, most_cells: int) -> list[SheetCell]:
    """The cells that hold a value or a fill, in reading order."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile unpacks no more of a member than this size that it claims.
            if sum(member.file_size for member in archive.infolist()) > MAX_BYTES:
                raise InputError("error.unpacks-too-large", limit=MAX_MEGABYTES)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of features that it would drop on saving
            return list(_cells(data, most_cells))
    except InputError:
        raise
    except Exception:  # openpyxl lets through whatever its XML and zip parsers raise
        raise InputError("error.bad-workbook") from None


def count_sheets(data: bytes) -> int:
    """Of a workbook that `read_sheet` has read."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return sum(PurePosixPath(name).match("xl/worksheets/*.xml") for name in archive.namelist())


def _cells(data: bytes, most_cells: int) -> Iterator[SheetCell]:
    from openpyxl import load_workbook

    sheet: Any = load_workbook(io.BytesIO(data), read_only=True, data_only=True).worksheets[0]
    sheet.reset_dimensions()  # some programs write the size wrongly
    widest = 1
    for number, row in enumerate(sheet.iter_rows(), 1):
        widest = max(widest, len(row))
        if number * widest > most_cells:
            raise InputError("error.too-many-cells", rows=number, cols=widest, limit=most_cells)
        for column, cell in enumerate(row, 1):
            text, fill = _text(cell.value), _colour(cell.fill)
            if text or fill:
                yield SheetCell(number, column, text, fill)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else " ".join(str(value).split())


def _colour(fill: Any) -> Colour | None:
    from openpyxl.styles.colors import COLOR_INDEX

    if getattr(fill, "patternType", None) != "solid":
        return None
    colour = fill.fgColor
    if colour.type in ("theme", "indexed"):
        table = _THEME if colour.type == "theme" else COLOR_INDEX
        code = table[colour.value] if colour.value < len(table) else "000000"
    else:
        code = colour.value if colour.type == "rgb" else "000000"
    towards = 255 if colour.tint > 0 else 0
    red, green, blue = (
        round(part + (towards - part) * abs(colour.tint)) for part in bytes.fromhex(code[-6:])
    )
    return None if min(red, green, blue) > 245 else (red, green, blue)
