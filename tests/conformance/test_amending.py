"""Amend, Undo and Redo in real games, whose turns keep more books than the toy's."""

import random
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from tests.conformance.cases import LONG, smallest_of
from umpire.bots.autoplay import answerer_for, candidates, take_step
from umpire.bots.random_player import RandomPlayer, any_answer
from umpire.engine.commands.marking import marked
from umpire.engine.commands.running import rolled
from umpire.engine.errors import BadInput
from umpire.engine.history.answering import TYPED_DICE
from umpire.engine.rules import Roll
from umpire.engine.state import Piece
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import keep, open_game
from umpire.systems import SYSTEMS


@pytest.mark.parametrize("seed", range(2))
def test_a_correction_of_an_earlier_turns_drop_leaves_this_turn_alone(seed):
    rng = random.Random(seed)
    game = load_scenario("hollywood/convoy-ambush").start(rng)
    players, steps = {side: RandomPlayer(rng) for side in game.state.sides}, game.history.line
    while len(drops := [n for n, step in enumerate(steps, 1) if step.account.command.action == "roll-drop"]) < 2:
        assert take_step(game, players)
    before, was = game.state, steps[drops[0] - 1].changes["clock"].side
    for request, _ in list(game.amend(drops[0]).run.asked.values())[:2]:
        game.overrule(request.key, [1 if request.by == was else 6])
    assert [row.name for row in game.view().prompt.workings.rows[:2]] == ["The Drop (Allies)", "The Drop (Axis)"]
    assert game.answer(True).request.name == "misfits"
    game.answer("present")
    assert game.state == before


def any_input(game, rng, players):
    def reply(request):
        if results := getattr(request.field, "results", ()):
            return {"result": rng.choice(results).value}
        return rolled(request, rng).value if isinstance(request, Roll) else any_answer(request, rng)

    def report():
        if command := next(candidates(game, players), None):
            game.act(replace(command, reported=True))

    def tap():
        marks, ids = game.system.marks, [one.id for one in game.state.all(Piece)]
        mark = rng.choice([*marks, *[one for one in marks if one.aimed] * len(marks)])
        game.act(marked(game.system, game.state, mark.id, [rng.choice(ids)], rng.choice(ids) if mark.aimed else None))

    def amend():
        game.amend(max(1, game.history.head - rng.randrange(6)))
        for request, _ in list(game.waiting.run.asked.values())[-1:] if game.waiting else ():
            game.overrule(request.key, reply(request))

    def answer():
        game.answer(reply(game.waiting.request), answerer_for(game.system, players) if rng.random() < 0.5 else None)

    idle = [lambda: take_step(game, players)] * 8 + [amend] * 2 + [report] * 4 + [tap] * 5 * bool(game.system.marks)
    with suppress(BadInput):
        rng.choice([game.undo, game.redo, *([answer] * 14 + [game.cancel] if game.waiting else idle)])()


def shown(game):
    story = [(entry.step, entry.text) for entry in game.log() if entry.step]
    return game.state, game.waiting and game.waiting.request.key, game.stale, story


@pytest.mark.parametrize("seed", range(LONG or 1))
@pytest.mark.parametrize("system_id", SYSTEMS)
def test_any_mix_can_be_wholly_undone_and_redone_across_a_reopening(system_id, seed, tmp_path):
    rng, path = random.Random(seed), tmp_path / "game.umpire"
    game = load_scenario(smallest_of(system_id)).start(rng)
    game.prefer(TYPED_DICE, game.state.sides[:1])
    start, players = shown(game), {side: RandomPlayer(rng) for side in game.state.sides}
    for _ in range(150 if LONG else 60):
        any_input(game, rng, players)
    logs, way_back = {one: game.log(one) for one in ("umpire", *game.state.sides)}, []
    keep(game, path).close()
    with closing(open_game(path)) as game:
        while words := game.to_undo():
            way_back.append((shown(game), words))
            assert game.undo() and "Against the rules" not in words
        assert shown(game) == start and len(way_back) > 3
    with closing(open_game(path)) as game:
        for was, words in reversed(way_back):
            assert game.to_redo() == words and game.redo() and shown(game) == was
        assert {one: game.log(one) for one in logs} == logs
