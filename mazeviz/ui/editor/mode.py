"""The editor: draw a maze while the search runs again after every change."""

from random import randrange
from typing import get_args

from pygame import Rect

from mazeviz.formats.text.coordinates import parse_size
from mazeviz.generators.table import BLANKS, KINDS, generate
from mazeviz.model.maze import Maze
from mazeviz.teaching.narration import narrate
from mazeviz.ui.app.session import Mode, Session, Status
from mazeviz.ui.commands import (
    MIDDLE_BUTTON,
    RIGHT_BUTTON,
    ChangeTextSize,
    ChooseCost,
    ChooseSearch,
    ChooseTool,
    Command,
    ConfirmReplace,
    Discard,
    Do,
    EditText,
    Gesture,
    MenuName,
    NewMaze,
    OnGrid,
    OnSheet,
    OpenMenu,
    Pan,
    Read,
    Save,
    SaveAs,
    StartWith,
    Tool,
    Write,
    Zoom,
)
from mazeviz.ui.editor.brush import Stroke
from mazeviz.ui.editor.changes import Version
from mazeviz.ui.editor.draft import Draft
from mazeviz.ui.editor.lesson import comparison_in_view
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.keys import hint_for
from mazeviz.ui.modes.menu import Item, Menu
from mazeviz.ui.modes.prompt import Prompt
from mazeviz.ui.modes.watch import RECORDING_SECONDS
from mazeviz.ui.panels.banner import draw_page
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import draw_narration, ending_chip
from mazeviz.ui.panels.toolbar import draw_dropdown, dropdown_width, top_bar
from mazeviz.ui.panels.transport import draw_action_bar
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import Layout, take_bottom, take_left, take_right
from mazeviz.wording import Message, Text

_ACTIONS: tuple[tuple[str, Command], ...] = (
    ("edit.title", EditText("title")),
    ("edit.note", EditText("note")),
    ("button.undo", Do.UNDO),
    ("button.redo", Do.REDO),
    ("button.save", Save()),
    ("button.done", Do.LEAVE),
)
# What other parts of the window handle while the editor stays open.
_HARMLESS = (
    Do.RELOAD, Do.OWN_SEARCH, Do.KEYS, Do.FIT, Do.PANELS, Do.THEME, Do.LANGUAGE, Do.FULL_SCREEN,
    Do.MOTION,
)  # fmt: skip
_HARMLESS_KINDS = (ChooseSearch, ChangeTextSize, OpenMenu, Read, OnGrid, OnSheet, Pan, Zoom)


class Edit(Mode):
    keys = "edit"

    def __init__(self, session: Session, maze: Maze) -> None:
        super().__init__(session)
        self.draft = Draft(session, maze, comparison_in_view(session.runs))
        self.tool: Tool = "wall"
        self.cost = 5
        self._view: Viewport | None = None  # as last drawn
        self._stroke: Stroke | None = None
        self._stroke_has_changed = False
        self._made: Maze | None = None  # by a generator, so that it holds nobody's work

    def restart(self) -> None:
        """The open maze changed. If that was not an edit, the file was read again."""
        maze = self.session.opened.maze
        if maze and maze is not self.draft.maze:
            self.draft, self._stroke = Draft(self.session, maze, {}), None

    def handle(self, command: Command) -> bool:
        match command:
            case ChooseTool(tool):
                self.tool = tool
            case ChooseCost(cost):
                self.tool, self.cost = "cost", cost
            case OnGrid(gesture) if gesture.phase != "wheel" and gesture.button != MIDDLE_BUTTON:
                self._paint(gesture)
            case Do.UNDO | Do.REDO:
                self._stroke = None
                self.draft.history.move(-1 if command is Do.UNDO else 1)
                self.session.show_version(self.draft.maze)
            case OpenMenu("new" | "cost" as name, anchor):
                self.session.modes.open(Menu(self.session, self._items(name), anchor))
            case EditText(name):
                self.draft.ask_text(name)
            case NewMaze() if self.draft.unsaved and self.draft.maze is not self._made:
                self.draft.ask_before(command)
            case NewMaze(kind):
                self._ask_size(kind)
            case StartWith(maze):
                self._made = maze
                self._change(Version(maze, None))
            case _:
                return self._handle_file(command)
        return True

    def _handle_file(self, command: Command) -> bool:
        draft = self.draft
        match command:
            case Save(then):
                draft.save(then)
            case SaveAs(then):
                draft.ask_name(then)
            case ConfirmReplace(file, then):
                draft.confirm_replace(file, then)
            case Write(file, then):
                draft.write(file, then)
            case Discard(then):
                draft.discard()
                self.session.pending.append(then)
            case Do.RELOAD if draft.unsaved:
                draft.ask_about_disk()
            case Do.LOAD_FILE:
                draft.load_file()
            case _ if command in _HARMLESS or isinstance(command, _HARMLESS_KINDS):
                return False
            case _:
                self._leave(command)
        return True

    def _leave(self, then: Command) -> None:
        """The one way out. Whatever is not known to be harmless may replace the maze."""
        if self.draft.unsaved:
            self.draft.ask_before(then)
        else:
            self.close(None if then in (Do.LEAVE, Do.EDIT) else then)

    def _paint(self, gesture: Gesture) -> None:
        if gesture.phase == "press" and self._view:
            tool = "erase" if gesture.button == RIGHT_BUTTON else self.tool
            self._stroke = Stroke(self.draft.maze, self._view, gesture.position, tool, self.cost)
            self._stroke_has_changed = False
        if gesture.phase == "release":
            self._stroke = None
        elif self._stroke:
            maze = self._stroke.apply(self.draft.maze, gesture.position)
            if maze != self.draft.maze:
                self._change(
                    Version(maze, self.draft.history.now.file), amend=self._stroke_has_changed
                )
                self._stroke_has_changed = True

    def _change(self, version: Version, *, amend: bool = False) -> None:
        self.draft.history.add(version, amend=amend)
        self.session.show_version(version.maze)

    def _items(self, menu: MenuName) -> list[Item]:
        if menu == "new":
            return [Item(Message(f"generator.{kind}"), NewMaze(kind)) for kind in BLANKS + KINDS]
        return [
            Item(f"×{cost}", ChooseCost(cost), str(cost), cost == self.cost)
            for cost in range(2, 10)
        ]

    def _ask_size(self, kind: str) -> None:
        def take(text: str) -> Command:
            self._stroke = None
            return StartWith(generate(kind, *parse_size(text), seed=randrange(10**6)))

        heading = Message(f"generator.{kind}")
        self.session.modes.open(Prompt(self.session, heading, Message("edit.size"), "11x21", take))

    def tick(self, seconds: float) -> bool:
        run = self.session.runs.main
        if run is None or run.done:
            return False
        run.work(RECORDING_SECONDS)
        return True

    def draw(self, canvas: Canvas) -> None:
        session, run = self.session, self.session.runs.main
        places = draw_page(canvas, session)
        if self.draft.has_stale_note:
            self._draw_warning(canvas, take_bottom(places.body, canvas.px(32), canvas.px(8)))
        self._draw_tools(canvas, places)
        state = run.trace.at(len(run.trace)) if run else None
        self._view = draw_grid_panel(
            canvas, places.body, self.draft.maze, state, session.camera, follows=False
        )
        if run and run.trace.ending:
            draw_narration(
                canvas, places.narration, [ending_chip(run.trace.ending)], narrate(run.trace.last)
            )
        draws_edges = self.tool == "wall" and self.draft.maze.passages is not None
        hint = Message("edit.edge-hint" if draws_edges else f"edit.{self.tool}-hint")
        draw_action_bar(canvas, places.transport, hint, _ACTIONS)

    def _draw_warning(self, canvas: Canvas, rect: Rect) -> None:
        canvas.pressable(rect, EditText("note"), canvas.theme.lit_line, canvas.theme.waiting_edge)
        inner, warning = rect.inflate(-canvas.px(24), 0), Message("edit.stale-note")
        canvas.text(warning, canvas.font(14), canvas.theme.ink, inner.w, midleft=inner.midleft)

    def _draw_tools(self, canvas: Canvas, places: Layout) -> None:
        row, gap = top_bar(canvas, places.toolbar), canvas.px(6)
        search = self.session.runs.short_name
        menus: dict[MenuName, Text] = {"new": Message("button.new"), "search": search}
        for menu, label in menus.items():
            draw_dropdown(canvas, take_right(row, dropdown_width(canvas, label), gap), label, menu)
        for tool in get_args(Tool):
            label, command = Message(f"edit.{tool}", cost=self.cost), ChooseTool(tool)
            if tool == "cost":
                slot = take_left(row, dropdown_width(canvas, label), gap)
                draw_dropdown(
                    canvas, slot, label, "cost", "chosen" if self.tool == tool else "plain"
                )
            else:
                slot = take_left(row, canvas.button_width(label, hint_for(command)), gap)
                canvas.button(slot, label, command, hint_for(command), chosen=self.tool == tool)
        name = self.draft.name(canvas.settings.lang)
        label = Message("edit.status-unsaved" if self.draft.unsaved else "edit.status", name=name)
        canvas.text(
            label, canvas.font(16, "sans-bold"), canvas.theme.ink, row.w - gap, center=row.center
        )

    def status(self) -> Status:
        runs = self.session.runs
        steps = len(runs.main.trace) if runs.main else 0
        return Status(runs.name, steps, steps)
