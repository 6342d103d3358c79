"""A solver's real source, folded to what a reader needs: no yields, docstring or annotations."""

import ast
import io
import keyword
import re
import tokenize
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import pairwise

from mazeviz.trace.lines.watcher import REPORTING
from mazeviz.trace.search_info import SearchInfo, Source

Function = ast.FunctionDef | ast.AsyncFunctionDef
_INDENT = 2


@dataclass(frozen=True)
class Line:
    number: int
    text: str
    roles: str  # a letter for each character: k keyword, c comment, p plain


@dataclass(frozen=True)
class Listing:
    lines: tuple[Line, ...]
    ahead: frozenset[int] = frozenset()  # yields that report the call or the return below them

    def lit(self, number: int | None) -> int | None:
        """The index of the line that an event reports: its own, or the one above its yield."""
        index = bisect_right([line.number for line in self.lines], number or 0) - 1
        index += 1 if number in self.ahead else 0
        return index if index >= 0 else None


@lru_cache(maxsize=16)
def listing(source: Source, *, whole_file: bool) -> Listing:
    """Only the file's functions, less their comments, or else the `whole_file`."""
    lines = dict(enumerate(source.text.split("\n"), 1))
    try:
        tree = ast.parse(source.text)
        roles = _roles(source.text, lines)
    except (SyntaxError, ValueError, RecursionError, tokenize.TokenError):
        plain = {at: text for at, text in lines.items() if text.strip()}  # as Java or C is
        return Listing(tuple(_narrowed(plain, {at: "p" * len(text) for at, text in plain.items()})))
    functions = [node for node in ast.walk(tree) if isinstance(node, Function)]
    hidden = {number for function in functions for number in _folded_lines(function, lines)}
    if not whole_file:
        hidden |= set(lines) - {number for each in functions for number in _lines_of(each)}
        hidden |= {number for number, text in lines.items() if text.lstrip().startswith("#")}
    for number, start, end in sorted(_annotations(tree, lines), reverse=True):
        lines[number] = lines[number][:start] + lines[number][end:]
        roles[number] = roles[number][:start] + roles[number][end:]
    for number in () if whole_file else lines:
        for start, end in reversed(_delegation(lines[number])):
            lines[number] = lines[number][:start] + lines[number][end:]
            roles[number] = roles[number][:start] + roles[number][end:]
    shown = {at: text for at, text in lines.items() if at not in hidden and text.strip()}
    return Listing(tuple(_narrowed(shown, roles)), frozenset(_reported_ahead(functions, hidden)))


def _delegation(text: str) -> list[tuple[int, int]]:
    """The columns to drop, so that `yield from visit(near)` reads as the plain call that it is."""
    if found := re.search(r"(\(yield from ).*(\))$", text):
        return [found.span(1), found.span(2)]
    return [found.span() for found in re.finditer("yield from ", text)]


def _reported_ahead(functions: list[Function], hidden: set[int]) -> Iterator[int]:
    """Nothing can run just after a return, or as a call begins, so those are reported before."""
    for function in functions:
        if any(isinstance(node, ast.YieldFrom) for node in ast.walk(function)):
            for block in (getattr(node, "body", None) for node in ast.walk(function)):
                for above, below in pairwise(block if isinstance(block, list) else []):
                    leaves = isinstance(below, ast.Return)
                    enters = isinstance(getattr(below, "value", None), ast.YieldFrom)
                    if above.lineno in hidden and (leaves or enters):
                        yield above.lineno


@lru_cache(maxsize=8)
def differences(ours: Listing, theirs: Listing) -> dict[int, list[tuple[int, int]]]:
    """The index of each line that `theirs` lacks, with the columns of the words that differ.

    Words are picked out only where most of a line is the same. A function's name is left out.
    """
    first, second = [
        [re.sub(r"def \w+", "def", line.text) for line in each.lines] for each in (ours, theirs)
    ]
    found: dict[int, list[tuple[int, int]]] = {}
    for change, start, end, other, other_end in SequenceMatcher(None, first, second).get_opcodes():
        for index in range(start, end) if change != "equal" else ():
            twins = theirs.lines[other + index - start : other_end][:1]
            found[index] = [
                span for twin in twins for span in _words_not_in(ours.lines[index], twin)
            ]
    return found


def _words_not_in(line: Line, twin: Line) -> list[tuple[int, int]]:
    words, known = list(re.finditer(r"\w+", line.text)), set(re.findall(r"\w+", twin.text))
    new = [word.span() for word in words if word[0] not in known]
    return new if 2 * len(new) <= len(words) else []


def listing_of(search: SearchInfo) -> Listing:
    return listing(_source_of(search), whole_file=not search.built_in)


@lru_cache(maxsize=8)
def _source_of(search: SearchInfo) -> Source:
    return search.source()


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _folded_lines(function: Function, lines: dict[int, str]) -> Iterator[int]:
    if ast.get_docstring(function) and function.body[0].lineno > function.lineno:
        yield from _lines_of(function.body[0])
    for node in ast.walk(function):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Yield):
            yield from _lines_of(node) if REPORTING.match(lines[node.lineno]) else ()


def _annotations(tree: ast.AST, lines: dict[int, str]) -> Iterator[tuple[int, int, int]]:
    """The line and the columns of each one-line annotation, with the `:` or `->` before it."""
    for node in ast.walk(tree):
        if isinstance(node, Function):
            annotation, sign = node.returns, "->"
        elif isinstance(node, ast.arg) or (isinstance(node, ast.AnnAssign) and node.value):
            annotation, sign = node.annotation, ":"
        else:
            continue
        if annotation and annotation.lineno == annotation.end_lineno:
            encoded = lines[annotation.lineno].encode()  # ast counts bytes
            before = encoded[: annotation.col_offset].decode().rstrip()
            if before.endswith(sign):
                start = len(before.removesuffix(sign).rstrip())
                yield annotation.lineno, start, len(encoded[: annotation.end_col_offset].decode())


def _roles(text: str, lines: dict[int, str]) -> dict[int, str]:
    roles = {number: "p" * len(line) for number, line in lines.items()}
    for token in tokenize.generate_tokens(io.StringIO(text).readline):
        if token.type == tokenize.COMMENT or keyword.iskeyword(token.string):
            (number, start), end = token.start, token.start[1] + len(token.string)
            role = "c" if token.type == tokenize.COMMENT else "k"
            roles[number] = roles[number][:start] + role * (end - start) + roles[number][end:]
    return roles


def _narrowed(lines: dict[int, str], roles: dict[int, str]) -> Iterator[Line]:
    """Each level of indentation as two spaces, to fit the panel."""
    depths = {
        at: len(text.expandtabs(4)) - len(text.expandtabs(4).lstrip()) for at, text in lines.items()
    }
    unit = 2 if 2 in depths.values() else 4
    for number, text in lines.items():
        indent = depths[number] * _INDENT // unit
        start, body = len(text) - len(text.lstrip()), text.strip()
        yield Line(number, " " * indent + body, "p" * indent + roles[number][start:][: len(body)])
