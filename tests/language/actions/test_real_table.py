"""What the umpire reports from a real table does all that the console's own dice would."""

from tests.language.actions.games import piece, playing
from tests.scripted import Each
from umpire.engine.rules import Command

RULES = """
    actions:
      shoot:
        target: enemy
        steps:
          - {lose: ammo, who: actor}
          - {roll: hits, dice: 2, at-least: 4}
          - {roll: kills, dice: hits, at-least: 4}
          - {lose: {models: kills}}
          - {if: hits, status: pinned}
          - {score: kills}
      brawl:
        target: enemy
        steps: [{roll: blows, die: d3}, {lose: {models: blows - 1}}, {if: blows > 1, result: Wins}]
      hail:
        steps: [{roll: hits, dice: 9, at-least: 2}, {score: hits}, {if: hits, result: "{hits} in"}]
      rush: {target: enemy, steps: [{roll: far}, {advance: far}]}
      flinch: {when: hurt, steps: {gain: {pins: lost}}}
      revenge: {when: out, target: enemy, steps: {status: pinned}}
"""


def offered(game, action):
    results = game.game.act(Command(action, "bob", reported=True)).request.field.results
    game.game.cancel()
    return [one.label for one in results]


def test_each_ending_is_offered_unless_its_words_leave_something_open():
    game = playing(RULES, measuring="none")
    assert offered(game, "shoot") == ["No effect", "Pinned", "1 lost, pinned", "2 lost, pinned"]
    assert offered(game, "brawl") == ["No effect", "Wins (1 lost)", "Wins (2 lost)"]
    assert offered(game, "rush") == []
    assert offered(game, "hail") == ["No effect", *(f"{hits} in" for hits in range(2, 10))]


def test_a_tapped_result_does_all_that_its_dice_would_and_makes_up_none():
    tapped, rolled = playing(RULES, measuring="none"), playing(RULES, measuring="none")
    tapped.mark("shoot", "bob", target="rex", result="2 models lost, pinned")
    rolled.mark("shoot", "bob", target="rex", dice=[6, 6, 6, 6])
    assert list(tapped.state) == list(rolled.state) and tapped["rex"].tracks["pins"] == 2
    assert "hits 2" in rolled.told() and "hits" not in tapped.told()


def test_the_umpires_own_wounds_set_off_what_an_actions_would():
    game = playing(RULES, piece("bob", 5), piece("ben", 30), piece("rex", 16), piece("roy", 40))
    game.mark("hand-wound", "rex")
    game.tap("rex", "Models", 2)
    game.mark("hand-hide", "rex")
    game.mark("hand-hide", "rex")
    assert game["rex"].tracks["pins"] == 3
    game.mark("hand-out", "rex", automatic_target=Each("ben"))
    assert (game["bob"].statuses, game["ben"].statuses) == ((), ("pinned",))
