"""A list of things to read, under headings."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from ui.theme import colour, font, theme
from ui.units import in_units

KEY = Qt.ItemDataRole.UserRole


class Contents(QListWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)

    def add_heading(self, text: str) -> None:
        item = QListWidgetItem(text.upper(), self)
        item.setFlags(Qt.ItemFlag.NoItemFlags)
        item.setFont(font(12, 700))
        item.setForeground(colour(theme().muted))
        item.setSizeHint(QSize(1, 40))
        item.setTextAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignBottom)

    def add_entry(self, text: str, key: str) -> None:
        item = QListWidgetItem(in_units(text), self)
        item.setData(KEY, key)
        item.setSizeHint(QSize(1, 30))

    @property
    def keys(self) -> list[str]:
        return [key for index in range(self.count()) if (key := self.item(index).data(KEY))]

    def choose(self, key: str) -> None:
        for index in range(self.count()):
            if self.item(index).data(KEY) == key:
                self.setCurrentRow(index)
