"""Discreet mode at the console: what everyone knows, and as much more as the players may see."""

from dataclasses import replace

from umpire.engine.rules import Command, Reaction
from umpire.engine.state import State
from umpire.engine.views.view import View
from umpire.host.discreet import harmless_prompt, hidden_piece, in_plain_sight, lying_in_wait, stand_in
from umpire.host.host import Change, Host
from umpire.host.seats import CONSOLE

NOT_FOR_THEIR_EYES = "That cannot be done. Hold F2 and try it again, to see why."


class Veil:
    def __init__(self, host: Host) -> None:
        self._host, self._game = host, host.game
        self.peeking = False
        self.in_hand: str | None = None
        """A hidden piece that has a nameless tile."""
        self.held: Command | None = None
        """A move that waits, not yet begun, for the orders of a side that could cut into it unseen."""
        self._in_the_open = False
        """The open action was begun and answered at the console in front of the players."""

    @property
    def drawn(self) -> bool:
        """It is hiding the umpire's view just now."""
        preferences = self._host.preferences
        return preferences.discreet and not self.peeking and not preferences.handed_to

    def known(self, state: State) -> State:
        return in_plain_sight(self._game.system, state, self._host.preferences.on_show)[0]

    def take(self, typed: str) -> None:
        """Gives the hidden piece with these letters a tile, in place of the last. With none, that one is put away."""
        self.in_hand = None
        if typed:
            self.in_hand = hidden_piece(self._game.state, self.known(self._game.state), typed)

    def orders_wanted(self, command: Command) -> list[tuple[str, Reaction]]:
        """They are asked for before every move, since a question that came only when someone could fire would tell."""
        game = self._game
        if not self.drawn or game.waiting or self._host.preferences.solo:
            return []
        given = {(one.side, one.reaction) for one in self._host.orders(CONSOLE)}
        able = lying_in_wait(game.system, game.state, self.known(game.state), command)
        people = [pair for pair in able if not self._host.preferences.computer.plays(pair[0])]
        return [(side, one) for side, one in people if (side, one.id) not in given]

    def follow(self, change: Change) -> None:
        self.held = None
        watched = self.drawn and change.seat == change.begun_by == CONSOLE
        self._in_the_open = watched and bool(self._game.waiting) and (change.began or self._in_the_open)

    def widened(self, view: View) -> View:
        """Everyone's view, with what the umpire needs and the players may see."""
        game = self._game
        known, scene = in_plain_sight(game.system, game.state, self._host.preferences.on_show)
        if self.in_hand in known or self.in_hand not in game.state:
            self.in_hand = None
        if id := self.in_hand:
            scene = replace(scene, tokens=(*(one for one in scene.tokens if one.id != id), stand_in(id)))
        prompt = harmless_prompt(game.system, game.waiting, known) if game.waiting and self._in_the_open else None
        return replace(view, scene=scene, prompt=prompt)

    def reworded(self, objection: str) -> str:
        return NOT_FOR_THEIR_EYES if self.drawn and self.in_hand else objection
