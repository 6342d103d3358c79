"""The brackets and strings of source code in any C-like language or Python. Nothing is run."""

import re
from dataclasses import dataclass, field

from mazeviz.formats.limits import MAX_NESTING
from mazeviz.wording import InputError

_QUOTED_LIST = r"\([^'\n]*(?:\n|\Z)"  # Lisp's quotation mark is never closed
_STRING = (
    r'"""[\s\S]*?(?:"""|\Z)|' + r"'''[\s\S]*?(?:'''|\Z)|`[^`]*`?|"
    r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|' + rf"(?<!\w\w)'(?!{_QUOTED_LIST})[^'\\\n]*(?:\\.[^'\\\n]*)*'?"
)
_CHARACTER = r"""(?:"[^"\\\n]"|'[^'\\\n]')"""
_COMMENT_OR_NOT = re.compile(
    rf"""(#.*|//.*|/\*[\s\S]*?(?:\*/|\Z))|(?:[^"'`#/]+|{_CHARACTER}){{1,500}}|{_STRING}"""
)
# A row of numbers or characters is one token, so a large array costs little more than its text.
_INSIDE = r"""[^\[\]{}()"'`]*"""
_TOKEN = re.compile(
    rf"(?P<flat>[\[{{(]{_INSIDE}(?:{_CHARACTER}{_INSIDE})*[\]}})])"
    rf"|(?P<string>{_STRING})|(?P<open>[\[{{(])|(?P<close>[\]}})])"
)


@dataclass(slots=True)
class Node:
    kind: str  # "flat": brackets round scalars alone; "string"; "group": brackets round nodes
    start: int
    end: int
    children: list["Node"] = field(default_factory=list)
    closed: bool = True


def without_comments(text: str) -> str:
    """Comments become spaces, so that every offset stays true."""
    if "#" not in text and "/" not in text:
        return text
    return _COMMENT_OR_NOT.sub(
        lambda found: re.sub(r"[^\n]", " ", found[1]) if found[1] else found[0], text
    )


def comments_of(text: str) -> str:
    """All else is left out, but for the line ends."""
    if "#" not in text and "/" not in text:
        return ""
    return _COMMENT_OR_NOT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)


def parse_brackets(text: str) -> Node:
    stack = [Node("group", 0, len(text))]
    for token in _TOKEN.finditer(text):
        kind = token.lastgroup or ""
        if kind == "open":
            if len(stack) >= MAX_NESTING:
                raise InputError("error.too-deep", limit=MAX_NESTING).at(
                    *place_of(text, token.start())
                )
            stack.append(Node("group", token.start(), len(text), closed=False))
            stack[-2].children.append(stack[-1])
        elif kind == "close" and len(stack) > 1:
            group = stack.pop()
            group.end, group.closed = token.end(), True
        elif kind == "string" or (kind == "flat" and token[0][1:-1].strip()):
            stack[-1].children.append(Node(kind, *token.span()))
    return stack[0]


def place_of(text: str, offset: int) -> tuple[int, int]:
    return text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset)
