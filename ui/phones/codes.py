"""A link as a QR code, and in words for a phone with no camera."""

from functools import partial

import segno
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from ui.theme import colour
from ui.widgets.basics import label
from ui.widgets.painted import Painted

CODE = 222
QUIET_ZONE = 4
"""The white margin that the standard asks for, in modules."""


def code_and_address(name: str, link: str) -> tuple[QWidget, QWidget]:
    address = label(link.removeprefix("http://").replace("/", "/\u200b"), "muted", wrap=True)
    address.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return Painted(f"Code for {name}", CODE, CODE, partial(paint_code, link)), address


def paint_code(text: str, painter: QPainter, rect: QRectF) -> None:
    rows = [list(line) for line in segno.make_qr(text, error="m").matrix_iter(border=QUIET_ZONE)]
    module = int(rect.width() // len(rows))
    edge = (rect.width() - module * len(rows)) // 2
    painter.fillRect(rect, colour("#ffffff"))
    for y, line in enumerate(rows):
        for x in (x for x, dark in enumerate(line) if dark):
            painter.fillRect(QRectF(edge + x * module, edge + y * module, module, module), colour("#000000"))
