"""The stealth game that the jobs are timed on: rows of roofless huts, with guards and commandos in the lanes."""

import random
import shutil
from dataclasses import dataclass
from itertools import pairwise, product

from umpire.engine.rules import Attempt, Command, Context
from umpire.engine.rules.driver import Done, drive
from umpire.storage.catalogue.loading import load_scenario
from umpire.storage.games.files import free_name, keep
from umpire.systems.hollywood.ground.watching import watch
from umpire.systems.hollywood.lookups import models
from umpire.systems.hollywood.pieces import ALLIES, AXIS

PLOT = 7.2, 4.8
HUT = (1.5, 2.5), (0.5, 2.5), (0.5, 0.5), (4, 0.5), (4, 2.5)
"""Four wall segments, on a plot of its own."""
LANE = 3.9


@dataclass(frozen=True)
class Size:
    across: int
    down: int
    pieces: int


CLUB, LARGE = Size(10, 10, 60), Size(25, 40, 600)


def stealth_game(size, steps=0):
    """In the commandos' first move phase. A third of the pieces are theirs."""
    rng = random.Random(1)
    plots = [(x * PLOT[0], y * PLOT[1]) for x, y in product(range(size.across), range(size.down))]
    huts = [{"kind": "wall", "points": [(x + east, y + south) for east, south in HUT]} for x, y in plots]
    table = {"width": size.across * PLOT[0], "height": size.down * PLOT[1], "features": huts}
    pieces = [
        _piece(number, (x + PLOT[0] / 2, y + LANE), rng) for number, (x, y) in enumerate(rng.sample(plots, size.pieces))
    ]
    plain = {"victory": {}, "options": {"rout-tests": "off"}, "routes": [], "events": [], "special_rules": []}
    game = load_scenario("hollywood/sentry-post").changed({"table": table, "pieces": pieces, **plain}).start(rng)
    for number in range(steps):
        piece = pieces[number % len(pieces)]
        game.act(Command("sync", piece["id"], {"at": (piece["at"][0] + rng.uniform(-0.2, 0.2), piece["at"][1])}))
    for action in ("start", "roll-drop"):
        assert isinstance(game.act(Command(action)), Done)
    assert (game.state.clock.phase, game.state.clock.side) == ("move", ALLIES)
    return game


def long_game(folder):
    """A fresh file of the large game after 5,000 steps, which are played only once."""
    if not (played := folder / "played.umpire").exists():
        keep(stealth_game(LARGE, 5000), played).close()
    return shutil.copy(played, free_name(folder, "long"))


def _piece(number, at, rng):
    if number % 3 == 0:
        return {"id": f"commando-{number}", "profile": "thompson", "side": ALLIES, "at": at}
    facing = rng.randrange(360)
    return {"id": f"guard-{number}", "profile": "hydra-agent", "side": AXIS, "at": at, "guard": True, "facing": facing}


def walls(state):
    return [segment for feature in state["terrain"].features for segment in pairwise(feature.points)]


def any_move(game, rng):
    """A commando, and a point along his lane."""
    mover = rng.choice(models(game.state, ALLIES))
    way = 1 if mover.at[0] < game.state["terrain"].width / 2 else -1
    return mover.id, (mover.at[0] + way * rng.uniform(3, 5.5), mover.at[1])


def looking_after_a_move(game, rng):
    """The rule that works out who sees whom, ready to run on a state in which one commando has moved, and his rays."""
    mover, end = any_move(game, rng)
    before = game.state
    after = before.after({mover: before[mover].but(at=end)})

    def look(state=after):
        assert isinstance(drive(watch, Context(state), Attempt(Command("watch")), lambda *_: None), Done)

    look(before)
    return look, [(end, guard.at) for guard in models(after, AXIS)]
