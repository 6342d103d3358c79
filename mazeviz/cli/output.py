"""Results that go to a file in place of standard output, and rows that a spreadsheet will open."""

import csv
import io
import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from pathlib import Path

from mazeviz.cli.parser import Parser
from mazeviz.files.names import check_name
from mazeviz.files.writing import is_same_file, make_folder, replacing
from mazeviz.wording import InputError


def add_output_arguments(parser: Parser) -> None:
    parser.option("-o", "--output", metavar="FILE")
    parser.option("--force", action="store_true")


def write_csv(rows: Iterable[Sequence[str]]) -> None:
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerows(map(_as_text, row) for row in rows)


def _as_text(cell: str) -> str:
    """A spreadsheet runs a cell that starts with one of these. An apostrophe keeps it text."""
    return f"'{cell}" if cell.lstrip().startswith(tuple("=+-@＝＋－＠")) else cell


def spare_inputs(inputs: Iterable[str | Path | None], outputs: Sequence[Path]) -> None:
    for name in filter(None, inputs):
        if any(is_same_file(Path(name), output) for output in outputs):
            raise InputError("error.is-input").in_file(name)


@contextmanager
def printing_to(args: Namespace, inputs: Iterable[str | Path | None]) -> Iterator[None]:
    """A shell's `>` may change the encoding, and Excel reads UTF-8 only after a byte-order mark."""
    if args.output in (None, "-"):
        yield
        return
    name, file = args.output, Path(args.output)
    check_name(file)
    spare_inputs(inputs, [file])
    if name.endswith(("/", "\\")) or file.is_dir():
        raise InputError("usage.file-not-folder", example=str(file / "out.txt")).in_file(name)
    if not args.force and file.is_file() and file.stat().st_size:
        raise InputError("error.exists").in_file(name)
    make_folder(file.parent)
    with replacing(file) as stream:
        text = io.TextIOWrapper(stream, "utf-8-sig" if args.format == "csv" else "utf-8", "replace")
        try:
            with redirect_stdout(text):
                yield
        finally:
            text.detach()
