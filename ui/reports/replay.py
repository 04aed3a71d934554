"""The game again, step by step: the truth, and beside it what each side knew."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSlider, QWidget

from ui.board.canvas import BoardCanvas
from ui.printing.page import chooser
from ui.reports.story import turn_ends
from ui.reports.unknown import unknown_cards, unknown_pieces, untold_lines
from ui.theme import colour, theme
from ui.units import in_units
from ui.widgets.actions import Action
from ui.widgets.basics import column, divider, label, row
from umpire.engine.errors import StorageError
from umpire.engine.scene import Overlay, Scene
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.views.view import Entry, View
from umpire.engine.words import titled
from umpire.host.reading import ReadOnlyGame

LINES, PACE = 60, 900
RINGS = "On a side's map, violet rings and tags add what it did not know."


class Lines(QListWidget):
    """Plain text, with whatever is new at this step picked out."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setWordWrap(True)
        self.setAccessibleName(name)
        self.setSelectionMode(QListWidget.SelectionMode.NoSelection)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setStyleSheet("QListWidget { border: 0; background: transparent } QListWidget::item { padding: 2px 0 }")

    def show_lines(self, lines: Iterable[tuple[str, str]]) -> None:
        self.clear()
        for text, ink in list(lines) or [("Nothing.", theme().muted)]:
            item = QListWidgetItem(in_units(text), self)
            item.setForeground(colour(ink))

    def show_log(self, entries: Sequence[Entry], step: int, ink: str, *, instead: bool = False) -> None:
        """The newest is at the top."""

        def text(entry: Entry) -> str:
            told = f"\nTold instead: {entry.otherwise}" if instead and entry.otherwise else ""
            return f"T{entry.turn}  {entry.text}{told}"

        self.show_lines((text(one), ink if one.step == step else theme().muted) for one in entries[: -LINES - 1 : -1])


class Pane(QWidget):
    def __init__(self, heading: QWidget, lists: dict[str, Lines], *, board: bool) -> None:
        super().__init__()
        self.canvas = BoardCanvas()
        self.canvas.setMinimumSize(200, 160)
        self.canvas.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        heading.setFixedHeight(34)
        below = column(gap=4)
        for index, (title, lines) in enumerate(lists.items()):
            below.addWidget(label(title, "heading"))
            below.addWidget(lines, 2 + index)
            lines.setMinimumHeight(40)
            lines.setSizePolicy(lines.sizePolicy().Policy.Ignored, lines.sizePolicy().Policy.Ignored)
        layout = column(heading)
        layout.addWidget(self.canvas, 3)
        layout.addLayout(below, 2)
        self.canvas.setSizePolicy(self.sizePolicy().Policy.Ignored, self.sizePolicy().Policy.Ignored)
        self.canvas.setVisible(board)
        self.setLayout(layout)


class SidePane(Pane):
    def __init__(self, names: dict[str, str], side: str, *, board: bool) -> None:
        choice = chooser("Whose view", {id: f"What {name} knew" for id, name in names.items()}, side)
        pieces, untold = Lines("Pieces it did not know"), Lines("Not told")
        super().__init__(choice, {"Pieces it did not know": pieces, "Not told": untold}, board=board)
        self.choice, self.pieces, self.untold = choice, pieces, untold

    @property
    def side(self) -> str:
        return str(self.choice.currentData())

    def show_step(self, views: Mapping[str, View], step: int) -> None:
        truth, known = views[UMPIRE], views[self.side]
        blind = list(unknown_pieces(truth.scene, known.scene))
        rings = (
            Overlay("ring", (one.token.at,), max(one.token.size) * 0.9, one.tag, "secret")
            for one in blind
            if one.token.at
        )
        scene: Scene = replace(known.scene, overlays=(*known.scene.overlays, *rings))
        self.canvas.show_scene(scene, known.sides, faded=known.measuring == "none")
        grouped: dict[str, list[str]] = {}
        for one in blind:
            grouped.setdefault(one.how, []).append(one.token.name)
        texts = [*(f"{', '.join(names)}: {how}" for how, names in grouped.items())]
        texts += unknown_cards(views.values(), known)
        self.pieces.show_lines((text, theme().text) for text in texts)
        self.untold.show_log(untold_lines(truth.log, self.side), step, theme().secret, instead=True)


class ReplayPage(QWidget):
    """It shows the umpire's view, so only he may open it."""

    def __init__(self, game: ReadOnlyGame) -> None:
        super().__init__()
        self._game = game
        self._stops = sorted({1, *turn_ends(game).values()})
        view = game.view(focus=(), log=0)
        names, board = {party.id: party.name for party in view.sides} | {EVERYONE: "everyone"}, bool(view.scene.board)
        self.log = Lines("What happened")
        self.truth = Pane(label("The truth", "strong"), {"What happened": self.log}, board=board)
        self.sides = [SidePane(names, side, board=board) for side in list(names)[:2]]
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(1, game.history.head)
        self.slider.setAccessibleName("Step")
        self.place = label(role="strong")
        self._play = Action(self, "Play", self._toggle, "Space").button("primary")
        self._pace = QTimer(self, interval=PACE)
        self._pace.timeout.connect(self._advance)
        # While the slider is dragged, only the step that it has reached is drawn.
        self._soon = QTimer(self, interval=0, singleShot=True)
        self._soon.timeout.connect(self._show)
        self.slider.valueChanged.connect(lambda _: self._soon.start())
        for pane in self.sides:
            pane.choice.currentIndexChanged.connect(self._show)
        self._lay_out(board)
        self._show()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._pace.stop()

    def _lay_out(self, board: bool) -> None:
        moves = (
            Action(self, "‹ Turn", lambda: self._jump(self._stops, -1), "PgUp"),
            Action(self, "‹ Step", lambda: self.slider.setValue(self.slider.value() - 1), "Left"),
            Action(self, "Step ›", lambda: self.slider.setValue(self.slider.value() + 1), "Right"),
            Action(self, "Turn ›", lambda: self._jump(self._stops, 1), "PgDown"),
            Action(self, "Next secret", lambda: self._jump(self._secrets(), 1), "S"),
        )
        self._play.setMinimumWidth(76)
        controls = row(self._play, *(move.button() for move in moves), 8)
        controls.addWidget(self.slider, 1)
        panes = row(gap=14)
        for pane in (self.truth, *self.sides):
            panes.addWidget(pane, 1)
        status = row(self.place, None, label(RINGS * board, "secret"))
        layout = column(controls, status, divider(), margin=(16, 12, 16, 12))
        layout.addLayout(panes, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.slider)

    def _secrets(self) -> list[int]:
        log = self._game.log(UMPIRE)
        return sorted({entry.step for pane in self.sides for entry in untold_lines(log, pane.side)})

    def _jump(self, stops: Sequence[int], way: int) -> None:
        now = self.slider.value()
        self.slider.setValue(next((stop for stop in stops[::way] if (stop - now) * way > 0), now))

    def _toggle(self) -> None:
        if not self._pace.isActive() and self.slider.value() == self.slider.maximum():
            self.slider.setValue(1)
        self._pace.stop() if self._pace.isActive() else self._pace.start()
        self._play.setText("Pause" if self._pace.isActive() else "Play")

    def _advance(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._toggle()

    def _show(self) -> None:
        try:
            self._show_step(self.slider.value())
        except StorageError as error:
            self.place.setText(f"Step {self.slider.value()} cannot be shown. {error}")

    def _show_step(self, step: int) -> None:
        truth = self._game.view(UMPIRE, step=step, focus=())
        when = f"Turn {truth.turn}, {titled(truth.phase).lower()}" if truth.turn else "Set-up"
        self.place.setText(f"Step {step} of {self.slider.maximum()}  ·  {'The end' if truth.over else when}")
        self.truth.canvas.show_scene(truth.scene, truth.sides, faded=truth.measuring == "none")
        self.log.show_log(truth.log, step, theme().text)
        audiences = dict.fromkeys([*(party.id for party in truth.sides), *(pane.side for pane in self.sides)])
        views = {id: self._game.view(id, step=step, focus=(), log=0) for id in audiences} | {UMPIRE: truth}
        for pane in self.sides:
            pane.show_step(views, step)
