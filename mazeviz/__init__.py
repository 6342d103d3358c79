"""Watch maze searches one event at a time. The names in `__all__` are the whole public API."""

from mazeviz.api import load, record, show
from mazeviz.model.events import Mark, Pop, Push, Skip, Unmark
from mazeviz.model.maze import Maze

__all__ = ["Mark", "Maze", "Pop", "Push", "Skip", "Unmark", "load", "record", "show"]
