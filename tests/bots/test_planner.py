"""The planner, in every game: it keeps secrets, beats random play, and always has something to do."""

import random

import pytest

from tests.conformance.cases import scenarios_of, smallest_of, twister
from umpire.bots.autoplay import answerer_for, candidates, play_out, take_step
from umpire.bots.offered import Offered
from umpire.bots.planner import PATIENCE, Planner
from umpire.bots.random_player import RandomPlayer
from umpire.engine.commands.running import advance, rolled
from umpire.engine.rules import Attempt, Command, Roll
from umpire.engine.rules.driver import Done, Refused
from umpire.engine.state import Piece
from umpire.storage.catalogue.loading import load_scenario
from umpire.systems import SYSTEMS, system_named

WITH_SECRETS = [
    ("hollywood/sentry-post", {}),
    ("hollywood/stolen-artefact", {}),
    ("galilee/street-fight", {"hidden-movement": "true"}),
    ("falklands/farm-patrol", {}),
    ("mines/farmhouse", {}),
]


def seated(game, seed, computers=None):
    sides = game.state.sides
    kinds = {side: Planner if side in (computers or sides) else RandomPlayer for side in sides}
    return {side: kind(random.Random(f"{seed}/{side}")) for side, kind in kinds.items()}


def first_choices(system, state, side):
    """The commands that a side would try first."""
    known = system.known(state, side)
    commands = Planner(random.Random(1)).commands(system, known, side, Offered(system, known, side))
    return [command for command, _ in zip(commands, range(3), strict=False)]


@pytest.mark.parametrize(("scenario", "options"), WITH_SECRETS)
def test_it_chooses_the_same_when_only_an_unseen_secret_differs(scenario, options):
    loaded, rng = load_scenario(scenario), random.Random(2)
    game = loaded.changed({"options": loaded.scenario.options | options}).start(random.Random(1))
    players, compared = seated(game, 1), 0
    while not game.state.clock.over and game.history.head < 30:
        side = game.state.clock.side
        if side and (other := twister(game.system.id)(game.state, side, rng)):
            chosen = first_choices(game.system, game.state, side)
            assert first_choices(game.system, other, side) == chosen
            compared += any(command.args for command in chosen)
        take_step(game, players)
    assert compared >= 4


def test_it_answers_a_prompt_from_what_its_side_knows_and_no_more():
    class Blindfold:
        def __init__(self, table, side):
            self.known = {side: table.known(side)}.__getitem__

    game, asked = load_scenario("falklands/farm-patrol").start(random.Random(1)), set()
    players = seated(game, 1)

    def answer(request, table):
        asked.add(request.name)
        return answerer_for(game.system, players)(request, Blindfold(table, request.by))

    while not game.state.clock.over:
        next(one for one in candidates(game, players) if not isinstance(game.act(one, answer), Refused))
    assert "reaction" in asked


def test_its_initiative_card_does_not_depend_on_the_one_that_lies_face_down():
    game = load_scenario("galilee/quick-demo").start(random.Random(1))
    game.act(Command("start"))

    def reply_to(card):
        game.act(Command("play-card", "blue", {"card": card}))
        answerer, rng = answerer_for(game.system, {"red": Planner(random.Random(5))}), random.Random(1)
        done = advance(
            game.system,
            game.state,
            Attempt(Command("play-card", "red")),
            lambda request, table: rolled(request, rng) if isinstance(request, Roll) else answerer(request, table),
        )
        game.undo()
        return done.run.context.state["team:red"].card

    assert reply_to(1) == reply_to(10)


@pytest.mark.parametrize(
    ("scenario", "side", "games", "least"),
    [
        ("galilee/quick-demo", "blue", 8, 7),
        ("galilee/quick-demo", "red", 8, 7),
        ("steelrift/quick-start", "blue", 4, 4),
        ("steelrift/quick-start", "red", 4, 4),
        ("hollywood/sentry-post", "allies", 8, 5),
        ("falklands/farm-patrol", "british", 6, 4),
    ],
)
def test_it_beats_random_play(scenario, side, games, least):
    loaded, wins = load_scenario(scenario), 0
    for seed in range(games):
        game = loaded.start(random.Random(seed))
        assert play_out(game, seated(game, seed, [side]))
        wins += game.state.clock.winner == side
        if wins == least:
            break
    assert wins >= least


@pytest.mark.parametrize(
    ("system", "measuring"), [(id, way) for id in SYSTEMS for way in system_named(id).measuring if way != "map"]
)
def test_it_plays_to_the_end_without_the_map(system, measuring):
    game = load_scenario(smallest_of(system)).start(random.Random(1))
    game.act(Command("settings", args={"measuring": measuring}))
    assert play_out(game, seated(game, 1), most=500)
    assert any(step.account.command.args for step in game.history.line[2:])


@pytest.mark.parametrize("scenario", [id for system in SYSTEMS for id in scenarios_of(system)])
def test_it_plays_a_scenario_that_a_club_has_cut_down(scenario):
    loaded, rng = load_scenario(scenario), random.Random(scenario)
    game = loaded.changed({"turns": 2}).start(rng)
    pieces = game.state.all(Piece)
    for piece in rng.sample(pieces, len(pieces) // 2):
        if piece.id in game.state:
            assert isinstance(game.act(Command("remove", piece.id), answerer_for(game.system, {})), Done)
    assert play_out(game, seated(game, 1), most=400)


def test_the_same_seed_gives_the_same_game():
    def played():
        game = load_scenario("galilee/quick-demo").start(random.Random(3))
        play_out(game, seated(game, 3))
        return [step.account.command for step in game.history.line]

    assert played() == played()


def blues_go():
    game = load_scenario("galilee/quick-demo").start(random.Random(1))
    players = seated(game, 1)
    while game.state.clock.side != "blue" or "team" not in game.state.clock.phase:
        take_step(game, players)
    return game.system, game.system.known(game.state, "blue")


def test_handed_one_figure_it_plays_no_other():
    system, known = blues_go()
    brooks = [offer for offer in Offered(system, known, "blue") if offer.actor == "brook"]
    commands = list(Planner(random.Random(1)).commands(system, known, "blue", brooks))
    assert commands[0].args
    assert {command.actor for command in commands} == {"brook"}


def test_it_gives_up_an_action_that_changes_nothing():
    system, known = blues_go()
    planner, offered = Planner(random.Random(1)), Offered(system, known, "blue")
    tried = [next(planner.commands(system, known, "blue", offered)).action for _ in range(12 * PATIENCE)]
    assert tried[-1] == "end-go"


def test_asking_about_one_action_agrees_with_the_list_of_offers():
    system, known = blues_go()
    offered = Offered(system, known, "blue")
    allowed = {(action.id, one.id) for action in system.actions for one in known if offered.allows(action.id, one)}
    assert allowed == {(offer.action, offer.actor) for offer in offered}
