"""The tally board and the last result, under the mouse and keys on a laptop's screen."""

import random
from dataclasses import replace

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox

from tests.benchmarks.inputs import SCREEN, Hands
from tests.mechanics.conftest import TABLE
from tests.toy import sheets
from tests.ui.driving import LEFT
from ui.clicks import first_wanted
from ui.console.why import WhyPopup
from ui.tally.forms import PLAIN, SHEET, TIGHT, counts_of, table_of
from ui.tally.painting import Look, foot_of, small_counts_rect
from ui.tally.plan import planned
from ui.tally.squads import Listing, Squad
from ui.widgets.glyphs import text_width
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.engine.scene import Chip, Sheet, Stat, Token, Track
from umpire.engine.state import EVERYONE, Clock, Tables
from umpire.host.host import Host
from umpire.mechanics.tally import track_setter


@pytest.fixture
def street(window):
    """Street fight with no positions, once the cards are down."""
    window.resize(*SCREEN)
    umpire = Hands(window).open("galilee/street-fight").tonight("none", typed_dice=["blue", "red"]).next()
    umpire.session.act(Command("enter-cards", args={"blue-card": "7", "red-card": "3"}))
    return umpire.settle()


@pytest.fixture
def raid(window):
    """Squads of these sizes, the first half of them red. `token` and `scene` add to what the toy shows."""

    def start(*sizes, measuring="none", layout="map", token=None, **scene):
        def shown(state, audience):
            usual = sheets.SYSTEM.scene(state, audience)
            tokens = (replace(one, **{"group": one.side, **(token or {})}) for one in usual.tokens)
            return replace(usual, tokens=tuple(tokens), **scene)

        members = [(squad, man) for squad, size in enumerate(sizes) for man in range(size)]
        pieces = [
            {"id": f"m{at}", "profile": "raider", "side": "blue" if squad >= len(sizes) / 2 else "red"}
            | {"squad": f"Squad {squad}", "at": (1 + at % 20, 1 + at // 20 * 1.5)}
            for at, (squad, _) in enumerate(members)
        ]
        sides = [{"id": side, "name": side.title()} for side in ("red", "blue")]
        given = {"system": "raid", "title": "The well", "turns": 3, "table": TABLE, "sides": sides, "pieces": pieces}
        setter = track_setter(Clock, {"Noise": lambda c, _, value: c.log(f"Noise {value}.", to=EVERYONE)}, "set-noise")
        system = replace(sheets.SYSTEM, scene=shown, actions=(*sheets.SYSTEM.actions, setter))
        window.resize(*SCREEN)
        window._show_game(
            Host(Game.start(system, system.scenario.model_validate(given), Tables(), rng=random.Random(1))),
            tonight=False,
        )
        return Hands(window).settle().tonight(measuring, layout=layout).next().next()

    return start


def last_command(umpire):
    return umpire.game.history.line[-1].account.command


def hint(umpire):
    return umpire.page.tally.hint.accessibleName()


def lights(umpire):
    return {id: tile.look.light for id, tile in umpire.tiles.tiles.items() if tile.look.light}


def shoot(umpire, firer, target, result):
    umpire.tap(firer, target).session.answer({"result": result})
    return umpire.settle()


@pytest.mark.parametrize("sizes", [(5,) * 9 + (3,), (6,) * 8, (3,) * 16, (21, 27), (7, 2, 8, 1, 6, 7, 4, 6, 7)])
def test_48_figures_are_all_in_sight_and_large_enough_to_tap(raid, sizes):
    board = raid(*sizes).tiles
    widgets = [*board.tiles.values(), *board.headings]
    assert len(board.tiles) == 48
    assert all(one.visibleRegion().boundingRect() == one.rect() and one.height() >= 37 for one in widgets)
    assert not any(a.geometry().intersects(b.geometry()) for a in widgets for b in widgets if a is not b)


def test_with_no_positions_there_is_no_map_no_roster_and_no_switch(street):
    assert not street.page.table.isVisible() and not street.page.roster.isVisible()
    assert "Map" not in street.buttons()


def test_the_board_rests_on_the_attack_and_says_what_the_next_tap_does(street):
    assert hint(street).startswith("Attack: drag the firer to his dice’s hearts")
    assert hint(street.tap("brook", "anchor")).startswith("Anchor: within 4 bars only an X misses")
    assert lights(street.tap("ember")) == {"anchor": "lit", "ember": "lit"}
    street.session.answer({"result": "2"})
    assert street.page.result.headline.text == "Anchor hits Ember for 2 wounds."
    assert street.session.selection == () and hint(street).startswith("Attack: drag the firer")


def test_select_shows_an_enemys_card_and_fires_nothing(street):
    street.mark("Select").tap("anchor", "ember")
    assert street.session.selection == ("ember",) and not street.prompt


def test_a_mark_stays_in_hand_until_it_is_put_down_or_the_turn_ends(street):
    street.key("M").tap("anchor", "brook")
    assert street["anchor"].actions_used and street["brook"].actions_used
    assert hint(street.key("Esc")).startswith("Attack")
    street.key("M").next()
    assert street.view.turn == 2 and hint(street).startswith("Attack")
    assert hint(street.key(8, 2, "R").tap("cairn")).startswith("Attack")


def test_a_squad_is_marked_in_one_step(street):
    head = street.game.history.head
    street.mark("Ready").squad("Blue team")
    assert all(street[id].ready for id in ("anchor", "brook", "cairn", "dart")) and street.game.history.head == head + 1


def test_a_casualty_keeps_its_place_and_so_does_everybody_else(street):
    places = {id: tile.geometry() for id, tile in street.tiles.tiles.items()}
    assert street.mark("Out").tap("ember").tiles.tiles["ember"].look.token.out
    assert {id: tile.geometry() for id, tile in street.tiles.tiles.items()} == places


def test_a_heart_is_tapped_away_and_back(street):
    full = street["ember"].health
    assert street.count("ember", "Health", full - 2)["ember"].health == full - 2
    assert street.count("ember", "Health", full)["ember"].health == full


def test_all_of_a_targets_tile_is_the_target_hearts_and_all(street):
    full = street["ember"].health
    street.tap("anchor").count("ember", "Health", 1)
    assert street.prompt.actor == "anchor" and street["ember"].health == full


def test_a_small_count_is_enlarged_first_and_a_slip_on_it_still_picks_the_firer(street):
    street.tonight("tape", layout="both")
    tile, full = street.tiles.tiles["anchor"], street["anchor"].health
    street._click(tile, small_counts_rect(tile.look, tile.width()).center().toPoint())
    assert street.session.selection == ("anchor",) and street["anchor"].health == full
    assert street.count("anchor", "Health", 2)["anchor"].health == 2
    assert street.tiles.enlarged is None and street.session.selection == ()


def test_the_keys_reach_every_tile_and_its_counts(street):
    ammo = street["brook"].ammo
    street.key("F6", "F6", "Right", "/", "-")
    assert street["brook"].ammo == ammo - 1
    assert street.key("Space", "Down", "Space").prompt.title.endswith("at Flint")


def test_a_tap_answers_a_prompt_for_a_piece_and_toggles_it_in_a_row(street):
    street.tap("anchor")
    street.session.act(Command("grenade", "anchor"))
    assert lights(street.settle())["brook"] == "dim" and "hawk" not in lights(street)
    street.tap("hawk").session.prefer(typed_dice=[])
    street.game.answers.rng = random.Random(3)
    street.session.answer(True)
    before = set(first_wanted(street.settle().session.view).ticked)
    assert (
        set(first_wanted(street.tap("brook").session.view).ticked) == before | {"brook"}
        and lights(street)["brook"] == "selected"
    )
    assert set(first_wanted(street.tap("brook").session.view).ticked) == before


def test_a_broken_rule_stands_in_one_line_with_undo_beside_it(street):
    street.mark("Ready").tap("anchor").mark("Aim").tap("anchor")
    assert street.page.result.aside.text.startswith("Against the rules: Anchor") and street["anchor"].aiming
    assert not street.press("Undo it")["anchor"].aiming and "Undo it" not in street.buttons()


def test_the_last_result_has_why_amend_and_what_came_before(street):
    shoot(shoot(street, "anchor", "ember", "miss"), "brook", "flint", "1")
    assert street.page.result.aside.text.startswith("Before that: Anchor misses Ember.")
    street.press("Why?").window.findChild(WhyPopup).close()
    assert street.settle().press("Amend").game.waiting.run.attempt.amending
    assert street.page.log.shut and street.press("Log").page.log.isVisible()


def test_a_squad_is_made_on_the_spot_and_its_name_stays_text(street):
    street.mark("Squad…").tap("anchor", "brook", "cairn", "brook").type("<b>A&").key("Tab").type("Zo").key("Return")
    assert [(street[id].squad, street[id].player) for id in ("anchor", "cairn")] == [("<b>A&", "Zo")] * 2
    assert street["brook"].squad != "<b>A&" and hint(street).startswith("Attack: drag the firer")
    assert "&lt;b&gt;" in street.tiles.headings[0].toolTip()


def test_beside_an_exact_map_the_board_reports_and_the_map_is_enforced(raid):
    umpire = raid(2, 2, measuring="map").press("Both")
    assert umpire.page.table.isVisible() and not umpire.page.roster.isVisible()
    assert umpire.game.preferences["layout"] == "both"
    assert umpire.squad("Squad 0").session.selection == ("m0", "m1")
    assert last_command(umpire.mark("March").tap("m0")).reported
    assert not last_command(umpire.next()).reported


def test_the_map_comes_back_while_a_place_is_asked_for(street):
    assert not street.tonight("tape", layout="tally").page.table.isVisible()
    assert street.next().tap("anchor").key("G").page.table.isVisible()
    assert not street.key("Esc").page.table.isVisible()


def test_a_tap_in_the_middle_of_a_large_tile_is_for_the_figure(street):
    tile, head = street.tiles.tiles["anchor"], street.game.history.head
    assert street._click(tile, tile.rect().center()).session.selection == ("anchor",)
    assert street.game.history.head == head


@pytest.mark.parametrize("seat", ["handed_to", "solo"])
def test_a_player_at_the_console_has_no_marks_and_reports_nothing(street, seat):
    street.session.prefer(**{seat: "blue"})
    ammo = street["anchor"].ammo
    assert [one.mark.title for one in street.settle().page.tally.buttons] == ["Select"]
    assert street.count("anchor", "Ammo", 0)["anchor"].ammo == ammo
    street.session.act(Command("go-first"))
    assert last_command(street).action == "go-first" and not last_command(street).reported


def test_discreet_keeps_the_marks_and_hides_a_secret_result(street):
    street.session.act(Command("note", args={"text": "A sniper waits.", "to": "umpire"}))
    assert "sniper" in street.page.result.headline.text
    result = street.key("Ctrl+H").page.result
    assert "sniper" not in result.headline.text + result.aside.text
    assert street.mark("Ready").tap("anchor")["anchor"].ready


def test_a_secret_result_says_whose_it_is_and_is_never_run_on_with_a_public_one(street):
    result = shoot(street, "anchor", "ember", "miss").page.result
    street.session.act(Command("note", args={"text": "A sniper waits.", "to": "umpire"}))
    assert street.settle().page.result.ears.geometry().right() < result.headline.x()
    assert result.ears.text == "Only for you" and result.aside.text.startswith("Before that: Anchor misses")
    shoot(street, "brook", "flint", "miss")
    assert not result.ears.isVisible() and result.aside.text.startswith("Before that, only for you:")
    assert "sniper" in result.aside.text and "Anchor" not in result.aside.text
    shoot(street, "cairn", "flint", "miss")
    assert result.aside.text == "Before that: Brook misses Flint."


def test_record_sheets_lie_side_by_side_with_a_box_for_each_point(raid):
    weapons = Sheet("Weapons", ("Weapon", "Dmg"), (("Laser", "2"),) * 4)
    token = {"tracks": (Track("Armour", 9, 12, "info", "boxes", "set-track"),), "sheets": (weapons,)}
    tiles = raid(3, 3, token=token, record_sheets=True).tiles.tiles
    assert tiles["m0"].look.form is SHEET and tiles["m0"].y() == tiles["m2"].y()
    cells = counts_of(tiles["m0"].look.token, SHEET, tiles["m0"].width())[0].cells
    assert [one.becomes for one in cells] == [*range(9), 10, 11, 12] and min(one.rect.width() for one in cells) >= 20


def test_the_games_counts_are_stepped_in_the_top_bar(raid):
    umpire = raid(1, 1, counts=(Track("Noise", 4, 0, action="set-noise"),))
    assert "Noise 4" in umpire.text()
    assert umpire.press("More Noise").page.result.headline.text == "Noise 5."
    assert umpire.press("Less Noise").page.result.headline.text == "Noise 3."


def test_shift_adds_to_the_firers(street):
    street.tap("anchor").pick("brook", Qt.KeyboardModifier.ShiftModifier)
    assert hint(street) == "Attack: tap the target of Anchor and Brook."


def test_a_mark_for_one_use_springs_back_and_settles_the_lines_that_it_outdates(street):
    street.tap("hawk", "dart").key("Q")
    assert "Mark Hawk “empty”" in street.session.chores
    assert hint(street.key("L").tap("hawk")).startswith("Attack: drag the firer")
    assert "Mark Hawk “empty”" not in street.session.chores


def test_one_left_selected_when_the_go_passes_does_not_attack_the_next_firer(street):
    assert not street.next().tap("anchor").next().tap("ember").prompt
    assert street.session.selection == ("ember",)


def test_a_clicked_number_is_replaced_and_a_die_key_leaves_it(street):
    street.tonight().tap("anchor", "ember")
    QTest.mouseClick((box := street.named("Range")).lineEdit(), LEFT)
    assert street.settle().type("3").key("A") and (box.value(), box.hasFocus()) == (3, False)


def test_out_has_one_key_and_the_list_is_whole_once_the_sheet_has_closed(street):
    street.tap("dart", "flint").key("Q").tap("anchor", "ember").key("O")
    listed = street.settle().page.panel.checklist.findChildren(QCheckBox)
    assert "Take Ember off" in [one.accessibleName() for one in listed]
    assert all(one.visibleRegion().boundingRect() == one.rect() for one in listed)


def test_with_no_map_the_panel_speaks_of_none_and_offers_what_would_be_taken(street):
    assert "Drag" not in street.squad("Blue team").text()
    street.key("Esc").tap("ember")
    assert "IF IT HAPPENED ALL THE SAME" in street.text() and "not available" not in " ".join(street.buttons())


def test_a_mark_is_put_down_when_the_go_passes(street):
    assert hint(street.next().key("R").next()).startswith("Attack")


def test_no_tile_moves_when_an_open_action_takes_room_from_the_board(street):
    places = {id: tile.geometry() for id, tile in street.tiles.tiles.items()}
    street.tap("anchor", "ember").page.result.setFixedHeight(400)
    assert {id: tile.geometry() for id, tile in street.settle().tiles.tiles.items()} == places
    assert street.tiles.verticalScrollBar().maximum() > 0


def squads(*sizes):
    return [Squad("S", "red", tuple(Token(f"{at}-{n}", "", "") for n in range(size))) for at, size in enumerate(sizes)]


def test_a_newcomer_leaves_the_columns_as_they_were_and_two_columns_have_names_above_them(window):
    first = planned(squads(4, 4, 4), 426, 430, record_sheets=False)
    later = planned(squads(4, 4, 5), 426, 430, record_sheets=False, last=first)
    assert first.columns == later.columns == 2
    assert planned(squads(4, 4, 4), 426, 430, record_sheets=False, last=later).form is later.form
    assert all(one.width() == 426 for one in planned(squads(3, 3, 1, 5), 426, 440, record_sheets=False).headings)


@pytest.mark.parametrize(("form", "width", "counts", "tag"), [(PLAIN, 146, 3, "fired"), (TIGHT, 104, 1, "jammed")])
def test_a_crowded_tile_has_room_for_its_counts_and_its_whole_tag(window, form, width, counts, tag):
    tracks = (Track("Wounds", 2, 2 if counts == 1 else 3),) * counts
    foot = foot_of(Look(Token("a", "A", "A", tracks=tracks, chips=(Chip(tag),)), None, form), width)
    assert len(foot.tracks) == counts and foot.right + text_width(tag, 11, 600) + 8 < width


def test_a_record_sheet_has_its_whole_profile_and_its_notes(window):
    token = Token("a", "A", "A", stats=(Stat("Tonnage", "40"),) * 5, notes=("Optic Camouflage",))
    lines = [line for (line,) in table_of(token, SHEET, 200)]
    assert "".join(lines).count("Tonnage 40") == 5 and lines[-1].endswith("Optic Camouflage")
    assert all(text_width(line, 11) < 200 for line in lines)


def test_a_removed_marker_is_struck_out_in_its_place_for_those_who_saw_it(street):
    listing, view = Listing(), street.session.view

    def listed(ids, step, audience="umpire"):
        markers = tuple(Token(id, id, id, group="Markers", shape="marker") for id in ids)
        shown = replace(view, audience=audience, scene=replace(view.scene, tokens=markers))
        return [(one.id, one.out) for one in listing.tokens(shown, step)]

    listed("ab", 1)
    assert listed("b", 2) == listed("b", 3) == [("a", True), ("b", False)]
    assert listed("b", 3, "red") == [("b", False)]
    assert listed("ab", 1) == [("a", False), ("b", False)]
    listed("abc", 2)
    assert listed("ab", 1) == [("a", False), ("b", False)]


def test_six_full_record_sheets_fit_on_a_laptop(window):
    window.resize(SCREEN[0], SCREEN[1] - 20)
    tiles = Hands(window).open("steelrift/quick-start").tonight("none").settle().tiles.tiles
    assert {tile.look.form for tile in tiles.values()} == {SHEET}
