"""How large a maze may be. Each check comes before the memory it guards is taken."""

import re

from mazeviz.files.decoding import decode
from mazeviz.wording import InputError

MAX_CELLS = 5_000_000
MAX_PIXELS = 25_000_000  # decoded in colour with alpha, more would not fit in 500 MB
MAX_NESTING = 50

_SAMPLE = 2**19
_DECIMAL = re.compile(r"\d\.[\d.e+-]*|[Tt]rue|[Ff]alse")
_RECORD = re.compile(r'^ *"?\(|^ *\d\d+\s|^0 \d\d', re.MULTILINE)


def check_size(rows: int, cols: int) -> None:
    if rows * cols > MAX_CELLS:
        raise InputError("error.too-many-cells", rows=rows, cols=cols, limit=MAX_CELLS)


def check_ahead(data: bytes) -> None:
    """Refuse text that is plainly too large from a sample, before any of the rest is decoded."""
    if len(data) <= MAX_CELLS:
        return
    sample = data[
        : data.rfind(b"\n", 0, _SAMPLE) // 4 * 4 if b"\n" in data[4096:_SAMPLE] else _SAMPLE
    ]
    cells = _fewest_cells(decode(sample)) * len(data) // len(sample)
    lines = max(data.count(b"\n"), data.count(b"\r"))
    # A sample of many short lines is a fair one, and such a file is the slowest to count exactly.
    margin = 1.01 if lines > 200_000 else 1.2
    if cells > margin * MAX_CELLS or lines > 1.01 * MAX_CELLS:
        raise InputError(
            "error.about-too-many", cells=round(max(cells, lines), -5), limit=MAX_CELLS
        )


def _fewest_cells(text: str) -> int:
    """A low estimate of the cells in `text`, whichever family it belongs to."""
    if "+-" in text or "o-" in text:
        return len(text) // 12
    if '":' in text and text.count("{") > 100:
        return text.count("{") // 2
    if len(_RECORD.findall(text)) > 100 and len(text) < 40 * text.count("\n"):
        return text.count("\n")
    text = _DECIMAL.sub("0", text)
    cells = len(re.sub(r"""[\s,;"'\[\]{}()]""", "", text))
    floor = (
        0
        if re.search("[01,]", text[-4096:])
        else sum(line.lstrip().count("  ") for line in text.split("\n"))
    )
    return cells + floor
