"""The top bar's own small controls: the game's counts, and the switch between the tally board and the map."""

from functools import partial
from typing import get_args

from PySide6.QtWidgets import QFrame, QWidget

from ui.session import Session
from ui.widgets.basics import add, button, clear, frame, label, named, restyle, row
from umpire.engine.scene import Track
from umpire.host.preferences import Layout

TIPS = {"tally": "Every figure as a tile", "both": "The tiles beside the map", "map": "The map and the roster"}


class Counts(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._shown: object = None
        self._row = row(gap=6, margin=(0, 14, 0, 14))
        self.setLayout(self._row)
        session.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        session = self._session
        counts, own = session.view.scene.counts, session.umpiring and session.live
        if (shown := ([(one.name, one.action) for one in counts], own)) != self._shown:
            self._shown, self._labels = shown, [label(role="value") for _ in counts]
            clear(self._row)
            for index, (track, words) in enumerate(zip(counts, self._labels, strict=True)):
                less, more = (self._stepper(index, track, by) if own and track.action else 12 for by in (-1, 1))
                add(self._row, frame(row(less, words, more, gap=0), "pill"))
        for track, words in zip(counts, self._labels, strict=True):
            words.setText(f"{track.name} {track.value}")
            # Unless its size is fixed, each new figure has the whole window laid out again.
            words.setFixedSize(words.sizeHint().expandedTo(words.minimumSize()))

    def _stepper(self, index: int, track: Track, by: int) -> QWidget:
        made = button("+" if by > 0 else "−", partial(self._step, index, by), "segment")
        return named(f"{'More' if by > 0 else 'Less'} {track.name}", made)

    def _step(self, index: int, by: int) -> None:
        track = self._session.view.scene.counts[index]
        self._session.count(track, max(0, track.value + by))


class LayoutSwitch(QFrame):
    """With no positions there is no map to switch to."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._buttons = {
            name: button(name.title(), partial(self._switch, name), "segment", TIPS[name]) for name in get_args(Layout)
        }
        for one in self._buttons.values():
            one.setCheckable(True)
        self.setLayout(row(*self._buttons.values(), gap=0, margin=(3, 0, 3, 0)))
        self.setFixedHeight(33)
        restyle(self, "switch")
        session.changed.connect(self._refresh)
        self._refresh()

    def _switch(self, layout: Layout) -> None:
        self._session.host.remember(layout=layout)
        self._session.refresh()

    def _refresh(self) -> None:
        for name, one in self._buttons.items():
            one.setChecked(name == self._session.layout)
        kept = self._session.view.measuring != "none"
        if self.parentWidget() or not kept:
            self.setVisible(kept)
