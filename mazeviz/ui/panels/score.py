"""A quiz's score, and the page of its result: each mistake on the maze and in a list."""

from pygame import Rect

from mazeviz.model.cells import Cell
from mazeviz.teaching.results import Answer, Score
from mazeviz.ui.commands import OnSheet, Review
from mazeviz.ui.grid.camera import Viewport
from mazeviz.ui.grid.picture import highlight
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.hotspots import Button, GestureArea
from mazeviz.ui.toolkit.layout import take_left, take_right, take_top
from mazeviz.wording import Message

_ROW = 36


def missed(score: Score) -> list[int]:
    """The answers that were not right, by their index."""
    return [index for index, answer in enumerate(score.answers) if not answer.is_right]


def question_number(score: Score, number: int) -> Message:
    key = "quiz.number" if score.total is None else "quiz.number-of"
    return Message(key, number=number, total=score.total)


def draw_progress(canvas: Canvas, area: Rect, score: Score, number: int) -> None:
    """While question `number` is being asked."""
    area = area.copy()
    _draw_total(canvas, area, score, question_number(score, number), 15)
    font = canvas.font(14)
    for kind, count in score.mistakes.most_common(max(0, area.h // font.height)):
        row = take_top(area, font.height)
        counted = take_right(row, canvas.px(40))
        canvas.text(f"{count:,}", font, canvas.theme.alarm, midright=counted.midright)
        name = Message(f"mistake-kind.{kind}")
        canvas.text(name, font, canvas.theme.ink, row.w, midleft=row.midleft)


def draw_result(canvas: Canvas, rect: Rect, score: Score, chosen: int | None) -> None:
    """`chosen` is a place among the missed answers, and is kept in view."""
    canvas.hotspots.append(GestureArea(rect, OnSheet, lights_up=False))
    area, rows = canvas.card(rect, 22), missed(score)
    total = score.asked if score.total is None else score.total
    _draw_total(canvas, area, score, Message("quiz.score", right=score.right, asked=total), 20)
    if not rows and score.is_finished and score.asked:
        canvas.text(
            Message("quiz.no-mistakes"), canvas.font(18), canvas.theme.route, topleft=area.topleft
        )
    pitch = canvas.px(_ROW + 4)
    room = max(1, (area.h - canvas.font(13).height) // pitch)
    first = max(0, (chosen or 0) - room + 1)
    for place, index in list(enumerate(rows))[first : first + room]:
        row = take_top(area, canvas.px(_ROW), canvas.px(4))
        _draw_row(canvas, row, index, score.answers[index], is_chosen=place == chosen)
    if len(rows) > room:
        more = Message("quiz.more", count=len(rows) - room)
        canvas.text(more, canvas.font(13), canvas.theme.muted, area.w, topleft=area.topleft)


def mark_mistakes(canvas: Canvas, view: Viewport, score: Score) -> None:
    """A wrong answer is on the cell that was given. A click on one of several takes the first."""
    by_cell: dict[Cell, list[int]] = {}
    for index, answer in enumerate(score.answers):
        if answer.given and not answer.is_right:
            by_cell.setdefault(answer.given, []).append(index)
    theme, font, side = canvas.theme, canvas.font(13, "sans-bold"), max(16, int(view.size))
    for cell, indexes in by_cell.items():
        place = Rect(view.centre(cell), (0, 0)).inflate(side, side)
        if view.frame.collidepoint(place.center):
            highlight(canvas, view, cell, "wrong")
            label = str(indexes[0] + 1) + ("+" if indexes[1:] else "")
            badge = Rect(place.topleft, (canvas.width(label, font) + canvas.px(10), font.height))
            canvas.box(badge, theme.alarm, radius=5)
            canvas.text(label, font, theme.on_accent, center=badge.center)
            canvas.hotspots.append(Button(place, Review(indexes[0])))


def _draw_total(canvas: Canvas, area: Rect, score: Score, heading: Message, size: int) -> None:
    """The bar stands for all the questions, so one right answer of many is only a sliver."""
    theme, bold = canvas.theme, canvas.font(size * 1.2, "sans-bold")
    head = take_top(area, bold.height, size // 3)
    canvas.text(
        heading, canvas.fitting(heading, bold, head), theme.ink, head.w, midleft=head.midleft
    )
    track, total = take_top(area, canvas.px(size / 2), canvas.px(6)), score.total or score.asked
    wrong, left = score.asked - score.right - score.shown, total - score.asked
    canvas.box(track, theme.edge)
    ends = (
        (score.asked, theme.muted),
        (score.right + wrong, theme.alarm),
        (score.right, theme.route),
    )
    for count, colour in ends:
        canvas.box(Rect(track.topleft, (track.w * count // max(1, total), track.h)), colour)
    counts = {"right": score.right, "wrong": wrong, "shown": score.shown, "left": left}
    parts = [Message(f"count.{name}", count=count) for name, count in counts.items() if count]
    font = canvas.font(max(14, size * 0.8))
    line = take_top(area, font.height, canvas.px(size * 0.6))
    canvas.text(
        Message("quiz.counts", counts=parts), font, theme.muted, line.w, midleft=line.midleft
    )


def _draw_row(canvas: Canvas, row: Rect, index: int, answer: Answer, *, is_chosen: bool) -> None:
    theme, font = canvas.theme, canvas.font(15)
    canvas.pressable(row, Review(index), theme.page, theme.accent if is_chosen else None)
    inner, ink = row.inflate(-canvas.px(20), 0), theme.alarm if answer.given else theme.muted
    number = take_left(inner, canvas.px(36))
    canvas.text(str(index + 1), canvas.font(15, "sans-bold"), ink, midleft=number.midleft)
    step = Message("quiz.at-step", step=answer.step)
    inner.w -= canvas.text(step, canvas.font(13), theme.muted, midright=inner.midright).w + 8
    if answer.mistake:
        what = Message(
            "quiz.gave", cell=answer.given, kind=Message(f"mistake-kind.{answer.mistake}")
        )
    else:
        what = Message("quiz.was-shown", cell=answer.expected)
    canvas.text(what, font, theme.ink, inner.w, midleft=inner.midleft)
