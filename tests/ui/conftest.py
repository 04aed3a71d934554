import math

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QPainter

from tests.ui.driving import Driver
from ui.screen import sprites
from ui.units import use_centimetres
from ui.window import Window


@pytest.fixture(autouse=True)
def no_real_time(monkeypatch):
    """No animation moves until a test advances it, and the start page is filled in only as far as a test asks."""
    monkeypatch.setattr("ui.start.page.PAUSE_MS", 10**7)
    monkeypatch.setattr("ui.board.motion.timeline.Metronome.tick_in", lambda *_: None)


@pytest.fixture
def window(qtbot, monkeypatch, request):
    """The real window on its start page, or empty if the test has a `console` or `no_start_page`.

    However slow the machine, a second digit is in time and a message stays.
    """
    monkeypatch.setattr("ui.widgets.dice_entry.SECOND_DIGIT_MS", 10**7)
    use_centimetres(False)
    with monkeypatch.context() as patch:
        if {"console", "no_start_page"} & set(request.fixturenames):
            patch.setattr(Window, "home", lambda window: None)
        made = Window()
    made.toast.findChild(QTimer).timeout.disconnect()
    made.resize(1600, 960)
    qtbot.addWidget(made)
    made.show()
    made.activateWindow()
    qtbot.waitActive(made)
    if made.count():
        Driver(made).settle().settle()  # The shelves that are out of sight get their buttons.
    return made


@pytest.fixture
def console(window):
    """Opens a scenario or a game file, with seeded dice: `console("hollywood/sentry-post")`."""
    return lambda target, seed=0: Driver(window).open(target, seed)


@pytest.fixture
def letters(qapp, monkeypatch):
    """Each text that is drawn, with the height of its letters in pixels."""
    drawn = []

    def noting(draw):
        def noted(painter, *args):
            text, scale = args[-1], painter.deviceTransform()
            size = painter.font().pixelSize() * math.hypot(scale.m11(), scale.m12())
            drawn.append((text if isinstance(text, str) else text.text(), size))
            return draw(painter, *args)

        return noted

    for way in ("drawText", "drawStaticText"):
        monkeypatch.setattr(QPainter, way, noting(getattr(QPainter, way)))
    sprites._first_like.cache_clear()
    return drawn
