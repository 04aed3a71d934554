import pytest

from tests.scripted import Scripted
from tests.systems.mines.skirmish import Z1, card, deployed, foe, man, mine, run_zombies, skirmish, zombie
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
