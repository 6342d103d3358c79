"""The maze being edited, against the file it came from: what is unsaved, and how to save it."""

import os
from pathlib import Path

from mazeviz.files.names import check_name, safe_name
from mazeviz.formats.finding import is_lesson
from mazeviz.formats.saving import is_protected, save_maze
from mazeviz.model.maze import Maze
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Command, ConfirmReplace, Discard, Do, Save, SaveAs, Write
from mazeviz.ui.editor.changes import History, Version
from mazeviz.ui.modes.dialog import CANCEL, Choice, Dialog
from mazeviz.ui.modes.prompt import Prompt
from mazeviz.wording import InputError, Message, say


class Draft:
    """Each `then` is the command that was waiting on the save, such as leaving or quitting."""

    def __init__(self, session: Session, maze: Maze) -> None:
        self.session = session
        self.saved = Version(maze, self.session.opened.file)
        self.history = History(self.saved)

    @property
    def maze(self) -> Maze:
        return self.history.now.maze

    @property
    def unsaved(self) -> bool:
        return self.maze is not self.saved.maze and self.maze != self.saved.maze

    def discard(self) -> None:
        self.history = History(self.saved)
        self.session.show_version(self.maze)

    def ask_before(self, then: Command) -> None:
        save = Choice(Message("button.save"), Save(then))
        discard = Choice(Message("button.discard"), Discard(then))
        self._ask("edit.unsaved", Message("edit.unsaved-body"), save, discard, CANCEL)

    def ask_about_disk(self) -> None:
        opened = self.session.opened
        try:
            opened.read_with(opened.overrides)
        except InputError as error:  # there is nothing to choose between
            self.session.tell(Message("edit.unloadable", problem=error.message))
            return
        keep, load = Choice(Message("button.keep")), Choice(Message("button.load"), Do.LOAD_FILE)
        self._ask("edit.changed", Message("edit.changed-body"), keep, load)

    def load_file(self) -> None:
        """The edits go only once the file has been read."""
        opened = self.session.opened
        opened.reload()
        if opened.problem:
            self.session.tell(Message("edit.unloadable", problem=opened.problem.message))
            opened.problem = None
        else:
            self.session.runs.start_on(opened.maze)

    def save(self, then: Command | None) -> None:
        file, watcher = self.history.now.file, self.session.opened.watcher
        if file is None or is_protected(file):
            self.ask_name(then)
        elif watcher and watcher.acknowledge() and file.exists():
            self.ask_about_disk()
        else:
            self.write(file, then)

    def write(self, file: Path, then: Command | None) -> None:
        try:
            self._write(file)
        except InputError as error:
            elsewhere = Choice(Message("button.save-as"), SaveAs(then))
            self._ask(
                "edit.failed", Message("edit.failed-body", problem=error.message), elsewhere, CANCEL
            )
        else:
            if then:
                self.session.pending.append(then)

    def ask_name(self, then: Command | None) -> None:
        origin = self.history.now.file or self.session.opened.file
        folder = origin.parent if origin and not is_lesson(origin) else Path.cwd()

        def take(text: str) -> Command | None:
            file = _typed_path(folder, text)
            if is_protected(file):
                raise InputError("edit.protected").in_file(file.name)
            if os.path.lexists(file):
                return ConfirmReplace(file, then)
            self._write(file)
            return then

        stem = self.history.now.file.stem if self.history.now.file else "maze"
        name = safe_name(stem, ".txt", lambda name: os.path.lexists(folder / name))
        body = Message("edit.name-body", folder=str(folder.resolve()))
        self.session.modes.open(Prompt(self.session, Message("edit.name"), body, name, take))

    def confirm_replace(self, file: Path, then: Command | None) -> None:
        replace = Choice(Message("button.replace"), Write(file, then))
        self._ask("edit.exists", Message("edit.exists-body", file=file.name), CANCEL, replace)

    def name(self, lang: str) -> str:
        return (
            self.session.opened.name(lang)
            if self.history.now.file == self.session.opened.file
            else say(Message("edit.new-maze"), lang)
        )

    def _write(self, file: Path) -> None:
        save_maze(self.maze, file)
        self.history.rename(file)
        self.saved = self.history.now
        self.session.saved_as(file)
        self.session.tell(Message("notice.saved", file=str(file.resolve())))

    def _ask(self, heading: str, body: Message, *choices: Choice) -> None:
        self.session.modes.open(Dialog(self.session, Message(heading), body, choices))


def _typed_path(folder: Path, text: str) -> Path:
    if not text.strip("./\\"):
        raise InputError("edit.no-name")
    file = folder / os.path.expanduser(text)  # noqa: PTH111 - Path's raises on an unknown user
    check_name(file)
    return file if file.suffix.lower() in (".txt", ".maze") else file.with_name(f"{file.name}.txt")
