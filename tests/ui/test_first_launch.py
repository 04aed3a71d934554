"""On a first launch the start page is in use before the games are known."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton
from shiboken6 import isValid

from tests.ui.driving import Driver
from ui.library.blurbs import Blurb


def test_no_button_moves_as_the_page_is_filled_in(window, monkeypatch):
    monkeypatch.setattr("ui.library.blurbs._of_scenario", lambda path: Blurb(path.stem))
    window.resize(1366, 768)
    driver = Driver(window).settle().settle()  # A new size takes three rounds to reach the shelves.
    before = {one: one.mapTo(window, QPoint()) for one in window.page.findChildren(QAbstractButton)}
    while window.page.fill_one():
        pass
    assert driver.settle().named("HE-V design").isVisible()
    moved = [
        one for one, at in before.items() if isValid(one) and one.isVisible() and one.mapTo(window, QPoint()) != at
    ]
    assert [one.text() or one.accessibleName() for one in moved] == []
