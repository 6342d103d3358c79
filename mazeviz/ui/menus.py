"""What each of the toolbar's menus holds."""

from mazeviz.runs import name_of
from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import (
    ChangeTextSize,
    ChooseRival,
    ChooseSearch,
    Command,
    Do,
    MenuName,
    Paste,
    Point,
)
from mazeviz.ui.keys import hint_for
from mazeviz.ui.modes.menu import Item, Menu
from mazeviz.ui.modes.options import ChooseOptions
from mazeviz.ui.modes.order import PutInOrder
from mazeviz.ui.panels.toolbar import MODE_BUTTONS
from mazeviz.wording import InputError, Message


def open_menu(session: Session, name: MenuName, anchor: Point | None) -> None:
    runs, maze = session.runs, session.opened.maze
    if name in ("search", "rival"):
        chosen = runs.search if name == "search" else runs.rival
        choose = ChooseSearch if name == "search" else ChooseRival
        items = [_item(Message(f"{algo}.long"), choose(algo), algo == chosen) for algo in SOLVERS]
        if name == "search" and runs.own_search:
            own = Item(name_of(runs.own_search), Do.OWN_SEARCH, "9", chosen is runs.own_search)
            items.append(own)
        session.modes.open(Menu(session, items, anchor))
    elif name == "order" and maze:
        session.modes.open(PutInOrder(session, maze.order, anchor))
    elif name in ("options", "rival-options"):
        options = ChooseOptions(session, anchor, of_rival=name != "options")
        if not options.rows:
            raise InputError("notice.no-options")
        session.modes.open(options)
    elif name in ("view", "view-and-modes"):
        modes = MODE_BUTTONS | {Do.KEYS: Message("button.keys")} if name != "view" else {}
        items = [_item(label, command) for command, label in modes.items()]
        session.modes.open(Menu(session, items + _view_items(session), anchor))


def _item(label: Message, command: Command, ticked: bool = False) -> Item:
    return Item(label, command, hint_for(command), ticked)


def _view_items(session: Session) -> list[Item]:
    """Only what has no button of its own."""
    settings = session.settings
    return [
        _item(Message("menu.dark" if settings.theme == "light" else "menu.light"), Do.THEME),
        _item(Message("menu.language", name=settings.next_language_name), Do.LANGUAGE),
        _item(Message("menu.larger"), ChangeTextSize(1)),
        _item(Message("menu.smaller"), ChangeTextSize(-1)),
        _item(Message("menu.motion-off" if settings.motion else "menu.motion-on"), Do.MOTION),
        _item(Message("menu.hide" if settings.side_panels else "menu.show"), Do.PANELS),
        _item(Message("menu.follow"), Do.FOLLOW, session.camera.following),
        _item(Message("menu.full-screen"), Do.FULL_SCREEN),
        _item(Message("menu.save-frame"), Do.SAVE_FRAME),
        _item(Message("menu.paste"), Paste()),
    ]
