"""A student's file as Python text, whether it is a script or a notebook."""

import ast
import io
import json
import re
import tokenize
import warnings
from contextlib import suppress
from pathlib import Path

from mazeviz.files.decoding import decode
from mazeviz.files.reading import read_file
from mazeviz.wording import InputError

_FUTURE = re.compile(r"^from __future__ import .*", re.MULTILINE)


def read_source(path: Path) -> str:
    data = read_file(path)
    if path.suffix.lower() == ".ipynb":
        return _code_cells(data)
    with suppress(SyntaxError, UnicodeDecodeError, LookupError):
        encoding, _ = tokenize.detect_encoding(io.BytesIO(data).readline)
        if b"\0" not in data:
            return re.sub("\r\n?", "\n", data.decode(encoding))
    return decode(data)


def parsed(text: str) -> ast.Module:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(text)
            compile(tree, "", "exec")  # which finds faults that parsing lets through
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        problem = InputError("student.syntax", detail=getattr(error, "msg", str(error)))
        raise problem.at(getattr(error, "lineno", None)) from None
    return tree


def _code_cells(data: bytes) -> str:
    """One cell after another. Lines are counted in this text, which is what the window shows."""
    try:
        cells = json.loads(data)["cells"]
        texts = ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]
    except (ValueError, LookupError, TypeError, RecursionError):
        raise InputError("student.bad-notebook") from None
    text = "\n\n".join(map(_without_magics, texts)) + "\n"
    # Any cell may begin with such an import, which a script may have only at its top.
    futures = "".join(f"{line}\n" for line in _FUTURE.findall(text))
    return futures + _FUTURE.sub("", text)


def _without_magics(cell: str) -> str:
    with suppress(InputError):
        parsed(cell)  # a line of a sound cell may start with % too, as a maze's row does
        return cell
    return re.sub(r"(?m)^(\s*)([%!]|pip install )", r"\1pass  # \2", cell)
