"""The log's model and view."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QAbstractItemModelTester, QTest
from PySide6.QtWidgets import QApplication

from tests.toy.installing import toy  # noqa: F401
from tests.ui.driving import LEFT, PLAIN
from ui.console.log.rows import CHIP, LINKS
from ui.console.log.view import LogView
from ui.console.why import WhyPopup
from umpire.engine.rules import Command
from umpire.engine.views.view import Entry


@pytest.fixture
def shot(console):
    duel = console("toy/dawn").key("Ctrl+D")
    return duel.pick("ann").press("Shoot").press("Bob").key("Return", 4, 6)


@pytest.fixture
def view(qtbot):
    made = LogView()
    made.resize(700, 130)
    qtbot.addWidget(made)
    made.show()
    return made


def lines(*texts):
    return [Entry(step, 1, "play", text, rule="shooting") for step, text in enumerate(texts, 2)]


def click(duel, row, modifiers=PLAIN):
    view = duel.page.log.lines
    at = view.visualRect(view.log.index(row % len(view.entries))).topLeft() + QPoint(120, 10)
    QTest.mouseClick(view.viewport(), LEFT, modifiers, at)
    return duel.settle()


def test_selected_lines_are_copied_as_plain_text(shot):
    shot.session.act(Command("note", args={"text": "<b>Tea</b> & cake"}))
    click(click(shot.settle(), -2), -1, Qt.KeyboardModifier.ShiftModifier).key("Ctrl+C")
    copied = QApplication.clipboard().text().splitlines()
    assert copied == [entry.text for entry in shot.game.log()[-2:]] and "<b>Tea</b> & cake" in copied[1]
    shot.key("Ctrl+A", "Ctrl+C")
    assert QApplication.clipboard().text().splitlines() == [entry.text for entry in shot.game.log()]


def test_a_screen_reader_is_given_each_line_with_its_dice_and_audience(shot):
    view = shot.page.log.lines
    reader = QAccessible.queryAccessibleInterface(view)
    spoken = [reader.child(number).text(QAccessible.Text.Name) for number in range(reader.childCount())]
    fired = next(one for one in spoken if one.startswith("Ann fires at Bob"))
    assert "Typed 4. Typed 6. Everyone." in fired


def test_w_asks_why_only_in_the_log_and_other_keys_still_reach_the_game(shot):
    assert not shot.key("W").window.findChild(WhyPopup)
    fired = next(row for row, entry in enumerate(shot.game.log()) if entry.rolls)
    assert click(shot, fired).key("W").window.findChild(WhyPopup)
    assert shot.key("Escape").session.selection
    assert not shot.key("Escape").session.selection


def test_play_takes_the_keys_back_from_a_log_that_was_clicked(shot):
    assert not click(shot, -1).pick("cat").key("A").game.waiting
    assert not shot.page.log.lines.hasFocus()


def test_an_early_line_may_change_or_vanish(view):
    QAbstractItemModelTester(view.log, QAbstractItemModelTester.FailureReportingMode.Fatal, view)
    entries = lines(*"abcdefghijklmnop")
    for now in (entries, [replace(entries[0], text="z"), *entries[1:]], entries[1:], [], entries):
        view.show_entries(now, (), umpire=True)
        assert [view.log.index(row).data() for row in range(view.log.rowCount())] == [one.text for one in now]


def test_a_very_long_name_keeps_clear_of_why_and_amend(view):
    def right_edge(text):
        view.show_entries(lines(text), (), umpire=True)
        view.scrollToTop()
        picture = view.viewport().grab().toImage()
        return picture.copy(picture.width() - LINKS - CHIP + 4, 0, LINKS + CHIP - 4, 24)

    assert right_edge("W" * 300 + " fires.") == right_edge("Ann fires.")


def test_a_long_log_shows_its_end_and_measures_only_what_is_in_sight(view):
    view.show_entries(lines(*(f"Line {number} " * 20 for number in range(5000))), (), umpire=True)
    QApplication.processEvents()
    assert view.visualRect(view.log.index(4999)).bottom() == view.viewport().height() - 1
    assert view.rows.laid_out.cache_info().misses < 40
    view.scrollToTop()
    assert view.rowHeight(0) > view.rowHeight(2500)
