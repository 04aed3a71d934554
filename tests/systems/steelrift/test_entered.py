"""What is typed into a scenario, Add, Adjust or a campaign's forms either works or is refused in words."""

import pytest
from pydantic import ValidationError

from tests.scripted import Scripted
from tests.systems.steelrift.arena import arena, duel, hev, model, shot
from tests.systems.steelrift.test_campaign import ANN, OUTPOST, agendas, begun, club, picked, played, report, roster
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.loading import fixture_scenario


@pytest.mark.parametrize("id", ["battle", "activation"])
def test_the_games_own_ids_are_reserved(id):
    with pytest.raises(ValidationError, match=f"'{id}' is reserved"):
        arena(**{id: hev((9, 9))})
    with pytest.raises(ValidationError, match=f"'{id}' is reserved"):
        Scripted.scenario("steelrift/quick-start", pieces=[], sides=[{"id": one, "name": one} for one in (id, "red")])


def test_a_piece_cannot_take_the_id_of_a_barrages_mine():
    with pytest.raises(BadInput, match="'laid-mine-1' is reserved"):
        arena(b=model("mine-drone-barrage"), **{"laid-mine-1": model("orbital-laser")})


def test_a_force_from_the_hangar_finds_ids_that_the_enemy_has_not_taken():
    game = arena(start=False, **{"blue-bunker-1": hev((9, 3)) | {"side": "red"}})
    game.act("take-force", "blue", force={"hevs": [{}], "support": OUTPOST})
    assert game["blue-bunker-1"].is_hev and game[game["blue-rifle-squad-1"].inside].name == "Bunker 1"


@pytest.mark.parametrize(
    ("id", "fields", "named"),
    [
        ("b", {"weapons": ["Tommy gun"]}, "no weapon 'Tommy gun'"),
        ("b", {"kit": ["cloak"]}, "'cloak'"),
        ("b", {"kit": ["jump-jets"]}, "needs a distance"),
        ("b", {"fired": {"laser": 1}}, "no Limited weapon 'laser'"),
        ("b", {"inside": "b3"}, "only infantry"),
        ("b4", {"inside": "b"}, "only infantry"),
        ("b4", {"inside": "r3"}, "own side's bunker"),
        ("b2", {"asset": "meteor"}, "'meteor'"),
        ("battle", {"size": "huge"}, "'huge'"),
        ("battle", {"victory_points": {"green": 1}}, "no side 'green'"),
        ("battle", {"conceded": "green"}, "no side 'green'"),
    ],
)
def test_adjust_refuses_what_the_rules_could_not_use(id, fields, named):
    bunkers = {"b3": model("bunker", (9, 30)), "r3": model("bunker", (9, 3))}
    game = duel("laser", b2=model("orbital-laser"), b4=model("rifle-squad", inside="b3"), **bunkers)
    with pytest.raises(BadInput, match=named):
        game.adjust(id, **fields)


def test_what_adjust_accepts_is_used():
    game = duel()
    game.adjust("b", weapons=["missiles", "missiles"], fired={"missiles-2": 3}, kit=["jump-jets"], jump=5)
    game.adjust("battle", size="strike", victory_points={"red": 2})
    game.adjust("battle", size=None)
    game.act("jump", "b", path=[(18, 19)])
    assert shot(game) == [(4, 4)]


def test_a_game_stored_with_unknown_equipment_plays_on_and_can_be_adjusted():
    game = duel()
    odd = game["b"].but(weapons=["Tommy gun"], kit=["cloak", "jump-jets"], fired={"x": 1}, inside="gone")
    assert game.game.system.vet(game.state, odd, odd.but(armour=1)) is None


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({"profile": "custom", "design": {"weapons": ["catapult"]}}, "no weapon 'catapult'"),
        ({"profile": "wasp", "pod": "ul-rockets"}, "no use for “Pod”"),
        ({"profile": "pyro", "design": {}}, "no use for “Design”"),
        ({"profile": "mine", "rerolls": 1}, "no use for “Rerolls”"),
        ({"profile": "wasp", "side": None}, "needs a side"),
    ],
)
def test_add_refuses_what_the_piece_could_not_use(fields, named):
    with pytest.raises(BadInput, match=named):
        duel().act("add", **{"side": "blue"} | fields)


@pytest.mark.rule("steelrift/squadron")
def test_a_model_added_to_a_squadron_shares_its_markers_and_ammunition():
    game = arena(b=model("pyro", (18, 30)))
    game.adjust("b", activated=True, redline=True, fired={"ul-missiles": 1})
    game.act("add", profile="pyro", side="blue")
    game.act("add", profile="wasp", side="blue", pilot="Ace")
    added, wasp = game["extra-blue-1"], game["extra-blue-2"]
    assert (added.activated, added.redline, added.fired, added.leader) == (True, True, {"ul-missiles": 1}, False)
    assert (wasp.pilot, wasp.activated) == ("Ace", False)


@pytest.mark.rule("steelrift/mission-results")
@pytest.mark.parametrize(
    ("blue", "red"),
    [
        (report(kills={"Ox": 1}), report()),
        (report(kills={"Ox": 2, "Fox": 2}), report(0, ["Wren"], support_tons_lost=10)),
        (report(), report(support_tons_lost=15)),
        (report(support_tons_lost=7), report()),
        (report(close_quarters=True), report()),
        (report(), report(combined_arms=True)),
        (report(0, ["Wren", "Fox", "Ox"], breakthrough=True), report()),
        (report(fielded=["Wren"]), report()),
    ],
)
def test_a_result_that_cannot_have_happened_is_refused(blue, red):
    game = begun(support=OUTPOST)
    assert game.refused("type-result", picked(game).id, result={"blue": blue, "red": red}) == "mission-results"


@pytest.mark.rule("steelrift/mission-results")
def test_kills_may_be_wrecks_and_both_bunkers_but_a_result_repairs_nothing():
    game = begun(support=OUTPOST)
    red = report(0, ["Wren"], support_tons_lost=10)
    played(game, report(hurt={"Ox": 2}, kills={"Ox": 3}, close_quarters=True), red, dice=[6])
    game.act("end-round")
    agendas(game, "headhunter", "headhunter")
    match = picked(game).id
    mended = {"blue": report(hurt={"Ox": 1}), "red": report(fielded=["Fox", "Ox"])}
    assert game.refused("type-result", match, result=mended) == "mission-results"
    game.act("type-result", match, result=mended | {"blue": report(0, ["Ox"])}, dice=[6])
    assert game[f"hangar-{ANN}"].hevs[2].wrecked


@pytest.mark.rule("steelrift/campaign-agendas")
def test_only_one_side_can_take_the_ground():
    game, both = begun(), dict.fromkeys(["blue", "red"], report(ground_taken=True))
    assert game.refused("type-result", picked(game).id, result=both) == "campaign-agendas"


@pytest.mark.parametrize(
    ("id", "fields", "named"),
    [
        (f"hangar-{ANN}", {"hevs": [{"name": "Ox", "weapons": ["catapult"]}]}, "no weapon 'catapult'"),
        (f"hangar-{ANN}", {"hevs": [{"name": "Ox"}, {"name": "ox"}]}, "Two HE-Vs"),
        (f"hangar-{ANN}", {"hevs": [{"name": "Ox", "pilot": "Nobody"}]}, "no pilot 'Nobody'"),
        (f"hangar-{ANN}", {"hevs": [{"name": "Ox", "structure_lost": 6}]}, "no structure"),
        (f"hangar-{ANN}", {"support": {"off_table": ["meteor"]}}, "'meteor'"),
        (f"hangar-{ANN}", {"commander": "zed"}, "'zed'"),
        ("game-1-1", {"forces": {ANN: {"hevs": ["Yak"]}}}, "no HE-V 'Yak'"),
        ("game-1-1", {"forces": {ANN: {"assets": ["mass-driver"]}}}, "no asset"),
        ("game-1-1", {"forces": {"zed": {}}}, "no commander 'zed'"),
        (f"agenda-{ANN}-0", {"goal": "glory"}, "'glory'"),
        ("season", {"phases": [{"size": "huge"}]}, "'huge'"),
        ("season", {"seats": [ANN]}, "each commander once"),
    ],
)
def test_a_campaign_cannot_be_adjusted_into_what_no_game_could_use(id, fields, named):
    with pytest.raises(BadInput, match=named):
        begun().adjust(id, **fields)


def test_a_design_that_the_manager_allowed_anyway_can_be_played():
    game, heavy = club("Bo"), roster("Ann")
    heavy["hevs"][0]["weapons"] = ["laser"] * 4
    game.act("add-commander", roster=heavy, allow=["classes"])
    game.act("start", dice=[1])
    agendas(game, "headhunter", "headhunter")
    game.act("pick-force", ANN)
    game.act("pick-force", "commander-2", allow=["classes"])
    system = game.game.system
    assert (
        len(fixture_scenario(system, system.campaign.fixtures(game.state)[0]).start().state["red-hev-1"].weapons) == 4
    )


def test_a_strike_or_a_size_that_the_tables_have_lost_does_not_stop_another_adjustment():
    game = duel(b2=model("orbital-laser"))
    strike, battle = game["b2"].but(asset="meteor"), game["battle"].but(size="huge")
    assert game.game.system.vet(game.state, strike, strike.but(fired=1)) is None
    assert game.game.system.vet(game.state, battle, battle.but(mission="quadrants")) is None


def test_a_stock_design_is_held_to_the_tables():
    tables = duel()["tables"]
    with pytest.raises(ValidationError, match="wasp carries 'catapult'"):
        type(tables).model_validate(tables.model_dump() | {"designs": {"wasp": {"name": "W", "weapons": ["catapult"]}}})


def test_adjust_offers_only_bunkers_to_go_inside():
    game = duel(b2=model("bunker", (9, 30)))
    assert game.game.system.vocabulary(game.state, game["b"])["inside"] == ("bunker", ["b2"])
