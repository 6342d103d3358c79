"""Where the panels go: a pure function of the window's size and the viewer's choices."""

from dataclasses import dataclass

from pygame import Rect

SMALLEST = (1024, 640)
DESIGNED = (1280, 800)  # lengths throughout the window are given in pixels at this size


def scale_for(size: tuple[int, int], text_size: float = 1.0, density: float = 1.0) -> float:
    return max(0.8 * density, min(size[0] / DESIGNED[0], size[1] / DESIGNED[1]) * text_size)


@dataclass(frozen=True)
class Layout:
    toolbar: Rect
    banner: Rect
    body: Rect
    narration: Rect
    transport: Rect
    scale: float

    @property
    def gap(self) -> int:
        return round(12 * self.scale)


def layout(size: tuple[int, int], scale: float, banner_height: int = 0) -> Layout:
    area = Rect((0, 0), size)
    margin = round(16 * scale)
    toolbar = take_top(area, round(56 * scale), round(14 * scale))
    transport = take_bottom(area, round(76 * scale))
    area.inflate_ip(-2 * margin, 0)
    narration = take_bottom(area, round(62 * scale))
    banner = take_top(area, banner_height, round(10 * scale) if banner_height else 0)
    return Layout(toolbar, banner, area, narration, transport, scale)


def take_top(area: Rect, height: int, gap: int = 0) -> Rect:
    """Cut a strip off `area`, which shrinks in place. So do the three below."""
    strip = Rect(area.left, area.top, area.w, min(height, area.h))
    area.update(area.left, strip.bottom + gap, area.w, max(0, area.h - strip.h - gap))
    return strip


def take_bottom(area: Rect, height: int, gap: int = 0) -> Rect:
    height = min(height, area.h)
    strip = Rect(area.left, area.bottom - height, area.w, height)
    area.h = max(0, area.h - height - gap)
    return strip


def take_left(area: Rect, width: int, gap: int = 0) -> Rect:
    strip = Rect(area.left, area.top, min(width, area.w), area.h)
    area.update(strip.right + gap, area.top, max(0, area.w - strip.w - gap), area.h)
    return strip


def take_right(area: Rect, width: int, gap: int = 0) -> Rect:
    width = min(width, area.w)
    strip = Rect(area.right - width, area.top, width, area.h)
    area.w = max(0, area.w - width - gap)
    return strip
