"""The meaning of our own header's keys, and of lines such as `start = (1, 1)`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from mazeviz.formats.document import Document, plain
from mazeviz.formats.reading import Reading
from mazeviz.maze import Maze, checked_order
from mazeviz.solvers.table import checked_algo
from mazeviz.wording import InputError

_PAIR = r"[(\[{]?\s*(-?\d{1,9})\s*[,\s]\s*(-?\d{1,9})\s*[)\]}]?"
_START_NAMES = "start|begin|source|src|entrance|entry|起點|起点"
_GOAL_NAMES = "goal|end|finish|target|exit|destination|dest|dst|終點|终点"
_NAMED = re.compile(
    rf"(?<![^\W_])(?:({_START_NAMES})|{_GOAL_NAMES})(?:_?(?:p|pos|position|point|cell|node))?"
    rf"[\"']?(?:\[\d?\])?\s{{0,9}}[:= ]\s{{0,9}}(?:new \w+(?:\[\])?\s?)?{_PAIR}(?!\s*,\s*\d)",
    re.IGNORECASE,
)
_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def take_header(document: Document, reading: Reading) -> dict[str, Any]:
    """Give `reading` the header's endpoints, and return the Maze fields that the rest sets."""
    header = dict(document.header)
    fields: dict[str, Any] = {"header": header}
    for key, line in document.header_lines.items():
        value = plain(header[key]).strip(",;")
        with _on_line(line):
            if key in ("start", "goal"):
                if not re.fullmatch(rf"(?:{_PAIR}[\s,;]*)+", value):
                    raise InputError("error.coordinates", key=key, value=value[:40])
                for row, col in re.findall(_PAIR, value):
                    reading.give(key, (int(row), int(col)), line)
                del header[key]
            elif key == "order":
                fields["order"] = checked_order(value)
                del header[key]
            elif key == "diagonal":
                if value.lower() not in _SWITCH:
                    raise InputError("error.yes-or-no", key=key, value=value[:40])
                fields["diagonal"] = _SWITCH[value.lower()]
                del header[key]
            elif key == "algo":
                header[key] = checked_algo(value)
            elif _NAMED.fullmatch(f"{key}:{value}"):
                take_named_endpoints([(line, f"{key}:{value}")], reading)
                del header[key]
    return fields


def take_named_endpoints(lines: Iterable[tuple[int, str]], reading: Reading) -> None:
    for number, line in lines:
        for found in _NAMED.finditer(line):
            reading.give("start" if found[1] else "goal", (int(found[2]), int(found[3])), number)


def translated(maze: Maze, key: str, lang: str) -> str:
    """The header's `title` or `note` in `lang`, or as first written."""
    wanted = f"{key}.{lang}".lower()
    found = (text for name, text in maze.header.items() if name.lower().replace("_", "-") == wanted)
    return next(found, maze.header.get(key, ""))


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(line) from None
