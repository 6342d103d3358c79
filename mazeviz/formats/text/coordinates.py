"""Two whole numbers as a user types them."""

import re

from mazeviz.formats.text.document import plain
from mazeviz.model.cells import Cell
from mazeviz.wording import InputError


def parse_pair(text: str, separators: str, example: str) -> tuple[int, int]:
    number = r"(-?\d{1,9})"
    found = re.fullmatch(rf"\(?{number} *[{separators}] *{number}\)?", plain(text).strip())
    if not found:
        raise InputError("usage.pair", value=text, example=example)
    return int(found[1]), int(found[2])


def parse_cell(text: str) -> Cell:
    return parse_pair(text, ",", "1,2")


def parse_size(text: str) -> tuple[int, int]:
    return parse_pair(text, "xX×*", "21x31")
