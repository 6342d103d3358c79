"""What differs between scripts: which font draws a character, and where a line may break."""

import re
from collections.abc import Callable, Iterator

# Everything but Chinese and U+FFFD. A pattern that lists the Chinese ranges compiles far slower.
_OTHER = "\0-\u245f\u27c0-\u2e7f\ufffe-\U0010ffff"
_RUN = re.compile(f"([^{_OTHER}\ufffd]+)|(\ufffd+)|[{_OTHER}]+")
_OPENERS, _CLOSERS = "（「『", "，。、：；！？）」』"
# A piece never breaks: a cell such as "(4, 5)", a word, or one Chinese character. Punctuation
# stays with its piece, so that no line starts with a comma or ends with an opening bracket.
_PIECE = re.compile(
    rf"[{_OPENERS}]*(?:(?:\(-?\d+, -?\d+\)|(?!\s)[{_OTHER}\ufffd])+|\S)[{_CLOSERS}]* *| +"
)
_MOST_CHARACTERS = 4000


def script_runs(text: str, face: str) -> Iterator[tuple[str, str]]:
    """`text` in runs, each with the bundled face that has its characters."""
    for run in _RUN.finditer(text):
        if run[1]:
            yield run[0], "chinese"
        else:
            yield run[0], "mono" if run[2] else face  # only the mono face has U+FFFD


def wrap_lines(text: str, fits: Callable[[str], bool]) -> Iterator[str]:
    for paragraph in text[:_MOST_CHARACTERS].split("\n"):
        line = ""
        for piece in [paragraph] if fits(paragraph) else _PIECE.findall(paragraph):
            for part in [piece] if fits(piece.rstrip()) else piece:
                if line and not fits((line + part).rstrip()):
                    yield line.rstrip()
                    line = ""
                line += part
        yield line.rstrip()
