"""The cursor over a run, and the clock that moves it."""

from collections.abc import Callable
from dataclasses import dataclass

DEFAULT_SPEED = 4
SPEEDS = (
    *(1, 2, 4, 8, 15, 30, 60, 120, 250, 500),
    *(1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000, 1_000_000),
)
MOTION_SECONDS = 0.2
_PROGRESS_SECONDS = 0.1
END = 2**62


@dataclass(frozen=True)
class Opening:
    """How the window starts."""

    step: int = 0
    play: bool = False
    speed: float = DEFAULT_SPEED
    quiz: bool = False


@dataclass
class Playback:
    speed: float = DEFAULT_SPEED
    playing: bool = False
    wanted: int = 0  # may lie beyond what has been recorded; the cursor gets there when it can
    length: int = 0
    complete: bool = False
    lines_after: Callable[[int], int] | None = None  # how many line stops follow a position
    moved_from: int | None = None  # while the picture is still on its way from that position
    moved_for: float = 0.0  # seconds
    _place: int | None = None  # among those line stops; None after a jump
    _owed: float = 0.0  # the fraction of a step that the clock has earned
    _unshown: float = 0.0  # seconds of recording since the last frame

    @property
    def position(self) -> int:
        return min(self.wanted, self.length)

    @property
    def place(self) -> int:
        """0 at the step itself. A jump to the last step lands on the last line after it."""
        lines = self.lines_after(self.position) if self.lines_after else 0
        if self._place is None:
            return lines if self.position == self.length else 0
        return min(self._place, lines)

    @property
    def is_at_end(self) -> bool:
        lines = self.lines_after(self.length) if self.lines_after else 0
        return self.complete and (self.position, self.place) == (self.length, lines)

    def follow(self, length: int, seconds: float, *, complete: bool) -> bool:
        """Take the run's length so far, and let time pass. True if it is worth a new frame."""
        before = self.wanted, self._place, self.playing, self.complete
        was_moving = self.moved_from is not None
        if length != self.length:
            self._unshown += seconds
        self.length, self.complete = length, complete
        self.tick(seconds)
        changed = before != (self.wanted, self._place, self.playing, self.complete)
        # Drawing takes time from recording, so mere progress is shown a few times a second.
        if changed or was_moving or self._unshown > _PROGRESS_SECONDS:
            self._unshown = 0.0
            return True
        return False

    def rewind(self) -> None:
        self.seek(0)
        self.length, self.complete, self.lines_after = 0, False, None

    def seek(self, position: int) -> None:
        self.playing, self.moved_from = False, None
        self.wanted, self._place = max(0, position), None

    def glide(self, position: int) -> None:
        """As `seek`, for a move short enough to follow by eye."""
        before = self.position
        self.seek(position)
        self._start_motion(before)

    def step(self, count: int) -> None:
        before, self.playing = self.position, False
        if count > 0 and self.is_at_end:
            return
        if count > 0 and not self.complete and not self.lines_after:
            self.wanted += count  # keys may run ahead of the recording
        else:
            self._move(count)
        self._start_motion(before)

    def toggle(self) -> None:
        if not self.playing and self.is_at_end:
            self.seek(0)
        self.playing, self._owed = not self.playing, 0.0

    def change_speed(self, direction: int) -> None:
        if direction > 0:
            self.speed = min((each for each in SPEEDS if each > self.speed), default=SPEEDS[-1])
        else:
            self.speed = max((each for each in SPEEDS if each < self.speed), default=SPEEDS[0])

    def tick(self, seconds: float) -> None:
        self.moved_for += seconds
        if self.moved_for >= MOTION_SECONDS:
            self.moved_from = None
        if not self.playing:
            return
        steps, self._owed = divmod(self._owed + seconds * self.speed, 1)
        if steps and self.wanted <= self.length:
            before = self.position
            self._move(int(steps))
            self.moved_from = None
            if self.speed * MOTION_SECONDS <= 1:  # each motion ends before the next step
                self._start_motion(before)
        self.playing = not self.is_at_end

    def _move(self, count: int) -> None:
        """By steps, or by lines where there are any."""
        position, place = self.position, self.place
        if self.lines_after is None:
            self.wanted, self._place = max(0, min(self.length, position + count)), None
            return
        place += count
        while place > self.lines_after(position) and position < self.length:
            place -= self.lines_after(position) + 1
            position += 1
        while place < 0 < position:
            position -= 1
            place += self.lines_after(position) + 1
        self.wanted, self._place = position, max(0, min(place, self.lines_after(position)))

    def _start_motion(self, before: int) -> None:
        """A key never waits for a motion: it ends that one, and starts its own."""
        is_new = before != self.position or (self.is_at_end and self.lines_after is not None)
        self.moved_from, self.moved_for = before if is_new else None, 0.0
