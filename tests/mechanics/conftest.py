import random

import pytest

from tests.scripted import Scripted
from tests.toy.raid import SYSTEM
from umpire.engine.game import Game
from umpire.engine.state import Tables

TABLE = {
    "width": 24,
    "height": 24,
    "features": [
        {"kind": "zone", "side": "red", "points": [[0, 0], [24, 4]]},
        {"kind": "woods", "points": [[0, 6], [6, 12]]},
        {"kind": "water", "points": [[10, 10], [14, 14]]},
        {"kind": "wall", "points": [[18, 4], [24, 4]]},
    ],
}
PLACES = {"ash": ("red", (2, 2)), "birch": ("blue", (12, 18)), "cedar": ("green", (21, 6))}


@pytest.fixture
def raid():
    """Three gangs of one, who have yet to deploy. Keywords say where a raider starts."""

    def start(system=SYSTEM, **at):
        pieces = [
            {"id": id, "profile": "raider", "side": side, "at": at.get(id, usual), "squad": f"{side} gang"}
            for id, (side, usual) in PLACES.items()
        ]
        sides = [{"id": side, "name": side.title()} for side, _ in PLACES.values()]
        given = {"system": "raid", "title": "The well", "turns": 2, "table": TABLE, "sides": sides, "pieces": pieces}
        return Scripted(Game.start(system, system.scenario.model_validate(given), Tables(), rng=random.Random(1)))

    return start
