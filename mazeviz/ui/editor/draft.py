"""The maze being edited, against the file it came from: what is unsaved, and how to save it."""

import os
from pathlib import Path

from mazeviz.files.names import safe_name, typed_path
from mazeviz.formats.finding import is_lesson
from mazeviz.formats.saving import is_protected, save_maze
from mazeviz.formats.text.header import STALE_NOTE, key_shown, translated
from mazeviz.model.maze import Maze
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Command, ConfirmReplace, Discard, Do, Save, SaveAs, Write
from mazeviz.ui.editor.changes import History, Version
from mazeviz.ui.editor.lesson import has_outgrown_note, versions_of, with_searches, with_text
from mazeviz.ui.modes.dialog import CANCEL, Choice, Dialog
from mazeviz.ui.modes.prompt import Prompt
from mazeviz.wording import InputError, Message, say


class Draft:
    """Each `then` is the command that was waiting on the save, such as leaving or quitting."""

    def __init__(self, session: Session, maze: Maze, comparison: dict[str, str]) -> None:
        self.session, self.comparison = session, comparison
        self._noted: dict[str, Maze] = {}  # each note, with the maze that it was written for
        self._noted[_notes(maze)] = session.opened.as_written or maze
        self.saved = Version(maze, self.session.opened.file)
        self.history = History(self.saved)

    @property
    def maze(self) -> Maze:
        return self.history.now.maze

    @property
    def unsaved(self) -> bool:
        return self.maze is not self.saved.maze and self.maze != self.saved.maze

    @property
    def in_view(self) -> Maze:
        """With the searches in view, as it would be saved."""
        return with_searches(self.maze, self.session.runs, self.comparison)

    @property
    def has_stale_note(self) -> bool:
        return has_outgrown_note(self.in_view, self._noted.get(_notes(self.maze), self.in_view))

    def ask_text(self, name: str) -> None:
        session, lang = self.session, self.session.settings.lang

        def take(text: str) -> None:
            # A bundled lesson's translations are ours, and would go on saying the old thing.
            is_ours = bool(session.opened.file and is_lesson(session.opened.file))
            maze = with_text(self.maze, name, text, lang, keeps_translations=not is_ours)
            self.history.add(Version(maze, self.history.now.file))
            session.show_version(maze)
            if name == "note":
                self._noted[_notes(maze)] = self.in_view
            if others := [
                key for key in versions_of(maze, name) if key != key_shown(maze, name, lang)
            ]:
                session.tell(Message("edit.other-languages", keys=others))

        heading, body = Message(f"edit.{name}"), Message(f"edit.{name}-body")
        text, rows = translated(self.maze, name, lang), 5 if name == "note" else 1
        session.modes.open(Prompt(session, heading, body, text, take, rows=rows))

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
        folder = self.session.opened.folder_to_save_in

        def take(text: str) -> Command | None:
            file = typed_path(folder, text, (".txt", ".maze"))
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
        maze = self.in_view
        if self.has_stale_note:
            maze = maze.replace(header={**maze.header, STALE_NOTE: "yes"})
        save_maze(maze, file)
        if maze != self.maze:
            self.history.add(Version(maze, self.history.now.file), amend=True)
            self.session.show_version(maze)
        self.history.rename(file)
        self.saved = self.history.now
        self.session.saved_as(file)
        self.session.tell(Message("notice.saved", file=str(file.resolve())))

    def _ask(self, heading: str, body: Message, *choices: Choice) -> None:
        self.session.modes.open(Dialog(self.session, Message(heading), body, choices))


def _notes(maze: Maze) -> str:
    return "".join(maze.header[key] for key in versions_of(maze, "note"))
