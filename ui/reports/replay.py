"""The game again, step by step: the truth, and beside it what each side knew."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QSlider, QWidget

from ui.board.canvas import BoardCanvas
from ui.printing.page import chooser
from ui.reports.story import turn_ends
from ui.theme import colour, theme
from ui.units import in_units
from ui.widgets.actions import Action
from ui.widgets.basics import Grow, column, divider, label, row
from umpire.engine.errors import StorageError
from umpire.engine.rules import reaches
from umpire.engine.scene import Overlay, Scene, Token
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.views.view import Entry, View
from umpire.engine.words import titled
from umpire.host.reading import ReadOnlyGame

LINES, PACE = 60, 900
RINGS = "On a side's map, violet rings and tags add what it did not know."


@dataclass(frozen=True, slots=True)
class Blind:
    """A piece as it truly was, and what the side had wrong about it. `tag` marks its place on that side's map."""

    token: Token
    how: str
    tag: str


def unknown_pieces(truth: Scene, known: Scene) -> Iterator[Blind]:
    believed = {token.id: token for token in sorted(known.tokens, key=lambda token: not token.ghost)}
    for token in truth.tokens:
        seen = believed.get(token.id)
        if not token.ghost and (how := _mistake(token, seen)):
            in_plain_sight = seen and seen.at and not seen.ghost and seen.name == token.name
            yield Blind(token, how, how if in_plain_sight else token.label)


def _mistake(token: Token, believed: Token | None) -> str:
    if believed is None or (token.at and not believed.at and not believed.carrier):
        return "unseen"
    if believed.ghost:
        return "out of sight" if believed.at == token.at else "no longer where last seen"
    if believed.name != token.name:
        return f"known only as {believed.name}"
    shown = {chip.text for chip in believed.chips}
    hidden = [chip.text for chip in token.chips if chip.tone == "secret" and chip.on_table and chip.text not in shown]
    return ", ".join(hidden)


def unknown_cards(others: Iterable[View], known: View) -> list[str]:
    """Those lying face down that someone else could read, and the side could not."""
    names = {party.id: party.name for party in known.sides}
    read = {(tray.title, card.side, card.title) for tray in known.scene.trays for card in tray.cards}
    down = ((tray.title, card) for view in others for tray in view.scene.trays for card in tray.cards)
    found = (
        f"{tray} card of {names.get(card.side or '', 'nobody')}: {card.title}"
        for tray, card in down
        if card.title and not card.face_up and (tray, card.side, card.title) not in read
    )
    return list(dict.fromkeys(found))


def untold_lines(log: Iterable[Entry], side: str) -> list[Entry]:
    """From the umpire's log. Where a line has an `otherwise`, the side was told that instead."""
    return [entry for entry in log if not reaches(entry.to, side)]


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
        layout = column(heading, Grow(self.canvas, 3), Grow(below, 2))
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
        controls = row(self._play, *(move.button() for move in moves), 8, Grow(self.slider))
        panes = row(gap=14)
        for pane in (self.truth, *self.sides):
            panes.addWidget(pane, 1)
        status = row(self.place, None, label(RINGS * board, "secret"))
        self.setLayout(column(controls, status, divider(), Grow(panes), margin=(16, 12, 16, 12)))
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
