"""A small battle in a line or two. Columns run straight north and south, so C1 to C5 is four hexes."""

from tests.scripted import Scripted
from umpire.boards.hexes.grid import centre
from umpire.engine.fields import Pick
from umpire.engine.rules import Command
from umpire.storage.catalogue.loading import load_tables
from umpire.systems.falklands import SYSTEM
from umpire.systems.falklands.scenario import profiles

SIDES = {one.id: one.side for one in profiles(load_tables(SYSTEM, house_rules=False))}


class Fight(Scripted):
    def act(self, *command, **answers):
        self.last = super().act(*command, **answers)
        return self.last

    def move(self, id, *hexes, action="move", **more):
        return self.act(action, id, path=[centre(hex) for hex in hexes], **more)

    def cannot_move(self, id, *hexes, action="move", **more):
        return self.refused(action, id, path=[centre(hex) for hex in hexes], **more)

    def hand_to(self, side):
        """Ends whatever impulse is open, until this side has a fresh one."""
        if self[f"headquarters-{self.state.clock.side}"].acted:
            self.act("end-impulse")
        self.adjust("clock", side=side)

    def next_turn(self, *rally, initiative=(6, 1), **more):
        self.act("end-turn")
        self.act("initiative", dice=[*initiative, *rally], **more)

    def why(self, outcome):
        """Each modifier that an action listed."""
        return {fact.name: fact.value for line in outcome.account.lines for fact in line.why}

    def offered(self, name):
        """The options at each question of this name in the last action."""
        asked = [
            one.field for one, _ in self.last.run.asked.values() if one.name == name and isinstance(one.field, Pick)
        ]
        return [[option.value for option in field.options] for field in asked]

    def dice(self, name):
        return next(one.signature for one in self.asked if one.name == name)

    def prompt(self, action, actor, **args):
        """Starts an action and leaves its first question open."""
        self.game.cancel()
        self.game.act(Command(action, actor, args))
        return self.view().prompt

    def card(self):
        """The rows of the open question's card."""
        return {row.name: row.value for row in self.view().prompt.workings.rows}

    def known(self, side):
        return self.game.system.known(self.state, side)

    def actions(self, id):
        """Those that are listed for a piece, whether or not they would be allowed."""
        return {one.action for one in self.game.view(focus=[id]).offers if one.actor == id}

    def sees(self, side, id):
        return self.token(id, side) is not None


def unit(id, text):
    """`para-squad C3 l7a2`, `sergeant:argentine C3 shaken`, `scorpion C3 facing=150` or `para-squad - aboard=lvt`."""
    profile, hex, *rest = text.split()
    profile, _, side = profile.partition(":")
    placed = {"id": id, "name": id, "profile": profile, "side": side or SIDES[profile] or "british", "weapons": []}
    for word in rest:
        if "=" in word:
            placed |= dict([word.split("=")])
        elif word in ("shaken", "buttoned"):
            placed[word] = True
        else:
            placed["weapons"].append(word)
    return placed | {"hex": None if hex == "-" else hex}


def feature(text):
    """`rough C3-C4`, `hill D1 level=2` or `wall C3 beside=C2`."""
    kind, hexes, *rest = text.split()
    return {"kind": kind, "hexes": hexes} | dict(word.split("=") for word in rest)


def fight(*terrain, first="british", start=(), scenario=None, options=None, **units):
    """Each side keeps a medic in a helicopter that never comes, so that no loss ends the game."""
    for side in ("british", "argentine"):
        units |= {f"{side}-lift": f"puma:{side} - arrives=99", f"{side}-last": f"medic:{side} - aboard={side}-lift"}
    game = Fight.of(
        "falklands",
        {
            "sides": [{"id": "british", "name": "British"}, {"id": "argentine", "name": "Argentines"}],
            "table": {"columns": 8, "rows": 14, "features": [feature(text) for text in terrain]},
            "pieces": [unit(id, text) for id, text in units.items()],
            "attacker": first,
            "options": {id.replace("_", "-"): str(value) for id, value in (options or {}).items()},
        }
        | (scenario or {}),
    )
    if start is not None:
        game.act("begin", dice=start)
    return game
