"""A club's special rules: on the card, in the dice of each game, and kept from those who cannot see the figure."""

import pytest

from tests.odds_shown import odds_shown
from tests.scripted import Scripted
from tests.systems.falklands.playing import fight
from tests.systems.galilee import streets
from tests.systems.hollywood.playing import AWAY, NORTH, play, rows
from tests.systems.hollywood.playing import fight as brawl
from tests.systems.mines.skirmish import acting, foe, man, needed
from tests.systems.steelrift.arena import duel, health, shot
from umpire.bots.variants import with_one_fewer
from umpire.engine.errors import BadEntry
from umpire.engine.rules import Command
from umpire.mechanics.missions.special import Special
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.catalogue.packs import write_pack
from umpire.systems.mines.checks import check

CALLS_FOR_MORALE = 17


def knack(who, roll=None, modifier=0, **more):
    return {"special_rules": [{"name": "Knack", "who": who, "roll": roll, "modifier": modifier, **more}]}


def why(game, audience="umpire"):
    return " | ".join(f"{one.name} {one.value} {one.note}" for entry in game.game.log(audience) for one in entry.why)


def chips(game, id, audience="umpire"):
    return [one.text for one in game.token(id, audience).chips]


def odds(game, action, actor, **args):
    return odds_shown(game.game, Command(action, actor, args))


def rifle_range(scenario=None):
    return play("shoot", gi=(10, 20), gi2=(14, 20), agent=(10, 10), scenario=scenario)


def test_a_rule_is_on_the_cards_of_its_figures_and_profiles_alone_and_on_those_who_come_later():
    game = rifle_range(knack("agent", "to-hit", 1, re_roll=True, text="Never\nblinks.", profiles="gi"))
    game.act("add", id="late", profile="gi", side="allies", at=(30, 30))
    assert [id for id in ("gi", "gi2", "agent", "agent9", "late") if "Knack" not in chips(game, id)] == ["agent9"]
    assert game.token("gi", "axis").notes[-1] == "Knack. Never blinks. Rolls to hit: +1, and re-roll a failure."


def test_a_rule_on_a_hidden_figure_or_a_secret_one_leaves_no_trace():
    hidden, secret = knack("gi", "to-hit", 1), knack("guard", secret=True)
    rules = [*hidden["special_rules"], *secret["special_rules"], {"name": "Open", "who": "gi, guard"}]
    game, plain = (play("move", gi=(10, 50), guard=AWAY, scenario={"special_rules": one}) for one in (rules, rules[2:]))
    assert (chips(game, "gi", "allies")[-2:], chips(game, "guard", "axis")[-2:]) == (["Knack", "Open"],) * 2
    assert "Knack" not in chips(game, "guard", "allies")
    public = game.game.system.known(game.state, "everyone")
    assert public == plain.game.system.known(plain.state, "everyone")
    assert [one.rule.who for one in public.all(Special)] == [("guard",)]


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        (knack(()), "is given to nobody"),
        (knack("larkn"), "no figure, squad or side 'larkn'"),
        (knack((), profiles="wizard"), "no profile 'wizard'"),
        (knack("larkin", "to-hti", 1), "no kind of roll 'to-hti'"),
        (knack("larkin", None, 1), "does not say which roll"),
        (knack("larkin", "to-hit"), "no modifier and no re-roll"),
        (knack("larkin", "fight", re_roll=True), "cannot re-roll"),
        (knack("larkin", "to-hit", 1, secret=True), "cannot be secret"),
    ],
)
def test_a_rule_that_could_not_be_played_is_refused(rule, words):
    with pytest.raises(BadEntry, match=words) as refusal:
        Scripted.scenario("hollywood/sentry-post", **rule)
    assert refusal.value.path == ("special_rules", 0)


def test_the_lab_can_leave_out_a_figure_that_has_a_route_and_a_rule():
    loaded = load_scenario("hollywood/chateau-rescue").changed(knack("garden"))
    fewer = with_one_fewer(loaded, "garden")
    assert "garden" not in fewer.start().state and [one.who for one in fewer.scenario.routes] == [("rounds",)]


def test_a_rule_travels_in_a_pack(tmp_path):
    loaded = load_scenario("hollywood/convoy-ambush").changed(knack("allies", "pluck", -1, text="Tired.", re_roll=True))
    write_pack(path := tmp_path / "ours.umpirepack", loaded)
    assert load_scenario(path).scenario.special_rules == loaded.scenario.special_rules


def test_hollywood_hits_and_wounds():
    rules = knack("gi", "to-hit", 1, re_roll=True)["special_rules"] + knack("gi", "to-wound", -1)["special_rules"]
    game, plain = rifle_range({"special_rules": rules}), rifle_range()
    was, now = (rows(one, "shoot", "gi", target="agent") for one in (plain, game))
    assert (was["To hit"][:2], now["To hit"]) == ("5+", "4+ Shootin', Knack +1, Knack re-rolls")
    assert (was["To wound"][:2], now["To wound"][:2]) == ("4+", "5+")
    assert odds(game, "shoot", "gi", target="agent")["Out of action"] == pytest.approx(3 / 4 / 3)
    game.act("shoot", "gi", target="agent", dice=[3, 4, 4, 6, 6])
    assert game["agent"].active and "Knack +1" in why(game) and "Knack -1" in why(game).replace("−", "-")
    game.act("shoot", "gi2", target="agent", dice=[4])


def test_hollywood_pluck():
    game = play("shoot", gi=(10, 20), skull=(10, 10), scenario=knack("gi", "pluck", 2, re_roll=True))
    short = 10 - game["gi"].pluck - 2 - 1
    game.act("shoot", "gi", target="skull", dice=[1, short - 1, 1, short, 2])
    assert "passes a Pluck test" in game.told() and "Knack re-roll" in why(game)


def test_hollywood_fights():
    game = brawl(scenario=knack("agent", "fight", 2))
    game.act("fight", "gi", dice=[4, 3, 1])
    assert "Agent beats" in game.told() and "Knack +2" in why(game)


@pytest.mark.parametrize(("modifier", "die", "reaction"), [(3, 4, "Achtung!"), (-3, 1, "Yawns")])
def test_hollywood_reactions(modifier, die, reaction):
    game = play("guards", guard=NORTH, noise=[(20, 24)], scenario=knack("guard", "reaction", modifier))
    game.act("react", "guard", dice=[die])
    assert game["guard"].reaction == reaction and "Knack" in why(game)


def duelling(bars, scenario):
    figures = [("anchor", "blue", (5, 5)), ("ember", "red", streets.apart(bars))]
    pieces = [{"id": id, "profile": id, "side": side, "at": at} for id, side, at in figures]
    game = Scripted.scenario("galilee/quick-demo", table={"width": 60, "height": 60}, pieces=pieces, **scenario)
    game.act("start")
    streets.initiative(game)
    return game


def test_galilee_attacks():
    misses = odds(duelling(7, {}), "attack", "anchor", target="ember")["Miss"]
    game = duelling(9, knack("anchor", "attack", 2, re_roll=True))
    assert odds(game, "attack", "anchor", target="ember")["Miss"] == pytest.approx(misses**2)
    game.act("attack", "anchor", target="ember", dice=streets.MISS + streets.RIFLE_HIT)
    assert game["team:red"].wounds and "Knack re-roll" in why(game)
    game.game.undo()
    game.act("attack", "anchor", target="ember", dice=streets.RIFLE_HIT)


@pytest.mark.parametrize("modifier", [2, -9])
def test_galilee_hearts(modifier):
    game = duelling(4, knack("anchor", "hearts", modifier))
    game.adjust("ember", toughness=1, health=20, full_health=20)
    game.act("attack", "anchor", target="ember", dice=streets.RIFLE_HIT)
    assert game["ember"].health == 20 - max(0, 4 + modifier)


def skirmishing(scenario, gap=5):
    return acting(man("al", 10, 10, weapon="bolt-rifle"), foe("bo", 10 + gap, 10), **scenario)


def test_mines_shots():
    plain, game = skirmishing({}), skirmishing(knack("al", "to-hit", -2, re_roll=True))
    misses = odds(plain, "fire", "al")["Misses"]
    assert odds(game, "fire", "al")["Misses"] == pytest.approx((misses + 2 / 20) ** 2)
    game.act("fire", "al", dice=[19, 19])
    assert needed(game, "to-hit") == round(20 * (1 - misses)) - 2 and "Knack re-rolls" in why(game)


def test_mines_checks():
    plain, game = skirmishing({}), skirmishing(knack("bo", "check", 3, re_roll=True))
    was, now = (check(one.state, one["bo"], "Morale", "check") for one in (plain, game))
    assert now.needs == was.needs + 3 and now.working.endswith("+3 Knack, Knack re-rolls")
    game.act("fire", "al", dice=[1, CALLS_FOR_MORALE, 20, now.needs])
    assert not (game["bo"].broken or game["bo"].suppressed)


def test_mines_close_combat():
    plain, game = (skirmishing(one, gap=1) for one in ({}, knack("al", "close-combat", 4)))
    plain.adjust("al", morale=plain["al"].morale + 4)
    assert odds(game, "fight", "al") == odds(plain, "fight", "al") != odds(skirmishing({}, gap=1), "fight", "al")


def test_steel_rift_pools_and_defence_dice():
    rules = knack("b", "attack", 2)["special_rules"] + knack("r", "defence", -1, re_roll=True)["special_rules"]
    game = duel("laser", scenario={"special_rules": rules})
    [(pool, needs)], before = shot(duel("laser")), health(game, "r")
    assert shot(game) == [(pool + 2, needs + 1)]
    unharmed = (1 - (needs / 6) ** 2) ** (pool + 2)
    assert odds(game, "engage", "b", target="r")["No damage"] == pytest.approx(unharmed)
    game.act("engage", "b", target="r", dice=[6] * pool + [needs, needs] + [needs + 1, needs])
    assert health(game, "r")[0] == before[0] - 1 and "Knack re-roll" in why(game)


def firefight(scenario, target="army-squad C4"):
    return fight(p="para-squad C3", a=target, scenario=scenario)


def test_falklands_fire_and_damage_checks():
    plain, keen, soft = (firefight(one) for one in ({}, knack("p", "fire", 2), knack("a", "damage-check", -2)))
    chances = [odds(one, "fire", "p", target="a") for one in (plain, keen, soft)]
    assert chances[1]["No effect"] < chances[0]["No effect"] == chances[2]["No effect"]
    assert chances[2]["Unharmed"] < chances[0]["Unharmed"]
    lucky = firefight(knack("a", "damage-check", re_roll=True))
    assert odds(lucky, "fire", "p", target="a")["Unharmed"] > chances[0]["Unharmed"]
    lucky.act("fire", "p", target="a", dice=[2, 4, 6, 2])
    assert not lucky["a"].shaken and "Knack re-roll" in why(lucky)


def test_falklands_rallies():
    game = firefight(knack("a", "morale", 2, re_roll=True))
    game.adjust("a", shaken=True)
    game.act("add", id="s", profile="sergeant", side="argentine", hex="C4")
    game.next_turn(6, 6, 4, 3)
    assert not game["a"].shaken and "Knack re-roll" in why(game)


def test_a_rules_text_is_a_sentence_of_its_own(mission):
    rules = [{"name": "Ace", "text": "Good eye", "who": "ash"}, {"name": "Duck!", "text": "“Get down.”", "who": "ash"}]
    [ash] = (one for one in mission(special_rules=rules).view("umpire").scene.tokens if one.id == "ash")
    assert ash.notes[-2:] == ("Ace. Good eye.", "Duck! “Get down.”")
