"""Endpoints that text gives by name: `start = (1, 1)`, `"goals": [[3, 1]]`, `int endX = 4`."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from mazeviz.formats.reading import Axes, Findings, Given
from mazeviz.formats.symbols.legend import GOAL, START
from mazeviz.formats.symbols.stated import WORDS
from mazeviz.formats.text.arrays import MAZE_NAME
from mazeviz.model.maze import Role
from mazeviz.wording import Message

_WHOLE = r"[\"']?(-?\d{1,9})(?:\.0{1,18})?(?!\.?\d)[\"']?"  # also as 2.0 or "2"
PAIR = rf"[(\[{{]?\s{{0,40}}{_WHOLE}(?:\s{{0,9}},|\s)\s{{0,40}}{_WHOLE}\s{{0,40}}[)\]}}]?"
_STARTS = WORDS[START] + "|starting|origin|initial|init?|in[ií]cio"
_GOALS = WORDS[GOAL] + "|ending|final|fim|fin(?!d)|meta"
_ROLE = rf"(?<![^\W_])(?:(?P<start>{_STARTS})|{_GOALS})"
_SUFFIX = r"(?:[_ ]?(?:p|pos|position|point|cell|grid|node|state|coord|coordinate|loc|location))?s?"
_NAME = rf"""{_ROLE}{_SUFFIX}(?:_?\d)?["']?(?:\[\d?\])?"""
_MAKER = r"(?:(?:new )?[\w.:]{1,30}(?:<[\w, ]{1,20}>|\[\])? ?(?=[({]))?"
NAMED = re.compile(
    rf"{_NAME}(?:\s{{0,9}}[:= ]\s{{0,9}}{_MAKER}|(?=[({{]))(?P<value>"
    rf"[\[{{(]\s*(?:[\[{{(][^\[\]{{}}()]{{1,120}}[\]}})][\s,]*)+[\]}})]"
    rf"|[\"']?{PAIR}(?!\s?,\s?\d)|[{{(][^{{}}()]{{1,120}}[}})])",
    re.IGNORECASE,
)
_AXES = {"row": "row|r|i|line", "col": "col|column|c|j", "x": "x", "y": "y"}
_AXIS_OF = {word: axis for axis, words in _AXES.items() for word in words.split("|")}
# startRow, START_X, end.y, and the contest programmer's sx and gy.
_SCALAR_NAME = re.compile(
    rf"(?:{_ROLE}{_SUFFIX}[_. ]?|\b(?:(?P<s>s)|[egt])_?(?=[xyrc]\b))"
    rf"(?P<axis>{'|'.join(_AXIS_OF)})\b",
    re.IGNORECASE,
)
_SCALAR_VALUE = re.compile(rf"[\"']? *(?:[:=]| ) *{_WHOLE}(?! *[-+*/] *\w)")
_UNPACKING = re.compile(
    r"(?:^|(?<=[;:]))[ \t]*(?:\w{1,9} )?(?P<names>[\w.]{1,40}(?: ?, ?[\w.]{1,40}){1,7})"
    r" *= *(?P<values>[^;\n]{3,200})",
    re.MULTILINE,
)
_BRACKETED = r"[(\[{{](?:[^()\[\]{{}}]|{})*[)\]}}]".format
# Up to the next comma that is in no brackets, which may be three deep.
_VALUE = re.compile(rf"(?:{_BRACKETED(_BRACKETED(_BRACKETED('(?!)')))}|[^,()\[\]{{}}])+")
# A player under a name of its own, such as "Mouse: (3, 4)".
_PLACED = re.compile(
    rf"^[ \t]*(?!{_GOALS}|size)\w+: ?\(\d{{1,7}}, ?\d{{1,7}}\)[ \t]*$", re.MULTILINE | re.IGNORECASE
)
_FIELD = re.compile(rf"(\w+)[\"']?\s*[:=]\s*{_WHOLE}")
_X_IS_ROW = re.compile(r"\[[\w.]*x\] ?\[[\w.]*y\]", re.IGNORECASE)
# Not where a colon leads only to words, as in "Source: a textbook".
_MENTION = re.compile(
    rf"""{_NAME}\w{{0,4}}["']?\s{{0,9}}(?:=(?!=)|:(?!=| [a-z ]{{1,80}}$))[^\n;]*""",
    re.IGNORECASE | re.MULTILINE,
)
_LINE_END = re.compile(r"""end ?= ?["']""")  # of a print
# The role anywhere in a name, with two numbers after it, as in `setStart(new Point(0, 4))`.
_LOOSE = re.compile(
    r"(?:(?P<start>start|entrance)|goal|exit|finish)\w{0,12}[^\d\n;]{1,30}[(\[]\d+, ?\d+[)\]]",
    re.IGNORECASE,
)
# As in `solve(maze, 1, 1, 5, 5)`, `bfs((0, 0), (4, 4), grid)`, `traverse(2, 0)` and
# `new Position(4, 8)`, but not a step such as `Point(0, 1)`.
_CALL = re.compile(
    r"(?:position|point|coord\w{0,7})\((?![01], ?[01]\))\d+, ?\d+\)|"
    r"(?:solve|[bd]fs|search|traverse|walk|explore|visit|path)\w{0,12}\(\d+, ?\d+[,)]|"
    rf"\w\((?:(?:{MAZE_NAME.pattern})\w*, ?[(\[]?\d+, ?\d"
    rf"|[(\[]?\d+, ?\d[\d, ()\[\]]{{0,40}}, ?(?:{MAZE_NAME.pattern}))",
    re.IGNORECASE,
)


class _Named(NamedTuple):
    offset: int
    role: Role
    pairs: list[tuple[int, int]]
    axes: Axes


def take_named_endpoints(passages: Iterable[tuple[int, str]], findings: Findings) -> None:
    """Each passage comes with the number of its first line. Of each role, the first stands."""
    text = _joined(passages)
    seen: dict[Role, _Named] = {}
    x_is_row = bool(_X_IS_ROW.search(text))
    every = sorted([*_pairs(text), *_scalars(text)])
    for named in every:
        if seen.setdefault(named.role, named) is named:
            is_bare = named.axes == "pair" or (x_is_row and named.axes == "x-y")
            axes = findings.bare_pairs if is_bare else named.axes
            line = text.count("\n", 0, named.offset) + 1
            findings.given += [Given(named.role, pair, line, axes) for pair in named.pairs]
    if again := next((each for each in every if each.pairs != seen[each.role].pairs), None):
        line = text.count("\n", 0, again.offset) + 1
        findings.assumed.append(Message("assumed.first-named", line=line))


def line_that_mentions(role: Role, passages: Iterable[tuple[int, str]]) -> int | None:
    """Where text seems to set an endpoint, in a way that we could not read."""
    text = _joined(passages)
    either = chain(_MENTION.finditer(text), _LOOSE.finditer(text))
    mentions = (each for each in either if _role(each) == role and not _LINE_END.match(each[0]))
    found = next(mentions, None)
    if found is None and role == "start":
        found = _PLACED.search(text) or _CALL.search(text)
    return text.count("\n", 0, found.start()) + 1 if found else None


def _joined(passages: Iterable[tuple[int, str]]) -> str:
    """One text, in which each passage stands on its own lines."""
    parts, line = [], 1
    for first_line, text in passages:
        parts.append("\n" * (first_line - line) + text if first_line > line else ";" + text)
        line = max(line, first_line) + text.count("\n")
    return _UNPACKING.sub(_one_at_a_time, "".join(parts).removeprefix(";"))


def _one_at_a_time(found: re.Match[str]) -> str:
    """`start, goal = a, b` as two assignments, or the goal would seem to be `a`."""
    names, values = found["names"].split(","), _VALUE.findall(found["values"].strip())
    if len(values) == 1 and values[0].startswith("("):
        values = _VALUE.findall(values[0][1:-1])
    # The arguments of a call may begin a line too: `maze, start=(0, 0), goal=(4, 4)`.
    before = found.string[max(0, found.start() - 80) : found.start()]
    if len(names) != len(values) or before.rstrip().endswith(("(", ",")):
        return found[0]
    pairs = zip(names, values, strict=True)
    return "; ".join(f"{name.strip()} = {value.strip()}" for name, value in pairs)


def _role(found: re.Match[str]) -> Role:
    return "start" if found["start"] or found.groupdict().get("s") else "goal"


def _pairs(text: str) -> Iterator[_Named]:
    for found in NAMED.finditer(text):
        cells = []
        for part in re.findall(r"[^\[\]{}()]+", found["value"]):
            if bare := re.fullmatch(PAIR, part.strip(" \n\t,")):
                cells.append(_Named(found.start(), _role(found), [_ints(bare.groups())], "pair"))
            else:
                fields = {_AXIS_OF.get(key.lower()): int(at) for key, at in _FIELD.findall(part)}
                cells += _by_axis(found.start(), _role(found), fields)
        if cells:
            yield cells[0]._replace(pairs=[each.pairs[0] for each in cells])


def _scalars(text: str) -> Iterator[_Named]:
    """Endpoints that are given one number at a time."""
    values = [
        (name.start(), name, int(value[1]))
        for name in _SCALAR_NAME.finditer(text)
        if (value := _SCALAR_VALUE.match(text, name.end()))
    ]
    waiting: dict[Role, dict[str | None, int]] = {"start": {}, "goal": {}}
    for offset, name, number in values:
        role = _role(name)
        waiting[role][_AXIS_OF.get(name["axis"].lower())] = number
        if whole := _by_axis(offset, role, waiting[role]):
            waiting[role] = {}
            yield from whole


def _by_axis(offset: int, role: Role, fields: dict[str | None, int]) -> list[_Named]:
    if "row" in fields and "col" in fields:
        return [_Named(offset, role, [(fields["row"], fields["col"])], "row-col")]
    if "x" in fields and "y" in fields:
        return [_Named(offset, role, [(fields["x"], fields["y"])], "x-y")]
    return []


def _ints(texts: tuple[str, ...]) -> tuple[int, int]:
    return int(texts[0]), int(texts[1])
