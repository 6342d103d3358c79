"""A quiz's score, by kind of mistake."""

from pygame import Rect

from mazeviz.teaching.quiz import Score
from mazeviz.ui.toolkit.canvas import Canvas
from mazeviz.ui.toolkit.layout import take_right, take_top
from mazeviz.wording import Message


def draw_score(canvas: Canvas, area: Rect, score: Score, size: int) -> None:
    theme, bold, plain = (
        canvas.theme,
        canvas.font(size * 1.2, "sans-bold"),
        canvas.font(size * 0.93),
    )
    area, total = area.copy(), Message("quiz.score", right=score.right, asked=score.asked)
    canvas.text(
        total, bold, theme.ink, area.w, topleft=take_top(area, bold.height, size // 3).topleft
    )
    track = take_top(area, canvas.px(size / 2), canvas.px(size * 0.7))
    canvas.box(track, theme.edge)
    canvas.box(
        Rect(track.topleft, (track.w * score.right // max(1, score.asked), track.h)), theme.route
    )
    if not score.mistakes:
        canvas.text(Message("quiz.no-mistakes"), plain, theme.muted, area.w, topleft=area.topleft)
    for kind, count in score.mistakes.most_common(max(0, area.h // plain.height)):
        row = take_top(area, plain.height)
        canvas.text(
            f"{count:,}", plain, theme.alarm, midright=take_right(row, canvas.px(40)).midright
        )
        canvas.text(Message(f"mistake-kind.{kind}"), plain, theme.ink, row.w, midleft=row.midleft)
