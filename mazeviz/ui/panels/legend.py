"""What each shape on the grid means, for the search in hand."""

from pygame import Rect

from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.flags import EXPANDED, MARKED
from mazeviz.trace.state import State
from mazeviz.ui.grid.cell_colours import cell_colour
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.wording import Message

Item = tuple[str, Message]
# Any other item explains the numbers on the grid.
PICTURED = ("current", "waiting", "expanded", "dead-end", "released", "marked", "link", "route")
_SWATCH, _AFTER_SWATCH, _BETWEEN = 16, 5, 12


def legend_rows(canvas: Canvas, state: State, width: int) -> list[list[Item]]:
    """The same at every step, so that the grid never shifts."""
    search = state.search
    left = "released" if search.traits.forgets_cells else "dead-end"
    kinds = ["current", "waiting", left if state.search.frontier.top_is_current else "expanded"]
    kinds += ["marked", "link", "route", search.traits.on_grid or "moves"]
    rows: list[list[Item]] = [[]]
    used = 0
    for kind in kinds:
        item = kind, Message(f"legend.{kind}", frontier=frontier_noun(search))
        needed = _item_width(canvas, item)
        if rows[-1] and used + needed > width:
            rows.append([])
            used = 0
        rows[-1].append(item)
        used += needed + canvas.px(_BETWEEN)
    return rows


def draw_legend(canvas: Canvas, area: Rect, rows: list[list[Item]]) -> None:
    for index, row in enumerate(rows):
        x, y = area.left, area.top + (2 * index + 1) * area.h // (2 * len(rows))
        for kind, label in row:
            swatch = Rect(0, 0, canvas.px(_SWATCH), canvas.px(_SWATCH))
            swatch.midleft = x, y
            _draw_swatch(canvas, swatch, kind)
            text_left = swatch.right + canvas.px(_AFTER_SWATCH)
            canvas.text(label, canvas.font(13), canvas.theme.muted, midleft=(text_left, y))
            x += _item_width(canvas, (kind, label)) + canvas.px(_BETWEEN)


def _item_width(canvas: Canvas, item: Item) -> int:
    return canvas.px(_SWATCH + _AFTER_SWATCH) + canvas.width(item[1], canvas.font(13))


def _draw_swatch(canvas: Canvas, rect: Rect, kind: str) -> None:
    theme = canvas.theme
    if kind in ("expanded", "dead-end", "released"):
        flags = EXPANDED if kind == "released" else EXPANDED | MARKED
        canvas.fill(rect, cell_colour(theme, 1, flags, route=kind != "expanded", plain=False))
    if kind == "link":
        canvas.fill(Rect(rect.left, rect.centery - 1, rect.w, max(2, canvas.px(2))), theme.link)
    elif kind not in PICTURED:
        canvas.text("7", canvas.font(13), theme.ink, center=rect.center)
    elif kind not in ("expanded", "released"):
        enlarged = {"marked": 4, "route": 1.4, "waiting": 1.25, "current": 1.15}.get(kind, 1)
        canvas.stamp(token(kind, round(rect.w * enlarged), theme), center=rect.center)
