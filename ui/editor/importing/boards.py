"""The boards of a hex map: each one's number and scan, saving it, and laying another beside it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QSpinBox, QWidget

from ui.editor.importing.scan import ScanPage
from ui.editor.importing.sources import chosen_file
from ui.editor.model import boards, changes, scans
from ui.editor.model.files import examples
from ui.editor.tools.canvas import EditorCanvas
from ui.forms import images
from ui.forms.parts import Rows
from ui.shell import Shell
from ui.widgets.basics import add, button, column, divider, label, named, row
from umpire.boards.hexes.naming import LaidBoard
from umpire.boards.hexes.terrain import HexLayout, SavedBoard
from umpire.engine.errors import BadInput, UmpireError
from umpire.storage.catalogue.hex_boards import board_path, read_board, save_board, saved_boards

ABOUT = "Each board keeps its own hex names, such as 22C4."
TURNED = "Turned upside down"


def _list(name: str) -> QComboBox:
    box = named(name, QComboBox())
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    return box


def _refill(box: QComboBox, titles: list[str]) -> None:
    """It keeps its choice, if that is still there."""
    if titles != [box.itemText(index) for index in range(box.count())]:
        was = box.currentText()
        box.clear()
        box.addItems(titles)
        box.setCurrentIndex(max(box.findText(was), 0))


class Boards(QWidget):
    def __init__(self, shell: Shell, canvas: EditorCanvas) -> None:
        super().__init__()
        self._shell, self._canvas, self._work = shell, canvas, canvas.work
        self._which, self._other, self._where = _list("Board"), _list("Board to lay"), _list("Where to lay it")
        self._number = named("Board's number", QSpinBox(maximum=999))
        self._number.setKeyboardTracking(False)
        self._name = named("Board's name", QLineEdit(maxLength=200))
        self._turned = named(TURNED, QCheckBox(TURNED))
        self._save = button("Save this board", self.save, "small", "For any of the club's scenarios.")
        self._no_scan = button("Remove the picture", lambda: self._change(lambda map: map.but(picture="")), "link")
        self._take_away = button("", lambda: self._change(boards.without_last), "link")
        self._on_offer: dict[str, Callable[[], SavedBoard]] = {}
        self._lay_out()
        self._which.activated.connect(lambda _: self.show_work())
        self._number.valueChanged.connect(lambda _: self._rename())
        self._name.textEdited.connect(lambda _: self._rename())
        self._list_boards()
        self.show_work()

    @property
    def board(self) -> LaidBoard:
        """The one in hand."""
        return boards.boards_of(self._work.table)[self._which.currentIndex()]

    def show_work(self) -> None:
        table, index = self._work.table, self._which.currentIndex()
        laid = boards.boards_of(table)
        _refill(self._which, [one.title for one in laid])
        self._which.setCurrentIndex(min(max(index, 0), len(laid) - 1))
        self._number.blockSignals(True)
        self._number.setValue(self.board.number)
        self._number.blockSignals(False)
        if self._name.text() != self.board.name:
            self._name.setText(self.board.name)
        kept = board_path(self._work.system, self.board.number).exists()
        self._save.setText(f"Replace saved {self.board.number}" if kept else "Save this board")
        _refill(self._where, [site.title for site in boards.sites(table)])
        self._no_scan.setVisible(bool(table.picture))
        self._take_away.setVisible(len(laid) > 1)
        self._take_away.setText(f"Take board {laid[-1].number} away")
        for one in (self._save, self._take_away):
            one.setAccessibleName(one.text())

    def take_scan(self, path: Path) -> None:
        """For the board in hand. If it cannot be used, nothing changes."""
        try:
            page = ScanPage(images.read_photograph(path), self.board, self._use_scan, resizable=self._is_alone())
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        else:
            self._shell.visit(page, f"Scan of board {self.board.number}")

    def save(self) -> None:
        self._number.interpretText()
        try:
            save_board(self._work.system, boards.lifted(self._work.table, self.board))
        except UmpireError as error:
            self._shell.tell(str(error), bad=True)
        else:
            self._shell.tell(f"Board {self.board.number} is saved. Any scenario can now lay it.")
            self._list_boards()
            self.show_work()

    def lay(self) -> None:
        self._number.interpretText()
        site = list(boards.sites(self._work.table))[self._where.currentIndex()]
        board, turned = self._on_offer[self._other.currentText()], self._turned.isChecked()
        if self._change(lambda map: boards.laid(map, board(), site.at, turned=turned)):
            self._which.setCurrentIndex(self._which.count() - 1)
            self._turned.setChecked(False)
            self.show_work()
            self._where.setCurrentIndex(0)

    def _lay_out(self) -> None:
        rows, scan = Rows(), button("Scan…", self._choose_scan, "small", "A scan or a photograph of the printed board.")
        rows.setColumnMinimumWidth(0, 60)
        rows.setColumnStretch(0, 0)
        rows.put("Number", self._number)
        rows.put("Name", self._name)
        layout = column(label("On this map", "heading"), self._which, rows, row(scan, self._save, gap=6), margin=12)
        add(layout, self._no_scan, divider(), label("Lay another", "heading"), label(ABOUT, "muted", wrap=True))
        add(layout, self._other, self._where, self._turned, button("Lay it", self.lay), self._take_away, None)
        self.setLayout(layout)

    def _list_boards(self) -> None:
        """The club's, and then those of the game's own scenarios."""
        system = self._work.system
        self._on_offer = {"A blank board": lambda: boards.blank(self._work.table)}
        self._on_offer |= {title: partial(read_board, path) for path, title in saved_boards(system).items()}
        for table in (one.table for one in examples(system.id) if isinstance(one.table, HexLayout)):
            for board in table.boards:
                self._on_offer.setdefault(board.title, partial(boards.lifted, table, board))
        _refill(self._other, list(self._on_offer))

    def _is_alone(self) -> bool:
        return len(self._work.table.boards) < 2

    def _change(self, changed: Callable[[HexLayout], HexLayout]) -> bool:
        work = self._work
        work.select(None)
        done = work.edit(lambda: changes.on_table(work.scenario, changed(work.table)))
        self._canvas.fit()
        return done

    def _rename(self) -> None:
        work, board, number, name = self._work, self.board, self._number.value(), self._name.text()

        def renamed() -> HexLayout:
            if number != board.number and any(one.number == number for one in work.table.boards):
                raise BadInput(f"The map has a board {number} already.")
            return boards.renamed(work.table, board, number, name)

        if not work.edit(lambda: work.scenario.but(table=renamed()), run=("board", board.at), form=self):
            self.show_work()

    def _choose_scan(self) -> None:
        if path := chosen_file(self, "Scan of the board", "Pictures", images.SUFFIXES[:-2]):
            self.take_scan(path)

    def _use_scan(self, scan: str, columns: int, rows: int) -> None:
        index = self._which.currentIndex()

        def scanned(map: HexLayout) -> HexLayout:
            map = boards.resized(map, columns, rows) if self._is_alone() else map
            return map.but(picture=scans.pasted(map, boards.boards_of(map)[index], scan))

        self._shell.leave()
        self._change(scanned)
