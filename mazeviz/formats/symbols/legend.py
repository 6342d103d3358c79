"""A legend says what each symbol means. `--legend` writes one as `wall=#,floor=space,5=M`."""

import re
from collections.abc import Mapping

from mazeviz.wording import InputError

WALL, FLOOR, START, GOAL = "wall", "floor", "start", "goal"
COST_DIGITS = "23456789"  # as a meaning, each is floor of that cost
MEANINGS = (WALL, FLOOR, START, GOAL, *COST_DIGITS)
EXAMPLE = "wall=2,floor=0,start=X,goal=Y,5=M"

Legend = Mapping[str, str]  # a symbol's meaning

# What cannot be seen, or cannot stand between double quotes in every shell.
_SPELT_OUT = {
    " ": "space", ",": "comma", '"': "quote", "$": "dollar", "\\": "backslash",
    "`": "backtick", "!": "bang",
}  # fmt: skip
_ALIASES = {word: symbol for symbol, word in _SPELT_OUT.items()} | {"true": "1", "false": "0"}


def parse_legend(text: str) -> Legend:
    legend: dict[str, str] = {}
    for part in re.split(r"[,，] *(?=\w+ *=)", text):
        key, _, written = part.partition("=")
        meaning = FLOOR if key.strip() == "1" else key.strip().lower()
        if meaning not in MEANINGS or not written:
            raise InputError("usage.legend", value=part, example=EXAMPLE)
        symbol = written.replace("\ufe0f", "").strip() or " "
        symbol = unspelt(symbol)
        if legend.setdefault(symbol, meaning) != meaning:
            raise InputError("usage.legend-twice", symbol=spelt(symbol))
    return legend


def legend_flag(legend: Legend) -> str:
    """The flag to paste into a command."""
    entries = sorted(legend.items(), key=lambda entry: MEANINGS.index(entry[1]))
    return '--legend "' + ",".join(f"{meaning}={spelt(name)}" for name, meaning in entries) + '"'


def spelt(symbol: str) -> str:
    """Emoji go by number, since neither our fonts nor every console can show them."""
    if len(symbol) == 1 and symbol >= "\u2600" and not symbol.isalnum():
        return f"U+{ord(symbol):04X}"
    return _SPELT_OUT.get(symbol, symbol)


def unspelt(written: str) -> str:
    if number := re.fullmatch(r"[Uu]\+([0-9a-fA-F]{4,5})", written):
        return chr(int(number[1], 16))
    return _ALIASES.get(written.lower(), written)


def meaning_of(legend: Legend, *meanings: str) -> list[str]:
    """The symbols that have one of `meanings`."""
    return [symbol for symbol, meaning in legend.items() if meaning in meanings]


def cost_of(meaning: str) -> int:
    return int(meaning) if meaning in COST_DIGITS else int(meaning != WALL)
