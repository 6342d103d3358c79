"""Which row of a roster is its heading, and which columns hold the names and the numbers."""

import re
from typing import NamedTuple

from mazeviz.wording import InputError, Message

Row = tuple[int, list[str]]  # its line number, and its fields

HEADING_WITHIN = 6  # rows: a title and a date may stand above it
# By role, the better wording first.
_HEADINGS = {
    "name": r"((student|pupil|full|display)('?s)?)?names?|(學生|学生|中文)?(姓名|名字)",
    "first": r"(first|given|fore)names?",
    "last": r"(last|family|sur)names?",
    "who": r"students?|pupils?|學生|学生",
    "number": r"(student|pupil|roll)?(id|number|no|num)(number)?|(學生|学生)?[學学编編][號号]",
    "seat": r"seat(number|no)?|座[號号]",
    "class": r"class|班[級级別]",
    "other": r"e?mail(address)?|group|section|role|grade|marks?|username|組別|性別",
}


class Columns(NamedTuple):
    rows: list[Row]  # below the heading
    names: list[int]  # two, for a first and a last name
    numbers: list[int]  # two, for a class and a seat
    assumed: list[Message]


def role_of(field: str) -> str | None:
    bare = re.sub(r"""[\s_."#:：*-]|[(（].*""", "", field).lower()
    return next((role for role, words in _HEADINGS.items() if re.fullmatch(words, bare)), None)


def find_columns(rows: list[Row], wanted: str | None) -> Columns:
    """`wanted` is `--column`: a heading, a number from 1 or a spreadsheet's letter."""
    at = next(
        (at for at in range(len(rows[:HEADING_WITHIN])) if _is_heading(rows, at, wanted)), None
    )
    line, heading = rows[at] if at is not None else (0, [])
    body = rows if at is None else rows[at + 1 :]
    roles = {role_of(field): index for index, field in reversed(list(enumerate(heading)))}
    if wanted:
        names = [_chosen(wanted, heading, max(len(fields) for _, fields in rows))]
    elif "name" not in roles and {"first", "last"} <= roles.keys():
        names = [roles["first"], roles["last"]]
    else:
        headed = [roles[role] for role in ("name", "who", "first", "last") if role in roles]
        names = headed[:1] or [_likeliest_names(body)]
    if "number" in roles or "seat" in roles:
        order = ["number"] if "number" in roles else ["class", "seat"]
        numbers = [roles[role] for role in order if role in roles]
    else:
        numbers = (
            [] if heading else [index for index in range(names[0]) if _is_numbers(body, index)]
        )
    assumed = []
    if heading:
        text = " ".join(field_at(heading, index) for index in names)
        assumed.append(Message("assumed.heading", line=line, text=text))
    elif not wanted and any(field_at(fields, at) for _, fields in body for at in range(names[0])):
        assumed.append(Message("assumed.name-column", number=names[0] + 1))
    return Columns(body, names, [index for index in numbers[-2:] if index not in names], assumed)


def field_at(fields: list[str], index: int) -> str:
    return fields[index] if index < len(fields) else ""


def _is_heading(rows: list[Row], at: int, wanted: str | None) -> bool:
    """A heading's word does not come again in its column, as a role such as "Student" does."""
    fields = rows[at][1]
    if wanted and not _is_position(wanted) and wanted.casefold() in map(str.casefold, fields):
        return True
    roles = [
        role
        for index, field in enumerate(fields)
        if (role := role_of(field))
        and not any(field_at(other, index) == field for _, other in rows[at + 1 :])
    ]
    if roles == ["who"]:  # alone, it heads only the top row's first column
        is_first = role_of(next(filter(None, fields))) == "who"
        is_top = all(
            len(list(filter(None, above))) < len(list(filter(None, fields)))
            for _, above in rows[:at]
        )
        return (
            is_first and is_top and not any(role_of(row[1][0]) for row in rows[at + 1 :] if row[1])
        )
    return bool({"name", "first", "last", "number", "seat"} & set(roles)) or len(roles) > 1


def _is_position(wanted: str) -> bool:
    return bool(re.fullmatch(r"[1-9][0-9]{0,3}|[A-Z]", wanted))


def _chosen(wanted: str, heading: list[str], width: int) -> int:
    folded = [field.casefold() for field in heading]
    if wanted.casefold() in folded:
        return folded.index(wanted.casefold())
    if _is_position(wanted):
        index = int(wanted) - 1 if wanted.isdigit() else ord(wanted) - ord("A")
        if index < width:
            return index
    known = [field for field in heading if field] or [str(at + 1) for at in range(width)]
    raise InputError("error.no-column", wanted=wanted, known=known[:30])


def _column(rows: list[Row], index: int) -> list[str]:
    return [field_at(fields, index) for _, fields in rows]


def _is_numbers(rows: list[Row], index: int) -> bool:
    return all(re.fullmatch(r"[A-Za-z]{0,2}\d[\dA-Za-z-]*", each) for each in _column(rows, index))


def _likeliest_names(rows: list[Row]) -> int:
    """The first column that is neither numbers nor the same all the way down."""
    width = max((len(fields) for _, fields in rows), default=1)
    used = [index for index in range(width) if any(_column(rows, index))] or [0]
    words = [index for index in used if not _is_numbers(rows, index)]
    varied = [index for index in words if not role_of(_column(rows, index)[0])]
    varied = [index for index in varied if len(rows) == 1 or len(set(_column(rows, index))) > 1]
    return (varied or words or used)[0]
