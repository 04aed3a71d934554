"""Small games in a file, for trying one key at a time."""

import random
import textwrap

from tests.scripted import Scripted
from umpire.engine.commands.charts import chart_odds
from umpire.engine.commands.running import bare_state
from umpire.engine.game import Game
from umpire.engine.rules import Command
from umpire.engine.state import UMPIRE
from umpire.storage.catalogue.games import system_in

TABLE = """\
id: trial
title: Trial
turn: [{phase: action, order: together, actions: 9}]
tracks: {wounds: {size: 1, vital: yes}, ammo: {size: 2}, pins: {size: 6, starts: empty}}
statuses: {pinned: {until: turn-ends, forbids: [move]}, aiming: {until: it-acts, tone: good}}
terrain: {woods: {cover: 2}, wall: {blocks: both}}
weapons: {rifle: {stats: {range: 24, damage: 1}}, pistol: {stats: {range: 6, damage: d3}}}
profiles:
  squad: {stats: {move: 6, skill: 4+, def: 5}, models: 5, weapons: [rifle]}
  chief: {stats: {move: 6, skill: 3+, leader: yes}, tracks: {wounds: 3}, weapons: [rifle, pistol]}
  ogres: {models: 2, tracks: {wounds: 3}}
  chest: {shape: marker}
"""


def system_with(rules, table=TABLE):
    return system_in(table + textwrap.dedent(rules).lstrip("\n"), "game.yaml")


def piece(id, x, y=10, profile="squad", **more):
    """Ids that begin with b are Blue's, with r Red's, and any other nobody's."""
    side = {"b": "blue", "r": "red"}.get(id[0])
    return {"id": id, "name": id.title(), "profile": profile, "side": side, "at": [x, y], **more}


def begun(system, *pieces, features=(), measuring="map", **more):
    scenario = {
        "system": system.id,
        "title": "Test",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "table": {"width": 48, "height": 36, "features": list(features)},
        "pieces": list(pieces or (piece("bob", 5), piece("rex", 16))),
    }
    model = system.scenario.model_validate(scenario | more)
    game = Scripted(Game.start(system, model, system.own_tables, rng=random.Random(0)))
    if measuring != "map":
        game.adjust("settings", measuring=measuring)
    return game


def playing(rules, *pieces, table=TABLE, **more):
    game = begun(system_with(rules, table), *pieces, **more)
    game.act("end-phase")
    return game


def card(game, action, actor, audience=UMPIRE, **args):
    """The prompt at which an action first stops, as an audience is shown it."""
    game.game.act(Command(action, actor, args))
    prompt = game.view(audience).prompt
    game.game.cancel()
    return prompt


def odds_of(system, chart, **given):
    return chart_odds(
        next(one for one in system.charts if one.id == chart), bare_state(system, system.own_tables), given
    )
