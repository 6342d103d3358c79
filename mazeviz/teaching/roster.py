"""Students' names and numbers from a file: one a line, a CSV or a workbook."""

import csv
import io
import re
import unicodedata
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from mazeviz.files.decoding import decode
from mazeviz.files.reading import DOCUMENTS, read_file
from mazeviz.files.workbook import is_workbook, read_sheet
from mazeviz.teaching.roster_columns import HEADING_WITHIN, Row, field_at, find_columns, role_of
from mazeviz.wording import InputError, Message, printable

MOST_STUDENTS = 2000
_MOST_CELLS = 1_000_000
_TOTAL = re.compile(r"(grand )?total:?|[合總总][計计]：?", re.IGNORECASE)


class Student(NamedTuple):
    name: str
    number: str = ""


class Roster(NamedTuple):
    students: list[Student]
    assumed: list[Message]


def read_roster(path: Path, column: str | None = None) -> Roster:
    data = read_file(path)
    try:
        if is_workbook(data):
            rows = _sheet_rows(data)
        elif data.startswith(tuple(DOCUMENTS)):
            raise InputError("error.roster-document")
        else:
            is_table = bool(column) or path.suffix.lower() in (".csv", ".tsv")
            rows = _text_rows(decode(data), is_table=is_table)
        return _roster(rows, column)
    except InputError as error:
        raise error.in_file(path) from None


def labels(students: list[Student]) -> list[str]:
    """What heads each student's sheet. Two that would be the same are numbered in roster order."""
    alike, seen, found = Counter(students), Counter[Student](), []
    for student in students:
        seen[student] += 1
        label = f"{student.number}  {student.name}".strip()
        found.append(f"{label} ({seen[student]})" if alike[student] > 1 else label)
    return found


def _roster(rows: list[Row], column: str | None) -> Roster:
    if not rows:
        raise InputError("error.no-names")
    total = next(filter(None, rows[-1][1]))
    has_total = bool(_TOTAL.fullmatch(total)) and len(rows) > 1
    body, names, numbers, assumed = find_columns(rows[:-1] if has_total else rows, column)
    if has_total:
        assumed.append(Message("assumed.total", line=rows[-1][0], text=total))
    if not body:
        raise InputError("error.no-names")
    if len(body) > MOST_STUDENTS:
        raise InputError("error.too-many-students", count=len(body), limit=MOST_STUDENTS)
    widths = [len(list(filter(None, fields))) for _, fields in body[:HEADING_WITHIN]]
    if widths[0] == 1 < widths[-1]:  # with no heading under it, a title cannot be told from a name
        assumed.append(Message("assumed.no-title", line=body[0][0], text="".join(body[0][1])))
    students = []
    for line, fields in body:
        name, number = (
            joint.join(filter(None, (field_at(fields, index) for index in indexes)))
            for joint, indexes in ((" ", names), ("-", numbers))
        )
        if not name:
            raise InputError("error.no-name", number=names[0] + 1).at(line)
        students.append(Student(name, number))
    return Roster(students, assumed)


def _sheet_rows(data: bytes) -> list[Row]:
    rows: dict[int, list[str]] = {}
    for cell in read_sheet(data, _MOST_CELLS):
        if cell.text:
            fields = rows.setdefault(cell.row, [])
            fields += [""] * (cell.column - 1 - len(fields)) + [_tidy(cell.text)]
    return [(line, fields) for line, fields in rows.items() if any(fields)]


def _text_rows(text: str, *, is_table: bool) -> list[Row]:
    text = re.sub(r"\A\"?sep=.\"?(?=\n)", "", text)  # Excel's hint
    text = re.sub(r"(?m)^```\w* *$", "", text)  # a Markdown fence
    lines = [line for line in text.split("\n", 50)[:50] if line.strip()]
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines]
    separator = max("\t;,", key=lambda each: sum(each in line for line in unquoted))
    # In a plain list a comma is part of a name, as in "Lin, Wei", unless a heading says otherwise.
    tops = [line.split(separator) for line in lines[:HEADING_WITHIN] if separator in line]
    headed = any(role_of(field) for fields in tops for field in fields)
    return _rows(text, separator if is_table or headed or separator != "," else None)


def _rows(text: str, separator: str | None) -> list[Row]:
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
