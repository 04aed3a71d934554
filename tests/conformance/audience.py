"""All that a side and the onlookers are given of a game, by channel."""

from dataclasses import replace
from unittest.mock import patch

from pydantic_core import to_json

from ui.phones.frames import changed_frames
from ui.reports.story import report_of
from umpire.engine.rules import Forecast
from umpire.engine.rules.driver import Refused
from umpire.engine.state import EVERYONE
from umpire.engine.views.building import workings
from umpire.host.host import Host
from umpire.host.phones import Phone, Phones
from umpire.host.results import latest_results
from umpire.host.seats import Seat
from umpire.host.spectator import Spectator, _chance


class Audience:
    """One phone stays on the line throughout, so that a frame sent or a ticket used for nothing shows too."""

    def __init__(self, game, side):
        self.game, self.side = game, side
        with patch("secrets.token_hex", return_value="same"):
            self._host = Host(game)
        self._phones = Phones(self._host)
        self._phone = self._phones.connected[1] = Phone(Seat(name="Seat", side=side))
        self._spectators = {who: Spectator(self._host.game, who) for who in (side, EVERYONE)}

    def given(self, focus, refused=None, with_odds=False):
        """`refused` is a refusal of the side's own command."""
        game, found = self.game, {}
        if game.waiting and not with_odds:
            context = game.waiting.run.context
            context.exhibits = [one for one in context.exhibits if not isinstance(one.item, Forecast)]
        if isinstance(refused, Refused):
            card = workings(game.system, refused.run, self.side, with_odds=False)
            found["refusal"] = refused.refusal.reason, refused.refusal.rule, refused.refusal.firm, card
        for who in (self.side, EVERYONE):
            view = game.view(who, focus=[focus] if focus else ())
            found |= {f"log of {who}": view.log, f"prompt of {who}": view.prompt, f"offers of {who}": view.offers}
            found[f"view of {who}"] = view
            found[f"results of {who}"] = latest_results(self._host.game, who)
            with patch("umpire.host.spectator._chance", _chance if with_odds else lambda forecast: None):
                found[f"show for {who}"] = self._spectators[who].look()
            found[f"checklist of {who}"] = [(one.chore, one.latest) for one in self._host.checklist.tasks(who)]
        self._phone.focus = focus
        self._host._count_revision()  # The twins are played directly, and not through their hosts.
        return found | {"phone frames": changed_frames(self._phones), "shade": tuple(self._phones.shade(self.side))}

    def reports(self):
        """The debrief of a finished game turns its secrets over."""
        reports = {f"report of {who}": report_of(self._host.game, who) for who in (self.side, EVERYONE)}
        return {name: replace(one, debrief=None) if one.view.over else one for name, one in reports.items()}


class Leak(AssertionError):
    pass


def same(ours, theirs):
    for channel in sorted(ours | theirs, key=lambda channel: channel != "refusal"):
        if ours.get(channel) != theirs.get(channel):
            one, other = (to_json(each.get(channel), fallback=repr).decode() for each in (ours, theirs))
            at = next((index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b), None)
            if at is not None:
                near = slice(max(0, at - 200), at + 200)
                raise Leak(f"a secret shows in the {channel}:\n{one[near]}\n{other[near]}")
