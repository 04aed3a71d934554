"""With no positions, a street fight costs one tap for each mark that paper would need, and a slip costs little."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QAbstractButton, QScrollArea


def test_a_whole_turn_needs_no_cards_no_firers_and_no_end_of_a_go(street):
    assert "only if it uses Aim" in street.page.tally.hint.accessibleName() and not street.view.scene.trays
    assert street.view.scene.sheets[0].rows[1] == ("Toughness 2, in cover", "3 ♥", "6 ♥", "9 ♥", "12 ♥")
    street.count("ember", "Health", 4).count("anchor", "Ammo", 2).count("flint", "Grenades", 0)
    street.on_the_tile("anchor", "Reload").on_the_tile("hawk", "Ready").next()
    assert (street.view.turn, street.prompt) == (2, None)
    assert (street["team:red"].wounds, street["anchor"].ammo, street["flint"].grenades) == (2, 3, 0)
    assert street["hawk"].ready and not any(
        one.broken for step in street.game.history.line for one in step.account.lines
    )


def test_a_turn_that_is_ended_unentered_claims_no_order_and_the_last_one_is_scored(street):
    street.count("ember", "Health", 5)
    for _ in range(10):
        street.next()
    assert street.view.winner == "blue" and not any("acts first" in one.text for one in street.game.log())


def test_after_a_firer_the_targets_hearts_or_its_miss_are_the_whole_attack(street):
    street.on_the_tile("dart", "Aim").tap("dart")
    assert (street.titles("ember")[-2:], street.titles("cairn")[-1]) == (["Miss", "More…"], "Bipod")
    assert street.count("ember", "Health", 4).said == "Dart hits Ember for 2 wounds."
    assert (street["dart"].aiming, street["dart"].ammo, street.session.selection) == (False, 4, ())
    assert not any("Health" in one or "Ammo" in one for one in street.session.chores)
    assert street.tap("brook").on_the_tile("hawk", "Miss").said == "Brook misses Hawk."
    assert "how many hearts?" in street.tap("cairn").on_the_tile("hawk", "More…").text()


def test_a_tile_that_is_asked_for_is_one_target(street):
    street.count("cairn", "Health", 4).count("dart", "Health", 4).on_the_tile("brook", "First aid")
    dart = street.on_the_tile("dart", "Ready")["dart"]
    assert dart.health > 4 and not dart.ready


@pytest.mark.parametrize(("title", "field"), [("Aim", "aiming"), ("Ready", "ready"), ("Bipod", "bipod")])
def test_a_lit_button_takes_its_marker_off_and_costs_no_action(street, title, field):
    assert getattr(street.on_the_tile("cairn", title)["cairn"], field)
    cairn = street.on_the_tile("cairn", title)["cairn"]
    assert (getattr(cairn, field), cairn.actions_used) == (False, 1)


def test_the_cards_can_still_be_kept(street):
    assert street.key(7, 3).view.scene.trays and street.titles("anchor") == ["Aim", "Reload", "Ready"]
    assert street.next()["team:blue"].spent == (7,)


def test_cover_is_not_carried_to_the_next_shot(street):
    street.tap("anchor", "ember").key("C", 4).tap("anchor", "ember").key(4)
    assert street["ember"].health == 6 - 1 - 2


def test_markers_leave_the_checklist_with_their_turn(street):
    assert street.on_the_tile("anchor", "Aim").tap("anchor", "ember").key("B", 4).session.chores
    assert not street.next().session.chores


def test_nobody_stays_selected_after_a_cards_action(street):
    assert street.tap("cairn").key("B")["cairn"].bipod and not street.session.selection


@pytest.mark.parametrize("keys", [("Ctrl+Z", 4), ("Backspace", 4, "Enter")])
def test_a_mistyped_digit_is_put_right_without_the_rest_of_the_attack(street, keys):
    street.tap("anchor", "ember").key("C", "B", 6).key(*keys)
    assert (street["ember"].health, street["anchor"].ammo, street["anchor"].actions_used) == (5, 2, 1)
    assert not street.prompt and "Undone" not in street.text()


def test_undo_on_an_open_sheet_takes_back_its_last_number_and_then_the_attack(street):
    street.key("G").tap("anchor", "ember").key(7, "Ctrl+Z")
    assert "how many hearts?" in street.text() and not street.key("Ctrl+Z").prompt


def row_of(umpire, name):
    return next(one for one in umpire.prompt.workings.rows if one.name == name)


def test_dice_together_is_explained_and_stays_off_until_that_is_undone(rift):
    assert "shared out by lot" in rift.tap("authority-heavy", "freelance-heavy").text()
    assert "shared out by lot" not in rift.press("Sheet: Dice together").text()
    assert row_of(rift.key("Q").tap("freelance-medium", "authority-medium"), "Dice together").answer is False
    rift.key("Esc").session.undo()
    assert rift.game.state.option("one-handful")


def test_an_engages_controls_keep_their_places_from_machine_to_machine(rift):
    def places(*pair):
        rift.tap(*pair)
        chips = (rift.named(name, QAbstractButton) for name in ("Sight: Covering", "Arc: Side", "Sheet: Locked On"))
        found = [one.mapTo(rift.window, QPoint()) for one in chips]
        rift.key("Esc", "Esc")
        return found

    assert places("freelance-light", "authority-light") == places("authority-heavy", "freelance-heavy")
    assert places("freelance-light", "authority-light") == places("freelance-heavy", "authority-medium")


def test_the_replys_sight_is_a_guess_until_it_is_tapped(rift):
    rift.tap("freelance-light", "authority-light").press("Sight: Covering").key("Y", 0)
    assert (row_of(rift, "Sight").answer, row_of(rift, "Sight").unchecked) == ("covering", "a guess")
    assert not row_of(rift.press("Sight: In the open"), "Sight").unchecked


def test_the_amend_of_an_engage_and_its_reply_has_no_lots_and_needs_no_scrolling(rift):
    rift.tap("authority-heavy", "freelance-heavy").key("Y", 5, 3).press("Amend")
    assert rift.session.amending and "Which dice failed" not in rift.text()
    assert not any(
        one.verticalScrollBar().maximum()
        for one in rift.page.panel.asking.findChildren(QScrollArea)
        if one.isVisible() and one.parentWidget() is rift.page.panel.asking
    )


def test_a_line_that_was_taken_back_soon_goes(rift):
    rift.tap("authority-heavy", "freelance-heavy").key("W", 5, "Enter", "Enter", "Ctrl+Z")
    assert any(one.startswith("Taken back") for one in rift.session.chores)
    rift.mark("Done").tap("authority-light", "freelance-light")
    assert not any(one.startswith("Taken back") for one in rift.session.chores)
