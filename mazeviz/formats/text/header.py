"""The meaning of our own header's keys."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mazeviz.formats.reading import Findings, Given
from mazeviz.formats.text.document import OWN_KEYS, Document, plain
from mazeviz.formats.text.named_cells import NAMED, PAIR
from mazeviz.model.maze import Maze, Role, checked_order
from mazeviz.model.options import OPTIONS, SWITCH, options_in
from mazeviz.solvers.table import checked_algo
from mazeviz.wording import InputError, catalog

STALE_NOTE = "edited-since-note"  # a key that the editor adds, so that the window can say so


def take_header(document: Document, findings: Findings) -> dict[str, Any]:
    """Give `findings` the header's endpoints, and return the Maze fields that the rest sets."""
    header = dict(document.header)
    fields: dict[str, Any] = {"header": header}
    for key, line in document.header_lines.items():
        value = plain(header[key]).strip(",;")
        with _on_line(line):
            if key in ("start", "goal"):
                if not value or re.sub(PAIR, "", value).strip(" \n,;"):
                    raise InputError("error.coordinates", key=key, value=value[:40])
                role: Role = "start" if key == "start" else "goal"
                for row, col in re.findall(PAIR, value):
                    pair = int(row), int(col)
                    findings.given.append(
                        Given(
                            role,
                            pair,
                            line,
                            "row-col" if findings.own_spelling else findings.bare_pairs,
                        )
                    )
                del header[key]
            elif key == "order":
                fields["order"] = checked_order(value)
                del header[key]
            elif key == "diagonal":
                if value.lower() not in SWITCH:
                    raise InputError("error.yes-or-no", key=key, value=value[:40])
                fields["diagonal"] = SWITCH[value.lower()]
                del header[key]
            elif key in ("algo", "vs"):
                header[key] = checked_algo(value)
            elif NAMED.fullmatch(f"{key}:{value}") and not key[-1].isdigit():  # `goal2` is kept
                findings.around.append((line, f"{key}:{value}"))
                del header[key]
            elif key.partition(".")[0] not in OWN_KEYS and not findings.own_spelling:
                findings.around.append((line, f"{key}: {value}".replace("\n", " ")))
    for name, value in options_in({key: plain(text) for key, text in header.items()}).items():
        if value != OPTIONS[name].default:  # or else the writer would not put it back
            fields[name] = value
            del header[OPTIONS[name].key]
    return fields


def translated(maze: Maze, key: str, lang: str) -> str:
    """The header's `title` or `note` in `lang`, or as first written."""
    if (shown := key_shown(maze, key, lang)) != key:
        return maze.header[shown]
    # A language file may translate the lessons itself, under a section named for the title.
    section = "-".join(re.findall(r"\w+", maze.header.get("title", "").lower()))
    written = maze.header.get(key, "")
    return catalog(lang).get(f"lesson-{section}.{key}", written)


def key_shown(maze: Maze, key: str, lang: str) -> str:
    wanted = f"{key}.{lang}".lower()
    return next((name for name in maze.header if name.lower().replace("_", "-") == wanted), key)


@contextmanager
def _on_line(line: int) -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise error.at(line) from None
