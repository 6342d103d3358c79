"""The shapes that stand on cells. The legend draws the same ones, so the two cannot drift apart."""

from functools import lru_cache

import pygame
from pygame import Surface

from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.theme import Theme, mix


@lru_cache(maxsize=128)
def token(kind: str, cell: int, theme: Theme) -> Surface:
    """The shape for a state, to be centred on a cell `cell` pixels wide."""

    def part(share: float) -> int:
        return max(2, cell - 2 * round(cell * (1 - share) / 2))  # the cell's parity, so it centres

    line = max(1.0, cell / 36)
    match kind:
        case "waiting" | "pushed":
            width = line * (2.2 if kind == "pushed" else 1)
            return shapes.rounded(part(0.76), cell // 6, theme.waiting, theme.waiting_edge, width)
        case "current":
            ring = shapes.disc(part(0.9), theme.floor, theme.accent, 1.3 * line)
            return _stacked(ring, shapes.disc(part(0.7), theme.accent))
        case "around-current":
            return shapes.disc(part(0.96), theme.floor, theme.accent, 2 * line)
        case "meeting":
            return shapes.disc(part(0.9), None, theme.accent, 2 * line)
        case "halo":
            return shapes.disc(part(0.96), theme.floor)
        case "route":
            return shapes.disc(part(0.62), theme.route)
        case "wide-route":
            return shapes.disc(part(0.88), theme.route)
        case "start":
            return shapes.disc(part(0.7), theme.start)
        case "goal":
            return shapes.icon("diamond", part(0.86), theme.goal)
        case "marked":
            return shapes.disc(max(4, round(cell / 6)), theme.muted)
        case "marking":
            return shapes.rounded(part(0.76), cell // 6, None, theme.ink, 1.3 * line)
        case "skipped":
            ring = shapes.disc(part(0.9), theme.floor, theme.alarm, 1.3 * line)
            return _stacked(ring, shapes.icon("cross", part(0.46), theme.alarm))
        case "shut":
            badge = shapes.disc(max(12, part(0.42)), theme.alarm_tint, theme.alarm, line)
            return _stacked(badge, shapes.icon("cross", max(6, part(0.22)), theme.alarm))
        case "passed":
            badge = shapes.disc(max(10, part(0.3)), theme.card, theme.muted, line)
            return _stacked(badge, shapes.icon("cross", max(6, part(0.15)), theme.muted))
        case "trying":
            return shapes.rounded(part(0.94), cell // 5, None, theme.accent, max(2, 2.4 * line))
        case "expanded":
            return shapes.rounded(part(0.66), cell // 7, theme.expanded)
        case "pointed":
            return shapes.rounded(cell + 4, cell // 5, None, theme.pointer, max(2, 2.2 * line))
        case "wrong":
            return shapes.rounded(cell + 2, cell // 5, None, theme.alarm, max(2, 2.2 * line))
        case "dead-end":
            return _hatching(cell, theme)
    raise ValueError(kind)


def _stacked(below: Surface, above: Surface) -> Surface:
    both = below.copy()
    both.blit(above, above.get_rect(center=both.get_rect().center))
    return both


def _hatching(cell: int, theme: Theme) -> Surface:
    side, colour = 3 * cell, mix(theme.dead_end, theme.floor, 0.5)
    large = Surface((side, side), pygame.SRCALPHA)
    large.fill((*colour, 0))
    count = 4 if cell >= 24 else 2
    for index in range(2 * count + 1):
        reach = index * side / count
        ends = (reach + side, -side), (-side, reach + side)
        pygame.draw.line(large, colour, *ends, max(4, side // 14))
    return pygame.transform.smoothscale(large, (cell, cell))
