"""What each of the toolbar's menus holds."""

from itertools import permutations

from mazeviz.runs import name_of
from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import (
    ChangeTextSize,
    ChooseOrder,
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
from mazeviz.ui.panels.frontier import ARROWS
from mazeviz.ui.panels.toolbar import MODE_BUTTONS
from mazeviz.wording import Message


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
        orders = ["".join(each) for each in permutations("NESW")]
        items = [
            Item(
                " ".join(map(ARROWS.__getitem__, order)),
                ChooseOrder(order),
                "",
                order == maze.order,
            )
            for order in orders
        ]
        items.append(_item(Message("menu.diagonal"), Do.DIAGONAL, maze.diagonal))
        session.modes.open(Menu(session, items, anchor, columns=3))
    elif name == "view":
        session.modes.open(Menu(session, _view_items(session), anchor))


def _item(label: Message, command: Command, ticked: bool = False) -> Item:
    return Item(label, command, hint_for(command), ticked)


def _view_items(session: Session) -> list[Item]:
    settings = session.settings
    return [
        _item(Message("menu.dark" if settings.theme == "light" else "menu.light"), Do.THEME),
        _item(Message("menu.language", name=settings.next_language_name), Do.LANGUAGE),
        _item(Message("menu.fit"), Do.FIT),
        _item(Message("menu.follow"), Do.FOLLOW, session.camera.following),
        _item(Message("menu.larger"), ChangeTextSize(1)),
        _item(Message("menu.smaller"), ChangeTextSize(-1)),
        _item(Message("menu.hide" if settings.side_panels else "menu.show"), Do.PANELS),
        _item(Message("menu.full-screen"), Do.FULL_SCREEN),
        *(_item(label, command) for command, label in MODE_BUTTONS.items()),
        *([_item(Message("button.symbols"), Do.SYMBOLS)] if session.opened.keyed else []),
        _item(Message("menu.save-frame"), Do.SAVE_FRAME),
        _item(Message("menu.paste"), Paste()),
        _item(Message("menu.keys"), Do.KEYS),
    ]
