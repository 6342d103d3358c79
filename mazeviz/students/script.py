"""A student's file, and what the user has said about how to call it."""

import ast
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from mazeviz.files.reading import read_file
from mazeviz.model.maze import Maze
from mazeviz.wording import InputError

_FORMS = ("lists", "strings", "numpy")
_ROLES = ("wall", "floor", "start", "goal")


@dataclass(frozen=True)
class Encoding:
    """How a solver expects its grid to be spelt."""

    wall: Any = 1
    floor: Any = 0
    start: Any = None
    goal: Any = None
    form: str = "lists"

    def grid(self, maze: Maze) -> Any:
        rows = [[self.floor if cost else self.wall for cost in row] for row in maze.cost.tolist()]
        for mark, (row, col) in ((self.start, maze.start), (self.goal, maze.goals[0])):
            rows[row][col] = rows[row][col] if mark is None else mark
        if self.form == "strings":
            return ["".join(map(str, row)) for row in rows]
        return np.array(rows) if self.form == "numpy" else rows

    def __str__(self) -> str:
        """As `--grid-as` takes it."""
        given = [(role, getattr(self, role)) for role in _ROLES if getattr(self, role) is not None]
        parts = [f"{role}={_spelt(value)}" for role, value in given]
        return ",".join(parts + [f"form={self.form}"] * (self.form != "lists"))


@dataclass(frozen=True)
class Script:
    path: Path
    function: str | None = None
    call: str | None = None
    encoding: Encoding | None = None


def named_script(text: str, call: str | None, encoding: Encoding | None) -> Script:
    """From `FILE.py` or `FILE.py:NAME`. A Windows drive's colon is no name."""
    named = None if os.path.lexists(text) else re.fullmatch(r"(..+):([\w.]+)", text)
    path = Path(named[1] if named else text)
    read_file(path)
    return Script(path, named[2] if named else None, call, encoding)


def checked_call(text: str) -> str:
    try:
        ast.parse(text.strip(), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError("student.bad-call", value=text) from None
    return text.strip()


def parse_encoding(text: str) -> Encoding:
    given: dict[str, Any] = {}
    for part in re.split(r",\s*(?=\w+=)", text):
        key, equals, value = part.partition("=")
        if not equals or key not in (*_ROLES, "form") or (key == "form" and value not in _FORMS):
            raise InputError("student.bad-grid", value=text)
        given[key] = _value(value)
    # One character among the values makes the digits characters too.
    if any(isinstance(given.get(role), str) for role in ("wall", "floor")):
        given = {"wall": "#"} | {key: str(value) for key, value in given.items()}
        given.setdefault("floor", {"1": "0", "0": "1"}.get(given["wall"], "."))
    given.setdefault("wall", int(given.get("floor", 0) == 0))
    given.setdefault("floor", int(given["wall"] == 0))
    if given["wall"] == given["floor"]:
        raise InputError("student.bad-grid", value=text)
    return Encoding(**given)


def _value(text: str) -> Any:
    with suppress(SyntaxError, ValueError, TypeError):
        if isinstance(value := ast.literal_eval(text.strip()), int | float | str):
            return value
    return " " if text.strip() in ("", "space") else text.strip()


def _spelt(value: Any) -> str:
    if value == " ":
        return "space"
    return repr(value) if isinstance(value, str) and _value(value) != value else str(value)
