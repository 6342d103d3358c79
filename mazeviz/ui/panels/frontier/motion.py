"""Where the frontier's entries are, part of the way from one step's picture to the next."""

from pygame import Rect

from mazeviz.trace.state import State
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.panels.frontier.plan import Slot

_GONE = -1  # in place of a position, for an entry that only the old picture has


def moving_slots(
    old: list[Slot], new: list[Slot], before: State, after: State, view: Viewport, progress: float
) -> list[Slot]:
    """An entry goes between its cell and its slot, or between two slots. The fliers come last."""
    was = {slot.entry.number: slot.rect for slot in old}
    stays = {slot.entry.number for slot in new}
    has_popped_place = any(slot.position is None for slot in (*old, *new))

    def on_grid(slot: Slot) -> Rect:
        side = max(6, min(slot.rect.h, int(view.size * 0.76)))
        return Rect(view.centre(slot.entry.cell), (0, 0)).inflate(side, side).clamp(view.frame)

    sliding, flying = [], []
    for slot in old:
        if slot.entry.number in stays:
            continue
        is_unpushed = slot.entry.number >= after.pushes
        is_popped = slot.position == 0 and not has_popped_place and after.pops > before.pops
        if is_unpushed or is_popped:
            flying.append(
                slot._replace(rect=_between(slot.rect, on_grid(slot), progress), position=_GONE)
            )
    for slot in new:
        if slot.entry.number >= before.pushes:
            flying.append(slot._replace(rect=_between(on_grid(slot), slot.rect, progress)))
        else:
            sliding.append(
                slot._replace(
                    rect=_between(was.get(slot.entry.number, slot.rect), slot.rect, progress)
                )
            )
    return [*reversed(sliding), *flying]


def _between(start: Rect, end: Rect, share: float) -> Rect:
    left, top, width, height = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return Rect(left, top, width, height)
