"""The house rules page. Each change is checked and saved at once, and can be undone."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QModelIndex
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit, QListWidget, QTableView, QWidget

from ui.house_rules.grid import Cells, Grid
from ui.house_rules.keeping import Keeper, for_the_club
from ui.house_rules.review import ImportReview
from ui.library.installed import installed
from ui.session import Session
from ui.shell import Shell
from ui.widgets.actions import Action
from ui.widgets.basics import add, button, column, divider, label, named, restyle, row
from ui.widgets.rule_marks import TONES, mark_chip
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.rules import Command, System
from umpire.engine.rules.driver import Done
from umpire.engine.state import Tables
from umpire.engine.words import listed, plural, titled
from umpire.storage.catalogue.house_rules import Change, Edit, HouseTable, text_of
from umpire.storage.catalogue.imported import has_import, save_import, undo_import
from umpire.storage.catalogue.loading import table_names
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.reading import folded, id_for
from umpire.storage.formats.spreadsheets import SUFFIXES, records

IN_PLAY = (
    "Pieces already in play keep the values that they came with, such as wounds and kit: change those with Adjust."
)
PASTE = "Rows from a spreadsheet: with their header, or else from the selected cell on."
IN_THE_EDITOR = "The editor’s own Undo takes back earlier changes."
UNCHANGED = "Not changed"
SPREADSHEETS = f"Spreadsheets (*{' *'.join(SUFFIXES)})"


class HouseRulesPage(QWidget):
    """With a `session` it shows that game's system, and offers to take the tables into the game.

    With a `keeper` it changes those rules, such as a scenario's, and not the club's.
    """

    def __init__(self, shell: Shell, session: Session | None = None, keeper: Keeper | None = None) -> None:
        super().__init__()
        self._shell, self._session = shell, session
        games = [] if session or keeper else [one for one in installed() if table_names(one)]
        self._keeper = keeper or for_the_club(session.game.system if session else games[0])
        self._undoing: list[Callable[[], str]] = []
        self._broken = ""
        self._games, self._names = named("Game", QComboBox()), named("Tables", QListWidget())
        self.view = named("Cells", QTableView())
        self._new_name = named("New row", QLineEdit(placeholderText="A new row’s name", maxLength=60))
        self._new_name.returnPressed.connect(self._add_row)
        self._said = label(wrap=True)
        if session or keeper:
            self._games.addItem(self._system.title)
        else:
            self._games.addItems([one.title for one in games])
            self._games.activated.connect(lambda index: self._open(for_the_club(games[index])))
        self._names.currentRowChanged.connect(self._show_table)
        self.view.setItemDelegate(Cells(self.view))
        self.view.setTabKeyNavigation(False)
        self.view.setWordWrap(False)
        self.view.horizontalHeader().setMaximumSectionSize(280)
        self._lay_out()
        self._names.ensurePolished()
        Action(self, "Copy", self._copy, "Ctrl+C")
        self.setFocusProxy(self.view)
        self._open(self._keeper)

    @property
    def _system(self) -> System:
        return self._keeper.system

    def _lay_out(self) -> None:
        for one in (self._games, self._names):
            one.setFixedWidth(220)
        tools = row(
            self._new_name,
            button("Add as a copy", self._add_row, tip="It starts as a copy of the selected row."),
            button("Restore", self._restore, tip="The selected rows go back to what they were. Your own are removed."),
            Action(self, "Undo", self._undo, "Ctrl+Z").button(),
            None,
            Action(self, "Paste", self._paste, "Ctrl+V").button(tip=PASTE),
            button("Import", self._import),
            button("Export", self._export),
        )
        foot = row(*map(mark_chip, TONES), 8)
        foot.addWidget(label(self._keeper.about + f" {IN_PLAY}" * bool(self._session), "muted", wrap=True), 1)
        if self._session:
            add(foot, button("Use in this game", self._take_into_game, "primary"))
        self._said.setMinimumHeight(38)
        right = column(tools, self.view, self._said, foot, margin=16)
        self.setLayout(row(column(self._games, self._names, margin=16), divider(upright=True), right, gap=0))

    def _open(self, keeper: Keeper) -> None:
        self._keeper, self._undoing, self._broken = keeper, [], ""
        try:
            self.tables = keeper.read()
        except BadFile as error:
            self.tables = keeper.beneath
            self._broken = f"Mend or remove this file first, so that nothing in it is lost. {error}"
        self._names.clear()
        self._names.addItems([titled(name) for name in table_names(self._system)])
        self._names.setCurrentRow(0)
        self._count_changes()

    def _show_table(self, index: int) -> None:
        if index >= 0:
            self.table = HouseTable(self._system, table_names(self._system)[index], self._keeper.beneath)
            self.grid = Grid(self.table, self.tables, self._apply)
            self.view.setModel(self.grid)
            self.view.selectionModel().currentChanged.connect(self._describe)
            self.view.resizeColumnsToContents()
            for number in range(self.grid.columnCount()):
                self.view.setColumnWidth(number, self.view.columnWidth(number) + 14)
            self.view.setCurrentIndex(self.grid.index(0, 0))

    def _describe(self, index: QModelIndex) -> None:
        if index.isValid() and (self._broken or self._said.property("role") != "bad"):
            self._say(self._broken or self.grid.about(index), "bad" if self._broken else "muted")

    def _say(self, text: str, role: str) -> None:
        restyle(self._said, role)
        self._said.setText("\n".join(text.splitlines()[:4]))

    def _count_changes(self) -> None:
        for number, name in enumerate(table_names(self._system)):
            changes = len(HouseTable(self._system, name, self._keeper.beneath).differences(self.tables))
            self._names.item(number).setText(titled(name) + f"  ·  {changes} changed" * bool(changes))

    def _change(self, make: Callable[[], Tables], said: str = "Saved.", *, imported: bool = False) -> bool:
        was, name = self.tables, self.table.name

        def change() -> str:
            tables = make()
            if imported and self._keeper.is_clubs and tables != was:
                save_import(self._system, name, was, tables)
                self._undoing.append(partial(self._undo_import, name))
            else:
                self._keeper.keep(was, tables)
                self._undoing.append(partial(self._go_back, was))
            self.tables = tables
            return said

        return self._attempt(change)

    def _attempt(self, change: Callable[[], str]) -> bool:
        try:
            if self._broken:
                raise BadInput(self._broken)
            said = change()
        except UmpireError as error:
            self._say(str(error).replace(f"{UNCHANGED}, line 1", UNCHANGED), "bad")
            return False
        self.grid.follow(self.tables)
        self._count_changes()
        self._say(said, "good")
        return True

    def _apply(self, edits: list[Edit]) -> bool:
        return self._change(lambda: self.table.edited(self.tables, edits, UNCHANGED))

    def _undo(self) -> None:
        """What was done since the page was opened, and then the imports into the table that is shown."""
        imported = [one for one in table_names(self._system) if self._keeper.is_clubs and has_import(self._system, one)]
        if self._undoing:
            if self._attempt(self._undoing[-1]):
                self._undoing.pop()
        elif self.table.name in imported:
            self._attempt(partial(self._undo_import, self.table.name))
        else:
            others = f" To take back an import into {listed(map(titled, imported))}, choose that table first."
            elsewhere = others * bool(imported) if self._keeper.is_clubs else f" {IN_THE_EDITOR}"
            self._say(f"There is nothing to undo here.{elsewhere}", "warn")

    def _go_back(self, tables: Tables) -> str:
        self._keeper.keep(self.tables, tables)
        self.tables = tables
        return "Undone."

    def _undo_import(self, name: str) -> str:
        said = undo_import(self._system, name)
        self.tables = self._keeper.read()
        return said

    def _add_row(self) -> None:
        name, rows = self._new_name.text().strip(), self.table.rows(self.tables)
        if not name:
            self._new_name.setFocus()
            return self._say("Give the new row a name first.", "bad")
        stem = id_for(name) or "row"
        id = next(one for one in (stem, *(f"{stem[:54]}-{n}" for n in range(2, len(rows) + 3))) if one not in rows)
        _, like = self.grid.rows[max(self.view.currentIndex().row(), 0)]
        cells = {one: text_of(getattr(like, one)) for one in self.table.columns} | {"name": name}
        if cells.get("label"):
            cells["label"] = name[:2].strip()
        if self._apply([Edit(id, cells)]):
            self._new_name.clear()
            self.view.setCurrentIndex(self.grid.index(len(rows), 0))
            self.view.setFocus()
        return None

    def _restore(self) -> None:
        ids = list({self.grid.cell(index)[0] for index in self.view.selectedIndexes()})
        self._change(lambda: self.table.restored(self.tables, ids), f"Restored {plural(len(ids), 'row')}.")

    def _copy(self) -> None:
        lines: dict[int, list[str]] = {}
        for index in sorted(self.view.selectedIndexes()):
            lines.setdefault(index.row(), []).append(index.data())
        QGuiApplication.clipboard().setText("\n".join(map("\t".join, lines.values())))

    def _paste(self) -> None:
        text, source = QGuiApplication.clipboard().text().replace("\r\n", "\n"), "What was pasted"
        self._change(lambda: self.table.edited(self.tables, self._pasted(text, source), source), "Pasted and saved.")

    def _pasted(self, text: str, source: str) -> list[Edit]:
        if (edits := self.table.edits_in(self.tables, text, source)) is not None:
            return edits
        at, rows = self.view.currentIndex(), self.grid.rows
        columns, edits = self.grid.columns[max(at.column(), 0) :], []
        for number, record in enumerate(records(text, "\t", source), max(at.row(), 0)):
            cells = self.grid.typed(number, dict(zip(columns, record.cells, strict=False)))
            if any(record.cells[len(columns) :]) or not (number < len(rows) or id_for(cells.get("name", ""))):
                raise BadInput(f"Line {record.line} of what was pasted does not fit here. Copy the header row with it.")
            edits.append(Edit(rows[number][0] if number < len(rows) else id_for(cells["name"]), cells, record.line))
        if not edits:
            raise BadInput("There is nothing to paste.")
        return [self.table.unmangled(self.tables, edit, source) for edit in edits]

    def _import(self) -> None:
        if name := QFileDialog.getOpenFileName(self, "Import", str(Path.home()), SPREADSHEETS)[0]:
            self._review(Path(name))

    def _review(self, path: Path) -> None:
        try:
            imported = self.table.imported(self.tables, path)
        except UmpireError as error:
            return self._say(str(error), "bad")
        if not (changes := list(self.table.changes(self.tables, imported))):
            return self._say(f"{path.name} would change nothing.", "muted")

        def take(declined: list[Change]) -> None:
            self._shell.leave()
            said = f"Imported {plural(len(changes) - len(declined), 'change')}. Undo takes that back."
            self._change(lambda: self.table.without(imported, declined), said, imported=True)

        return self._shell.visit(ImportReview(path.name, changes, take), f"Import into {titled(self.table.name)}")

    def _export(self) -> None:
        usual = Path.home() / f"{self._system.id}-{folded(self.table.name)}.xlsx"
        if name := QFileDialog.getSaveFileName(self, "Export", str(usual), SPREADSHEETS)[0]:
            try:
                self.table.export(self.tables, Path(name))
            except UmpireError as error:
                self._say(str(error), "bad")
            else:
                self._say(f"Written to {name}.", "good")

    def _take_into_game(self) -> None:
        """A row that the club has since removed stays in the game, where a piece may be using it."""
        assert self._session
        now, new = (one.model_dump(mode="json") for one in (self._session.game.state.one(Tables), self.tables))
        taken = {name: now[name] | new[name] for name in table_names(self._system)}
        changes = {name: rows for name, rows in taken.items() if rows != now[name]}
        if self._broken or not changes:
            self._say(self._broken or "This game already has these tables.", "bad" if self._broken else "muted")
        elif isinstance(self._session.act(Command("adjust", "tables", changes)), Done):
            self._shell.leave()
            self._shell.tell(f"The game now uses the club’s tables. {IN_PLAY}")
