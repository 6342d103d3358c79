"""A worksheet's page, blank for the student or filled in for the answer key."""

import io
from collections.abc import Iterable, Sequence

import numpy as np

from mazeviz.export.page import WIDTH, Page
from mazeviz.model.maze import Maze
from mazeviz.teaching.narration import search_name
from mazeviz.teaching.trace_table import Row, cell_text, table_rows
from mazeviz.teaching.worksheet import TABLE_ROWS, Sheet
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message, Text

_MARGIN, _CELL, _ROW = 12, 9.5, 5.45
_TABLES_TOP = 76
_COLUMNS = (9, 14, 14)  # step, event and cell; the frontier has the rest
_RULES = ("sheet.cells", "sheet.order", "sheet.events", "sheet.bfs", "sheet.dfs")


def sheets_pdf(sheets: Iterable[Sheet], lang: str, seed: int, *, answers: bool) -> bytes:
    title, stream = Message("sheet.key-title" if answers else "sheet.title"), io.BytesIO()
    page = Page(stream, title, lang)
    for sheet in sheets:
        page.text(title, _MARGIN, 15, 15, "sans-bold")
        page.text(sheet.name, WIDTH - _MARGIN, 15, 13, "sans-bold", align=1, most=92)
        page.box(_MARGIN, 20, WIDTH - 2 * _MARGIN, 0, line=0.8)
        _draw_maze(page, sheet.bfs.maze, _MARGIN + 5, 29)
        y = 26.0
        for rule in _RULES:
            y = page.paragraph(Message(rule), 71, y, 9.3, WIDTH - _MARGIN - 71) + 0.9
        _draw_table(page, sheet.bfs, _MARGIN, 79, answers=answers)
        _draw_table(page, sheet.dfs, _MARGIN + 83, WIDTH - 2 * _MARGIN - 83, answers=answers)
        page.text(Message("sheet.seed", seed=seed), WIDTH - _MARGIN, 287, 7, align=1)
        page.turn()
    page.finish()
    return stream.getvalue()


def _draw_maze(page: Page, maze: Maze, left: float, top: float) -> None:
    letters = dict.fromkeys(maze.goals, "G") | {maze.start: "S"}
    for row, col in np.ndindex(maze.rows, maze.cols):
        x, y = left + col * _CELL, top + row * _CELL
        page.box(x, y, _CELL, _CELL, 1 if maze.cost[row, col] else 0.2)
        page.text(
            letters.get((row, col), ""), x + _CELL / 2, y + _CELL / 2, 14, "sans-bold", align=0.5
        )
    page.box(left, top, maze.cols * _CELL, maze.rows * _CELL, line=1.6)
    for row in range(maze.rows):
        page.text(str(row), left - 3, top + (row + 0.5) * _CELL, 9, align=0.5)
    for col in range(maze.cols):
        page.text(str(col), left + (col + 0.5) * _CELL, top - 3, 9, align=0.5)


def _draw_table(page: Page, trace: Trace, left: float, width: float, *, answers: bool) -> None:
    """Every table has the same number of rows, so that its length gives nothing away."""
    page.text(search_name(trace.search, "long"), left, _TABLES_TOP, 10.5, "sans-bold")
    order = Message(f"{trace.search.frontier.name}.order")
    rows = [row.texts() for row in table_rows(trace)] if answers else []
    rows += [[str(step), "", "", ""] for step in range(len(rows) + 1, TABLE_ROWS + 1)]
    heads = [Message(f"table.{name}", order=order) for name in Row._fields]
    y = _TABLES_TOP + 3.5
    table: list[Sequence[Text]] = [heads, *rows]
    for fields in table:
        x = left
        for text, room in zip(fields, (*_COLUMNS, width - sum(_COLUMNS)), strict=True):
            page.box(x, y, room, _ROW, 0.9 if fields is heads else 1)
            page.text(
                text,
                x + 1.3,
                y + _ROW / 2,
                8,
                "sans-bold" if fields is heads else "sans",
                most=room - 2,
            )
            x += room
        y += _ROW
    route = " ".join(map(cell_text, trace.path or [])) if answers else ""
    page.text(Message("sheet.route", route=route), left, y + 6, 9, most=width)
    page.text(Message("sheet.moves", moves=trace.moves if answers else ""), left, y + 12, 9)
