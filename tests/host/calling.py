"""Short ways to ask the host for something."""

from copy import copy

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
    """A phone with no network between, in a seat of its own."""

    def __init__(self, phones, side, *pieces):
        self.phones, self.phone = phones, Phone(Seat(name=" ".join(pieces) or side, side=side, pieces=pieces))
        phones.seat([*phones._host.preferences.seats, self.phone.seat])
        phones.connected[min([0, *phones.connected]) - 1] = self.phone  # A real line's number is never negative.
        self.say("focus", pieces=pieces[:1], page="only")

    def reconnected(self):
        """The same page, on a new line."""
        again = copy(self)
        again.phone = Phone(self.phone.seat)
        return again.say("hello", page=self.phone.page.id)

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

    def do(self, title, given=None):
        """Presses a button by its words, with what a tap on the table would give it."""
        shown = self.shown
        deed = next(one for one in shown["deeds"] if one["title"] == title)
        assert not deed["why_not"] and (not isinstance(given, str) or given in deed["targets"]), deed
        more = {"given": given, "pieces": shown["picked"], "moment": shown["moment"]}
        if deed["actor"]:
            return self.say("act", action=deed["id"], actor=deed["actor"], **more)
        return self.say("mark", mark=deed["id"], **more)

    def change(self, name, value):
        """Overrules a row of the sheet."""
        shown = self.shown
        key = next(one["key"] for one in shown["prompt"]["workings"]["rows"] if one["name"] == name)
        return self.say("overrule", ticket=shown["ticket"], key=key, value=value)

    def say(self, type, **more):
        self.phones.hear(self.phone, {"type": type, **more})
        return self

    def answer(self, value):
        return self.say("answer", ticket=self.shown["ticket"], value=value)
