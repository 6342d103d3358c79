"""The search tree at one step: depth down the side, and the frontier as its leaves."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from pygame import Rect

from mazeviz.trace.entry import Entry
from mazeviz.trace.state import State
from mazeviz.trace.tree import NO_NODE, SearchTree
from mazeviz.ui.commands import OnSheet, Point
from mazeviz.ui.panels.grid import STRIDES
from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import GestureArea, Pointed
from mazeviz.ui.toolkit.layout import take_left, take_top
from mazeviz.ui.toolkit.theme import Colour, mix, of_side
from mazeviz.wording import Message

_WIDEST_PITCH = 58  # so that a wide tree stays short, and a deep one narrow
_DOTS_FROM = 5  # points between nodes; closer, only the frontier has dots


def draw_tree(
    canvas: Canvas,
    area: Rect,
    state: State,
    tree: SearchTree | None,
    alike: Sequence[SearchTree | None] = (),
) -> None:
    """The trees in `alike` are drawn to one scale."""
    if tree is None:
        waiting = Message("transport.recording")
        canvas.text(waiting, canvas.font(15), canvas.theme.muted, area.w, center=area.center)
        return
    trees = [tree, *filter(None, alike)]
    extent = max(each.leaves for each in trees), max(each.levels for each in trees)
    shows = tree, state.step, bool(state.ending), canvas.hover.cell, canvas.hover.entry, extent
    if min(area.size) > canvas.px(50):
        canvas.reuse(area, shows, lambda: _Picture(canvas, area, state, tree, extent).draw())


class _Picture:
    def __init__(
        self, canvas: Canvas, area: Rect, state: State, tree: SearchTree, extent: tuple[int, int]
    ) -> None:
        self.canvas, self.area, self.state, self.tree = canvas, area, state, tree
        self.count, self.font, inside = tree.grown(state.pushes), canvas.font(13), area.copy()
        self.head = take_top(inside, self.font.height, canvas.px(3))
        self.ruler = take_left(inside, canvas.width(str(extent[1]), canvas.font(13, "mono")), 6)
        inside.inflate_ip(-canvas.px(8), -canvas.px(8))
        widest = canvas.px(_WIDEST_PITCH)
        self.across, self.down = (
            min(widest, inside.w / extent[0]),
            min(widest, inside.h / extent[1]),
        )
        self.top = inside.top + self.down / 2
        xs = inside.centerx + (tree.places - (tree.leaves - 1) / 2) * self.across
        self.points = np.c_[xs, self.top + tree.depths * self.down].round()[: self.count]
        self.spots: list[Point] = [(x, y) for x, y in self.points.astype(int).tolist()]
        longest = f"{state.maze.rows - 1},{state.maze.cols - 1}"
        self.label_size = (
            canvas.width(longest, self.font) + canvas.points(7),
            self.font.size + canvas.points(5),
        )
        self.is_labelled = self.across > self.label_size[0] and self.down > self.label_size[1] + 1
        self.dot = round(
            max(canvas.points(3), min(canvas.px(14), 0.8 * min(self.across, self.down)))
        )

    def draw(self) -> None:
        canvas, state, tree = self.canvas, self.state, self.tree
        with canvas.clipped(self.area):
            self._draw_levels()
            self._draw_links()
            lit = self._draw_ways()
            is_waiting = tree.is_waiting(state.step).tolist()
            has_dots = min(self.across, self.down) >= canvas.points(_DOTS_FROM)
            for node in range(self.count):
                if has_dots or is_waiting[node]:
                    self._draw_node(node, lit.get(node), is_waiting=is_waiting[node])
            if (current := state.current_entry) and not (has_dots and tree.thinning == 1):
                dot = shapes.disc(canvas.px(11), canvas.theme.accent, canvas.theme.card, 2)
                canvas.stamp(dot, center=self._spot_of(current))
            self._draw_pointer()
        canvas.hotspots.append(
            GestureArea(self.area, OnSheet, lights_up=False, entry_at=self._pointed)
        )

    def _draw_levels(self) -> None:
        canvas, theme, font = self.canvas, self.canvas.theme, self.canvas.font(13, "mono")
        left = canvas.text(Message("tree.depth"), self.font, theme.muted, midleft=self.head.midleft)
        caption = Message(
            "tree.thinned" if self.tree.thinning > 1 else "tree.nodes",
            count=self.state.pushes,
            one_in=self.tree.thinning,
        )
        room = self.head.w - left.w - canvas.px(12)
        canvas.text(caption, self.font, theme.muted, room, midright=self.head.midright)
        stride = next((each for each in STRIDES if each * self.down >= font.height), STRIDES[-1])
        for depth in range(0, self.tree.levels, stride):
            y, left_end = round(self.top + depth * self.down), self.ruler.right + 6
            canvas.text(
                str(depth),
                font,
                theme.muted,
                midright=(self.ruler.right, max(y, self.ruler.top + font.size // 2)),
            )
            canvas.fill(
                Rect(left_end, y, self.area.right - left_end, 1), mix(theme.card, theme.edge, 0.5)
            )

    def _draw_links(self) -> None:
        width = 1.6 * self.canvas.scale if self.is_labelled else self.canvas.points(1)
        for node, parent in enumerate(self.tree.parents[: self.count].tolist()):
            if parent != NO_NODE:
                side = self.tree.entry(node).side if self.state.search.frontier.has_sides else 0
                colour = of_side(self.canvas.theme, side).link
                shapes.draw_line(
                    self.canvas.surface, colour, self.spots[parent], self.spots[node], width
                )

    def _draw_ways(self) -> dict[int, Colour]:
        """The way to the current node, or else the route. Returns the nodes that it fills."""
        state, tree, theme = self.state, self.tree, self.canvas.theme
        ends, width = _ends_of_route(state), self.canvas.px(4 if self.is_labelled else 3)
        colour = theme.route if ends else theme.accent
        tips = ends or list(filter(None, [state.current_entry]))
        ways = [tree.way_to(tip) for tip in tips]
        for tip, way in zip(tips, ways, strict=True):
            for start, end in pairwise([*map(self.spots.__getitem__, way), self._spot_of(tip)]):
                shapes.draw_line(self.canvas.surface, colour, start, end, width)
        if len(ends) == 2:  # the move that joins two trees belongs to neither, so it is dotted
            self._draw_dots(self._spot_of(ends[0]), self._spot_of(ends[1]), width + 1)
        filled = {node: colour for way in ways for node in way} if ends else {}
        if state.current_entry and tree.thinning == 1:
            filled[state.current_entry.number] = theme.accent
        return filled

    def _draw_dots(self, start: Point, end: Point, size: int) -> None:
        dot, count = shapes.disc(size, self.canvas.theme.route), math.dist(start, end) / size / 2
        for x, y in np.linspace(start, end, int(count) + 2).tolist():
            self.canvas.stamp(dot, center=(round(x), round(y)))

    def _draw_node(self, node: int, filled: Colour | None, *, is_waiting: bool) -> None:
        canvas, entry = self.canvas, self.tree.entry(node)
        theme = of_side(canvas.theme, entry.side)
        if filled:
            fill, border = filled, None
        elif is_waiting:
            fill, border = theme.waiting, theme.waiting_edge
        elif self.state.search.frontier.top_is_current:
            fill, border = theme.dead_end, None
        else:
            fill, border = theme.expanded, None if self.is_labelled else theme.link
        if not self.is_labelled:
            canvas.stamp(shapes.disc(self.dot, fill, border, 1.2), center=self.spots[node])
            return
        canvas.box(self._box(node), fill, border, 4 if is_waiting and not filled else 10)
        ink = theme.on_accent if filled else theme.ink
        canvas.text("{},{}".format(*entry.cell), self.font, ink, center=self.spots[node])

    def _draw_pointer(self) -> None:
        hover, tree = self.canvas.hover, self.tree
        for node in tree.nodes_of(hover.cell) if hover.cell else ():
            entry = tree.entry(node)
            if node < self.count and hover.lights(self.state.search, entry.number, entry.cell):
                self.canvas.box(
                    self._box(node).inflate(8, 8), None, self.canvas.theme.pointer, 12, 3
                )

    def _box(self, node: int) -> Rect:
        size = self.dot, self.dot
        if self.is_labelled:
            width, height = self.label_size
            size = round(min(self.across - 1, width * 1.4)), round(min(self.down - 2, height * 1.4))
        return Rect(self.spots[node], (0, 0)).inflate(size)

    def _spot_of(self, entry: Entry) -> Point:
        """One that was thinned away stands at its own depth, below its nearest ancestor."""
        way = self.tree.way_to(entry)
        return self.spots[way[-1] if way else 0][0], round(self.top + entry.depth * self.down)

    def _pointed(self, point: Point) -> Pointed | None:
        gaps = np.abs(self.points - point).max(axis=1)
        if not self.count or gaps.min() > self._box(0).w / 2 + 3:
            return None
        entry = self.tree.entry(int(gaps.argmin()))
        return Pointed(self.state.search, entry.number, entry.cell)


def _ends_of_route(state: State) -> list[Entry]:
    """The entries whose ways from their roots make up the route; none if the tree lacks it."""
    route, current = state.ending.route if state.ending else None, state.current_entry
    if route is None:
        return []
    if state.meeting:
        return list(filter(None, [current, state.latest_entry(state.meeting[1])]))
    if current and state.search.built_in:
        return [current]
    # Someone else's program may see the goal without pushing it, or return another way to it.
    cells = [(row, col) for row, col in route.tolist()]
    last = [cell for cell in cells[:-3:-1] if state.maze.contains(cell)]
    for entry in filter(None, [current, *map(state.latest_entry, last)]):
        way = list(state.trail(entry))[::-1]
        if way in (cells, cells[:-1]):
            return [entry]
    return []
