"""A bare 36″ table in turn 1, with blue to go. Blue faces north and red south unless told otherwise."""

import re

from tests.scripted import Scripted
from umpire.engine.rules import Command, Fact
from umpire.engine.scene import Overlay


def hev(at, weight_class="medium", *kit, facing=None, **design):
    """`kit` is any mix of weapons, upgrades and armour types. It need not be legal: it is fitted after set-up."""
    return {
        "profile": "custom",
        "at": at,
        "facing": facing,
        "design": {"weight_class": weight_class, **design},
        "kit": kit,
    }


def model(profile, at=None, **more):
    return {"profile": profile, "at": at, **more}


def square(kind, x, y, half=2):
    return {"kind": kind, "points": [(x - half, y - half), (x + half, y + half)]}


def arena(*features, start=True, scenario=None, **pieces):
    """A piece whose name starts with `b` is blue, and any other red. Each side gets a spare HE-V in a far corner."""
    pieces = {"b-spare": hev((1, 35)), "r-spare": hev((35, 1))} | pieces
    pieces = {id: dict(piece) for id, piece in pieces.items() if piece}
    kits = {id: piece.pop("kit", ()) for id, piece in pieces.items()}
    game = Scripted.of(
        "steelrift",
        {
            "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
            "table": {"width": 36, "height": 36, "features": features},
            "pieces": [
                {"id": id, "name": id, "side": "blue" if id[0] == "b" else "red", **piece}
                for id, piece in pieces.items()
            ],
            **(scenario or {}),
        },
    )
    for id, kit in kits.items():
        if kit:
            weapons = [one for one in kit if one in game["tables"].weapons]
            game.adjust(id, weapons=weapons, kit=[one for one in kit if one not in weapons])
    if start:
        game.act("start", dice=[6, 1])
    return game


def duel(*kit, gap=10, target=(), target_class="medium", terrain=(), weight_class="medium", facing=None, **more):
    """Blue's `b` stands `gap` inches, centre to centre, south of red's `r`."""
    r = hev((18, 24 - gap), target_class, *target, facing=facing)
    return arena(*terrain, **{"b": hev((18, 24), weight_class, *kit), "r": r, **more})


def card(game, action, actor, **args):
    """The (pool, number needed) of each attack that an action would declare."""
    exhibits = game.game.preview(Command(action, actor, args)).run.context.exhibits
    values = [one.item.value for one in exhibits if isinstance(one.item, Fact) and one.item.rule == "attack-pool"]
    return [tuple(map(int, re.findall(r"\d+", value))) for value in values]


def shot(game, actor="b", target="r"):
    return card(game, "engage", actor, target=target)


def health(game, id):
    return game[id].armour, game[id].structure


def next_turn(game, dice=(6, 1)):
    game.act("end-turn", dice=dice)


def offered(game, actor):
    """The actions that are listed for a piece, a side or the clock, whether or not they can be taken now."""
    return {one.action for one in game.game.view(focus=[actor], log=0).offers if one.actor == actor}


def asked(game):
    return [request.name for request in game.asked]


def question(game, name):
    return next(request for request in game.asked if request.name == name)


def drawn(game, action, actor, **args):
    """What is drawn on the table while an action is open."""
    exhibits = game.game.preview(Command(action, actor, args)).run.context.exhibits
    return [one.item for one in exhibits if isinstance(one.item, Overlay)]


def hinted(game, action, actor):
    """The places that are suggested when an action asks where."""
    return list(game.game.preview(Command(action, actor)).request.field.hints)
