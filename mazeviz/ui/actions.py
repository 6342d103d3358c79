"""The commands that mean the same in every mode."""

from pathlib import Path

from mazeviz.formats.loading import parse
from mazeviz.formats.reading import Request
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Command
from mazeviz.ui.grid.camera import Camera
from mazeviz.ui.menus import open_menu
from mazeviz.ui.modes.compare import Compare
from mazeviz.ui.modes.dialog import Dialog
from mazeviz.ui.modes.help import Help
from mazeviz.ui.modes.quiz import Quiz
from mazeviz.ui.toolkit.clipboard import clipboard_text
from mazeviz.wording import InputError, Message, say

_PAN_PIXELS = 60


def act_on_window(session: Session, command: Command) -> bool:
    """What works under an overlay too."""
    settings = session.settings
    match command:
        case Command("leave"):
            session.modes[-1].close()
        case Command("quit"):
            session.modes.clear()
        case Command("full-screen"):
            settings.full_screen = not settings.full_screen
        case Command("theme"):
            settings.theme = "dark" if settings.theme == "light" else "light"
        case Command("language"):
            settings.lang = settings.next_language
        case Command("text-size", direction):
            settings.change_text_size(direction)
        case Command("panels"):
            settings.side_panels = not settings.side_panels
        case _:
            return False
    return True


def act_on_camera(camera: Camera, command: Command) -> None:
    match command:
        case Command("grid", gesture) if gesture.phase == "wheel":
            camera.zoom_at(gesture.position, gesture.moved[1])
        case Command("grid", gesture) if gesture.phase == "drag":
            camera.pan(gesture.position, gesture.moved)
        case Command("pan", (down, right)):
            camera.pan(None, (-right * _PAN_PIXELS, -down * _PAN_PIXELS))
        case Command("zoom", direction):
            camera.zoom_at(None, direction)
        case Command("fit" | "maze" | "open-index" | "open-path" | "paste"):
            camera.fit()
        case Command("follow"):
            camera.toggle_following()
        case Command("edit") if camera.following:  # or each stroke would move the maze
            camera.toggle_following()


def act_on_desk(session: Session, command: Command) -> None:
    desk = session.desk
    match command:
        case Command("search", algo):
            desk.choose(algo)
        case Command("own-search") if desk.own_search:
            desk.choose(desk.own_search)
        case Command("maze", direction):
            desk.look_again()
            desk.go_to(desk.index + direction * (desk.path is not None))
        case Command("open-index", index):
            desk.go_to(index)
        case Command("browse") if desk.shelf:
            _browse(session)
        case Command("browse"):
            session.tell(Message("notice.no-folder"))
        case Command("open-path", path):
            desk.open_path(Path(path))
        case Command("paste", text):
            _paste(session, clipboard_text() if text is None else text)
        case Command("reload"):
            desk.reload()
        case Command("order", order):
            desk.set_rules(order=order)
        case Command("diagonal") if desk.maze:
            desk.set_rules(diagonal=not desk.maze.diagonal)
        case Command("menu", (name, anchor)):
            open_menu(session, name, anchor)
        case Command("compare"):
            _enter(session, Compare(session))
            desk.compare_with(desk.usual_rival())
        case Command("quiz"):
            _enter(session, Quiz(session))
        case Command("edit"):
            _edit(session)
        case Command("keys"):
            session.modes.append(Help(session))
        case Command("read", (heading, text)):
            session.modes.append(Dialog(session, heading, text))


def _enter(session: Session, mode: Mode) -> None:
    """Modes stand on the main view, never on each other."""
    for other in session.modes[:0:-1]:
        other.close()
    session.modes.append(mode)


# The two largest modes are imported when opened, so that the first frame comes sooner.
def _browse(session: Session) -> None:
    from mazeviz.ui.modes.browse import Browse

    session.desk.look_again()
    session.modes.append(Browse(session))


def _edit(session: Session) -> None:
    from mazeviz.generators.table import generate
    from mazeviz.ui.editor.mode import Edit

    desk = session.desk
    if desk.maze is None:  # a file that cannot be read is left alone
        name = say(Message("edit.new-maze"), session.settings.lang)
        desk.open_maze(generate("blank", 11, 21, 0), name)
    assert desk.maze
    _enter(session, Edit(session, desk.maze))


def _paste(session: Session, text: str) -> None:
    if not text.strip():
        raise InputError("notice.empty-clipboard")
    desk, lang = session.desk, session.settings.lang
    try:
        maze = parse(text.encode("utf-8", "replace"), Request(desk.general_overrides())).maze
    except InputError as error:
        raise error.in_file(say(Message("word.clipboard"), lang)) from None
    desk.open_maze(maze, say(Message("word.pasted"), lang))
