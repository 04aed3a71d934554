"""The computer plays for a scenario's own objectives, in every game."""

import random

import pytest

from tests.scripted import Scripted
from umpire.boards.hexes.terrain import HexScenario
from umpire.bots.autoplay import answerer_for, candidates
from umpire.bots.planner import Planner
from umpire.engine.rules.driver import Done
from umpire.storage.catalogue.loading import load_tables
from umpire.systems import system_named

FORCES = {
    "hollywood": (("allies", "gi"), ("axis", "hydra-agent")),
    "galilee": (("blue", None), ("red", None)),
    "mines": (("blue", None), ("red", None)),
    "falklands": (("british", "para-squad"), ("argentine", "army-squad")),
    "steelrift": (("blue", None), ("red", None)),
}
INCHES = {"hero": (6, 30), "prisoner": (6, 18), "foe": (90, 4)}
HEXES = {"hero": "B8", "prisoner": "B4", "foe": "X1"}


def played(system_id, objective, captive=False, hero=(), **mission):
    """The enemy is far off and walled in, so only the objective gives a reason to go anywhere else."""
    system = system_named(system_id)
    (ours, profile), (theirs, enemy) = FORCES[system_id]
    first = system.profiles(load_tables(system))[0].id
    hexes = issubclass(system.scenario, HexScenario)

    def placed(id, side, profile, **more):
        return {"id": id, "side": side, "profile": profile or first, **more} | (
            {"hex": HEXES[id]} if hexes else {"at": INCHES[id]}
        )

    pen = {"kind": "wall", "height": 20, "points": [[84, 0], [84, 12], [96, 12]]}
    scenario = {
        "turns": 12,
        "sides": [{"id": side, "name": side.title()} for side in (ours, theirs)],
        "table": {"columns": 24, "rows": 10} if hexes else {"width": 96, "height": 36, "features": [pen]},
        "pieces": [placed("hero", ours, profile, **dict(hero)), placed("foe", theirs, enemy)]
        + [placed("prisoner", ours, profile, captive=True)] * captive,
        "objectives": [{"title": "Done", "side": ours, "wins": True, "told": ours} | objective],
    }
    game = Scripted.of(system_id, scenario | mission).game
    players = {side: Planner(random.Random(0)) for side in game.state.sides}
    while not game.state.clock.over:
        commands = candidates(game, players)
        assert any(isinstance(game.act(one, answerer_for(system, players)), Done) for one in commands)
    return game.state.clock


@pytest.mark.parametrize("system_id", FORCES)
def test_it_frees_a_captive_and_escorts_him_out(system_id):
    assert played(system_id, {"escort": "prisoner", "to": "south-edge"}, captive=True).verdict.endswith("Done.")


@pytest.mark.parametrize("system_id", FORCES)
def test_it_takes_a_place_and_stays_there(system_id):
    assert played(system_id, {"hold": "west-edge"}).verdict.endswith("Done.")


@pytest.mark.parametrize("system_id", FORCES)
def test_a_reinforcement_walks_its_route(system_id):
    """The objective is kept from it, so only the route takes it there."""
    stop = "B1" if system_id == "falklands" else (6, 14)
    post = {"hexes": stop} if system_id == "falklands" else {"at": stop, "radius": 3}
    mission = {"places": [{"id": "post", **post}], "routes": [{"who": "hero", "through": ["post"]}]}
    clock = played(system_id, {"reach": "post", "told": "umpire"}, hero={"arrives": 2}, **mission)
    assert clock.verdict.endswith("Done.")
