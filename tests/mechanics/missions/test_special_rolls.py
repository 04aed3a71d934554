"""Every kind of roll that the editor offers is changed by a special rule, in the figure's favour, in every game."""

import random
from functools import cache

import pytest

from tests.language.actions.games import card, playing, system_with
from tests.mechanics.missions.test_special_rules import duelling, firefight, knack, odds, rifle_range, skirmishing, why
from tests.systems.hollywood.playing import NORTH, play
from tests.systems.hollywood.playing import fight as brawl
from tests.systems.steelrift.arena import duel
from umpire.engine.commands.running import advance, rolled
from umpire.engine.rules import Answer, Attempt, Choice, Command, Roll
from umpire.engine.rules.driver import Done
from umpire.language.actions.attempts import Attempt as Try
from umpire.language.actions.reading import deeds_of
from umpire.language.actions.weighing import worth_of
from umpire.mechanics.missions.system import rules_of
from umpire.systems import SYSTEMS, system_named

PLAYS = 16
RULES = """
    dice: {red: [{skulls: 1}, {}]}
    actions:
      shoot:
        target: enemy
        steps:
          - {roll: hits, dice: 2, at-least: 4}
          - {roll: saves, dice: hits, at-most: 2, by: target}
          - {lose: {wounds: hits - saves}}
      shell: {target: enemy, steps: [{roll: blast, die: d3}, {lose: {wounds: blast}}]}
      pray:
        steps:
          - {roll: omen, die: red}
          - {roll: weather, by: umpire}
          - {gain: {pins: omen.skulls + weather}}
"""


def rallying(scenario):
    game = firefight(scenario)
    game.adjust("a", shaken=True)
    game.act("add", id="s", profile="sergeant", side="argentine", hex="C4")
    game.act("end-turn")
    return game


def lost(id):
    return lambda state: id not in state or state[id].lost


def unhurt(id):
    return lambda state: not (state[id].shaken or state[id].out)


def hull(sign):
    return lambda state: sign * (state["r"].armour + state["r"].structure)


def models(sign):
    return lambda state: sign * state["rex"].models


def steady(state):
    return not (state["bo"].broken or state["bo"].suppressed)


def in_a_file(scenario):
    return playing(RULES, **scenario)


def far_apart(scenario):
    game = duelling(9, scenario)
    game.adjust("ember", toughness=1)
    return game


def lasers(scenario):
    return duel("laser", scenario=scenario)


def daunted(scenario):
    return play("shoot", gi=(10, 20), skull=(10, 10), scenario=scenario)


def listening(scenario):
    return play("guards", guard=NORTH, noise=[(20, 24)] * 3, scenario=scenario)


def aimed(action, actor, target):
    return Command(action, actor, {"target": target})


SHOT, DUEL = aimed("shoot", "gi", "agent"), aimed("attack", "anchor", "ember")
FIRE, ENGAGE = aimed("fire", "p", "a"), aimed("engage", "b", "r")
CASES = {
    ("hollywood", "to-hit"): (rifle_range, "gi", SHOT, lost("agent")),
    ("hollywood", "to-wound"): (rifle_range, "gi", SHOT, lost("agent")),
    ("hollywood", "pluck"): (daunted, "gi", aimed("shoot", "gi", "skull"), "to-hit"),
    ("hollywood", "fight"): (lambda rules: brawl(scenario=rules), "gi", Command("fight", "gi"), "beats Hydra Agent"),
    ("hollywood", "reaction"): (listening, "guard", Command("react", "guard"), lambda state: state["guard"].alerted),
    ("galilee", "attack"): (far_apart, "anchor", DUEL, lambda state: -state["ember"].health),
    ("galilee", "hearts"): (far_apart, "anchor", DUEL, lambda state: -state["ember"].health),
    ("mines", "to-hit"): (skirmishing, "al", Command("fire", "al"), "and scores"),
    ("mines", "check"): (skirmishing, "bo", Command("fire", "al"), steady),
    ("mines", "close-combat"): (lambda rules: skirmishing(rules, gap=1), "al", Command("fight", "al"), lost("bo")),
    ("falklands", "fire"): (firefight, "p", FIRE, "against morale"),
    ("falklands", "damage-check"): (firefight, "a", FIRE, unhurt("a")),
    ("falklands", "morale"): (rallying, "a", Command("initiative"), unhurt("a")),
    ("steelrift", "attack"): (lasers, "b", ENGAGE, hull(-1)),
    ("steelrift", "defence"): (lasers, "r", ENGAGE, hull(1)),
    ("trial", "hits"): (in_a_file, "bob", aimed("shoot", "bob", "rex"), models(-1)),
    ("trial", "saves"): (in_a_file, "rex", aimed("shoot", "bob", "rex"), models(1)),
    ("trial", "blast"): (in_a_file, "bob", aimed("shell", "bob", "rex"), models(-1)),
}
"""A game, who has the rule, an action, and what is good for him: a measure of the state, a further roll or words."""
RIGGED = {("mines", "check"): {"to-hit": [1], "effect": [17]}}


@cache
def offered():
    systems = (*map(system_named, SYSTEMS), system_with(RULES))
    return {(system.id, kind.id): kind for system in systems for kind in rules_of(system).stage.rolls}


def usual(request):
    return Answer(request.default) if isinstance(request, Choice) else None


def fortune(case, *change, **more):
    """How well he does with the console's dice, which each kind of roll draws from its own seed."""
    make, bearer, command, good = CASES[case]
    game, total, reasons = make(knack(bearer, case[1], *change, **more) if change else {}), 0, set()
    for seed in range(PLAYS):
        dice = {}

        def answer(request, context, seed=seed, dice=dice):
            if not isinstance(request, Roll):
                return usual(request)
            rng = dice.setdefault(request.name, random.Random(f"{request.name} {seed}"))
            return Answer(faces) if (faces := RIGGED.get(case, {}).get(request.name)) else rolled(request, rng)

        done = advance(game.game.system, game.state, Attempt(command), answer)
        assert isinstance(done, Done), done
        told = " ".join([*dice, *(line.text for line in done.account.lines)])
        total += good in told if isinstance(good, str) else good(done.run.context.state)
        reasons |= {f"{fact.name} {fact.note}" for line in done.account.lines for fact in line.why}
    assert any("Knack" in one for one in reasons) == bool(change)
    assert not change or game.token(bearer).notes[-1].lower().startswith(f"knack. {offered()[case].title.lower()}: ")
    return total


def test_every_kind_that_is_offered_has_a_case():
    assert set(offered()) == set(CASES)


@pytest.mark.parametrize("case", CASES, ids="/".join)
def test_a_plus_or_a_re_roll_helps_and_a_minus_hinders_and_why_says_so(case):
    plain, step = fortune(case), 8 if case[0] == "mines" else 3
    assert fortune(case, -step) < plain < fortune(case, step)
    assert not offered()[case].can_fail or fortune(case, 0, re_roll=True) > plain


def test_a_game_in_a_file_has_them_on_its_card_in_its_odds_and_for_typed_dice():
    rules = knack("bob", "hits", 1, re_roll=True)["special_rules"] + knack("rex", "saves", 1)["special_rules"]
    game = in_a_file({"special_rules": rules})
    assert [(one.name, one.value) for one in card(game, "shoot", "bob").workings.rows][-5:] == [
        ("Knack", "+1"), ("Knack", "re-roll"), ("Knack", "+1"), ("Hits", "3+"), ("Saves", "3 or less")
    ]  # fmt: skip
    assert odds(game, "shoot", "bob")["No effect"] == pytest.approx((1 - 8 / 9 / 2) ** 2)
    game.act("shoot", "bob", dice=[3, 2, 3, 3, 4])
    assert game["rex"].models == 4 and "Knack re-roll on hits" in why(game, "red")


def test_the_computer_weighs_an_action_of_a_game_in_a_file_with_them():
    def worth(scenario):
        game = in_a_file(scenario)
        shell = next(one for one in deeds_of(game.game.system.definition) if one.id == "shell")
        return worth_of(game.state, Try(shell, game["bob"], game["rex"]))

    assert worth({}) < worth(knack("bob", "blast", 1))


def test_steel_rift_re_rolls_are_typed_as_counts_at_a_real_table_even_for_one_die():
    game = duel("laser", scenario=knack("r", "defence", re_roll=True))
    counted = {}

    def answer(request, context):
        if not isinstance(request, Roll):
            return usual(request)
        counted[request.name] = request.field.tally
        return Answer([1] + [6] * (len(request.field.dice) - 1))

    game.game.act(Command("engage", "b", {"target": "r"}, reported=True), answer)
    assert counted["defence"] and counted["evade"]


@pytest.mark.parametrize(
    "case",
    [
        ("hollywood", "to-hit"),
        ("galilee", "attack"),
        ("mines", "to-hit"),
        ("falklands", "fire"),
        ("steelrift", "attack"),
    ],
    ids="/".join,
)
def test_the_computer_thinks_more_of_an_attack_that_a_rule_helps(case):
    make, bearer, command, _ = CASES[case]

    def worth(scenario):
        game = make(scenario)
        ideas = game.game.system.tactics.ideas(game.state, game[bearer])
        return max(one.worth for one in ideas if one.action == command.action)

    plain = worth({})
    assert worth(knack(bearer, case[1], 2)) > plain
    assert not offered()[case].can_fail or worth(knack(bearer, case[1], re_roll=True)) > plain
