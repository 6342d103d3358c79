"""Reading the mazes that the browser shows, on a thread, so that a large file freezes nothing."""

import math
from collections import OrderedDict
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import Path
from threading import Thread

import pygame
from pygame import Rect, Surface

from mazeviz.formats.loading import load_file
from mazeviz.formats.reading import Overrides
from mazeviz.formats.text.header import translated
from mazeviz.model.maze import Maze
from mazeviz.ui.grid.camera import fitted_size, viewport
from mazeviz.ui.grid.cell_colours import draw_cell_colours
from mazeviz.ui.grid.tokens import token
from mazeviz.ui.toolkit.theme import Theme
from mazeviz.wording import InputError, Message

_KEPT = 300
_PER_BATCH = 6
_MOST_GOALS = 50


@dataclass(frozen=True)
class Thumbnail:
    title: str
    caption: Message
    image: Surface | None  # None for a file that could not be read


class Thumbnails:
    def __init__(
        self, overrides: Overrides, size: tuple[int, int], theme: Theme, lang: str
    ) -> None:
        self.look = size, theme, lang
        self._overrides = overrides
        self._made: OrderedDict[Path, Thumbnail] = OrderedDict()
        self._batch: list[tuple[Path, Future[Maze]]] = []

    def get(self, path: Path) -> Thumbnail | None:
        return self._made.get(path)

    def work_on(self, visible: list[Path]) -> bool:
        """Take in what has been read and ask for more. True if there is something new to show."""
        arrived = False
        while self._batch and self._batch[0][1].done():
            path, future = self._batch.pop(0)
            self._made[path], arrived = self._thumbnail(future), True
            if len(self._made) > max(_KEPT, 2 * len(visible)):
                self._made.popitem(last=False)
        if not self._batch:
            missing = [path for path in visible if path not in self._made]
            self._batch = [(path, Future()) for path in missing[:_PER_BATCH]]
            if self._batch:
                # A daemon, unlike an executor's thread, does not hold up quitting.
                Thread(target=self._read, args=(list(self._batch),), daemon=True).start()
        return arrived

    def _read(self, batch: list[tuple[Path, Future[Maze]]]) -> None:
        for path, future in batch:
            try:
                future.set_result(load_file(path, self._overrides).maze)
            except Exception as error:
                future.set_exception(error)

    def _thumbnail(self, future: Future[Maze]) -> Thumbnail:
        size, theme, lang = self.look
        try:
            maze = future.result()
        except InputError as error:
            return Thumbnail("", error.cause, None)
        image, area, shape = (
            Surface(size, pygame.SRCALPHA),
            Rect((0, 0), size),
            (maze.rows, maze.cols),
        )
        view = viewport(area, shape, min(24, fitted_size(area.inflate(-6, -6), shape)))
        image.fill(theme.edge, view.frame.inflate(2, 2))
        image.set_clip(view.frame)
        draw_cell_colours(image, view, maze, None, theme)
        image.set_clip(None)
        for kind, cells in (("goal", maze.goals[:_MOST_GOALS]), ("start", (maze.start,))):
            shape_image = token(kind, max(11, math.floor(view.size)), theme)
            for cell in cells:
                image.blit(shape_image, shape_image.get_rect(center=view.centre(cell)))
        caption = Message("browse.size", rows=maze.rows, cols=maze.cols)
        return Thumbnail(translated(maze, "title", lang), caption, image)
