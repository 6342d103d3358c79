"""From a path, a lesson's name or bytes to a Maze, by whichever family recognises the content."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mazeviz.files.decoding import decode
from mazeviz.files.reading import read_file, read_stream, refuse_documents
from mazeviz.formats.endpoints import settle_endpoints
from mazeviz.formats.finding import resolve
from mazeviz.formats.limits import check_ahead
from mazeviz.formats.readers import (
    grid_text,
    json_walls,
    mms,
    moving_ai,
    number_lines,
    pasted_code,
    picture,
    pyamaze,
    thin_text,
)
from mazeviz.formats.reading import Overrides, Reading, Request
from mazeviz.formats.text.document import Document
from mazeviz.formats.text.header import take_header, take_named_endpoints
from mazeviz.model.maze import Maze
from mazeviz.wording import InputError

STANDARD_INPUT = "-"
NO_OVERRIDES = Overrides()

# Tried in order; each returns None for text that is not its own. Plain grids come after them all.
_TEXT_READERS = (
    moving_ai.read,
    thin_text.read,
    pyamaze.read,
    mms.read,
    number_lines.read,
    json_walls.read,
    pasted_code.read,
)


@dataclass(frozen=True)
class Loaded:
    maze: Maze
    own_format: bool = False  # saving over the file would lose nothing that it holds


def load_maze(name: str, overrides: Overrides = NO_OVERRIDES) -> Maze:
    """The maze in a file, a bundled lesson or standard input."""
    if name != STANDARD_INPUT:
        return load_file(resolve(name), overrides).maze
    try:
        data = read_stream(sys.stdin.buffer) if sys.stdin else b""
        return parse(data, Request(overrides)).maze
    except InputError as error:
        raise error.in_file("<stdin>") from None


def load_file(path: Path, overrides: Overrides = NO_OVERRIDES) -> Loaded:
    try:
        return parse(read_file(path), Request(overrides, path))
    except InputError as error:
        raise error.in_file(path) from None


def parse(data: bytes, request: Request) -> Loaded:
    refuse_documents(data)
    if drawn := picture.read(data, request):
        return Loaded(_finish(drawn, request.overrides, {}))
    check_ahead(data)
    document = Document(decode(data))
    readings = (read(document, request) for read in _TEXT_READERS)
    reading = next(filter(None, readings), None) or grid_text.read(document, request)
    fields = take_header(document, reading)
    own_format = reading.own_spelling
    if block := reading.block:
        take_named_endpoints(document.outside(block), reading)
        reading.assumed += document.unread(block)
        own_format = own_format and not any(document.outside(block))
        if title := document.title_above(block):
            fields["header"].setdefault("title", title)
    return Loaded(_finish(reading, request.overrides, fields), own_format)


def _finish(reading: Reading, overrides: Overrides, fields: dict[str, Any]) -> Maze:
    if overrides.scenario and not reading.has_scenarios:
        raise InputError("error.not-a-map")
    start, goals = settle_endpoints(reading, overrides)
    fields.setdefault("diagonal", reading.diagonal)
    flags = {"order": overrides.order, "diagonal": overrides.diagonal}
    fields |= {name: value for name, value in flags.items() if value is not None}
    assumed = tuple(reading.assumed)
    return Maze(
        reading.cost, start, tuple(goals), passages=reading.passages, assumed=assumed, **fields
    )
