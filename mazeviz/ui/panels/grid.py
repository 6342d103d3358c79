"""The grid panel: the maze, with row and column numbers and a legend."""

import pygame
from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.model.maze import Maze
from mazeviz.teaching.lines.guide import LineState
from mazeviz.trace.state import State
from mazeviz.ui.commands import Command, Do, Gesture, OnGrid
from mazeviz.ui.grid.camera import Camera, Viewport
from mazeviz.ui.grid.looks import draw_looks
from mazeviz.ui.grid.picture import draw_maze, enlarged_endpoints, highlight
from mazeviz.ui.keys import hint_for
from mazeviz.ui.panels.legend import as_drawn, draw_legend, legend_rows
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import GestureArea
from mazeviz.ui.toolkit.layout import take_bottom, take_left, take_right, take_top
from mazeviz.wording import Message

STRIDES = [lead * 10**power for power in range(8) for lead in (1, 2, 5)]


def draw_grid_panel(
    canvas: Canvas,
    rect: Rect,
    maze: Maze,
    state: State | None,
    camera: Camera,
    *,
    follows: bool = True,
) -> Viewport:
    area = canvas.card(rect)
    rows = legend_rows(canvas, [state.search], area.w) if state else []
    height = len(rows) * canvas.font(16).height
    has_room = 0 < height < area.h // 3  # in very large text, the maze wins
    legend = take_bottom(area, height, canvas.px(10)) if has_room else None
    view = draw_numbered_maze(canvas, area, maze, state, camera, follows=follows)
    if legend:
        rows = as_drawn(canvas, rows, view.size, legend.w)
        canvas.reuse(legend.inflate(8, 8), rows, lambda: draw_legend(canvas, legend, rows))
    return view


def draw_numbered_maze(
    canvas: Canvas,
    area: Rect,
    maze: Maze,
    state: State | None,
    camera: Camera,
    *,
    follows: bool = True,
) -> Viewport:
    font, area = canvas.font(13, "mono"), area.copy()
    take_top(area, font.height, canvas.px(3))
    take_left(area, canvas.width(str(maze.rows - 1), font), canvas.px(10))
    area.size = max(1, area.w), max(1, area.h)
    current = state.current if state else None
    view = camera.view(area, (maze.rows, maze.cols), canvas.scale, current)
    if maze.passages is None:
        pygame.draw.rect(canvas.surface, canvas.theme.edge, view.frame.inflate(2, 2), width=1)
    draw_maze(canvas, view, maze, state)
    if isinstance(state, LineState):
        draw_looks(canvas, view, state)
    _draw_rulers(canvas, view, maze, canvas.hover.cell or current, area.right + canvas.px(6))
    if canvas.hover.cell:
        highlight(canvas, view, canvas.hover.cell, "pointed")

    def on_grid(gesture: Gesture) -> Command:
        return OnGrid(gesture, view.cell_at(gesture.position))

    canvas.hotspots.append(GestureArea(area, on_grid, view.cell_at, lights_up=False))
    if canvas.interactive and camera.zoom > 1:
        row = take_top(area.inflate(-canvas.px(12), -canvas.px(12)), canvas.px(32))
        buttons = [(Do.FIT, Message("button.fit")), (Do.FOLLOW, Message("button.follow"))]
        for action, label in buttons if follows else buttons[:1]:
            chosen, hint = action is Do.FOLLOW and camera.following, hint_for(action)
            slot = take_right(row, canvas.button_width(label, hint), canvas.px(6))
            canvas.button(slot, label, action, hint, chosen=chosen)
    return view


def _draw_rulers(canvas: Canvas, view: Viewport, maze: Maze, lit: Cell | None, right: int) -> None:
    plain, bold = canvas.font(13, "mono"), canvas.font(13, "mono-bold")
    frame, theme, tokens = view.frame, canvas.theme, enlarged_endpoints(canvas, view, maze)
    rooms = (
        plain.height + 2,
        canvas.width(str(view.cols[-1]), plain)
        + canvas.points(6 if view.size > canvas.points(20) else 14),
    )
    for axis, (numbers, room) in enumerate(zip((view.rows, view.cols), rooms, strict=True)):
        stride = next((each for each in STRIDES if each * view.size >= room), STRIDES[-1])
        chosen = lit[axis] if lit and lit[axis] in numbers else None
        shown = numbers[-numbers.start % stride :: stride]
        for number in [*shown] + ([] if chosen is None or chosen in shown else [chosen]):
            if chosen is not None and 0 < abs(number - chosen) * view.size < room:
                continue
            font, colour = (bold, theme.accent) if number == chosen else (plain, theme.muted)
            x, y = view.centre((number, number))
            label = Rect(0, 0, canvas.width(str(number), font), font.height)
            if axis == 0 and frame.top <= y <= frame.bottom:
                label.midright = frame.left - canvas.px(10), y
            elif axis == 1 and frame.left <= x <= frame.right:
                label.midbottom = min(x, right - label.w // 2), frame.top - canvas.px(3)
            else:
                continue
            if label.inflate(0, font.size - label.h).collidelist(tokens) < 0:
                canvas.text(str(number), font, colour, topleft=label.topleft)
