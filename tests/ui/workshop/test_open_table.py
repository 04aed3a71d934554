"""Setting up an open table."""

import pytest

from tests.ui.driving import Driver
from ui.workshop.page import WorkshopPage
from ui.workshop.table_plan import SidePlan, TablePlan
from umpire.engine.errors import BadEntry
from umpire.engine.state import Piece
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.imports.rosters.roster import Roster, Unit


@pytest.fixture
def page(window):
    return Driver(window).settle().press("Set up an open table")


def fill(driver, name, text):
    (box := driver.named(name)).setFocus()
    box.selectAll()
    return driver.type(text)


def test_two_names_and_enter_begin_a_game_and_the_next_set_up_starts_from_them(page):
    page.type("Romans").key("Tab").type("Gauls").key("Return")
    assert [side.name for side in page.view.sides] == ["Romans", "Gauls"]
    assert len(page.game.state.all(Piece)) == 10 and page.session.game.path
    page.window.home()
    assert page.settle().press("Set up an open table").named("Side 2").text() == "Gauls"


def test_a_fault_is_said_beside_its_answer_and_what_is_sound_can_be_kept_as_a_game(page, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QInputDialog.getText", lambda *_, **__: ("Border Raid", True))
    fill(page, "Tracks", "Hull 4, hull 2").key("Return")
    assert page.session is None and "“hull” is given twice." in page.text()
    fill(page, "Tracks", "Hull 4").press("Hexes")
    assert "twice" not in page.text()
    assert isinstance(page.press("Keep as a game").page, WorkshopPage)
    game = load_scenario("border-raid/blue-v-orange").start()
    assert (game.system.title, game.system.definition.board) == ("Border Raid", "hexes")
    assert game.state.all(Piece)[0].tracks["hull"] == 4


def test_every_answer_reaches_the_game():
    names = ["Umpire", "Красные", "Белые", *"ABCDE"]
    sides = [SidePlan(name=name, team=1 + at % 2, pieces=at) for at, name in enumerate(names)]
    plan = TablePlan(sides=sides, table=(72, 48), hidden="sight", order="bag", phases="Move; Shoot", turns=7)
    plan = plan.but(statistics="Move 6,5, Shoot 4+, Damage d6, Morale: steady", tracks="Pins, Hull 4, Ammo 6")
    loaded = plan.but(statuses="On fire").loaded({1: Roster(name="Reds", units=[Unit(name="Ivan")])})
    game, rules = loaded.start(), loaded.system.definition
    assert [side.name for side in loaded.scenario.sides] == names
    assert [len(team) for team in loaded.scenario.teams.values()] == [4, 4]
    assert (loaded.scenario.table.width, game.state.clock.last_turn, rules.hidden.by) == (72, 7, "sight")
    assert [(one.phase, one.order) for one in rules.turn] == [("move", "bag"), ("shoot", "bag")]
    assert (rules.vital, list(rules.statuses), rules.profiles["hero"].tracks) == ("hull", ["on-fire"], {"hull": 5})
    (ivan,) = (one for one in game.state.all(Piece) if one.side == game.state.sides[1])
    assert (ivan.name, ivan.tracks) == ("Ivan", {"models": 1, "pins": 0, "hull": 4, "ammo": 6})
    assert ivan.stats == {"Move": "6,5", "Shoot": "4+", "Damage": "d6", "Morale": "steady"}


@pytest.mark.parametrize(
    ("answers", "asked", "cause"),
    [
        ({"sides": [SidePlan(name="orange"), SidePlan()]}, "sides", "a name of its own"),
        ({"sides": [SidePlan(team=1)] * 3}, "sides", "one team"),
        ({"tracks": "Wounds: many"}, "tracks", "many"),
        ({"phases": "Deploy, Fight"}, "phases", "already"),
        ({"statuses": ",".join("abcdefghijklm")}, "statuses", "12"),
    ],
)
def test_a_fault_names_its_answer(answers, asked, cause):
    with pytest.raises(BadEntry, match=cause) as raised:
        TablePlan(**answers).loaded()
    assert raised.value.path == (asked,)
