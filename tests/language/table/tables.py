"""Small games from a definition, for scripts."""

import random

from tests.scripted import Scripted
from umpire.engine.game import Game
from umpire.language import GameFile, system_of
from umpire.storage.catalogue.games import system_named

WAITING = {"wait": {"steps": {"say": "It waits."}}}
"""Any action at all makes a game one whose rules are enforced."""


def piece(id, place=None, **more):
    """Its side is the first word of its id."""
    where = {} if place is None else {"hex": place} if isinstance(place, str) else {"at": place}
    return {"id": id, "name": id.title(), "side": id.partition("-")[0], **where, **more}


def table(*pieces, sides=("red", "blue"), features=(), scenario=(), seed=0, **changes):
    """The open table with some of its keys replaced, as it stands before turn 1."""
    game = GameFile.model_validate(system_named("open").definition.model_dump() | changes)
    system = system_of(game)
    size = {"columns": 10, "rows": 8} if game.board == "hexes" else {"width": 48, "height": 36}
    fields = {
        "system": game.id,
        "title": "Test",
        "sides": [{"id": id, "name": id.title()} for id in sides],
        "table": size | {"features": list(features)},
        "pieces": pieces,
    }
    model = system.scenario.model_validate(fields | dict(scenario))
    return Scripted(Game.start(system, model, system.own_tables, rng=random.Random(seed)))


def begun(*pieces, dice=(), **more):
    game = table(*pieces, **more)
    game.act("end-phase", dice=dice)
    return game


def moment(game):
    clock = game.state.clock
    return clock.turn, clock.phase, clock.side


def names_seen(game, audience):
    return sorted(token.name for token in game.view(audience).scene.tokens if not token.ghost)
