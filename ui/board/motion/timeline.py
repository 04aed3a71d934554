"""When each beat is acted out. Time is handed in, so nothing here waits."""

from collections import deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from ui.preferences import preference
from umpire.engine.scene import Beat, BeatKind

ANIMATION = "animation"
SECONDS: dict[BeatKind, float] = {
    "move": 0.9,
    "shot": 0.8,
    "fight": 0.8,
    "blast": 1.1,
    "collapse": 1.6,
    "roll": 0.7,
    "reveal": 0.8,
    "noise": 0.8,
    "hurt": 0.5,
    "fall": 0.7,
    "result": 1.2,
}
LONGEST, CATCH_UP = 15.0, 1.0
"""The most seconds that one action may take, and that are left to the last when the next arrives."""
FRAME_MS = 16
LETTERS_A_SECOND = 35


def animated() -> bool:
    return bool(preference(ANIMATION, True))


def eased(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)


@dataclass
class Act:
    """Beats of one kind that are played together. One that `opens` is the first of its action."""

    beats: list[Beat]
    seconds: float
    opens: bool = False
    progress: float = 0

    @property
    def kind(self) -> BeatKind:
        return self.beats[0].kind

    def admits(self, beat: Beat) -> bool:
        alone = beat.kind in ("blast", "collapse", "result")
        again = beat.piece is not None and any(one.piece == beat.piece for one in self.beats)
        return beat.kind == self.kind and not alone and not again


class Timeline:
    """`pace` is the share of the usual time that everything takes."""

    def __init__(self, pace: float = 1) -> None:
        self.acts: deque[Act] = deque()
        self.current: Act | None = None
        self._pace = pace

    @property
    def to_come(self) -> list[Act]:
        """With the one that is being played."""
        return [self.current, *self.acts] if self.current else list(self.acts)

    def add(self, beats: Sequence[Beat], *, opens: bool = True) -> None:
        acts: list[Act] = []
        for beat in beats:
            if acts and acts[-1].admits(beat):
                acts[-1].beats.append(beat)
            else:
                reading = len(beat.text) / LETTERS_A_SECOND if beat.kind == "result" else 0
                acts.append(Act([beat], max(SECONDS[beat.kind], reading) * self._pace, opens and not acts))
        for act in acts[:1] + acts[-1:]:  # A caption holds nothing up, and the last result stays anyway.
            act.seconds *= act.kind != "result"
        self.hurry()
        _squeeze(acts, LONGEST * self._pace)
        self.acts += acts

    def hurry(self) -> None:
        _squeeze(self.to_come, CATCH_UP * self._pace)

    def clear(self) -> None:
        self.acts.clear()
        self.current = None

    def advance(self, seconds: float) -> Iterator[Act]:
        """Gives each act as it begins."""
        while self.current or self.acts:
            if self.current is None:
                self.current = self.acts.popleft()
                yield self.current
            act = self.current
            left = act.seconds * (1 - act.progress)
            if seconds < left:
                act.progress += seconds / act.seconds
                return
            act.progress, self.current, seconds = 1, None, seconds - left


def _squeeze(acts: Sequence[Act], most: float) -> None:
    left = sum(act.seconds * (1 - act.progress) for act in acts)
    for act in acts if left > most else ():
        act.seconds *= most / left


class Metronome(QObject):
    """The one source of real time. It gives the seconds since it last ticked."""

    ticked = Signal(float)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._since = QElapsedTimer()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._tick)

    def tick_in(self, milliseconds: int = FRAME_MS) -> None:
        """A frame's own time counts towards the next frame's, but a long wait that is cut short does not."""
        if not self._since.isValid() or self._timer.interval() != FRAME_MS:
            self._since.start()
        self._timer.start(milliseconds)

    def rest(self) -> None:
        self._timer.stop()
        self._since.invalidate()

    def _tick(self) -> None:
        self.ticked.emit(self._since.restart() / 1000)
