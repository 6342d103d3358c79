"""The commands that mean the same in every mode."""

from mazeviz.ui.app.maze_folder import folder_at
from mazeviz.ui.app.open_maze import OpenMaze
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import (
    ChangeTextSize,
    ChooseOrder,
    ChooseSearch,
    Command,
    Do,
    OnGrid,
    OpenIndex,
    OpenMenu,
    OpenPath,
    Pan,
    Paste,
    Read,
    StepMaze,
    Zoom,
)
from mazeviz.ui.grid.camera import Camera
from mazeviz.ui.menus import open_menu
from mazeviz.ui.modes.compare import Compare
from mazeviz.ui.modes.dialog import Dialog
from mazeviz.ui.modes.help import Help
from mazeviz.ui.modes.loading import open_file
from mazeviz.ui.modes.quiz import Quiz
from mazeviz.ui.toolkit.clipboard import clipboard_text
from mazeviz.wording import InputError, Message, say

_PAN_PIXELS = 60


def act_on_window(session: Session, command: Command) -> bool:
    """What works under an overlay too."""
    settings = session.settings
    match command:
        case Do.LEAVE:
            session.modes.top.close()
        case Do.QUIT:
            session.modes.quit()
        case Do.FULL_SCREEN:
            settings.full_screen = not settings.full_screen
        case Do.THEME:
            settings.theme = "dark" if settings.theme == "light" else "light"
        case Do.LANGUAGE:
            settings.lang = settings.next_language
        case ChangeTextSize(direction):
            settings.change_text_size(direction)
        case Do.MOTION:
            settings.motion = not settings.motion
            session.tell(Message("notice.motion-on" if settings.motion else "notice.motion-off"))
        case Do.TREE:
            settings.tree = not settings.tree
        case Do.PANELS:
            settings.side_panels = not settings.side_panels
        case _:
            return False
    return True


def act_on_camera(camera: Camera, command: Command) -> None:
    match command:
        case OnGrid(gesture) if gesture.phase == "wheel":
            camera.zoom_at(gesture.position, gesture.moved[1])
        case OnGrid(gesture) if gesture.phase == "drag":
            camera.pan(gesture.position, gesture.moved)
        case Pan(down, right):
            camera.pan(None, (-right * _PAN_PIXELS, -down * _PAN_PIXELS))
        case Zoom(direction):
            camera.zoom_at(None, direction)
        case Do.FIT | StepMaze() | OpenIndex() | OpenPath() | Paste():
            camera.fit()
        case Do.FOLLOW:
            camera.toggle_following()
        case Do.EDIT if camera.following:  # or each stroke would move the maze
            camera.toggle_following()


def act_on_maze(session: Session, command: Command) -> None:
    """What opens another maze, or searches this one in another way."""
    runs, opened, folder = session.runs, session.opened, session.folder
    match command:
        case ChooseSearch(name):
            runs.choose(name)
        case Do.OWN_SEARCH if runs.own_search:
            runs.choose(runs.own_search)
        case ChooseOrder(order) if opened.maze:
            opened.set_rules(order=order)
            runs.start_on(opened.maze)
        case Do.DIAGONAL if opened.maze:
            opened.set_rules(diagonal=not opened.maze.diagonal)
            runs.start_on(opened.maze)
        case StepMaze(direction) if folder:
            folder.refresh()
            # From a maze that has no file, either direction leads back to the folder's own.
            open_file(session, folder.at(folder.index + direction if opened.file else folder.index))
        case OpenIndex(index) if folder:
            open_file(session, folder.at(index))
        case OpenPath(path):
            open_file(session, folder_at(path, folder))
        case Paste(text):
            _paste(session, clipboard_text() if text is None else text)
        case Do.RELOAD:
            session.reload()


def open_mode(session: Session, command: Command) -> None:
    match command:
        case Do.BROWSE:
            _browse(session)
        case OpenMenu(name, anchor):
            open_menu(session, name, anchor)
        case Do.COMPARE:
            session.modes.open(Compare(session))
        case Do.QUIZ:
            session.modes.open(Quiz(session))
        case Do.EDIT:
            _edit(session)
        case Do.SYMBOLS:
            _symbols(session)
        case Do.KEYS:
            session.modes.open(Help(session))
        case Read(heading, text):
            session.modes.open(Dialog(session, heading, text))


# The largest modes are imported when opened, so that the first frame comes sooner.
def _symbols(session: Session) -> None:
    from mazeviz.ui.modes.symbols import NameSymbols

    if session.opened.keyed is None:
        raise InputError("notice.no-symbols")
    session.modes.open(NameSymbols(session, session.opened.keyed))


def _browse(session: Session) -> None:
    from mazeviz.ui.modes.browse import Browse

    if session.folder:
        session.folder.refresh()
    session.modes.open(Browse(session, session.folder))


def _edit(session: Session) -> None:
    from mazeviz.generators.table import generate
    from mazeviz.ui.editor.mode import Edit

    maze = session.opened.maze
    if maze is None:  # a file that cannot be read is left alone
        maze = generate("blank", 11, 21, 0)
        session.open(OpenMaze(say(Message("edit.new-maze"), session.settings.lang), maze))
    session.modes.open(Edit(session, maze))


def _paste(session: Session, text: str) -> None:
    if not text.strip():
        raise InputError("notice.empty-clipboard")
    lang = session.settings.lang
    pasted = OpenMaze(say(Message("word.pasted"), lang), None, overrides=session.overrides)
    pasted.pasted = text.encode("utf-8", "replace")
    pasted.reload()
    if pasted.problem:
        pasted.problem.in_file(say(Message("word.clipboard"), lang))
        if not pasted.needs_legend:
            raise pasted.problem
    session.open(pasted)
