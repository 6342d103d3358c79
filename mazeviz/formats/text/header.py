"""The meaning of our own header's keys, and of lines such as `start = (1, 1)`."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from mazeviz.formats.reading import Reading
from mazeviz.formats.text.document import Document, plain
from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze, checked_order
from mazeviz.solvers.table import checked_algo
from mazeviz.wording import InputError, Message, catalog

_WHOLE = r"[\"']?(-?\d{1,9})(?:\.0{1,18})?(?!\.?\d)[\"']?"  # also as 2.0 or "2"
_PAIR = rf"[(\[{{]?\s{{0,40}}{_WHOLE}(?:\s{{0,9}},|\s)\s{{0,40}}{_WHOLE}\s{{0,40}}[)\]}}]?"
_START_NAMES = "start|begin|source|src|entrance|entry|起點|起点"
_GOAL_NAMES = "goal|end|finish|target|exit|destination|dest|dst|終點|终点"
_SUFFIX = "(?:_?(?:p|pos|position|point|cell|node))?"
_NAMED = re.compile(
    rf"(?<![^\W_])(?:({_START_NAMES})|{_GOAL_NAMES}){_SUFFIX}"
    r"[\"']?(?:\[\d?\])?\s{0,9}[:= ]\s{0,9}"
    rf"(?:new \w+(?:\[\])?\s?)?(?:{_PAIR}(?!\s?,\s?\d)|(\{{[^{{}}]{{1,120}}\}}))",
    re.IGNORECASE,
)
_BOTH = re.compile(
    rf"(?:{_START_NAMES}){_SUFFIX}, ?(?:{_GOAL_NAMES}){_SUFFIX} ?= ?{_PAIR}, ?{_PAIR}",
    re.IGNORECASE,
)
_FIELD = re.compile(rf"(\w+)[\"']?\s*:\s*{_WHOLE}")
_SWITCH = {"yes": True, "true": True, "on": True, "no": False, "false": False, "off": False}


def take_header(document: Document, reading: Reading) -> dict[str, Any]:
    """Give `reading` the header's endpoints, and return the Maze fields that the rest sets."""
    header = dict(document.header)
    fields: dict[str, Any] = {"header": header}
    for key, line in document.header_lines.items():
        value = plain(header[key]).strip(",;")
        with _on_line(line):
            if key in ("start", "goal"):
                if not value or re.sub(_PAIR, "", value).strip(" \n,;"):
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
            elif key in ("algo", "vs"):
                header[key] = checked_algo(value)
            elif _NAMED.fullmatch(f"{key}:{value}"):
                take_named_endpoints([(line, f"{key}:{value}")], reading)
                del header[key]
    return fields


def take_named_endpoints(passages: Iterable[tuple[int, str]], reading: Reading) -> None:
    """Find `start = (1, 1)` and its like. Each passage comes with the number of its first line."""
    seen: dict[str, Cell] = {}
    for line, text in passages:
        counted = 0
        for offset, role, cell in _named_cells(text):
            line, counted = line + text.count("\n", counted, offset), offset
            if role not in seen:
                reading.give(role, seen.setdefault(role, cell), line)
            elif seen[role] != cell:
                reading.assumed.append(Message("assumed.first-named", line=line))
                return


def _named_cells(text: str) -> Iterator[tuple[int, str, Cell]]:
    if both := _BOTH.search(text):
        yield both.start(), "start", (int(both[1]), int(both[2]))
        yield both.start(), "goal", (int(both[3]), int(both[4]))
        return
    for found in _NAMED.finditer(text):
        role = "start" if found[1] else "goal"
        if found[2]:
            yield found.start(), role, (int(found[2]), int(found[3]))
            continue
        fields = {key.lower(): int(value) for key, value in _FIELD.findall(found[4])}
        for row, col in (("row", "col"), ("row", "column"), ("r", "c"), ("y", "x")):
            if row in fields and col in fields:
                yield found.start(), role, (fields[row], fields[col])


def translated(maze: Maze, key: str, lang: str) -> str:
    """The header's `title` or `note` in `lang`, or as first written."""
    wanted = f"{key}.{lang}".lower()
    found = (text for name, text in maze.header.items() if name.lower().replace("_", "-") == wanted)
    # A language file may translate the lessons itself, under a section named for the title.
    section = "-".join(re.findall(r"\w+", maze.header.get("title", "").lower()))
    written = maze.header.get(key, "")
    return next(found, catalog(lang).get(f"lesson-{section}.{key}", written))


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(line) from None
