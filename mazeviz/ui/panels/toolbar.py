"""The top bar: the maze, the search, the neighbour order, and the ways into the other modes."""

from typing import Literal

from pygame import Rect

from mazeviz.solvers.table import SOLVERS
from mazeviz.teaching.narration import options_in_words
from mazeviz.trace.state import State
from mazeviz.trace.trace import Trace
from mazeviz.ui.app.session import Session
from mazeviz.ui.commands import ChooseSearch, Do, MenuName, OpenMenu, StepMaze
from mazeviz.ui.keys import hint_for
from mazeviz.ui.panels.frontier.panel import ARROWS
from mazeviz.ui.toolkit import shapes
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_left, take_right
from mazeviz.wording import Message, Text

MODE_BUTTONS = {
    Do.COMPARE: Message("button.compare"),
    Do.QUIZ: Message("button.quiz"),
    Do.EDIT: Message("button.edit"),
}
_ALWAYS_SHOWN = tuple(SOLVERS)[:3]
_PICKER = 322


def top_bar(canvas: Canvas, rect: Rect) -> Rect:
    """Draw the top bar's background, and return the row that its controls stand in."""
    canvas.fill(rect, canvas.theme.card)
    canvas.fill(Rect(rect.left, rect.bottom, rect.w, 1), canvas.theme.edge)
    return rect.inflate(-canvas.px(32), -canvas.px(20))


def draw_toolbar(canvas: Canvas, rect: Rect, session: Session, mode: Do | None) -> None:
    maze = session.opened.maze
    rules = (maze.order, maze.diagonal) if maze else None
    name = session.opened.name(canvas.settings.lang)
    # In Compare, each side has a menu of its own.
    run = session.runs.main if mode is not Do.COMPARE else None
    options = options_label(run.trace) if run else None
    shows = rules, name, _place_in_folder(session), session.runs.search, mode, options
    with_edge = Rect(rect.topleft, (rect.w, rect.h + 1))
    canvas.reuse(with_edge, shows, lambda: _draw_controls(canvas, rect, session, mode, options))


def options_label(state: State | Trace) -> Message | None:
    """None if there are no options to choose, so that the first screen has no such menu."""
    has_options = state.search.traits.options or state.maze.diagonal
    return options_in_words(state.search) or (Message("toolbar.options") if has_options else None)


def _draw_controls(
    canvas: Canvas, rect: Rect, session: Session, mode: Do | None, options: Message | None
) -> None:
    row, gap = top_bar(canvas, rect), canvas.px(6)
    current, maze = session.runs.short_name, session.opened.maze
    more = Message("toolbar.more") if session.runs.search in _ALWAYS_SHOWN else current
    arrows = "".join(ARROWS[way] for way in maze.order) if maze else ""
    order = Message(
        "toolbar.tries-diagonal" if maze and maze.diagonal else "toolbar.tries",
        arrows=arrows,
    )
    view = Message("toolbar.view")
    segments = {name: Message(f"{name}.short") for name in _ALWAYS_SHOWN}
    labels = MODE_BUTTONS | {Do.KEYS: Message("button.keys")}
    buttons: dict[Do, tuple[Text, str]] = {
        action: (label, hint_for(action)) for action, label in labels.items()
    }

    def spare() -> int:
        widths = [dropdown_width(canvas, label) for label in (more, order, view, options) if label]
        widths += [canvas.button_width(*button) for button in buttons.values()]
        taken = sum(widths) + gap * len(widths) + sum(map(canvas.button_width, segments.values()))
        return row.w - taken - canvas.px(12)

    # As room runs out, give up what the View menu or another control also offers.
    if spare() < canvas.px(_PICKER):
        buttons[Do.KEYS] = "?", ""
    if spare() < canvas.px(_PICKER):
        buttons = {action: (label, "") for action, (label, _) in buttons.items()}
    if spare() < canvas.px(_PICKER - 40):
        segments, more = {}, current
    if spare() < canvas.px(_PICKER / 2):
        buttons = {}
    picker_width = min(canvas.px(_PICKER + 40), spare())
    for action, (label, hint) in reversed(buttons.items()):
        if action is Do.EDIT:
            draw_dropdown(canvas, take_right(row, dropdown_width(canvas, view), gap), view, "view")
        slot = take_right(row, canvas.button_width(label, hint), gap)
        canvas.button(slot, label, action, hint, chosen=action == mode)
    if not buttons:
        draw_dropdown(
            canvas, take_right(row, dropdown_width(canvas, view), gap), view, "view-and-modes"
        )
    _draw_picker(canvas, take_left(row, picker_width, gap), session)
    _draw_searches(canvas, row, session, segments, more)
    if maze:
        draw_dropdown(canvas, take_left(row, dropdown_width(canvas, order), gap), order, "order")
    if options:
        draw_dropdown(canvas, take_left(row, dropdown_width(canvas, options)), options, "options")


def dropdown_width(canvas: Canvas, label: Text) -> int:
    return min(canvas.px(250), canvas.button_width(label)) + canvas.px(12)


def draw_dropdown(
    canvas: Canvas,
    rect: Rect,
    label: Text,
    menu: MenuName,
    look: Literal["plain", "segment", "chosen"] = "plain",
) -> None:
    """The last two looks are for a place inside a group of segments."""
    theme = canvas.theme
    fill = {"plain": theme.card, "segment": theme.page, "chosen": theme.accent}[look]
    ink, faint = (
        (theme.on_accent, theme.on_accent) if look == "chosen" else (theme.ink, theme.muted)
    )
    command = OpenMenu(menu, rect.bottomleft)
    canvas.pressable(rect, command, fill, theme.edge if look == "plain" else None)
    inner = rect.inflate(-canvas.px(20), 0)
    inner.w -= canvas.stamp(shapes.icon("open", canvas.px(10), faint), midright=inner.midright).w
    canvas.text(label, canvas.font(15), ink, inner.w, midleft=inner.midleft)


def _place_in_folder(session: Session) -> str:
    folder = session.folder
    return f"{folder.index + 1} / {len(folder.files)}" if folder and session.opened.file else ""


def _draw_picker(canvas: Canvas, rect: Rect, session: Session) -> None:
    theme = canvas.theme
    canvas.box(rect, theme.page, theme.edge)
    inner = rect.inflate(-4, -4)
    for name, direction, take in (("previous", -1, take_left), ("next", 1, take_right)):
        button = take(inner, canvas.px(24))
        canvas.pressable(button, StepMaze(direction), theme.page)
        canvas.stamp(shapes.icon(name, canvas.px(11), theme.muted), center=button.center)
    canvas.pressable(inner, Do.BROWSE, theme.page)
    inner = inner.inflate(-canvas.px(6), 0)
    name, font = session.opened.name(canvas.settings.lang), canvas.font(16, "sans-bold")
    count = _place_in_folder(session)
    count_width = canvas.width(count, canvas.font(14)) + canvas.px(10)
    if count and inner.w - count_width >= min(canvas.px(200), canvas.width(name, font)):
        canvas.text(
            count, canvas.font(14), theme.muted, midleft=take_left(inner, count_width).midleft
        )
    canvas.text(name, font, theme.ink, inner.w, midleft=inner.midleft)


def _draw_searches(
    canvas: Canvas, row: Rect, session: Session, segments: dict[str, Message], more: Text
) -> None:
    theme = canvas.theme
    widths = [canvas.button_width(label) for label in segments.values()]
    group = take_left(row, sum(widths) + dropdown_width(canvas, more) + 6, canvas.px(6))
    canvas.box(group, theme.page, theme.edge)
    group.inflate_ip(-6, -6)
    for (name, label), width in zip(segments.items(), widths, strict=True):
        fill, ink = (
            (theme.accent, theme.on_accent)
            if name == session.runs.search
            else (theme.page, theme.ink)
        )
        button = take_left(group, width)
        canvas.pressable(button, ChooseSearch(name), fill)
        canvas.text(label, canvas.font(15), ink, center=button.center)
    draw_dropdown(
        canvas, group, more, "search", "segment" if session.runs.search in segments else "chosen"
    )
