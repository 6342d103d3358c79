"""Bytes to text, whichever way an editor saved them."""

import codecs
import re

from mazeviz.wording import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
# Each Chinese code page, with the encoding and the range that hold its everyday characters.
_CHINESE = {"cp950": ("big5", b"\xa1\x40", b"\xc6\x7e"), "gbk": ("gb2312", b"\xa1", b"\xd7\xfa")}
# Short titles often decode to everyday characters in both, so the subject's own words decide.
_LIKELY = set("迷宮宫第題题作業业練练習习起點点終终路地圖图測测試试範范例的一二三關关課课█")
_SAMPLE = 65536


def decode(data: bytes) -> str:
    """The text in `data`, with every kind of line end made a newline."""
    text = _decode(data)
    if "\0" in text.rstrip("\0"):
        raise InputError("error.not-text")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    for soft_break in "\v\u2028\u2029":  # as slides and word processors put on the clipboard
        text = text.replace(soft_break, "\n")
    return text.rstrip("\0\x1a").lstrip("\ufeff")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:_SAMPLE]
    even, odd = head[::2].count(0), head[1::2].count(0)
    if max(even, odd) > len(head) / 8 and min(even, odd) < max(even, odd) / 4:
        return data.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode(_legacy_encoding(head), "replace")


def _legacy_encoding(head: bytes) -> str:
    if b"\xdb\xdb\xdb" in head:  # a wall of DOS block characters
        return "cp437"
    # An accented Latin letter stands alone among plain ones; Chinese characters come in runs.
    if not re.search(rb"[\x80-\xff]{2}|[\x80-\xff].[\x80-\xff]", head):
        return "cp1252"
    best = max(_CHINESE, key=lambda encoding: _plausibility(head, encoding))
    return best if _plausibility(head, best) > 0 else "cp1252"


def _plausibility(head: bytes, encoding: str) -> int:
    everyday, low, high = _CHINESE[encoding]
    return sum(
        3 if character in _LIKELY else 1 if low <= character.encode(everyday, "ignore") <= high
        else -3 if character == "\ufffd" else 0
        for character in set(head.decode(encoding, "replace"))
        if not character.isascii()
    )  # fmt: skip
