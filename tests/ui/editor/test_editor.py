import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtWidgets import QComboBox, QFileDialog

from tests.ui.editor.editing import Hand
from ui.editor import opening
from ui.editor.model import drafts, files
from ui.editor.model.hexes import written
from ui.window import Window
from umpire.boards.hexes.grid import hexside, named, read_hexes
from umpire.host.again import again
from umpire.storage import folders
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.loading import load_scenario, read_scenario
from umpire.systems import SYSTEMS

NEW_CHARACTER = """
agent-carter: {name: Agent Carter, label: AC, side: allies, points: 55, shootin: 3, fightin: 4, strength: 3, grit: 3,
  attacks: 1, wounds: 2, pluck: 5}
"""


@pytest.fixture
def hand(window):
    return Hand(window)


@pytest.fixture
def barn(hand):
    """A building from 10, 10 to 20, 16 with a door in its south side, and the selecting tool in hand."""
    hand.new("hollywood").press("Building").stroke((10, 10), (20, 16)).press("Door").tap((15, 16.4))
    return hand.key("Escape")


def house_rule(system, table, text):
    (folders.club() / system).mkdir(parents=True)
    (folders.club() / system / f"{table}.yaml").write_text(text)


def reopen(hand, system):
    """From the start page, where it has been shelved."""
    built, path = hand.scenario, hand.page.home
    hand.press("‹  Back").press("‹  Back").settle()
    hand.page.shelves[system].tiles[path].setFocus()
    assert hand.key("E").scenario == built == read_scenario(path).scenario


def play_a_turn(hand):
    hand.press("Play")
    for _ in range(40):
        if hand.view.turn == 2:
            return
        hand.key("Space" if hand.prompt.kind == "roll" else "Return") if hand.prompt else hand.next()
    raise AssertionError(f"stuck in {hand.view.phase}")


def test_a_stealth_mission_is_built_with_the_mouse_saved_reopened_and_played(hand):
    house_rule("hollywood", "profiles", NEW_CHARACTER)
    hand.window.home()
    hand.settle().press("Scenario editor").press("Hollywood WW2").fill("Title", "Night at the Mill").press(
        "Stealth"
    ).choose("Goal", "Entrance")
    hand.press("Building").stroke((20, 4), (30, 10)).fill("Name", "Mill").press("Door").tap((25, 10.3))
    hand.press("Woods").stroke((2, 24), (14, 34)).press("Road").tap((0, 18), (24, 20)).double_tap((48, 18))
    hand.press("Allies zone").stroke((0, 30), (48, 36))
    hand.tab("Forces").recruit("Agent Carter").tap((24, 33))
    assert "1 piece · 55 points" in hand.text()
    hand.press("Axis").recruit("Hydra Agent").stroke((18, 12), (18, 6)).press("Guard").stroke((34, 12), (40, 12))
    hand.recruit("Entrance marker").tap((22, 6), (28, 6)).choose("Content", "Entrance")
    assert hand.status == "Ready to play."
    assert [one.kind for one in hand.features] == ["building", "door", "woods", "road", "zone"]
    assert hand.press("Save").page.home.name == "night-at-the-mill.yaml"
    assert "- {kind: building, points: [[20, 4], [30, 10]], name: Mill}" in hand.page.home.read_text()

    reopen(hand, "hollywood")
    hand.press("Play")
    assert (hand["allies-agent-carter-1"].name, hand["allies-agent-carter-1"].at) == ("Agent Carter", (24, 33))
    guards = [hand[f"axis-hydra-agent-{number}"] for number in (1, 2)]
    assert [(one.guard, one.facing) for one in guards] == [(True, 0), (True, 90)]
    assert [hand[f"entrance-{number}"].content for number in (1, 2)] == ["decoy", "entrance"]
    play_a_turn(hand)


def test_a_hex_scenario_is_painted_saved_reopened_and_played(hand):
    shipped = (folders.shipped() / "falklands" / "counters.yaml").read_text().splitlines()
    paras = next(line for line in shipped if line.startswith("para-squad:"))
    house_rule("falklands", "counters", paras.replace("para-squad:", "pathfinders:").replace("name: ", "name: New "))
    hand.window.home()
    hand.settle().press("Scenario editor").press("Heroes of the Falklands").fill("Title", "Goat Ridge").fill(
        "Objectives", "h4"
    )
    hand.press("Brush").stroke("C2", "C5").stroke("D2", "D5").press("Stone building").tap("H4")
    hand.press("Hill 2").stroke("K2", "K3").press("Rub out").tap("D5")
    (ax, ay), (bx, by) = hexside("H4", "H5")
    hand.press("Wall").tap(((ax + bx) / 2, (ay + by) / 2 - 0.1))
    assert [(one.kind, one.hexes, one.beside) for one in hand.features] == [
        ("brush", "C2-C5, D2-D4", ""),
        ("stone-building", "H4", ""),
        ("hill", "K2-K3", ""),
        ("wall", "H4", "H5"),
    ]
    profiles = hand.page.work.profiles
    hand.tab("Forces").recruit(profiles["pathfinders"].title).tap("A3")
    hand.press("Argentines").recruit(profiles["army-squad"].title).tap("H3").key("Escape").stroke("H3", "H4")
    assert hand.press("Save").status == "Ready to play."

    reopen(hand, "falklands")
    hand.press("Play")
    assert (hand["british-pathfinders-1"].hex, hand["argentine-army-squad-1"].hex) == ("A3", "H4")
    play_a_turn(hand)


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_shipped_scenario_survives_opening_and_saving(hand, system):
    for id, path in scenario_paths(system).items():
        before, scenario = path.read_bytes(), load_scenario(id).scenario
        page = opening.edit(hand.window, path)
        for selection in (0, scenario.pieces[0].id):
            page.work.select(selection)
        assert hand.status == "Ready to play."
        assert page.save()
        assert read_scenario(page.home).scenario == scenario
        assert (path.read_bytes(), scenario_paths(system)[id]) == (before, path)
        hand.window.leave()


@pytest.mark.parametrize("system", SYSTEMS)
def test_every_game_plays_from_an_empty_table_and_a_piece_a_side_by_keyboard(hand, system):
    page = opening.create(hand.window, system)
    hand.tab("Forces")
    for side, way in zip(hand.scenario.sides, ("Shift+Down", "Shift+Up"), strict=True):
        hand.press(side.name).named("Find in the catalogue").setFocus()
        hand.key("Return", "Return", way, way)
    assert (hand.status, len(page.work.scenario.pieces)) == ("Ready to play.", 2)
    assert hand.key("Ctrl+Return").view.title == "New scenario"


def test_a_door_goes_wherever_its_building_goes(barn):
    assert barn.features[1].points == ((14.25, 16), (15.75, 16))
    barn.stroke((12, 12), (14, 15))
    assert [one.points for one in barn.features] == [((12, 13), (22, 19)), ((16.25, 19), (17.75, 19))]
    barn.stroke(barn.handle("corner", 2), (32, 23))
    assert [one.points for one in barn.features] == [((12, 13), (32, 23)), ((21.25, 23), (22.75, 23))]
    barn.stroke(barn.handle("turn"), (40, 18))
    assert sorted(barn.features[0].points) == [(17, 8), (17, 28), (27, 8), (27, 28)]
    assert sorted(barn.features[1].points) == [(17, 17.25), (17, 18.75)]
    assert len(barn.key("Ctrl+D").features) == 4
    assert len(barn.key("Delete").features) == 2


def test_a_door_is_dragged_from_wall_to_wall_and_needs_one(barn):
    barn.stroke((15, 16), (20.4, 13))
    assert [x for x, _ in barn.features[1].points] == [20, 20]
    assert "goes in a wall" in barn.press("Window").tap((40, 30)).status
    assert len(barn.features) == 2


def test_undo_takes_back_a_drag_or_a_whole_name(barn):
    drawn = barn.scenario
    barn.tap((12, 12)).fill("Name", "Barn").stroke((12, 12), (13, 12))
    moved = barn.scenario
    assert barn.key("Ctrl+Z").features[0].name == "Barn"
    assert barn.key("Ctrl+Z").scenario == drawn
    assert barn.press("Redo").press("Redo").scenario == moved


def test_a_shape_with_no_area_is_refused_and_escape_gives_up_half_a_wall(barn):
    assert "has no area" in barn.press("Building").stroke((30, 10), (40, 10)).status
    barn.press("Wall").tap((30, 20), (40, 20)).key("Escape").tap((30, 30)).double_tap((40, 30))
    assert [one.points for one in barn.features[2:]] == [((30, 30), (40, 30))]


def test_what_the_game_refuses_is_shown_as_you_go_and_stops_play(hand):
    hand.new("hollywood").press("Stealth").tab("Forces").press("Axis").recruit("The Red Skull").tap((9, 9)).press(
        "Guard"
    )
    assert "cannot start as a guard" in hand.status
    hand.press("Select").tap((30, 30)).press("Play")
    assert (hand.session, hand.told[:20]) == (None, "It cannot be played ")
    assert "cannot" not in hand.press("Show").press("Guard").status


def test_victory_names_its_quarry_from_the_pieces_and_options_are_kept(hand):
    hand.new("hollywood").tab("Forces").press("Axis").recruit("The Red Skull").tap((9, 9)).tab("Scenario")
    hand.choose("Goal", "Take out").choose("Quarry", "The Red Skull").choose("A guard's arc", "All round")
    hand.fill("Secret briefing for side 2", "<b>Hide</b>")
    assert (hand.scenario.victory.quarry, hand.scenario.options) == ("axis-red-skull-1", {"guard-arc": "360"})
    assert hand.scenario.sides[1].briefing == "<b>Hide</b>"


def test_a_marker_and_a_figure_are_each_offered_only_their_own_fields(hand):
    hand.new("hollywood").tab("Forces").press("Axis").recruit("Hydra Agent").tap((10, 10))
    assert ("Guard" in hand.text(), "Content" in hand.text()) == (True, False)
    hand.recruit("Entrance marker").tap((20, 20))
    assert ("Guard" in hand.text(), "Content" in hand.text()) == (False, True)


def test_a_mission_that_nobody_could_win_is_not_called_ready(hand):
    hand.new("hollywood").press("Stealth").choose("Goal", "Entrance")
    hand.tab("Forces").recruit("Captain America").tap((24, 33)).press("Axis").recruit("Hydra Agent").tap((10, 10))
    assert "needs guards" in hand.status
    assert "no entrance to find" in hand.press("Guard").status
    assert hand.scenario.turns > 1
    assert hand.tab("Scenario").page.right.currentWidget().verticalScrollBar().value() == 0


@pytest.mark.parametrize("system", SYSTEMS)
def test_no_shipped_scenario_is_thought_unfinished(system):
    assert [advice for scenario in files.examples(system) for advice in scenario.advice()] == []


def test_the_keyboard_stays_in_a_list_that_changes_the_form(barn):
    barn.tap((12, 12)).named("Kind", QComboBox).setFocus()
    assert barn.key("Down").key("Down").features[0].kind == "wall"


def test_a_side_is_recoloured(hand):
    hand.new("hollywood").choose("Colour of side 2", "Green").press("Save")
    assert [side.colour for side in read_scenario(hand.page.home).scenario.sides] == ["", "#5ccb98"]


def test_a_smaller_table_keeps_its_pieces(hand):
    hand.new("hollywood").tab("Forces").recruit("Hellboy").tap((40, 30), (20, 30)).tab("Terrain").fill(
        "Table width", "24"
    )
    assert [one.at for one in hand.scenario.pieces] == [(24, 30), (20, 30)]


def test_the_editor_shows_no_dealt_secret_and_knows_a_renumbered_piece(hand):
    page = opening.edit(hand.window, scenario_paths("mines")["mines/farmhouse"])
    zombie = next(one for one in hand.scenario.pieces if one.fuse)
    assert zombie.fuse in [chip.text for chip in page.canvas.preview.tokens[zombie.id].chips]
    assert "secret" not in [one.tone for one in page.canvas.shown.overlays]
    assert hand.tap(zombie.at).page.work.piece == zombie


def test_a_crash_loses_nothing_and_the_start_page_offers_the_draft(barn, qtbot):
    after_the_crash = Window()
    qtbot.addWidget(after_the_crash)
    after_the_crash.show()
    second = Hand(after_the_crash).settle().press("New scenario")
    assert second.scenario == barn.scenario
    second.press("Save")
    assert drafts.waiting() == []


def test_unsaved_changes_to_a_file_come_back_when_it_is_opened_and_can_be_discarded(barn):
    path, saved = barn.press("Save").page.home, barn.scenario
    changed = barn.stroke((12, 12), (14, 12)).scenario
    barn.window.leave()
    assert opening.edit(barn.window, path).work.scenario == changed
    barn.press("‹  Back").window.home()
    barn.settle().press("Scenario editor").press("Discard").press("Discard")
    assert opening.edit(barn.window, path).work.scenario == saved


def test_work_that_cannot_be_written_anywhere_is_not_dropped_unasked(barn, home):
    shutil.rmtree(home)
    home.write_text("a file is in the way")
    page = barn.stroke((12, 12), (14, 12)).press("Save").page
    assert "could not be written" in barn.told
    assert barn.press("‹  Back").page is page
    assert barn.press("‹  Back").page is not page


def test_an_exported_copy_is_opened_as_a_copy(barn, tmp_path, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "barn"), "Plain YAML (*.yaml)"))
    drawn = barn.press("Export").scenario
    page = opening.edit(barn.window, tmp_path / "barn.yaml")
    assert (page.work.scenario, page.home) == (drawn, None)


def test_what_could_not_be_opened_again_is_not_saved_and_stays_a_draft(barn, monkeypatch):
    monkeypatch.setattr("umpire.storage.formats.yaml_tree.MOST_NODES", 20)
    assert (barn.press("Save").page.home, len(drafts.waiting())) == (None, 1)
    assert "could not be opened again" in barn.told


def test_a_damaged_file_or_draft_gives_a_message(barn, tmp_path):
    (tmp_path / "bad.yaml").write_text("system: hollywood\ntitel: Farm\n")
    assert opening.edit(barn.window, tmp_path / "bad.yaml") is None
    assert "bad.yaml, line 2: unknown key 'titel'" in barn.told
    (left,) = drafts.waiting()
    left.path.write_bytes(left.path.read_bytes()[:-30])
    assert opening.resume(barn.window, left) is None
    assert "damaged" in barn.told


@pytest.mark.parametrize(
    ("scenario", "brush", "places"),
    [("hollywood/sentry-post", "Hedge", [(2, 2), (8, 2)]), ("falklands/farm-patrol", "Marsh", ["C7", "C8"])],
)
def test_terrain_changed_in_a_game_is_one_logged_step(hand, scenario, brush, places):
    before = hand.open(scenario)["terrain"]
    hand.menu("Menu", "Change the terrain").press(brush).stroke(*places).press("Road").stroke(*places)
    assert hand.press("‹  Back").told.startswith("These changes are not in the game yet")
    hand.press("Apply to the game")
    assert {brush.lower(), "road"} == {one.kind for one in hand["terrain"].features if one not in before.features}
    assert hand.game.history.head == 2
    assert hand.game.log()[-1].text == f"The umpire adjusts the terrain: adds {brush.lower()}, road."
    assert set(again(hand.session.host).game.state["terrain"].features) == set(hand["terrain"].features)
    assert hand.key("Ctrl+Z")["terrain"] == before


def test_hex_terrain_is_moved_whole_walls_come_down_and_a_smaller_map_is_cropped(hand):
    hand.new("falklands").press("Building").stroke("C2", "C3").tap("D2").key("Escape").stroke("C2", "E5")
    (ax, ay), (bx, by) = hexside("B2", "B3")
    assert len(hand.press("Wall").tap(on_the_side := ((ax + bx) / 2, (ay + by) / 2 + 0.1)).features) == 3
    assert [one.hexes for one in hand.tap(on_the_side).features] == ["E5-E6", "D2"]
    hand.named("Rows").setFocus()
    hand.key("Ctrl+A").type("5").press("Save")
    assert [one.hexes for one in read_scenario(hand.page.home).scenario.table.features] == ["E5", "D2"]


@given(st.sets(st.builds(named, st.integers(0, 5), st.integers(0, 4))))
def test_painted_hexes_are_written_as_blocks_that_read_back(hexes):
    assert set(read_hexes(written(hexes))) == hexes
