"""The log, with its filter, its search and the replay slider."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QLineEdit, QPushButton, QSlider, QWidget

from ui.console.log.view import LogView
from ui.console.why import WhyPopup
from ui.session import Session
from ui.shell import Shell
from ui.widgets.basics import add, button, clear, column, label, named, row
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.engine.views.view import Entry, Party

ALL, SECRET = "", "?"


class LogPane(QWidget):
    def __init__(self, session: Session, shell: Shell) -> None:
        super().__init__()
        self._session, self._shell = session, shell
        self.shut = False
        self._filter = ALL
        self._filtering: tuple[Party, ...] | None = None
        self._tabs: dict[str, QPushButton] = {}
        self._tab_row = row(gap=0)
        self._where = label(role="warn")
        self.lines = LogView()
        self.lines.log.has_answers = self._has_answers
        self.lines.why.connect(self._why)
        self.lines.amend.connect(self._amend)
        self.search = named("Search the log", QLineEdit(placeholderText="Search", clearButtonEnabled=True))
        self.search.setFixedSize(130, 26)
        self.search.setStyleSheet("padding: 1px 6px; font-size: 13px")
        self.search.textChanged.connect(self._refresh)
        self.slider = named("Replay", QSlider(Qt.Orientation.Horizontal))
        self.slider.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.slider.valueChanged.connect(session.replay)
        heading = row(label("Log", "heading"), 8, self._where, None, self._tab_row, self.search)
        self.setLayout(column(heading, self.lines, self.slider, gap=3, margin=(16, 7, 10, 5)))
        session.changed.connect(self._refresh)
        self._refresh()

    def set_open(self, opened: bool) -> None:
        """It does no work while it is shut."""
        self.shut = not opened
        self._refresh()
        self.setVisible(opened)

    def _refresh(self) -> None:
        if self.shut:
            return
        session = self._session
        umpire, head = session.audience == UMPIRE, session.game.history.head
        self._build_tabs(session.view.sides if umpire else ())
        entries = session.game.log(session.audience, step=session.step)
        if self._filter or self.search.text():
            entries = [entry for entry in entries if self._passes(entry)]
        self.lines.log.discreet = session.veiled and session.umpiring
        self.lines.show_entries(entries, session.view.sides, umpire=umpire)
        self._where.setText("" if session.live else f"Replay: step {session.step} of {head}" if umpire else "Replay")
        self.slider.setVisible(not session.handed_to)
        self.slider.blockSignals(True)
        self.slider.setRange(1 if head > 1 else 0, head)
        self.slider.setValue(session.step or head)
        self.slider.blockSignals(False)

    def _passes(self, entry: Entry) -> bool:
        public = EVERYONE in entry.to or all(party.id in entry.to for party in self._session.view.sides)
        wanted = not public if self._filter == SECRET else not self._filter or public or self._filter in entry.to
        return wanted and self.search.text().casefold() in entry.text.casefold()

    def _build_tabs(self, sides: tuple[Party, ...]) -> None:
        if sides == self._filtering:
            return
        self._filtering, self._filter = sides, ALL
        clear(self._tab_row)
        names = {ALL: "All", **{party.id: party.name[:12] for party in sides[:3]}, SECRET: "Secret"} if sides else {}
        self._tabs = {id: button(name, partial(self._show_only, id), "tab") for id, name in names.items()}
        for id, tab in self._tabs.items():
            tab.setCheckable(True)
            tab.setChecked(id == ALL)
            tab.setAccessibleName(f"Log filter: {names[id]}")
            add(self._tab_row, tab)

    def _show_only(self, id: str) -> None:
        self._filter = id
        for other, tab in self._tabs.items():
            tab.setChecked(other == id)
        self._refresh()

    def _has_answers(self, step: int) -> bool:
        return any(one.account.answers for one in self._session.game.history.line[step - 1 : step])

    def _amend(self, step: int) -> None:
        session = self._session
        session.amend(session.veil.step_told(step) if session.veiled else step)

    def _why(self, entry: Entry, corner: QPoint) -> None:
        WhyPopup(self, self._session, self._shell, entry).show_above(corner)
