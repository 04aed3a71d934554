"""Who may fire, with what, and what it does."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre

MISS = [1, 6]


@pytest.mark.rule("falklands/support-weapons")
@pytest.mark.parametrize(
    ("firer", "attack"),
    [("para-half-squad C1 l7a2", 2), ("hero C1 l7a2", 1), ("gurkha-squad C1 l7a2", 4), ("mg-team:british C1", 3)],
)
def test_what_each_unit_can_bring_to_bear(firer, attack):
    game = fight(p=firer, a="army-squad C5")
    game.act("fire", "p", target="a", dice=MISS)
    assert f"{1 + attack} against 6" in game.told()


@pytest.mark.rule("falklands/support-weapons")
@pytest.mark.rule("falklands/direct-fire")
@pytest.mark.parametrize(("hex", "attack"), [("C8", 3), ("C9", 2), ("C11", 2), ("C12", None)])
def test_rifles_and_machine_guns_each_have_their_range(hex, attack):
    game = fight(p="para-squad C1 l7a2", a=f"army-squad {hex}")
    if attack:
        game.act("fire", "p", target="a", dice=MISS)
        assert f"{1 + attack} against 6" in game.told()
    else:
        assert game.refused("fire", "p", target="a") == "direct-fire"
        game.act("fire", "p", target="a", dice=MISS, allow=["direct-fire"])
        assert "4 against 6" in game.told()


@pytest.mark.rule("falklands/support-weapons")
@pytest.mark.rule("falklands/action-markers")
def test_a_squad_fires_its_launcher_and_its_rifles_once_each():
    game = fight(p="para-squad C1 heat-launcher", q="para-half-squad C1 heat-launcher", m="medic C1", a="army-squad C4")
    game.act("launcher", "q", target="a", dice=[6, 6])
    assert game.refused("fire", "q", target="a") == "action-markers"
    game.act("launcher", "p", target="a", dice=[6, 6])
    assert game.refused("launcher", "p", target="a") == "support-weapons"
    game.act("fire", "p", target="a", dice=MISS)
    assert game.refused("fire", "p", target="a") == "action-markers"


@pytest.mark.rule("falklands/vehicle-fire")
def test_a_vehicle_fires_its_gun_and_its_mg_once_each_and_alone():
    game = fight(s="scorpion C1", t="scimitar C1", p="para-squad C1", a="army-squad C4")
    game.act("gun", "s", target="a", dice=[6, 6])
    assert game.refused("gun", "s", target="a") == "vehicle-fire"
    game.act("fire", "t", target="a", dice=MISS)
    assert game.refused("fire", "t", target="a") == "support-weapons" and not game["p"].fired
    game.act("fire", "p", target="a", dice=MISS)
    assert game["s"].used == ("scorpion",)


@pytest.mark.rule("falklands/impulses")
@pytest.mark.parametrize(
    "action",
    [
        "fire",
        "launcher",
        "gun",
        "fire-group",
        "smoke",
        "crawl",
        "assault-move",
        "spot",
        "hatches",
        "turret",
        "load",
        "activate",
    ],
)
def test_nothing_is_done_in_the_other_sides_impulse(action):
    game = fight(
        p="para-squad C1 heat-launcher",
        s="scorpion C1",
        lt="lieutenant C1",
        q="para-squad C2",
        a="army-squad C4",
        first="argentine",
    )
    actor = "s" if action in ("gun", "hatches", "turret", "load") else "lt" if action == "activate" else "p"
    assert game.refused(action, actor) == "impulses"


@pytest.mark.rule("falklands/action-markers")
@pytest.mark.parametrize("marker", ["moved", "crawled", "fired", "ops_complete"])
def test_a_marked_unit_is_done(marker):
    game = fight("brush C9", p="para-squad C1", s="scorpion E1", m="milan-team E1", a="army-squad C4")
    for id in "ps":
        game.adjust(id, **{marker: True})
    tried = [("fire", "p"), ("smoke", "p"), ("spot", "p"), ("assault-move", "p"), ("hatches", "s"), ("load", "s")]
    assert {game.refused(*one) for one in tried} == {"action-markers"}


@pytest.mark.rule("falklands/shaken")
@pytest.mark.parametrize("action", ["smoke", "spot", "assault-move", "charge", "hatches"])
def test_what_a_shaken_unit_will_not_do(action):
    game = fight("brush C9", p="para-squad C1 shaken", s="scorpion E1 shaken", a="army-squad C4", start=[6, 6])
    assert game.refused(action, "s" if action == "hatches" else "p") == "shaken"


@pytest.mark.rule("falklands/fire-group")
@pytest.mark.rule("falklands/leaders")
@pytest.mark.parametrize(
    ("leader", "attack"),
    [
        ("captain C1", 2),
        ("captain C1 l7a2", 2),
        ("lieutenant C1 l7a2", 1),
        ("captain C1 formation=para", 0),
        ("chaplain C1", 0),
    ],
)
def test_a_leader_of_the_formation_lends_his_modifier(leader, attack):
    game = fight(g="gurkha-squad C1", lt=leader, a="army-squad C4")
    done = game.act("fire", "g", target="a", dice=MISS)
    assert f"{3 + attack} against 6" in game.told() and game["lt"].fired is bool(attack)
    assert "L7A2" not in game.why(done)


@pytest.mark.rule("falklands/fire-group")
@pytest.mark.rule("falklands/wounds")
@pytest.mark.parametrize(("weapon", "fires"), [("l7a2", True), ("", False)])
def test_a_leader_with_no_modifier_left_fires_his_gun_or_stays_out(weapon, fires):
    game = fight(g="gurkha-squad C1", lt=f"lieutenant C1 {weapon}", a="army-squad C4")
    game.adjust("lt", wounded=True)
    assert ("L7A2" in game.why(game.act("fire", "g", target="a", dice=MISS))) is game["lt"].fired is fires


@pytest.mark.rule("falklands/fire-group")
@pytest.mark.rule("falklands/snipers")
def test_snipers_the_shaken_and_those_left_out_do_not_join():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1", i="gurkha-squad C1 shaken", s="sniper C1", a="army-squad C4")
    assert game.refused("fire-group", "g", target="a", group=["g", "s"]) == "fire-group"
    game.act("fire", "g", target="a", dice=MISS, **{"with": []})
    assert "g fires at a in C4: 3 against 6" in game.told()
    game.act("fire", "s", target="a", dice=[1, 1, 6])
    assert game.dice("attack") == "d6 d6" and not game["h"].fired


@pytest.mark.rule("falklands/fire-group")
def test_a_unit_out_of_range_leaves_the_lead_to_one_that_is_not():
    game = fight(g="gurkha-squad C1", p="para-squad C1", a="army-squad C8")
    game.act("fire", "g", target="a", dice=MISS)
    assert game.dice("attack") == "d8" and (game["g"].fired, game["p"].fired) == (False, True)


@pytest.mark.rule("falklands/fire-group")
def test_each_firer_is_on_the_card_under_its_rule():
    game = fight(g="gurkha-squad C1 l7a2", h="gurkha-squad C1", i="hero C1", a="army-squad C4")
    done = game.act("fire-group", "g", target="a", dice=[*MISS, 2])
    rows = {one.name: (one.value, one.note, one.rule) for one in done.account.lines[0].why}
    assert [rows[name] for name in ("g", "L7A2", "i", "h")] == [
        ("+2", "firepower", "fire-group"),
        ("+2", "firepower", "support-weapons"),
        ("+1", "firepower", "fire-group"),
        ("+1", "half of 2", "fire-group"),
    ]


@pytest.mark.rule("falklands/direct-fire")
@pytest.mark.rule("falklands/open-buttoned")
@pytest.mark.rule("falklands/transport")
def test_fire_strikes_everyone_exposed_in_the_hex_each_by_its_own_modifiers():
    game = fight(
        a="army-squad C4",
        s="scorpion C1 buttoned",
        r="para-half-squad - aboard=s",
        p="para-squad C1",
        first="argentine",
    )
    game.adjust("s", moved=True)
    game.act("fire", "a", target="p", dice=[3, 5, 2])
    assert "fires at p and r in C1: 5 against 5, no effect. Against r it is 6 against 5. r is unharmed" in game.told()


@pytest.mark.rule("falklands/snipers")
def test_a_sniper_fires_only_at_men():
    game = fight(s="sniper C1", car="aml-90 C4", b="aml-90 C6", a="army-squad C6")
    assert game.refused("fire", "s", target="car") == "open-buttoned"
    game.act("fire", "s", target="b", dice=[1, 1, 6])
    assert "s fires at a in" in game.told()


@pytest.mark.rule("falklands/helicopter-flight")
@pytest.mark.parametrize(("flying", "total"), [(True, 2), (False, 3)])
def test_a_helicopter_is_shot_at_by_itself(flying, total):
    game = fight("building C2", g="gurkha-squad C1", h="puma C2", a="army-squad C2")
    game.adjust("h", flying=flying)
    game.act("fire", "g", target="h", dice=MISS)
    assert f"g fires at h in C2: {total} against 7" in game.told()


@pytest.mark.rule("falklands/damage-check")
@pytest.mark.parametrize(
    ("target", "defence", "die", "outcome"),
    [
        ("army-squad C4", 6, 2, "is unharmed"),
        ("army-squad C4", 6, 3, "is Shaken"),
        ("army-squad C4", 6, 5, "is Shaken"),
        ("army-squad C4", 3, 6, "takes casualties"),
        ("army-squad C4", 2, 6, "is eliminated"),
        ("army-squad C4 shaken", 6, 3, "takes casualties"),
        ("mg-team C4", 2, 4, "is eliminated"),
        ("hero:argentine C4", 6, 5, "is wounded"),
        ("medic:argentine C4", 6, 5, "is Shaken"),
        ("puma C4", 5, 5, "is damaged"),
        ("sniper:argentine C4", 6, 1, "is unharmed"),
    ],
)
def test_the_damage_table(target, defence, die, outcome):
    game = fight(g="gurkha-squad C1", a=target)
    game.act("fire", "g", target="a", dice=[6, defence, die])
    assert f"a {outcome}" in game.told() and game["a"].out is (outcome[3:] in ("eliminated", "damaged"))


@pytest.mark.rule("falklands/damage-check")
@pytest.mark.rule("falklands/leaders")
def test_a_leader_steadies_his_men_but_not_another_leader():
    game = fight(
        g="gurkha-squad C1",
        a="army-squad C4",
        car="aml-90 C4",
        lt="lieutenant:argentine C4 formation=army",
        c="captain:argentine C4 formation=army",
    )
    game.act("fire", "g", target="a", dice=[6, 4, 2, 2, 2, 2])
    assert (
        "lt is unharmed: 6 against morale 7. c is unharmed: 6 against morale 8. "
        "a is unharmed: 4 against morale 4. car is unharmed: 5" in game.told()
    )


@pytest.mark.rule("falklands/hero-creation")
@pytest.mark.parametrize(("die", "born"), [(2, True), (3, False)])
def test_a_hero_needs_an_even_number(die, born):
    game = fight(g="gurkha-squad C1", a="army-squad C4", h="hero:argentine H9")
    game.act("fire", "g", target="a", dice=[1, 2, 1, die])
    assert ("a-hero-1" in game) is born and ("No hero steps" in game.told()) is not born


@pytest.mark.rule("falklands/casualties")
@pytest.mark.rule("falklands/support-weapons")
def test_casualties_drop_the_second_weapon_and_death_the_first():
    game = fight(g="gurkha-squad C1", a="army-squad C4 mg blowpipe")
    game.act("record", "g", target="a", result="casualties")
    assert game["a"].weapons == ("mg",) and game["argentine-blowpipe-1"].hex == "C4" and "argentine-mg-1" not in game
    game.act("record", "g", target="a", result="casualties")
    assert game["a"].out and game["argentine-mg-1"].hex == "C4" and not game.sees("british", "argentine-mg-1")


@pytest.mark.rule("falklands/damage-check")
@pytest.mark.parametrize(
    ("target", "results"),
    [
        ("army-squad", "shaken casualties eliminated"),
        ("hero:argentine", "wounded eliminated"),
        ("medic:argentine", "shaken wounded eliminated"),
        ("aml-90", "shaken destroyed"),
        ("puma", "damaged destroyed"),
    ],
)
def test_a_recorded_shot_offers_what_could_befall_its_target(target, results):
    game = fight(g="gurkha-squad C1", a=f"{target} C4")
    game.act("record", "g", target="a", result="no-effect")
    assert game.offered("result") == [["no-effect", *results.split()]]
    assert game["g"].fired and game.state.clock.side == "argentine"
    assert "g fires at C4. a is unharmed." in game.told("argentine")


@pytest.mark.rule("falklands/opportunity-fire")
def test_recorded_opportunity_fire_spends_no_impulse():
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    game.act("record", "a", target="g", result="shaken")
    assert game.state.clock.side == "british" and not game["a"].activated and game["a"].fired


@pytest.mark.rule("falklands/vehicle-damage")
def test_a_shaken_vehicle_buttons_up_slows_down_and_is_abandoned_if_shaken_again():
    game = fight(s="scorpion C2 facing=150", a="army-squad C1")
    game.act("record", "a", target="s", result="shaken")
    assert game["s"].buttoned and game.cannot_move("s", "C13") == "movement"
    game.act("record", "a", target="s", result="shaken")
    assert game["s"].out and "A wreck lies in C2" in game.told("argentine")


@pytest.mark.rule("falklands/vehicle-damage")
def test_passengers_bail_out_or_drown():
    game = fight(
        "water E4",
        g="gurkha-squad C1",
        v="lvtp-7 C4",
        a="army-squad - aboard=v",
        h="hero:argentine - aboard=v",
        w="lvtp-7 E4",
        b="army-squad - aboard=w",
    )
    game.act("record", "g", target="v", result="destroyed", dice=[2, 3, 3, 3])
    assert (
        game["a"].out and (game["h"].place, game["h"].shaken) == ("C4", False) and "a dies in the wreck" in game.told()
    )
    game.act("record", "g", target="w", result="destroyed")
    assert game["b"].out and "wreck-e4-1" not in game and "w sinks" in game.told()


@pytest.mark.rule("falklands/helicopter-damage")
@pytest.mark.parametrize(("dice", "fate"), [([1], None), ([4], None), ([3, 1, 6, 3, 3], "D1"), ([5, 1, 6], None)])
def test_a_crash_spares_passengers_only_on_land_free_of_the_enemy(dice, fate):
    game = fight("water C2", g="gurkha-squad B1", b="marine-squad D1", h="puma C1", a="commando-squad - aboard=h")
    game.act("record", "g", target="h", result="destroyed", dice=[*dice[:3], *[2] * (len(dice) > 1), *dice[3:]])
    assert game["a"].hex == fate and game["h"].out and ("7 against 6" in game.told()) is (len(dice) > 1)


@pytest.mark.rule("falklands/to-hit-modifiers")
@pytest.mark.parametrize(
    ("firer", "marks", "row", "value"),
    [
        ("hero C1 heat-launcher", {}, "One man firing", "+1"),
        ("para-squad C1 heat-launcher", {"assault_move": True}, "Assault move", "+1"),
        ("para-squad C3 heat-launcher", {}, "Adjacent", "−2"),
        ("para-squad C1 heat-launcher", {"ops_complete": True, "found": "C4"}, "Ops Complete", "+2"),
    ],
)
def test_a_launchers_modifiers(firer, marks, row, value):
    game = fight(p=firer, a="army-squad C4")
    game.adjust("p", **marks)
    assert game.why(game.act("launcher", "p", target="a", dice=[6, 6]))[row] == value


@pytest.mark.rule("falklands/to-hit")
@pytest.mark.rule("falklands/leaders")
@pytest.mark.parametrize(("led", "needs"), [(True, "9 or less"), (False, "7 or less")])
def test_a_leader_may_direct_a_launcher(led, needs):
    game = fight(p="para-squad C1 heat-launcher", c="captain C1", a="army-squad C4")
    assert game.why(game.act("launcher", "p", target="a", led=led, dice=[6, 6]))["Needs"] == needs
    assert game["c"].fired is led


@pytest.mark.rule("falklands/leaders")
@pytest.mark.parametrize(
    ("action", "firer", "leader"),
    [
        ("gun", "milan-team C1", {}),
        ("launcher", "sergeant C1 heat-launcher", {}),
        ("launcher", "para-squad C1 heat-launcher", {"moved": True}),
        ("launcher", "para-squad C1 heat-launcher", {"wounded": True}),
    ],
)
def test_shots_that_no_leader_directs(action, firer, leader):
    game = fight(p=firer, lt="lieutenant C1", a="army-squad C4")
    game.adjust("lt", **leader)
    game.act(action, "p", target="a", dice=[6, 6])
    assert not game["lt"].fired


@pytest.mark.rule("falklands/to-hit")
@pytest.mark.rule("falklands/high-explosive")
def test_ordnance_hits_each_man_by_his_own_number_and_spares_the_vehicle():
    game = fight(g="gurkha-squad C1 heat-launcher", a="army-squad C4", b="army-squad C4", car="aml-90 C4")
    game.adjust("b", moved=True)
    game.act("launcher", "g", target="a", dice=[3, 4, 3, 2, 3])
    assert "hits a: 7" in game.told() and "a is Shaken: 5 against" in game.told()


@pytest.mark.rule("falklands/high-explosive")
@pytest.mark.parametrize(
    ("terrain", "firer", "burst"),
    [
        ("building C4", "milan-team", 4),
        ("clear C4", "milan-team", 3),
        ("clear C4", "scorpion", 4),
        ("rough C4", "scorpion", 4),
    ],
)
def test_heat_loses_one_outdoors(terrain, firer, burst):
    game = fight(terrain, p=f"{firer} C1", a="army-squad C4")
    game.adjust("a", fired=True)
    game.act("gun", "p", target="a", dice=[1, 1, 1, 6])
    assert f"{burst} against 6, no effect" in game.told()


@pytest.mark.rule("falklands/to-hit")
@pytest.mark.rule("falklands/missile-depletion")
def test_ordnance_has_a_greatest_range_and_a_milan_runs_out():
    game = fight(p="para-squad C1 heat-launcher", m="milan-team C1", a="army-squad C7")
    assert game.refused("launcher", "p", target="a") == "to-hit"
    game.adjust("m", depleted=True)
    assert game.refused("gun", "m", target="a") == "missile-depletion"


@pytest.mark.rule("falklands/vehicle-arcs")
@pytest.mark.rule("falklands/penetration")
@pytest.mark.parametrize(("facing", "part"), [(30, "front"), (90, "side"), (150, "rear"), (270, "side")])
def test_a_hit_strikes_the_side_that_faces_the_firer(facing, part):
    game = fight(s="scorpion C1", a=f"lvtp-7 C4 facing={facing}")
    why = game.why(game.act("gun", "s", target="a", dice=[1, 2, 6, 1]))
    assert f"hull {part} and is destroyed" in game.told() and why["Armour"] == ("1" if part == "rear" else "2")


@pytest.mark.rule("falklands/penetration")
def test_six_against_one_destroys_any_vehicle_but_is_nothing_special_against_a_ship():
    game = fight(s="scimitar C1", a="aml-90 C4", g="guerrico F4", t="scimitar F1")
    game.act("gun", "t", target="g", range=20, dice=[1, 2, 4, 1])
    assert game["g"].damage == 0
    game.hand_to("british")
    game.act("gun", "s", target="a", range=20, dice=[1, 2, 6, 1])
    assert game["a"].out


@pytest.mark.rule("falklands/helicopter-flight")
@pytest.mark.rule("falklands/anti-air")
def test_only_a_blowpipe_hits_a_helicopter_in_flight_and_nothing_acquires_it():
    game = fight(s="scorpion C1", p="para-squad C1 blowpipe", h="puma C4")
    game.adjust("h", flying=True)
    assert game.refused("gun", "s", target="h") == "helicopter-flight"
    assert game.why(game.act("launcher", "p", target="h", dice=[6, 6]))["Needs"] == "6 or less"
    game.adjust("h", flying=False)
    game.act("gun", "s", target="h", dice=[6, 6])
    assert game["s"].acquisition == game["p"].acquisition == 0


@pytest.mark.rule("falklands/acquisition")
@pytest.mark.parametrize(
    ("target", "change", "kept"),
    [
        ("aml-90", {"hex": "C6"}, True),
        ("aml-90", {"hex": "C10"}, False),
        ("army-squad", {"hex": "C6"}, False),
        ("aml-90", {"out": True}, False),
    ],
)
def test_acquisition_follows_a_vehicle_while_it_is_in_sight(target, change, kept):
    game = fight("woods C8", s="scorpion C1", a=f"{target} C4")
    game.act("gun", "s", target="a", dice=[6, 6])
    game.adjust("a", **change)
    assert game["s"].acquisition == kept


@pytest.mark.rule("falklands/acquisition")
def test_acquisition_of_a_hex_ends_with_smoke_or_with_the_firer():
    game = fight(p="para-squad C1 heat-launcher", q="para-squad C1 heat-launcher", a="army-squad C4")
    for id in "pq":
        game.act("launcher", id, target="a", dice=[6, 6])
    game.adjust("q", out=True)
    assert (game["p"].acquisition, game["q"].acquisition) == (1, 0)
    game.act("add", profile="smoke", at=centre("C2"))
    assert game["p"].acquisition == 0


@pytest.mark.rule("falklands/missile-fire")
def test_return_fire_that_brings_no_check_does_not_spoil_the_shot():
    game = fight(m="milan-team C1", a="army-squad C4", b="army-squad D4", c="army-squad E4")
    game.act("gun", "m", target="a", reaction=Each("a", "hold"), dice=[*MISS, 6, 6])
    assert game.offered("reaction") == [["hold", "a", "b", "c"], ["hold", "b", "c"]]
    assert "launches a missile" in game.told("argentine") and "Milan misses a" in game.told()


@pytest.mark.rule("falklands/missile-fire")
@pytest.mark.rule("falklands/missile-depletion")
def test_a_team_that_is_killed_as_it_launches_rolls_no_more():
    game = fight(m="milan-team C1", a="army-squad C2 mg", b="army-squad D4")
    game.act("gun", "m", target="a", reaction=Each("a"), dice=[6, 1, 6])
    assert game["m"].out and len(game.offered("reaction")) == 1


@pytest.mark.rule("falklands/opportunity-fire")
def test_each_movement_point_allows_one_shot_until_the_side_holds():
    game = fight(
        "rough C2",
        p="para-squad C1",
        a="army-squad C5",
        b="army-squad D4",
        c="army-squad B4 heat-launcher",
        d="army-squad E4",
    )
    game.move("p", "C2", reaction=Each("a", "b", "c:heat-launcher"), dice=[*MISS, *MISS, 6, 6])
    assert len(game.offered("reaction")) == 3 and not game["d"].fired
    game = fight("rough C2", p="para-squad C1", a="army-squad C5")
    game.move("p", "C2")
    assert len(game.offered("reaction")) == 1


@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.parametrize(
    ("enemy", "marks"),
    [
        ("army-squad C5", {"moved": True}),
        ("army-squad C5", {"shaken": True}),
        ("army-squad C9 heat-launcher", {}),
        ("army-squad E2", {}),
        ("aml-90 C5", {"fired": True}),
        ("sniper:argentine -", {"shaken": True}),
    ],
)
def test_nobody_is_asked_who_could_not_fire(enemy, marks):
    game = fight("woods D1-D2", p="para-squad C1", a=enemy, m="medic:argentine C6")
    game.adjust("a", **marks)
    game.move("p", "C2")
    assert not game.offered("reaction")


@pytest.mark.rule("falklands/snipers")
def test_a_sniper_takes_up_cover_in_his_zone_and_may_fire_at_once():
    game = fight(
        "zone C1-C5 side=british",
        "brush C1-C3,C9",
        "building C4,D4,D3",
        s="sniper -",
        m="medic C2",
        r="chaplain C2",
        a="army-squad C3",
        first="argentine",
    )
    assert game.refused("place-sniper", "s") == "impulses"
    game.hand_to("british")
    game.act("place-sniper", "s", hex="C4 upstairs")
    assert game.offered("hex") == [["C1", "C4", "C4 upstairs"]] and game["s"].place == "C4 upstairs"
    assert game.refused("crawl", "m") == "impulses" and "place-sniper" not in game.actions("s")


@pytest.mark.rule("falklands/snipers")
@pytest.mark.rule("falklands/hidden-contact")
def test_a_sniper_cannot_be_placed_among_unseen_enemies():
    game = fight("brush C1,C9", s="sniper -", a="army-squad C9")
    game.act("place-sniper", "s", hex="C9")
    assert game["s"].hex is None and game.sees("british", "a")


@pytest.mark.rule("falklands/snipers")
@pytest.mark.parametrize(
    ("mover", "cover", "asked"),
    [("army-squad", "C1", 1), ("aml-90", "C1", 0), ("army-squad", "H1", 0), ("army-squad", "C14", 0)],
)
def test_a_waiting_sniper_answers_only_men_in_range_and_sight(mover, cover, asked):
    game = fight(
        f"brush {cover}", "hill E1-E9", s="sniper -", m="medic B3", a=f"{mover} C2 facing=150", first="argentine"
    )
    game.move("a", "C3")
    assert len(game.offered("reaction")) == asked


@pytest.mark.rule("falklands/snipers")
@pytest.mark.parametrize(("friend", "defence"), [("C9", 12), ("C2", 9)])
def test_a_sniper_doubles_his_cover_only_when_alone(friend, defence):
    game = fight("rough C2", g="gurkha-squad C1", s="sniper:argentine C2", m=f"medic:argentine {friend}")
    game.act("fire", "g", target="s", dice=MISS)
    assert f"5 against {defence}" in game.told()


@pytest.mark.rule("falklands/terrain-chart")
@pytest.mark.rule("falklands/cover")
@pytest.mark.rule("falklands/walls")
@pytest.mark.parametrize(
    ("terrain", "target", "cover"),
    [
        (["hill C2"], "army-squad", 1),
        (["hill C1-C2"], "army-squad", 0),
        (["foxholes C2"], "aml-90", 1),
        (["bunker C2"], "army-squad", 2),
        (["wall C2 beside=C3"], "army-squad", 0),
        (["wall C2 beside=C1", "building C2-C4"], "army-squad", 4),
        (["wall C2 beside=C1", "building C2-C4"], "army-squad level=1", 3),
    ],
)
def test_what_protects_a_target(terrain, target, cover):
    profile, _, more = target.partition(" ")
    game = fight(*terrain, g="gurkha-squad C1", a=f"{profile} C2 {more}")
    game.act("fire", "g", target="a", dice=MISS)
    assert f"against {6 + cover}," in game.told()


@pytest.mark.rule("falklands/hidden-reports")
def test_a_side_hears_of_fire_from_a_unit_that_it_cannot_see():
    game = fight(s="scorpion C1", a="army-squad C4", k="smoke C2")
    game.act("fire", "s", target="a", dice=MISS)
    assert "a comes under fire from somewhere unseen" in game.told("argentine") and "s fires" not in game.told(
        "argentine"
    )


@pytest.mark.rule("falklands/artillery-drift")
@pytest.mark.rule("falklands/artillery-call")
@pytest.mark.parametrize(
    ("aimed", "dice", "centre", "spent"),
    [("C6", [2], "cancel", False), ("C6", [2], "C7", True), ("C2", [6, 1], None, False), ("C8", [5, 4], None, False)],
)
def test_a_mission_is_spent_only_when_it_is_fired(aimed, dice, centre, spent):
    game = fight("woods C9", lt="lieutenant C1", scenario={"missions": [{"side": "british", "firepower": 4}]})
    game.act("artillery", "lt", hex=aimed, dice=dice, **({"centre": centre} if centre else {}))
    assert ("barrage-1" in game) is spent is ("artillery" not in game.actions("lt"))
    assert ("the call fails" in game.told()) is (centre is None) and game.state.clock.side == "argentine"
    assert "C11" not in game.offered("hex")[0]
    assert all(len(hexes) == 8 and hexes[0] == aimed for hexes in game.offered("centre"))


@pytest.mark.rule("falklands/barrage")
@pytest.mark.rule("falklands/turn-sequence")
def test_a_barrage_reaches_one_hex_and_every_floor_until_the_turn_ends():
    game = fight(
        "building C7-C9",
        lt="lieutenant C1",
        a="army-squad C7 level=1",
        b="army-squad C8",
        g="guerrico D6",
        scenario={"missions": [{"side": "british", "firepower": 4}]},
    )
    game.act("artillery", "lt", hex="C6", dice=[1, 1, 6])
    assert "attacks a upstairs in C7: 5 against 9" in game.told() and "falls on and around C6" in game.told("argentine")
    game.move("b", "C9")
    game.next_turn()
    assert "barrage-1" not in game


@pytest.mark.rule("falklands/starshells")
@pytest.mark.rule("falklands/smoke")
def test_how_far_smoke_and_starshells_reach():
    game = fight(lt="lieutenant C5", p="para-squad C5", m="medic C5", k="smoke C6", scenario={"night": True})
    game.adjust("k", thinning=True)
    game.act("starshell", "lt", hex="C8", dice=[1])
    assert "C9" not in game.offered("hex")[0] and "bursts over C8" in game.told("argentine")
    game.act("smoke", "p", hex="C6", dice=[1])
    assert len(game.offered("hex")[0]) == 7 and "k" not in game and "Smoke rises in C6" in game.told("argentine")
    assert game.refused("smoke", "p") == "impulses"
    game.move("p", "C2", **{"with": []})


@pytest.mark.rule("falklands/melee-locked")
@pytest.mark.rule("falklands/helicopter-flight")
def test_a_helicopter_over_a_melee_can_be_fired_at():
    game = fight(p="para-squad C1", q="para-squad C4", a="army-squad C4", h="puma C4")
    game.act("fire", "p", target="h", dice=MISS)
    assert game["p"].fired


@pytest.mark.rule("falklands/opportunity-fire")
@pytest.mark.parametrize(("firer", "attack"), [("army-half-squad", 0), ("sniper:argentine", 1)])
def test_ops_complete_takes_firepower_down_to_nothing_and_no_further(firer, attack):
    game = fight(p="para-squad C1", a=f"{firer} C4")
    game.adjust("a", ops_complete=True)
    game.move("p", "C2", reaction=Each("a"), dice=[*[1] * attack, *MISS])
    assert f"{2 + attack} against 6" in game.told()


@pytest.mark.rule("falklands/support-weapons")
def test_a_unit_that_is_allowed_a_second_shot_fires_it_with_nothing():
    game = fight(p="para-half-squad C1", m="medic C1", a="army-squad C4")
    game.adjust("p", used=["own"])
    game.act("fire", "p", target="a", dice=MISS, allow=["action-markers", "support-weapons", "direct-fire"])
    assert game["p"].fired and "1 against 6" in game.told()


@pytest.mark.rule("falklands/wounds")
def test_a_wound_costs_only_a_leader_morale_and_stops_all_but_a_hero():
    game = fight(h="hero C1", r="chaplain C1", a="army-squad C5")
    game.move("h", "C2", "C3", reaction=Each("hold", "hold"))
    for id in "hr":
        game.act("record", "a", target=id, result="wounded")
    assert (game["h"].under_way, game["r"].under_way) == (True, False)
    game.next_turn(3, 4)
    assert "r rallies, needing 7" in game.told()


@pytest.mark.rule("falklands/night")
@pytest.mark.parametrize(("hex", "lit", "penalty"), [("C3", False, None), ("C4", True, None)])
def test_darkness_costs_nothing_within_two_hexes_or_under_a_starshell(hex, lit, penalty):
    game = fight(p="para-squad C1", lt="lieutenant D2", a=f"army-squad {hex}", scenario={"night": True})
    if lit:
        game.act("starshell", "lt", hex=hex, dice=[1])
        game.hand_to("british")
    assert game.why(game.act("fire", "p", target="a", dice=MISS)).get("Darkness") == penalty


@pytest.mark.rule("falklands/blowpipe-night")
@pytest.mark.rule("falklands/night")
def test_by_night_ordnance_fires_at_a_flash_and_a_blowpipe_at_what_is_lit():
    game = fight(
        p="para-squad C1 blowpipe heat-launcher",
        lt="lieutenant D2",
        h="puma C4",
        a="army-squad C6",
        scenario={"night": True},
    )
    game.adjust("a", fired=True)
    game.act("starshell", "lt", hex="C3", dice=[1])
    game.hand_to("british")
    game.act("launcher", "p", weapon="blowpipe", target="h", dice=[6, 6])
    assert game.why(game.act("launcher", "p", target="a", dice=[6, 6]))["Darkness"] == "+3"


@pytest.mark.rule("falklands/blowpipe")
@pytest.mark.rule("falklands/missile-limits")
@pytest.mark.rule("falklands/thermal-sights")
def test_only_missiles_are_barred_indoors_and_only_the_lvtp_gains_by_its_option():
    game = fight(
        "building C1",
        "brush C9",
        p="para-squad C1 blowpipe heat-launcher",
        q="para-squad C1",
        a="army-squad C4",
        options={"lvtp_thermal": True},
    )
    assert "Thermal sights" not in game.why(game.act("spot", "q", hex="C9", dice=[6]))
    assert game.refused("launcher", "p", weapon="blowpipe") == "blowpipe"
    game.act("launcher", "p", weapon="heat-launcher", target="a", dice=[6, 6])


@pytest.mark.rule("falklands/marksmanship")
@pytest.mark.parametrize(("firer", "action"), [("milan-team C1", "gun"), ("scorpion C1", "fire")])
def test_teams_and_vehicles_are_not_marksmen(firer, action):
    game = fight(p=firer, a="army-squad C4")
    game.adjust("p", formation="para")
    game.act(action, "p", target="a", dice=[*([1, 1] if action == "gun" else []), *MISS])
    assert game.dice("attack") == "d6"


@pytest.mark.rule("falklands/formations")
@pytest.mark.rule("falklands/leaders")
def test_a_leader_steadies_his_nations_teams_and_a_chaplain_no_vehicle():
    game = fight(m="milan-team C1 shaken", s="scorpion C1 shaken", lt="captain C1", r="chaplain C1", start=[4, 4, 3, 4])
    assert "m rallies, needing 8" in game.told() and "s fails to rally, needing 6" in game.told()


@pytest.mark.rule("falklands/vehicle-arcs")
@pytest.mark.parametrize(("hex", "turret"), [("D5", 150), ("D4", 90), ("C6", 150)])
def test_a_turret_turns_only_for_a_target_outside_its_arc(hex, turret):
    game = fight(s="scorpion C5 facing=150", a=f"army-squad {hex}")
    game.act("gun", "s", target="a", dice=[6, 6])
    assert game["s"].turret == turret


@pytest.mark.rule("falklands/direct-fire")
def test_one_result_is_told_once_for_the_whole_hex_and_a_margin_of_one_tells():
    game = fight(g="gurkha-squad C1", a="army-squad C4", b="army-squad C4")
    game.act("fire", "g", target="b", dice=[1, 2, 2, 2])
    assert "g fires at b and a in C4: 3 against 2. b is unharmed" in game.told()


@pytest.mark.rule("falklands/cover")
@pytest.mark.rule("falklands/rally")
def test_smoke_is_not_cover_and_foxholes_do_not_shelter_a_passenger():
    game = fight(
        "foxholes E1",
        m="milan-team C1 shaken",
        k="smoke C1",
        s="scorpion E1",
        r="chaplain - aboard=s shaken",
        start=[4, 4, 4, 4],
    )
    assert game["m"].shaken and game["r"].shaken


@pytest.mark.rule("falklands/fire-group")
def test_a_second_squads_machine_gun_counts_in_full():
    game = fight(g="gurkha-squad C1", h="gurkha-squad C1 l7a2", a="army-squad C4")
    assert game.why(game.act("fire", "g", target="a", dice=[1, 6]))["L7A2"] == "+2"


@pytest.mark.rule("falklands/vehicle-arcs")
def test_a_turret_need_not_turn_for_a_helicopter_overhead():
    game = fight(s="scorpion C5 facing=150", h="puma C5")
    assert "Turret turned" not in game.why(game.act("gun", "s", target="h", dice=[6, 6]))


@pytest.mark.parametrize("firer", ["sergeant C1 heat-launcher", "milan-team C1"])
def test_a_shot_can_be_recorded_for_a_unit_with_only_ordnance(firer):
    game = fight(p=firer, a="army-squad C4")
    game.act("record", "p", target="a", result="shaken")
    assert game["a"].shaken and game["p"].fired


@pytest.mark.rule("falklands/hero-creation")
def test_the_hero_die_shows_which_faces_succeed():
    game = fight(g="gurkha-squad C1", a="army-squad C4")
    game.act("fire", "g", target="a", dice=[1, 2, 1, 6])
    assert game.asked[-1].field.good == (2, 4, 6)


@pytest.mark.rule("falklands/to-hit")
@pytest.mark.parametrize(
    ("hexes", "dice", "need", "hit"),
    [
        (1, [5, 6], "11 or less", True),
        (1, [6, 6], "11 or less", False),
        (28, [1, 1], "2 or less", True),
        (28, [1, 2], "2 or less", False),
    ],
)
def test_a_natural_two_hits_and_a_natural_twelve_misses(hexes, dice, need, hit):
    game = fight("stone-building C2" if hexes > 1 else "clear C2", s="scimitar C1 facing=150", a="army-squad C2")
    game.adjust("s", buttoned=hexes > 1, assault_move=hexes > 1)
    game.adjust("a", moved=hexes > 1)
    game.act("gun", "s", target="a", range=hexes, dice=dice + (MISS if hit else []))
    assert ("hits a" in game.told()) is hit and next(one.text for one in game.asked if one.name == "to-hit") == need
