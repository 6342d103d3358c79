"""Frames for saving, made by the window's own drawing and needing no screen."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Literal

import pygame
from pygame import Surface

from mazeviz.files.names import safe_name
from mazeviz.files.writing import replacing
from mazeviz.teaching.narration import search_name
from mazeviz.ui.app.session import Session
from mazeviz.ui.modes.compare import Compare
from mazeviz.ui.modes.watch import Watch
from mazeviz.ui.panels.arrangement import take_tree
from mazeviz.ui.panels.grid import draw_numbered_maze
from mazeviz.ui.panels.tree import draw_tree
from mazeviz.ui.slide import TEXT_SIZE, TEXT_SIZE_FOR_TWO, draw_slide
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import SMALLEST, take_left, take_top
from mazeviz.wording import Message

Form = Literal["window", "slide", "grid"]


def draw_fitted(surface: Surface, draw: Callable[[Surface], None], density: float = 1) -> float:
    """Below the smallest layout, draw at that size and shrink. Returns the factor."""
    size, smallest = surface.get_size(), [round(side * density) for side in SMALLEST]
    factor = min(
        4.0, max(1.0, *(least / max(1, side) for least, side in zip(smallest, size, strict=True)))
    )
    if factor == 1:
        draw(surface)
        return 1
    large = Surface(
        [max(least, round(side * factor)) for least, side in zip(smallest, size, strict=True)],
        depth=32,
    )
    draw(large)
    surface.blit(pygame.transform.smoothscale(large, size), (0, 0))
    return factor


def save_frame(session: Session, size: tuple[int, int]) -> None:
    """Save what the main mode shows as a new PNG in the working folder."""
    surface, mode = Surface(size, depth=32), session.modes.main
    session.playback.moved_from = None
    mode.draw(Canvas(surface, session.settings))
    status = mode.status()
    words = [session.opened.label[:24], *status.searches.split(), "step", str(status.step)]
    file = Path(safe_name("-".join(words), ".png", os.path.lexists))
    with replacing(file) as stream:
        pygame.image.save(surface, stream, "png")
    session.tell(Message("notice.saved", file=str(file.resolve())))


class Film:
    """A finished run, from which any step can be had as RGB bytes."""

    def __init__(self, session: Session, size: tuple[int, int], form: Form = "window") -> None:
        self.size, self._form = size, form
        if form == "slide":
            session.settings.side_panels = False
            session.settings.text_size = TEXT_SIZE_FOR_TWO if session.runs.rival else TEXT_SIZE
        self._session = session
        self._mode: Watch | Compare = Compare(session) if session.runs.rival else Watch(session)
        for run in session.runs.both:
            run.finish()
        self._mode.tick(0)
        self.last_step = self._session.playback.length
        self.theme = Canvas(Surface((1, 1)), session.settings).theme

    def frame(self, step: int) -> bytes:
        self._session.playback.seek(step)
        surface = Surface(self.size, depth=32)
        if self._form == "grid":
            self._draw_grids(self._canvas(surface))
        elif self._form == "slide":
            draw_fitted(
                surface, lambda each: draw_slide(self._canvas(each), self._session, self._mode)
            )
        else:
            draw_fitted(surface, lambda each: self._mode.draw(self._canvas(each)))
        return pygame.image.tobytes(surface, "RGB")

    def _canvas(self, surface: Surface) -> Canvas:
        return Canvas(surface, self._session.settings, interactive=False)

    def _draw_grids(self, canvas: Canvas) -> None:
        canvas.surface.fill(canvas.theme.card)
        area, states = canvas.surface.get_rect(), self._mode.states
        for state, run in zip(states, self._session.runs.both, strict=True):
            part = take_left(area, self.size[0] // len(states)).inflate(
                -canvas.px(28), -canvas.px(28)
            )
            if len(states) > 1:
                head, name = take_top(part, canvas.px(36)), search_name(state.search, "long")
                canvas.text(
                    name, canvas.font(20, "sans-bold"), canvas.theme.ink, head.w, center=head.center
                )
            if canvas.settings.tree:
                trees = [each.trace.tree for each in self._session.runs.both]
                draw_tree(canvas, take_tree(part, canvas.px(20)), state, run.trace.tree, trees)
            draw_numbered_maze(canvas, part, state.maze, state, self._session.camera)
