"""What kind of statement each line of a source holds, and so what a stop there shows."""

import ast
from contextlib import suppress
from typing import NamedTuple

from mazeviz.trace.lines.stops import Stop


class Statement(NamedTuple):
    text: str  # of the whole source
    node: ast.stmt
    following: int | None  # the line of the next statement in its block

    @property
    def is_loop(self) -> bool:
        return isinstance(self.node, ast.For)

    @property
    def test(self) -> str:
        """As it was written."""
        if not isinstance(self.node, ast.If | ast.While):
            return ""
        return " ".join((ast.get_source_segment(self.text, self.node.test) or "").split())

    def enters_body(self, stop: Stop) -> bool | None:
        """Whether a test held, or a loop had another item. None where the lines cannot tell."""
        if not isinstance(self.node, ast.If | ast.While | ast.For) or stop.calls:
            return None
        first, last = self.node.body[0].lineno, self.node.body[-1].end_lineno or 0
        if stop.next_line is None and stop.returned is None:
            return None
        if first == stop.line:  # as in `if seen: continue`
            leaves = isinstance(self.node.body[-1], ast.Continue | ast.Break | ast.Return)
            return stop.next_line != self.following if leaves and self.following else None
        if stop.next_line and self.node.lineno <= stop.next_line < first:
            return None  # its heading goes on over more lines
        return stop.next_line is not None and first <= stop.next_line <= last

    def assigns(self, stop: Stop) -> set[str]:
        """The names that were bound, even to the value that they had."""
        targets: list[ast.expr] = []
        if isinstance(self.node, ast.Assign) and not stop.calls:
            targets = self.node.targets
        elif isinstance(self.node, ast.For) and self.enters_body(stop):
            targets = [self.node.target]
        nodes = (node for target in targets for node in ast.walk(target))
        return {
            each.id
            for each in nodes
            if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)
        }


def statements_of(text: str) -> dict[int, Statement]:
    """By line. A compound statement has the lines of its heading."""
    found: dict[int, Statement] = {}
    with suppress(SyntaxError, ValueError, RecursionError):
        for parent in ast.walk(ast.parse(text)):
            for block in (getattr(parent, name, None) for name in ("body", "orelse", "finalbody")):
                for index, node in enumerate(block if isinstance(block, list) else []):
                    following = next((each.lineno for each in (block or [])[index + 1 :]), None)
                    body = getattr(node, "body", None)
                    last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno
                    for line in range(node.lineno, last + 1):
                        found.setdefault(line, Statement(text, node, following))
    return found
