"""The main view: one search, shown as grid, frontier and code at the same step."""

from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.state import State
from mazeviz.ui.app.playback import END, Playback
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import ChangeSpeed, Command, Do, OnTimeline, Step, StepCell
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.panels.banner import draw_search_page
from mazeviz.ui.panels.frontier import FrontierPanel, needs_wide_frontier
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import draw_step_narration
from mazeviz.ui.panels.side import draw_side
from mazeviz.ui.panels.transport import draw_transport
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import Layout
from mazeviz.wording import Message

RECORDING_SECONDS = 0.008  # of each frame


class Watch(Mode):
    keys = "watch"

    @property
    def state(self) -> State | None:
        run = self.session.runs.main
        return run.trace.at(self.session.playback.position) if run else None

    @property
    def states(self) -> tuple[State, ...]:
        return (self.state,) if self.state else ()

    def handle(self, command: Command) -> bool:
        playback, run = self.session.playback, self.session.runs.main
        if isinstance(command, StepCell) and run:
            find = run.trace.next_current if command.direction > 0 else run.trace.previous_current
            playback.seek(find(playback.position))
            return True
        return steer(playback, command)

    def tick(self, seconds: float) -> bool:
        run, playback = self.session.runs.main, self.session.playback
        if run is None:
            return False
        run.work(RECORDING_SECONDS)
        return playback.follow(len(run.trace), seconds, complete=run.done)

    def draw(self, canvas: Canvas) -> None:
        session, state, run = self.session, self.state, self.session.runs.main
        places = draw_search_page(canvas, session)
        if state is None or run is None:
            return
        draw_search(canvas, places, session, state)
        draw_step_narration(canvas, places.narration, state)
        caption = Message("transport.length", frontier=frontier_noun(state.search))
        draw_transport(
            canvas,
            places.transport,
            session.playback,
            caption,
            run.trace.frontier_sizes,
            run.trace.progress,
        )


def draw_search(canvas: Canvas, places: Layout, session: Session, state: State) -> Viewport:
    wide = needs_wide_frontier(state.search) or not session.settings.side_panels
    grid, frontier, side = places.columns(
        places.body, wide_frontier=wide, side=session.settings.side_panels
    )
    FrontierPanel(canvas, state).draw(canvas.card(frontier))
    if side:
        draw_side(canvas, side, state)
    return draw_grid_panel(canvas, grid, state.maze, state, session.camera)


def steer(playback: Playback, command: Command) -> bool:
    """The commands that move the cursor, in any mode with a timeline."""
    match command:
        case Step(count):
            playback.step(count)
        case Do.PLAY:
            playback.toggle()
        case ChangeSpeed(direction):
            playback.change_speed(direction)
        case Do.FIRST:
            playback.seek(0)
        case Do.LAST:
            playback.seek(END)
        case OnTimeline(gesture) if gesture.phase == "wheel":
            playback.step(-gesture.moved[1])
        case OnTimeline(_, share):
            playback.seek(round(share * playback.length))
        case _:
            return False
    return True
