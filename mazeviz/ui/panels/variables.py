"""The running function's variables, with what has just changed lit, and what it has printed."""

from pygame import Rect

from mazeviz.teaching.lines.guide import LineState, Variable
from mazeviz.trace.state import State
from mazeviz.ui.commands import OnEntry, Read
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.fonts import Font
from mazeviz.ui.toolkit.hotspots import Button, GestureArea
from mazeviz.ui.toolkit.layout import take_bottom, take_left, take_top
from mazeviz.wording import Message

_OUTPUT_LINES = 2


def variables_height(canvas: Canvas, column: Rect, state: State) -> int:
    """The same at every line, so that the code above holds still."""
    if not isinstance(state, LineState):
        return 0
    rows = max(2, min(5, state.most_variables * 2 // 3 + 1))
    height = canvas.px(20) + rows * _pitch(canvas) + _output_height(canvas, state)
    return min(height, column.h * 2 // 5)


def draw_variables(canvas: Canvas, rect: Rect, state: State) -> None:
    assert isinstance(state, LineState)
    area, font = canvas.card(rect, 13), canvas.font(14, "mono")
    if state.output is not None:
        _draw_output(canvas, take_bottom(area, _output_height(canvas, state)), state.output)
    if not state.variables:
        canvas.paragraph(Message("line.no-variables"), canvas.font(14), canvas.theme.muted, area)
    placed = _flow(canvas, area, state.variables, font)
    if len(placed) < len(state.variables):
        # What has just changed must show. A click on the panel lists them all.
        placed = _flow(
            canvas, area, sorted(state.variables, key=lambda each: not each.is_changed), font
        )
    everything = "\n".join(f"{each.name} = {each.text}" for each in state.variables)
    if everything:
        canvas.hotspots.append(Button(area, Read(Message("line.variables"), everything)))
    for place, variable in placed:
        _draw_variable(canvas, place, variable, font)


def _pitch(canvas: Canvas) -> int:
    return canvas.font(14).height + canvas.px(6)


def _output_height(canvas: Canvas, state: LineState) -> int:
    return 0 if state.output is None else _OUTPUT_LINES * canvas.font(13).height + canvas.px(8)


def _flow(
    canvas: Canvas, area: Rect, variables: list[Variable], font: Font
) -> list[tuple[Rect, Variable]]:
    """Left to right like words, for as many rows as there are."""
    rest, row, placed = area.copy(), Rect(0, 0, 0, 0), []
    for variable in variables:
        width = min(area.w, canvas.width(f"{variable.name} {variable.text}", font) + canvas.px(16))
        if width > row.w:
            if rest.h < _pitch(canvas) - canvas.px(3):
                break
            row = take_top(rest, _pitch(canvas) - canvas.px(3), canvas.px(3))
        placed.append((take_left(row, width, canvas.px(5)), variable))
    return placed


def _draw_variable(canvas: Canvas, rect: Rect, variable: Variable, font: Font) -> None:
    theme, cell = canvas.theme, variable.cell
    if variable.is_changed:
        canvas.box(rect, theme.lit_line, theme.waiting_edge, 5)
    else:
        canvas.box(rect, theme.page, None, 5)
    inner = rect.inflate(-canvas.px(14), 0)
    name = canvas.text(
        f"{variable.name} ", font, theme.muted, inner.w // 2 + 40, midleft=inner.midleft
    )
    canvas.text(variable.text, font, theme.ink, inner.right - name.right + 4, midleft=name.midright)
    if cell:
        if cell == canvas.hover.cell:
            canvas.box(rect.inflate(2, 2), None, theme.pointer, 6, 2)
        canvas.hotspots.append(
            GestureArea(rect, lambda gesture: OnEntry(gesture, cell), lambda _: cell)
        )


def _draw_output(canvas: Canvas, area: Rect, output: str) -> None:
    theme, font, heading = canvas.theme, canvas.font(13, "mono"), Message("line.output")
    canvas.hotspots.append(Button(area.copy(), Read(heading, "\n".join(output.split("\n")[-24:]))))
    canvas.fill(take_top(area, 1, canvas.px(6)), theme.edge)
    label = canvas.text(heading, canvas.font(13, "sans-bold"), theme.muted, topleft=area.topleft)
    take_left(area, label.w, canvas.px(10))
    for line in output.rstrip("\n").split("\n")[-_OUTPUT_LINES:]:
        canvas.text(line, font, theme.ink, area.w, topleft=take_top(area, font.height).topleft)
