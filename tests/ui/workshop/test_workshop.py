"""Changing a game in the workshop's forms."""

import shutil

import pytest
from PySide6.QtWidgets import QComboBox, QLineEdit

from tests.house.own_game import GAME, install
from tests.ui.driving import Driver
from ui.start.page import StartPage
from ui.workshop import opening
from ui.workshop.controls import Marks
from ui.workshop.draft import GameDraft
from ui.workshop.page import WorkshopPage
from ui.workshop.sections import SECTIONS
from ui.workshop.steps import SENTENCES, StepsForm
from umpire.language.actions.schema import BESIDE
from umpire.storage.catalogue.finding import game_files, scenario_paths
from umpire.storage.catalogue.games import system_named


class Maker(Driver):
    def go(self, section):
        self.page.contents.choose(section)
        return self.settle()

    def paused(self):
        self.page.settle()
        return self.settle()

    def fill(self, name, text):
        (box := self.named(name)).setFocus()
        box.selectAll()
        return self.type(text).paused()


@pytest.fixture
def file(home):
    return install(home / "data/duel")


@pytest.fixture
def maker(file, window):
    window.page.fill_one()
    return Maker(window).settle().press("Duel: Change its rules")


def test_a_change_is_saved_in_its_own_line_and_is_undone_whole(maker, file):
    assert maker.go("profiles").key("Tab", "Tab", "Tab").named("Fencer: name").hasFocus()
    maker.fill("Master: Points", "125")
    assert file.read_text() == GAME.replace("points: 20", "points: 125")
    maker.key("Ctrl+Z")
    assert (file.read_text(), maker.named("Master: Points").text()) == (GAME, "20")
    assert "points: 125" in maker.key("Ctrl+Y").page.draft.text


def test_the_odds_follow_what_is_typed(maker):
    def miss():
        return maker.page.odds.outcomes["No effect"]

    assert miss() == 1 / 2
    maker.go("profiles").fill("Fencer: Skill", "6+")
    assert miss() == 5 / 6
    maker.go("actions").fill("Step 1: die", "d8")
    assert miss() == 5 / 8 and "▼ 21" in maker.text()
    maker.go("profiles").fill("Master: Skill", "3+")
    assert (miss(), maker.named("Suppose: Who acts").currentText()) == (2 / 8, "Master")


def test_a_fault_is_beside_its_field_and_waits_without_harming_the_game(maker, file):
    maker.go("actions").fill("Step 1: at-least", "actor.skil")
    assert maker.text().count("did you mean 'actor.skill'?") == 2
    assert maker.named("Step 1: at-least").styleSheet() and not maker.named("Step 1: die").styleSheet()
    assert file.read_text() == GAME
    maker.go("game").press("Try it")
    assert maker.session is None and maker.named("Step 1: at-least").hasFocus()
    opening.edit(maker.press("‹  Back").window, file)
    maker.go("actions")
    assert maker.named("Step 1: at-least").text() == "actor.skil"
    assert "actor.skill + 1" in maker.fill("Step 1: at-least", "actor.skill + 1").page.draft.path.read_text()


def test_a_trial_is_not_kept_and_leads_back_to_the_same_place(maker, file, home):
    maker.go("profiles").fill("Fencer: Wounds", "7").press("Try it")
    assert maker["blue-1"].tracks["wounds"] == 7 and not (home / "games").exists()
    maker.press("‹  Back to the workshop")
    assert maker.named("Fencer: Wounds").text() == "7"
    assert maker.press("Undo") and file.read_text() == GAME
    assert isinstance(maker.press("‹  Back").page, StartPage)


def test_things_are_added_and_removed_and_a_scenario_that_suffers_is_named(maker):
    maker.go("profiles").fill("New statistic", "Nerve").key("Return").fill("New profile", "Old hand").key("Return")
    maker.paused().press("Remove the statistic Move").press("Remove Master").paused()
    profiles = system_named("duel").definition.profiles
    assert {id: one.stats for id, one in profiles.items()} == {
        key: {"skill": "4+", "Nerve": "0"} for key in ("fencer", "old-hand")
    }
    assert "dawn.yaml will not start: there is no profile 'master'" in maker.text()
    maker.go("tables").press("Add a column").press("Add a row").fill("Row 3, column 2", "Rout")
    assert system_named("duel").definition.tables["luck"].rows["7"] == ("-", "Rout")


def test_every_kind_of_step_has_a_sentence_and_starts_sound(file, qtbot):
    file.write_text(GAME + "outcomes: {stumble: {status: winded}}")
    steps = (draft := GameDraft(file)).root / "actions" / "lunge" / "steps"
    menu = (form := StepsForm(Marks(), lambda: None).of(steps, "Step")).findChildren(QComboBox)[-1]
    assert menu.count() == len(BESIDE) and set(SENTENCES) == set(BESIDE)
    for index in range(menu.count()):
        menu.activated.emit(index)
    draft.settle()
    assert not draft.faults
    assert [step.verb for step in draft.system.definition.actions["lunge"].steps[2:]] == list(SENTENCES)
    qtbot.addWidget(form := StepsForm(Marks(), lambda: None).of(steps, "Step"))
    assert any(one.accessibleName() == f"Step {len(steps.items)}: result" for one in form.findChildren(QLineEdit))


def test_a_file_that_is_not_yaml_is_mended_as_text(file, window):
    file.write_text(GAME.replace("title: Duel", "title: [Duel"))
    window.home()
    window.page.fill_one()
    maker = Maker(window).settle().press("Duel: Mend it")
    maker.named("The file’s text").setPlainText(GAME)
    assert maker.paused().go("profiles").named("Fencer: Skill").text() == "4+"
    assert file.read_text() == GAME


def test_what_another_program_wrote_is_taken_in(file):
    draft = GameDraft(file)
    file.write_text(theirs := GAME.replace("Too far.", "Out of reach."))
    assert draft.follow_file() and draft.text == theirs
    assert not draft.follow_file()
    file.write_text(unseen := GAME.replace("Too far.", "No."))
    (draft.root / "title").set("Ours")
    draft.settle()
    assert draft.text == file.read_text() == unseen
    draft.undo()
    assert "title: Ours" in draft.text


def test_a_change_on_disk_is_shown_and_kept_though_the_window_never_lost_the_keys(maker, file, qtbot):
    maker.go("profiles")
    file.write_text(theirs := GAME.replace("points: 20", "points: 33"))
    qtbot.waitUntil(lambda: maker.page.draft.text == theirs)
    assert maker.settle().named("Master: Points").text() == "33"
    assert "changed in another program" in maker.window.toast.message.text()
    maker.fill("Fencer: Skill", "6+")
    assert "points: 33" in file.read_text() and "6+" in file.read_text()


def test_a_dropped_game_is_copied_in_and_looking_at_every_form_changes_nothing(window, tmp_path, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QInputDialog.getText", lambda *_, **__: ("Ours", True))
    sent = shutil.copytree(game_files()["warband"].parent, tmp_path / "sent")
    window.open(sent / "game.yaml")
    page = window.page
    assert isinstance(page, WorkshopPage) and not page.draft.faults
    assert len(scenario_paths("ours")) == len(scenario_paths("warband")) > 0
    for section in SECTIONS:
        page.contents.choose(section)
    assert page.draft.text == system_named("ours").source and not page.draft.can_undo
