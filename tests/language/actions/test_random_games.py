"""Actions that are made up at random from the whole language either get a message or can be played."""

import json
import random

import pytest

from tests.language.actions.games import begun, odds_of, piece, system_with
from umpire.bots.autoplay import play_out
from umpire.bots.planner import Planner
from umpire.bots.random_player import RandomPlayer
from umpire.engine.errors import BadInput
from umpire.language.actions.schema import BESIDE
from umpire.storage.formats.problems import BadFile

VALUES = ("0", "1", "3", "-2", "0.5", "1 / 0", "range", "cover", "turn", "actor.skill", "target.wounds", "target.near")
WORDS = {
    "roll": ["x", "y"],
    "die": ["d6", "2d6", "d3+1", "2d6kh1", "d6!", "odd odd", "4"],
    "by": ["actor", "target", "umpire"],
    "table": ["plain"],
    "let": [{"z": "range * 2"}],
    "choose": [["hit", "duck"]],
    "do": ["hit", "duck"],
    "swap": ["yes"],
    "each": ["enemies", "friends", "pieces"],
    "side": ["actor", "nobody"],
    "bring": ["ogres", "chest"],
    "say": ["{actor} and {target} at {range}"],
    "result": ["{turn}", "Done"],
    **{key: ["actor", "target"] for key in ("who", "remove", "around")},
    **{key: ["pinned", "aiming"] for key in ("status", "clear")},
    **{
        key: ["wounds", "ammo", {"models": "2"}, {"pins": "range"}, {"wounds": "99"}] for key in ("lose", "gain", "set")
    },
}
SHARED = """\
dice: {odd: [{}, {skull: 2}, {number: 3}]}
nearby: {near: {of: pieces, within: 9}}
tables: {plain: {rows: {1-2: hit, 3-4: duck, 5+: all quiet}}}
outcomes: {hit: {lose: wounds}, duck: {retreat: 2}}
"""


def any_step(rng, depth=0):
    verb = rng.choice([one for one in BESIDE if depth < 2 or one not in ("each", "then")])
    keys = [verb, *(key for key in (*BESIDE[verb], "if", "repeat") if key == "then" or rng.random() < 0.3)]
    keys = [
        key for key in keys if key not in ("column", "shift", "at_most") and ("at_least" in keys or "_mi" not in key)
    ]
    keys = [key for key in keys if "at_least" in keys or key != "reroll_ones"]
    return {key: any_steps(rng, depth + 1) if key == "then" else rng.choice(WORDS.get(key, VALUES)) for key in keys}


def any_steps(rng, depth=0):
    return [any_step(rng, depth) for _ in range(rng.randint(1, 3 - depth))]


def any_action(rng, when):
    target = rng.choice([None, "enemy", "visible-enemy", "friend", "marker", *["point"] * (not when)])
    return {"steps": any_steps(rng), "target": target, "cost": 3} | ({"when": when} if when else {})


def played(seed):
    rng = random.Random(seed)
    moments = ("", "", rng.choice(["hurt", "out", "enemy-moves", "turn-begins", "action-ends"]))
    actions = {f"deed-{n}": any_action(rng, when) for n, when in enumerate(moments)}
    try:
        system = system_with(f"{SHARED}actions: {json.dumps(actions)}")
    except BadFile:
        return False
    pieces = piece("bob", 5), piece("ben", 5, 12, "chief"), piece("rex", 7), piece("roy", 9, hidden=True)
    measuring = rng.choice(["map", "map", "tape", "none"])
    game = begun(system, *pieces, piece("c", 6, 8, "chest"), turns=2, measuring=measuring).game
    play_out(game, {"blue": RandomPlayer(rng), "red": rng.choice([RandomPlayer, Planner])(rng)}, 14)
    assert game.view("blue").scene.tokens
    for chart in system.charts[:1]:
        try:
            assert sum(odds_of(system, chart.id).outcomes.values()) == 1
        except BadInput as error:
            assert "at most" in str(error) or "cannot be worked out" in str(error)
    return True


@pytest.mark.parametrize("seed", range(12))
def test_a_game_of_random_actions_can_be_played(seed):
    assert played(seed)
