"""A worksheet's pages, blank for the student or filled in for the answer key."""

import io
from collections.abc import Iterable, Iterator, Sequence

import numpy as np

from mazeviz.export.page import WIDTH, Page
from mazeviz.formats.thin import wall_segments
from mazeviz.model.maze import Maze
from mazeviz.teaching.narration import search_name
from mazeviz.teaching.sheet_rules import rules_for, title_of
from mazeviz.teaching.trace_table import Row, cell_text
from mazeviz.teaching.worksheet import TABLE_ROWS, Sheet, Task, room_needed
from mazeviz.trace.trace import Trace
from mazeviz.wording import Message, Text

_MARGIN, _CELL, _ROW, _GAP, _ENTRY = 12, 9.5, 5.45, 4, 8.2
_TABLES_TOP, _RULES_LEFT, _MAZE_ROOM = 76, 71, (43, 51)
_COLUMNS = {"step": 9, "event": 14, "cell": 14}  # the frontier has the rest
_COMPACT_COLUMNS = {"count": 9, "expanded": 19}
_PAIRS = ((79, 103), (103, 79), (91, 91))  # widths of two tables on one page

Tables = list[tuple[Trace, float]]  # each with its width


def sheets_pdf(
    sheets: Iterable[Sheet], task: Task, lang: str, seed: int | None, *, answers: bool
) -> bytes:
    """There is no `seed` for the teacher's own maze."""
    title, stream = Message("sheet.key-title") if answers else title_of(task), io.BytesIO()
    page = Page(stream, title, lang)
    for sheet in sheets:
        for tables in _pages(sheet.traces, task):
            page.text(title, _MARGIN, 15, 15, "sans-bold", most=90)
            page.text(sheet.name, WIDTH - _MARGIN, 15, 13, "sans-bold", align=1, most=92)
            page.box(_MARGIN, 20, WIDTH - 2 * _MARGIN, 0, line=0.8)
            _draw_maze(page, sheet.traces[0].maze, _MARGIN + 5, 29)
            _draw_rules(page, rules_for([trace for trace, _ in tables], compact=task.compact))
            left: float = _MARGIN
            for trace, width in tables:
                _draw_table(page, trace, task, left, width, answers=answers)
                left += width + _GAP
            if seed is not None:
                page.text(Message("sheet.seed", seed=seed), WIDTH - _MARGIN, 287, 7, align=1)
            page.turn()
    page.finish()
    return stream.getvalue()


def _pages(traces: Sequence[Trace], task: Task) -> Iterator[Tables]:
    """Two tables share a page where both leave room to write their frontiers."""
    fixed, left = sum((_COMPACT_COLUMNS if task.compact else _COLUMNS).values()), list(traces)
    while left:
        needs = [fixed + _ENTRY * room_needed(trace) for trace in left[:2]]
        fitting = (
            pair for pair in _PAIRS if needs[1:] and needs[0] <= pair[0] and needs[1] <= pair[1]
        )
        widths: Sequence[float] = next(fitting, [WIDTH - 2 * _MARGIN])
        yield [(left.pop(0), width) for width in widths]


def _draw_rules(page: Page, rules: list[Message]) -> None:
    width, size = WIDTH - _MARGIN - _RULES_LEFT, 9.3
    while sum(len(page.wrap(rule, size, width)) * size * 0.47 + 0.9 for rule in rules) > 49:
        size -= 0.2
    y = 26.0
    for rule in rules:
        y = page.paragraph(rule, _RULES_LEFT, y, size, width) + 0.9


def _draw_maze(page: Page, maze: Maze, left: float, top: float) -> None:
    side = min(_CELL, _MAZE_ROOM[0] / maze.rows, _MAZE_ROOM[1] / maze.cols)
    letters, scale = dict.fromkeys(maze.goals, "G") | {maze.start: "S"}, max(0.6, side / _CELL)
    for row, col in np.ndindex(maze.rows, maze.cols):
        x, y, cost = left + col * side, top + row * side, int(maze.cost[row, col])
        page.box(x, y, side, side, 1 if cost else 0.2, line=0.4 if maze.passages is None else 0.1)
        label = letters.get((row, col), "") + (str(cost) if cost > 1 else "")
        page.text(label, x + side / 2, y + side / 2, 14 * scale, "sans-bold", align=0.5, most=side)
    if maze.passages is not None:
        for walls, size in zip(wall_segments(maze.passages), ((side, 0), (0, side)), strict=True):
            for row, col in np.argwhere(walls).tolist():
                page.box(left + col * side, top + row * side, *size, line=1.6)
    page.box(left, top, maze.cols * side, maze.rows * side, line=1.6)
    points = 9 if side == _CELL else 7.5
    for row in range(maze.rows):
        page.text(str(row), left - 3, top + (row + 0.5) * side, points, align=0.5)
    for col in range(maze.cols):
        page.text(str(col), left + (col + 0.5) * side, top - 3, points, align=0.5)


def _draw_table(
    page: Page, trace: Trace, task: Task, left: float, width: float, *, answers: bool
) -> None:
    """Every table has the same number of rows, so that its length gives nothing away."""
    page.text(search_name(trace.search, "long"), left, _TABLES_TOP, 10.5, "sans-bold")
    order = Message(f"{trace.search.frontier.name}.order")
    rows = list(map(Row.texts, task.rows(trace))) if answers else []
    rows += [[str(step), "", "", ""] for step in range(len(rows) + 1, TABLE_ROWS + 1)]
    columns = _COMPACT_COLUMNS if task.compact else _COLUMNS
    heads = [Message(f"table.{name}", order=order) for name in (*columns, "frontier")]
    y, rooms = _TABLES_TOP + 3.5, (*columns.values(), width - sum(columns.values()))
    table: list[Sequence[Text]] = [heads, *([row[0], *row[-len(columns) :]] for row in rows)]
    for fields in table:
        x, face = left, "sans-bold" if fields is heads else "sans"
        for text, room in zip(fields, rooms, strict=True):
            page.box(x, y, room, _ROW, 0.9 if fields is heads else 1)
            page.text(text, x + 1.3, y + _ROW / 2, 8, face, most=room - 2)
            x += room
        y += _ROW
    route = " ".join(map(cell_text, trace.path or [])) or Message("versus.no-route")
    page.text(Message("sheet.route", route=route if answers else ""), left, y + 6, 9, most=width)
    moves, cost = (each if answers and trace.path else "" for each in (trace.moves, trace.cost))
    page.text(Message("sheet.moves", moves=moves), left, y + 12, 9)
    if trace.maze.cost.max() > 1 or trace.maze.diagonal:
        page.text(Message("sheet.cost", cost=cost), left + 35, y + 12, 9)
