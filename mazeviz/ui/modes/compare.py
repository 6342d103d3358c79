"""Two searches side by side, under one timeline that counts expanded cells."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from pygame import Rect

from mazeviz.teaching.comparison import Comparison
from mazeviz.teaching.narration import search_name
from mazeviz.trace.state import State
from mazeviz.ui.app.session import Mode, Status
from mazeviz.ui.commands import ChooseRival, Command, Do, MenuName, StepCell
from mazeviz.ui.modes.watch import RECORDING_SECONDS, steer
from mazeviz.ui.panels.banner import draw_search_page
from mazeviz.ui.panels.counters import counters_height, draw_figures, result_figures
from mazeviz.ui.panels.frontier import FrontierPanel, needs_wide_frontier
from mazeviz.ui.panels.grid import draw_numbered_maze
from mazeviz.ui.panels.legend import draw_legend, legend_rows
from mazeviz.ui.panels.narration import draw_narration
from mazeviz.ui.panels.toolbar import draw_dropdown, dropdown_width
from mazeviz.ui.panels.transport import draw_transport
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import Layout, take_bottom, take_left, take_right, take_top
from mazeviz.wording import Message


class Compare(Mode):
    keys = "compare"

    @property
    def comparison(self) -> Comparison | None:
        run, rival = self.session.runs.main, self.session.runs.rival_run
        return Comparison(run.trace, rival.trace) if run and rival else None

    @property
    def states(self) -> tuple[State, ...]:
        return self.comparison.states(self.session.playback.position) if self.comparison else ()

    def handle(self, command: Command) -> bool:
        session, comparison = self.session, self.comparison
        match command:
            case Do.COMPARE | Do.LEAVE:
                self.close()
            case ChooseRival(algo):
                session.runs.compare_with(algo)
            case Do.DIFFERENCE if comparison:
                if position := comparison.first_difference():
                    session.playback.seek(position)
                else:
                    session.tell(comparison.no_difference())
            case StepCell(direction):
                session.playback.step(direction)
            case _:
                return steer(session.playback, command)
        return True

    def closed(self) -> None:
        self.session.runs.compare_with(None)

    def tick(self, seconds: float) -> bool:
        comparison = self.comparison
        if comparison is None:
            return False
        for run in self.session.runs.both:
            run.work(RECORDING_SECONDS / 2)
        return self.session.playback.follow(
            comparison.length, seconds, complete=comparison.complete
        )

    def draw(self, canvas: Canvas) -> None:
        session, comparison = self.session, self.comparison
        places = draw_search_page(canvas, session, Do.COMPARE)
        if comparison is None:
            return
        body, position = places.body.copy(), session.playback.position
        halves = take_left(body, (body.w - places.gap) // 2, places.gap), body
        left, right = self.states
        self._draw_side(canvas, halves[0], left, "search")
        self._draw_side(canvas, halves[1], right, "rival")
        self._draw_sentence(canvas, places, comparison, position)
        caption = Message("compare.caption")
        draw_transport(
            canvas,
            places.transport,
            session.playback,
            caption,
            self._still_running,
            min(trace.progress for trace in comparison),
            "cell",
        )

    def status(self) -> Status:
        runs = self.session.runs
        return super().status()._replace(searches=f"{runs.name} vs {runs.rival}")

    def _still_running(self, positions: NDArray[Any]) -> NDArray[Any]:
        """How many of the two are still searching, for the timeline to show where one ends."""
        ends = sorted(trace.expanded for trace in self.comparison or ())
        return len(ends) - np.searchsorted(ends, positions)

    def _draw_side(self, canvas: Canvas, rect: Rect, state: State, menu: MenuName) -> None:
        area, search = canvas.card(rect), state.search
        wide = any(needs_wide_frontier(trace.search) for trace in self.comparison or ())
        width = canvas.px(200 if wide else 146)  # the same on both sides, so that the grids match
        width = min(area.w // 2, round(width * max(1, 0.88 / canvas.scale)))
        figures = take_bottom(area, counters_height(canvas) - canvas.px(20), canvas.px(6))
        draw_figures(canvas, figures, result_figures(state))
        if area.h > 400 * max(1, canvas.scale) and self.session.settings.side_panels:
            rows = legend_rows(canvas, state, area.w)
            draw_legend(
                canvas,
                take_bottom(area, max(2, len(rows)) * canvas.font(15).height, canvas.px(6)),
                rows,
            )
        FrontierPanel(canvas, state).draw(take_right(area, width, canvas.px(16)))
        head, name = take_top(area, canvas.px(34), canvas.px(6)), search_name(search, "long")
        draw_dropdown(canvas, take_left(head, dropdown_width(canvas, name)), name, menu)
        draw_numbered_maze(canvas, area, state.maze, state, self.session.camera)

    def _draw_sentence(
        self, canvas: Canvas, places: Layout, comparison: Comparison, position: int
    ) -> None:
        area, label, command = (
            places.narration.copy(),
            Message("button.difference"),
            Do.DIFFERENCE,
        )
        if canvas.interactive:
            button = take_right(area, canvas.button_width(label, "X"), places.gap)
            canvas.button(button.inflate(0, canvas.px(36) - button.h), label, command, "X")
        if position and position == comparison.first_difference():
            draw_narration(canvas, area, ["differs"], comparison.sentence(position))
        elif comparison.complete and position == comparison.length:
            draw_narration(canvas, area, ["end"], comparison.verdict())
        else:
            draw_narration(
                canvas, area, ["expand" if position else "ready"], comparison.sentence(position)
            )
