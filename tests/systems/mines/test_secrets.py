import pytest

from tests.scripted import Scripted
from tests.systems.mines.skirmish import (
    MINE,
    SIDES,
    Z1,
    Z2,
    acting,
    area,
    card,
    deployed,
    foe,
    man,
    mine,
    needed,
    run_zombies,
    skirmish,
    zombie,
)
from umpire.systems.mines.pieces import Charge


def seen_by(game, audience):
    return repr(game.view(audience))


@pytest.mark.rule("mines/secret-fuse")
def test_the_defenders_view_is_the_same_for_every_fuse_count_and_cord():
    rigs = [("pressure", {}), ("remote", {}), ("friction", {"count": 4}), ("friction", {"count": 8})]
    rigs += [("pull", {"cord": 29}), ("pull", {"cord": 30})]
    views = set()
    for fuse, setting in rigs:
        game = card(skirmish(man("al", 10, 47), foe("bo", 10, 12), mine(fuse, 10, 28, **setting)), "bo")
        run_zombies(game, [1, 1] * (fuse == "pressure"))
        assert game[MINE].noticed
        views.add((seen_by(card(game, "bo"), "defender"), seen_by(game, "everyone")))
    assert len(views) == 1


@pytest.mark.rule("mines/secret-fuse")
def test_an_explosion_does_not_tell_its_cause():
    pressure = run_zombies(skirmish(foe("bo", 10, 2), mine("pressure", 10, 30)), [1, 20])
    friction = run_zombies(skirmish(foe("bo", 10, 2), mine("friction", 10, 30, count=2)))
    assert "explodes" in pressure.told("defender")
    assert seen_by(pressure, "defender") == seen_by(friction, "defender")


@pytest.mark.rule("mines/secret-fuse")
def test_secret_tasks_read_like_waiting():
    views = set()
    for action, dice in (("wait", []), ("gut-check", [20]), ("detonate", [20]), ("pull-cord", [])):
        game = acting(man("al", 10, 47), foe("bo", 40, 2), mine("remote", 10, 28), attacker_nation="american")
        game.act(action, "al", dice=dice)
        views.add(seen_by(game, "defender"))
    assert len(views) == 1


@pytest.mark.rule("mines/secret-fuse")
def test_reading_the_scenario_does_not_say_which_zombies_are_mines():
    games = [Scripted.scenario("mines/farmhouse", seed) for seed in range(30)]
    assert len({game[MINE].zombie for game in games}) == 8
    assert all(len({charge.zombie for charge in game.state.all(Charge)}) == 4 for game in games)
    assert len({seen_by(game, "defender") for game in games[:6]}) == 1


@pytest.mark.rule("mines/secret-charge")
def test_a_charge_is_noticed_once_sighted_within_twelve_inches():
    game = skirmish(foe("bo", 10, 10), mine("remote", 10, 22, "satchel-charge"))
    plain = skirmish(foe("bo", 10, 10), zombie(10, 22))
    assert seen_by(game, "defender") == seen_by(plain, "defender")
    game.adjust(Z1, at=(10, 22.1))
    assert not card(game, "bo").token(Z1, "defender").chips
    game.act("move", "bo", path=[(10, 10.1)])
    game.act("move", "bo", path=[(10, 8)])
    assert "satchel charge" in game.token(Z1, "defender").notes[0]


def test_with_a_tape_the_umpire_is_asked_before_a_charge_is_noticed():
    game = acting(foe("bo", 10, 10), mine("remote", 10, 23))
    game.act("settings", measuring="tape")
    game.act("move", "bo", path=[(10, 12)], noticed=False)
    assert not game[MINE].noticed


@pytest.mark.rule("mines/secret-last-seen")
def test_out_of_sight_the_makers_have_only_a_marker():
    wall = [area("wall", (0, 30), (12, 30))]
    game = skirmish(man("al", 40, 40), foe("bo", 10, 2), mine("friction", 10, 20, count=8), terrain=wall)
    assert game.token(Z1, "attacker").chips
    game.adjust("al", at=(10, 40))
    run_zombies(game)
    marker = game.token(MINE, "attacker")
    assert (marker.ghost, marker.at, marker.chips[0].text) == (True, (10, 20), "friction ?/8")
    assert (game.token(Z1, "attacker").at, game.token(Z1, "attacker").chips) == ((10, 12), ())
    assert "to go" not in game.told("attacker")
    assert ((10, 20), (10, 12)) in [one.points for one in game.view().scene.overlays if one.tone == "secret"]
    game.adjust("al", at=(40, 20))
    assert (game.token(MINE, "attacker").at, game.token(Z1, "attacker").chips[0].text) == (None, "M1 friction 6/8")


@pytest.mark.rule("mines/open-information")
def test_the_umpire_sees_every_secret_and_the_players_do_at_the_end():
    game = Scripted.scenario("mines/farmhouse")
    scene = game.view().scene
    assert {"M3 limit"} <= {one.text for one in scene.overlays if one.tone == "secret" and one.radius == 30}
    assert "detonator M4" in [chip.text for token in scene.tokens for chip in token.chips]
    assert len([token for token in game.view("everyone").scene.tokens if token.at]) == 22
    assert game.token(MINE, "defender") is None
    game.act("score-now")
    assert game.token(MINE, "defender") == game.token(MINE)


@pytest.mark.rule("mines/secret-last-seen")
def test_a_mine_that_is_synced_out_of_sight_is_lost_at_once():
    game = acting(man("al", 20, 40, "regular"), mine("remote", 20, 20), terrain=[area("wall", (0, 30), (16, 30))])
    game.act("sync", Z1, at=(5, 20))
    assert (game.token(Z1, "attacker").chips, game.token(MINE, "attacker").at) == ((), (20, 20))
    game.act("detonate", "al", dice=[20])
    assert needed(game) == 7


@pytest.mark.rule("mines/secret-fuse")
@pytest.mark.parametrize("noticed", [False, True])
def test_what_is_typed_about_a_mine_never_reaches_the_enemy(noticed):
    game = acting(foe("bo", 10, 2), man("al", 10, 47))
    game.act("add", **mine("friction", 10, 26, count=2, name="Hush", label="Hush", squad="Hush"))
    game.adjust(MINE, name="Hush", label="Hush", player="Hush", noticed=noticed)
    before = seen_by(game, "defender")
    assert "explodes" in run_zombies(game).told("defender")
    assert "Hush" in game.told("attacker")
    assert "Hush" not in before + game.told("defender") + seen_by(game, "defender") + seen_by(game, "everyone")


@pytest.mark.rule("mines/secret-charge")
def test_a_charge_is_not_noticed_through_a_wall_before_the_game_or_by_the_player_screen():
    wall = [area("wall", (0, 15), (14, 15))]
    game = acting(foe("bo", 10, 10), foe("cy", 40, 20), mine("remote", 10, 20), terrain=wall)
    assert not game[MINE].noticed
    game.adjust("cy", at=(20, 20))
    game.act("aim", "cy")
    assert game.told("defender").count("notice the grenade strapped to Zombie 1") == 1
    assert [len(game.token(Z1, audience).chips) for audience in ("defender", "everyone")] == [1, 0]
    assert not deployed(foe("bo", 10, 10), mine("remote", 11, 10))[MINE].noticed


@pytest.mark.rule("mines/secret-charge")
def test_a_fallen_charge_is_noticed_with_no_sighting_roll():
    game = acting(foe("bo", 10, 10), mine("remote", 10, 24))
    game.act("fire", "bo", dice=[1, 2])
    assert game.token("zombie-1-charge", "defender") is None
    game.act("move", "bo", path=[(10, 12)])
    fallen = game.token("zombie-1-charge", "defender")
    assert (fallen.name, fallen.at) == ("Fallen charge", (10, 24))


def test_with_a_tape_a_charge_that_was_overlooked_is_asked_about_again_next_turn():
    game = acting(foe("bo", 10, 10), mine("remote", 10, 23))
    game.act("settings", measuring="tape")
    game.act("move", "bo", path=[(10, 12)], noticed=False)
    game.act("aim", "bo")
    assert not game[MINE].noticed
    game.adjust(Z1, move=0)
    run_zombies(run_zombies(game))
    assert (game[MINE].overlooked_on, game[MINE].noticed) == (3, False)


@pytest.mark.rule("mines/open-information")
@pytest.mark.rule("mines/secret-fuse")
def test_the_making_of_mines_is_its_own_sides_secret_until_the_end():
    game = skirmish(man("al", 10, 10), foe("bo", 40, 40))
    game.adjust("al", steeled=True)
    game.adjust("attacker-force", made=["decaying-dead"])
    assert [len(game.token("al", side).chips) for side in game.state.sides] == [1, 0]
    assert ("Attackers", "Mines made", "2") in game.view("attacker").scene.sheets[0].rows
    game.act("score-now")
    assert game.token("al", "defender").chips
    assert ("Attackers", "Mines made", "2") in game.view("defender").scene.sheets[0].rows


@pytest.mark.rule("mines/secret-last-seen")
def test_the_makers_see_every_mine_while_they_place_them():
    game = deployed(man("al", 10, 40), mine("remote", 10, 20), terrain=[area("wall", (0, 30), (20, 30))])
    assert game.token(Z1, "attacker").chips


@pytest.mark.rule("mines/secret-charge")
def test_a_charge_is_noticed_between_two_moves():
    game = acting(foe("bo", 10, 10), mine("remote", 10, 25))
    game.act("move", "bo", path=[(10, 14), (10, 10)])
    assert game[MINE].noticed


@pytest.mark.rule("mines/secret-fuse")
def test_two_charges_may_change_places_in_the_deal():
    pieces = [mine("remote", 10, 5, id="a"), mine("pressure", 10, 25, id="b")]
    scenario = {"sides": SIDES, "table": {"width": 48, "height": 48}, "pieces": pieces}
    games = [Scripted.of("mines", scenario, seed) for seed in range(8)]
    assert {(game[MINE].zombie, game["attacker-mine-2"].zombie) for game in games} == {(Z1, Z2), (Z2, Z1)}
