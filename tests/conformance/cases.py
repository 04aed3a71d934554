"""What the suite plays: every scenario and campaign, with each option set and each way of measuring.

Each scenario meets each option set and each way of measuring, is played for a while and then scored. Enough cases are
played to the end for each scenario, option set and way of measuring to see one. `UMPIRE_LONG=N` plays every combination
of the three to the end with N seeds, and examines more steps.
"""

import os
import random
from contextlib import suppress
from dataclasses import dataclass
from importlib import import_module
from itertools import product

from umpire.engine.rules import Command
from umpire.engine.rules.driver import Done
from umpire.storage.catalogue.finding import GAME, scenario_paths
from umpire.storage.catalogue.games import system_named
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.folders import shipped
from umpire.systems import CAMPAIGN, SYSTEMS

LONG = int(os.environ.get("UMPIRE_LONG") or 0)


@dataclass(frozen=True)
class Case:
    scenario: str
    options: int = 0
    measuring: str = ""
    seed: int = 0
    whole: bool = False

    def __str__(self):
        length = "whole" if self.whole else "opening"
        return f"{self.scenario}-options{self.options}-{self.measuring}-seed{self.seed}-{length}"

    @property
    def system(self):
        return self.scenario.partition("/")[0]

    def rng(self, purpose):
        return random.Random(f"{self.scenario}/{self.options}/{self.measuring}/{self.seed}/{purpose}")

    def start(self):
        loaded = load_scenario(self.scenario)
        options = {id: str(value) for id, value in option_sets(self.system)[self.options].items()}
        game = loaded.changed({"options": loaded.scenario.options | options}).start(self.rng("dice"))
        if self.measuring not in ("", game.state.measuring):
            assert isinstance(game.act(Command("settings", args={"measuring": self.measuring})), Done)
        getattr(part_of(self.system), "prepare", lambda game: None)(game)
        return game


def part_of(system_id):
    """How a system takes part."""
    name = system_id.removesuffix(CAMPAIGN)
    return import_module(f"tests.systems.{name}.conformance" if name in SYSTEMS else "tests.conformance.from_files")


def option_sets(system_id):
    part = part_of(system_id)
    sets = getattr(part, "CAMPAIGN_OPTIONS", ()) if system_id.endswith(CAMPAIGN) else part.OPTIONS
    return [{}, *(one for one in sets if one)]


def twister(system_id):
    part = part_of(system_id)
    return getattr(part, "twisted_campaign", lambda *_: None) if system_id.endswith(CAMPAIGN) else part.twisted


def hider(system_id):
    """What the rulebook hides from a side, or None in a game with no secrets."""
    return getattr(part_of(system_id), "hidden_campaign" if system_id.endswith(CAMPAIGN) else "hidden", None)


def all_but(entity, *fields):
    return [name for name in entity.__dict__ if name not in fields]


def scenarios_of(system_id):
    return [id for id, path in scenario_paths(system_id).items() if path.is_relative_to(shipped())]


def smallest_of(system_id):
    paths = scenario_paths(system_id)
    return min(scenarios_of(system_id), key=lambda id: paths[id].read_text("utf-8").count("profile"))


def cases_of(system_id):
    scenarios, ways = scenarios_of(system_id), system_named(system_id).measuring
    sets = range(len(option_sets(system_id)))
    others = [(options, ways[0]) for options in sets[1:]] + [(0, way) for way in ways[1:]]
    whole = {(id, 0, ways[0]) for id in scenarios}
    whole |= {(smallest_of(system_id), *other) for other in others if system_id not in FROM_FILES}
    paired = {(id, *pair) for turn, id in enumerate(scenarios) for pair in _paired(sets[1:], ways[1:], ways[0], turn)}
    return [
        Case(*choice, seed, bool(LONG) or choice in whole)
        for choice in product(scenarios, sets, ways)
        if LONG or choice in whole | paired
        for seed in range(LONG or 1)
    ]


def _paired(sets, ways, usual_way, turn):
    """The fewest pairs that hold each of these option sets and ways. Each `turn` pairs them differently."""
    count, sets, ways = max(len(sets), len(ways)), sets or [0], ways or [usual_way]
    return [(sets[index % len(sets)], ways[(index + turn) % len(ways)]) for index in range(count)]


def every(of):
    """A system that cannot be loaded fails `test_a_system_takes_part`, and does not stop the others being tested."""
    found = []
    for id in PLAYABLE:
        with suppress(Exception):
            found += of(id)
    return found


FROM_FILES = sorted(path.parent.name for path in shipped().glob(f"*/{GAME}"))
"""They share all their code, so each is played to the end only on the map."""
GAMES = [*SYSTEMS, *FROM_FILES]
PLAYABLE = [*GAMES, *(id + CAMPAIGN for id in SYSTEMS if scenarios_of(id + CAMPAIGN))]
DISTINCT = [id for id in PLAYABLE if LONG or id not in FROM_FILES[:-1]]
"""For the costlier tests, in which one game from a file stands for all."""
