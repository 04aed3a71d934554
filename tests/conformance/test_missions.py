"""Every game, played at random with a mission: it ends, undoes, reopens and keeps the mission's secrets."""

from dataclasses import replace

import pytest

from tests.conformance import examining, twins
from tests.conformance.audience import Leak
from tests.conformance.cases import LONG, smallest_of
from tests.conformance.missions import MissionCase, hidden_with_mission, twisted_with_mission
from tests.conformance.playing import Play
from tests.conformance.twins import Twins
from umpire.engine.commands.offers import offers
from umpire.engine.rules import Command
from umpire.engine.state import EVERYONE, UMPIRE
from umpire.mechanics.missions import showing
from umpire.mechanics.missions.effects import Happening
from umpire.mechanics.missions.entities import Cue
from umpire.mechanics.missions.system import BUTTON
from umpire.systems import SYSTEMS, system_named

pytestmark = pytest.mark.usefixtures("qapp")

STEPS = 150 if LONG else 9
HIDING = {"galilee": 1}
"""The option set in which a game hides its pieces, if it does not always."""


def case_of(system_id, measuring="", seed=0):
    return MissionCase(smallest_of(system_id), HIDING.get(system_id, 0), measuring, seed)


def cases():
    """The games take turns at the ways of measuring. The twins play each of them on the map."""
    for number, id in enumerate(SYSTEMS):
        ways = system_named(id).measuring
        for way in ways if LONG else [ways[(number + 2) % len(ways)]]:
            yield from (case_of(id, way, seed) for seed in range(LONG or 1))


@pytest.mark.parametrize("case", list(cases()), ids=str)
def test_a_mission_is_played_to_its_end(case, tmp_path):
    game = case.start()
    play, rng = Play(game, case.rng("players")), case.rng("examiner")
    for done in play.steps():
        if any(line.text.startswith("Event") for line in done.account.lines) and (LONG or rng.random() < 0.3):
            examining.undo_and_redo_restore_the_state(game, done)
            examining.resuming_gives_the_same_step(game.system, done, [rng.randint(0, len(done.account.answers))])
            examining.secrets_are_kept(game.system, game.state, twisted_with_mission(case.system), rng)
        if game.history.head % 9 == 0:
            buttons = [one for one in offers(game.system, game.state, UMPIRE, ()) if one.action == BUTTON]
            for one in rng.sample(buttons, min(1, len(buttons))):
                play.act(Command(BUTTON, one.actor))
    assert play.over and any(one.times for one in game.state.all(Cue))
    examining.views_serialise(play)
    examining.reopening_equals_the_live_game(game, tmp_path / "played.umpire", {game.history.head: game.state})


@pytest.fixture
def twins_of(monkeypatch):
    monkeypatch.setattr(twins, "hider", hidden_with_mission)
    monkeypatch.setattr(twins, "twister", twisted_with_mission)

    def start(case, seat, plant=lambda system: system):
        game = case.start()
        play = Play(game, case.rng("deploying"))
        while not game.state.clock.turn:
            play.on(1)
        game.system = plant(game.system)
        return Twins(game, game.state.sides[seat], case.rng(f"twins {seat}"))

    return start


@pytest.mark.parametrize(
    ("case", "seat"),
    [(one, seat) for one in cases() for seat in (0, 1)] if LONG else [(case_of(id), len(id) % 2) for id in SYSTEMS],
    ids=str,
)
def test_a_side_is_given_the_same_whatever_the_missions_secrets(twins_of, case, seat):
    assert twins_of(case, seat).on(STEPS).met["Done"]


def test_an_event_that_tells_everyone_is_found(twins_of, monkeypatch):
    log = Happening._log
    monkeypatch.setattr(Happening, "_log", lambda self, text, to=(): log(self, text, [EVERYONE]))
    pair = twins_of(case_of("steelrift"), 0)
    secret = next(one for one in pair.game.state.all(Cue) if one.rule.when.button)
    with pytest.raises(Leak, match="a secret shows in the log"):
        pair.give(Command(BUTTON, secret.id))


def test_a_secret_part_on_show_is_found(twins_of):
    def plant(system):
        return replace(system, reveal=lambda state, side: [*system.reveal(state, side), showing.outlook(state, UMPIRE)])

    with pytest.raises(Leak, match="a secret shows in the view"):
        twins_of(case_of("hollywood"), 0, plant).on(1)
