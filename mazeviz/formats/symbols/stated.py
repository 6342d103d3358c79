"""The legend that a file states itself: `WALL = 2`, `// 1 is a path`, a table of weights."""

import re
from collections.abc import Iterable, Iterator

from mazeviz.formats.symbols.grid import Symbols
from mazeviz.formats.symbols.legend import FLOOR, GOAL, START, WALL, Legend
from mazeviz.wording import Message

WORDS = {
    WALL: "wall|block(?:ed)?|obstacle|barrier|brick|pared|muro?|parede|[牆墙]壁?|障[礙碍]物?",
    FLOOR: "floor|open|free|empty|path|passage|road|corridor|walkable"
    "|chemin|camino|caminho|通[道路]|道?路|空地",
    START: "start|begin|source|src|entrance|entry|entrée|entrada|起[點点]|入口",
    GOAL: "goal|end|finish|target|exit|destination|dest|dst"
    "|sortie|salida|sa[ií]da|[終终][點点]|出口",
}
_ANY_WORD = "|".join(WORDS.values())
_NAME = rf"(?:\w+[._])?(?P<word>{_ANY_WORD})(?:_?(?:char|cell|tile|value|symbol|code))?"
_SYMBOL = (
    r"""(?:["'](?P<quoted>[^"'\n]{1,3})["']|(?<![^\s(,;/{:，、])(?P<bare>-?\d{1,3}|[^\s"']))"""
)
_LINK = r"=|:|-|[-=]>|→|is|are|means?|for|represents?|denotes?|indicates?|[為为是]|代表|表示"
_SYMBOL_FIRST = re.compile(
    rf"""{_SYMBOL}(?:'?s)? ?(?:{_LINK}) ?(?:an? |the )?["']?(?P<word>{_ANY_WORD})s?(?![a-z_(\[])""",
    re.IGNORECASE,
)
_NAME_FIRST = re.compile(
    rf"""(?<!\w){_NAME}["']?(?: *[=:] *| +)(?<![\w"'])"""
    r"""(?:["'](?P<quoted>[^"'\n]{1,3})["']|(?P<bare>-?\d{1,3})(?![\d.]|,? *\d))""",
    re.IGNORECASE,
)
_WEIGHTS = re.compile(r"""(?:weight|cost)s?["']? *[:=] *\{([^{}]{1,600})\}""", re.IGNORECASE)
_WEIGHT = re.compile(r"""(?:["'](.)["']|(\d)) *: *([1-9])(?:\.0)?(?![\d.])""")
LONGEST_PASSAGE = 200_000  # characters that are searched


def stated_legend(
    symbols: Symbols, passages: Iterable[tuple[int, str]]
) -> tuple[Legend, list[Message]]:
    """Each passage comes with the number of its first line."""
    legend = {
        name: _meaning(found["word"])
        for name in symbols.counts
        if (found := re.fullmatch(_NAME, name, re.IGNORECASE))
    }
    said: dict[str, dict[str, int]] = {}
    for first_line, text in passages:
        for offset, symbol, meaning in _statements(text[:LONGEST_PASSAGE]):
            count = symbols.counts.get(symbol, 0)
            if count == 1 or (count and meaning not in (START, GOAL)):
                line = first_line + text.count("\n", 0, offset)
                said.setdefault(symbol, {}).setdefault(meaning, line)
    notes = []
    for symbol, meanings in said.items():
        if len(meanings) == 1 and symbol not in legend:  # one that is given two is given none
            ((legend[symbol], line),) = meanings.items()
            if legend[symbol] == WALL:
                notes.append(Message("assumed.stated", symbol=symbol, line=line))
    return legend, notes


def _statements(text: str) -> Iterator[tuple[int, str, str]]:
    for found in _SYMBOL_FIRST.finditer(text):
        yield found.start(), found["quoted"] or found["bare"], _meaning(found["word"])
    for found in _NAME_FIRST.finditer(text):
        # `path = 1` and `start = 0` are as likely to be a program's variables.
        if found["word"].isupper() or found["quoted"] or found["word"].lower() == WALL:
            yield found.start(), found["quoted"] or found["bare"], _meaning(found["word"])
    for table in _WEIGHTS.finditer(text):
        for quoted, digit, cost in _WEIGHT.findall(table[1]):
            yield table.start(), quoted or digit, FLOOR if cost == "1" else cost


def _meaning(word: str) -> str:
    return next(name for name, words in WORDS.items() if re.fullmatch(words, word, re.IGNORECASE))
