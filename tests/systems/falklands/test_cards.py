"""What a player is shown and asked before the dice are rolled."""

import pytest

from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre, corners

GUNS = {"missions": [{"side": "british", "firepower": 4}]}


@pytest.mark.parametrize(
    ("action", "actor", "args", "row", "odds"),
    [
        ("fire", "p", {"target": "a"}, "Attack", 1),
        ("gun", "s", {"target": "a"}, "Needs", 1),
        ("spot", "p", {"hex": "C9"}, "Needs", 1),
        ("artillery", "lt", {"hex": "C6"}, "Leadership", 1),
        ("charge", "p", {"target": "a"}, "British strike", 2),
        ("fight", "q", {}, "Odds", 2),
    ],
)
def test_an_attack_pauses_on_its_numbers_and_odds(action, actor, args, row, odds):
    units = {"s": "scorpion D1", "lt": "lieutenant B1", "q": "para-squad H9", "b": "army-squad H9"}
    game = fight("brush C9", p="para-squad C1", a="army-squad C2", scenario=GUNS, **units)
    prompt = game.prompt(action, actor, **args)
    assert prompt.name == "declare" and row in game.card() and len(prompt.workings.odds) == odds


@pytest.mark.parametrize(
    ("action", "actor", "row", "value"),
    [("smoke", "p", "Needs", "2 or less"), ("starshell", "lt", "Needs", "3 or less")],
)
def test_support_shows_what_it_needs(action, actor, row, value):
    game = fight(p="para-squad C1", lt="lieutenant C1", scenario={"night": True})
    game.prompt(action, actor)
    assert game.card()[row] == value


def test_the_card_is_worked_out_again_when_someone_is_left_out():
    game = fight(p="para-squad C1 heat-launcher", lt="lieutenant C1", a="army-squad C4")
    assert game.prompt("fire", "p", target="a").field.least == 0 and game.card()["lt"] == "+1"
    game.game.answer([])
    assert "lt" not in game.card() and game.card()["p"] == "+1"
    game.game.cancel()
    game.game.prefer("typed-dice", ["british"])
    game.prompt("launcher", "p", target="a")
    game.game.answer(False)
    assert game.card()["Needs"] == "7 or less"


def test_a_unit_out_of_range_needs_someone_to_join_it():
    game = fight(g="gurkha-squad C1", p="para-squad C1", h="gurkha-half-squad C1", m="medic C1", a="army-squad C8")
    field = game.prompt("fire", "g", target="a").field
    assert (field.least, [one.value for one in field.options]) == (1, ["p"])


@pytest.mark.parametrize("action", ["fire", "launcher"])
def test_targets_that_can_be_hit_come_first_and_the_nearest_of_them(action):
    game = fight(
        "woods B1",
        p="para-squad C1 heat-launcher",
        m="medic A3",
        far="army-squad C6",
        hidden="army-squad A2",
        near="army-squad C4",
    )
    assert [one.value for one in game.prompt(action, "p").field.options] == ["near", "far", "hidden"]
    assert fight(p="para-squad C1").refused("fire", "p") == "automatic-spotting"


@pytest.mark.parametrize(
    ("firer", "flash", "dice", "rule"),
    [
        ("para-squad", False, "d8 + 1", "marksmanship"),
        ("gurkha-squad", False, "d6 + 2", "direct-fire"),
        ("sniper", False, "d8 + d6", "para-sniper"),
        ("sniper:argentine", False, "2d6", "snipers"),
        ("sniper:argentine", True, "best 2d6", "flash-sniper-melee"),
    ],
)
def test_the_attack_dice_are_named_with_their_rule(firer, flash, dice, rule):
    side, enemy = ("argentine", "para-squad") if "argentine" in firer else ("british", "army-squad")
    game = fight(p=f"{firer} C1", a=f"{enemy} C4", first=side)
    game.adjust("battle", flash=flash)
    row = next(one for one in game.prompt("fire", "p", target="a").workings.rows if one.name == "Attack")
    assert (row.value, row.rule) == (dice, rule)


def test_a_line_of_fire_is_drawn_and_described():
    game = fight("brush C2-C3", p="para-squad C1", a="army-squad C4")
    *hexes, line = game.prompt("fire", "p", target="a").workings.overlays
    assert (len(hexes), line.text, line.tone) == (2, "3 hexes · 2 degrading", "warn")
    game.game.cancel()
    done = game.act("fire", "p", target="a", sight="3", allow=["line-of-sight"], dice=[1, 6])
    assert game.why(done)["Degrading hexes"] == "−2"


def test_a_move_lights_its_reach_and_then_draws_its_way():
    game = fight("wire C2", "hill C2", p="para-squad C1", m="milan-team C1", scenario={"objectives": "C9"})
    prompt = game.prompt("move", "p")
    costs = {one.points: one.text for one in prompt.workings.overlays}
    assert (costs[corners("C2")], costs[corners("D1")], costs[corners("C4")]) == ("5", "1", "4")
    assert corners("C1") not in costs and corners("C5") not in costs and len(prompt.field.hints) == 1
    assert corners("C2") not in {one.points for one in game.prompt("assault-move", "p").workings.overlays}
    (way,) = game.prompt("move", "p", path=[centre("D2")]).workings.overlays
    assert way.text == "2 of 4 MP"
    game.game.cancel()
    game.move("p", "D1")
    assert "Move on (3 MP left)" in [one.title for one in game.game.view(focus=["p"]).offers]


def test_a_strike_shows_its_hex_its_firepower_and_its_run():
    game = fight(h="harrier -", p="para-squad C14", a="army-squad C1 blowpipe")
    assert game.prompt("strike", "h").field.hints == (centre("C1"),)
    prompt = game.prompt("strike", "h", target="a")
    ways = {one.value: (one.detail, bool(one.area)) for one in prompt.field.options}
    assert (ways["0"], ways["180"]) == (("enters at C1", False), ("enters at C14", True))
    assert game.card()["Strike"] == "firepower 6" and prompt.workings.overlays[0].points == corners("C1")
    game.game.answer("180")
    prompt = game.view().prompt
    assert prompt.workings.overlays[-1].points == (centre("C14"), centre("C1")) and "heading for C1." in prompt.text


def test_a_flight_is_drawn_before_it_is_flown():
    game = fight(h="puma:british C1", scenario={"objectives": "C9"})
    assert len(game.prompt("fly", "h").field.hints) == 6
    (way,) = game.prompt("fly", "h", path=[centre("C4")]).workings.overlays
    assert (way.text, len(way.points)) == ("C4", 4)


def test_passengers_and_victims_cannot_be_left_all_unpicked():
    game = fight(
        v="lvtp-7:british C1",
        p="para-squad C1",
        q="para-squad C1",
        s="scorpion E1",
        m="medic E1",
        g="gurkha-squad H9",
        a="army-squad H9",
        b="army-squad H9",
    )
    assert game.prompt("load", "v").field.least == 1 and game.prompt("load", "s").title == "Who boards? m."
    game.prompt("fight", "g")
    game.game.answer(True)
    assert game.view().prompt.field.least == 1 and game.card()["Firepower"] == "3 to 4"


@pytest.mark.rule("falklands/artillery-drift")
def test_a_fire_missions_drift_has_odds_and_its_correction_a_fresh_card():
    game = fight("brush C2", lt="lieutenant C1", scenario=GUNS)
    (odds,) = game.prompt("artillery", "lt", hex="C6").workings.odds
    assert dict(odds.outcomes) == pytest.approx({"0 hexes": 1 / 6, "1 hex": 1 / 3, "2 hexes": 1 / 3, "3 hexes": 1 / 6})
    game.game.answer(True)
    assert game.view().prompt.name == "centre" and "Leadership" not in game.card()


def test_a_move_that_nobody_could_make_is_refused_before_asking_who_goes():
    assert fight(p="para-squad C1", q="para-squad C1").prompt("move", "p", path=[centre("C9")]) is None


def test_setting_up_starts_from_the_counters_hex_and_hints_at_its_zone():
    field = fight("zone C1-C3 side=british", p="para-squad C2", start=None).prompt("deploy", "p").field
    assert (field.origin, len(field.hints)) == (centre("C2"), 3)


@pytest.mark.rule("falklands/line-of-sight")
def test_the_third_degrading_hex_is_drawn_as_the_one_that_blocks():
    game = fight("brush C2-C4", p="para-squad C1")
    *hexes, _ = game.game.system.sight(game.state, centre("C1"), centre("C5"))
    assert [one.tone for one in hexes] == ["warn", "warn", "bad"]
