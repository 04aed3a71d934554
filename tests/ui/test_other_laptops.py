"""Other people's laptops: a Mac's keys, keyboards with AltGr, missing fonts, and sleep."""

from contextlib import contextmanager

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from ui.theme import FAMILIES, own_families
from ui.widgets.actions import Action
from ui.widgets.awake import Awake
from ui.widgets.keyboard import with_keys_here

CONTROL, ALT = Qt.KeyboardModifier.ControlModifier, Qt.KeyboardModifier.AltModifier


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr("ui.widgets.keyboard.on_a_mac", lambda: True)


def send(umpire, kind, key, modifiers=Qt.KeyboardModifier.NoModifier, text=""):
    QApplication.sendEvent(umpire.page, QKeyEvent(kind, key, modifiers, text))


def test_a_peek_outlasts_other_keys_and_ends_though_shift_has_changed_its_own(console):
    umpire = console("galilee/quick-demo").tonight(discreet=True)
    QTest.keyPress(umpire.page, Qt.Key.Key_QuoteLeft)
    QTest.keyClick(umpire.page, Qt.Key.Key_Escape)
    send(umpire, QEvent.Type.KeyPress, Qt.Key.Key_Shift)
    assert not umpire.session.veiled
    send(umpire, QEvent.Type.KeyRelease, Qt.Key.Key_AsciiTilde, Qt.KeyboardModifier.ShiftModifier, "~")
    assert umpire.session.veiled


@pytest.mark.parametrize(
    ("on_a_mac", "held", "works"), [(False, CONTROL | ALT, True), (True, ALT, True), (False, CONTROL, False)]
)
def test_a_bracket_that_needs_altgr_or_option_picks_the_next_piece(console, monkeypatch, on_a_mac, held, works):
    monkeypatch.setattr("ui.widgets.keyboard.on_a_mac", lambda: on_a_mac)
    umpire = console("galilee/quick-demo")
    send(umpire, QEvent.Type.KeyPress, Qt.Key.Key_BracketRight, held, "]")
    assert bool(umpire.session.selection) == works


def test_a_mac_keeps_its_own_keys_and_is_told_of_ours_in_its_symbols(mac, console):
    umpire = console("galilee/quick-demo")
    keys = [key.toString() for action in umpire.window.findChildren(Action) for key in action.shortcuts()]
    assert "Ctrl+Shift+H" in keys and not {"Ctrl+H", "Ctrl+M", "Ctrl+Space", "Ctrl+.", "F11"} & set(keys)
    assert "⌘L" in umpire.page.result.log_button.toolTip()
    assert (
        with_keys_here("Measure by tape (Ctrl+M). Redo: Ctrl+Shift+Z. F11") == "Measure by tape (⇧⌘M). Redo: ⇧⌘Z. ⌃⌘F"
    )


def test_the_typeface_comes_with_the_console(qapp):
    assert FAMILIES[0] in own_families()


def test_the_laptop_is_kept_awake_once_and_then_let_go(monkeypatch):
    asked = []

    @contextmanager
    def presenting(on_fail):
        asked.append("awake")
        yield
        asked.append("let go")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    awake = Awake()
    for wanted in (False, True, True, False, False):
        awake.keep(wanted)
    assert asked == ["awake", "let go"]
