"""Saving a quiz's result: the student is asked for their name, and then for the file's."""

import os
from collections.abc import Callable
from pathlib import Path

from mazeviz.files.names import safe_name, typed_path
from mazeviz.files.writing import replacing
from mazeviz.formats.writer import maze_text
from mazeviz.teaching.results import SUFFIX, Result, Score
from mazeviz.trace.trace import Trace
from mazeviz.ui.app.session import Session
from mazeviz.ui.modes.prompt import Prompt
from mazeviz.wording import ENGLISH, InputError, Message


def hand_in(session: Session, trace: Trace, score: Score, saved: Callable[[Path], None]) -> None:
    title, folder = session.opened.name(ENGLISH), session.opened.folder_to_save_in

    def take_name(name: str) -> None:
        if not name:
            raise InputError("result.no-name")
        result = Result(name, title, maze_text(trace.maze), trace.search.name, score)
        stem = f"{name}-{session.opened.label}"
        file = safe_name(stem, SUFFIX, lambda each: os.path.lexists(folder / each))
        body = Message("edit.name-body", folder=str(folder.resolve()))
        session.modes.open(
            Prompt(session, Message("result.save"), body, file, lambda text: write(result, text))
        )

    def write(result: Result, text: str) -> None:
        file = typed_path(folder, text, (SUFFIX, ".json"))
        if os.path.lexists(file):
            raise InputError("result.exists").in_file(file.name)
        with replacing(file) as stream:
            stream.write(result.as_bytes())
        saved(file.resolve())

    session.modes.open(
        Prompt(session, Message("result.save"), Message("result.name"), "", take_name)
    )
