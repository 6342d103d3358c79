"""Line by line: the neighbour that is being tried, and the ways that were shut or passed over."""

from mazeviz.teaching.lines.guide import LineState
from mazeviz.teaching.lines.looks import SHUT, Look, beside, shut
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.grid.details import LINKS_FROM
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit.canvas import Canvas


def draw_looks(canvas: Canvas, view: Viewport, state: LineState) -> None:
    current, size = state.current, int(view.size)
    if not state.looks or current is None or size < canvas.points(LINKS_FROM):
        return
    looks = {look.direction: look for look in state.looks}
    if not state.search.built_in:  # it may leave walls out before any variable holds them
        for way in set(state.maze.directions) - looks.keys():
            if finding := shut(state, current, way):
                looks[way] = Look(way, beside(current, way), finding)
    x, y = view.centre(current)
    with canvas.clipped(view.frame.inflate(size // 2, size // 2)):
        for _, cell, finding in looks.values():
            there = view.centre(cell)
            if finding in SHUT:
                # On the wall if it fills a cell, and else on the line between the two.
                is_block = state.maze.contains(cell) and not state.maze.is_open(cell)
                place = there if is_block else ((x + there[0]) // 2, (y + there[1]) // 2)
                canvas.stamp(token("shut", size, canvas.theme), center=place)
            elif finding == "trying":
                canvas.stamp(token("trying", size, canvas.theme), center=there)
            elif finding != "taken":
                middle = (x + there[0]) // 2, (y + there[1]) // 2
                canvas.stamp(token("passed", size, canvas.theme), center=middle)
