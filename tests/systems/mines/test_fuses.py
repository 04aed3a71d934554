from fractions import Fraction

import pytest

from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    acting,
    area,
    card,
    foe,
    man,
    mine,
    needed,
    offered,
    run_zombies,
    skirmish,
    zombie,
)
from umpire.boards.plane import distance
from umpire.engine.commands.charts import chart_odds
from umpire.engine.rules import Command
from umpire.systems.mines import SYSTEM
from umpire.systems.mines.pieces import Blast

TIE = [1, 2]
"""A zombie and a regular with a bayonet both score 11."""


def blasts(game):
    return [blast.at for blast in game.state.all(Blast)]


def chart(id, **given):
    return chart_odds(next(one for one in SYSTEM.charts if one.id == id), skirmish().state, given)


@pytest.mark.rule("mines/pressure-roll")
def test_a_pressure_fuse_holds_on_15_and_fires_on_16():
    assert blasts(run_zombies(skirmish(foe("bo", 10, 2), mine("pressure", 10, 30)), [15, 16])) == [(10, 22)]


@pytest.mark.rule("mines/pressure-roll")
def test_standing_up_needs_no_roll():
    game = skirmish(foe("bo", 10, 2), mine("pressure", 10, 30))
    game.adjust(Z1, prone=True)
    assert run_zombies(game, [1])[Z1].at == (10, 26)


@pytest.mark.rule("mines/pressure-triggers")
def test_contact_fires_a_pressure_fuse_before_any_round():
    assert blasts(run_zombies(skirmish(foe("bo", 10, 10), mine("pressure", 10, 14)), [20, 1])) == [(10, 11)]
    game = acting(foe("bo", 10, 10), mine("pressure", 10, 14))
    game.act("move", "bo", path=[(10, 14)], dice=[20, 1])
    assert blasts(game) == [(10, 14)]


@pytest.mark.rule("mines/pressure-triggers")
def test_so_do_a_wall_a_fall_and_a_gory_death():
    house = [area("building", (5, 5), (15, 15))]
    assert blasts(run_zombies(skirmish(foe("bo", 10, 8), mine("pressure", 10, 18), terrain=house))) == [(10, 15.5)]
    wet = skirmish(foe("bo", 10, 2), mine("pressure", 10, 30), options={"weather": "heavy-rain"})
    assert blasts(run_zombies(wet, [1, 13])) == [(10, 27)]
    game = acting(foe("bo", 10, 2), mine("pressure", 10, 12))
    game.act("fire", "bo", dice=[1, 1])
    assert blasts(game) == [(10, 12)]


@pytest.mark.rule("mines/friction-fuse")
def test_a_friction_fuse_fires_at_the_end_of_its_last_move_before_combat():
    game = run_zombies(skirmish(foe("bo", 10, 10), mine("friction", 10, 25, count=4)))
    assert not blasts(game)
    assert blasts(run_zombies(game, [20, 1])) == [(10, 11)]


@pytest.mark.rule("mines/friction-fuse")
def test_fighting_burns_the_fuse_only_with_the_option():
    pieces = foe("bo", 10, 10), mine("friction", 10, 21, count=4)
    game = run_zombies(run_zombies(run_zombies(skirmish(*pieces)), TIE * 2), TIE * 2)
    assert game[MINE].count - game[MINE].burnt == 1
    game = run_zombies(skirmish(*pieces, options={"friction-counts-all-actions": "true"}))
    assert blasts(run_zombies(game, [*TIE, *TIE, 20, 1])) == [(10, 11)]


@pytest.mark.rule("mines/fallen-charge")
@pytest.mark.parametrize(("option", "fired"), [("false", []), ("true", [(10, 20)])])
def test_a_fallen_friction_fuse_stops_unless_every_action_counts(option, fired):
    game = acting(foe("bo", 10, 10), mine("friction", 10, 20, count=2), options={"friction-counts-all-actions": option})
    game.act("fire", "bo", dice=[1, 2])
    assert blasts(run_zombies(game)) == fired


@pytest.mark.rule("mines/fallen-charge")
def test_a_fallen_charge_can_be_fired_and_sets_off_a_neighbour_only_by_a_jolt():
    game = acting(man("al", 10, 10), mine("remote", 10, 20), mine("pressure", 11, 20), mine("pressure", 9, 20))
    game.act("fire", "al", target=Z1, dice=[1, 2])
    assert (Z1 in game, game[MINE].at) == (False, (10, 20))
    game.act("detonate", "al", dice=[1, 3, 4])
    assert blasts(game) == [(10, 20), (11, 20)]
    assert game["attacker-mine-3"].at == (9, 20)


def corded(*others, **fields):
    game = skirmish(man("al", 10, 47), foe("bo", 10, 16), mine("pull", 10, 29, cord=20), *others, **fields)
    assert game[MINE].anchor == (10, 47)
    return game


@pytest.mark.rule("mines/pull-length")
def test_a_mine_explodes_where_its_cord_runs_out():
    assert blasts(run_zombies(corded())) == [(10, 27)]


@pytest.mark.rule("mines/pull-or-cut")
@pytest.mark.parametrize(("x", "fired"), [(11, [(10, 29)]), (11.1, [])])
def test_anyone_beside_the_cord_can_cut_it(x, fired):
    game = card(corded(foe("cy", x, 40)), "cy")
    game.act("pull-cord", "cy")
    assert (blasts(game), game["cy"].actions) == (fired, 1)


@pytest.mark.rule("mines/pull-snag")
@pytest.mark.parametrize(("kind", "dice", "fired"), [("woods", [8, 9], [(10, 25)]), ("brush", [], [])])
def test_a_cord_snags_in_cover_of_two_or_more(kind, dice, fired):
    game = corded(terrain=[area(kind, (0, 10), (48, 30))])
    game.adjust(MINE, cord=30)
    game.adjust(Z1, heard=(10, 16))
    game.adjust("al", at=(40, 5))
    assert blasts(run_zombies(game, dice)) == fired


def remote(hidden):
    wall = [area("wall", (0, 30), (12, 30))] * hidden
    return acting(man("al", 10, 40, "regular"), mine("remote", 10, 20), terrain=wall)


@pytest.mark.rule("mines/remote-in-sight")
@pytest.mark.rule("mines/remote-out-of-sight")
@pytest.mark.parametrize(("hidden", "needs"), [(False, 13), (True, 7)])
def test_a_detonator_needs_a_check_which_may_be_tried_again(hidden, needs):
    game = remote(hidden)
    game.act("detonate", "al", dice=[needs + 1])
    assert (needed(game), blasts(game)) == (needs, [])
    game.act("detonate", "al", dice=[needs])
    assert blasts(game) == [(10, 20)]


@pytest.mark.rule("mines/remote-deviation")
@pytest.mark.rule("mines/remote-deviation-sighted")
@pytest.mark.parametrize(("heading", "end"), [(270, (4, 20)), (360, (10, 14)), (90, (14.1, 20))])
def test_an_unseen_mine_deviates_until_it_comes_into_sight(heading, end):
    game = remote(hidden=True)
    game.adjust(MINE, unseen_moves=3)
    game.act("detonate", "al", dice=[1, 1, 3, 2, heading])
    assert blasts(game) == [pytest.approx(end, abs=0.06)]


@pytest.mark.rule("mines/remote-deviation")
def test_unseen_moves_are_counted_until_he_sees_it_again():
    game = run_zombies(remote(hidden=True), [360, 360])
    assert game[MINE].unseen_moves == 2
    game.adjust("al", at=(40, 20))
    assert game[MINE].unseen_moves == 0


@pytest.mark.parametrize(
    ("id", "given", "outcome", "chance"),
    [
        ("pressure-fuse", {"moves": 2}, "holds", "9/16"),
        ("pressure-fuse", {"moves": 40}, "holds", Fraction(3, 4) ** 40),
        ("pull-fuse", {"cover": 2}, "explodes", "3/5"),
        ("pull-fuse", {"cover": 1}, "holds", 1),
        ("remote", {"skill": 11}, "explodes", "13/20"),
        ("remote", {"skill": 11, "unseen": True}, "explodes", "7/20"),
        ("remote", {"skill": 19}, "fails", "1/20"),
        ("deviation", {"moves": 3}, "6", "7/27"),
        ("deviation", {"moves": 0}, "0", 1),
        ("check", {"morale": 13, "share": "quarter"}, "pass", "3/20"),
        ("effects", {"modifier": -2, "zombie": True}, "destroyed", "1/5"),
    ],
)
def test_the_quick_charts_are_exact(id, given, outcome, chance):
    odds = chart(id, **given)
    assert (odds.exact, odds.outcomes[outcome], sum(odds.outcomes.values())) == (True, Fraction(chance), 1)


@pytest.mark.rule("mines/remote-deviation")
@pytest.mark.parametrize(("start", "heading", "end"), [((5, 27), 180, (5, 29.5)), ((5, 3), 360, (5, 0))])
def test_a_deviation_stops_at_a_wall_or_the_table_edge(start, heading, end):
    game = remote(hidden=True)
    game.adjust(Z1, at=start)
    game.adjust(MINE, unseen_moves=2)
    game.act("detonate", "al", dice=[1, 3, 3, heading])
    assert blasts(game) == [pytest.approx(end, abs=0.06)]


@pytest.mark.rule("mines/blast-rings")
def test_with_a_tape_the_umpire_is_given_the_centre_before_anyone_is_said_to_be_caught():
    game = acting(man("al", 10, 40), foe("bo", 11, 20.5), mine("remote", 10, 20))
    game.act("settings", measuring="tape")
    game.game.answers.rng.randint = lambda least, most: least
    game.game.act(Command("detonate", "al"))
    game.game.answer(True)
    shown = game.view().prompt.workings
    assert [row.name for row in shown.rows] == ["Centre", "Bo"]
    assert "explodes" in shown.said[-1]


@pytest.mark.rule("mines/pressure-triggers")
def test_a_pressure_mine_fires_when_it_stands_up_in_contact_or_is_attacked():
    game = skirmish(foe("bo", 10, 10), mine("pressure", 11, 10))
    game.adjust(Z1, prone=True)
    assert blasts(run_zombies(game, [20, 1])) == [(11, 10)]
    assert blasts(run_zombies(skirmish(foe("bo", 10, 10), mine("pressure", 11, 10)), [20, 1])) == [(11, 10)]
    game = acting(foe("bo", 10, 10), mine("pressure", 11, 10))
    game.act("fight", "bo", dice=[20, 1])
    assert blasts(game) == [(11, 10)]


@pytest.mark.rule("mines/pressure-triggers")
def test_a_pressure_mine_that_falls_with_a_building_fires_after_the_first_blast():
    barn = [area("building", (20, 20), (32, 26))]
    game = acting(man("al", 5, 23), mine("remote", 19, 23, "satchel-charge"), mine("pressure", 30, 23), terrain=barn)
    game.act("detonate", "al", dice=[1, 1, 20])
    assert blasts(game) == [(19, 23), (30, 23)]


@pytest.mark.rule("mines/pressure-roll")
@pytest.mark.rule("mines/secret-fuse")
def test_the_makers_hear_of_each_roll_and_of_the_cause_while_they_watch():
    game = run_zombies(skirmish(man("al", 10, 47), mine("pressure", 10, 20)), [15, 16])
    assert "Mine 1 passes its Detonation Roll" in game.told("attacker")
    assert "fails its Detonation Roll. Mine 1 fires: its own movement" in game.told("attacker")


@pytest.mark.rule("mines/friction-fuse")
def test_with_the_option_a_fuse_burns_two_a_turn_and_other_fuses_are_left_alone():
    pieces = man("al", 10, 47), mine("friction", 10, 10, count=8), mine("remote", 30, 10)
    game = skirmish(*pieces, options={"friction-counts-all-actions": "true"})
    game.adjust(Z2, prone=True)
    run_zombies(game)
    assert "7 to go" in game.told("attacker")
    assert (game[MINE].burnt, blasts(game)) == (2, [])


@pytest.mark.rule("mines/pull-length")
def test_a_cord_runs_out_on_a_slanting_path_and_holds_at_its_full_length():
    game = skirmish(foe("bo", 40, 13), mine("pull", 11, 13))
    game.adjust(MINE, anchor=(10, 10), cord=5)
    assert blasts(run_zombies(game)) == [pytest.approx((14, 13))]
    game = skirmish(foe("bo", 16, 2), mine("pull", 16, 30))
    game.adjust(MINE, anchor=(10, 30), cord=10)
    assert (run_zombies(game)[Z1].at, blasts(game)) == ((16, 22), [])
    game.adjust(MINE, cord=3)
    assert blasts(run_zombies(game)) == [(16, 22)]


@pytest.mark.rule("mines/pull-length")
def test_a_cord_runs_out_on_the_way_round_a_corner():
    game = skirmish(foe("bo", 30, 10), mine("pull", 19, 11), terrain=[area("water", (20, 0), (21, 12))])
    game.adjust(MINE, anchor=(10, 11), cord=11)
    game.adjust(Z1, barred_by=(20, 0))
    [at] = blasts(run_zombies(game))
    assert (distance(at, (10, 11)), at[1] > 12) == (pytest.approx(11, abs=0.01), True)


@pytest.mark.rule("mines/pull-length")
@pytest.mark.rule("mines/pull-snag")
@pytest.mark.rule("mines/pull-or-cut")
def test_only_a_pull_fuse_has_a_cord():
    game = acting(man("al", 10, 40), mine("remote", 10, 30), terrain=[area("rubble", (0, 0), (20, 35))])
    game.adjust(MINE, anchor=(10, 40), cord=1)
    game.act("pull-cord", "al")
    assert (blasts(run_zombies(game)), "Al finds no cord" in game.told()) == ([], True)


@pytest.mark.rule("mines/pull-or-cut")
def test_a_man_beside_several_cords_pulls_one_of_his_own_sides():
    theirs = mine("pull", 10, 20) | {"side": "defender"}
    game = acting(man("al", 10, 40), foe("bo", 10, 47), theirs, mine("pull", 20, 20), mine("pull", 30, 20))
    game.act("pull-cord", "al", mine="attacker-mine-2")
    assert blasts(game) == [(30, 20)]


@pytest.mark.rule("mines/pull-or-cut")
def test_the_umpire_has_the_last_word_on_whether_a_cord_is_within_reach():
    game = card(corded(foe("cy", 30, 40), mine("remote", 40, 10)), "cy")
    game.act("pull-cord", "cy", cord=True)
    assert blasts(game) == [(10, 29)]
    game.act("pull-cord", "cy", cord=True)
    assert "Cy finds no cord" in game.told()


@pytest.mark.rule("mines/remote-in-sight")
def test_a_detonator_costs_an_action_and_is_its_holders_alone():
    game = acting(man("al", 10, 40), man("bo", 12, 40), mine("remote", 10, 20))
    assert "detonate" not in offered(game, "bo")
    game.act("detonate", "al", dice=[20])
    assert (game["al"].actions, "nothing happens" in game.told("attacker")) == (1, True)


@pytest.mark.rule("mines/mine-controller")
def test_only_a_friend_within_an_inch_of_where_the_holder_fell_takes_over():
    game = skirmish(man("al", 10, 40), man("bo", 11.1, 40), man("cy", 10, 41), foe("di", 9, 40), mine("remote", 10, 20))
    assert "take-over" not in offered(card(game, "cy"), "cy")
    game.adjust("al", out=True)
    assert [id for id in ("bo", "cy", "di") if "take-over" in offered(card(game, id), id)] == ["cy"]
    assert game.token(MINE, "attacker").ghost


@pytest.mark.rule("mines/pressure-triggers")
@pytest.mark.rule("mines/weather")
def test_in_heavy_rain_a_last_slip_fires_a_pressure_fuse_and_a_spent_mine_cannot_slip():
    pieces, rain = (foe("bo", 10, 2), mine("pressure", 10, 30)), {"weather": "heavy-rain"}
    assert blasts(run_zombies(skirmish(*pieces, options=rain), [1, 1, 1, 13])) == [(10, 24)]
    assert blasts(run_zombies(skirmish(*pieces, options=rain), [16])) == [(10, 27)]


@pytest.mark.rule("mines/pressure-triggers")
def test_a_man_whom_a_mine_kills_as_he_starts_a_round_does_not_fight_it():
    game = acting(foe("bo", 10, 10), foe("cy", 40, 40), mine("pressure", 11, 10), zombie(9, 10))
    game.act("fight", "bo", target=Z2, dice=[5, 20])
    assert (game["bo"].out, Z2 in game) == (True, True)


@pytest.mark.rule("mines/pull-or-cut")
def test_a_man_cuts_the_cord_that_is_beside_him():
    game = corded(mine("pull", 30, 30), foe("cy", 20, 38.5))
    card(game, "cy").act("pull-cord", "cy")
    assert (blasts(game), "Cy cuts a cord." in game.told("defender")) == ([(30, 30)], True)


@pytest.mark.rule("mines/remote-deviation")
def test_the_umpire_is_told_how_far_a_mine_deviates():
    game = remote(hidden=True)
    game.adjust(MINE, unseen_moves=1)
    game.act("detonate", "al", dice=[1, 2, 270])
    assert "After 1 unseen move, Mine 1 deviates 2″ west." in game.told()


@pytest.mark.rule("mines/friction-fuse")
def test_with_the_option_standing_up_burns_a_fuse_at_once_and_none_burns_after_the_end():
    option = {"friction-counts-all-actions": "true"}
    game = skirmish(foe("bo", 10, 2), mine("friction", 10, 30, count=2), options=option)
    game.adjust(MINE, burnt=1)
    game.adjust(Z1, prone=True)
    assert blasts(run_zombies(game)) == [(10, 30)]
    game = skirmish(foe("bo", 10, 10), zombie(11, 10), mine("friction", 40, 40, count=2), options=option)
    assert blasts(run_zombies(game, [1, 20, 6])) == []


@pytest.mark.rule("mines/pull-length")
@pytest.mark.rule("mines/zombie-movement")
def test_a_cord_that_runs_out_short_of_a_wall_stops_the_mine_there():
    game = skirmish(foe("bo", 10, 10), mine("pull", 10, 26), terrain=[area("water", (0, 20), (48, 22))])
    game.adjust(MINE, anchor=(10, 30), cord=5)
    assert (blasts(run_zombies(game)), "obstacle" in game.told()) == ([(10, 25)], False)


@pytest.mark.rule("mines/pressure-triggers")
def test_a_pressure_mine_fires_on_standing_into_contact_though_that_was_its_last_action():
    game = skirmish(foe("bo", 10, 10), mine("pressure", 11, 10))
    game.adjust("tables", numbers=game["tables"].numbers | {"actions": {"value": 1}})
    game.adjust(Z1, prone=True)
    assert blasts(run_zombies(game, [20, 1])) == [(11, 10)]
