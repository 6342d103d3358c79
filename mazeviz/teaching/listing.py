"""A solver's real source, folded to what a reader needs: no yields, docstring or annotations."""

import ast
import io
import keyword
import tokenize
from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from mazeviz.trace.search_info import Source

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

    def lit(self, number: int | None) -> int | None:
        """The index of the line that an event reports: its own, or the one above its yield."""
        index = bisect_right([line.number for line in self.lines], number or 0) - 1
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
    shown = {at: text for at, text in lines.items() if at not in hidden and text.strip()}
    return Listing(tuple(_narrowed(shown, roles)))


def _lines_of(node: ast.stmt) -> range:
    return range(node.lineno, (node.end_lineno or node.lineno) + 1)


def _folded_lines(function: Function, lines: dict[int, str]) -> Iterator[int]:
    if ast.get_docstring(function) and function.body[0].lineno > function.lineno:
        yield from _lines_of(function.body[0])
    for node in ast.walk(function):
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Yield):
            text = lines[node.lineno]
            if text.lstrip().startswith("yield") and ";" not in text:
                yield from _lines_of(node)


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
