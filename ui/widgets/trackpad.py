"""Telling a trackpad's gestures from a mouse's wheel."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QWheelEvent

NOTCH = 120
ZOOM_A_NOTCH, PAN_A_NOTCH = 1.2, 60


def notches(event: QWheelEvent) -> int:
    """Whole clicks of a wheel, away from the hand. A trackpad's stream of small steps, and its momentum, have none."""
    turn = event.angleDelta().y()
    return turn // NOTCH if event.phase() == Qt.ScrollPhase.NoScrollPhase and not turn % NOTCH else 0


def pan_of(event: QWheelEvent) -> QPoint | None:
    """Two fingers move the table, as does a sideways wheel. Windows sends a pinch as a scroll with Ctrl."""
    if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
        return None
    if event.phase() == Qt.ScrollPhase.NoScrollPhase and not event.angleDelta().x():
        return None
    return event.angleDelta() * (PAN_A_NOTCH / NOTCH) if event.pixelDelta().isNull() else event.pixelDelta()


def zoom_of(event: QWheelEvent) -> float:
    return float(ZOOM_A_NOTCH ** (event.angleDelta().y() / NOTCH))
