"""The main view: one search, shown as grid, frontier and code at the same step."""

from mazeviz.teaching.lines.guide import LineGuide, limit_of_lines
from mazeviz.teaching.narration import frontier_noun
from mazeviz.trace.state import State
from mazeviz.ui.app.playback import END, MOTION_SECONDS, Playback
from mazeviz.ui.app.session import Mode, Session
from mazeviz.ui.commands import ChangeSpeed, Command, Do, OnTimeline, Step, StepCell
from mazeviz.ui.panels.arrangement import arrange
from mazeviz.ui.panels.banner import draw_search_page
from mazeviz.ui.panels.frontier.panel import draw_frontier
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.narration import draw_step_narration, take_button
from mazeviz.ui.panels.side import draw_side
from mazeviz.ui.panels.transport import draw_transport
from mazeviz.ui.panels.tree import draw_tree
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.wording import Message

RECORDING_SECONDS = 0.008  # of each frame
_ONCE_MORE = Message("notice.quit")


class Watch(Mode):
    keys = "watch"
    _guide: LineGuide | None = None

    @property
    def guide(self) -> LineGuide | None:
        """While going line by line, once the run's lines are known."""
        runs = self.session.runs
        is_current = self._guide and runs.main and self._guide.trace is runs.main.trace
        return self._guide if runs.lines and is_current else None

    @property
    def state(self) -> State | None:
        run, playback = self.session.runs.main, self.session.playback
        if self.guide:
            return self.guide.at(playback.position, playback.place)
        return run.trace.at(min(playback.position, len(run.trace))) if run else None

    @property
    def states(self) -> tuple[State, ...]:
        return (self.state,) if self.state else ()

    def handle(self, command: Command) -> bool:
        session, playback, run = self.session, self.session.playback, self.session.runs.main
        match command:
            case Do.LEAVE if session.notice is not _ONCE_MORE:
                session.tell(_ONCE_MORE)
            case Do.LINES:
                session.runs.set_lines(not session.runs.lines)
                session.settings.side_panels |= session.runs.lines
                self.tick(0)
            case StepCell(direction) if run:
                find = run.trace.next_current if direction > 0 else run.trace.previous_current
                playback.glide(find(playback.position))
            case _:
                return steer(playback, command)
        return True

    def tick(self, seconds: float) -> bool:
        run, playback = self.session.runs.main, self.session.playback
        if run is None:
            return False
        run.work(RECORDING_SECONDS)
        has_new_lines = self._take_up_lines()
        playback.lines_after = self.guide.count if self.guide else None
        return follow(self.session, len(run.trace), seconds, complete=run.done) or has_new_lines

    def _take_up_lines(self) -> bool:
        runs = self.session.runs
        if not runs.lines or not runs.main or self.guide:
            return False
        trace, stops = runs.main.trace, runs.main.trace.stops
        has_enough = stops and stops.is_cut_short and len(trace) > stops.found[-1].step + 1
        if not runs.main.done and not has_enough:
            return False
        if limit := limit_of_lines(trace):
            self.session.tell(limit)
        if stops:
            self._guide = LineGuide(trace)
        else:
            runs.set_lines(False)
        return True

    def draw(self, canvas: Canvas) -> None:
        session, state, run = self.session, self.state, self.session.runs.main
        places = draw_search_page(canvas, session)
        if state is None or run is None:
            return
        moved_from = begin_motion(canvas, session)
        before = None if moved_from is None else run.trace.at(min(moved_from, len(run.trace)))
        grid, frontier, side, tree = arrange(canvas, places.body, state, tree=session.settings.tree)
        sentence, canvas.offers_lines = places.narration.copy(), canvas.interactive
        take_button(canvas, sentence, Message("button.tree"), Do.TREE, chosen=bool(tree))
        if tree:
            draw_tree(canvas, canvas.card(tree), state, run.trace.tree)
        if side:
            draw_side(canvas, side, state)
        else:
            take_button(canvas, sentence, Message("button.panels"), Do.PANELS)
        inside = canvas.card(frontier)
        view = draw_grid_panel(canvas, grid, state.maze, state, session.camera)
        draw_frontier(canvas, inside, state, view, before)
        draw_step_narration(canvas, sentence, state)
        caption = Message("transport.length", frontier=frontier_noun(state.search))
        sizes, progress = run.trace.frontier_sizes, run.trace.progress
        draw_transport(canvas, places.transport, session.playback, caption, sizes, progress)


def follow(session: Session, length: int, seconds: float, *, complete: bool) -> bool:
    """Let the playback's time pass. With motion off, no frame is drawn for one."""
    if not session.settings.motion:
        session.playback.moved_from = None
    return session.playback.follow(length, seconds, complete=complete)


def begin_motion(canvas: Canvas, session: Session) -> int | None:
    """Set how far along the frame is, and return the position that the picture is coming from."""
    playback = session.playback
    if playback.moved_from is None or not session.settings.motion or not canvas.interactive:
        return None
    share = min(1.0, playback.moved_for / MOTION_SECONDS)
    canvas.progress = share * share * (3 - 2 * share)  # it starts and ends gently
    return playback.moved_from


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
