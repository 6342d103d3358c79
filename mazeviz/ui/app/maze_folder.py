"""The folder that the window pages through."""

from __future__ import annotations

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from mazeviz.files.listing import path_key
from mazeviz.formats.finding import list_mazes
from mazeviz.wording import InputError


@dataclass
class MazeFolder:
    path: Path
    files: list[Path]  # never empty
    deep: bool  # whether it takes in subfolders
    index: int = 0

    @property
    def current(self) -> Path:
        return self.files[self.index]

    def at(self, index: int) -> MazeFolder:
        return replace(self, index=index % len(self.files))

    def refresh(self) -> None:
        """List the folder afresh. The current file keeps its place, even if it has gone."""
        current, files = self.current, []
        with suppress(InputError):  # a file can be readable in a folder that is not
            files = list_mazes(self.path, deep=self.deep)
        self.files = files if current in files else sorted([*files, current], key=path_key)
        self.index = self.files.index(current)


def folder_at(path: Path, known: MazeFolder | None = None) -> MazeFolder:
    """A folder at its first maze, or a file among its neighbours: in `known`, if it is there."""
    if os.path.isdir(path):  # noqa: PTH112 - false, where Path's would raise
        if files := list_mazes(path):
            return MazeFolder(path, files, deep=True)
        raise InputError("error.empty-folder").in_file(path)
    if known and path in known.files:
        folder = MazeFolder(known.path, [path], known.deep)
    else:
        folder = MazeFolder(path.parent, [path], deep=False)
    folder.refresh()
    return folder
