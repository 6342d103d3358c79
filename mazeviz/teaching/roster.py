"""Students' names from a file: one a line, or the first column of a CSV."""

import csv
import io
import re
import unicodedata
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.decoding import decode
from mazeviz.files.reading import DOCUMENTS, read_file
from mazeviz.wording import InputError, Message, printable

MOST_STUDENTS = 2000
_HEADING = re.compile(
    r"((student|full|first|last|given|family)[ _]?)?(names?|id|number)|students?|surname|e-?mail"
    r"|(學生|学生|中文)?(姓名|名字)|學號|学号|座號|學生",
    re.IGNORECASE,
)
_TOTAL = re.compile(r"(grand )?total:?|[合總总][計计]：?", re.IGNORECASE)
_HEADING_WITHIN = 6  # rows: a title and a date may stand above it


class Roster(NamedTuple):
    names: list[str]
    assumed: list[Message]


def read_roster(path: Path) -> Roster:
    data = read_file(path)
    try:
        if data.startswith(tuple(DOCUMENTS)):
            raise InputError("error.roster-document")
        return _parse(decode(data), is_table=path.suffix.lower() in (".csv", ".tsv"))
    except InputError as error:
        raise error.in_file(path) from None


def _parse(text: str, *, is_table: bool) -> Roster:
    text = re.sub(r"\A\"?sep=.\"?(?=\n)", "", text)  # Excel's hint
    text = re.sub(r"(?m)^```\w* *$", "", text)  # a Markdown fence
    lines = [line for line in text.split("\n", 50)[:50] if line.strip()]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    separator = max("\t;,", key=lambda each: sum(each in line for line in unquoted))
    # In a plain list a comma is part of a name, as in "Lin, Wei", unless a heading says otherwise.
    headed = any(
        _is_heading(line.split(separator)) for line in lines[:_HEADING_WITHIN] if separator in line
    )
    rows = _rows(text, separator if is_table or headed or separator != "," else None)
    assumed = []
    heading = next((at for at, row in enumerate(rows[:_HEADING_WITHIN]) if _is_heading(row[1])), 0)
    rows = rows[heading:]
    first = min((next(at for at, text in enumerate(row) if text) for _, row in rows), default=0)
    if rows and _is_heading(rows[0][1]):
        line, fields = rows.pop(0)
        assumed.append(Message("assumed.heading", line=line, text=fields[first]))
    if rows and _TOTAL.fullmatch("".join(rows[-1][1][first : first + 1])):
        line, fields = rows.pop()
        assumed.append(Message("assumed.total", line=line, text=fields[first]))
    for line, fields in rows:
        if not "".join(fields[first : first + 1]):
            raise InputError("error.no-name").at(line)
    if not rows:
        raise InputError("error.no-names")
    if len(rows) > MOST_STUDENTS:
        raise InputError("error.too-many-students", count=len(rows), limit=MOST_STUDENTS)
    return Roster([fields[first] for _, fields in rows], assumed)


def _rows(text: str, separator: str | None) -> list[tuple[int, list[str]]]:
    """The rows that hold anything, each with its line number."""
    if separator is None:
        rows = [(number, [line]) for number, line in enumerate(text.split("\n"), 1)]
    else:
        reader = csv.reader(
            io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            rows = [(reader.line_num, fields) for fields in reader]
        except csv.Error:
            raise InputError("error.csv").at(reader.line_num) from None
    tidied = ((line, [_tidy(field) for field in fields]) for line, fields in rows)
    return [(line, fields) for line, fields in tidied if "".join(fields).strip(",")]


def _tidy(field: str) -> str:
    """The same name typed or saved another way must give the same sheet."""
    visible = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", field))
    return printable(" ".join(visible.split()))


def _is_heading(fields: list[str]) -> bool:
    return any(_HEADING.fullmatch(field.strip(' "')) for field in fields)
