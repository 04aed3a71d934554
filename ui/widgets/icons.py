"""The tools' icons, in a theme's colours."""

from functools import cache
from pathlib import Path

from PySide6.QtCore import QByteArray, QRectF, Qt
from PySide6.QtGui import QIcon, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from ui.theme import Theme

ICONS = Path(__file__).parents[1] / "art" / "tools"
ICON = 18


@cache
def icon(name: str, colours: Theme) -> QIcon:
    made, source = QIcon(), (ICONS / f"{name}.svg").read_bytes()
    for mode, state, ink in (
        (QIcon.Mode.Normal, QIcon.State.Off, colours.text),
        (QIcon.Mode.Normal, QIcon.State.On, colours.info),
        (QIcon.Mode.Disabled, QIcon.State.Off, colours.muted),
    ):
        drawing = QSvgRenderer(QByteArray(source.replace(b"currentColor", ink.encode())))
        for side in (ICON, 2 * ICON):
            pixmap = QPixmap(side, side)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                drawing.render(painter, QRectF(pixmap.rect()))
            made.addPixmap(pixmap, mode, state)
    return made
