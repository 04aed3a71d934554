from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.toy import system as rules
from tests.toy.installing import toy  # noqa: F401
from tests.ui.driving import Driver
from ui.campaign.page import CampaignPage
from ui.forms.documents import DocumentEditor, DocumentPage
from umpire.engine.fields import Document
from umpire.engine.rules import Command, action
from umpire.engine.scene import Scene, Sheet, Token
from umpire.engine.state import Side
from umpire.storage.catalogue.documents import read_document
from umpire.storage.catalogue.loading import load_tables


@action("muster", "Muster", Side)
async def muster(t, side):
    band = rules.Band.model_validate(await t.choose("band", Document("band"), by=side.id, default={"name": "Ours"}))
    t.require(len(band.members) <= 2, "A band has at most two members.", "range")
    t.change(side, briefing=band.name)
    t.log(f"{side.name} musters {band.name}.", to=side.id)


def scene(state, audience):
    bands = [Token(f"{s.id}-band", s.briefing, "", s.id, s.id) for s in state.all(Side) if s.briefing]
    wins = str(state["honour"].wins)
    sheet = Sheet("Standings", ("Who", "Wins"), (("All", wins),), chart=1)
    return Scene(tokens=tuple(bands), sheets=(sheet,), story=(f"{wins} duels fought.",))


@pytest.fixture
def feud(console, monkeypatch, tmp_path):
    campaign = replace(rules.SYSTEM.campaign, system=replace(rules.FEUD, actions=(muster,), scene=scene))
    monkeypatch.setattr(rules, "SYSTEM", replace(rules.SYSTEM, campaign=campaign))
    path = tmp_path / "feud.yaml"
    path.write_text("system: toy-campaign\ntitle: Feud\nsides: [{id: red, name: Red}, {id: blue, name: Blue}]")
    return console(path)


def test_a_campaign_is_played_to_its_end_and_put_away_on_the_way(feud):
    path = feud.game.store.path
    battle = feud.next().press("Play").game.store.path
    assert feud.view.last_turn == 2
    assert feud.open(path).press("Resume: The next duel").game.store.path == battle
    feud.session.act(Command("score-now"))
    assert isinstance(feud.next().page, CampaignPage)
    assert "1 duels fought." in feud.text()
    feud.open(battle).next()
    assert feud["honour"].wins == 1
    assert "already counted" in feud.window.toast.message.text()
    feud.next().press("Play").session.act(Command("score-now"))
    feud.open(path).press("Take in the result: The next duel")
    assert "The feud is over." in feud.text()
    assert "1 duels fought." in feud.key("Ctrl+Z").text()


def test_a_file_that_is_no_result_changes_nothing(feud, monkeypatch, tmp_path):
    monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / "feud.yaml"), ""))
    feud.press("Result from a file")
    assert "not an Umpire game" in feud.window.toast.message.text()
    assert feud.game.history.head == 1


def test_a_refused_document_keeps_its_form_and_can_be_allowed(feud):
    assert isinstance(feud.press("Muster: Red").page, DocumentPage)
    for name in "abc":
        feud.press("Add to Members").type(name)
    assert "at most two" in feud.press("Use this").page.editor.message.text()
    assert feud.page.editor.value() == {"name": "Ours", "members": ["a", "b", "c"]}
    assert isinstance(feud.press("Allow anyway").page, CampaignPage)
    assert feud["red"].briefing == "Ours"


def test_the_next_mission_is_played_as_the_last_one_ended_whatever_was_played_between(feud):
    path = feud.game.store.path
    feud.next().press("A real table").press("With a tape").press("Play").press("Tally")
    feud.session.act(Command("score-now"))
    feud.next().window.open("toy/dawn")
    feud.settle().press("On screen").press("Play")
    feud.open(path).next().key("Return")
    assert (feud.view.measuring, feud.session.layout) == ("tape", "tally")
    assert set(feud.session.preferences.typed_dice) == {"red", "blue", "umpire"}


def test_a_commander_sees_only_his_own(feud):
    feud.press("Muster: Red").press("Use this")
    assert feud.named("Ours")
    feud.key("Ctrl+3")
    assert [name for name in feud.buttons() if name.startswith(("Muster", "Play"))] == ["Muster: Blue"]
    with pytest.raises(AssertionError):
        feud.named("Ours")


@pytest.fixture
def hangar(window):
    window.visit(DocumentEditor(rules.SYSTEM.documents[0], load_tables(rules.SYSTEM)), "Band")
    return Driver(window).settle()


def test_the_review_follows_the_form(hangar):
    for name in "abc":
        hangar.press("Add to Members").type(name)
    assert "A band has at most two members." in hangar.text()
    assert "keeps to the rules" in hangar.press("Remove this from Members").text()
    hangar.page.mark_kept()


def test_a_document_is_saved_under_its_name_and_never_over_another(hangar, home):
    hangar.type("../Wild Bunch").press("Save")
    hangar.press("New").named("Name", QLineEdit).setText("Wild bunch")
    hangar.press("Save").press("Add to Members").type("pike").press("Save")
    folder = home / "data/toy/documents/band"
    assert sorted(path.name for path in folder.iterdir()) == ["wild-bunch-2.yaml", "wild-bunch.yaml"]
    assert read_document(folder / "wild-bunch-2.yaml")[2] == rules.Band(name="Wild bunch", members=["pike"])
    hangar.page.shelf.choose(str(folder / "wild-bunch.yaml"))
    hangar.page.shelf.itemClicked.emit(hangar.page.shelf.currentItem())
    assert hangar.page.value()["name"] == "../Wild Bunch"


def test_unsaved_work_survives_a_bad_file_and_one_slip(hangar, tmp_path):
    (tmp_path / "bad.yaml").write_text("system: toy\ndocument: band\nnmae: x")
    editor = hangar.type("Ours").page
    editor.open(tmp_path / "bad.yaml")
    assert "line 3" in editor.message.text()
    assert hangar.press("New").press("‹").page is editor
    assert editor.value()["name"] == "Ours"
    assert hangar.press("‹").page is not editor


def test_a_peek_ends_when_a_form_covers_the_page(feud):
    QTest.keyPress(feud.key("Ctrl+H").page, Qt.Key.Key_F2)
    assert not feud.session.veiled
    feud.settle().press("Muster: Red").press("Use this")
    assert feud.session.veiled
    assert "musters" not in " ".join(entry.text for entry in feud.page.log.lines.entries)
