"""The computer's turns in an open game, one action at a time. Whoever keeps the time says when."""

import random

from umpire.bots.computer_player import ComputerPlayer
from umpire.engine.rules.driver import Outcome, Refused
from umpire.host.host import Change, Host
from umpire.host.seats import COMPUTER

TRIES = 5


class ComputerTurns:
    """A reopened game starts `paused`. It is `idle` when it has looked at the game, and found nothing to do."""

    def __init__(self, host: Host, rng: random.Random | None = None) -> None:
        self._host, self._game = host, host.game
        self.rng = rng or random.Random()
        self._present = host.game.history.present.id
        self.paused = host.game.state.clock.turn > 0 or host.game.history.head < len(host.game.history.line)
        self.look_afresh()
        host.on_change.insert(0, self._changed)  # Those who show whether it is paused hear after it.

    @property
    def going(self) -> bool:
        return self._host.preferences.computer.anything and not (
            self.paused or self.idle or self._game.state.clock.over
        )

    def look_afresh(self) -> None:
        """Whatever a person does may give an idle piece something to do."""
        host, chosen = self._host, self._host.preferences
        self._player = ComputerPlayer(host.game.system, chosen.computer, chosen.solo, self.rng, host.dice)
        self.idle = False

    def step(self) -> Outcome | None:
        """Answers its prompt, or starts one action. None means that the game is waiting for a person.

        Whatever goes wrong leaves it paused, so that it does not go wrong again and again.
        """
        try:
            outcome = self._attempt()
        except Exception:
            self.paused = True
            raise
        self.idle = outcome is None
        return outcome

    def _attempt(self) -> Outcome | None:
        host, player, by = self._host, self._player, self._host.asker(COMPUTER)
        if player.is_asked(self._game.waiting):
            outcomes = (host.resume(by, player.answer) for _ in range(TRIES))
        elif self._game.waiting:
            return None
        else:
            outcomes = (host.act(by, command, player.answer) for command in player.commands(self._game.state))
        return next((one for one in outcomes if not isinstance(one, Refused)), None)

    def _changed(self, change: Change) -> None:
        """After an Undo, an Amend or a Cancel it would only do the same again, or put dice out of Redo's reach."""
        game = self._game
        was, self._present = self._present, game.history.present.id
        if change.seat != COMPUTER:
            set_aside = not game.waiting and self._present == was
            cancelled = set_aside and (change.begun_by == COMPUTER or bool(game.restorable and game.restorable.rolls))
            self.paused |= self._present < was or cancelled or bool(game.waiting and game.waiting.run.attempt.amending)
            self.look_afresh()
