"""The editor: draw a maze while the search runs again after every change."""

from random import randrange

from mazeviz.formats.text.coordinates import parse_size
from mazeviz.generators.table import BLANKS, KINDS, generate
from mazeviz.model.maze import Maze
from mazeviz.teaching.narration import narrate
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import Command, Gesture
from mazeviz.ui.editor.brush import TOOLS, Stroke
from mazeviz.ui.editor.changes import Version
from mazeviz.ui.editor.draft import Draft
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.keys import hint_for
from mazeviz.ui.modes.menu import Item, Menu
from mazeviz.ui.modes.prompt import Prompt
from mazeviz.ui.modes.watch import RECORDING_SECONDS
from mazeviz.ui.panels.banner import draw_page
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import draw_narration
from mazeviz.ui.panels.toolbar import draw_dropdown, dropdown_width, top_bar
from mazeviz.ui.panels.transport import draw_action_bar
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import Layout, take_left, take_right
from mazeviz.wording import Message

_LEAVING = ("leave", "edit", "quit", "open-path")
_ACTIONS = (
    ("button.undo", Command("history", -1)),
    ("button.redo", Command("history", 1)),
    ("button.save", Command("save")),
    ("button.done", Command("leave")),
)


class Edit(Mode):
    keys = "edit"

    def __init__(self, session: Session, maze: Maze) -> None:
        super().__init__(session)
        self.draft = Draft(session, maze)
        self.tool, self.cost = "wall", 5
        self._view: Viewport | None = None  # as last drawn
        self._stroke: Stroke | None = None
        self._stroke_has_changed = False

    def restart(self) -> None:
        """The desk's maze changed. If that was not an edit, the file was read again."""
        maze = self.session.desk.maze
        if maze and maze is not self.draft.maze:
            self.draft, self._stroke = Draft(self.session, maze), None

    def handle(self, command: Command) -> bool:
        match command:
            case Command("tool", tool):
                self.tool = tool
            case Command("cost", cost):
                self.tool, self.cost = "cost", cost
            case Command("grid", gesture) if gesture.phase != "wheel" and gesture.button != 2:
                self._paint(gesture)
            case Command("history", direction):
                self._stroke = None
                self.draft.history.move(direction)
                self.session.desk.show_version(self.draft.maze)
            case Command("menu", ("new" | "cost" as name, anchor)):
                self.session.modes.append(Menu(self.session, self._items(name), anchor))
            case Command("new", kind):
                self._ask_size(kind)
            case Command("start-with", maze):
                self._change(Version(maze, None))
            case _:
                return self._handle_file(command)
        return True

    def _handle_file(self, command: Command) -> bool:
        draft = self.draft
        match command:
            case Command("save", then):
                draft.save(then)
            case Command("save-as", then):
                draft.ask_name(then)
            case Command("confirm-replace", (file, then)):
                draft.confirm_replace(file, then)
            case Command("write", (file, then)):
                draft.write(file, then)
            case Command("discard", then):
                draft.discard()
                self.session.pending.append(then)
            case Command("reload") if draft.unsaved:
                draft.ask_about_disk()
            case Command(action) if action in _LEAVING and draft.unsaved:
                draft.ask_before(command)
            case Command(action) if action in _LEAVING:
                self.close(None if action in ("leave", "edit") else command)
            case _:
                return False
        return True

    def _paint(self, gesture: Gesture) -> None:
        if gesture.phase == "press" and self._view:
            tool = "erase" if gesture.button == 3 else self.tool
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
        self.session.desk.show_version(version.maze)

    def _items(self, menu: str) -> list[Item]:
        if menu == "new":
            return [
                Item(Message(f"generator.{kind}"), Command("new", kind)) for kind in BLANKS + KINDS
            ]
        return [
            Item(f"×{cost}", Command("cost", cost), str(cost), cost == self.cost)
            for cost in range(2, 10)
        ]

    def _ask_size(self, kind: str) -> None:
        def take(text: str) -> Command:
            self._stroke = None
            return Command("start-with", generate(kind, *parse_size(text), seed=randrange(10**6)))

        heading = Message(f"generator.{kind}")
        self.session.modes.append(
            Prompt(self.session, heading, Message("edit.size"), "11x21", take)
        )

    def tick(self, seconds: float) -> bool:
        run = self.session.desk.run
        if run is None or run.done:
            return False
        run.work(RECORDING_SECONDS)
        return True

    def draw(self, canvas: Canvas) -> None:
        session, run = self.session, self.session.desk.run
        places = draw_page(canvas, session.desk)
        self._draw_tools(canvas, places)
        state = run.trace.at(len(run.trace)) if run else None
        self._view = draw_grid_panel(
            canvas, places.body, self.draft.maze, state, session.camera, follows=False
        )
        if run and run.trace.outcome:
            draw_narration(canvas, places.narration, [run.trace.outcome], narrate(run.trace.last))
        tool = "edge" if self.tool == "wall" and self.draft.maze.passages is not None else self.tool
        draw_action_bar(canvas, places.transport, Message(f"edit.{tool}-hint"), _ACTIONS)

    def _draw_tools(self, canvas: Canvas, places: Layout) -> None:
        row, gap, desk = top_bar(canvas, places.toolbar), canvas.px(6), self.session.desk
        menus = {"new": Message("button.new"), "search": desk.short_algo_name}
        for menu, label in menus.items():
            draw_dropdown(canvas, take_right(row, dropdown_width(canvas, label), gap), label, menu)
        for tool in TOOLS:
            label, command = Message(f"edit.{tool}", cost=self.cost), Command("tool", tool)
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

    def status(self) -> str:
        desk = self.session.desk
        steps = len(desk.run.trace) if desk.run else 0
        return f"{desk.algo_name} · step {steps}/{steps}"
