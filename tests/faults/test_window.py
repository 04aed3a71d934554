"""What the umpire is told and offered when a file fails him."""

from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog

from tests.faults.mishaps import disk_full_at, read_only, scribble_on
from tests.toy.installing import told, toy  # noqa: F401
from tests.ui.conftest import console, window  # noqa: F401
from umpire.engine.rules import Command
from umpire.storage.games.files import open_game, read_game


@pytest.fixture
def duel(console):  # noqa: F811
    return note(console("toy/dawn"), "First")


@pytest.fixture
def path(duel):
    return duel.game.store.path


@pytest.fixture
def elsewhere(tmp_path, monkeypatch):
    """What the umpire picks in the file chooser."""
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "elsewhere"), ""))
    return tmp_path / "elsewhere.umpire"


def note(duel, text):
    duel.session.act(Command("note", args={"text": text}))
    return duel


def said(duel):
    assert duel.window.toast.isVisible()
    return duel.window.toast.message.text()


def test_after_a_full_disk_the_game_goes_on_in_a_copy(duel, elsewhere):
    duel.window.backups.wait()
    with disk_full_at(0):
        note(duel, "Not stored")
    assert "nothing was stored" in said(duel)
    note(duel.press("Go on in a copy…"), "Second")
    assert told(read_game(elsewhere)) == ["First", "Second"]


def test_a_damaged_game_offers_the_backup_made_when_it_was_closed(duel, path):
    duel.window.home(), scribble_on(path)
    damaged = path.read_bytes()
    duel.window.open(path)
    assert "damaged" in said(duel) and "at step 2" in said(duel)
    note(duel.press("Go on from the backup"), "Second")
    assert told(read_game(path.with_stem("dawn-restored"))) == ["First", "Second"] and path.read_bytes() == damaged


def test_a_read_only_game_offers_a_copy(duel, path):
    duel.window.home()
    with read_only(path):
        duel.window.open(path)
        assert "can be read but not written" in said(duel)
        note(duel.press("Go on in a copy"), "Second")
    assert told(read_game(path.with_stem("dawn-copy"))) == ["First", "Second"]


def test_with_the_clubs_folder_read_only_a_new_game_is_kept_elsewhere(duel, path, elsewhere):
    with read_only(path.parent):
        duel.window.open("toy/dawn")
        assert "cannot be written to" in said(duel)
        note(duel.press("Keep it elsewhere…"), "Anew")
    assert told(read_game(elsewhere)) == ["Anew"]


def test_a_game_that_is_open_elsewhere_is_left_alone(duel, path):
    duel.window.home()
    with closing(open_game(path)):
        duel.window.open(path)
    assert "open in another console" in said(duel) and duel.window.session is None
