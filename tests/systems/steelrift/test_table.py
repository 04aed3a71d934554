"""Beside a real table: marks, counts, the clock catching up, and the sheets."""

import pytest

from tests.scripted import Each, Scripted
from tests.systems.steelrift.arena import arena, asked, duel, health, hev, model, question, square
from umpire.engine.commands.marking import marked
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done, Refused
from umpire.engine.rules.orders import STANDING_ORDERS
from umpire.engine.state import EVERYONE
from umpire.host.results import latest_results

WALL = square("building", 18, 19)


def table(game, measuring="none"):
    game.act("settings", measuring=measuring)
    return game


def sheet(game, mark="attack", *pieces, target="r"):
    """Opens a sheet, on which every die is real."""
    game.game.prefer("typed-dice", ["blue", "red"])
    game.game.act(marked(game.game.system, game.state, mark, pieces or ["b"], target))
    return workings(game)


def workings(game):
    return game.view().prompt.workings


def grid(game):
    return [(row.title, row.value, row.text) for row in workings(game).grid]


def found(game):
    return {row.name: row.value for row in workings(game).rows}


def row_named(game, name):
    return next(row for row in workings(game).rows if row.name == name)


def change(game, name, value):
    return game.game.overrule(row_named(game, name).key, value)


def hold_back(game, weapon):
    return game.game.overrule(next(row for row in workings(game).grid if row.title == weapon).inputs[0].key, False)


def answer(game, *values):
    for value in values:
        game.game.answer(value)


def saved(count):
    return {"count": count}


def broken(game):
    return [line.rule for step in game.game.history.line for line in step.account.lines if line.broken]


def read_aloud(game):
    return [line.text for line in game.game.history.present.account.headlines]


def jobs(game):
    return [job.text for job in game.game.history.present.account.jobs]


def squadron(side="b", pod="ul-missiles"):
    return {f"{side}{n}": model("pyro", (12 + 2 * n, 24 if side == "b" else 20), pod=pod) for n in (1, 2, 3)}


def test_every_weapon_is_a_row_that_takes_its_own_dice():
    game = table(duel("missiles", "laser", "rotary-cannon", "melee-weapon"))
    sheet(game)
    assert grid(game)[2] == ("Rotary Cannon", "", "reaches only 12″.")
    change(game, "Range", 12)
    change(game, "Dice together", False)
    assert grid(game) == [
        ("Missiles", "4 dice, 4+", "≈ 2.0 damage"),
        ("Laser", "2 dice, 4+", "≈ 1.0 damage + 1 AP"),
        ("Rotary Cannon", "7 dice, 4+", "≈ 1.5 damage"),
    ]
    assert [one.title for one in workings(game).odds] == ["Missiles"]
    answer(game, True, False, saved(4), saved(1))
    assert [text for *_, text in grid(game)] == ["No damage", "1 damage + 1 AP", "≈ 1.5 damage"]
    assert [[roll.count for roll in row.rolls] for row in workings(game).grid] == [[0], [1], []]
    assert [one.title for one in workings(game).odds] == ["Rotary Cannon"]
    answer(game, saved(3))
    assert read_aloud(game) == ["b Engages r, which loses 3 armour and 1 structure."]


def test_a_weapon_out_of_range_or_held_back_keeps_its_row_and_does_not_fire():
    game = table(duel("missiles", "rotary-cannon", "laser"))
    sheet(game)
    change(game, "Range", 13)
    hold_back(game, "Missiles")
    assert grid(game)[:2] == [("Missiles", "", "held"), ("Rotary Cannon", "", "reaches only 12″.")]
    assert isinstance(hold_back(game, "Laser"), Refused) and game.game.refused.refusal.firm
    game.game.refused = None
    answer(game, True, False, saved(2))
    assert not game["b"].fired and read_aloud(game) == ["b Engages r, and does no damage."]


@pytest.mark.rule("steelrift/engage")
def test_the_weapons_held_back_can_fire_at_a_second_target_with_one_die_less():
    game = table(duel("laser", "missiles", "rotary-cannon", r2=hev((9, 9))))
    sheet(game)
    change(game, "Range", 12)
    assert "The rest fire at" not in found(game)
    hold_back(game, "Missiles")
    hold_back(game, "Rotary Cannon")
    assert found(game)["The rest fire at"] == "Nobody"
    change(game, "The rest fire at", "r2")
    change(game, "Range to r2", 13)
    assert {"Sees back", "r2 sees back"} <= set(found(game))
    assert [value for _, value, _ in grid(game)] == ["2 dice, 4+", "3 dice, 4+", ""]
    assert grid(game)[2][2] == "reaches only 12″."
    answer(game, True, False, False, saved(2), saved(1))
    assert read_aloud(game) == ["b Engages r and r2. r2 loses 2 armour."] and not broken(game)


@pytest.mark.rule("steelrift/criticals")
def test_a_new_critical_is_read_aloud_once():
    game = table(duel("laser", b2=hev((9, 24), "medium", "laser")))
    game.mark("attack", "b", target="r", result="known", damage=2, structure=2)
    assert read_aloud(game) == ["b Engages r, which loses 2 structure. It now moves and jumps 1″ less."]
    game.mark("attack", "b2", target="r", result="known", damage=1, structure=1)
    assert read_aloud(game) == ["b2 Engages r, which loses 1 structure."]


def test_a_lone_machines_smash_asks_only_what_changes_its_pool():
    game = table(duel())
    sheet(game, "smash")
    assert [row.name for row in workings(game).rows if row.key] == ["Before it", "Arc"]


def test_a_second_tap_with_redline_costs_nothing():
    game = table(duel())
    game.mark("redline", "b")
    with pytest.raises(BadInput, match="not for b"):
        game.mark("redline", "b")
    assert game["b"].structure == game["b"].full_structure - 1


def test_what_is_held_back_once_fires_the_next_time():
    game = table(duel("missiles", "laser"))
    sheet(game)
    hold_back(game, "Missiles")
    answer(game, {"result": "none"})
    game.act("end-turn", dice=[6, 1])
    assert sheet(game).grid[0].value == "4 dice, 4+"


def test_the_modifiers_are_shown_once_for_all_the_weapons():
    game = table(duel("missiles", "laser"))
    game.mark("lock-on", "b", target="r")
    assert "review" not in asked(game)
    sheet(game)
    change(game, "Arc", "rear")
    modifiers = [(row.name, row.value) for row in workings(game).rows if not row.key and row.name != "Failures"]
    assert modifiers == [("rear arc", "+2"), ("Lock On: each die", "−1")] and grid(game)[0][1] == "6 dice, 5+"


def test_a_blast_has_a_row_for_each_unit_that_it_catches():
    game = table(duel("rocket-pack", r2=hev((9, 9)), r3=hev((5, 9))))
    sheet(game)
    change(game, "Within 3″ of r", ["r2", "r3"])
    assert [title for title, *_ in grid(game)] == ["Rocket Pack", "Splash on r2", "Splash on r3"]
    answer(game, True, False, saved(4), saved(2))
    assert [text for *_, text in grid(game)] == ["No damage", "1 damage", "≈ 1.5 damage"]
    answer(game, saved(1))
    assert read_aloud(game) == ["b Engages r. r2 loses 1 armour and r3 loses 2 armour."]


def test_a_jammed_weapon_says_so_in_its_row():
    spotter = hev((8, 14), "light", "target-designator", facing=90)
    game = duel(
        "missiles", "laser", target=["electronic-countermeasures"], terrain=[WALL], b2=spotter, r2=hev((27, 20))
    )
    game.game.prefer("typed-dice", ["red"])
    for roll, text in ((6, "Jammed"), (1, "≈ 2.5 damage")):
        game.game.act(Command("split-fire", "b", {"weapons": ["missiles", "laser"]}, reported=True))
        answer(game, "r", "r2", True)
        assert workings(game).odds[0].outcomes[0][0] == "Jammed"
        answer(game, False, [roll])
        assert grid(game)[0] == ("Missiles via b2", "5 dice, 4+", text)
        assert workings(game).odds[0].outcomes[0][0] == "No damage"
        game.game.cancel()


@pytest.mark.rule("steelrift/return-fire")
def test_a_machine_that_is_hit_by_borrowed_sight_does_not_see_back():
    spotter = hev((8, 14), "light", "target-designator", facing=90)
    game = table(duel("missiles", terrain=[WALL], b2=spotter), "tape")
    sheet(game)
    assert found(game)["Sees back"] == "No"


def test_the_range_bands_are_those_that_matter_to_either_machine():
    game = table(duel("rotary-cannon", target=["submunitions", "laser", "optic-camouflage"]))
    sheet(game)
    camouflage = game["tables"].kit("optic-camouflage").reach
    assert [most for _, most in row_named(game, "Range").field.bands] == [*sorted({6, 12, camouflage}), 99]
    plain = table(duel("rotary-cannon"))
    sheet(plain)
    assert row_named(plain, "Range").field.bands == (("To 12″", 12), ("Further", 99))


def test_a_range_is_remembered_for_the_pair_and_never_refuses_a_shot():
    game = table(duel("rotary-cannon", b2=hev((9, 24), "medium", "rotary-cannon")))
    game.mark("attack", "b", target="r", range=20, result="none")
    game.act("end-turn", dice=[6, 1])
    assert not sheet(game, "attack", "b2").broken and found(game)["Range"] == "12″"
    game.game.cancel()
    assert sheet(game).broken and game.view().prompt.name == "declare" and found(game)["Range"] == "20″"
    change(game, "Range", 12)
    assert not workings(game).broken


@pytest.mark.rule("steelrift/return-fire")
@pytest.mark.parametrize("reported", [True, False])
def test_with_a_tape_the_reply_follows_the_sight_and_range_that_were_given(reported):
    game = table(duel("rotary-cannon", target=["submunitions"], terrain=[WALL]), "tape")
    play = game.report if reported else game.act
    play("engage", "b", target="r", sight="covering", range=5, return_fire=True, dice=[6] * 6 + [2])
    assert health(game, "b")[0] == game["b"].full_armour - 1 and game["r"].activated and not broken(game)


@pytest.mark.rule("steelrift/return-fire")
@pytest.mark.parametrize("measuring", ["tape", "none"])
def test_a_typed_range_can_put_the_reply_out_of_reach(measuring):
    game = table(duel("rotary-cannon", target=["submunitions"], gap=4), measuring)
    game.mark("attack", "b", target="r", range=9, return_fire=True, result="none")
    assert "r has no shot in reply" in game.told()


@pytest.mark.rule("steelrift/return-fire")
@pytest.mark.parametrize(("arc", "offered"), [("side", True), ("rear", False)])
def test_a_machine_shot_from_behind_is_not_asked_to_reply(arc, offered):
    game = table(duel("laser"))
    game.mark("attack", "b", target="r", arc=arc, result="none")
    assert ("return-fire" in asked(game)) == offered


def test_a_reply_to_a_shot_through_a_wall_starts_as_blocked():
    game = table(duel("laser", target=["missiles"]))
    game.report("engage", "b", target="r", sight="hidden", sees_attacker=True, return_fire=True, dice=[6, 6, 6])
    assert "Missiles on b: 2 dice" in game.told() and broken(game) == ["line-of-sight"]


@pytest.mark.rule("steelrift/return-fire")
@pytest.mark.parametrize("reported", [True, False])
def test_the_odds_count_the_re_rolls_once_return_fire_is_declared(reported):
    game = duel("laser")
    game.game.prefer("typed-dice", ["red"])
    game.game.act(Command("engage", "b", {"target": "r"}, reported=reported))
    assert [one.outcomes[0][1] for one in workings(game).odds] == [1 / 4]
    answer(game, True, True)
    assert [one.outcomes[0][1] for one in workings(game).odds] == [pytest.approx((7 / 12) ** 2)]


def test_the_reply_is_a_sheet_of_its_own():
    game = table(duel("laser", "missiles", target=["laser", "missiles"]))
    sheet(game)
    answer(game, True, True)
    assert [text for *_, text in grid(game)] == ["≈ 0.8 damage + 1 AP", "≈ 1.7 damage"]
    answer(game, saved(6))
    assert game.view().prompt.title == "r Returns Fire at b" and not any(row.rolls for row in workings(game).grid)
    hold_back(game, "Missiles")
    answer(game, {"result": "known"}, 3, 1)
    assert read_aloud(game)[1] == "r Returns Fire at b, which loses 2 armour and 1 structure."
    assert game["r"].redline and not game["r"].fired


def test_a_reply_with_every_weapon_held_is_no_shot():
    game = table(duel("laser", target=["laser"]))
    game.report("engage", "b", target="r", return_fire=True, fires=Each(True, False), dice=[6, 6])
    assert "r holds its fire" in game.told() and len(read_aloud(game)) == 1 and not game["r"].redline


@pytest.mark.rule("steelrift/return-fire")
def test_record_result_asks_about_return_fire_unless_the_target_has_activated():
    game = table(duel("laser", target=["missiles"], b2=hev((9, 24), "medium", "rail-gun")))
    game.report("record-result", "b", target="r", armour=2, return_fire=True, dice=[2, 2, 2, 6])
    assert read_aloud(game) == ["b Engages r, which loses 2 armour.", "r Returns Fire at b, which loses 3 armour."]
    game.report("record-result", "b2", target="r")
    assert "return-fire" not in asked(game) and game["b"].redline


def test_a_result_that_was_tapped_spends_what_the_dice_would():
    spotter = hev((8, 14), "light", "target-designator", facing=90)
    game = table(duel("missiles", terrain=[WALL], b2=spotter), "tape")
    game.mark("attack", "b", target="r", result="none")
    assert game["b"].fired == {"missiles": 1} and game["b2"].lent and "armour" not in asked(game)
    assert health(game, "r") == (game["r"].full_armour, game["r"].full_structure)


def test_fire_at_two_targets_has_no_single_result():
    game = table(duel("missiles", "laser", r2=hev((9, 9))))
    game.report("split-fire", "b", target=Each("r", "r2"), dice=[6] * 5)
    assert not question(game, "declare").field.results


@pytest.mark.parametrize(("standing", "replies"), [("phase", False), ("take", True)])
def test_a_standing_order_answers_for_return_fire_and_for_mines(standing, replies):
    game = duel("laser", r2=model("mine", (18, 26)))
    order = {"side": "red", "standing": standing, "within": 0, "turn": 1, "phase": "activations"}
    game.game.prefer(STANDING_ORDERS, [order | {"reaction": one.id} for one in game.game.system.reactions])
    game.game.act(Command("engage", "b", {"target": "r"}))
    assert isinstance(game.game.answer(True), Done)
    assert (game["r"].activated, "r2" not in game) == (replies, replies)
    assert read_aloud(game)[-1].startswith("Mine 1 leaps at b" if replies else "b Engages r")


@pytest.mark.rule("steelrift/trait-kinetic")
def test_with_no_positions_the_players_turn_a_machine_themselves():
    game = table(duel("auto-cannon"))
    game.mark("attack", "b", target="r", dice=[2, 6, 6, 6, 6])
    assert jobs(game) == ["Kinetic turns r 45°, left or right as the firer likes"] and "turn" not in asked(game)
    assert read_aloud(game)[0].endswith(" Kinetic: turn r 45°.")
    assert "The impact turns r 45°." in game.told()
    game = table(duel("auto-cannon"), "tape")
    game.mark("attack", "b", target="r", dice=[2, 6, 6, 6, 6], turn="right")
    assert game["r"].facing == 225 and not jobs(game)


@pytest.mark.rule("steelrift/magnetic-grapples")
def test_with_no_positions_the_players_are_told_how_far_the_grapples_let_it_go():
    game = table(duel(r2=model("brawler", (9, 9))))
    game.adjust("r2", kit=["magnetic-grapples"])
    game.mark("moved", "b", grapples=["r2"], dice=[1])
    assert jobs(game) == ["b moves only half its distance"]


@pytest.mark.rule("steelrift/squadron-attacks")
def test_a_squadron_fires_once_with_one_range_and_one_sight_less_those_left_out():
    game = table(arena(r=hev((18, 20)), **squadron()))
    sheet(game, "attack", "b1", "b2", "b3")
    assert list(found(game)) == ["Firing", "Range", "Sight", "Locked On", "Close Support", "Arc", "Sees back"]
    assert grid(game)[-1][:2] == ("UL Missiles", "9 dice, 4+")
    change(game, "Firing", ["b1", "b3"])
    assert grid(game)[-1][1] == "6 dice, 4+"
    answer(game, {"result": "none"})
    assert not game.game.waiting and game["activation"].orders == ("engage",)
    game.act("end-turn", dice=[6, 1])
    assert sheet(game, "attack", "b1").grid[-1].value == "9 dice, 4+"


@pytest.mark.rule("steelrift/hunker-ends")
@pytest.mark.parametrize("locked", [False, True])
def test_a_lock_on_that_is_ticked_on_the_sheet_ends_hunkering_too(locked):
    game = table(duel("auto-cannon"))
    game.adjust("b", hunkered=True)
    sheet(game, "attack", "b")
    change(game, "Locked On", locked)
    answer(game, {"result": "none"})
    assert not game.game.waiting and game["b"].hunkered != locked


def test_on_a_map_each_model_of_a_squadron_still_has_its_own_sight():
    game = arena(r=hev((18, 20)), **squadron())
    sheet(game, "attack", "b1")
    assert {"Sight", "Sight from b2", "Sight from b3"} <= set(found(game)) and "Firing" not in found(game)


@pytest.mark.rule("steelrift/smash")
@pytest.mark.parametrize(("after", "more", "over"), [(None, 1, True), ("jump", 2, True), ("stood", 0, False)])
def test_a_smash_asks_what_came_before_it(after, more, over):
    game = table(duel())
    game.adjust("b", jump=5)
    pool = game["tables"].classes["medium"].smash + more
    game.mark("smash", "b", target="r", dice=[2] + [6] * (pool - 1), **({"after": after} if after else {}))
    assert game["b"].activated == over and read_aloud(game) == ["b Smashes r, which loses 1 armour."]


def test_a_smash_offers_only_the_ways_in_that_the_machine_has():
    def ways(game):
        sheet(table(game), "smash")
        return [one.value for row in workings(game).rows if row.name == "Before it" for one in row.field.options]

    assert ways(duel()) == ["move", "stood"]
    assert ways(duel(b=hev((18, 24), motive="tracked"))) == ["move", "stood", "plow-through"]
    crippled = duel()
    crippled.adjust("b", structure=1)
    assert ways(crippled) == []


def test_a_strike_is_the_attack_of_its_tile():
    game = table(duel(b2=hev((8, 14), "light", "target-designator"), b3=model("orbital-laser")))
    [row] = sheet(game, "attack", "b3").grid
    answer(game, True, saved(int(row.value.split()[0])))
    assert read_aloud(game) == ["b3 strikes r, and does no damage."]


@pytest.mark.rule("steelrift/alternate-activations")
def test_an_order_ends_the_activation_before_it_and_takes_the_go():
    game = table(duel("laser", b2=hev((9, 24), "medium", "laser")))
    game.mark("attack", "b", target="r", result="none")
    assert not game["b"].activated
    game.mark("moved", "b2")
    assert game["b"].activated and game["b"].redline and game["activation"].unit == "b2"
    game.mark("attack", "b2", target="r", result="none")
    assert game["b2"].activated and not broken(game)
    game.mark("moved", "b", again=Each("late"))
    assert broken(game) == ["two-orders"] and game.state.clock.turn == 1


def test_the_first_order_starts_the_game_but_a_count_or_a_change_of_leader_does_not():
    game = table(arena(start=False, b=hev((18, 24)), **squadron("r")))
    game.tap("b", "Armour", 1)
    game.mark("out", "r3")
    game.report("lead", "r2")
    assert game.state.clock.turn == 0
    game.mark("moved", "b")
    assert game["activation"].unit == "b" and not broken(game) and "first" not in asked(game)
    assert read_aloud(game) == ["Turn 1 begins."]


def test_the_next_turn_is_begun_by_an_order_but_not_by_done():
    game = table(arena())
    game.mark("done", "b-spare", "r-spare")
    game.mark("done", "b-spare")
    assert (game.state.clock.turn, game.state.clock.phase) == (1, "end-of-turn")
    game.mark("moved", "r-spare")
    assert not game.asked and game.state.clock.turn == 2 and not broken(game)


def test_no_order_runs_the_clock_past_the_last_turn():
    game = table(arena(scenario={"turns": 1}))
    game.mark("done", "b-spare", "r-spare")
    assert isinstance(game.game.act(Command("move", "b-spare", reported=True)), Refused)


def test_done_ends_an_activation_whether_or_not_it_was_begun():
    game = table(duel())
    game.mark("moved", "b")
    game.mark("done", "b")
    assert game["b"].activated and "activation" not in game and game.state.clock.side == "red"
    assert game.told().endswith("b has activated.")


def test_setting_a_facing_after_a_move_ends_nothing():
    game = table(duel(), "tape")
    game.report("lock-on", "b", target="r")
    game.report("move", "b", path=[(18, 22)])
    game.report("face", "b", facing=90)
    assert game["b"].facing == 90 and game.state.clock.side == "red"


def test_units_that_were_not_marked_do_not_hold_up_the_end_of_the_turn():
    game = table(duel())
    game.report("end-turn")
    assert "declare" not in asked(game) and game.state.clock.turn == 2


@pytest.mark.rule("steelrift/redlining")
def test_a_side_that_redlines_has_activated_everything():
    game = table(duel())
    game.mark("moved", "b")
    game.mark("redline", "b")
    assert game["b-spare"].activated and game["activation"].redlining and not game["r"].activated
    assert not broken(game)


@pytest.mark.rule("steelrift/redlining")
def test_a_redline_that_the_turn_had_no_room_for_is_pointed_out():
    game = table(duel())
    game.mark("done", "r", "r-spare", "b")
    game.mark("redline", "b")
    assert not game["b-spare"].activated and broken(game) == ["redlining"]


def outpost():
    squads = {f"b{n}": model("rifle-squad", (10 + 2 * n, 24)) for n in (1, 2, 3)}
    bunkers = {"b-west": model("bunker", (9, 30)), "b-east": model("bunker", (27, 30))}
    return table(duel(**bunkers, **squads, b4=model("rifle-squad", inside="b-east"), r2=model("bunker", (9, 3))))


@pytest.mark.rule("steelrift/garrison-and-command")
def test_a_squad_that_acts_brings_a_bunkers_command_with_it():
    game = outpost()
    game.mark("moved", "r")
    game.mark("moved", "b1", bunker=Each("b-west"))
    assert [one.value for one in question(game, "bunker").field.options] == ["b-west", "b-east"] and game["r"].activated
    game.mark("moved", "b2")
    assert "bunker" not in asked(game) and game["activation"].commanded == ("b1", "b2")
    game.mark("moved", "b3")
    assert game["b-west"].activated and game["activation"].unit == "b-east" and not broken(game)


@pytest.mark.rule("steelrift/garrison-and-command")
def test_a_squad_is_mustered_by_its_own_bunker():
    game = outpost()
    game.mark("moved", "b1", bunker=Each("b-west"))
    game.mark("moved", "b4")
    assert game["activation"].unit == "b-east" and game["b4"].in_play and not broken(game)


@pytest.mark.rule("steelrift/garrison-and-command")
def test_a_bunker_that_has_fired_commands_with_its_second_order_and_an_enemys_command_is_no_use():
    game = outpost()
    game.report("command", "r2")
    game.mark("moved", "b1", bunker=Each("b-west"))
    assert game["r2"].activated
    game.mark("attack", "b-east", target="r", result="none")
    game.mark("moved", "b2")
    assert game["activation"].orders == ("engage", "command") and not broken(game)
    game.mark("done", "b-east")
    game.mark("moved", "b3")
    assert broken(game) == ["garrison-and-command"]


def test_the_second_bunker_need_not_be_entered():
    game = outpost()
    game.mark("done", "b-west")
    game.mark("moved", "b")
    assert not broken(game)


def test_a_mark_is_offered_and_taken_only_where_it_means_something():
    def marks(game):
        return {one.id for one in game.view().marks}

    game = outpost()
    assert "moved" in marks(game) - marks(duel()) and "hunker" not in marks(game)
    for mark, piece in (("done", "b1"), ("redline", "b-west"), ("hunker", "b")):
        with pytest.raises(BadInput, match="is not for"):
            game.mark(mark, piece)
    game = duel(b2=hev((9, 24), motive="multi-limbed"), b3=model("orbital-laser"))
    game.mark("hunker", "b", "b2", "b3")
    assert "hunker" in marks(game) and game["b2"].hunkered
    assert [one.id for one in game.view().marks if one.aimed] == ["attack", "lock-on", "smash"]
    assert not {one.action for one in game.view().offers} & {"done", "put-out", "set-ammunition"}


@pytest.mark.rule("steelrift/damage")
def test_boxes_are_tapped_off_and_on_again():
    game = table(duel())
    full = health(game, "r")
    game.tap("r", "Armour", 2)
    game.tap("r", "Structure", 1)
    assert health(game, "r") == (2, 1) and "Critical damage" in game.told() and "activation" not in game
    game.tap("r", "Armour", 2)
    game.tap("r", "Structure", 1)
    assert "is back to" not in game.told()
    game.mark("out", "r")
    assert health(game, "r") == (2, 0) and "is destroyed" in game.told()
    game.tap("r", "Armour", 0)
    assert game.told().count("is destroyed") == 1
    game.tap("r", "Structure", full[1])
    game.tap("r", "Armour", full[0])
    assert health(game, "r") == full
    assert game.told().endswith(f"r is back to {full[1]} structure. r is back to {full[0]} armour.")
    for track, most in zip(("Armour", "Structure"), full, strict=True):
        with pytest.raises(BadInput):
            game.tap("r", track, most + 1)


def test_a_wreck_that_is_put_back_is_nobodys_kill():
    game = table(arena(b=hev((18, 24), "medium", "laser"), **squadron("r")))
    hits = game["r2"].structure
    game.mark("attack", "b", target="r2", result="known", structure=hits)
    assert read_aloud(game) == ["b Engages Ultra-Light squadron. r2 is destroyed."]
    game.tap("r2", "Hits", 1)
    assert (game["r2"].killer, game["r2"].killed_by) == ("", "other") and game.told().endswith("back to 1 Hit.")


def test_ammunition_mines_and_re_rolls_are_tapped():
    game = table(duel("missiles", "missiles", "laser", b4=model("orbital-laser"), **squadron()))
    game.adjust("b", mines=2, rerolls=2)
    uses = game.token("b4").tracks[0].most
    game.tap("b", "Missiles 2", 1)
    game.tap("b", "Missiles", 0)
    game.tap("b", "Mines", 0)
    game.tap("b", "Pilot's re-rolls", 0)
    game.tap("b1", "UL Missiles", 0)
    game.tap("b4", "Uses", 0)
    assert (game["b"].fired, game["b"].mines, game["b"].rerolls) == ({"missiles": 3, "missiles-2": 2}, 0, 0)
    assert game["b3"].fired == {"ul-missiles": 2} and game["b4"].fired == uses
    assert all(words in game.told() for words in ("1 use of its Missiles 2 left", "0 mines left", "b4 has 0 uses"))
    for piece, track, value in (("b", "Missiles", 4), ("b4", "Uses", uses + 1)):
        with pytest.raises(BadInput):
            game.tap(piece, track, value)
    with pytest.raises(BadInput):
        game.act("set-ammunition", "b", track="Laser", value=0)


def second_turn(mission, **pieces):
    game = table(duel(scenario={"mission": mission}, **pieces))
    game.report("end-turn")
    return game


@pytest.mark.rule("steelrift/missions")
def test_the_umpire_says_who_is_at_the_centre_and_the_console_adds_the_tons():
    game = second_turn("hold-the-centre", r2=hev((9, 9), "heavy"), b2=model("rifle-squad", (9, 30)))
    game.game.act(Command("end-turn", reported=True))
    rows = {row.about: row.inputs[0].key for row in workings(game).grid}
    assert list(rows) == ["b-spare", "b", "r-spare", "r", "r2"]
    game.game.overrule(rows["b"], "centre")
    game.game.overrule(rows["r2"], "centre")
    assert found(game) == {"Blue": "30 tons at the centre", "Red": "40 tons at the centre"}
    game.game.prefer("typed-dice", ["blue", "red"])
    answer(game, True)
    assert read_aloud(game)[0].endswith("A victory point to Red.")
    game.report("end-turn")
    assert game["battle"].victory_points == {"red": 2}


@pytest.mark.rule("steelrift/missions")
def test_the_umpire_says_which_quarter_each_unit_is_in():
    game = second_turn("quadrants")
    game.report("end-turn", quadrants=Each("NW", "SE", "SE", "nowhere"))
    assert game["battle"].victory_points == {"blue": 1} and "1–0" in read_aloud(game)[0].replace(" to ", "–")


def test_with_a_tape_the_sketch_proposes_each_quarter():
    game = table(second_turn("quadrants"), "tape")
    game.game.act(Command("end-turn", reported=True))
    assert [row.inputs[0].value for row in workings(game).grid] == ["SW", "On a line", "NE", "On a line"]


def test_a_recorded_result_is_amended_explained_and_undone():
    game = table(duel("laser"))
    full = health(game, "r")
    game.mark("attack", "b", target="r", result="known", damage=1)
    step = game.game.history.head
    assert latest_results(game.game, EVERYONE)[0].entry.rule
    game.game.amend(step)
    change(game, "Damage in all", 3)
    game.game.answer(True)
    assert health(game, "r")[0] == full[0] - 3
    assert latest_results(game.game, EVERYONE)[0].entry.text == "b Engages r, which loses 3 armour."
    assert game.game.undo() and game.game.undo() and health(game, "r") == full


def test_a_whole_game_needs_no_positions():
    game = table(Scripted.scenario("steelrift/burning-horizon"))
    assert all(token.squad for token in game.view().scene.tokens if token.id in ("west-recon", "pyro", "recon"))
    assert game.view().scene.record_sheets and "drag" not in game.view().scene.hint.lower()
    game.report("start")
    assert "drag" not in game.view().scene.hint.lower()
    game.report("end-turn")
    for _ in range(3):
        game.report("end-turn", hold_the_centre="centre")
    game.report("end-turn")
    assert game.state.clock.winner == "blue" and read_aloud(game)[-1] == game.state.clock.verdict


def test_a_pool_of_one_die_is_counted_like_the_rest_of_the_grid():
    game = table(duel("rail-gun"))
    sheet(game)
    answer(game, True, False, saved(1))
    assert read_aloud(game) == ["b Engages r, and does no damage."]


@pytest.mark.rule("steelrift/trait-blast")
def test_a_long_list_of_those_who_might_be_under_a_blast_stays_folded():
    def crowd(number, measuring, x=3):
        game = table(duel("rocket-pack", **{f"r{n}": hev((x + 3 * n, 11)) for n in range(number)}), measuring)
        sheet(game)
        return game

    assert "Within 3″ of r" in found(crowd(3, "none")) and "Others in 3″" not in found(crowd(4, "map"))
    game = crowd(4, "none")
    assert "Within 3″ of r" not in found(game)
    change(game, "Others in 3″", True)
    change(game, "Within 3″ of r", ["r1"])
    assert grid(game)[1][0] == "Splash on r1"
    assert found(crowd(4, "tape", x=9))["Within 3″ of r"] == "r3, r2"


@pytest.mark.rule("steelrift/return-fire")
def test_the_umpire_says_which_model_of_a_squadron_the_reply_strikes():
    game = table(arena(r=hev((18, 20), "medium", "rail-gun"), **squadron()))
    game.mark("attack", "b1", target="r", result="none", return_fire=True, nearest="b1", dice=[1])
    assert read_aloud(game)[1] == "r Returns Fire at b1, which loses 2 Hits."


def test_a_program_that_records_a_result_is_asked_nothing_more():
    game = duel("rail-gun")
    game.act("record-result", "b", target="r", armour=1, structure=0)
    assert not asked(game)


def test_a_finding_that_allows_a_shot_brings_no_card_of_its_own():
    game = table(duel(gap=2), "tape")
    game.act("smash", "b", target="r", dice=[6] * game["tables"].classes["medium"].smash)
    assert "review" not in asked(game)


def test_a_weapon_that_cannot_fire_says_why_when_it_is_picked():
    game = duel("missiles", "laser")
    game.tap("b", "Missiles", 0)
    assert game.refused("split-fire", "b", weapons=["missiles"]) == "weapons"
    game.game.act(Command("record-result", "b", {"target": "r"}))
    assert [one.why_not for one in game.view().prompt.field.options] == ["Missiles: no uses are left.", ""]


def test_a_mine_has_a_card_to_itself():
    game = duel("laser", r2=model("mine", (18, 26)))
    game.game.act(Command("engage", "b", {"target": "r"}))
    answer(game, True, False)
    assert "Mine 1" in found(game) and "Laser" not in found(game)


def test_a_mine_that_is_swept_from_too_far_must_still_be_in_sight():
    game = arena(square("building", 18, 15), b=model("engineering-vehicle", (18, 30)), r=model("mine", (18, 5)))
    assert game.refused("sweep", "b", target="r") == "minesweeper"
    game.report("sweep", "b", target="r", dice=[6])
    assert broken(game) == ["minesweeper", "line-of-sight"]
    game = arena(b=model("engineering-vehicle", (18, 30)), r=model("mine", (18, 5)))
    game.report("sweep", "b", target="r", dice=[6])
    assert broken(game) == ["minesweeper"]


def test_each_machine_of_a_squad_has_a_sheet_of_its_own():
    game = table(duel("laser", b2=hev((9, 24), "medium", "missiles")))
    sheet(game, "attack", "b", "b2")
    answer(game, {"result": "none"})
    assert [title for title, *_ in grid(game)] == ["Missiles"]


def test_a_save_that_no_die_can_make_shows_the_whole_pool_as_damage():
    game = table(duel("shot-cannon", "laser", target_class="ultra"))
    game.mark("lock-on", "b", target="r")
    sheet(game)
    change(game, "Range", 6)
    assert [text for *_, text in grid(game)] == ["≈ 4.0 damage", "≈ 2.0 damage + 1 AP"]


def test_the_book_keeping_dice_are_the_consoles():
    kinds = duel().game.system.dice_kinds
    assert [one.id for one in kinds if one.exciting] == ["defence", "initiative"]


def test_two_models_are_enough_to_leave_one_out():
    game = table(arena(r=hev((18, 20)), b1=model("pyro", (14, 24)), b2=model("pyro", (16, 24))))
    sheet(game, "attack", "b1")
    change(game, "Firing", ["b2"])
    with pytest.raises(BadInput):
        change(game, "Firing", [])


@pytest.mark.rule("steelrift/trait-light")
def test_a_light_weapon_does_half_damage_even_to_a_light_hev():
    game = table(duel("rotary-cannon", target_class="light"))
    game.mark("attack", "b", target="r", dice=[2, 2, 2, 2, 6, 6, 6])
    assert read_aloud(game) == ["b Engages r, which loses 2 armour."]


@pytest.mark.rule("steelrift/missions")
def test_attrition_is_scored_without_a_question():
    game = second_turn("attrition")
    game.mark("out", "r")
    game.report("end-turn")
    assert not asked(game) and game["battle"].victory_points == {"blue": 1}


@pytest.mark.rule("steelrift/squadron-attacks")
def test_hits_that_just_destroy_a_model_pass_to_no_other():
    game = table(arena(b=hev((18, 24), "medium", "laser"), **squadron("r")))
    game.mark("attack", "b", target="r2", result="known", structure=game["r2"].structure)
    assert "nearest" not in asked(game)


@pytest.mark.rule("steelrift/game-end")
def test_the_last_hev_falls_and_the_game_ends_once():
    game = table(duel("laser", **{"r-spare": None}))
    game.adjust("r", armour=0, structure=1)
    game.mark("attack", "b", target="r", return_fire=True, dice=[2, 2])
    assert game.told().count("Victory to Blue") == 1 and not game["r"].activated


@pytest.mark.rule("steelrift/criticals")
def test_a_frame_too_small_for_the_table_takes_no_criticals():
    game = duel()
    game.adjust("r", full_structure=1, structure=1)
    assert [one.title for one in game.token("r").sheets] == []
    game.adjust("r", full_structure=6, structure=5)
    assert not game.token("r").chips


def test_a_spent_weapon_that_is_allowed_anyway_is_not_offered_anothers_sight():
    game = duel("missiles", b2=hev((8, 14), "light", "target-designator", facing=90))
    game.tap("b", "Missiles", 0)
    game.report("split-fire", "b", weapons=["missiles"], target="r", dice=[6] * 4)
    assert "eyes" not in asked(game) and not game["b2"].lent


@pytest.mark.rule("steelrift/campaign-agendas")
def test_a_campaign_game_that_a_shot_ends_asks_who_holds_the_centre_on_a_clean_sheet():
    game = table(duel("laser", scenario={"agendas": True}, **{"r-spare": None}))
    game.adjust("r", armour=0, structure=1)
    sheet(game)
    answer(game, True, False, saved(0))
    assert [row.about for row in workings(game).grid] == ["b-spare", "b"]
    game.game.overrule(workings(game).grid[1].inputs[0].key, "centre")
    while game.game.waiting:
        answer(game, True)
    assert game["battle"].feats["blue"] == ("ground-taken",)


@pytest.mark.rule("steelrift/missions")
def test_totals_that_a_program_gives_are_checked_before_a_level_turn_is_scored():
    game = second_turn("hold-the-centre")
    game.game.act(Command("end-turn"))
    answer(game, True)
    assert game.view().prompt.name == "review" and not workings(game).said
    answer(game, True, "blue")
    assert read_aloud(game)[0].endswith("so neither side scores.")


@pytest.mark.parametrize(("assets", "offered"), [({}, False), ({"b3": model("orbital-laser")}, True)])
def test_only_a_side_with_a_strike_is_told_to_call_one(assets, offered):
    game = table(duel(**assets))
    game.mark("done", "b", "b-spare", "r")
    hint = game.view().scene.hint
    assert "Redline an HE-V" in hint and ("call a strike" in hint) == offered


@pytest.mark.parametrize("beyond", [-1, 2])
def test_damage_is_one_total_that_takes_armour_first(beyond):
    game = table(duel("auto-cannon"))
    armour, structure = health(game, "r")
    game.mark("attack", "b", target="r", result="known", damage=armour + beyond)
    assert health(game, "r") == (max(0, -beyond), structure - max(0, beyond)) and "structure" not in asked(game)
