"""An area that catches a hidden piece tells its enemy nothing, whatever is done in it."""

import pytest

from tests.language.actions.games import piece, playing

RULES = """
    actions:
      lob:
        target: enemy
        steps:
          - {{each: enemies, within: 3, then: [{{roll: hit, at-least: 1}}, {{lose: models}}, {step}]}}
          - {{status: pinned}}
    outcomes:
      reply: [{{roll: back, at-least: 1}}, {{say: "{{actor}} fires back."}}, {{lose: {{models: back}}}}]
      duck: {{status: pinned}}
      bleed: {{lose: models}}
"""


@pytest.mark.parametrize(
    ("step", "dice"),
    [
        ("{let: {nothing: 0}}", 1),
        ("{score: 2}", 1),
        ("{score: -1, who: target}", 1),
        ("{lose: ammo, who: actor}", 1),
        ("{advance: 2}", 1),
        ("{bring: ogres, side: nobody}", 1),
        ("{each: enemies, within: 3, then: {gain: pins}}", 1),
        ("{do: reply, swap: yes}", 2),
        ("{choose: [bleed, duck], by: target}", 1),
    ],
)
def test_its_enemy_is_shown_and_asked_the_same_with_it_as_without(step, dice):
    shown = []
    for hidden in ([], [piece("roy", 22, hidden=True)]):
        game = playing(RULES.format(step=step), piece("bob", 5), piece("rex", 20), *hidden)
        game.act("lob", "bob", dice=[6] * dice * (1 + len(hidden)))
        stops = [one.key for one in game.asked if not getattr(one, "secret", False)]
        shown.append((stops, [(one.text, one.rolls) for one in game.game.log("blue")], game.view("blue").scene))
    assert shown[0] == shown[1] and game["roy"].models == 4


def test_the_umpire_is_told_what_was_not_done():
    game = playing(RULES.format(step="{score: 2}"), piece("bob", 5), piece("rex", 20), piece("roy", 22, hidden=True))
    game.act("lob", "bob", dice=[6, 6])
    assert "Not done, as it would give Roy away: the piece’s side scores 2." in game.told()
    assert "Not done" not in game.told("red")


def test_nor_does_its_own_answer_to_the_harm_give_it_away():
    rules = """
        actions:
          lob: {target: point, steps: {each: enemies, within: 3, then: {lose: models}}}
          drop: {when: hurt, steps: [{gain: pins}, {score: -1}, {bring: chest, side: nobody}]}"""
    shown = []
    for hidden in ([], [piece("roy", 22, hidden=True)]):
        game = playing(rules, piece("bob", 5), piece("rex", 20), *hidden)
        game.act("lob", "bob", point=[20, 10])
        shown.append((game.told("blue"), game.view("blue").scene))
    assert shown[0] == shown[1] and "1 point from Red" in game.told("blue") and game["roy"].tracks["pins"] == 1
