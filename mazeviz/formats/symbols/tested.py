"""Which of two symbols a pasted program treats as the wall, going by how it tests a cell."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from mazeviz.formats.symbols.legend import WALL
from mazeviz.formats.symbols.stated import WORDS

_INDEX = r"(?:[^\[\]\n]|\[\w{1,9}\]){1,40}"
_TEST = re.compile(
    rf"(?<!\w)(?P<table>\w{{1,30}})\s?\[(?P<index>{_INDEX}(?:\]\s?\[|,){_INDEX})\]\s*"
    r"""(?P<sign>[=!])==?\s*["']?(?P<symbol>[^"'\s]|(?<=["']) )["']?(?![\w.\[])"""
    r"(?=(?P<rest>[^;{:\n]{0,200}))"
)
_OTHER_TABLE = re.compile(r"vis|seen|mark|sol|path|res|ans|dist|used|book|flag", re.IGNORECASE)
_AND, _OR = re.compile(r"&&|\band\b"), re.compile(r"\|\||\bor\b")
_REFUSES = re.compile(r"\bcontinue\b|\breturn\b *(?:[Ff]alse|0|None|null|;|$)", re.MULTILINE)
_SHOWS = re.compile(r"print|cout|putchar|write|console|draw|fill|colou?r|rect", re.IGNORECASE)
_LOOKS_AHEAD, _NEGATES = re.compile(r"[-+]"), re.compile(r"!\s*\(|\bnot\s*\(")
_LONGEST = 200_000  # characters of one passage that are searched


class Tested(NamedTuple):
    wall: str
    floor: str
    line: int


def tested_wall(pair: tuple[str, str], passages: list[tuple[int, str]]) -> Tested | None:
    """Only if every test that tells anything tells the same."""
    found = [
        Tested(wall, pair[pair[0] == wall], first_line + text.count("\n", 0, offset))
        for first_line, text in passages
        for offset, wall in _walls(text[:_LONGEST], pair)
    ]
    return found[0] if len({each.wall for each in found}) == 1 else None


def _walls(text: str, pair: tuple[str, str]) -> Iterator[tuple[int, str]]:
    for test in _TEST.finditer(text):
        if test["symbol"] not in pair or _OTHER_TABLE.search(test["table"]):
            continue
        if (allows := _allows_a_move(text, test)) is not None:
            is_floor = allows == (test["sign"] == "=")
            yield test.start(), pair[pair[0] == test["symbol"]] if is_floor else test["symbol"]


def _allows_a_move(text: str, test: re.Match[str]) -> bool | None:
    """Whether passing the test lets a search go on. None if it seems to be for something else."""
    before = text[max(0, test.start() - 200) : test.start()].rpartition("\n")[2]
    condition = before + test["rest"]
    after = text[test.end("rest") : test.end("rest") + 200].lstrip(" \t\n{:;")
    outcome = test["rest"] + " " + re.split(r"[;\n]", after)[0]
    if _NEGATES.search(before) or re.search(WORDS[WALL], before + outcome, re.IGNORECASE):
        return None
    if _REFUSES.search(outcome) and "return" not in before:
        return None if _AND.search(condition) and not _OR.search(condition) else False
    cell = re.escape(f"{test['table']}[{test['index']}]")
    marks_it = re.search(rf"{cell} ?=(?!=)", re.split(r"\s\}|\bel(?:se|if)\b", after)[0])
    if marks_it or _LOOKS_AHEAD.search(test["index"]):
        return True
    is_a_guard = _AND.search(condition) or re.search(r"\b[Tt]rue\b", outcome)
    return True if is_a_guard and not _SHOWS.search(before + outcome) else None
