"""The column beside the frontier. A new panel is a file beside this one, and a row below."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from mazeviz.trace.state import State
from mazeviz.ui.panels.code import code_height, draw_code
from mazeviz.ui.panels.counters import counters_height, draw_counters
from mazeviz.ui.panels.note import draw_note, note_height
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_top


class SidePanel(NamedTuple):
    height: Callable[[Canvas, Rect, State], int]  # that it wants of this column; 0 hides it
    draw: Callable[[Canvas, Rect, State], None]
    stretches: bool = False


# From the top. The first that stretches makes up any shortage, and the last takes any surplus.
SIDE_PANELS = [
    SidePanel(code_height, draw_code, stretches=True),
    SidePanel(lambda canvas, *_: counters_height(canvas), draw_counters),
    SidePanel(note_height, draw_note, stretches=True),
]


def draw_side(canvas: Canvas, column: Rect, state: State) -> None:
    area, gap = column.copy(), canvas.px(12)
    wanted = {panel: panel.height(canvas, column, state) for panel in SIDE_PANELS}
    heights = {panel: height for panel, height in wanted.items() if height}
    spare = column.h - sum(heights.values()) - gap * (len(heights) - 1)
    stretching = [panel for panel in heights if panel.stretches]
    heights[stretching[0] if spare < 0 else stretching[-1]] += spare
    for panel, height in heights.items():
        panel.draw(canvas, take_top(area, max(0, height), gap), state)
