"""A game from a phone for each figure, over a line that delays and drops. Nothing is lost, and nothing done twice.

`UMPIRE_LONG=N` plays the whole of Street fight from eight phones, with seed N.
"""

import math
import random
import re
import time
from collections import Counter
from contextlib import closing, suppress

from playwright.sync_api import TimeoutError as Gone

from tests.conformance.cases import LONG
from tests.faults.rough_line import RoughLine
from tests.ui.conftest import console, window  # noqa: F401
from tests.ui.phones.conftest import chromium  # noqa: F401
from tests.ui.phones.thumbs import Thumb, serve
from umpire.boards.plane import ahead, bearing, distance
from umpire.engine.rules import Command
from umpire.engine.rules.driver import Refused
from umpire.systems.galilee.figures import Figure, opponents

PATIENCE = 300
"""Seconds in which nothing happens, after which the game has hung."""
LOOK = """() => {
    const words = (css) => [...document.querySelectorAll(css)].filter((one) => one.offsetParent).map((one) => one.ariaLabel ?? one.textContent);
    return {
        ready: document.body.matches(":not(.settling):not(.busy)"),
        refused: words(".notice.bad, .notice.warn"), sent: words(".sent"), asked: words("#prompt h3"),
        foot: words("#prompt .foot button"), options: words("#prompt .body button"),
        targets: words("#dock .targets button"), deeds: words("#dock .deeds button"),
        hand: words("#dock .hand button"), go: words("#dock .go button"),
    };
}"""  # noqa: E501


class Player:
    """He steers by the game's state, but knows what came of his taps only from his phone."""

    def __init__(self, thumb, umpire, figure, rng, *, leads):
        self.thumb, self.umpire, self.figure, self.rng, self.leads = thumb, umpire, figure, rng, leads
        self.done, self.refused, self.reloads = Counter(), 0, 0
        self._planned = self._awaited = None

    def look(self):
        return self.thumb.do(self.thumb.page.evaluate, LOOK)

    def play(self):
        """One tap, if he has one to make."""
        seen = self.look()
        if self._awaited and self.rng.random() < 0.01:
            self.reloads += bool(self.thumb.reload())
        elif not seen["ready"]:
            pass
        elif seen["refused"]:
            if self._tap(seen["refused"][0], ".notice") is not None and self._awaited:
                self._awaited, self.refused = None, self.refused + 1
        elif seen["asked"]:
            self._answer(seen)
        elif not seen["sent"]:
            self.settle_up()
            self._begin(seen)

    def settle_up(self):
        """What he confirmed, and was not told had been refused, has been played: once."""
        self.done.update(filter(None, [self._awaited]))
        self._awaited, history = None, self.umpire.game.history
        commands = (step.account.command for step in history.line[1 : history.head])
        assert Counter(one.action for one in commands if one.actor == self.figure) == self.done

    def _answer(self, seen):
        if not [one for one in seen["foot"] if one not in ("Cancel", "Back")]:
            self._tap(self.rng.choice(seen["options"]), "#prompt .body button")
        elif self._tap(seen["foot"][-1], "#prompt .foot button") and "Cancel" in seen["foot"]:
            self._awaited, self._planned = self._planned, None

    def _begin(self, seen):
        self._planned = None
        if seen["targets"] and seen["targets"][0].startswith("Attack"):
            self._planned = "attack"
            self._tap(seen["targets"][0], "#dock .targets button")
        elif "Reload" in seen["deeds"] and not self.umpire[self.figure].ammo:
            self._awaited = "reload" if self._tap("Reload", "#dock .deeds button") else None
        elif "Move" in seen["deeds"] and self.rng.random() < 0.85 and (point := self._way_on()):
            self._planned = "move"
            self.thumb.do(lambda: self.thumb.button("Centre on my figure").tap())
            self.thumb.touch(point)
        elif "Ready" in seen["deeds"]:
            self._awaited = "ready" if self._tap("Ready", "#dock .deeds button") else None
        elif (sides := seen["hand"] or seen["go"]) and self.leads and not self.umpire.game.waiting:
            self._tap(sides[0], "#dock :is(.hand, .go) button")

    def _way_on(self):
        game, figure = self.umpire.game, self.umpire[self.figure]
        goal = min((one.at for one in opponents(game.state, figure)), key=lambda at: distance(at, figure.at))
        for swerve in (0, 35, -35, 70, -70):
            for far in (6, 3):
                point = ahead(figure.at, bearing(figure.at, goal) + swerve, far)
                clear = all(math.dist(point, one.at) > 2.5 for one in game.state.all(Figure) if one.at)
                if clear and not isinstance(game.preview(Command("move", self.figure, {"path": [point]})), Refused):
                    return point
        return None

    def _tap(self, words, among):
        """Whether the tap sent anything, or None if the button had gone."""
        page, before = self.thumb.page, self.thumb.sent()
        buttons = page.locator(among)
        same = re.compile(f"^{re.escape(words)}$")
        with suppress(Gone):
            self.thumb.do(lambda: buttons.filter(has_text=same).or_(page.get_by_label(same)).first.tap(timeout=5000))
            return self.thumb.sent() > before
        return self.thumb.sent() > before or None


def test_nothing_is_lost_or_done_twice(console, chromium):  # noqa: F811
    umpire = console("galilee/street-fight" if LONG else "galilee/quick-demo", LONG).next()
    figures, game, rng = [one for one in umpire.game.state.all(Figure) if one.in_play], umpire.game, random.Random(LONG)
    service, last_turn = serve(umpire, *((one.side, one.id) for one in figures)), 99 if LONG else 1
    leaders = {one.side: one.id for one in figures}.values()
    with closing(RoughLine(service.server.port, LONG, delay=0.3 if LONG else 0.05)) as line:
        thumbs = [Thumb(chromium, line.link(service.link(seat))) for seat in service.seats]
        players = [
            Player(t, umpire, one.id, rng, leads=one.id in leaders) for t, one in zip(thumbs, figures, strict=True)
        ]
        line.harm, progress = 0.02 if LONG else 0.04, (0, 0.0)
        while not game.state.clock.over and game.state.clock.turn <= last_turn:
            for player in players:
                player.play()
            progress = progress if progress[0] == game.history.head else (game.history.head, time.monotonic())
            assert time.monotonic() - progress[1] < PATIENCE, [one.look() for one in players]
            chromium.do(time.sleep, 0.15)
        line.harm = 0
        for player in players:
            player.thumb.sees("#top", "Game over" if game.state.clock.over else "Turn 2").ready()
            player.play() if player.look()["refused"] else None
            player.settle_up()
        chromium.hang_up()
    for number, step in enumerate(game.history.line[: game.history.head], 1):
        if step.account.command.action == "end-go":
            before = game.history.state_at(number - 1)
            assert all(one.finished for one in before.all(Figure) if one.in_play and one.side == before.clock.side)
    assert line.harms and all(one.done for one in players) and not any(one.errors for one in thumbs)
    played, refused = sum((one.done for one in players), Counter()), sum(one.refused for one in players)
    print(f"Turn {game.state.clock.turn}. {game.state.clock.verdict} Played {dict(played)}, and refused {refused}.")
    print(f"Harms to the line: {dict(line.harms)}. Reloads: {sum(one.reloads for one in players)}.")
