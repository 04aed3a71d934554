"""The rules at their edges: the table's rim, the last half inch, and entries that the sketch cannot follow."""

import pytest

from tests.systems.mines.skirmish import (
    MINE,
    Z1,
    Z2,
    acting,
    area,
    asked,
    deployed,
    foe,
    man,
    mine,
    run_zombies,
    sheet,
    skirmish,
    taped,
    zombie,
)
from umpire.engine.errors import BadInput


@pytest.mark.rule("mines/zombie-movement")
@pytest.mark.parametrize("y", [22.5, 22.7])
def test_a_zombie_that_starts_at_an_obstacle_stops_with_its_base_against_it(y):
    game = run_zombies(skirmish(foe("bo", 10, 10), zombie(10, y), terrain=[area("water", (0, 20), (48, 22))]))
    assert game[Z1].at == (10, 22.5)


@pytest.mark.rule("mines/zombie-movement")
@pytest.mark.parametrize("x", [0.5, 47.5])
def test_a_zombie_at_the_tables_edge_steps_aside_inwards(x):
    woods = [area("woods", (0, 10), (48, 12.5))]
    game = skirmish(man("al", x, 9), zombie(x, 11.5, "decaying-dead"), zombie(x, 10.5), terrain=woods)
    game.adjust(Z2, move=0)
    assert 1 < run_zombies(game)[Z1].at[0] < 47


@pytest.mark.rule("mines/zombie-phase")
def test_a_zombie_that_is_added_in_the_zombie_phase_waits_for_the_next():
    game = skirmish(man("al", 10, 2), zombie(10, 30), zombie(20, 30))
    game.act("next", dice=[20, 20])
    game.report("next")
    game.act("add", **zombie(30, 30))
    game.report("next")
    game.act("run-the-rest")
    assert game["zombie-3"].at == (30, 30) and game[Z2].at != (20, 30)


@pytest.mark.rule("mines/pull-snag")
def test_a_cord_does_not_snag_while_its_zombie_stands_still():
    game = skirmish(man("al", 10, 2), mine("pull", 10, 20), terrain=[area("rubble", (5, 15), (15, 25))])
    game.adjust(Z1, move=0)
    assert not asked(run_zombies(game), "snag") and MINE in game


@pytest.mark.rule("mines/pull-or-cut")
def test_no_cord_is_found_where_there_is_none_on_the_table_whatever_the_umpire_says():
    game = acting(man("al", 10, 10), mine("remote", 10, 30))
    game.act("pull-cord", "al", cord=True)
    assert "Al finds no cord" in game.told("attacker") and MINE in game


@pytest.mark.rule("mines/close-combat")
def test_a_reported_fight_brings_the_figures_together_though_the_sketch_has_no_way_between():
    game = taped(acting(man("al", 10, 10), zombie(16, 10), terrain=[area("water", (12, 0), (13, 48))]))
    game.mark("fight", "al", target=Z1, result="ties")
    assert game["al"].at == (15, 10)


@pytest.mark.rule("mines/small-arms")
def test_a_zombie_has_no_weapon_to_jam():
    game = acting(man("al", 10, 10), zombie(16, 10))
    with pytest.raises(BadInput):
        game.mark("jam", Z1)


@pytest.mark.rule("mines/small-arms")
def test_a_reported_volley_in_which_nobody_could_fire_is_still_taken():
    game = taped(acting(man("al", 10, 10), man("cy", 12, 10), foe("bo", 10, 20)))
    for id in ("al", "cy"):
        game.adjust(id, jammed=True)
    game.mark("attack", "al", "cy", target="bo", result="light-wound")
    assert game["bo"].wounded and (game["al"].actions, game["cy"].actions) == (1, 1)


@pytest.mark.rule("mines/small-arms")
def test_a_squad_with_one_kind_of_weapon_has_its_bands_by_name():
    game = taped(acting(man("al", 10, 10), man("cy", 12, 10), foe("bo", 10, 20)))
    rows = sheet(game, "group-fire", "al", group=["al", "cy"], target="bo").workings.rows
    ranges = next(row for row in rows if row.name == "Range")
    assert [label for label, _ in ranges.field.bands] == ["Close", "Short", "Medium", "Long"]


@pytest.mark.rule("mines/move")
@pytest.mark.parametrize("moves", [0, 3])
def test_with_a_tape_a_move_takes_one_action_or_two(moves):
    with pytest.raises(BadInput, match="between 1 and 2"):
        taped(acting(man("al", 10, 10))).act("move", "al", path=[(12, 10)], moves=moves)


@pytest.mark.rule("mines/fuse-types")
def test_a_placed_mine_keeps_only_the_setting_that_its_fuse_has():
    game = deployed(mine("remote", 10, 20, count=6, cord=20))
    assert (game[MINE].count, game[MINE].cord) == (0, 0)


@pytest.mark.parametrize("ground", [{}, {"at": None}])
def test_a_fallen_charge_can_be_put_back_on_a_zombie(ground):
    game = skirmish(man("al", 10, 40), mine("remote", 10, 20), zombie(30, 30))
    game.mark("out", Z1)
    game.adjust(MINE, zombie=Z2, **ground)
    assert game[MINE].zombie == Z2


def test_a_label_never_runs_to_more_than_four_characters():
    game = skirmish(man("al", 10, 40))
    game.adjust("mission", zombies_entered=999)
    game.adjust("attacker-force", mines=999)
    game.act("add", **mine("remote", 10, 20))
    assert (game["zombie-1000"].label, game[MINE].label) == ("Z100", "M100")


@pytest.mark.rule("mines/scenario-setup")
def test_on_a_shallow_table_a_man_with_no_place_starts_near_his_own_edge():
    game = deployed({"id": "al", "profile": "veteran", "side": "attacker"}, table={"width": 48, "height": 2.6})
    assert game["al"].at == pytest.approx((24, 0.6))
