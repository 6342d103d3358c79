"""What each of the toolbar's menus holds."""

from itertools import permutations

from mazeviz.runs import name_of
from mazeviz.solvers.table import SOLVERS
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import Command, Point
from mazeviz.ui.keys import hint_for
from mazeviz.ui.modes.menu import Item, Menu
from mazeviz.ui.panels.frontier import ARROWS
from mazeviz.wording import Message


def open_menu(session: Session, name: str, anchor: Point | None) -> None:
    desk = session.desk
    if name in ("search", "rival"):
        chosen = desk.algo if name == "search" else desk.rival
        items = [
            _item(Message(f"{algo}.long"), Command(name, algo), algo == chosen) for algo in SOLVERS
        ]
        if name == "search" and desk.own_search:
            own = Item(
                name_of(desk.own_search), Command("own-search"), "9", chosen is desk.own_search
            )
            items.append(own)
        session.modes.append(Menu(session, items, anchor))
    elif name == "order" and desk.maze:
        orders = ["".join(each) for each in permutations("NESW")]
        items = [
            Item(
                " ".join(map(ARROWS.__getitem__, order)),
                Command("order", order),
                "",
                order == desk.maze.order,
            )
            for order in orders
        ]
        items.append(_item(Message("menu.diagonal"), Command("diagonal"), desk.maze.diagonal))
        session.modes.append(Menu(session, items, anchor, columns=3))
    elif name == "view":
        session.modes.append(Menu(session, _view_items(session), anchor))


def _item(label: Message, command: Command, ticked: bool = False) -> Item:
    return Item(label, command, hint_for(command), ticked)


def _view_items(session: Session) -> list[Item]:
    settings = session.settings
    return [
        _item(
            Message("menu.dark" if settings.theme == "light" else "menu.light"), Command("theme")
        ),
        _item(Message("menu.language", name=settings.next_language_name), Command("language")),
        _item(Message("menu.fit"), Command("fit")),
        _item(Message("menu.follow"), Command("follow"), session.camera.following),
        _item(Message("menu.larger"), Command("text-size", 1)),
        _item(Message("menu.smaller"), Command("text-size", -1)),
        _item(Message("menu.hide" if settings.side_panels else "menu.show"), Command("panels")),
        _item(Message("menu.full-screen"), Command("full-screen")),
        *(_item(Message(f"button.{mode}"), Command(mode)) for mode in ("compare", "quiz", "edit")),
        _item(Message("menu.save-frame"), Command("save-frame")),
        _item(Message("menu.paste"), Command("paste")),
        _item(Message("menu.keys"), Command("keys")),
    ]
