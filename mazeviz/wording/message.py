"""Messages and errors that carry a key and values, and become text only when shown."""

from __future__ import annotations

import errno
import re
from string import Formatter
from typing import Any

from mazeviz.wording.catalog import ENGLISH, catalog

# Terminal controls, line separators, direction overrides, and file-name bytes that did not decode.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
EXPLAINED_ERRORS = (
    errno.ENOENT, errno.EACCES, errno.EPERM, errno.EROFS,
    errno.ENOSPC, errno.EISDIR, errno.ENOTDIR, errno.EEXIST,
)  # fmt: skip


class Message:
    """A template's key with the values that fill it."""

    def __init__(self, key: str, /, **values: Any) -> None:
        self.key = key
        self.values = values

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.values) == (other.key, other.values)

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.values!r})"

    def __str__(self) -> str:
        return say(self)


Text = Message | str  # a plain string is the user's own text, and is never looked up


class InputError(ValueError):
    """Something the user gave us is wrong: the cause, and its place where there is one."""

    def __init__(self, key: str, /, **values: Any) -> None:
        super().__init__(key)
        self.cause = Message(key, **values)
        self.file: str | None = None
        self.line: int | None = None
        self.column: int | None = None

    def at(self, line: int | None = None, column: int | None = None) -> InputError:
        self.line, self.column = line, column
        return self

    def in_file(self, file: object) -> InputError:
        self.file = self.file or str(file)
        return self

    @property
    def message(self) -> Message:
        if self.file is None:
            return self.cause
        facts = {"cause": self.cause, "file": self.file, "line": self.line, "column": self.column}
        if self.column:
            return Message("place.column", **facts)
        return Message("place.line" if self.line else "place.file", **facts)

    def __str__(self) -> str:
        return say(self.message)


class _Filler(Formatter):
    """Adds `{n:move|moves}` for counted nouns, nested messages, and lists (`:semicolon`)."""

    def __init__(self, lang: str) -> None:
        self.lang = lang

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            one, many = format_spec.split("|")
            return f"{value:,} {one if value == 1 else many}"
        if isinstance(value, list):
            comma = say(Message(f"language.{format_spec or 'comma'}", space=" "), self.lang)
            return comma.join(self.format_field(each, "") for each in value)
        if isinstance(value, Message | str):
            return say(value, self.lang)
        if isinstance(value, float):
            return f"{value:.2f}".rstrip("0").rstrip(".")
        return printable(format(value, format_spec))


def say(text: Text, lang: str = ENGLISH) -> str:
    """`text` in `lang`, safe to print."""
    if isinstance(text, str):
        return printable(text)
    template = catalog(lang).get(text.key) or catalog(ENGLISH)[text.key]
    return _Filler(lang).vformat(template, (), text.values) if "{" in template else template


def printable(text: str) -> str:
    if text.isprintable():
        return text
    return _UNPRINTABLE.sub("\ufffd", text.replace("\t", " ").replace("\n", " "))


def reason(error: OSError) -> Text:
    """Why the system refused, in the user's language where the cause is a common one."""
    if error.errno in EXPLAINED_ERRORS:
        return Message(f"system.{errno.errorcode[error.errno].lower()}")
    return error.strerror or str(error)
