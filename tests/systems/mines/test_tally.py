"""Beside a real table: marks, counts, cards that come up by themselves, and results that are tapped."""

import pytest

from tests.scripted import Each
from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    acting,
    area,
    asked,
    broken,
    card,
    deployed,
    foe,
    headlines,
    man,
    mine,
    offered,
    run_zombies,
    sheet,
    skirmish,
    taped,
    zombie,
)
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused


def duel(*more, **al):
    return taped(acting(man("al", 10, 10, **al), foe("bo", 10, 20), *more))


def results(prompt):
    return [one.label for one in prompt.field.results]


def test_the_marks_come_out_with_turn_1_and_three_of_them_take_a_target():
    game = deployed(man("al", 10, 10), foe("bo", 40, 40))
    assert not game.view().marks
    assert isinstance(game.game.act(Command("put-out", "al", reported=True)), Refused)
    game.act("next")
    assert [one.id for one in game.view().marks if one.aimed] == ["attack", "fight", "grenade"]
    assert offered(game, "al") == {"mark"} and not offered(game, "clock") & {"form-squad", "run-the-rest"}


@pytest.mark.rule("mines/activation-deck")
def test_a_man_who_acts_turns_up_his_units_card_and_ends_the_last():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 20), foe("cy", 12, 20, unit="Rest"))
    game.report("aim", "bo", dice=[1])
    assert (game.state.clock.phase, game.state.clock.side, game["bo"].actions) == ("action", "defender", 1)
    assert headlines(game, "attacker") == ["The card is Defenders. Sighted: Al."]
    game.mark("card", "al", dice=[20, 20])
    assert (game["bo"].actions, game["al"].actions, game["cy"].actions) == (0, 2, 0)
    assert headlines(game) == ["The card is Attackers. Sighted: nothing."] and not broken(game)
    game.report("aim", "bo")
    assert broken(game) == ["It is not his unit's card."] and game["al"].actions == 2


def test_a_broken_man_who_is_reported_to_act_has_his_rally_first():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 20))
    game.adjust("al", broken=True)
    game.report("aim", "al", dice=[1, 20])
    assert game["al"].aiming and not broken(game) and headlines(game, "everyone")[0] == "Al rallies."


def test_with_a_tape_a_man_can_be_dragged_before_the_first_card():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 20))
    assert "move" not in {one.action for one in game.view().offers}
    assert "enter what" not in game.view().scene.hint
    assert "move" in {one.action for one in taped(game).view().offers}
    assert "enter what the first unit does" in game.view().scene.hint
    assert "Tap a man" in card(game, "al").view().scene.hint


def test_the_men_of_a_unit_are_reported_in_any_order():
    game = duel(man("cy", 12, 10))
    for id in ("al", "cy", "al"):
        game.mark("prone", id)
    assert (game["al"].prone, game["cy"].prone, game["al"].actions, broken(game)) == (False, True, 0, [])


@pytest.mark.rule("mines/sighting")
def test_sighting_dice_that_need_the_same_number_are_rolled_together():
    game = skirmish(man("al", 10, 10), foe("bo", 10, 40), zombie(20, 10), zombie(10, 40.5), zombie(10, 20))
    game.mark("card", "al", dice=[10, 9, 16, 15])
    assert [(one.text, max(one.field.good)) for one in asked(game, "sight")] == [
        ("9 or less, in this order: Bo and Zombie 2", 9),
        ("15 or less, in this order: Zombie 1 and Zombie 3", 15),
    ]
    assert game[game["al"].unit].sighted == (Z2, "zombie-3")
    assert headlines(game) == ["The card is Attackers. Sighted: Zombies 2 and 3."]


def test_a_shots_sheet_has_bands_and_the_results_that_its_target_can_feel():
    game = duel(zombie(20, 10))
    prompt = sheet(game, "fire", "al", target=Z1)
    assert results(prompt) == ["Miss", "Destroyed", "Gory Death"] and prompt.workings.odds
    rows = {row.name: row for row in prompt.workings.rows}
    assert rows["Range"].field.bands == (("Close", 6), ("Short", 18), ("Medium", 36), ("Long", 60))
    assert [one.label for one in rows["Cover"].field.options] == ["0", "1", "2", "3", "4", "5"]
    assert results(sheet(game, "fire", "al", target="bo")) == [
        *("Miss", "Morale check", "Suppressed", "Light Wound", "Heavy Wound", "KIA", "Gory Death")
    ]


@pytest.mark.parametrize(
    ("target", "result", "dice", "words"),
    [
        ("bo", "no-effect", [], "Al misses Bo."),
        ("bo", "morale-check", [1], "Al hits Bo, who is unhurt."),
        ("bo", "morale-check", [20], "Al hits Bo, who is broken."),
        ("bo", "suppressed", [], "Al hits Bo, who is suppressed."),
        ("bo", "light-wound", [], "Al hits Bo, who is wounded."),
        (Z1, "killed", [], "Al hits Zombie 1, which is destroyed."),
        (Z1, None, [1, 20], "Al hits Zombie 1, which is unhurt."),
        (Z1, None, [20], "Al misses Zombie 1. Al's weapon jams."),
    ],
)
def test_a_shot_is_tapped_or_rolled_and_read_aloud(target, result, dice, words):
    game = duel(zombie(20, 10), zombie(10, 30))
    game.mark("attack", "al", target=target, result=result, dice=dice)
    assert headlines(game, "everyone") == [words]
    assert (game["al"].actions, game["al"].fired_on, game[Z2].heard) == (1, 1, (10, 10))
    assert ("to no effect" in game.told()) == (result == "no-effect")


def test_a_headline_tells_only_what_is_new():
    game = duel(zombie(20, 10))
    game.adjust("bo", wounded=True)
    game.adjust("al", jammed=True)
    game.adjust(Z1, prone=True)
    game.mark("attack", "al", target="bo", result="suppressed")
    assert headlines(game) == ["Al hits Bo, who is suppressed."]
    game.mark("attack", "al", target=Z1, dice=[1, 20])
    assert headlines(game) == ["Al hits Zombie 1, which is unhurt."]
    assert asked(game, "effect")[0].field.chart[:6] == (*["Destroyed"] * 4, "No effect", "No effect")


def test_a_tapped_result_is_amended_and_undone():
    game = duel(foe("cy", 30, 30))
    game.mark("attack", "al", target="bo", result="killed")
    assert headlines(game) == ["Al hits Bo, who is out of action."] and "Take Bo off" in game.checklist()
    assert any(fact.name == "To hit" for entry in game.game.log() for fact in entry.why)
    game.game.amend(game.game.history.head)
    game.game.overrule("declare//1", {"result": "light-wound"})
    game.game.answer(True)
    assert game["bo"].wounded and not game["bo"].out
    game.game.undo()
    assert game["bo"].out


def test_a_squad_fires_with_one_range_unless_a_row_is_changed_and_leaves_out_who_cannot():
    game = duel(man("cy", 30, 10, weapon="pistol"), man("di", 14, 10))
    game.adjust("di", jammed=True)
    prompt = sheet(game, "group-fire", "al", group=["al", "cy", "di"], target="bo")
    assert [(row.value, row.note) for row in prompt.workings.rows[-2:]] == [("11 or less", "Al"), ("3 or less", "Cy")]
    ranges = next(row for row in prompt.workings.rows if row.name == "Range")
    assert [label for label, _ in ranges.field.bands] == ["2″", "4″", "6″", "8″", "12″", "18″", "36″", "60″"]
    game.mark("attack", "al", "cy", "di", target="bo", each_his_own=True, range=Each(10, 10, 2), dice=[12, 15, 19])
    assert headlines(game) == ["Cy hits Bo, who is unhurt."] and not broken(game)
    game.mark("attack", "al", "cy", target="bo", result="no-effect")
    assert headlines(game) == ["Al and Cy miss Bo."] and "Al and Cy fire at Bo" in game.told()
    assert [game[id].actions for id in ("al", "cy", "di")] == [0, 0, 2]
    game.mark("attack", "al", "cy", target="bo", result="light-wound")
    assert game["bo"].wounded and broken(game)


@pytest.mark.rule("mines/small-arms")
def test_a_man_who_is_out_of_range_keeps_his_action_when_his_squad_fires():
    game = duel(man("cy", 12, 10, weapon="pistol"))
    game.mark("attack", "al", "cy", target="bo", range=20, dice=[19])
    assert (headlines(game), game["cy"].actions, broken(game)) == (["Al misses Bo."], 2, [])
    game.mark("attack", "al", "cy", target="bo", range=70, result="no-effect")
    assert broken(game) == ["Bo is out of range for Al.", "Bo is out of range for Cy."]


@pytest.mark.parametrize(("cover", "rolls"), [("4", 1), ("5", 0)])
def test_no_effects_die_is_asked_for_when_no_face_could_harm_a_zombie(cover, rolls):
    game = duel(zombie(20, 10))
    game.mark("attack", "al", target=Z1, cover=cover, dice=[1, *[2] * rolls])
    assert len(asked(game, "effect")) == rolls and headlines(game) == ["Al hits Zombie 1, which is unhurt."]


@pytest.mark.rule("mines/opportunity-fire")
def test_a_watcher_is_marked_late_and_fires_when_the_umpire_says_so():
    game = duel(foe("cy", 30, 30))
    game.mark("watch", "bo")
    for left in (1, 0):
        game.mark("attack", "bo", target="al", result="no-effect")
        assert (game["bo"].actions, game.state.clock.side, broken(game)) == (left, "attacker", [])
    game.adjust("bo", jammed=True)
    game.mark("attack", "bo", target="al", result="no-effect")
    assert broken(game) == ["Bo has no shot left.", "His weapon is jammed."]


def test_a_watch_is_taken_back_and_is_pointed_out_when_it_cannot_be():
    game = duel()
    game.mark("watch", "bo")
    game.mark("watch", "bo")
    assert (game["bo"].watching, game["bo"].actions, broken(game)) == (False, 0, [])
    game.adjust("al", broken=True)
    game.mark("watch", "al")
    assert broken(game) == ["Al has had his card.", "Al is broken."]


@pytest.mark.rule("mines/opportunity-fire")
def test_an_offered_shot_has_a_sheet_and_its_effects_are_on_the_checklist():
    game = card(card(duel(), "bo"), "al")
    game.adjust("bo", watching=True)
    answers = {"opportunity_fire": ["bo"], "declare": Each({"result": "suppressed"})}
    game.report("move", "al", path=[(10, 12)], **answers)
    assert {"Lay Al down", "Mark Al “suppressed”"} <= set(game.checklist())
    game.report("move", "al", path=[(10, 13)], opportunity_fire=["bo"], sight=False)
    assert game["bo"].actions == 1 and "keeps his shot" in game.told()


def test_a_standing_order_can_hold_fire_or_fire_those_within_a_range():
    game = card(acting(foe("bo", 10, 20), foe("cy", 10, 30), man("al", 10, 10)), "al")
    for id in ("bo", "cy"):
        game.adjust(id, watching=True)
    game.act("move", "al", path=[(10, 12)])
    chance = asked(game, "opportunity-fire")[0].interrupt
    assert (chance.hold, chance.takes) == ([], ((["bo", "cy"], 18), (["bo"], 8)))
    assert [chance.reaction] == [one.id for one in game.game.system.reactions]


@pytest.mark.rule("mines/mine-restrain")
def test_a_zombie_is_beaten_and_restrained_by_taps_wherever_the_sketch_had_it():
    game = duel(zombie(14, 10))
    assert results(sheet(game, "melee", "al", target=Z1)) == ["Al wins", "Tie", "Zombie 1 wins"]
    taps = Each({"result": "wins"}, {"result": "free"})
    game.mark("fight", "al", target=Z1, declare=taps, beaten_zombie="restrain")
    assert (game["al"].at, game["al"].moved_on, game[Z1].prone) == ((13, 10), 1, False)
    taps = Each({"result": "wins"}, {"result": "held"})
    game.mark("attack", "al", target=Z1, declare=taps, beaten_zombie="restrain")
    assert (game[Z1].held_by, game["al"].actions) == ("al", 0)
    assert headlines(game) == ["Al beats Zombie 1, which is restrained."]
    assert {"Lay Zombie 1 down", "Mark Zombie 1 “restrained”"} <= set(game.checklist())


def test_a_lost_round_takes_its_effect_by_a_tap_and_a_zombie_can_attack():
    game = duel(zombie(14, 10))
    game.mark("attack", Z1, target="al", result="ties")
    assert (game[Z1].at, game["al"].actions) == ((11, 10), 2)
    assert headlines(game) == ["Zombie 1 fights Al, and neither wins."]
    game.mark("fight", "al", target=Z1, declare=Each({"result": "loses"}, {"result": "light-wound"}))
    assert headlines(game) == ["Zombie 1 beats Al, who is wounded."] and game["al"].at == (10, 10)
    assert "Al fights Zombie 1 and loses." in game.told()


def test_a_fight_brings_up_the_card_and_a_move_into_contact_opens_its_sheet():
    game = taped(skirmish(man("al", 10, 10), foe("bo", 10, 14)))
    game.mark("fight", "al", target="bo", result="ties", dice=[20])
    assert (game["al"].actions, broken(game)) == (1, [])
    game = duel(zombie(14, 10))
    game.report("move", "al", path=[(13, 10)], declare=Each({"result": "ties"}))
    assert "Al fights Zombie 1 and ties." in game.told()


@pytest.mark.parametrize(("result", "words"), [("knock-down", "knocked down"), ("restrain", "restrained")])
def test_record_result_knocks_a_zombie_down_or_restrains_it(result, words):
    game = duel(zombie(14, 10))
    assert game.refused("record", "al", target=Z1, result=result) == "close-combat"
    with pytest.raises(BadInput):
        game.report("record", "al", target="bo", result=result)
    game.report("record", "al", target=Z1, result=result)
    assert headlines(game) == [f"Al beats Zombie 1, which is {words}."]
    assert (game[Z1].prone, game["al"].actions, game["al"].fired_on, broken(game)) == (True, 1, None, [])


def test_a_recorded_restraint_obeys_the_rules_of_mines():
    game = acting(man("al", 10, 10), foe("bo", 40, 40), zombie(11, 10))
    game.adjust("al", explosives=[])
    assert game.refused("record", "al", target=Z1, result="restrain") == "mine-restrain"
    game.act("record", "al", target=Z1, result="killed")
    assert headlines(game) == ["Al fights Zombie 1, which is destroyed."]


@pytest.mark.rule("mines/pressure-triggers")
@pytest.mark.parametrize("how", ["mark", "record", "gore"])
def test_a_pressure_mine_goes_off_however_it_is_entered(how):
    game = duel(mine("pressure", 30, 10))
    if how == "mark":
        game.mark("prone", Z1)
    elif how == "record":
        game.report("record", "al", target=Z1, result="knock-down", ring="clear")
    else:
        game.adjust(Z1, prone=True)
        game.mark("fight", "al", target=Z1, declare=Each({"result": "wins"}, {"result": "gory-death"}), ring="clear")
    assert MINE not in game and headlines(game)[-1].endswith("explodes: nobody is hurt.")


def test_a_grenade_is_thrown_at_a_figure_and_its_victims_are_rows():
    game = duel(zombie(10, 16), zombie(11, 16), foe("cy", 9, 16), foe("di", 10, 17))
    game.game.act(Command("throw-at", "al", {"target": Z1}, reported=True))
    grid = game.game.answer({"result": "on-target"}) and game.view().prompt.workings.grid
    assert {"Cy", "Di", "Zombie 1", "Zombie 2"} <= {row.title for row in grid}
    assert grid[0].inputs[0].field.options[-1].label == "Clear"
    game.game.cancel()
    rings = Each(*["A" if row.title not in ("Al", "Bo") else "clear" for row in grid])
    game.mark("grenade", "al", target=Z1, result="on-target", ring=rings, dice=[16, 16, 9, 20])
    assert headlines(game) == ["Al's grenade explodes: Cy and Di wounded; Zombie 1 destroyed."]
    assert any(line.startswith("Al's grenade explodes: measure rings A ") for line in game.checklist("everyone"))
    assert game.game.act(Command("throw-at", "al", {"target": Z2}, reported=True)).refusal.firm


def test_a_grenade_that_is_said_to_stray_needs_no_skill_check():
    game = duel(zombie(10, 17))
    game.mark("grenade", "al", target=Z1, result="strays", dice=[1, 3], ring=Each("clear", "clear"))
    assert "which strays 3″" in game.told()


def test_the_plain_marks_go_on_and_come_off():
    game = duel(zombie(20, 10), foe("cy", 30, 30))
    for on in (True, False):
        game.mark("jam", "al")
        game.mark("prone", Z1)
        assert (game["al"].jammed, game[Z1].prone) == (on, on)
        ending = ("Al's weapon jams. Zombie 1 is knocked down.", "Al clears his weapon. Zombie 1 gets to its feet.")[
            not on
        ]
        assert game.told("everyone").endswith(ending)
    assert game["al"].actions == 1
    game.mark("out", "bo", Z1)
    assert game["bo"].out and Z1 not in game
    assert isinstance(game.game.act(Command("jam", "bo", reported=True)), Refused)


def test_hearts_and_actions_are_tapped():
    game = duel(zombie(20, 10), foe("cy", 30, 30))
    assert not game.token(Z1).tracks
    for health, wounded, out in ((1, True, False), (1, True, False), (2, False, False), (0, False, True)):
        game.tap("bo", "Health", health)
        assert (game["bo"].wounded, game["bo"].out, game.token("bo").tracks[0].value) == (wounded, out, health)
    game.tap("bo", "Health", 1)
    assert (game["bo"].at, game["bo"].wounded) == ((10, 20), True)
    game.adjust("al", suppressed=True)
    game.tap("al", "Actions", 2)
    assert game["al"].actions_left == 2
    for track in ("Health", "Actions"):
        with pytest.raises(BadInput, match="at most 2"):
            game.tap("al", track, 3)


def test_every_open_roll_is_of_one_kind_and_book_keeping_is_the_consoles():
    kinds = duel().game.system.dice_kinds
    assert sorted(name for kind in kinds if not kind.exciting for name in kind.rolls) == [
        *("entry", "sight", "stray", "wander", "which")
    ]
    assert sorted(name for kind in kinds if kind.exciting for name in kind.rolls) == [
        *("card", "check", "collapse", "effect", "fight", "to-hit")
    ]


def test_the_cover_that_is_tapped_counts_and_a_bunkers_is_offered():
    game = taped(acting(man("al", 10, 10), foe("bo", 10, 20), terrain=[area("bunker", (8, 19.5), (12, 24))]))
    rows = {row.name: row for row in sheet(game, "fire", "al", target="bo").workings.rows}
    assert (rows["Cover"].value, rows["Cover"].field.options[-1].label) == ("6", "6")
    game.mark("attack", "al", target="bo", cover="2", dice=[1, 10])
    assert game["bo"].wounded


def test_what_is_destroyed_keeps_its_tile_at_a_real_table():
    def tiles(audience="umpire"):
        return [(one.name, one.out) for one in game.view(audience).scene.tokens if one.id not in ("al", "bo")]

    game = acting(man("al", 10, 10), foe("bo", 40, 40), mine("pressure", 30, 10), mine("remote", 10, 40))
    game.mark("prone", Z1)
    assert tiles() == [("Mine 2", False), ("Zombie 2", False)]
    taped(game)
    assert tiles() == [("Mine 1", True), ("Mine 2", False), ("Zombie 1", True), ("Zombie 2", False)]
    assert tiles("defender") == tiles()[2:] and game.view().scene.tokens[0].secret
    game.adjust("attacker-mine-2", fuse="pressure")
    game.mark("prone", Z2)
    assert [out for _, out in tiles()] == [True] * 4
    assert not any("Mine" in line for line in game.checklist())


def test_a_unit_is_a_squad_unless_the_scenario_gives_a_man_another():
    game = skirmish(man("al", 10, 10, unit="Scouts"), man("cy", 12, 10, squad="Point"), foe("bo", 40, 40))
    assert [game.token(id).squad for id in ("al", "cy", "bo")] == ["Scouts", "Point", "Defenders"]


def test_a_program_that_names_a_man_who_cannot_fire_is_refused_and_a_report_may_name_nobody():
    game = duel(man("cy", 12, 10))
    game.adjust("cy", jammed=True)
    assert game.refused("group-fire", "al", group=["al", "cy"], target="bo") == "small-arms"
    game.report("group-fire", "al", target="bo", dice=[19])
    assert headlines(game) == ["Al misses Bo."]


def test_a_thrown_grenade_leaves_the_rest_of_his_kit():
    game = duel(zombie(10, 16))
    game.adjust("al", explosives=["grenade", "satchel-charge"])
    game.mark("grenade", "al", target=Z1, result="on-target", dice=[20])
    assert game["al"].explosives == ("satchel-charge",)


def test_a_collapse_and_a_new_zombie_are_read_aloud():
    hut = [area("building", (8, 18), (12, 22), name="Hut")]
    game = acting(man("al", 40, 40), foe("bo", 11.5, 21.5), mine("pressure", 7.5, 18, "satchel-charge"), terrain=hut)
    game.mark("prone", Z1, ring="clear", dice=[1, 7])
    assert headlines(game)[-1] == "The Hut collapses: Bo out of action."
    game = run_zombies(skirmish(man("al", 10, 10), foe("bo", 40, 40), horde=1), dice=[1])
    assert headlines(game) == ["Zombie 1 (Recently Deceased) enters from the west."]


def test_the_small_entries_are_told_to_everyone_and_keep_to_men_in_play():
    game = duel(foe("cy", 30, 30))
    game.mark("watch", "bo")
    game.mark("watch", "bo")
    game.tap("al", "Actions", 1)
    game.tap("al", "Health", 2)
    assert game.told("everyone").endswith(
        "Bo is no longer marked for opportunity fire. Al has 1 action left. Al is back to 2 health."
    )
    game.mark("out", "cy")
    game.adjust("al", actions=2)
    assert isinstance(game.game.act(Command("aim", "cy", reported=True)), Refused)
    game.adjust("bo", actions=2)
    game.report("snap-shot", "bo", target="al", dice=[19])
    assert broken(game) == ["Bo has no shot left."]


def test_a_man_with_no_action_left_is_reported_to_move_once_more():
    game = acting(man("al", 10, 10), foe("bo", 40, 40), zombie(15.5, 10))
    game.adjust("al", actions=0)
    assert "close-in" not in {one.action for one in game.view().offers}
    game.report("move", "al", path=[(10, 15)])
    assert broken(game) == ["Al has no action left.", "That costs 5″, and Al has 4″."]


@pytest.mark.rule("mines/zombie-phase")
def test_a_zombie_that_is_restrained_in_its_first_action_has_no_second():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40), zombie(11, 10))
    run_zombies(game, dice=[20, 1, 1], beaten_zombie="restrain")
    assert (game[Z1].prone, game[Z1].held_by) == (True, "al")


@pytest.mark.rule("mines/remote-deviation")
def test_the_move_that_takes_a_mine_out_of_sight_is_its_first_unseen():
    wall = [area("wall", (20, 0), (20, 19))]
    game = skirmish(man("al", 40, 20), foe("bo", 10, 2), mine("remote", 10, 20), terrain=wall)
    assert game[MINE].watched and run_zombies(game)[MINE].unseen_moves == 2


def test_a_mine_that_cannot_move_pulls_no_cord_however_far_it_is_from_the_anchor():
    game = skirmish(man("al", 10, 2), foe("bo", 40, 40), mine("pull", 10, 20))
    game.adjust(MINE, cord=5)
    game.adjust(Z1, move=0)
    assert MINE in run_zombies(game)


def test_a_man_a_hair_from_a_zombie_steps_up_to_it():
    game = acting(man("al", 10, 10), foe("bo", 40, 40), zombie(11.08, 10))
    game.report("move", "al", path=[(13, 10)], declare=Each({"result": "ties"}))
    assert game["al"].at == pytest.approx((10.08, 10), abs=0.015)


def test_a_game_does_not_end_while_one_side_has_yet_to_be_added_and_needs_no_objective():
    game = deployed(man("al", 10, 10), foe("bo", 40, 40), zombie(20, 20), zombie_clearance=12)
    game.adjust("bo", out=True)
    game.act("place", Z1, path=[(22, 20)])
    assert not game.state.clock.over and game[Z1].at == (22, 20)


def test_typed_cover_has_a_limit_and_a_throw_is_one_band():
    game = acting(man("al", 10, 10), foe("bo", 10, 16, name="Corporal Bo"))
    with pytest.raises(BadInput, match="between 0 and 30"):
        game.act("fire", "al", target="bo", cover=31)
    assert sheet(game, "throw-at", "al", target="bo").workings.rows[0].field.bands == (("In reach", 8),)
    assert results(sheet(game, "melee", "al", target="bo")) == ["Al wins", "Tie", "Bo wins"]
