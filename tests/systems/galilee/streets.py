"""Small tables for rule tests. Dice are given as face positions; the names here say what each shows."""

from tests.scripted import Scripted
from umpire.engine.commands.offers import offers
from umpire.engine.commands.running import advance
from umpire.engine.rules import Answer, Attempt, Command, Finding, Roll
from umpire.engine.views.building import workings
from umpire.storage.catalogue.loading import load_tables
from umpire.systems.galilee import SYSTEM

X = 1
R0_4B, R1_3, R1_3B, R2_2, R3_1 = 2, 3, 4, 5, 6
Y1_3, Y2_2, Y2_1, Y3_1B, Y4_0B = 2, 3, 4, 5, 6
B0_2, B0_3, B1_1, B1_2 = 1, 3, 5, 6
G1_1, G2_0, G2_1, G3_0 = 1, 2, 4, 5

RIFLE_HIT = [Y2_2, B1_2, G3_0]
"""A score of 8 with Accurate +2, and 4 hearts."""
MISS = [X, B0_2, G2_0]


def line(kind, *points, **more):
    return {"kind": kind, "points": points, **more}


HOUSE = [
    line("building", (20, 20), (30, 30), levels=3, name="House"),
    line("door", (20, 24), (20, 26)),
    line("door", (30, 24), (30, 26)),
    line("window", (24, 20), (26, 20)),
    line("stairs", (27, 27), (29, 29)),
]


def deployed(features=(), options=(), **figures):
    """Each keyword is a character and where it stands: `(x, y)` or `(x, y, level)`. Spares play for Blue."""
    roster = load_tables(SYSTEM).characters
    pieces = [
        {"id": id, "profile": id, "side": roster[id].side or "blue", "at": at[:2], "level": (*at, 0)[2]}
        for id, at in figures.items()
    ]
    return Scripted.of(
        "galilee",
        {
            "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
            "table": {"width": 60, "height": 60, "features": features},
            "options": dict.fromkeys(options, "true"),
            "pieces": pieces,
        },
    )


def street(features=(), options=(), first="blue", **figures):
    """Turn 1, with `first` about to act."""
    game = deployed(features, options, **figures)
    game.act("start")
    initiative(game, first)
    return game


def initiative(game, first="blue"):
    turn = game.state.clock.turn
    game.act("enter-cards", blue_card=(turn - 1) % 10 + 1, red_card=turn % 10 + 1)
    game.act("go-first" if game.state.clock.side == first else "go-second")


def next_turn(game, first="blue"):
    while game.state.clock.phase != "initiative":
        game.act("end-go")
    initiative(game, first)


def apart(bars):
    """Where to stand to be at exactly this range from (5, 5)."""
    return 6 + 2 * bars, 5


def offered(game, id):
    """The actions that are listed for a figure, available or not."""
    return {offer.action for offer in offers(SYSTEM, game.state, "umpire", (id,)) if offer.actor == id}


def prompt(game, action, actor, **args):
    """The first thing that an action asks."""
    game.game.act(Command(action, actor, args))
    asked = game.view().prompt
    game.game.cancel()
    return asked


def asked(game, name):
    """The last such question of the action just played."""
    return [one for one in game.asked if one.name == name][-1]


def why_not(game, action, id):
    return next(
        one.why_not for one in offers(SYSTEM, game.state, "umpire", (id,)) if (one.action, one.actor) == (action, id)
    )


def drawn_at(game, name, command, *rolls):
    """The captions on the table when an action comes to this question. Earlier choices take their default."""
    rolls = list(rolls)

    def answer(request, _):
        if request.name == name or isinstance(request, Finding):
            return None
        return Answer(rolls.pop(0) if isinstance(request, Roll) else request.default)

    waiting = advance(SYSTEM, game.state, Attempt(command), answer)
    return [one.text for one in workings(SYSTEM, waiting.run, "umpire").overlays]
