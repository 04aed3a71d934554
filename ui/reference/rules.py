"""The rule reference: how to play, every rule by chapter, and the tables, all searchable."""

from collections.abc import Mapping
from itertools import groupby

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent, QShowEvent, QTextOption
from PySide6.QtWidgets import QApplication, QComboBox, QFrame, QLineEdit, QTextBrowser, QWidget

from ui.library.faults import explained
from ui.library.installed import game_id, installed
from ui.reference import rule_text
from ui.widgets.basics import add, column, divider, label, row, sidebar
from ui.widgets.contents import KEY, Contents
from ui.widgets.rule_marks import MEANINGS, mark_chip
from umpire.engine.rules import System
from umpire.engine.state import TableRow
from umpire.engine.words import titled
from umpire.storage.catalogue.loading import RuleText, load_rules, load_tables, table_names

ABOUT, TABLE = ":about", "table:"
SIDEBAR, WIDEST_PROSE = 300, 820


class RuleReference(QWidget):
    """It opens at `rule`, or else at how to play."""

    def __init__(self, first: System | str | None = None, rule: str = "") -> None:
        super().__init__()
        self._systems = installed(first)
        self._rules: list[RuleText] = []
        self._tables: dict[str, Mapping[str, TableRow]] = {}
        self.games = QComboBox()
        self.search = QLineEdit(placeholderText="Search the rules and tables")
        self.search.setClearButtonEnabled(True)
        self.contents = Contents("Contents")
        self.text = QTextBrowser(openLinks=False)
        self.text.setStyleSheet("QTextBrowser { background: transparent }")
        self.text.document().setDocumentMargin(26)
        self._problem = label(role="bad", wrap=True)
        self._lay_out()
        ids = [system.id for system in self._systems]
        wanted = game_id(first)
        self.games.addItems([system.title for system in self._systems])
        self.games.setCurrentIndex(ids.index(wanted) if wanted in ids else 0)
        self.games.currentIndexChanged.connect(lambda _: self._load())
        self.search.textChanged.connect(lambda _: self._list())
        self.contents.currentItemChanged.connect(lambda *_: self._show())
        self.setFocusProxy(self.search)
        self._load()
        self.contents.choose(rule.rpartition("/")[2])

    def showEvent(self, event: QShowEvent) -> None:
        if not event.spontaneous():
            self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.isVisible():
            self._list(self._key)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """The arrows walk the contents without leaving the search."""
        if self.search.hasFocus() and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down):
            QApplication.sendEvent(self.contents, QKeyEvent(event.type(), event.key(), event.modifiers()))
        else:
            super().keyPressEvent(event)

    @property
    def _key(self) -> str:
        return str(self.contents.currentItem().data(KEY) or "") if self.contents.currentRow() >= 0 else ""

    def _lay_out(self) -> None:
        for widget, name in ((self.games, "Game"), (self.search, "Search the rules"), (self.text, "The rules")):
            widget.setAccessibleName(name)
        self.text.setWordWrapMode(QTextOption.WrapMode.WordWrap)
        self.text.setFrameShape(QFrame.Shape.NoFrame)
        self.games.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        side = sidebar(column(self.games, self.search, self._problem, self.contents, margin=(12, 14, 10, 12)), SIDEBAR)
        key = row(margin=(26, 8, 16, 8))
        for mark, meaning in MEANINGS.items():
            add(key, mark_chip(mark))
            key.addWidget(label(meaning, "muted", wrap=True), len(meaning))
        self.setLayout(row(side, divider(upright=True), column(self.text, divider(), key, gap=0), gap=0))

    def _load(self) -> None:
        self._rules, self._tables, problem = [], {}, ""
        try:
            system = self._systems[self.games.currentIndex()]
            self._rules = list(load_rules(system).values())
            tables = load_tables(system)
            self._tables = {name: getattr(tables, name) for name in table_names(system)}
        except Exception as error:
            problem = explained(error)
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        self._list()

    def _found(self) -> list[RuleText]:
        words = self.search.text().split()
        return [
            one for one in self._rules if rule_text.matches(words, one.id, one.title, one.whole, one.chapter, one.mark)
        ]

    def _rows(self, name: str) -> dict[str, TableRow]:
        words = [word for word in self.search.text().split() if not rule_text.matches([word], name)]
        return {id: one for id, one in self._tables[name].items() if rule_text.row_matches(words, str(id), one)}

    def _list(self, keeping: str = "") -> None:
        contents, words, found = self.contents, self.search.text().split(), self._found()
        contents.blockSignals(True)
        contents.clear()
        if self._systems and not words:
            contents.add_entry("How to play, and credits", ABOUT)
        tables = [name for name in self._tables if self._rows(name)]
        for chapter, rules in groupby(found, lambda rule: rule.chapter):
            contents.add_heading(chapter or "Rules")
            for rule in rules:
                contents.add_entry(rule.title, rule.id)
        if tables:
            contents.add_heading("Tables")
        for name in tables:
            contents.add_entry(titled(name), TABLE + name)
        best = (rule.id for rule in found if words and rule_text.matches(words, rule.title))
        contents.choose(keeping or next(best, next(iter(contents.keys), ABOUT)))
        contents.blockSignals(False)
        self._show()

    def _show(self) -> None:
        key, words = self._key, self.search.text().split()
        self._fit()
        if not key:
            self.text.setPlainText("Nothing in this game's rules or tables has all of those words.")
        elif key == ABOUT:
            self.text.setHtml(rule_text.about(self._systems[self.games.currentIndex()]))
        elif key.startswith(TABLE):
            self.text.setHtml(rule_text.table_text(key.removeprefix(TABLE), self._rows(key.removeprefix(TABLE)), words))
        else:
            self.text.setHtml(rule_text.rules_text(self._found(), words, key))
            self.text.scrollToAnchor(key)
            self.text.verticalScrollBar().setValue(self.text.verticalScrollBar().value() - 56)

    def _fit(self) -> None:
        """Prose keeps to a width that is easy to read, and a table takes all that there is."""
        narrow = not self._key.startswith(TABLE) and self.width() - SIDEBAR - 12 > WIDEST_PROSE
        self.text.setLineWrapMode(
            self.text.LineWrapMode.FixedPixelWidth if narrow else self.text.LineWrapMode.WidgetWidth
        )
        self.text.setLineWrapColumnOrWidth(WIDEST_PROSE if narrow else 0)
