import random
from dataclasses import replace

import pytest

from tests.mechanics.conftest import TABLE
from tests.scripted import Scripted
from tests.toy import raid
from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario
from umpire.engine.game import Game
from umpire.engine.rules import Answer, Command
from umpire.engine.state import Tables
from umpire.mechanics.missions.script import Arriving
from umpire.mechanics.missions.script import Scripted as HasAMission
from umpire.mechanics.missions.stage import Stage
from umpire.mechanics.missions.system import BUTTON, with_missions


class Placement(Arriving, MeasuredPlacement):
    pass


class Scenario(HasAMission, MeasuredScenario):
    pieces: tuple[Placement, ...] = ()


SYSTEM = with_missions(
    replace(raid.SYSTEM, scenario=Scenario, measuring=("map", "tape", "none")),
    Stage(phases=raid.TURNS.ids, victory=raid.VICTORY, values=("down", "acted"), hides=lambda state: True),
)
PIECES = {"ash": ("red", (2, 2)), "alder": ("red", (4, 2)), "birch": ("blue", (12, 18)), "cedar": ("green", (21, 8))}
YARD = {"id": "yard", "name": "the Yard", "points": [[14, 14], [20, 20]]}
DOOR = {"kind": "door", "name": "Side gate", "points": [[20, 4], [22, 4]]}


class Raid(Scripted):
    def put(self, id, at, **answers):
        """Wherever it was, and whoever's go it is."""
        self.game.act(Command("sync", id, {"at": at}), lambda request, _: self._reply(request, answers))
        return self

    def _reply(self, request, answers):
        self.asked.append(request)
        return Answer(answers.get("say", request.default))

    def end_turn(self, **more):
        turn = self.state.clock.turn
        while not ((self.state.clock.phase, self.state.clock.side) == ("shoot", "green") or self.state.clock.over):
            self.act("done")
        self.act("done", **more)
        assert self.state.clock.over or self.state.clock.turn == turn + 1
        return self

    def buttons(self, audience="umpire"):
        return {one.title: one.actor for one in self.view(audience).offers if one.action == BUTTON}

    def press(self, title, **more):
        return self.act(BUTTON, self.buttons()[title], **more)

    def sheet(self, title, audience="umpire"):
        return next((one.rows for one in self.view(audience).scene.sheets if one.title == title), ())

    def points(self, audience="umpire"):
        return [chip.text for chip in self.view(audience).scene.status]


@pytest.fixture
def mission():
    """The raid, in turn 1, with a yard to fight over. `more` are further pieces, or changes to the usual ones."""

    def start(more=None, measuring="map", **keys):
        pieces = {id: {"side": side, "at": at, "squad": f"{side} gang"} for id, (side, at) in PIECES.items()}
        pieces |= {id: pieces.get(id, {}) | fields for id, fields in (more or {}).items()}
        given = {
            "system": "raid",
            "title": "The well",
            "turns": 3,
            "table": TABLE | {"features": [*TABLE["features"], DOOR]},
            "sides": [{"id": side, "name": side.title()} for side in ("red", "blue", "green")],
            "pieces": [{"id": id, "profile": "raider", **fields} for id, fields in pieces.items()],
            "places": [YARD],
        }
        game = Raid(Game.start(SYSTEM, Scenario.model_validate(given | keys), Tables(), rng=random.Random(1)))
        game.act("settings", measuring=measuring)
        while not game.state.clock.turn:
            game.act("done")
        return game

    return start
