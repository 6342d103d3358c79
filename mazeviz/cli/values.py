"""Turning a flag's text into its value, or into one plain message."""

import re
from collections.abc import Callable, Sequence
from typing import Any

from mazeviz.wording import InputError

Convert = Callable[[str], Any]


def one_of(choices: Sequence[str]) -> Callable[[str], str]:
    def convert(text: str) -> str:
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        raise InputError("usage.choice", value=text, choices=list(choices))

    return convert


def whole(least: int) -> Convert:
    def convert(text: str) -> int:
        if (
            not re.fullmatch(r"-?\d{1,30}", text.replace("_", ""))
            or int(text.replace("_", "")) < least
        ):
            raise InputError("usage.whole", value=text, least=least)
        return int(text.replace("_", ""))

    return convert


def number(least: float, most: float) -> Convert:
    def convert(text: str) -> float:
        try:
            if least <= float(text) <= most:
                return float(text)
        except ValueError:
            pass
        raise InputError("usage.number", value=text, least=least, most=most)

    return convert
