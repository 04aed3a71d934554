"""The tally board does an attack's arithmetic, and whatever is tapped on it can be put right."""

import pytest
from PySide6.QtCore import QPoint, QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QScrollArea

from tests.benchmarks.inputs import SCREEN, counting
from tests.ui.driving import LEFT, PLAIN
from tests.ui.tally.tapping import Umpire
from ui.console.log.model import AMEND
from ui.tally.buttons import places_of
from umpire.debrief.debrief import debrief_of
from umpire.host.results import latest_results


def readout(umpire, id, caption):
    return {one.title: one.note for one in umpire.tiles.tiles[id].look.buttons if one.caption == caption}


def shoot(umpire, firer, target, caption, hearts):
    """One drag."""
    window = umpire.window
    QTest.mousePress(window.windowHandle(), LEFT, PLAIN, umpire.tiles.tiles[firer].mapTo(window, QPoint(14, 12)))
    QTest.mouseMove(window.windowHandle(), umpire.tiles.tiles[target].mapTo(window, QPoint(14, 12)))
    tile = umpire.settle().tiles.tiles[target]
    places = zip(tile.look.buttons, places_of(tile.look.buttons, tile.look.form, QRectF(tile.rect())), strict=True)
    place = next(place for one, place in places if (one.caption, one.title) == (caption, hearts))
    QTest.mouseRelease(window.windowHandle(), LEFT, PLAIN, tile.mapTo(window, place.center().toPoint()))
    return umpire.settle()


def test_each_target_reads_the_dice_with_deadly_cover_and_its_own_toughness(street):
    street.tap("dart")  # Deadly +3. Ember has Toughness 2, and Flint 3.
    assert list(readout(street, "ember", "Dice ♥").items())[:3] == [("0", "−1"), ("1–2", "−2"), ("3–4", "−3")]
    assert list(readout(street, "ember", "Cover").items())[:2] == [("0–2", "−1"), ("3–5", "−2")]
    assert readout(street, "flint", "Dice ♥") == readout(street, "ember", "Cover")
    assert "the numbers +7 must reach" in street.page.tally.hint.accessibleName()
    assert not readout(street.on_the_tile("dart", "Aim").tap("dart"), "ember", "Cover")


def test_one_drag_is_a_whole_attack(street):
    with counting() as counter:
        shoot(street, "dart", "ember", "Cover", "3–5")
    assert (counter.inputs, street.said, street["dart"].ammo) == (1, "Dart hits Ember for 2 wounds.", 4)
    assert street.game.history.present.account.answers["cover/ember/1"].value is True


def test_a_band_is_worked_out_again_for_another_target(street):
    shoot(street, "dart", "ember", "Dice ♥", "1–2").press("Amend").tap("flint").key("Enter")
    assert (street.said, street["ember"].health, street.prompt) == ("Dart hits Flint for 1 wound.", 6, None)


@pytest.mark.parametrize(("hearts", "health"), [(1, 5), (2, 4)])
def test_a_band_that_no_longer_decides_the_wounds_is_asked_for_exactly(street, hearts, health):
    shoot(street, "garnet", "dart", "Cover", "1–3").press("Amend").chip("Cover", "No").key("Enter")
    assert street.prompt.title == "Exactly how many hearts?"
    assert street.key(hearts)["dart"].health == health and street.prompt is None


def test_why_gives_the_hearts_and_their_sum_under_the_rule_for_the_roll(street):
    shoot(street, "dart", "ember", "Cover", "3–5")
    entry = latest_results(street.game, "umpire")[0].entry
    why = {one.name: (one.value, one.note) for one in entry.why}
    assert (why["Hearts"], entry.rule) == (("6–8 hearts", "3–5 on the dice, +3 Deadly"), "attack-roll")
    assert why["To hit"] == ("no X, and in range", "judged at the table")


def test_a_grenade_is_a_dud_from_the_targets_tile(street):
    assert street.key("G").tap("flint").on_the_tile("dart", "Dud").said.endswith("Flint's grenade is a dud.")


def test_strays_on_the_tile_goes_straight_to_the_scatter(window):
    window.resize(*SCREEN)
    street = Umpire(window).open("galilee/street-fight").tonight("none", typed_dice=["blue", "red"]).next()
    assert street.key("G").tap("ember").on_the_tile("dart", "Strays").prompt.name == "scatter"


def test_a_tile_shows_the_dice_of_the_attack_in_hand(street):
    assert street.tiles.tiles["flint"].look.dice == ("red", "blue", "green")
    assert street.key("G").tiles.tiles["flint"].look.dice == ("red", "blue", "blue")


def test_a_result_that_reads_like_the_last_is_counted(street):
    counts = [shoot(street, "cairn", "garnet", "Cover", "1–3").page.result.again.text().strip() for _ in range(2)]
    assert counts == ["", "2 times running"] and not street.on_the_tile("dart", "Aim").page.result.again.isVisible()


def test_the_debrief_leaves_nobody_out_of_a_team_of_four(street):
    game = shoot(street, "dart", "ember", "Cover", "3–5").game
    assert len(debrief_of(game.system, game.history, game.state, "umpire").deeds) == 8


def test_a_blasts_hearts_are_worked_out_for_each_victim(street):
    shoot(street.tap("hawk"), "hawk", "cairn", "Dice ♥", "4").tap("brook").key("Enter")  # Deadly +2.
    assert (street["cairn"].health, street["brook"].health) == (8 - 3, 6 - 2)


@pytest.mark.parametrize("by_dice", [False, True])
def test_a_blast_takes_the_number_tapped_and_the_firers_reload_ends_it(street, by_dice):
    shoot(street, "hawk", "cairn", "Dice ♥", "4") if by_dice else street.tap("hawk").count("cairn", "Health", 5)
    street.session.selection = ("hawk",)  # So that the helper taps only the count.
    street.count("brook", "Health", 3).count("anchor", "Ammo", 2).on_the_tile("hawk", "Reload")
    assert [street[id].health for id in ("cairn", "brook", "anchor", "hawk")] == [5, 3, 6, 6]
    assert (street["hawk"].ammo, street.prompt) == (1, None)


def test_a_tapped_wound_is_amended_to_another_figure_and_number(street):
    street.count("ember", "Health", 3).press("Amend").tap("flint").chip("How many", "2").key("Enter")
    assert (street["ember"].health, street["flint"].health, street["team:red"].wounds) == (6, 4, 2)


def test_later_taps_keep_their_size_when_an_earlier_one_is_amended(street):
    first = street.count("ember", "Health", 3).game.history.head
    street.count("ember", "Health", 2).session.amend(first)
    assert street.settle().chip("How many", "1").key("Enter")["ember"].health == 4


def test_a_tapped_box_is_amended(rift):
    armour = rift["authority-light"].armour
    rift.count("authority-light", "Armour", armour - 3).press("Amend").chip("How many", "1").key("Enter")
    assert rift["authority-light"].armour == armour - 1


def test_the_log_offers_amend_only_where_there_is_something_to_change(street):
    street.on_the_tile("dart", "Aim").count("ember", "Health", 3).press("Log")
    log = street.page.log.lines.log
    assert [AMEND in log.links(one) for one in log.entries[-2:]] == [False, True]


def test_first_aid_leaves_the_count_and_a_correction_says_that_it_lowers_it(street):
    street.count("cairn", "Health", 4).count("dart", "Health", 4).on_the_tile("brook", "First aid").tap("cairn")
    assert street["cairn"].health > 4 and street["team:blue"].wounds == 6
    assert street.count("dart", "Health", 6).said.endswith("2 wounds off Blue's count.")
    game = street.game
    assert "Wounds suffered: Blue 4, Red 0." in debrief_of(game.system, game.history, game.state, "umpire").cost


@pytest.mark.parametrize(("track", "left"), [("Ammo", 4), ("Grenades", 0)])
def test_ammunition_that_is_tapped_off_spends_the_aim(street, track, left):
    assert not street.on_the_tile("dart", "Aim").count("dart", track, left)["dart"].aiming


def test_undo_says_when_it_takes_back_only_a_roll(street):
    street.key("G").tap("anchor", "ember").key(7)
    assert "the last roll" in street.named("Undo", QAbstractButton).toolTip()


def test_a_reply_between_heavies_is_all_in_sight_with_its_chips_where_they_were(rift):
    def place():
        return rift.named("Arc: Side", QAbstractButton).mapTo(rift.window, QPoint()).y()

    rift.tap("freelance-heavy", "authority-heavy")
    engaging = place()
    assert "Returns Fire" in rift.key("Y", 5).text()
    panes = rift.page.panel.asking.findChildren(QScrollArea)
    assert not any(one.verticalScrollBar().maximum() for one in panes if one.isVisible())
    assert place() == engaging


def test_a_kinetic_reminder_ends_with_its_turn(rift):
    rift.tap("authority-heavy", "freelance-heavy").key("W", 5, "Enter", "Enter")
    assert any("Kinetic" in one for one in rift.session.chores)
    rift.mark("Done").tap("freelance-light")
    while rift.view.turn == 1:
        rift.key("Enter") if rift.prompt else rift.next()
    assert not any("Kinetic" in one for one in rift.session.chores)
