import pytest

from tests.scripted import Scripted
from tests.systems.mines.skirmish import (
    MINE,
    SIDES,
    Z1,
    Z2,
    area,
    asked,
    card,
    deployed,
    foe,
    man,
    mine,
    offered,
    run_zombies,
    skirmish,
    zombie,
)
from umpire.engine.errors import BadInput
from umpire.systems.mines.pieces import Charge
from umpire.systems.mines.roster import men, zombies
from umpire.systems.mines.turn.deployment import against_zombie


def started(id):
    game = Scripted.scenario(f"mines/{id}")
    game.act("next")
    return game


def winner(game):
    game.act("score-now")
    return game.state.clock.winner


@pytest.mark.rule("mines/scenario-setup")
def test_the_defender_deploys_first_and_in_his_zone():
    game = Scripted.scenario("mines/farmhouse")
    assert game.refused("deploy", "orlov", path=[(18, 20)]) == "scenario-setup"
    game.act("deploy", "orlov", path=[(18, 12)])
    game.act("ready")
    assert game.refused("deploy", "orlov", path=[(18, 11)]) == "scenario-setup"
    assert all(one.explosives == ("grenade",) for one in men(game.state))


@pytest.mark.rule("mines/scenario-setup")
def test_a_game_ends_after_its_last_turn_or_when_a_side_is_gone():
    game = run_zombies(skirmish(man("al", 10, 10), foe("bo", 40, 40), turns=2))
    assert not game.state.clock.over
    assert run_zombies(game).state.clock.over
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40))
    game.adjust("bo", out=True)
    assert game.state.clock.winner == "attacker"


@pytest.mark.rule("mines/farmhouse")
def test_the_farmhouse_has_its_forces_and_limits():
    game = Scripted.scenario("mines/farmhouse")
    assert [len(men(game.state, side)) for side in game.state.sides] == [8, 6]
    assert [one.fuse for one in game.state.all(Charge)] == ["pressure", "friction", "pull", "remote"]
    assert [list(against_zombie(game.state, one.at)) for one in zombies(game.state)] == [[]] * 8
    assert game.refused("place", Z1, path=[(18, 27)]) == "farmhouse"
    game.act("set-fuse", "attacker-mine-2", count=6)
    assert (game["attacker-mine-2"].count, game.state.clock.last_turn) == (6, 8)


@pytest.mark.rule("mines/farmhouse-victory")
def test_one_unbroken_soviet_in_the_farmhouse_wins():
    game = started("farmhouse")
    for one in men(game.state, "defender")[1:]:
        game.adjust(one.id, broken=True)
    assert winner(game) == "defender"
    game.game.undo()
    game.adjust("orlov", at=(18, 16))
    assert winner(game) == "attacker"


@pytest.mark.rule("mines/farmhouse-victory")
def test_it_is_a_draw_when_one_blast_kills_everyone():
    game = skirmish(
        man("al", 10, 10), foe("bo", 12, 10), mine("pressure", 10, 14, "satchel-charge"), victory="clear-objective"
    )
    clock = run_zombies(game, [10, 7]).state.clock
    assert (clock.over, clock.winner) == (True, None)


@pytest.mark.rule("mines/dire-straits")
def test_zombies_keep_coming_and_the_germans_stay_in_the_mill():
    game = started("dire-straits")
    assert [one.at for one in zombies(game.state)] == [(6, 19), (30, 19), (14, 21), (18, 19), (22, 21)]
    for one in zombies(game.state):
        game.act("remove", one.id)
    arrived = run_zombies(game, [3])["zombie-6"]
    assert (arrived.at, arrived.profile) == ((0.5, 18), "recently-deceased")
    arrived = run_zombies(game, [4])["zombie-7"]
    assert (arrived.at, arrived.profile) == ((35.5, 18), "decaying-dead")
    assert card(game, "meier").refused("move", "meier", path=[(18, 10)]) == "dire-straits"


@pytest.mark.rule("mines/dire-straits-victory")
@pytest.mark.parametrize(
    ("made", "dead", "victor"),
    [
        ([], ["neumann", "otto", "pohl", "richter", "meier"], "defender"),
        (["decaying-dead"], ["otto"], "defender"),
        (["decaying-dead"] * 2, [], None),
        (["decaying-dead"] * 2, ["otto"], "attacker"),
        (["decaying-dead", "recently-deceased"], ["baker"], "attacker"),
        (["decaying-dead", "recently-deceased"], ["baker", "costa"], None),
    ],
)
def test_points_decide_dire_straits(made, dead, victor):
    game = started("dire-straits")
    game.adjust("attacker-force", made=made)
    for id in dead:
        game.adjust(id, out=True)
    assert (game.state.clock.winner if game.state.clock.over else winner(game)) == victor


@pytest.mark.rule("mines/dire-straits-victory")
def test_a_fallen_mill_scores_for_the_americans_alone():
    game = started("dire-straits")
    game.adjust("attacker-force", made=["decaying-dead"])
    game.adjust("terrain", features=[{"kind": "rubble", "name": "Mill", "points": [(15, 3), (21, 8)]}])
    assert winner(game) == "attacker"
    assert "5 to 0" in game.state.clock.verdict


@pytest.mark.parametrize(
    ("piece", "fields", "name"),
    [
        (man("al", 1, 1, "general"), {}, "general"),
        (man("al", 1, 1, weapon="ray-gun"), {}, "ray-gun"),
        (man("al", 1, 1, explosives=["nuke"]), {}, "nuke"),
        (man("al", 1, 1, side=None), {}, "al"),
        (zombie(1, 1), {"objective": "Castle"}, "Castle"),
        (zombie(1, 1), {"attacker_nation": "martian"}, "martian"),
    ],
)
def test_a_faulty_scenario_is_refused_by_name(piece, fields, name):
    with pytest.raises(BadInput, match=f"'{name}'"):
        deployed(piece, **fields)


@pytest.mark.rule("mines/dire-straits")
def test_a_mine_does_not_count_towards_the_horde():
    game = run_zombies(skirmish(man("al", 10, 2), mine("remote", 10, 40), horde=1), [1])
    assert len(zombies(game.state)) == 2


@pytest.mark.rule("mines/scenario-setup")
def test_a_figure_is_not_placed_on_another_nor_after_deployment():
    game = deployed(man("al", 10, 40), man("bo", 12, 40), mine("friction", 10, 10, count=6))
    assert game.refused("deploy", "al", path=[(12.5, 40)]) == "scenario-setup"
    game.act("deploy", "al", path=[(13, 40)])
    game.act("set-fuse", MINE)
    assert (game["al"].at, game[MINE].count) == ((13, 40), 6)
    game.act("next")
    assert not {"deploy", "place", "set-fuse", "place-zombie"} & {offer.action for offer in game.view().offers}


@pytest.mark.rule("mines/scenario-setup")
@pytest.mark.parametrize(("all_of_them", "choices"), [(False, [[], []]), (True, [[Z1, Z2, "zombie-3"], []])])
def test_each_side_places_its_own_mines_and_the_attacker_perhaps_every_zombie(all_of_them, choices):
    theirs = mine("remote", 20, 20) | {"side": "defender"}
    game = deployed(mine("remote", 10, 20), theirs, zombie(30, 20), attacker_places_zombies=all_of_them)
    for side, placeable in zip(game.state.sides, choices, strict=True):
        game.act("place-zombie", f"{side}-force", path=[(13, 30 if side == "attacker" else 35)])
        assert [one.value for ask in asked(game, "zombie") for one in ask.field.options] == placeable
    assert (game[Z1].at, game[Z2].at) == ((13, 30), (13, 35))


@pytest.mark.rule("mines/farmhouse")
def test_zombies_keep_their_distance_from_the_attacker_and_a_man_answers_only_for_his_own_move():
    game = deployed(man("al", 10, 40), man("cy", 40, 40), foe("bo", 10, 2), zombie(10, 24), zombie_stand_off=16)
    assert game.refused("place", Z1, path=[(10, 24.1)]) == game.refused("deploy", "al", path=[(10, 39)]) == "farmhouse"
    game.act("place", Z1, path=[(10, 4)])
    game.act("sync", Z1, at=(10, 30))
    game.act("deploy", "cy", path=[(40, 42)])
    assert game.refused("place", Z1, path=[(10, 31)]) == "farmhouse"


@pytest.mark.rule("mines/secret-charge")
def test_no_refusal_gives_away_an_enemy_mine_to_the_side_that_places_it():
    theirs = mine("remote", 10, 20) | {"side": "defender"}
    game = deployed(foe("bo", 10, 2), theirs, attacker_places_zombies=True)
    game.act("place-zombie", "attacker-force", path=[(10, 10)])
    assert game[Z1].at == (10, 10)


@pytest.mark.rule("mines/secret-fuse")
def test_charges_are_dealt_only_among_zombies_that_could_carry_them():
    pieces = [man("al", 10, 47), mine("remote", 10, 5), mine("pull", 10, 25), zombie(20, 25), zombie(10, 40)]
    pieces = [{"id": f"p{n}"} | one for n, one in enumerate([*pieces, zombie(5, 25, "decaying-dead")])]
    scenario = {"sides": SIDES, "table": {"width": 48, "height": 48}, "pieces": pieces}
    games = [Scripted.of("mines", scenario, seed) for seed in range(16)]
    deals = {(game[MINE].zombie, game["attacker-mine-2"].zombie) for game in games}
    assert {pull for _, pull in deals} == {Z2, "zombie-3"}
    assert {remote for remote, _ in deals} == {Z1, "zombie-3"}
    assert all(remote != pull for remote, pull in deals)


def test_a_piece_that_gives_little_is_named_placed_and_armed():
    soldiers = [{"id": id, "profile": "veteran", "side": side} for id, side in (("a", "attacker"), ("b", "defender"))]
    game = deployed(*soldiers, man("cy", 5, 5, unit="ATTACKERS"), {"profile": "decaying-dead", "fuse": "remote"})
    shown = [(one.name, one.label, one.at, one.group) for one in map(game.token, ("a", "b", "cy", Z1))]
    assert shown == [
        ("Veteran private 1", "V1", (24, 46), "Attackers"),
        ("Veteran private 2", "V2", (24, 2), "Defenders"),
        ("Cy", "Cy", (5, 5), "Attackers"),
        ("Zombie 1", "Z1", (24, 24), "Zombies"),
    ]
    assert "Mine 1: satchel charge, remote detonator, controlled by Veteran private 1." in game.told("attacker")


def test_a_scenario_needs_two_sides():
    with pytest.raises(BadInput, match="needs two"):
        deployed(sides=SIDES[:1])


@pytest.mark.rule("mines/farmhouse-victory")
def test_with_no_objective_any_unbroken_defender_holds_the_field_and_dead_attackers_win_nothing():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40), victory="clear-objective")
    assert winner(game) == "defender"
    game.game.undo()
    game.adjust("bo", broken=True)
    game.adjust("al", out=True)
    assert game.state.clock.verdict == "Defenders win: no attacker is left."


@pytest.mark.rule("mines/dire-straits-victory")
def test_the_score_sheet_counts_each_objective():
    game = started("dire-straits")
    game.adjust("attacker-force", made=["decaying-dead", "recently-deceased", "decaying-dead"])
    game.adjust("baker", out=True)
    assert [points for *_, points in game.view().scene.sheets[0].rows] == ["0", "6", "2", "0", "1", "4"]
    for one in men(game.state, "defender"):
        game.adjust(one.id, broken=True)
    assert game.view().scene.sheets[0].rows[-1][-1] == "0"


@pytest.mark.rule("mines/dire-straits-victory")
def test_with_no_objective_only_casualties_count_and_no_mine_need_be_made():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40), foe("cy", 42, 40))
    game.adjust("cy", out=True)
    assert (winner(game), game.state.clock.verdict) == ("attacker", "Attackers win: the points are 1 to 0.")


@pytest.mark.rule("mines/dire-straits")
def test_no_zombie_enters_while_there_are_enough():
    assert len(zombies(run_zombies(skirmish(man("al", 10, 2), zombie(10, 40), horde=1)).state)) == 1


@pytest.mark.rule("mines/dire-straits-victory")
def test_attackers_who_are_wiped_out_lose_whatever_the_points():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40))
    game.adjust("attacker-force", made=["decaying-dead"])
    game.adjust("al", out=True)
    assert game.state.clock.winner == "defender"


@pytest.mark.rule("mines/farmhouse")
def test_an_objective_keeps_zombies_off_only_if_the_scenario_says_so():
    game = deployed(zombie(10, 10), terrain=[area("building", (20, 20), (28, 26), name="Barn")], objective="Barn")
    game.act("place", Z1, path=[(24, 23)])
    assert game[Z1].at == (24, 23)


def test_a_man_who_is_out_is_not_deployed():
    game = deployed(man("al", 10, 40), man("bo", 12, 40))
    game.adjust("bo", out=True)
    assert ["deploy" in offered(game, id) for id in ("al", "bo")] == [True, False]
