"""One step for a lecture's slide: the maze, the frontier and the sentence, with no controls."""

from pygame import Rect

from mazeviz.teaching.narration import name_with_options, search_name
from mazeviz.ui.app.session import Session
from mazeviz.ui.modes.compare import Compare, sentence_at
from mazeviz.ui.modes.watch import Watch
from mazeviz.ui.panels.arrangement import arrange
from mazeviz.ui.panels.frontier.panel import draw_frontier
from mazeviz.ui.panels.grid import draw_grid_panel
from mazeviz.ui.panels.halves import draw_halves
from mazeviz.ui.panels.narration import draw_narration, draw_step_narration
from mazeviz.ui.panels.tree import draw_tree
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_bottom, take_top
from mazeviz.wording import Message

TEXT_SIZE, TEXT_SIZE_FOR_TWO = 1.45, 1.15  # times the window's
_COLUMN_ROOM = 6  # entries; a strip under the maze shows more


def draw_slide(canvas: Canvas, session: Session, mode: Watch | Compare) -> None:
    canvas.surface.fill(canvas.theme.page)
    area, states = canvas.surface.get_rect().inflate(-canvas.px(32), -canvas.px(12)), mode.states
    _draw_heading(canvas, area, session, "cell" if len(states) > 1 else "step")
    sentence = take_bottom(area, canvas.px(62))
    trees = [run.trace.tree for run in session.runs.both] if canvas.settings.tree else []
    if isinstance(mode, Compare) and mode.comparison:
        draw_halves(canvas, area, states, None, trees, session.camera, code=False)
        draw_narration(canvas, sentence, *sentence_at(mode.comparison, session.playback.position))
        return
    is_long = session.runs.both[0].trace.max_frontier > _COLUMN_ROOM and not trees
    grid, frontier, _, tree = arrange(canvas, area, states[0], tree=bool(trees), strip=is_long)
    draw_grid_panel(canvas, grid, states[0].maze, states[0], session.camera)
    draw_frontier(canvas, canvas.card(frontier), states[0])
    if tree:
        draw_tree(canvas, canvas.card(tree), states[0], trees[0])
    draw_step_narration(canvas, sentence, states[0])


def _draw_heading(canvas: Canvas, area: Rect, session: Session, unit: str) -> None:
    theme, row, playback = canvas.theme, take_top(area, canvas.px(38)), session.playback
    position = Message(f"transport.{unit}", at=playback.position, total=playback.length)
    row.w -= canvas.text(position, canvas.font(16), theme.muted, midright=row.midright).w + 20
    traces = [run.trace for run in session.runs.both]
    names = [
        name_with_options(each.search) if each.search.options else search_name(each.search, "long")
        for each in traces
    ]
    heading = Message("slide.heading", maze=session.opened.name(canvas.settings.lang), search=names)
    canvas.text(heading, canvas.font(19, "sans-bold"), theme.ink, row.w, midleft=row.midleft)
    if guesses := [*traces[0].maze.assumed, *traces[0].search.assumed]:
        line, text = (
            take_top(area, canvas.font(13).height, 4),
            Message("panel.assumed", guesses=guesses),
        )
        canvas.text(text, canvas.font(13), theme.muted, line.w, midleft=line.midleft)
