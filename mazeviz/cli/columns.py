"""Lining text up in a terminal, where a Chinese character takes two columns."""

from unicodedata import east_asian_width


def width(text: str) -> int:
    if text.isascii():
        return len(text)
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
