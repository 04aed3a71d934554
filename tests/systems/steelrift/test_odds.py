"""The odds on each kind of attack's card are those of the attack itself."""

import re

import pytest

from tests.odds_shown import assert_odds_hold, odds_shown
from tests.systems.steelrift.arena import arena, duel, hev, model, square
from umpire.engine.rules import Command

SPOTTER = hev((8, 14), "light", "target-designator", facing=90)
JAMMER = ["electronic-countermeasures"]


def engage(game):
    return game, Command("engage", "b", {"target": "r"})


def veteran():
    game = duel("missiles")
    game.adjust("r", rerolls=2)
    return engage(game)


ATTACKS = {
    "engage in cover": lambda: engage(duel("shot-cannon", gap=7, terrain=[square("woods", 18, 19)])),
    "ceramic armour": lambda: engage(duel("laser", target=["ceramic-armour"])),
    "pilot's re-rolls": veteran,
    "borrowed sight": lambda: engage(duel("missiles", terrain=[square("building", 18, 19)], target=JAMMER, b2=SPOTTER)),
    "smash": lambda: (duel("melee-weapon", gap=2, facing=90), Command("smash", "b", {"target": "r"})),
    "strike": lambda: (
        duel(target=JAMMER, b2=SPOTTER, b3=model("orbital-laser")),
        Command("strike", "b3", {"target": "r"}),
    ),
}


def named(shown, game, id):
    """What the target lost, as the card would put it. No attack here gets through its armour, except by AP."""

    def outcome_of(done):
        after = done.run.context.state[id]
        damage, ap = game[id].armour - after.armour, game[id].structure - after.structure
        if not damage:
            return "Jammed" if any(" jams " in line.text for line in done.account.lines) else "No damage"
        for name in shown:
            band = re.fullmatch(r"(\d+)(?:–(\d+))? damage(?: \+ (\d+) AP)?", name)
            if band and int(band[1]) <= damage <= int(band[2] or band[1]) and int(band[3] or 0) == ap:
                return name
        return f"{damage} damage and {ap} AP"

    return outcome_of


@pytest.mark.parametrize("attack", ATTACKS)
def test_the_odds_shown_are_the_odds_played(attack):
    game, command = ATTACKS[attack]()
    assert_odds_hold(game.game, command, named(odds_shown(game.game, command), game, "r"), plays=120)


def test_a_mines_odds_are_shown_as_its_owner_decides():
    game = arena(b=hev((18, 24), "medium", "submunitions"), r=model("mine", (18, 20)))
    game.game.act(Command("turn", "b", {"facing": 10}))
    (odds,) = game.view().prompt.workings.odds
    assert [chance for _, chance in odds.outcomes] == [1 / 8, 3 / 8, 3 / 8, 1 / 8]


def test_the_card_gives_each_modifier_and_puts_a_big_pools_damage_in_three_bands():
    game = duel("rotary-cannon", "howitzer", weight_class="ultra", facing=90, terrain=[square("woods", 18, 19)])
    game.act("lock-on", "b", target="r")
    game.game.act(Command("engage", "b", {"target": "r"}))
    card = game.view().prompt.workings
    assert [(row.name, row.value, row.note) for row in card.rows[:4]] == [
        ("r's pools and saves", "", ""),
        ("Rotary Cannon", "13 dice, 5+", "13 +1 side arc −1 Covering; dice −1 Lock On"),
        ("Howitzer", "4 dice, 5+", "4 +1 side arc −1 Covering; dice −1 Lock On"),
        ("As measured", "", ""),
    ]
    assert [[name for name, _ in one.outcomes] for one in card.odds] == [
        ["No damage", "1–2 damage", "3–4 damage", "5–6 damage"],
        ["No damage", "1–2 damage", "3–4 damage"],
    ]
    assert [(one.kind, one.radius) for one in card.overlays] == [("ring", 4), ("line", 0)]
    assert [row.name for row in card.rows].count("Sight") == 1


def test_an_hevs_sight_is_drawn_as_far_as_it_can_shoot():
    game = arena(b=hev((18, 35), "medium", "laser"))
    cone = next(one for one in game.game.system.aids(game.state, game["b"]) if one.kind == "cone")
    assert min(y for _, y in cone.points) <= 0


def test_damage_is_listed_from_least_to_most():
    shown = odds_shown(duel("laser", target=["ceramic-armour"]).game, Command("engage", "b", {"target": "r"}))
    assert list(shown) == ["No damage", "1 damage", "1 damage + 1 AP", "2 damage", "2 damage + 1 AP"]
