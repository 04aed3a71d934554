"""Goes that are passed or lost, counts that are not a piece's, closed terrain, and how a long action is told."""

import pytest

from tests.language.actions.games import TABLE, card, odds_of, piece, playing, system_with
from umpire.engine.rules import Command
from umpire.engine.rules import odds as engine_odds
from umpire.engine.state import UMPIRE
from umpire.language.table.counts import count_of
from umpire.storage.formats.problems import BadFile

GROUND = (
    TABLE.replace("woods: {cover: 2}", "woods: {bars: [chief]}")
    .replace("statuses: {", "statuses: {bribed: {until: it-acts, forbids: [all]}, ")
    .replace(
        "tracks: {wounds: {",
        "tracks: {gold: {of: side, size: 2, sides: [blue]}, fog: {of: game, size: 1, starts: empty}, wounds: {",
    )
)
BRIBE = """
    actions:
      bribe:
        target: enemy
        require: {actor.gold: No money., not fog: Too foggy.}
        steps: [{lose: gold, who: actor}, {status: bribed}]
      mist: {when: turn-ends, for: game, steps: {set: {fog: turn = 2}}}
"""
FOUR = piece("bob", 5), piece("bill", 5, 20), piece("rex", 16), piece("rod", 16, 20)


def ordered(order):
    return playing(BRIBE, *FOUR, table=GROUND.replace("together, actions: 9", order))


def big_button(game):
    return next(one.title for one in game.view(UMPIRE).offers if one.primary)


def moment(game):
    return game.state.clock.turn, game.state.clock.side


def test_a_go_that_is_passed_costs_only_that_go_and_the_button_says_when_it_ends_the_phase():
    game = ordered("alternate")
    assert big_button(game) == "Pass this go"
    game.act("next")
    assert game.told("blue").endswith("No piece of Blue acts in this go, but one may later.")
    assert big_button(game) == "Pass, and end the phase"
    game.act("move", "rex", path=[(16, 12)])
    assert moment(game) == (1, "blue")
    game.act("next")
    game.act("next")
    assert moment(game) == (2, "blue")


@pytest.mark.parametrize(("order", "presses"), [("alternate", 1), ("sides", 2), ("player-turns", 2), ("together", 1)])
def test_a_status_that_forbids_everything_costs_one_go(order, presses):
    game = ordered(order)
    game.act("bribe", "bob", target="rex")
    assert game.refused("move", "rex", path=[(16, 12)]) == "statuses"
    for _ in range(presses):
        assert game["rex"].statuses == ("bribed",)
        game.act("next")
    assert game["rex"].statuses == ()
    assert "Rex misses its go, and is no longer bribed." in game.told("blue")


def test_a_piece_that_has_had_its_go_loses_the_next():
    game = ordered("alternate")
    game.act("move", "bill", path=[(5, 22)])
    game.act("move", "rex", path=[(16, 12)])
    game.act("bribe", "bob", target="rex")
    game.act("end-phase")
    assert game["rex"].statuses == ("bribed",)
    game.act("end-phase")
    assert game["rex"].statuses == ()


def test_a_side_spends_one_purse_and_the_game_keeps_its_weather():
    game = playing(BRIBE, *FOUR, table=GROUND)
    assert "gold" not in game["bob"].tracks
    assert game.refused("bribe", "rex", target="bob") == "bribe"
    game.act("bribe", "bob", target="rex")
    game.act("bribe", "bill", target="rod")
    assert "Gold of Blue: now 0." in game.told("red")
    assert game.refused("bribe", "bob", target="rex") == "bribe"
    game.act("change-count", count="gold/blue", value=1)
    game.act("next")
    game.act("next")
    assert game.view("red").scene.sheets[0].rows == (("Gold of Blue", "1 of 2"), ("Fog", "1 of 1"))
    assert game.refused("bribe", "bob", target="rex") == "bribe"
    game.act("next")
    game.act("bribe", "bob", target="rex")
    assert count_of(game.state, "gold", "blue") == 0


def test_terrain_bars_only_the_profiles_that_it_names():
    woods = {"kind": "woods", "points": [[8, 2], [14, 30]]}
    game = playing(
        BRIBE, piece("bob", 5), piece("boss", 5, 20, "chief"), piece("rex", 30), table=GROUND, features=[woods]
    )
    game.act("move", "bob", path=[(10, 10)])
    assert game.game.act(Command("move", "boss", {"path": [(10, 20)]})).refusal.reason == "Boss cannot enter the woods."


def test_a_headline_says_who_suffered_what():
    steps = "[{roll: x}, {each: friends, then: {lose: ammo}}, {status: pinned}, {status: aiming, who: actor}]"
    game = playing(f"actions: {{try: {{target: enemy, steps: {steps}}}}}", *FOUR, piece("ben", 5, 30))
    done = game.act("try", "bob", target="rex", dice=[1])
    assert [one.text for one in done.account.headlines] == [
        "Try by Bob against Rex: 1 ammo lost each (Bill and Ben); pinned (Rex); attacker: aiming."
    ]


SHOOT = """
    actions:
      shoot:
        target: enemy
        steps:
          - {roll: hits, dice: 6, at-least: 5}
          - {roll: saves, dice: hits, at-least: 6}
          - {lose: {wounds: hits - saves}}
          - {roll: nerve, die: 2d6}
          - {if: hits.ones > 6 or nerve > 7, status: pinned}
"""


def test_an_estimate_keeps_what_was_worked_out_and_tells_of_a_status(monkeypatch):
    monkeypatch.setattr(engine_odds, "MOST_EFFORT", 2000)
    found = odds_of(system_with(SHOOT), "shoot")
    unhurt = found.outcomes["No effect"] + found.outcomes["Pinned"]
    assert not found.exact and sum(found.outcomes.values()) == 1
    assert float(unhurt) == pytest.approx((13 / 18) ** 6, abs=0.02)
    assert float(found.outcomes["1 model lost, pinned"]) == pytest.approx(0.327 * 15 / 36, abs=0.03)


def test_odds_are_found_once_for_an_action(monkeypatch):
    game = playing("actions: {try: {target: enemy, steps: [{roll: x}, {lose: {wounds: x}}]}}")
    first = card(game, "try", "bob").workings.odds
    monkeypatch.setattr(engine_odds, "Context", None)
    assert card(game, "try", "bob").workings.odds == first != ()


def test_an_action_with_no_letter_is_given_one():
    assert next(one.key for one in system_with(SHOOT).actions if one.id == "shoot") == "S"


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ("saves", "the step that gives 'saves' must come before this"),
        ("hits.sixes", "hits.top counts the dice that show their highest face"),
        ("hits.one", "did you mean 'hits.ones'"),
        ("actor.side = blue", "put it in quotes: 'blue'"),
        ("actor.profile = old ogres", "put the name in quotes: 'old-ogres'"),
        ("hits-range", "put spaces round the sign: hits - range"),
        ("actor.moved", "did you mean 'actor.did.move'"),
        ("side.gold", "a track with `of: side`"),
        ("pinned", "actor.pinned or target.pinned"),
    ],
)
def test_an_unknown_name_is_told_what_to_do(text, advice):
    with pytest.raises(BadFile, match=advice):
        system_with(f"actions: {{try: {{steps: [{{roll: hits}}, {{if: {text}, say: Yes}}, {{roll: saves}}]}}}}")


def test_the_odds_of_an_exchange_say_who_comes_off_worse():
    steps = "[{roll: x}, {lose: {wounds: x}}, {lose: {wounds: 2}, who: actor}]"
    [odds] = card(playing(f"actions: {{try: {{target: enemy, steps: {steps}}}}}"), "try", "bob").workings.odds
    assert {name: round(6 * chance) for name, chance in odds.outcomes} == {
        "Both hurt, attacker more": 1,
        "Both hurt alike": 1,
        "Both hurt, target more": 2,
        "Target out, both hurt": 2,
    }
