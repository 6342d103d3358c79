"""A student's file, and what the user has said about how to call it."""

import ast
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mazeviz.files.reading import read_file
from mazeviz.students.reading.joined import with_its_search
from mazeviz.students.reading.program import Program
from mazeviz.students.spelling import Spelling
from mazeviz.wording import InputError


@dataclass(frozen=True)
class Script:
    path: Path
    function: str | None = None
    call: str | None = None
    spelling: Spelling | None = None
    sample: Path | None = None  # of its standard input
    expect: str | None = None

    @property
    def name(self) -> str:
        return self.path.name

    def files(self) -> list[Path]:
        """Its own, and those beside it that it imports."""
        with suppress(InputError):  # its run will say what is wrong
            return [self.path, *Program(self.path).sibling_files.values()]
        return [self.path]

    def program(self) -> Program:
        return with_its_search(self.path, self.function, self.expect)


def split_script(text: str) -> tuple[Path, str | None]:
    """From `FILE.py` or `FILE.py:NAME`. A Windows drive's colon is no name."""
    named = None if os.path.lexists(text) else re.fullmatch(r"(..+):([\w.]+)", text)
    path = Path(named[1] if named else text)
    read_file(path)
    return path, named[2] if named else None


def checked_call(text: str) -> str:
    try:
        ast.parse(text.strip(), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise InputError("student.bad-call", value=text) from None
    return text.strip()
