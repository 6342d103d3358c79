"""Which symbols a pasted program treats as wall and as goal, going by how it tests a cell."""

import re
from collections.abc import Collection, Iterator

from mazeviz.formats.symbols.grid import Symbols
from mazeviz.formats.symbols.legend import FLOOR, GOAL, WALL, Legend, meaning_of, spelt
from mazeviz.formats.symbols.marks import MARK_LETTERS
from mazeviz.formats.symbols.stated import LONGEST_PASSAGE, WORDS
from mazeviz.wording import Message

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
_SUCCEEDS = re.compile(r"\breturn\s+(?:true|1)\b|\b(?:won|win|solved|found)\b", re.IGNORECASE)
_MOST_GOALS = 4
_NEAR = 200  # characters


def tested_legend(
    symbols: Symbols, free: Collection[str], usual: Legend, passages: list[tuple[int, str]]
) -> tuple[Legend, list[Message]]:
    """For the `free` symbols, and only where the code goes against the `usual` reading."""
    legend: dict[str, str] = {}
    notes = []
    ground, tests = list(symbols.counts)[:2], list(_tests(passages))
    walls = _wall_lines(ground, tests) if len(set(ground) & set(free)) == 2 else {}
    if len(walls) == 1:  # every test agrees
        ((wall, line),) = walls.items()
        if usual.get(wall) != WALL:
            legend = dict.fromkeys(ground, FLOOR) | {wall: WALL}
            notes.append(Message("assumed.tested", symbol=spelt(wall), line=line))
    rare = [name for name in free if name not in (*ground, *MARK_LETTERS)]
    is_lettered = not set(meaning_of(usual, GOAL)) <= set(rare)
    goal = None if is_lettered else _goal(rare, tests)
    if goal and symbols.counts[goal] <= _MOST_GOALS and (legend or usual.get(goal) != GOAL):
        legend[goal] = GOAL
        notes.append(Message("assumed.goal-is", mark=spelt(goal)))
    return legend, notes


def _tests(passages: list[tuple[int, str]]) -> Iterator[tuple[int, re.Match[str]]]:
    """Each test of a cell of the grid, with the number of its passage's first line."""
    for first_line, text in passages:
        found = _TEST.finditer(text, 0, LONGEST_PASSAGE)
        yield from ((first_line, test) for test in found if not _OTHER_TABLE.search(test["table"]))


def _goal(rare: Collection[str], tests: list[tuple[int, re.Match[str]]]) -> str | None:
    """The one symbol of these at which its search succeeds."""
    found = {
        test["symbol"]
        for _, test in tests
        if test["symbol"] in rare and test["sign"] == "="
        if _SUCCEEDS.search(test["rest"] + _branch(test))
        if not _OR.search(_before(test) + test["rest"])  # as in a list of what is open
    }
    return found.pop() if len(found) == 1 else None


def _wall_lines(pair: list[str], tests: list[tuple[int, re.Match[str]]]) -> dict[str, int]:
    """Each of the two symbols that some test takes for the wall, with the first line that does."""
    lines: dict[str, int] = {}
    for first_line, test in tests:
        if test["symbol"] in pair and (allows := _allows_a_move(test)) is not None:
            (other,) = set(pair) - {test["symbol"]}
            wall = other if allows == (test["sign"] == "=") else test["symbol"]
            lines.setdefault(wall, first_line + test.string.count("\n", 0, test.start()))
    return lines


def _allows_a_move(test: re.Match[str]) -> bool | None:
    """Whether passing the test lets a search go on. None if it seems to be for something else."""
    before, branch = _before(test), _branch(test)
    condition = before + test["rest"]
    outcome = test["rest"] + " " + re.split(r"[;\n]", branch)[0]
    if _NEGATES.search(before) or re.search(WORDS[WALL], before + outcome, re.IGNORECASE):
        return None
    if _REFUSES.search(outcome) and "return" not in before:
        return None if _AND.search(condition) and not _OR.search(condition) else False
    cell = re.escape(f"{test['table']}[{test['index']}]")
    marks_it = re.search(rf"{cell} ?=(?!=)", branch)
    if marks_it or _LOOKS_AHEAD.search(test["index"]):
        return True
    is_a_guard = _AND.search(condition) or re.search(r"\b[Tt]rue\b", outcome)
    return True if is_a_guard and not _SHOWS.search(before + outcome) else None


def _before(test: re.Match[str]) -> str:
    return test.string[max(0, test.start() - _NEAR) : test.start()].rpartition("\n")[2]


def _branch(test: re.Match[str]) -> str:
    """The first few statements that follow the test, in any language. It may take in one more."""
    after = test.string[test.end("rest") : test.end("rest") + _NEAR].lstrip(" \t\n{:;")
    return re.split(r"\s\}|\b(?:else|elif|if)\b", after)[0]
