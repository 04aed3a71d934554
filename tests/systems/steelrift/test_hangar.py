import pytest

from tests.scripted import Scripted
from tests.systems.steelrift.arena import arena, model, question
from umpire.engine.errors import BadInput
from umpire.storage.catalogue.documents import shelved
from umpire.storage.catalogue.loading import load_tables
from umpire.systems.steelrift import SYSTEM
from umpire.systems.steelrift.building import designs
from umpire.systems.steelrift.building.designs import Force, Support, tonnage
from umpire.systems.steelrift.building.hangar import review_design, review_force
from umpire.systems.steelrift.pieces import Mine, Model, Strike
from umpire.systems.steelrift.tables import Design

TABLES = load_tables(SYSTEM, house_rules=False)
SQUADS = ("rifle-squad",) * 6


def faults(**design):
    return [rule for _, rule in review_design(TABLES, Design(**design)).problems]


def totals(**design):
    return [(track.value, track.most) for track in review_design(TABLES, Design(**design)).tracks]


def force_faults(*classes, size="recon", **support):
    force = Force(size=size, hevs=[Design(weight_class=one) for one in classes], support=Support(**support))
    return [rule for _, rule in review_force(TABLES, force).problems]


@pytest.mark.rule("steelrift/game-sizes")
def test_a_force_is_limited_in_class_tons_and_assets():
    assert force_faults("ultra", "ultra") == []
    assert force_faults("ultra", "ultra", off_table=["mass-driver"]) == ["game-sizes"]
    assert force_faults("light", off_table=["mass-driver", "orbital-laser"]) == ["game-sizes"]
    assert force_faults("light", size="strike", off_table=["mass-driver", "orbital-laser"]) == []
    assert force_faults("light", size="strike", off_table=["mass-driver"] * 2) == ["game-sizes"]
    assert force_faults() == ["game-sizes"]


@pytest.mark.rule("steelrift/classes")
@pytest.mark.rule("steelrift/upgrades")
def test_an_hev_may_not_outweigh_its_class():
    light = {"weight_class": "light", "weapons": ["rail-gun"], "upgrades": ["optic-camouflage", "jump-jets"]}
    assert totals(**light) == [(20, 20), (3, 4)] and faults(**light) == []
    assert faults(**light, armour_types=["reactive-armour"]) == ["classes"]


@pytest.mark.rule("steelrift/strip-or-reinforce")
def test_stripping_and_reinforcing_change_tons_but_not_slots():
    assert totals(armour="stripped") == [(12, 30), (0, 5)]
    assert totals(armour="reinforced", structure="reinforced") == [(18, 30), (0, 5)]


@pytest.mark.rule("steelrift/slots")
def test_slots_are_limited_and_only_weapons_repeat():
    assert faults(weight_class="light", weapons=["submunitions"] * 4) == []
    assert faults(weight_class="light", weapons=["submunitions"] * 4, upgrades=["target-designator"]) == ["slots"]
    assert faults(upgrades=["target-designator"] * 2) == ["slots"]


@pytest.mark.rule("steelrift/repeated-weapons")
def test_three_auto_cannons_on_a_light_weigh_13_tons():
    design = Design(weight_class="light", weapons=["auto-cannon"] * 3)
    assert [tons for _, _, tons in designs.fitted(TABLES, design)] == [3, 4, 6]


@pytest.mark.rule("steelrift/motive-types")
@pytest.mark.parametrize("motive", ["tracked", "multi-limbed"])
def test_a_motive_type_costs_a_slot_and_no_tons(motive):
    assert totals(motive=motive) == [(14, 30), (0, 4)]
    assert faults(weight_class="light", motive=motive, weapons=["submunitions"] * 4) == ["motive-types"]


@pytest.mark.rule("steelrift/armour-types")
@pytest.mark.rule("steelrift/mine-drone-carrier")
@pytest.mark.rule("steelrift/mine-tracking")
def test_fittings_with_conditions_are_explained():
    assert faults(armour_types=["heavy-plating"]) == ["armour-types"]
    assert faults(armour_types=["extra-plating", "reactive-armour"]) == ["armour-types"]
    assert faults(weight_class="light", upgrades=["mine-drone-carrier"]) == ["mine-drone-carrier"]
    assert faults(upgrades=["mine-tracking"]) == ["mine-tracking"]
    assert faults(weapons=["catapult"]) == ["weapons"]


@pytest.mark.rule("steelrift/ultra-light-squadron")
@pytest.mark.rule("steelrift/light-vehicles")
@pytest.mark.rule("steelrift/garrison-and-command")
def test_support_assets_must_be_whole():
    assert force_faults("light", ultra_lights=["pyro"] * 2) == ["ultra-light-squadron"]
    assert force_faults("light", ultra_lights=["pyro"] * 3) == []
    assert force_faults("light", vehicles=["tactical-vehicle"] * 4) == ["light-vehicles"]
    assert force_faults("light", vehicles=["tactical-vehicle"] * 5) == []
    assert force_faults("light", first_garrison=SQUADS) == ["garrison-and-command"]
    assert force_faults("light", first_garrison=SQUADS, second_garrison=SQUADS) == []


@pytest.mark.rule("steelrift/weapons")
def test_the_stock_designs_weigh_what_they_should():
    weights = [designs.weight(TABLES, design) for design in TABLES.designs.values()]
    assert weights == [20, 30, 40, 19, 30, 40, 50, 30, 29, 20, 40, 40, 29, 20]


@pytest.mark.rule("steelrift/quick-start")
def test_quick_start_is_ninety_tons_a_side_with_north_at_the_top():
    game = Scripted.scenario("steelrift/quick-start")
    hevs = [(one.side, one.tons, one.armour, one.structure, one.facing) for one in game.state.all(Model)]
    assert hevs == [
        ("blue", 20, 6, 6, 0), ("blue", 30, 8, 6, 0), ("blue", 40, 10, 10, 0),
        ("red", 20, 6, 4, 180), ("red", 30, 8, 8, 180), ("red", 40, 10, 10, 180),
    ]  # fmt: skip
    found = [(one.kind, one.points[0][0] + 2, 34 - one.points[0][1]) for one in game["terrain"].features[:8]]
    assert found == [
        ("building", 12, 14), ("building", 24, 22), ("woods", 5, 20), ("woods", 31, 16),
        ("ruins", 21, 11), ("ruins", 15, 25), ("rubble", 29, 9), ("rubble", 7, 27),
    ]  # fmt: skip
    assert (game["battle"].mission, game.state.clock.last_turn) == ("attrition", 5)


@pytest.mark.rule("steelrift/burning-horizon")
def test_burning_horizon_has_its_support_and_a_legal_deployment():
    game = Scripted.scenario("steelrift/burning-horizon")
    models = game.state.all(Model)
    assert [sum(one.tons for one in models if one.is_hev and one.side == side) for side in ("blue", "red")] == [
        130,
        130,
    ]
    assert game["bastion"].armour == 16 and game["artillery"].asset == "artillery-barrage"
    assert sum(one.inside == "west-bunker" for one in models) == 6
    assert sum(one.structure for one in models if one.kind == "vehicle") == 10
    assert game["battle"].mission == "hold-the-centre"
    for one in models:
        if one.at:
            game.act("deploy", one.id, path=[one.at])


def test_a_force_from_the_hangar_replaces_a_side_and_deploys_legally():
    game = Scripted.scenario("steelrift/quick-start", size="all-out-war", deployment="corners", pieces=[])
    support = Support(
        off_table=["mine-drone-barrage"], ultra_lights=["pyro"] * 3, pod="launch-gear",
        vehicles=["recon-vehicle"] * 10, first_garrison=SQUADS, second_garrison=SQUADS,
    )  # fmt: skip
    force = Force(hevs=[TABLES.designs[id].plain() for id in ("bastion", "spider", "crab")], support=support)
    for _ in range(2):
        game.act("take-force", "blue", force=force.model_dump(mode="json"))
    assert tonnage(TABLES, force.hevs, support) == 160
    assert [len(game.state.all(kind)) for kind in (Model, Mine, Strike)] == [30, 3, 0]
    assert game["blue-pyro-1"].jump == 8
    for one in game.state.all(Model):
        if one.at and not one.leader:
            game.act("deploy", one.id, path=[one.at])


def test_the_hangars_shelf_holds_the_stock_designs():
    shelf = {one.name: one.document for one in shelved(SYSTEM)}
    assert shelf == {row.name: row.plain() for row in TABLES.designs.values()}


def test_a_force_too_big_for_the_scenario_is_refused():
    force = Force(size="battle", hevs=[Design(weight_class="ultra")] * 3).model_dump(mode="json")
    assert Scripted.scenario("steelrift/quick-start").refused("take-force", "blue", force=force) == "game-sizes"


@pytest.mark.parametrize(
    ("piece", "named"),
    [
        (model("walker"), "'walker'"),
        (model("pyro", pod="rifles"), "'rifles'"),
        (model("rifle-squad", inside="nowhere"), "'nowhere'"),
        (model("custom", design={"weapons": ["laser"] * 4}), "'b'"),
        (model("wasp", structure_lost=4), "'b'"),
    ],
)
def test_a_faulty_scenario_is_refused_by_name(piece, named):
    with pytest.raises(BadInput, match=named):
        arena(b=piece)


@pytest.mark.parametrize("side", ["blue", "red"])
def test_the_hangar_starts_from_all_that_a_side_has_on_the_table(side):
    def kit(game):
        models = [one for one in game.state.all(Model) if one.side == side]
        strikes = [one.asset for one in game.state.all(Strike) if one.side == side]
        return strikes, sorted(
            (one.design, one.motive, one.armour, one.structure, one.weapons, one.kit) for one in models
        )

    game = Scripted.scenario("steelrift/burning-horizon")
    before = kit(game)
    game.act("take-force", side)
    assert kit(game) == before


@pytest.mark.rule("steelrift/game-sizes")
def test_support_must_be_of_its_own_kind_with_its_own_pods():
    assert force_faults("light", ultra_lights=["pyro", "pyro", "bunker"]) == ["ultra-light-squadron"] * 2
    assert force_faults("light", ultra_lights=["pyro", "pyro", "dragon"]) == ["ultra-light-squadron"]
    assert force_faults("light", ultra_lights=["pyro"] * 3, pod="rifles") == ["ultra-light-squadron"]
    assert force_faults("light", first_garrison=("pyro",) * 6, second_garrison=SQUADS) == ["infantry"]
    outpost = {"first_garrison": SQUADS, "second_garrison": SQUADS}
    assert force_faults("light", **outpost, bunker_weapon="laser") == ["infantry-outpost"]
    assert force_faults("light", bunker_weapon="laser") == []


def test_a_piece_takes_its_initials_or_its_own_label_and_what_its_design_gives():
    game = arena(
        b=model("custom", (9, 9), name="Old Red Barn", facing=-90),
        b2=model("wasp", name="Wasp"),
        b3=model("crab", label="C1"),
        b4=model("pyro", name="Hot Shot"),
    )
    assert [game[id].label for id in ("b", "b2", "b3", "b4")] == ["OB", "Wa", "C1", "HS"]
    assert (game["b"].weapons, game["b"].facing, game["b"].mines, game["b"].leader) == (("auto-cannon",), 270, 0, False)
    assert (game["b4"].jump, game["b4"].leader) == (0, True)


def test_the_hangar_starts_at_the_scenarios_size_with_the_sides_own_mines():
    game = arena(start=False, b=model("mine-drone-barrage"), scenario={"size": "strike"})
    for side, assets in (("blue", ["mine-drone-barrage"]), ("red", [])):
        game.act("take-force", side)
        start = question(game, "force").default
        assert (start["size"], start["support"]["off_table"]) == ("strike", assets)
    with pytest.raises(BadInput, match="'huge'"):
        arena(scenario={"size": "huge"})


def test_a_force_is_held_to_its_own_size_if_the_scenario_has_none():
    force = Force(size="recon", hevs=[Design(weight_class="ultra")] * 3).model_dump(mode="json")
    game = arena(start=False)
    assert game.refused("take-force", "blue", force=force) == "game-sizes"
    game.act("take-force", "blue", force=force | {"size": "strike"})
    assert "b-spare" not in game and "r-spare" in game and "blue-hev-3" in game


def test_a_forces_review_names_each_asset():
    force = Force(support=Support(off_table=["mass-driver"], ultra_lights=["pyro"] * 3))
    assert [row[:2] for row in review_force(TABLES, force).sheets[0].rows] == [
        ("Mass Driver", "10"),
        ("Ultra-Light squadron", "10"),
    ]
    assert faults(upgrades=["cloak"]) == ["upgrades"]
