"""The column beside the frontier. A new panel is a file beside this one, and a row below."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from mazeviz.trace.state import State
from mazeviz.ui.panels.code import code_height, draw_code
from mazeviz.ui.panels.counters import counters_height, draw_counters
from mazeviz.ui.panels.note import draw_note, folded_note_height, note_height
from mazeviz.ui.panels.variables import draw_variables, variables_height
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_left, take_top


class SidePanel(NamedTuple):
    height: Callable[[Canvas, Rect, State], int]  # that it wants of this column; 0 hides it
    draw: Callable[[Canvas, Rect, State], None]
    least: Callable[[Canvas, Rect], int] | None = None  # that it can do with, if it stretches


# From the top. The first that stretches makes up a shortage first, and the last takes any surplus.
SIDE_PANELS = [
    SidePanel(code_height, draw_code, least=lambda _, column: column.h // 2),
    SidePanel(variables_height, draw_variables),
    SidePanel(lambda canvas, *_: counters_height(canvas), draw_counters),
    SidePanel(note_height, draw_note, least=lambda canvas, _: folded_note_height(canvas)),
]


def draw_side(canvas: Canvas, place: Rect, state: State) -> None:
    """Under a wide maze, the first panel stands beside the rest."""
    area, columns = place.copy(), [SIDE_PANELS]
    if place.w > 3 * place.h // 2:
        columns = [SIDE_PANELS[:1], SIDE_PANELS[1:]]
    for panels in columns:
        column = take_left(area, place.w // len(columns), canvas.px(12))
        _draw_column(canvas, column, state, panels)


def _draw_column(canvas: Canvas, column: Rect, state: State, panels: list[SidePanel]) -> None:
    area, gap = column.copy(), canvas.px(12)
    wanted = {panel: panel.height(canvas, column, state) for panel in panels}
    heights = {panel: height for panel, height in wanted.items() if height}
    spare = column.h - sum(heights.values()) - gap * (len(heights) - 1)
    least = {panel: panel.least(canvas, column) for panel in heights if panel.least}
    for panel in least:
        given = min(-spare, heights[panel] - least[panel])
        if given > 0:
            heights[panel], spare = heights[panel] - given, spare + given
    stretching = list(least or heights)
    heights[stretching[0] if spare < 0 else stretching[-1]] += spare
    for panel, height in heights.items():
        panel.draw(canvas, take_top(area, max(0, height), gap), state)
