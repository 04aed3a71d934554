"""One audience watching a game: the beats since it last looked, and the dice that are being called for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from umpire.engine.commands.running import advance
from umpire.engine.dice import Die
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Confirm
from umpire.engine.rules import Account, Answer, Attempt, Forecast, Roll, System, reaches
from umpire.engine.rules.driver import Waiting
from umpire.engine.rules.odds import odds
from umpire.engine.scene import Beat, Scene, Token
from umpire.engine.state import Piece, State
from umpire.engine.views.beats import AIMED, ATTACKS, beats_of, on_show, places, staged, told, vital
from umpire.engine.views.building import seen, view_of
from umpire.engine.views.view import View
from umpire.host.reading import ReadOnlyGame
from umpire.host.results import gist

RECALLED = 8
"""How many steps a spectator who has just arrived is told of."""
MOST_CARDS = 3
"""How many cards may have to be confirmed before the dice that they lead to."""


@dataclass(frozen=True, slots=True)
class Call:
    """The `dice` that side `by` is about to roll, for the `attacks` that have been declared, if any.

    `chance` is that of doing harm. With `by_hand` the players roll them.
    """

    by: str | None
    title: str
    need: str
    dice: tuple[Die, ...]
    attacks: tuple[Beat, ...] = ()
    chance: float | None = None
    by_hand: bool = False


@dataclass(frozen=True, slots=True)
class Look:
    """The game now, and the beats of each action that led to it. With `cut` they are old, and are not acted out.

    The first action is `resumed` if some of its beats have been given already.
    """

    view: View
    actions: tuple[tuple[Beat, ...], ...] = ()
    call: Call | None = None
    cut: bool = False
    resumed: bool = False


class Spectator:
    """An unfinished action shows only as far as its last public roll or result, so no pause in it tells anything."""

    def __init__(self, game: ReadOnlyGame, audience: str) -> None:
        self.game, self.audience = game, audience
        self._head, self._step, self._state = game.history.head, game.history.present, game.state
        self._shown: Counter[object] = Counter()
        self._last: object = None

    def look(self) -> Look:
        game = self.game
        view = replace(view_of(game.system, game.state, self.audience, focus=()), offers=(), marks=())
        onward, resumed = self._goes_on(), bool(self._shown)
        actions, recalled = self.actions(), self._recalled()
        last, self._last = self._last, (view, recalled)
        view = replace(view, scene=self._so_far()[1])
        if last is None or (not onward and last != self._last):
            return Look(view, recalled, self._call(), cut=True)
        return Look(view, actions, self._call(), resumed=resumed)

    def actions(self) -> tuple[tuple[Beat, ...], ...]:
        """The beats that are new, by action. An Undo or an Amend has none."""
        history, found = self.game.history, []
        for number in range(self._head + 1, history.head + 1) if self._goes_on() else ():
            before, self._state = self._state, history.state_at(number)
            account = history.line[number - 1].account
            beats = beats_of(self.game.system, before, self._state, account, self.audience)
            found.append(self._unseen(self._with_a_result(beats, account)))
            self._shown.clear()
        self._head, self._step, self._state = history.head, history.present, self.game.state
        if not self.game.waiting:
            self._shown.clear()
        found.append(self._unseen(self._so_far()[0]))
        return tuple(filter(None, found))

    def _goes_on(self) -> bool:
        history = self.game.history
        return history.head >= self._head and history.line[self._head - 1] is self._step

    def _unseen(self, beats: Sequence[Beat]) -> tuple[Beat, ...]:
        """Without those that were shown while the action was open."""
        counted: Counter[object] = Counter()
        fresh = []
        for beat in beats:
            counted[key := _identity(beat)] += 1
            if counted[key] > self._shown[key]:
                fresh.append(beat)
        self._shown |= counted
        return tuple(fresh)

    def _with_a_result(self, beats: Sequence[Beat], account: Account) -> list[Beat]:
        """An action with no headline has the gist of its lines."""
        if any(beat.kind == "result" for beat in beats) or not (text := gist(account, self.audience)):
            return list(beats)
        return [*beats, Beat("result", text=text)]

    def _recalled(self) -> tuple[tuple[Beat, ...], ...]:
        history, found = self.game.history, list[tuple[Beat, ...]]()
        for number in range(history.head, 0, -1):
            account = history.line[number - 1].account
            if beats := self._with_a_result(told(account, self.audience), account):
                found.append(tuple(Beat(beat.kind, text=beat.text, dice=beat.dice) for beat in beats))
            if len(found) == RECALLED:
                break
        return tuple(reversed(found))

    def _so_far(self) -> tuple[tuple[Beat, ...], Scene]:
        """The open action's beats, and the scene as they leave it."""
        game, waiting = self.game, self.game.waiting
        scene = seen(game.system, game.state, self.audience)[1]
        said = _settled(told(waiting.run.account, self.audience)) if waiting else []
        if not waiting or not said or waiting.run.attempt.amending:
            return (), scene
        placed = game.state.measuring != "none"
        drafted = on_show(seen(game.system, waiting.run.context.state, self.audience)[1])
        named = [id for beat in said if beat.kind in AIMED for id in (beat.piece, beat.target) if id in drafted]
        found = [drafted[id] for id in dict.fromkeys(named) if id not in on_show(scene)]
        tokens = (_after(token, said, drafted.get(token.id)) for token in (*scene.tokens, *found))
        now = replace(scene, tokens=tuple(tokens))
        return staged(said, scene, now, placed=placed), now

    def _call(self) -> Call | None:
        """It comes of running the action on what the audience knows, so it can hold nothing else."""
        game, waiting = self.game, self.game.waiting
        if not waiting or waiting.run.attempt.amending:
            return None
        known = seen(game.system, game.state, self.audience)[0]
        ahead = _at_its_dice(game.system, known, waiting.run.attempt)
        if ahead is None or not isinstance(roll := ahead.request, Roll):
            return self._bare_call(waiting)
        context, said = ahead.run.context, told(ahead.run.account, self.audience)
        of_the_turn = waiting.run.attempt.command.actor in (None, "clock") and not known.maybe(Piece, roll.about)
        in_the_open = reaches(context.to, self.audience) or any(beat.kind in ATTACKS for beat in said)
        if not (in_the_open or (of_the_turn and roll.by)):
            return None
        attacks, begun = self._declared(ahead)
        forecasts = [one.item for one in context.exhibits if one.to and isinstance(one.item, Forecast)]
        chance = _chance(forecasts[0]) if forecasts and attacks and not begun else None
        by_hand = context.reported or isinstance(waiting.request, Roll) or game.coming_roll() is not None
        need = roll.text or ("" if begun or not attacks else self._need(ahead))
        return Call(roll.by, roll.title, need, roll.field.dice, attacks, chance, by_hand)

    def _bare_call(self, waiting: Waiting) -> Call | None:
        """Where a rule cannot be run on what is known: the first real dice of an attack in plain sight, and no more."""
        attacks, begun = self._declared(waiting)
        if begun or not attacks:
            return None
        roll = waiting.request if isinstance(waiting.request, Roll) else self.game.coming_roll()
        attacker = self.game.state.maybe(Piece, attacks[0].piece)
        if roll is None or roll.secret or attacker is None or roll.by != attacker.side:
            return None
        return Call(roll.by, "", self._need(waiting), roll.field.dice, attacks, by_hand=True)

    def _need(self, waiting: Waiting) -> str:
        """What the rule has said of the latest attack's dice, if it said it to this audience."""
        cues = [cue for cue in waiting.run.account.cues if cue.beat.kind in AIMED and reaches(cue.to, self.audience)]
        return cues[-1].beat.need if cues else ""

    def _declared(self, waiting: Waiting) -> tuple[tuple[Beat, ...], bool]:
        """The attacks by pieces in sight that have no result yet, and whether any of their dice have been rolled."""
        game, said = self.game, told(waiting.run.account, self.audience)
        in_sight = {None, *on_show(seen(game.system, game.state, self.audience)[1])}
        since = said[max((place + 1 for place, beat in enumerate(said) if beat.kind == "result"), default=0) :]
        aimed = [one for one in since if one.kind in AIMED and one.piece and {one.piece, one.target} <= in_sight]
        attacks = tuple(beat if game.state.measuring != "none" else replace(beat, points=()) for beat in aimed)
        unlogged = any(not secret for _, secret in waiting.run.context.unlogged)
        return attacks, unlogged or any(beat.kind == "roll" for beat in since)


def _identity(beat: Beat) -> object:
    """An attacker may be unknown while his action is open, and known at its end."""
    if beat.kind in AIMED:
        return beat.kind, beat.target
    return beat.kind, beat.piece, beat.text, () if beat.kind == "reveal" else beat.points[-1:]


def _settled(said: list[Beat]) -> list[Beat]:
    """Nothing, until there has been an attack. One that is only declared has not happened yet."""
    last = max((place for place, beat in enumerate(said) if beat.kind in ("roll", "result", "blast")), default=-1)
    return said[: last + 1] if any(beat.kind in ATTACKS for beat in said[: last + 1]) else []


def _after(token: Token, said: Sequence[Beat], drafted: Token | None) -> Token:
    """Of the draft it takes only harm, since where a piece now stands may be about to become a secret."""
    if token.ghost:
        return token
    for beat in said:
        at = beat.points[-1] if beat.kind == "move" and beat.piece == token.id else dict(places(beat)).get(token.id)
        token = replace(token, at=at) if at and token.at else token
        token = replace(token, out=True) if beat.kind == "fall" and beat.piece == token.id else token
    if drafted is None:
        return token
    left = {track.name: track for track in drafted.tracks if vital(track)}
    return replace(token, out=token.out or drafted.out, tracks=tuple(left.get(one.name, one) for one in token.tracks))


def _at_its_dice(system: System, known: State, attempt: Attempt) -> Waiting | None:
    """The action with its cards confirmed, if it then waits for dice and has rolled none in secret."""
    for _ in range(MOST_CARDS):
        try:
            outcome = advance(system, known, attempt, lambda request, context: None)
        except UmpireError:
            return None
        if not isinstance(outcome, Waiting):
            return None
        asked = [*(request for request, _ in outcome.run.asked.values()), outcome.request]
        if any(isinstance(request, Roll) and request.secret for request in asked):
            return None
        if not isinstance(outcome.request.field, Confirm):
            return outcome if isinstance(outcome.request, Roll) else None
        attempt = attempt.answered(outcome.request.key, Answer(True))
    return None


def _chance(forecast: Forecast) -> float | None:
    if forecast.harms is None:
        return None
    outcomes = odds(forecast.rule, forecast.state, forecast.order).outcomes
    return float(sum(chance for outcome, chance in outcomes.items() if forecast.harms(outcome)))
