"""Small games for the rule tests, on an open table 48″ square."""

from tests.scripted import Scripted
from umpire.engine.rules import Command, reaches
from umpire.systems.mines.pieces import Figure, Soldier, Unit

Z1, Z2, MINE = "zombie-1", "zombie-2", "attacker-mine-1"
SIDES = [{"id": "attacker", "name": "Attackers"}, {"id": "defender", "name": "Defenders"}]


def man(id, x, y, profile="veteran", **more):
    return {"id": id, "name": id.capitalize(), "profile": profile, "side": "attacker", "at": (x, y)} | more


def foe(id, x, y, profile="regular", **more):
    return man(id, x, y, profile, side="defender", **more)


def zombie(x, y, profile="recently-deceased", **more):
    return {"profile": profile, "at": (x, y)} | more


def mine(fuse, x, y, explosive="grenade", **more):
    return zombie(x, y, side="attacker", fuse=fuse, explosives=[explosive], **more)


def area(kind, *points, **more):
    return {"kind": kind, "points": points} | more


def deployed(*pieces, terrain=(), **fields):
    """A game in turn 0."""
    pieces = [{"id": f"dead-{n}"} | piece for n, piece in enumerate(pieces)]
    table = {"width": 48, "height": 48, "features": terrain}
    return Scripted.of("mines", {"sides": SIDES, "table": table, "pieces": pieces, "deal_mines": False} | fields)


def skirmish(*pieces, **fields):
    """A game at the start of turn 1. Its zombies are added then, so that a mine may stand anywhere."""
    game = deployed(*(piece for piece in pieces if "id" in piece), **fields)
    game.act("next")
    for piece in pieces:
        if "id" not in piece:
            game.act("add", **piece)
    return game


def card(game, id):
    """Turns up the card of a man's unit, which has sighted all that it can see."""
    unit = game[game[id].unit]
    game.adjust("clock", phase="action", side=unit.side)
    drawn = 1 + max(one.drawn for one in game.state.all(Unit))
    game.adjust(unit.id, drawn=drawn, acting=None, sighted=[one.id for one in game.state.all(Figure)])
    for soldier in game.state.all(Soldier):
        if soldier.unit == unit.id and not soldier.watching:
            game.adjust(soldier.id, actions=2, finished=False)
    return game


def acting(*pieces, **fields):
    """A skirmish on the card of the first piece."""
    return card(skirmish(*pieces, **fields), pieces[0]["id"])


def run_zombies(game, dice=(), **answers):
    game.adjust("clock", phase="action")
    for unit in game.state.all(Unit):
        game.adjust(unit.id, drawn=1)
    game.act("next", dice=dice, **answers)
    return game


def needed(game, name="check"):
    """The highest face that passed the last action's first roll of this name."""
    return max(next(one for one in game.asked if one.name == name).field.good)


def offered(game, id, audience="umpire"):
    return {offer.action for offer in game.view(audience).offers if offer.actor == id and not offer.why_not}


def asked(game, name):
    """The last action's questions and rolls of this name."""
    return [one for one in game.asked if one.name == name]


def why(game, words):
    """What Why? gives for the last line of the log that has these words."""
    entry = [one for one in game.game.log() if words in one.text][-1]
    return [(fact.value, fact.note) for fact in entry.why]


def taped(game):
    game.act("settings", measuring="tape")
    return game


def sheet(game, action, actor, **args):
    """The sheet that opens when the umpire reports an action, which is then cancelled."""
    game.game.act(Command(action, actor, args, reported=True))
    prompt = game.view().prompt
    game.game.cancel()
    return prompt


def _last_step(game):
    return game.game.history.line[game.game.history.head - 1].account


def headlines(game, audience="umpire"):
    return [one.text for one in _last_step(game).headlines if reaches(one.to, audience)]


def broken(game):
    """The rules that the last step is said to have broken."""
    return [one.text.removeprefix("Against the rules: ") for one in _last_step(game).lines if one.broken]
