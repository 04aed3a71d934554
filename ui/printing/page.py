"""The pages that make a file: printing for the table, and what the battle report shares with it."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from ui.preferences import prefer, preference
from ui.printing.making import Making
from ui.printing.parts import PAPER_NAMES, PARTS
from ui.session import Session
from ui.widgets.basics import Grow, Item, button, column, frame, label, literal, named, row, scrolling
from umpire.engine.errors import StorageError
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.words import titled
from umpire.storage.catalogue.finding import game_ids, scenario_paths

LETTER_LANDS = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def chooser(name: str, choices: Mapping[str, str], chosen: str = "") -> QComboBox:
    made = named(name, QComboBox())
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(16)
    for id, title in choices.items():
        made.addItem(title, id)
    made.setCurrentIndex(max(0, made.findData(chosen)))
    return made


def sees_all(session: Session) -> bool:
    """A peek in Discreet mode does not count: a page would outlast it."""
    return session.audience == UMPIRE and not session.discreet


def audiences(session: Session) -> dict[str, str]:
    """Those whose secrets the console may give out just now."""
    every = {UMPIRE: "The umpire", **{party.id: party.name for party in session.view.sides}, EVERYONE: "Everyone"}
    shown = EVERYONE if session.discreet and not session.handed_to else session.audience
    return every if sees_all(session) else {id: every[id] for id in (shown, EVERYONE)}


def file_of(session: Session) -> Path:
    if session.game.path is None:
        raise StorageError("This game is not stored in a file yet.")
    return session.game.path.resolve()


class FilePage(QWidget):
    """A few choices, and a button that makes a file from them. The work outlasts the page."""

    def __init__(self) -> None:
        super().__init__()
        usual = "letter" if QLocale().territory() in LETTER_LANDS else "a4"
        self.paper = chooser("Paper", PAPER_NAMES, preference("paper", usual))
        self.paper.activated.connect(lambda _: prefer("paper", self.paper.currentData()))
        self.making = Making()

    def lay_out(
        self, title: str, words: str, choices: list[Item], buttons: list[QWidget], beside: QWidget | None = None
    ) -> None:
        for one in buttons:
            self.making.busy.connect(one.setDisabled)
        items = [label(title, "title"), label(words, "muted", wrap=True), 8, *choices]
        items += [4, label("Paper", "heading"), self.paper, 10, row(*buttons, None), self.making]
        card = frame(column(*items, margin=24), "card")
        card.setFixedWidth(370 if beside else 560)
        form = scrolling(frame(column(row(None, card, None), None, margin=14 if beside else 20)))
        if beside:
            form.setFixedWidth(414)
        self.setLayout(row(form, *([Grow(beside)] if beside else []), gap=0))

    def closeEvent(self, event: QCloseEvent) -> None:
        self.making.finish_alone()


class PrintPage(FilePage):
    """For the open game as it stands or, with no session, for any scenario, beginning with the one given."""

    def __init__(self, session: Session | None = None, scenario: Path | None = None) -> None:
        super().__init__()
        self._game = file_of(session) if session else None
        self._whose = chooser("Printed for", audiences(session)) if session else _scenario_chooser(scenario)
        self._parts = {id: QCheckBox(literal(title)) for id, title in PARTS.items()}
        for id, box in self._parts.items():
            box.setAccessibleName(PARTS[id])
            box.setChecked(True)
            box.toggled.connect(self._follow)
        self._save = button("Save as PDF…", self._make, "primary")
        words = "Each side's secrets are on pages of its own. Print on one side of the paper, at 100%."
        choices: list[Item] = [label(self._whose.accessibleName(), "heading"), self._whose, 4]
        choices += [label("Pages, where the game has them", "heading"), column(*self._parts.values(), gap=4)]
        self.lay_out(session.view.title if session else "Print for the table", words, choices, [self._save])
        self._whose.currentIndexChanged.connect(self._follow)
        self.making.busy.connect(self._follow)
        self._follow()

    @property
    def _wanted(self) -> list[str]:
        return [id for id, box in self._parts.items() if box.isChecked() and not box.isHidden()]

    def _follow(self) -> None:
        audience = self._whose.currentData() if self._game else UMPIRE
        self._parts["map"].setHidden(audience != UMPIRE)
        for id in ("briefings", "sheets"):
            self._parts[id].setHidden(audience == EVERYONE)
        self._save.setEnabled(bool(self._wanted) and self.making.bar.isHidden())

    def _make(self) -> None:
        chosen = self._whose.currentData()
        source = [str(self._game), f"--as={chosen}"] if self._game else [chosen]
        stem = self._game.stem if self._game else chosen.rpartition("/")[2]
        options = [f"--paper={self.paper.currentData()}", f"--only={','.join(self._wanted)}"]
        self.making.ask_and_start(["sheets", *source, *options], f"{stem}-sheets", ".pdf")


def _scenario_chooser(first: Path | None) -> QComboBox:
    paths = {id: path for system in game_ids() for id, path in scenario_paths(system).items()}
    titles = {id: ": ".join(map(titled, id.split("/"))) for id in paths}
    return chooser("Scenario", titles, next((id for id, path in paths.items() if path == first), ""))
