"""Army lists on the open table."""

import pytest
from PySide6.QtGui import QGuiApplication

from tests.storage.army_lists import COMPANY, army_list, force, profile, selection
from tests.ui.driving import Driver
from umpire.engine.rules import Command
from umpire.storage.formats.problems import BadFile
from umpire.storage.imports.rosters import roster_in_text
from umpire.storage.imports.rosters.fielding import placements


@pytest.fixture
def army(tmp_path):
    (path := tmp_path / "b.ros").write_text(COMPANY, "utf-8")
    return path


def tokens(driver, side):
    return {one.name: one for one in driver.view.scene.tokens if one.side == side}


def test_a_dropped_list_and_a_pasted_table_are_the_sides_forces(window, army):
    window.open(army)
    page = Driver(window).settle()
    assert "2 units from a list" in page.text()
    QGuiApplication.clipboard().setText("Name\tModels\tMove\tHP\nOgre\t1\t5\t7\nOgre\t1\t5\t7\n")
    page.named("Side 2: army list").menu().actions()[1].trigger()
    page.settle().press("Play")
    assert {name: one.tracks[0].most for name, one in tokens(page, "orange").items()} == {"Ogre 1": 7, "Ogre 2": 7}
    section = tokens(page, "blue")["Rifle section"]
    assert [(one.name, one.value) for one in section.stats] == [("M", '6"'), ("W", "1")]
    assert {one.name: one.most for one in section.tracks} == {"Models": 8, "Corporal": 2}
    weapons, rules = section.sheets
    assert weapons.rows == (("8 × Rifle", '24"', "1"),) and ("Dig in", "Cover <b>+1</b>.") in rules.rows


def test_a_list_dropped_on_an_open_game_joins_a_side_in_one_step(window, army):
    page = Driver(window).settle().press("Set up an open table").press("Play").press("Play")
    window.open(army)
    assert "Whose is “Compañía B”, with 2 units?" in page.settle().text()
    assert "Tank" in tokens(page.key(2), "orange")
    assert "Tank" not in tokens(page.key("Ctrl+Z"), "orange")


def test_a_pasted_table_joins_a_game_that_has_begun_under_names_of_its_own(window):
    page = Driver(window).settle().press("Set up an open table").press("Play").press("Play").next().next()
    QGuiApplication.clipboard().setText("Name\tHP\nOgre\t7\nImp\t1\n")
    page.key("Ctrl+V").key(2).key("Ctrl+V").key(2)
    assert page.view.turn == 1 and {"Ogre", "Imp", "Ogre 2", "Imp 2"} < tokens(page, "orange").keys()
    assert page.game.log("blue")[-1].text == "Brought on for Orange: Ogre 2 and Imp 2."


def test_a_game_with_forces_of_its_own_says_so(console, army):
    umpire = console("galilee/quick-demo")
    umpire.window.open(army)
    assert "has its own forces" in umpire.window.toast.message.text() and not umpire.prompt


def test_a_wide_weapon_is_a_phrase_and_a_character_shows_his_own_line(window, tmp_path):
    gun = profile("Gun", "Weapon", Range=12, Type="Pistol 1", AP="-", Abilities="Loud, and rather heavy")
    boys = selection("Boy", "model", number=2, profiles=[profile("Boy", "Unit", W=1)])
    padre = selection("Padre", "unit", boys, profiles=[profile("Padre", "Unit", W=4), gun])
    (path := tmp_path / "p.ros").write_text(army_list(force(padre)), "utf-8")
    window.open(path)
    token = tokens(Driver(window).settle().press("Play"), "blue")["Padre"]
    assert (token.stats[0].value, token.notes) == ("4", ("Boy: W 1",))
    assert token.sheets[0].rows == (("Gun", "Range 12 · Type Pistol 1 · Abilities Loud, and rather heavy"),)


def test_a_statistic_that_is_a_paragraph_is_kept_whole_as_a_rule():
    (piece,) = placements(roster_in_text(f"Name,Lore\nSeer,{'word ' * 60}end", "table", "Red"), "wounds")
    assert piece["stats"]["Lore"].endswith("…") and piece["rules"]["Seer"].endswith("word end")


def test_cells_pasted_on_the_set_up_page_are_a_force_and_a_word_is_a_name(window):
    page = Driver(window).settle().press("Set up an open table")
    for copied in ("Crown", "Name\tHP\nOgre\t7\n", "Name\tHP\nImp\t1\n"):
        QGuiApplication.clipboard().setText(copied)
        page.named("Side 1").setFocus()
        page.key("Ctrl+V")
    page.press("Play")
    assert (list(tokens(page, "crown")), list(tokens(page, "orange"))) == (["Ogre"], ["Imp"])


def test_a_force_pasted_before_the_game_replaces_the_plain_pieces_that_nobody_has_touched(window):
    page = Driver(window).settle().press("Set up an open table").press("Play").press("Play")
    page.session.act(Command("deploy", "blue-piece-2", {"path": [(5, 20)]}))
    QGuiApplication.clipboard().setText("Name\tHP\nOgre\t7\n")
    page.settle().key("Ctrl+V").key(1)
    assert (set(tokens(page, "blue")), len(tokens(page, "orange"))) == ({"Blue 2", "Ogre"}, 5)
    assert len(tokens(page.key("Ctrl+Z"), "blue")) == 5


@pytest.mark.parametrize("first", ['Pikes\t20\t6"\t5+', "Pikes\tSword\t2d6\tSteady", "Pikes\t4"])
def test_cells_without_a_header_lose_no_unit(first):
    roster = roster_in_text(f"{first}\nEarl\t1\tCharacter\t3+\n", "table", "Red")
    assert [one.name for one in roster.units] == ["Pikes", "Earl"]
    assert roster.units[1].profiles[0].statistics == {"Stat A": "1", "Stat B": "Character", "Stat C": "3+"}
    assert "copy the header row" in roster.warnings[0]


@pytest.mark.parametrize(
    ("first", "doubted"), [("Pikes\tSteady", True), ("Name\tMorale", False), ("Model\tWill", False)]
)
def test_a_row_of_words_that_may_be_a_unit_is_said_to_be_taken_for_the_header(first, doubted):
    roster = roster_in_text(f"{first}\nBows\tShaky\n", "table", "Red")
    assert ["“Pikes” was taken for the header" in one for one in roster.warnings] == [True] * doubted


def test_a_cell_of_endless_digits_is_refused():
    with pytest.raises(BadFile, match="statistics"):
        roster_in_text(f"Pikes\t{'1' * 100_000}x\nBows\t2\n", "table", "Red")
