"""On every page, Tab reaches every control, and each has a name."""

import gc

import pytest
import shiboken6
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QAbstractSpinBox, QComboBox, QLineEdit, QSlider, QWidget

from tests.ui.driving import Driver
from ui.pages import TOOLS
from ui.widgets.actions import Action, Menu
from ui.widgets.basics import button, column, frame
from ui.widgets.layouts import Flow

CONTROLS = QAbstractButton | QAbstractSpinBox | QComboBox | QLineEdit | QSlider
MENU = [
    "Adjust",
    "Add a piece",
    "Note",
    "Free roll",
    "Measuring",
    "Player screen",
    "Invite",
    "Convention",
    "Computer",
    "Change the terrain",
]


def controls(window):
    """Not those that are a part of another, such as a list's corner or a box's own line."""
    found = (one for one in window.findChildren(QWidget) if isinstance(one, CONTROLS))
    own = (one for one in found if not isinstance(one.parent(), CONTROLS) and not one.inherits("QTableCornerButton"))
    return [one for one in own if one.isVisible() and one.isEnabled()]


def faults(driver):
    wanted, reached = controls(driver.settle().window), set()
    for _ in range(2 * len(wanted) + 20):
        QTest.keyClick(driver.window.focusWidget() or driver.window, Qt.Key.Key_Tab)
        reached.add(driver.window.focusWidget())
    # Of a set of tools only one is a stop, and arrows reach the rest.
    grouped = [one for one in wanted if isinstance(one, QAbstractButton) and one.group()]
    reached |= {one for one in grouped if reached & set(one.group().buttons())}
    assert wanted
    return [
        (type(one).__name__, one.accessibleName())
        for one in wanted
        if not one.accessibleName() or one not in reached or one.focusPolicy() == Qt.FocusPolicy.NoFocus
    ]


@pytest.mark.parametrize("tool", [tool.title for tool in TOOLS])
def test_a_tool(window, tool):
    assert faults(Driver(window).press(tool)) == []


@pytest.mark.parametrize("item", MENU)
def test_a_page_or_card_of_the_console(console, item):
    assert faults(console("hollywood/sentry-post").pick("larkin").menu("Menu", item)) == []


@pytest.mark.parametrize("campaign", ["hollywood-campaign/howling-commandos", "steelrift-campaign/club-campaign"])
def test_a_campaign(console, campaign):
    assert faults(console(campaign)) == []


def test_the_start_page_and_the_editor(window):
    driver = Driver(window)
    assert faults(driver) == []
    assert faults(driver.press("Edit a copy")) == []


@pytest.mark.parametrize("forward", [True, False])
def test_a_page_that_tab_went_round_takes_nothing_else_with_it_when_it_is_deleted(window, forward):
    flow = Flow(button("Stays"))
    kept = flow.itemAt(0)
    window.visit(frame(column(flow)), "")
    window.visit(frame(column(button("Goes"), button("Goes too"))), "")
    for _ in range(3):
        assert window.focusNextPrevChild(forward)
    window.leave()
    Driver(window).settle()
    assert shiboken6.isValid(kept) and shiboken6.ownedByPython(window)


def test_a_submenu_outlives_the_collector_once_its_entries_have_been_listed(window):
    menu = Menu(window, "", Menu(window, "Inner", Action(window, "Deep", lambda: None)))
    assert [one.text() for one in menu.entries()] == ["Deep"]
    gc.collect()
    assert [one.text() for one in menu.actions()] == ["Inner"]
