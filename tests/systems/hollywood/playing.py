"""Small games for rule tests. A keyword names a piece and its profile: `gi=(10, 20)`, `agent2={"at": ...}`."""

from unittest.mock import patch

from tests.scripted import Scripted
from umpire.engine.commands import umpiring
from umpire.engine.commands.offers import offers
from umpire.engine.rules import Command
from umpire.engine.views.building import workings
from umpire.systems.hollywood.noise import counters

PROFILES = {
    "agent": "hydra-agent", "guard": "hydra-agent", "sergeant": "hydra-sergeant", "heavy": "hydra-heavy",
    "cap": "captain-america", "skull": "red-skull", "experiment": "experiment-239", "car": "staff-car",
    "panzer": "panzer-2", "sdkfz": "sdkfz-231", "firefly": "sherman-firefly",
}  # fmt: skip
SIDES = [{"id": "allies", "name": "Allies"}, {"id": "axis", "name": "Axis"}]
# Each side keeps one model shut away in a corner, so that a casualty does not end the game.
CELLS = [{"kind": "building", "points": [[x, 57], [x + 2, 59]]} for x in (54, 57)]
NORTH, SOUTH = {"at": (20, 20), "facing": 0}, {"at": (20, 20), "facing": 180}
AWAY = {"at": (40, 2), "facing": 0}
"""A guard who sees nothing of the table."""
HUT = {"kind": "building", "points": [[5, 5], [11, 11]]}, {"kind": "door", "points": [[7, 11], [9, 11]]}
PANZER = {"at": (10, 10), "side": "axis", "facing": 90}
IN_CAR, ON_BIKE = {"aboard": "car"}, {"aboard": "bike"}
SPARES = {"daria9": (55, 58), "agent9": (58, 58)}


def terrain(kind, *points, **more):
    return {"kind": kind, "points": points, **more}


def across(kind, y, **more):
    """A line from one side of the table to the other."""
    return terrain(kind, (0, y), (60, y), **more)


def play(phase, *features, side="allies", options=None, scenario=None, noise=(), measuring="map", **pieces):
    placements = []
    for id, spec in (pieces | SPARES).items():
        name, spec = id.rstrip("0123456789"), spec if isinstance(spec, dict) else {"at": spec}
        placements.append({"id": id, "profile": PROFILES.get(name, name), "guard": name == "guard", **spec})
    stealth = phase == "guards" or any(one["guard"] for one in placements)
    table = {"width": 60, "height": 60, "features": [*features, *CELLS]}
    game = Scripted.of(
        "hollywood",
        {"sides": SIDES, "table": table, "pieces": placements, "stealth": stealth}
        | {"options": {"rout-tests": "off", **(options or {})}, **(scenario or {})},
    )
    if measuring != "map":
        by(measuring, game)
    game.act("start")
    for at in noise:
        game.act("make-noise", spot=at)
    return to_phase(game, phase, side)


def to_phase(game, phase, side="allies"):
    """Adjust's trial drawing of the game is left out, as it would take a third of these tests' time."""
    side = "axis" if phase == "guards" else side
    with patch.object(umpiring, "check_playable", lambda *_: None):
        game.adjust("clock", phase=phase)
        game.adjust("round", drop=side, waiting=[] if phase == "drop" else [side], begun=False)
    return game


def fight(*features, charger="gi", target="agent", dice=(), **pieces):
    """A game in the Fight phase, after a charge from 3″ to the south."""
    game = play("move", *features, **{charger: (10, 13), target: (10, 10)} | pieces)
    game.act("charge", charger, target=target, dice=dice)
    return to_phase(game, "fight")


def end_turn(game):
    to_phase(game, "guards")
    game.adjust("round", begun=True)
    game.act("next-phase")


def noise(game):
    return counters(game.state)


def out(game, id):
    return game[id].status == "out"


def offer(game, action, id="clock"):
    """None if the action is not listed, "" if it is available, and otherwise the rule against it."""
    listed = offers(game.game.system, game.state, "umpire", [id])
    return next((one.rule for one in listed if (one.action, one.actor) == (action, id)), None)


def asked(game, name):
    """What the last action asked under this name."""
    return [request for request in game.asked if request.name == name]


def choices(game, name):
    """The answers that were open to the last action's first question of this name."""
    return [option.value for option in asked(game, name)[0].field.options if not option.why_not]


def card(game, action, id, **args):
    """The card of an action that stops for a question or is refused, which is then dropped."""
    outcome = game.game.preview(Command(action, id, args))
    return workings(game.game.system, outcome.run, "umpire", with_odds=False)


def rows(game, action, id, **args):
    return {row.name: f"{row.value} {row.note}".strip() for row in card(game, action, id, **args).rows}


def by(measuring, game):
    game.act("settings", measuring=measuring)
    return game


def again(game):
    """Takes back the last action, to try it another way."""
    game.game.undo()
    return game
