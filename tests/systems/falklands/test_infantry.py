"""Fire, damage, rallying, leaders and melee."""

import pytest

from tests.scripted import Each
from tests.systems.falklands.playing import fight


@pytest.mark.rule("falklands/fire-group")
@pytest.mark.rule("falklands/leaders")
@pytest.mark.rule("falklands/mixed-marksmanship")
@pytest.mark.parametrize(("mixed", "die"), [(True, "d8"), (False, "d6")])
def test_a_fire_group_halves_its_other_squads_once(mixed, die):
    game = fight(
        p="para-squad C1 l7a2",
        lt="lieutenant C1",
        q="para-half-squad C1",
        r="para-half-squad C1",
        g="gurkha-half-squad C1",
        h="hero C1 formation=para",
        a="army-squad C4",
        options={"mixed_d8": mixed},
    )
    game.act("fire", "p", target="a", dice=[1, 6, 2])
    assert f"{1 + 1 + 2 + 2 + 1 + 1} against 6" in game.told()
    assert game.dice("attack") == die and game["lt"].fired


@pytest.mark.rule("falklands/fire-group")
@pytest.mark.rule("falklands/impulses")
def test_a_group_is_picked_and_the_rest_share_its_target():
    game = fight(p="para-squad C1", q="para-squad C1", r="para-squad C1", a="army-squad C4", b="army-squad E3")
    game.act("fire-group", "p", group=["p", "q"], target="a", dice=[1, 6])
    assert [game[id].fired for id in "pqr"] == [True, True, False]
    assert game.refused("fire", "r", target="b") == "impulses"


@pytest.mark.rule("falklands/fire-modifiers")
@pytest.mark.rule("falklands/cover")
@pytest.mark.rule("falklands/walls")
@pytest.mark.rule("falklands/terrain-chart")
def test_modifiers_are_listed_with_their_rules():
    game = fight(
        "brush C2",
        "rough C4",
        "foxholes C4",
        "wall C4 beside=C3",
        p="para-squad C1",
        smoke="smoke C1",
        a="army-squad C4",
    )
    game.adjust("a", moved=True)
    game.adjust("p", assault_move=True)
    done = game.act("fire", "p", target="a", dice=[8, 2])
    why = game.why(done)
    names = ("Degrading hexes", "Assault move", "Firing out of smoke", "Target moving", "Wall", "Most cover")
    assert [why[name] for name in names] == ["−1", "−2", "−1", "+1", "+1", "−1"]
    assert "6 against 6, no effect" in game.told()
    assert all(fact.rule for line in done.account.lines for fact in line.why)


@pytest.mark.rule("falklands/support-weapons")
def test_a_squad_fires_two_guns_instead_of_its_rifles():
    game = fight(p="para-squad C1 l7a2 l7a2", a="army-squad C2")
    game.act("fire", "p", target="a", dice=[1, 6, 2])
    assert f"{1 + 4 + 2} against 6" in game.told()


@pytest.mark.rule("falklands/wounds")
@pytest.mark.rule("falklands/damage-check")
@pytest.mark.rule("falklands/leaders")
@pytest.mark.rule("falklands/units")
def test_a_leader_checks_first_and_a_second_wound_kills():
    game = fight(p="para-squad C1 l7a2", a="army-squad C4", lt="lieutenant:argentine C4")
    game.act("fire", "p", target="a", dice=[8, 3, 6, 2])
    assert (game["lt"].wounded, game["lt"].shaken) == (True, True)
    assert "10 against morale 4" in game.told()
    assert {one.name: one.value for one in game.token("lt").stats} == {"MF": "6", "Morale": "6", "LM": "0"}
    game.act("record", "p", target="lt", result="wounded")
    assert game["lt"].out


@pytest.mark.rule("falklands/hero-creation")
@pytest.mark.rule("falklands/heroes")
def test_a_natural_one_can_make_a_hero_who_is_never_shaken():
    game = fight(p="para-squad C1", a="army-squad C4")
    game.adjust("a", moved=True)
    game.act("fire", "p", target="a", dice=[1, 2, 1, 4])
    hero = game["a-hero-1"]
    assert (hero.hex, hero.formation, hero.moved) == ("C4", "army", True)
    game.act("record", "p", target=hero.id, result="wounded")
    assert game[hero.id].wounded and not game[hero.id].shaken


@pytest.mark.rule("falklands/shaken")
def test_shaken_units_neither_fire_nor_advance():
    game = fight(p="para-squad C2 shaken", a="army-squad C6")
    assert game.refused("fire", "p", target="a") == game.cannot_move("p", "C3") == "shaken"
    game.move("p", "C1")


@pytest.mark.rule("falklands/rally")
@pytest.mark.rule("falklands/cover")
@pytest.mark.rule("falklands/formations")
def test_squads_rally_only_with_their_own_leader():
    game = fight("brush C1", p="para-squad C1", g="gurkha-squad C1", lt="lieutenant C1 formation=para")
    for id in ("p", "g", "lt"):
        game.adjust(id, shaken=True)
    game.next_turn(5, 4, 5, 4)
    assert [game[id].shaken for id in ("lt", "p", "g")] == [False, False, True]


@pytest.mark.rule("falklands/chaplain-rally")
@pytest.mark.rule("falklands/chaplain-spotting")
def test_a_chaplain_helps_rallies_and_nothing_else():
    game = fight("brush C6", a="army-squad C4", g="gurkha-squad C1", rev="chaplain C1", first="argentine")
    game.act("fire", "a", target="g", dice=[4, 2, 3, 2])
    assert game["g"].shaken
    assert game.refused("spot", "rev") == "chaplain-spotting"
    game.next_turn(3, 4)
    assert not game["g"].shaken


@pytest.mark.rule("falklands/medics")
def test_a_medic_treats_one_man():
    game = fight(m="medic C1", p="para-squad C1 shaken", start=[3, 3])
    assert not game["p"].shaken


@pytest.mark.rule("falklands/regroup")
def test_weapons_change_hands_and_half_squads_merge():
    game = fight(p="para-half-squad C1 l7a2", q="para-half-squad C1", lt="lieutenant C1")
    game.next_turn()
    game.act("weapons", "p", dealing="drop:l7a2")
    game.act("weapons", "q", dealing="take:british-l7a2-1")
    game.act("merge", "p")
    assert (game["p"].profile, game["p"].weapons, "q" in game) == ("para-squad", ("l7a2",), False)


@pytest.mark.rule("falklands/leader-activation")
def test_leaders_chain_activation():
    game = fight(lt="lieutenant C1", s="sergeant C2", p="para-squad C3", q="para-squad C4")
    assert game.refused("activate", "lt", hexes=["C3"]) == "leader-activation"
    game.act("activate", "lt", hexes=["C2", "C3"])
    game.move("p", "D3")
    assert game.cannot_move("q", "D4") == "impulses"


@pytest.mark.rule("falklands/snipers")
@pytest.mark.rule("falklands/para-sniper")
def test_a_sniper_is_placed_as_opportunity_fire_and_hits_one_man():
    game = fight(
        "brush C1", s="sniper - formation=para", m="medic H1", a="army-squad C6", b="army-squad C6", first="argentine"
    )
    game.move("a", "C5", reaction=Each("s"), dice=[2, 3, 3, 3, 2])
    assert game.dice("attack") == "d8 d6"
    assert (game["s"].hex, game["a"].shaken, game["b"].shaken) == ("C1", False, True)
    game.act("fire", "a", target="s", allow=["action-markers"], dice=[1, 1])
    assert "3 against 3" in game.told()


@pytest.mark.rule("falklands/heroes")
@pytest.mark.rule("falklands/melee-eligible")
@pytest.mark.rule("falklands/weapon-teams")
def test_a_hero_shifts_the_odds_against_a_lone_milan():
    game = fight(m="milan-team C1", h="hero:argentine C2")
    assert game.cannot_move("m", "C2") == "melee-entry"
    assert game.refused("crawl", "m") == "weapon-teams"
    game.hand_to("argentine")
    game.move("h", "C1", dice=[1, 1, 1, 1])
    assert "Argentines, needing 6" in game.told() and "British, needing 9" in game.told()


@pytest.mark.rule("falklands/melee-helpless")
@pytest.mark.rule("falklands/chaplain-melee")
def test_the_helpless_fall_before_and_after_a_round():
    game = fight(
        a="army-squad C2",
        g="gurkha-squad C1",
        rev="chaplain C1",
        b="army-squad E2",
        h="gurkha-squad E1 shaken",
        first="argentine",
    )
    game.move("a", "C1", dice=[6, 6, 1, 1])
    game.hand_to("argentine")
    game.move("b", "E1")
    assert all(game[id].out for id in ("g", "rev", "h"))


@pytest.mark.rule("falklands/resiliency")
@pytest.mark.parametrize(("dice", "lives"), [([3, 3, 1, 1, 1, 1], True), ([3, 4], False)])
def test_shaken_paras_may_rally_before_melee(dice, lives):
    game = fight(a="army-squad C2", p="para-squad C1 shaken", first="argentine")
    game.move("a", "C1", dice=dice)
    assert game["p"].out is not lives


@pytest.mark.rule("falklands/resiliency")
@pytest.mark.parametrize("always", [False, True])
def test_resiliency_beside_eligible_friends_is_an_option(always):
    game = fight(
        a="army-squad C2",
        p="para-squad C1 shaken",
        q="para-squad C1",
        first="argentine",
        options={"resiliency_always": always},
    )
    game.move("a", "C1", dice=[1] * (4 + 2 * always))
    assert game["p"].shaken is not always


@pytest.mark.rule("falklands/melee-locked")
def test_a_melee_locks_until_someone_withdraws():
    game = fight(p="para-squad C1", q="para-squad C5", a="army-squad C2")
    game.move("p", "C2", dice=[1, 1, 1, 1])
    game.next_turn()
    game.act("begin")
    assert game.cannot_move("p", "C1") == game.refused("fire", "q", target="a") == "melee-locked"
    game.act("fight", "p", dice=[1, 1, 1, 1])
    game.next_turn()
    game.act("begin")
    game.act("withdraw", "p", hex="C1", dice=[3, 3])
    assert (game["p"].hex, game["p"].moved) == ("C1", True)


@pytest.mark.rule("falklands/resiliency")
def test_resiliency_is_rolled_on_entry_even_where_a_round_has_been_fought():
    game = fight(a="army-squad C2", p="para-squad C1 shaken", first="argentine")
    game.adjust("battle", melees=["C1"])
    game.move("a", "C1", dice=[3, 3])
    assert not game["p"].shaken
