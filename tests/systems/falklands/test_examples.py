"""The worked examples, the quick charts and the shipped values."""

from fractions import Fraction

import icepool
import pytest

from tests.systems.falklands.playing import Fight, fight
from umpire.engine.commands.charts import chart_odds
from umpire.engine.commands.running import bare_state
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.folders import club
from umpire.systems.falklands import SYSTEM
from umpire.systems.falklands.ground.sight import DEGRADING, OPEN, landscape
from umpire.systems.falklands.ground.terrain import entry_cost

TABLES = load_tables(SYSTEM, house_rules=False)


@pytest.mark.rule("falklands/marksmanship")
@pytest.mark.rule("falklands/direct-fire")
@pytest.mark.rule("falklands/support-weapons")
@pytest.mark.parametrize(
    ("firer", "attack"), [("para-squad C1", 8), ("para-squad C1 l7a2", 10), ("lieutenant C1 l7a2", 8)]
)
def test_examples_1_to_3_paras_fire_with_a_d8(firer, attack):
    game = fight(p=firer, a="army-squad C4")
    game.act("fire", "p", target="a", dice=[7, 6, 2])
    assert game.dice("attack") == "d8"
    assert f"{attack} against 6" in game.told()


@pytest.mark.rule("falklands/marksmanship-melee")
@pytest.mark.rule("falklands/melee-bonus")
@pytest.mark.rule("falklands/melee-round")
@pytest.mark.rule("falklands/melee-entry")
def test_example_4_a_para_squad_kills_at_evens():
    game = fight(p="para-squad C1", a="army-squad C2")
    game.move("p", "C2", dice=[5, 3, 1, 1])
    assert game.dice("melee") == "d8 d6"
    assert "British, needing 8, kill a" in game.told()
    assert game["a"].out


@pytest.mark.rule("falklands/melee-bonus")
@pytest.mark.rule("falklands/melee-round")
def test_example_5_two_squads_fail_at_two_to_one():
    game = fight(p="para-squad C1", q="para-squad C1", a="army-squad C2")
    game.move("p", "C2", dice=[2, 3, 1, 1])
    assert "British, needing 6, fail" in game.told()
    assert not game["a"].out


def scorpion():
    return fight("road C1-C14", s="scorpion C1 facing=150 buttoned", a="army-half-squad C14")


@pytest.mark.rule("falklands/modern-assault-move")
@pytest.mark.rule("falklands/modern-gunnery")
def test_example_6_fire_then_move():
    game = scorpion()
    assert game.why(game.act("fire-then-move", "s", target="a", dice=[6, 6]))["Assault move"] == "+1"
    assert game.cannot_move("s", "C12") == "assault-move"
    game.move("s", "C11")
    assert game["s"].hex == "C11"


@pytest.mark.rule("falklands/modern-assault-move")
def test_example_7_move_then_fire():
    game = scorpion()
    game.move("s", "C11", action="assault-move")
    assert game.why(game.act("gun", "s", target="a", dice=[6, 6]))["Assault move"] == "+1"
    assert game.cannot_move("s", "C12") == "assault-move"


@pytest.mark.rule("falklands/modern-assault-move")
def test_example_8_move_fire_and_move_on():
    game = scorpion()
    game.move("s", "C5", action="assault-move")
    assert game.why(game.act("gun", "s", target="a", dice=[6, 6]))["Assault move"] == "+1"
    assert game.cannot_move("s", "C12") == "assault-move"
    game.move("s", "C11")
    assert game["s"].assault_move and game["s"].fired


@pytest.mark.rule("falklands/modern-assault-move")
def test_example_9_the_shot_is_kept():
    game = scorpion()
    game.move("s", "C11", action="assault-move")
    game.hand_to("argentine")
    game.move("a", "D13")
    assert "s:scorpion" in game.offered("reaction")[0]
    game.hand_to("british")
    game.act("gun", "s", target="a", dice=[6, 6])
    assert game["s"].fired


@pytest.mark.rule("falklands/rough")
@pytest.mark.rule("falklands/night-ridge")
def test_example_10_hex_10c6_is_rough():
    land = landscape(Fight.scenario("falklands/night-ridge").state)
    costs = [entry_cost(land, TABLES.counters[id], "C5", "C6") for id in ("para-squad", "scorpion", "aml-90")]
    assert (land.ground.layout.number, costs, land.concealment("C6")) == (10, [3, None, None], DEGRADING)
    assert entry_cost(land, TABLES.counters["scorpion"], "G4", "H4") is None


@pytest.mark.rule("falklands/beach")
@pytest.mark.rule("falklands/harbour-landing")
def test_example_11_hex_11e7_is_beach():
    land = landscape(Fight.scenario("falklands/harbour-landing").state)
    costs = {entry_cost(land, TABLES.counters[id], "E6", "E7") for id in ("para-squad", "scorpion", "aml-90")}
    assert (land.ground.layout.number, costs, land.concealment("E7"), land.ground.level("E7")) == (11, {2}, OPEN, 0)


@pytest.mark.rule("falklands/damage-check")
@pytest.mark.rule("falklands/casualties")
@pytest.mark.rule("falklands/squad-reduction")
def test_example_12_twice_morale_is_casualties():
    game = fight(p="para-squad C1 l7a2", a="army-squad C4")
    game.act("fire", "p", target="a", dice=[7, 6, 4])
    assert (game["a"].profile, game["a"].shaken) == ("army-half-squad", True)


@pytest.mark.rule("falklands/flash")
@pytest.mark.rule("falklands/flash-fire")
@pytest.mark.rule("falklands/flash-sniper-melee")
@pytest.mark.rule("falklands/flash-to-hit")
def test_example_13_flash():
    game = fight(p="gurkha-squad C1", a="army-squad C4", b="army-squad C2", c="army-squad C5 heat-launcher")
    assert not game["battle"].flash
    game.next_turn(initiative=(3, 3))
    game.act("begin")
    game.hand_to("argentine")
    game.act("fire", "a", target="p", dice=[2, 5, 6, 2])
    assert "7 against 6" in game.told()
    game.hand_to("argentine")
    game.act("launcher", "c", target="p", dice=[1, 4, 6, 1, 6])
    assert "hits p: 5, needing 5" in game.told()
    game.hand_to("argentine")
    game.move("b", "C1", dice=[1, 4, 6, 1, 1])
    assert "Argentines, needing 10, kill p" in game.told()
    game.next_turn()
    assert not game["battle"].flash


@pytest.mark.rule("falklands/thermal-sights")
@pytest.mark.rule("falklands/spotting-six")
@pytest.mark.parametrize(("die", "seen"), [(5, True), (6, False)])
def test_example_14_thermal_sights_spot_into_rough(die, seen):
    game = fight("rough C5", m="milan-team C1", a="army-squad C5")
    game.act("spot", "m", hex="C5", dice=[die])
    assert game.sees("british", "a") is seen


@pytest.mark.rule("falklands/missile-depletion")
@pytest.mark.rule("falklands/rough-heat")
@pytest.mark.rule("falklands/rough")
@pytest.mark.rule("falklands/to-hit")
@pytest.mark.parametrize(("dice", "depleted"), [((3, 3), True), ((4, 2), False)])
def test_example_15_a_milan_hits_in_rough(dice, depleted):
    game = fight("rough C6", m="milan-team C1", a="army-squad C6")
    game.adjust("a", fired=True)
    why = game.why(game.act("gun", "m", target="a", dice=[*dice, 1, 6]))
    assert (why["Needs"], why["High explosive"], "HEAT in the open" in why) == ("6 or less", "+3", False)
    assert game["m"].depleted is depleted


@pytest.mark.rule("falklands/artillery-drift")
@pytest.mark.rule("falklands/artillery-call")
@pytest.mark.rule("falklands/barrage")
def test_example_16_the_round_drifts_one_hex():
    missions = {"missions": [{"side": "british", "firepower": 4}]}
    game = fight("brush C3", "foxholes C8", lt="lieutenant C1", a="army-squad C8", p="para-squad F7", scenario=missions)
    game.act("artillery", "lt", hex="C6", dice=[3, 4, 3, 4, 4])
    assert "drifts 1 hex south and falls in C7" in game.told()
    assert "7 against 6" in game.told()
    assert game["a"].shaken and game["lt"].ops_complete and not game["headquarters-british"].missions
    game.hand_to("british")
    game.move("p", "D7", dice=[1, 6])
    assert "The barrage attacks p" in game.told()


def odds(id, **given):
    chart = next(one for one in SYSTEM.charts if one.id == id)
    found = chart_odds(chart, bare_state(SYSTEM, TABLES), given)
    assert found.exact
    return dict(found.outcomes)


def exact(die):
    return {str(outcome): Fraction(ways, die.denominator()) for outcome, ways in die.items()}


@pytest.mark.parametrize("flash", [False, True])
@pytest.mark.parametrize("d8", [False, True])
def test_the_quick_charts_agree_with_icepool(d8, flash):
    def best(keep):
        return icepool.Pool([icepool.d(8 if d8 else 6), *[icepool.d6] * (keep - 1 + flash)]).highest(keep).sum()

    for sniper in (False, True):
        margin = (best(1 + sniper) + 3 - icepool.d6 - 2).map(lambda n: max(n, 0))
        assert odds("direct-fire", firepower=3, terrain=2, d8=d8, sniper=sniper, flash=flash) == exact(margin)
    assert odds("melee", kill=8, d8=d8, flash=flash) == exact(best(2).map(lambda n: "kill" if n >= 8 else "fail"))
    low = icepool.d6.pool(2 + flash).lowest(2).sum()
    for number, highest in ((0, 2), (7, 7), (14, 11)):
        hits = (low <= highest).map({True: "hit", False: "miss"})
        assert odds("to-hit", number=number, flash=flash) == exact(hits)


@pytest.mark.rule("falklands/spotting-six")
def test_the_one_die_charts():
    assert odds("spot", number=2)["spotted"] == Fraction(1, 3)
    assert odds("spot", number=5, thermal=True)["spotted"] == Fraction(5, 6)
    assert odds("atgm-depletion", number=4)["depleted"] == Fraction(1, 2)


@pytest.mark.rule("falklands/squad-reduction")
def test_squads_reduce_as_printed():
    def printed(id):
        row = TABLES.counters[id]
        return f"{row.firepower}{'M' * row.melee}-{row.range}-{row.move}"

    found = [f"{printed(id)} {printed(row.reduces_to)}" for id, row in TABLES.counters.items() if row.reduces_to]
    assert found == ["1M-7-4 1-6-4", "1M-7-4 1M-6-4", "2M-6-4 1M-6-4", "2-5-4 1-4-4", "2-6-4 1-5-4", "3-3-4 2-2-4"]


@pytest.mark.rule("falklands/leg-counters")
@pytest.mark.rule("falklands/vehicle-counters")
@pytest.mark.rule("falklands/ordnance-counters")
def test_house_values_are_marked_and_an_owner_can_replace_them():
    (club() / "falklands").mkdir(parents=True)
    (club() / "falklands" / "counters.yaml").write_text("captain: {morale: 9, marks: {morale: printed}}")
    game = fight(c="captain C1", s="scorpion C2")
    stats = {id: {one.name: (one.value, one.mark) for one in game.token(id).stats} for id in "cs"}
    assert (stats["c"]["Morale"], stats["c"]["LM"]) == (("9", "printed"), ("2", "house"))
    assert (stats["s"]["MF"], stats["s"]["Hull"]) == (("20", "printed"), ("2/1/1", "house"))
    (gun,) = game.token("s").sheets
    assert "house" in gun.title and gun.rows == (("7", "9", "4"), ("14", "7", "4"), ("28", "5", "4"))


@pytest.mark.rule("falklands/farm-patrol")
@pytest.mark.rule("falklands/night-ridge")
@pytest.mark.rule("falklands/air-raid")
@pytest.mark.rule("falklands/harbour-landing")
@pytest.mark.rule("falklands/scenario-maps")
@pytest.mark.parametrize(
    ("id", "turns", "attacker", "needed", "forces"),
    [
        ("farm-patrol", 6, "british", 2, (8, 5)),
        ("night-ridge", 7, "british", 2, (13, 11)),
        ("air-raid", 7, "british", 3, (9, 10)),
        ("harbour-landing", 8, "argentine", 2, (6, 13)),
    ],
)
def test_the_scenarios(id, turns, attacker, needed, forces):
    game = Fight.scenario(f"falklands/{id}")
    record, clock = game["battle"], game.state.clock
    assert (clock.last_turn, record.attacker, record.needed, record.night) == (turns, attacker, needed, "night" in id)
    assert clock.side == game.state.enemy(attacker)
    units = [one for one in game.state if one.tag == "unit"]
    assert tuple(sum(one.side == side for one in units) for side in game.state.sides) == forces
    zone = landscape(game.state).ground.zone
    assert all(one.hex in zone(one.side) for one in units if one.hex and one.profile != "guerrico")
