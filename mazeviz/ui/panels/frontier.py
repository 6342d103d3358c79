"""The queue or stack, in the order that its entries will leave."""

from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.model.events import Pop, Skip
from mazeviz.trace.entry import Entry
from mazeviz.trace.search_info import SearchInfo
from mazeviz.trace.state import State
from mazeviz.ui.commands import OnEntry
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.hotspots import GestureArea
from mazeviz.ui.toolkit.layout import take_right, take_top
from mazeviz.ui.toolkit.theme import Colour
from mazeviz.wording import Message, Text

ARROWS = dict(zip(("N", "E", "S", "W", "NE", "SE", "SW", "NW"), "↑→↓←↗↘↙↖", strict=True))


def shown_positions(count: int, room: int, wanted: int | None = None) -> list[int | range]:
    """What `room` rows show of `count` entries: positions, and ranges that stand for the rest.

    Both ends always show, and so does the `wanted` position where there is room.
    """
    if count <= room:
        return list(range(count))
    back = max(1, (room - 1) // 3)
    front = max(1, room - 1 - back)
    if wanted is None or not front <= wanted < count - back or front < 3:
        positions = [*range(front), *range(count - back, count)]
    else:
        positions = [*range(front - 2), wanted, *range(count - back, count)]
    rows: list[int | range] = []
    for before, position in zip([-1, *positions], positions, strict=False):
        rows += [range(before + 1, position), position] if position > before + 1 else [position]
    return rows


def needs_wide_frontier(search: SearchInfo) -> bool:
    return len(search.traits.values) > 1


def _value_text(value: float) -> str:
    return f"{value:.1f}".removesuffix(".0") if value < 100 else f"{value:.0f}"


class FrontierPanel:
    def __init__(self, canvas: Canvas, state: State, *, ordered: bool = True) -> None:
        """Unless `ordered`, entries stand in the order pushed and neither end is named."""
        self.canvas, self.state, self.ordered = canvas, state, ordered
        self.kind = state.search.frontier
        self.entries = state.entries if ordered else state.entries.oldest_first()
        self.row_height = max(canvas.px(34), 27)
        self.row_gap = canvas.px(5)
        self.parts = state.search.value_names

    def draw(self, area: Rect) -> None:
        canvas, theme, area = self.canvas, self.canvas.theme, area.copy()
        self._drop_parts_that_collide(area)
        title = take_top(area, canvas.font(18).height)
        font = canvas.font(18, "sans-bold")
        count = canvas.text(f"{len(self.entries):,}", font, theme.muted, midright=title.midright)
        name, room = Message(f"{self.kind.name}.title"), title.w - count.w - canvas.px(6)
        font = self._fitting(canvas.say(name), font, room)
        if canvas.width(name, font) > room:
            name = Message("queue.title")
        canvas.text(name, font, theme.ink, room, midleft=title.midleft)
        if area.h > 9 * self.row_height and self.ordered:
            self._label(area, Message(f"{self.kind.name}.rule"), "sans")
        take_top(area, canvas.px(6))
        self._draw_column_heads(area)
        if area.h > 7 * self.row_height:
            self._draw_popped(area)
        self._draw_waiting(area)

    def _drop_parts_that_collide(self, area: Rect) -> None:
        """On a large maze g, h and f run together. Then f stays, which sets the order."""
        if len(self.parts) > 1 and len(self.entries):
            digits = "0" * len(f"{self.entries[-1].values[self.parts[-1]]:.0f}")
            if self.canvas.width(digits, Font("sans-bold", 13)) + 6 > self._column_width(area):
                self.parts = self.parts[-1:]

    def _draw_column_heads(self, area: Rect) -> None:
        if self.parts:
            font = self.canvas.font(13, "mono-bold")
            row = take_top(area, font.height).inflate(-self.canvas.px(12), 0)
            for part in reversed(self.parts) if self.state.search.traits.values else ():
                column = take_right(row, self._column_width(area))
                self.canvas.text(part, font, self.canvas.theme.muted, center=column.center)

    def _draw_popped(self, area: Rect) -> None:
        state, theme = self.state, self.canvas.theme
        skipped = isinstance(state.event, Skip)
        if skipped:
            label = Message("frontier.skipped-popped")
        elif isinstance(state.event, Pop):
            label = Message("frontier.just-popped")
        else:
            label = Message("frontier.last-popped")
        self._label(area, label)
        row = take_top(area, self.row_height, self.canvas.px(12))
        if state.popped_entry is None:
            self.canvas.box(row, None, theme.edge)
            return
        gone = skipped or self.kind.top_is_current
        fill, ink = (theme.dead_end, theme.ink) if gone else (theme.accent, theme.on_accent)
        self.canvas.box(row, fill)
        self._draw_contents(row, state.popped_entry, None, ink, struck=skipped)

    def _draw_waiting(self, area: Rect) -> None:
        canvas, theme = self.canvas, self.canvas.theme
        ends = [f"{self.kind.name}.first", f"{self.kind.name}.last"]
        if not self.ordered:
            ends = ["frontier.oldest", "frontier.newest"]
        self._label(area, Message(ends[0]))
        room = (area.h - canvas.font(13).height) // (self.row_height + self.row_gap)
        rows = shown_positions(len(self.entries), max(3, room), self._wanted_position())
        for position in rows or [range(0)]:
            row = take_top(area, self.row_height, self.row_gap)
            if isinstance(position, int):
                self._draw_entry(row, position)
            else:
                label = Message(
                    "frontier.between" if position else "frontier.empty", count=len(position)
                )
                canvas.text(label, canvas.font(14), theme.muted, row.w, center=row.center)
        self._label(area, Message(ends[1]))

    def _wanted_position(self) -> int | None:
        """The entry being pointed at, or else the one just pushed."""
        state, cell = self.state, self.canvas.hover.cell
        # An entry under the pointer is already in view, and must not move from under it.
        if cell and not self.canvas.hover.button and (found := self.entries.positions_of(cell)):
            return found[0]
        if state.pushed_entry and self.kind.lowest_first:
            return self.entries.position_of_newest()
        return None

    def _draw_entry(self, row: Rect, position: int) -> None:
        canvas, theme, state = self.canvas, self.canvas.theme, self.state
        entry = self.entries[position]
        fresh = entry == state.pushed_entry
        current = self.kind.top_is_current and entry == state.current_entry
        fill, ink = (theme.accent, theme.on_accent) if current else (theme.waiting, theme.ink)
        border = None if current and not fresh else theme.waiting_edge
        canvas.box(row, fill, border, width=3 if fresh else 1)
        self._draw_contents(row, entry, position if self.ordered else None, ink)

    def _draw_contents(
        self, row: Rect, entry: Entry, position: int | None, ink: Colour, *, struck: bool = False
    ) -> None:
        canvas, cell = self.canvas, entry.cell
        inner, extras = row.inflate(-canvas.px(12), 0), self._extras(entry, position)
        for text in reversed(extras):
            column = take_right(inner, self._column_width(row))
            font = self._fitting(text, canvas.font(15, "sans-bold"), column.w - 2)
            canvas.text(text, font, ink, center=column.center)
        label = f"({cell[0]}, {cell[1]})"
        font = self._fitting(label, canvas.font(16, "mono"), inner.w)
        if canvas.width(label, font) > inner.w:
            label, font = label.replace(" ", "").strip("()"), Font("sans", font.size)
        canvas.text(label, font, ink, inner.w + canvas.px(8), center=inner.center)
        if struck:
            canvas.fill(Rect(row.x + canvas.px(8), row.centery - 1, row.w - canvas.px(16), 2), ink)
        if cell == canvas.hover.cell:
            canvas.box(row.inflate(4, 4), None, canvas.theme.pointer, 10, 3)
        self._add_hotspot(row, cell)

    def _add_hotspot(self, row: Rect, cell: Cell) -> None:
        self.canvas.hotspots.append(
            GestureArea(row, lambda gesture: OnEntry(gesture, cell), lambda _: cell)
        )

    def _extras(self, entry: Entry, position: int | None) -> list[str]:
        state = self.state
        if self.parts:
            return [_value_text(entry.values[name]) for name in self.parts]
        if state.search.traits.remembers_direction and position is not None:
            return [ARROWS.get(state.next_direction(position) or "", "×")]
        return []

    def _column_width(self, row: Rect) -> int:
        is_narrow = len(self.parts) > 1 or self.state.search.traits.remembers_direction
        return round(row.w * (0.19 if is_narrow else 0.34))

    def _fitting(self, text: str, font: Font, width: int) -> Font:
        while font.size > 13 and self.canvas.width(text, font) > width:
            font = Font(font.face, font.size - 1)
        return font

    def _label(self, area: Rect, text: Text, face: str = "sans-bold") -> None:
        font = self.canvas.font(13, face)
        row = take_top(area, font.height, self.canvas.px(3))
        self.canvas.text(
            text, font, self.canvas.theme.muted, row.w + self.canvas.px(10), midleft=row.midleft
        )
