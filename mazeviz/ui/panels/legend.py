"""What each shape on the grid means, for the search in hand."""

from collections.abc import Sequence

from pygame import Rect

from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.flags import EXPANDED, MARKED
from mazeviz.trace.search_info import SearchInfo
from mazeviz.ui.grid.cell_colours import cell_colour
from mazeviz.ui.grid.contours import CONTOURED
from mazeviz.ui.grid.details import LINKS_FROM, NUMBERS_FROM
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.wording import Message

Item = tuple[str, Message]
# Any other item explains the numbers on the grid, and has no picture.
PICTURED = (
    "current", "waiting", "expanded", "dead-end", "released", "marked", "link", "trail", "route",
    "far", "meeting", "contour",
)  # fmt: skip
_DRAWN_FROM = dict.fromkeys(("link", "trail", "contour"), LINKS_FROM) | {"numbers": NUMBERS_FROM}
_SWATCH, _AFTER_SWATCH, _BETWEEN = 16, 5, 12


def legend_rows(canvas: Canvas, searches: Sequence[SearchInfo], width: int) -> list[list[Item]]:
    """The same at every step, so that the grid never shifts. Two searches share one legend."""
    nouns = {frontier_noun(search) for search in searches}
    noun = nouns.pop() if len(nouns) == 1 else Message("other.noun")
    wanted = {kind for search in searches for kind in _kinds(search)}
    followed = [search for search in searches if search.frontier.was_seen]
    numbers = list(dict.fromkeys(_numbers(canvas, search) for search in followed))
    wanted |= {"contour"} if CONTOURED in numbers else set()
    if all(search.traits.has_rounds or "dead-end" not in _kinds(search) for search in searches):
        left = Message("legend.left-this-round")
    else:
        left = Message("legend.leads-nowhere")
    end = Message("legend.either-end" if "far" in wanted else "legend.start")
    kinds = [kind for kind in PICTURED if kind in wanted]
    items = [(kind, Message(f"legend.{kind}", frontier=noun, end=end, left=left)) for kind in kinds]
    meanings = [Message(f"legend.{kind}") for kind in numbers]
    if meanings:
        items.append(("numbers", Message("legend.numbers", meanings=meanings)))
    return _wrapped(canvas, items, width)


def _wrapped(canvas: Canvas, items: list[Item], width: int) -> list[list[Item]]:
    rows: list[list[Item]] = [[]]
    used = 0
    for item in items:
        needed = _item_width(canvas, item)
        if rows[-1] and used + needed > width:
            rows.append([])
            used = 0
        rows[-1].append(item)
        used += needed + canvas.px(_BETWEEN)
    return rows


def _kinds(search: SearchInfo) -> list[str]:
    if not search.frontier.was_seen:
        return ["marked", "route"]
    left = "released" if search.traits.forgets_cells else "dead-end"
    done = [left] if search.frontier.top_is_current else ["expanded", "link"]
    sides = ["far", "meeting"] if search.frontier.has_sides else []
    return ["current", "waiting", "marked", "trail", "route", *done, *sides]


def _numbers(canvas: Canvas, search: SearchInfo) -> str:
    moves = "moves-each" if search.frontier.has_sides else "moves"
    return search.on_grid(canvas.settings.numbers) or moves


def as_drawn(canvas: Canvas, rows: list[list[Item]], cell: float, width: int) -> list[list[Item]]:
    """Less what cells of that size are too small to show."""
    items = (item for row in rows for item in row)
    shown = [item for item in items if cell >= canvas.points(_DRAWN_FROM.get(item[0], 0))]
    return _wrapped(canvas, shown, width)


def draw_legend(canvas: Canvas, area: Rect, rows: list[list[Item]]) -> None:
    for index, row in enumerate(rows):
        x, y = area.left, area.top + (2 * index + 1) * area.h // (2 * len(rows))
        for kind, label in row:
            swatch = Rect(0, 0, canvas.px(_SWATCH), canvas.px(_SWATCH))
            swatch.midleft = x, y
            if kind in PICTURED:
                _draw_swatch(canvas, swatch, kind)
            text_left = swatch.right + canvas.px(_AFTER_SWATCH) if kind in PICTURED else x
            canvas.text(label, canvas.font(13), canvas.theme.muted, midleft=(text_left, y))
            x += _item_width(canvas, (kind, label)) + canvas.px(_BETWEEN)


def _item_width(canvas: Canvas, item: Item) -> int:
    swatch = canvas.px(_SWATCH + _AFTER_SWATCH) if item[0] in PICTURED else 0
    return swatch + canvas.width(item[1], canvas.font(13))


def _draw_swatch(canvas: Canvas, rect: Rect, kind: str) -> None:
    theme = canvas.theme
    if kind in ("expanded", "dead-end", "released"):
        flags = EXPANDED if kind == "released" else EXPANDED | MARKED
        canvas.fill(rect, cell_colour(theme, 1, flags, route=kind != "expanded", plain=False))
    lines = {"link": (2, theme.link), "trail": (4, theme.accent), "contour": (3, theme.keyword)}
    if kind == "far":
        canvas.box(rect, theme.far_expanded, theme.far_edge, 3)
    elif kind in lines:
        width, colour = lines[kind]
        canvas.fill(Rect(rect.left, rect.centery - width // 2, rect.w, canvas.px(width)), colour)
    elif kind not in ("expanded", "released"):
        enlarged = {"marked": 3, "route": 1.4, "waiting": 1.25, "current": 1.15}.get(kind, 1)
        canvas.stamp(token(kind, round(rect.w * enlarged), theme), center=rect.center)
