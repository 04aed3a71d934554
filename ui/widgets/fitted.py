"""A scrolling area that is only as tall as what it holds."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QScrollArea, QSizePolicy, QWidget


class Fitted(QScrollArea):
    """It scrolls only when squeezed. One that is `yielding` gives up its room before its neighbours do."""

    def __init__(self, content: QWidget, *, yielding: bool = False) -> None:
        super().__init__()
        self._content, self._yielding = content, yielding
        self.setWidgetResizable(True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.setWidget(content)
        content.setAutoFillBackground(False)

    def sizeHint(self) -> QSize:
        content, width = self._content, self.viewport().width() if self.isVisible() else 310
        height = content.heightForWidth(width) if content.hasHeightForWidth() else content.sizeHint().height()
        return QSize(100, min(height, 170) if self._yielding else height)

    def minimumSizeHint(self) -> QSize:
        return QSize(100, min(self.sizeHint().height(), 170 if self._yielding else 70))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if event.size().width() != event.oldSize().width():
            self.updateGeometry()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
