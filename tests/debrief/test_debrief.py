import random
from contextlib import closing
from dataclasses import replace
from itertools import product
from math import prod

import pytest

from tests.debrief.playing import begun
from umpire.bots.autoplay import take_step
from umpire.bots.trials import BOTS
from umpire.debrief.events import events_of
from umpire.debrief.luck import added_up
from umpire.debrief.wording import Cast
from umpire.engine.dice import D6, at_least, at_most, count, total
from umpire.engine.fields import Dice
from umpire.engine.rules import Answer, Command, Roll
from umpire.engine.rules.gambles import gamble_of
from umpire.engine.rules.steps import Gamble
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.host.host import Host
from umpire.host.opening import stored
from umpire.host.reading import ReadOnlyGame
from umpire.host.seats import CONSOLE
from umpire.host.second_chance import bringing_back
from umpire.mechanics.pieces import Fighter
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import read_game, save_copy


def debrief(game, audience=EVERYONE):
    return ReadOnlyGame(getattr(game, "game", game)).debrief(audience)


@pytest.fixture
def street():
    """On the tally board, with Ann and Bea against Eve and Flo."""
    game = begun("galilee/street-fight")
    game.game.act(Command("settings", args={"measuring": "none"}))
    for id, name in {"anchor": "Ann", "brook": "Bea", "ember": "Eve", "flint": "Flo"}.items():
        game.adjust(id, player=name)
    game.act("play-card", "blue", card="9")
    game.act("play-card", "red", card="4")
    game.act("go-first")
    return game


def finish_off(game, firer, target):
    game.adjust(target, health=1)
    game.mark("attack", firer, target=target, result="1")


def told(story):
    return {one.name: one.text for one in story.deeds}


def test_it_tells_who_won_the_turning_points_and_each_players_deeds(street):
    street.mark("attack", "brook", target="flint", result="2")
    finish_off(street, "anchor", "ember")
    street.act("score-now")
    story = debrief(street)
    assert (story.headline, story.credit) == ("Victory: Blue", "Well played, Ann and Bea.")
    assert story.cost == "Losses in one turn: Blue none, Red 1 of 4. Wounds suffered: Blue 0, Red 3."
    assert [(one.title, one.text, one.side) for one in story.moments] == [
        ("Flint is hit", "Bea's Brook hits Flo's Flint for 2 wounds.", "blue"),
        ("First to fall", "Ann's Anchor puts Eve's Ember out of the game.", "blue"),
    ]
    assert told(story) == {
        "Ann": "Put Eve's Ember out of the game. Came through without a scratch.",
        "Bea": "Dealt 2 wounds to Flo's Flint. Came through without a scratch.",
        "Eve": "Fell to Ann's Anchor in turn 1.",
        "Flo": "Was hit, and stayed in the fight.",
    }
    assert [one.name for one in story.deeds if one.honour] == ["Ann"]


def test_the_tide_turns_where_a_winner_who_was_behind_goes_ahead(street):
    for firer, target in (("ember", "dart"), ("anchor", "garnet"), ("brook", "flint")):
        finish_off(street, firer, target)
    street.act("score-now")
    tide = next(one for one in debrief(street).moments if one.title == "The tide turns")
    assert tide.text == "Bea's Brook puts Flo's Flint out of the game."


def test_a_fall_that_is_undone_or_put_right_is_not_told(street):
    finish_off(street, "anchor", "ember")
    street.game.undo()
    finish_off(street, "brook", "flint")
    street.adjust("flint", health=3)
    street.act("score-now")
    assert debrief(street).cost.startswith("Nobody was lost in one turn.")
    assert not any(one.felled for one in debrief(street).deeds)


def test_a_correction_of_the_present_is_told_as_part_of_the_step_that_it_corrects(street):
    street.adjust("ember", health=1)
    street.mark("attack", "anchor", target="ember", result="miss")
    game, shot = street.game, street.game.history.head
    street.mark("attack", "ember", target="brook", result="miss")
    key = next(key for key in game.amend(shot).run.asked if key.startswith("declare"))
    game.overrule(key, {"result": "1"})
    assert game.answer(True).request.name == "misfits"
    game.answer("present")
    while game.waiting:
        game.answer(game.waiting.request.default)
    assert game.history.present.account.retold
    (moment,) = debrief(street, UMPIRE).moments
    assert (moment.text, moment.step) == ("Ann's Anchor puts Eve's Ember out of the game.", shot)


def test_it_is_read_from_the_file_without_any_rule(street, tmp_path):
    finish_off(street, "anchor", "ember")
    street.act("score-now")
    save_copy(street.game, tmp_path / "a.umpire")
    opened = read_game(tmp_path / "a.umpire")
    opened.system = replace(opened.system, actions=(), settle=None, score=None)
    assert debrief(opened) == debrief(street)


def test_the_longest_name_is_found_and_a_namesake_who_acts_is_preferred():
    short, long, twin = (
        Fighter(id=id, name=name) for id, name in (("a", "Al 1"), ("b", "Hero of Al 1"), ("c", "Al 1"))
    )
    assert Cast([short, long, twin]).named_in("Hero of Al 1 saves Al 1 and Al 12") == [long, short]
    assert Cast([short, long, twin], ["c"]).named_in("Al 1") == [twin]


def gamble(dice, reading, value, **more):
    good = tuple(at for at, face in enumerate(D6.faces, 1) if reading.good(face)) if reading.good else None
    field = Dice(dice, good if len(dice) == 1 or reading.tally else None)
    return gamble_of(
        Roll(key="", name="x", title="", field=field, by="blue", reading=reading, **more), Answer(value), 0
    )


def test_a_roll_keeps_its_real_odds():
    assert gamble(D6 * 1, at_least(5), [6]).as_good == pytest.approx(1 / 3)
    assert gamble(D6 * 2, at_most(3), [1, 2]).as_good == pytest.approx(3 / 36)
    assert gamble(D6 * 3, count(lambda n: n >= 5), {"count": 2}).as_good == pytest.approx(7 / 27)
    assert gamble(D6 * 2, total(), [1, 1], success=at_least(7)).as_bad == pytest.approx(15 / 36)
    assert gamble(D6 * 2, total(), [1, 1]) is None
    assert gamble(D6 * 1, at_least(1), [3]) is None


def test_a_run_of_rolls_has_the_odds_that_counting_every_way_gives():
    rolls = [Gamble("", "", chances, 1) for chances in ((0.5, 0.5), (0.1, 0.6, 0.3), (0.8, 0.2))]
    ways = product(*(enumerate(one.chances) for one in rolls))
    as_good = sum(prod(chance for _, chance in way) for way in ways if sum(n for n, _ in way) >= 3)
    assert added_up(rolls).as_good == pytest.approx(as_good)


def test_luck_goes_to_the_player_who_rolled_against_the_odds():
    game = begun("mines/farmhouse")
    men = [one for one in game.state.all(Fighter) if one.side == "attacker"]
    for man, name in zip(men, ("Ann", "Bea"), strict=False):
        game.adjust(man.id, player=name)
    step = game.game.history.present
    rolls = [Gamble("to-hit", "attacker", (0.5, 0.5), got, about=man.id) for man, got in zip(men, (1, 0), strict=False)]
    step.told = replace(step.account, gambles=(*rolls * 4, Gamble("wander", "attacker", (0.99, 0.01), 1)))
    assert debrief(game, "attacker").luck == ()
    game.act("score-now")
    assert [(one.title, one.text) for one in debrief(game).luck] == [
        (
            "Luckiest: Ann",
            "The dice gave Ann 4 successes, where the odds promised 2. Only 1 game in 16 is so kind.",
        ),
        (
            "Unluckiest: Bea",
            "The dice gave Bea no successes, where the odds promised 2. Only 1 game in 16 is so cruel.",
        ),
    ]


@pytest.mark.parametrize(
    ("scenario", "options", "secret"),
    [
        ("mines/farmhouse", {}, "was a mine: satchel charge, remote detonator. It never went off."),
        ("hollywood/secret-base", {}, "was the true way in."),
        ("hollywood/stolen-artefact", {}, "which hid Dr Erskine's diary."),
        ("falklands/farm-patrol", {}, "The British never spotted"),
        ("galilee/street-fight", {"hidden-movement": "true"}, "Red never once saw"),
    ],
)
def test_secrets_are_turned_over_only_while_the_game_is_over(scenario, options, secret):
    game = begun(scenario, **options)
    game.game.act(Command("note", args={"text": "For my eyes"}))
    assert debrief(game, UMPIRE).secrets == ()
    game.act("score-now")
    assert any(secret in one for one in debrief(game).secrets)
    assert "For my eyes" not in repr(debrief(game, UMPIRE))
    game.game.undo()
    assert debrief(game).secrets == ()


def test_a_finished_campaign_turns_over_nothing():
    game = load_scenario("steelrift-campaign/club-campaign").start(random.Random(1))
    game.history.state = game.state.after({"clock": game.state.clock.but(over=True, verdict="Ann wins.")})
    story = debrief(game)
    assert (story.verdict, story.secrets, story.moments, story.deeds) == ("Ann wins.", (), (), ())


@pytest.mark.parametrize(
    "scenario",
    [
        "galilee/quick-demo",
        "steelrift/quick-start",
        "mines/farmhouse",
        "falklands/farm-patrol",
        "hollywood/convoy-ambush",
    ],
)
def test_in_every_game_a_fighter_is_credited_with_a_blow_and_odds_are_kept(scenario):
    host = Host(game := load_scenario(scenario).start(random.Random(1)))
    players = {side: BOTS["computer"](random.Random(2)) for side in game.state.sides}

    def enough():
        events = events_of(game.system, game.history, UMPIRE)
        return any(blow.by for one in events for blow in one.blows) and any(t.by for one in events for t in one.throws)

    while not enough():
        assert not game.state.clock.over
        for _ in range(5):
            game.state.clock.over or take_step(game, players)
    story = host.game.debrief(UMPIRE)
    assert any(one.harm for one in story.deeds)


def test_a_campaigns_story_grows_from_the_debrief_of_each_game(home):
    campaign = stored(Host(load_scenario("hollywood-campaign/howling-commandos").start()))
    with closing(campaign), closing(campaign.start_fixture(campaign.standings()[0].fixture)) as played:
        played.act(played.asker(CONSOLE), Command("adjust", "clock", {"turn": 3}))
        played.act(played.asker(CONSOLE), Command("score-now"))
        campaign.hand_in(campaign.asker(CONSOLE), played)
        assert "Nobody was lost in three turns." in campaign.game.view("axis").scene.story[0]


@pytest.mark.parametrize(("between", "felled"), [(False, 1), (True, 0)])
def test_taps_that_follow_straight_on_from_an_attack_are_its_result(street, between, felled):
    street.mark("attack", "anchor", target="ember", result="miss")
    if between:
        street.mark("aim", "brook")
    street.tap("ember", "Health", 1)
    street.mark("out", "ember")
    street.mark("out", "flint")
    deeds = {one.name: one for one in debrief(street, UMPIRE).deeds}
    assert (deeds["Ann"].felled, deeds["Bea"].felled, deeds["Flo"].text) == (felled, 0, "Fell in turn 1.")


def test_a_heart_that_is_tapped_back_was_never_lost(street):
    whole = street["flint"].health
    street.mark("attack", "brook", target="flint", result="2")
    street.tap("flint", "Health", whole - 1)
    assert told(debrief(street, UMPIRE))["Bea"].startswith("Dealt 1 wound to")
    street.tap("flint", "Health", whole)
    assert told(debrief(street, UMPIRE))["Flo"] == "Came through without a scratch."


def test_a_fall_names_its_striker_and_the_losses_say_who_came_back(street):
    street.mark("attack", "anchor", target="ember", result="miss")
    street.mark("out", "ember")
    street.game.act(bringing_back(ReadOnlyGame(street.game), "Eve"))
    story = debrief(street, UMPIRE)
    assert story.moments[0].text.endswith("It was the work of Ann's Anchor.")
    assert "Red 1 of 4 (1 brought back)." in story.cost


@pytest.mark.parametrize(("rolls", "titles"), [(8, []), (10, ["Fair dice"])])
def test_the_dice_are_called_fair_only_after_ten_rolls(street, rolls, titles):
    step, evens = street.game.history.present, [Gamble("attack", "blue", (0.5, 0.5), n % 2) for n in range(rolls)]
    step.told = replace(step.account, gambles=tuple(evens))
    assert [one.title for one in debrief(street, UMPIRE).luck] == titles
