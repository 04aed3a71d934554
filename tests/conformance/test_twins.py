"""No secret reaches a side in play, and a leak that is planted in any game is found."""

import random
import zlib
from dataclasses import replace

import pytest

from tests.conformance import audience
from tests.conformance.audience import Leak
from tests.conformance.cases import FROM_FILES, LONG, PLAYABLE, Case, cases_of, every, hider
from tests.conformance.playing import Play
from tests.conformance.twins import Twins
from tests.systems.falklands.playing import fight
from umpire.boards.hexes.grid import centre
from umpire.engine.commands.campaigns import Counted
from umpire.engine.rules import Command
from umpire.engine.rules.draft import Draft
from umpire.engine.state import EVERYONE, UMPIRE, Tables
from umpire.storage.catalogue.games import system_named

pytestmark = pytest.mark.usefixtures("qapp")

STEPS = 150 if LONG else 20

SECRETIVE = {
    "galilee": (Case("galilee/street-fight", options=1), 0),
    "hollywood": (Case("hollywood/sentry-post"), 1),
    "falklands": (Case("falklands/farm-patrol"), 1),
    "mines": (Case("mines/farmhouse", seed=1), 1),
    "steelrift-campaign": (Case("steelrift-campaign/club-campaign"), 0),
    "open": (Case("open/four-corners"), 0),
}
"""A game of each system that hides anything, and the seat of a side that is kept in the dark."""


def twins_of(case, seat, plant=lambda system: system):
    game = case.start()
    while len(game.state.sides) < 2:
        Play(game, case.rng(f"joining {game.history.head}")).on(1)
    game.system = plant(game.system)
    return Twins(game, game.state.sides[seat], case.rng(f"twins {seat}"))


def in_the_usual_way(case):
    return case.measuring == system_named(case.system).measuring[0]


def seated(system_id):
    """The games of `SECRETIVE` have a test of their own."""
    cases = [case for case in cases_of(system_id) if case.whole and hider(system_id)]
    if LONG:
        return [(case, seat) for case in cases for seat in (0, 1)]
    secretive = {(case.scenario, case.options) for case, _ in SECRETIVE.values()}
    return [
        (case, number % 2)
        for number, case in enumerate(cases)
        if not ((case.scenario, case.options) in secretive and in_the_usual_way(case))
    ]


@pytest.mark.parametrize(("case", "seat"), every(seated), ids=str)
def test_a_side_is_given_the_same_in_both_twins(case, seat):
    from_a_file = case.system in FROM_FILES
    met = twins_of(case, seat).on(STEPS // 2 if from_a_file or not (LONG or in_the_usual_way(case)) else STEPS).met
    assert met["reports"] and (met["Done"] or not from_a_file)


@pytest.mark.parametrize("system_id", [id for id in PLAYABLE if id in SECRETIVE or id not in FROM_FILES])
def test_a_game_hides_something_or_shows_everything(system_id):
    system = system_named(system_id)
    if system_id in SECRETIVE:
        met = twins_of(*SECRETIVE[system_id]).on(STEPS).met
        assert met["reports"] and met["Done"], "no step was compared while the twins differed"
    else:
        case = cases_of(system_id)[0]
        play = Play(case.start(), case.rng("players"))
        play.on(2)
        state, shown = play.game.state, set(system.entities) - {Counted}
        assert not hider(system_id) and EVERYONE in system.audience
        assert all(one == state[one.id] for one in system.reveal(state, EVERYONE))
        assert all(one.id in system.known(state, EVERYONE) for one in state if type(one) in shown)


def found(system_id, channel, plant=lambda system: system):
    """It takes the first game in which the leak shows, so that no change to a rule's dice undoes the test."""
    case, seat = SECRETIVE[system_id]
    with pytest.raises(Leak, match=f"a secret shows in the {channel}"):
        for seed in range(case.seed, case.seed + 10):
            twins_of(replace(case, seed=seed), seat, plant).on(STEPS)


def around_actions(wrapper):
    """A plant that has `wrapper(c, action)` run every action."""

    def wrapped(one):
        return replace(one, run=lambda c, actor: wrapper(c, one.run(c, actor)))

    return lambda system: replace(system, actions=tuple(map(wrapped, system.actions)))


def hint(state):
    return str(zlib.crc32(repr([one for one in state if not isinstance(one, Tables)]).encode()))


@pytest.mark.parametrize("system_id", SECRETIVE)
def test_telling_everyone_every_hidden_action_is_found(system_id, monkeypatch):
    log = Draft.log
    monkeypatch.setattr(Draft, "log", lambda *args, **more: log(*args, **more | {"to": EVERYONE}))
    found(system_id, "log")


@pytest.mark.parametrize("system_id", ["galilee", "hollywood", "falklands"])
def test_telling_only_that_something_was_done_out_of_sight_is_found(system_id):
    async def stirring(c, action):
        await action
        c.log("Something stirs.", to=EVERYONE, dice=False)

    found(system_id, "log", around_actions(stirring))


@pytest.mark.parametrize("system_id", SECRETIVE)
def test_a_game_that_reveals_everything_does_not_excuse_itself(system_id):
    def reveal(state, _):
        return [one for one in state if isinstance(one, system_named(system_id).entities)]

    found(system_id, "view", lambda system: replace(system, reveal=reveal))


@pytest.mark.parametrize("system_id", SECRETIVE)
def test_a_secret_on_the_card_of_a_prompt_is_found(system_id):
    async def hinting(c, action):
        c.fact("Hint", hint(c.state))
        await action

    found(system_id, "(prompt|refusal)", around_actions(hinting))


def test_a_refusal_that_depends_on_a_secret_is_found():
    async def refusing(c, action):
        await action
        c.require(c.side != "argentine" or int(hint(c.state)) % 2, "Not now.", "stacking")

    found("falklands", "refusal", around_actions(refusing))


def test_a_secret_sent_to_a_phone_alone_is_found(monkeypatch):
    made = audience.Seat
    monkeypatch.setattr(audience, "Seat", lambda name, side: made(name=name, side="red"))
    found("galilee", "phone frames")


def test_a_secret_in_a_report_alone_is_found(monkeypatch):
    report_of = audience.report_of
    monkeypatch.setattr(audience, "report_of", lambda game, _: report_of(game, UMPIRE))
    found("galilee", "report")


def test_a_secret_in_a_beat_alone_is_found(monkeypatch):
    """Every piece that changes makes a noise, seen or not."""
    put = Draft.put

    def noisily(draft, entity):
        draft.cue("noise", text=repr(entity), to=EVERYONE)
        return put(draft, entity)

    monkeypatch.setattr(Draft, "put", noisily)
    found("galilee", "show")


def test_a_move_that_waits_only_for_an_ambush_is_found(monkeypatch):
    def walk_past(seed):
        game = fight("woods D4", "woods A9-H9", "woods A12-H12", p="para-squad C1", a="army-squad D4").game
        assert Twins(game, "british", random.Random(seed)).give(Command("move", "p", {"path": [centre("C2")]}))

    for seed in range(4):
        walk_past(seed)
    monkeypatch.setattr("umpire.systems.falklands.fire.opportunity.may_interrupt_step", lambda c, reaction: None)
    with pytest.raises(Leak, match="a secret shows in the wait"):
        for seed in range(4):
            walk_past(seed)
