"""Where the frontier's words and entries go, in a column or in a strip. Nothing is drawn here."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pygame import Rect

from mazeviz.model.events import Pop, Skip
from mazeviz.trace.entry import Entry
from mazeviz.trace.frontier import Frontier
from mazeviz.trace.search_info import SearchInfo
from mazeviz.trace.state import State
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_left, take_top
from mazeviz.wording import Message

_BETWEEN_SIDES = 8


class Slot(NamedTuple):
    rect: Rect
    entry: Entry
    position: int | None  # in the frontier; None for the entry that has left it


@dataclass
class Plan:
    title: Rect
    is_strip: bool
    slots: list[Slot] = field(default_factory=list)
    labels: list[tuple[Rect, Message]] = field(default_factory=list)
    remarks: list[tuple[Rect, Message]] = field(default_factory=list)  # in place of entries
    rule: Rect | None = None
    heads: Rect | None = None  # over the entries' values, in a column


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


def has_extras(search: SearchInfo) -> bool:
    """Whether an entry shows more than its cell."""
    return bool(search.value_names or search.traits.remembers_direction or search.traits.calls)


def column_width(canvas: Canvas, search: SearchInfo) -> int:
    is_wide = len(search.traits.values) > 1 or search.traits.calls
    return round((232 if is_wide else 164) * canvas.text_scale)


def strip_height(canvas: Canvas, search: SearchInfo) -> int:
    second_line = canvas.font(13).height if has_extras(search) else 0
    height = canvas.font(13).height + canvas.px(3) + _row_height(canvas) + second_line
    return 2 * height + canvas.px(_BETWEEN_SIDES) if search.frontier.has_sides else height


def places_of_sides(
    canvas: Canvas, area: Rect, search: SearchInfo
) -> list[tuple[int | None, Rect]]:
    """One queue above the other, or else the whole area for the one frontier."""
    if not search.frontier.has_sides:
        return [(None, area)]
    lower, gap = area.copy(), canvas.px(_BETWEEN_SIDES)
    return [(0, take_top(lower, (area.h - gap) // 2, gap)), (1, lower)]


def entries_of(state: State, side: int | None, *, ordered: bool = True) -> Frontier:
    entries = state.entries if side is None else state.entries.of_side(side)
    return entries if ordered else entries.oldest_first()


def plan_frontier(
    canvas: Canvas, area: Rect, state: State, entries: Frontier, *, ordered: bool
) -> Plan:
    """Unless `ordered`, neither end is named as the one that leaves next."""
    name = state.search.frontier.name
    if not state.search.frontier.was_seen:  # so it has no ends, and is not known to be empty
        rest = area.copy()
        title = take_top(rest, canvas.font(18).height)
        return Plan(title, is_strip=False, remarks=[(rest, Message("unseen.rule"))])
    ends = (f"{name}.first", f"{name}.last") if ordered else ("frontier.oldest", "frontier.newest")
    if (
        ordered
        and state.search.frontier.has_sides
        and not (entries and entries[0] == state.entries[0])
    ):
        ends = "frontier.front", ends[1]  # it is the other side's turn
    plan = _strip if area.w > 2 * area.h else _column
    return plan(canvas, area.copy(), state, entries, (Message(ends[0]), Message(ends[1])), ordered)


def _row_height(canvas: Canvas) -> int:
    return max(canvas.px(34), canvas.points(27))


def _column(
    canvas: Canvas,
    area: Rect,
    state: State,
    entries: Frontier,
    ends: tuple[Message, Message],
    ordered: bool,
) -> Plan:
    small, height, gap = canvas.font(13).height, _row_height(canvas), canvas.px(5)
    plan = Plan(take_top(area, canvas.font(18).height), is_strip=False)
    has_sides = state.search.frontier.has_sides
    if area.h > 9 * height and ordered:
        plan.rule = take_top(area, small, canvas.px(3))
    take_top(area, canvas.px(6))
    if area.h > 7 * height and not has_sides:
        plan.labels.append((take_top(area, small, canvas.px(3)), _popped_label(state)))
        _place_popped(plan, take_top(area, height, canvas.px(12)), state)
    plan.labels.append((take_top(area, small, canvas.px(3)), ends[0]))
    if state.search.traits.values or state.search.traits.calls:
        plan.heads = take_top(area, small)
    room = max(3, (area.h - small) // (height + gap))
    for position in _positions(canvas, state, entries, room):
        _place(plan, take_top(area, height, gap), entries, position)
    plan.labels.append((take_top(area, small), ends[1]))
    return plan


def _strip(
    canvas: Canvas,
    area: Rect,
    state: State,
    entries: Frontier,
    ends: tuple[Message, Message],
    ordered: bool,
) -> Plan:
    small, gap, search = canvas.font(13), canvas.px(5), state.search
    longest = f"({state.maze.rows - 1},{state.maze.cols - 1})"
    width = canvas.width(search.traits.calls[:8] + longest, canvas.font(14, "mono")) + canvas.px(14)
    values = "  ".join(f"{name} 00" for name in search.traits.values)
    width = max(width, canvas.width(values, small) + canvas.px(10), canvas.px(64))
    bold = canvas.font(13, "sans-bold")
    is_roomy = area.w > canvas.px(330) + 5 * width  # or else the entries come first
    title = take_left(area, canvas.px(160 if is_roomy else 92), canvas.px(12))
    plan = Plan(take_top(title, canvas.font(18).height), is_strip=True)
    plan.rule = take_top(title, small.height) if ordered and is_roomy else None
    if is_roomy and not search.frontier.has_sides:
        popped = take_left(area, max(width, canvas.px(112)), canvas.px(14))
        plan.labels.append((take_top(popped, small.height, canvas.px(3)), _popped_label(state)))
        _place_popped(plan, popped, state)
    labels = take_top(area, small.height, canvas.px(3))
    room = max(3, (area.w + gap) // (width + gap))
    for position in _positions(canvas, state, entries, room):
        _place(plan, take_left(area, width, gap), entries, position)
    first = take_left(labels, canvas.width(ends[0], bold), canvas.px(14))
    last = Rect(labels.topleft, (canvas.width(ends[1], bold), labels.h))
    last.left = max(last.left, area.left - gap - last.w)
    plan.labels += [(first, ends[0]), (last, ends[1])]
    return plan


def _positions(canvas: Canvas, state: State, entries: Frontier, room: int) -> list[int | range]:
    """With the entry that is being pointed at, or else the one just pushed."""
    cell, wanted = canvas.hover.cell, None
    # An entry under the pointer is already in view, and must not move from under it.
    if cell and not canvas.hover.button and (found := entries.positions_of(cell)):
        wanted = found[0]
    elif state.pushed_entry and state.search.frontier.lowest_first and entries:
        wanted = entries.position_of_newest()
    return shown_positions(len(entries), room, wanted) or [range(0)]


def _place(plan: Plan, rect: Rect, entries: Frontier, position: int | range) -> None:
    if isinstance(position, int):
        plan.slots.append(Slot(rect, entries[position], position))
    elif position:
        key = "frontier.more" if plan.is_strip else "frontier.between"
        plan.remarks.append((rect, Message(key, count=len(position))))
    else:
        plan.remarks.append((rect, Message("frontier.empty")))


def _place_popped(plan: Plan, rect: Rect, state: State) -> None:
    if state.popped_entry:
        plan.slots.append(Slot(rect, state.popped_entry, None))
    else:
        plan.remarks.append((rect, Message("frontier.none-yet")))


def _popped_label(state: State) -> Message:
    is_new = isinstance(state.event, Pop)
    if isinstance(state.event, Skip):
        return Message("frontier.skipped-popped")
    if state.search.traits.calls:
        return Message("calls.just-returned" if is_new else "calls.last-returned")
    return Message("frontier.just-popped" if is_new else "frontier.last-popped")
