"""The top bar: the maze, the search, the neighbour order, and the ways into the other modes."""

from pygame import Rect

from mazeviz.solvers.table import SOLVERS
from mazeviz.ui import shapes
from mazeviz.ui.canvas import Canvas
from mazeviz.ui.command import Command
from mazeviz.ui.desk import Desk
from mazeviz.ui.layout import take_left, take_right
from mazeviz.ui.panels.frontier import ARROWS
from mazeviz.wording import Message

_ACTIONS = (("keys", "?"),)


def top_bar(canvas: Canvas, rect: Rect) -> Rect:
    """Draw the top bar's background, and return the row that its controls stand in."""
    canvas.fill(rect, canvas.theme.card)
    canvas.fill(Rect(rect.left, rect.bottom, rect.w, 1), canvas.theme.edge)
    return rect.inflate(-canvas.px(32), -canvas.px(20))


def draw_toolbar(canvas: Canvas, rect: Rect, desk: Desk) -> None:
    row, gap = top_bar(canvas, rect), canvas.px(8)
    for action, hint in reversed(_ACTIONS):
        label = Message(f"button.{action}")
        canvas.button(
            take_right(row, canvas.button_width(label, hint), gap), label, Command(action), hint
        )
    _draw_picker(canvas, take_left(row, canvas.px(340), 2 * gap), desk)
    _draw_searches(canvas, row, desk)
    if desk.maze:
        arrows = " ".join(ARROWS[way] for way in desk.maze.order)
        label = Message("toolbar.tries", arrows=arrows)
        canvas.text(label, canvas.font(15), canvas.theme.ink, midleft=row.midleft)


def _draw_picker(canvas: Canvas, rect: Rect, desk: Desk) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.page, theme.edge)
    inner = rect.inflate(-4, -4)
    for name, direction, take in (("previous", -1, take_left), ("next", 1, take_right)):
        button = take(inner, canvas.px(26))
        canvas.pressable(button, Command("maze", direction), theme.page)
        canvas.stamp(shapes.icon(name, canvas.px(11), theme.muted), center=button.center)
    canvas.pressable(inner, Command("browse"), theme.page)
    inner = inner.inflate(-canvas.px(8), 0)
    if desk.path:
        count = f"{desk.index + 1} / {len(desk.shelf)}"
        used = canvas.text(count, canvas.font(14), theme.muted, midleft=inner.midleft).w
        take_left(inner, used, canvas.px(10))
    name = desk.name(canvas.settings.lang)
    canvas.text(name, canvas.font(16, "sans-bold"), theme.ink, inner.w, midleft=inner.midleft)


def _draw_searches(canvas: Canvas, row: Rect, desk: Desk) -> None:
    theme = canvas.theme
    labels = {name: Message(f"{name}.short") for name in SOLVERS}
    widths = [canvas.button_width(label) for label in labels.values()]
    group = take_left(row, sum(widths) + 6, canvas.px(16))
    canvas.box(group, theme.page, theme.edge)
    group.inflate_ip(-6, -6)
    for (name, label), width in zip(labels.items(), widths, strict=True):
        fill, ink = (
            (theme.accent, theme.on_accent) if name == desk.algo else (theme.page, theme.ink)
        )
        button = take_left(group, width)
        canvas.pressable(button, Command("search", name), fill)
        canvas.text(label, canvas.font(15), ink, center=button.center)
