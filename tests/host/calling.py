"""Short ways to ask the host for something."""

from pydantic_core import to_jsonable_python

from umpire.engine.rules import Command
from umpire.host.phones import Phone
from umpire.host.seats import CONSOLE, Seat


def umpire(change, *args, **more):
    """Asks for one of the host's or the inbox's changes from the console, which has seen the game as it stands."""
    host = getattr(change.__self__, "_host", change.__self__)
    return change(host.asker(CONSOLE), *args, **more)


def fire(host, firer="ann", target="bob"):
    """Leaves the shot waiting for its roll to hit."""
    umpire(host.act, Command("shoot", firer, {"target": target}))
    umpire(host.answer, True)


class Caller:
    """A phone with no network between."""

    def __init__(self, phones, side, *pieces):
        self.phones, self.phone = phones, Phone(Seat(name=side, side=side, pieces=pieces))
        phones.connected[len(phones.connected)] = self.phone

    @property
    def shown(self):
        return to_jsonable_python(self.phones.own_part(self.phone, self.phones.side_view(self.phone)))

    @property
    def notice(self):
        """The latest that has not been seen, if any."""
        return "".join(one["text"] for one in self.shown["notices"][-1:])

    def move(self, piece, *path):
        """Drags it, and confirms."""
        return self.say("act", action="move", actor=piece, given=[list(point) for point in path]).answer(True)

    def say(self, type, **more):
        self.phones.hear(self.phone, {"type": type, **more})
        return self

    def answer(self, value):
        return self.say("answer", ticket=self.shown["ticket"], value=value)
