"""The cursor over a run, and the clock that moves it."""

from dataclasses import dataclass

DEFAULT_SPEED = 4
SPEEDS = (
    *(1, 2, 4, 8, 15, 30, 60, 120, 250, 500),
    *(1000, 2500, 5000, 10_000, 25_000, 50_000, 100_000, 250_000, 500_000, 1_000_000),
)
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
    _owed: float = 0.0  # the fraction of a step that the clock has earned
    _unshown: float = 0.0  # seconds of recording since the last frame

    @property
    def position(self) -> int:
        return min(self.wanted, self.length)

    def follow(self, length: int, seconds: float, *, complete: bool) -> bool:
        """Take the run's length so far, and let time pass. True if it is worth a new frame."""
        before = self.wanted, self.playing, self.complete
        if length != self.length:
            self._unshown += seconds
        self.length, self.complete = length, complete
        self.tick(seconds)
        changed = before != (self.wanted, self.playing, self.complete)
        # Drawing takes time from recording, so mere progress is shown a few times a second.
        if changed or self._unshown > _PROGRESS_SECONDS:
            self._unshown = 0.0
            return True
        return False

    def rewind(self) -> None:
        self.seek(0)
        self.length, self.complete = 0, False

    def seek(self, position: int) -> None:
        self.playing = False
        self.wanted = max(0, position)

    def step(self, count: int) -> None:
        ahead_of_recording = count > 0 and not self.complete
        self.seek((self.wanted if ahead_of_recording else self.position) + count)

    def toggle(self) -> None:
        if not self.playing and self.complete and self.position == self.length:
            self.wanted = 0
        self.playing, self._owed = not self.playing, 0.0

    def change_speed(self, direction: int) -> None:
        if direction > 0:
            self.speed = min((each for each in SPEEDS if each > self.speed), default=SPEEDS[-1])
        else:
            self.speed = max((each for each in SPEEDS if each < self.speed), default=SPEEDS[0])

    def tick(self, seconds: float) -> None:
        if not self.playing:
            return
        steps, self._owed = divmod(self._owed + seconds * self.speed, 1)
        self.wanted = max(self.wanted, min(self.wanted + int(steps), self.length))
        if self.complete and self.wanted >= self.length:
            self.playing = False
