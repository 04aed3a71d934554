"""What a phone says about the state of play: whose go it is, what is waiting, and the last results."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from umpire.engine.rules import Choice
from umpire.engine.rules.driver import Done, Run
from umpire.engine.scene import Overlay
from umpire.engine.views.shading import unmerged_shading
from umpire.engine.views.view import View
from umpire.engine.words import listed
from umpire.host.host import Change, Host
from umpire.host.inbox import Inbox
from umpire.host.planning import Deed
from umpire.host.plans import big_button, moment_of
from umpire.host.reading import ReadOnlyGame
from umpire.host.results import Result, gist, last_passages
from umpire.host.seats import CONSOLE, Seat

UNDER_WAY = "Under way…"


@dataclass(frozen=True, slots=True)
class Cue:
    text: str
    yours: bool = False


@dataclass(frozen=True, slots=True)
class Sent:
    summary: str
    status: str
    recallable: bool = True


class News:
    """What all the phones of one side share, each part built once from what it knows, for as long as it `stands`.

    With `prompted` false its views leave out the open question.
    """

    def __init__(self, host: Host, side: str, *, prompted: bool) -> None:
        self._host, self._game, self._side, self._prompted = host, host.game, side, prompted
        self._revision, self._state, self._waiting = host.revision(CONSOLE), host.game.state, host.game.waiting
        self._views: dict[int | None, View] = {}
        self._passages: dict[int | None, list[Result]] = {}

    def stands(self, *, prompted: bool) -> bool:
        same_game = self._state is self._game.state and self._waiting is self._game.waiting
        return same_game and (self._revision, self._prompted) == (self._host.revision(CONSOLE), prompted)

    def view(self, log: int | None) -> View:
        if log not in self._views:
            view = self._game.view(self._side, focus=(), log=log)
            self._views[log] = view if self._prompted else replace(view, prompt=None)
        return self._views[log]

    def shade(self, view: View) -> Iterable[Overlay]:
        state = self._waiting.run.context.state if self._waiting and view.prompt else self._state
        return unmerged_shading(self._game.system, state, self._side)

    def passages(self, step: int | None = None) -> list[Result]:
        if step not in self._passages:
            self._passages[step] = last_passages(self._game, self._side, step)
        return self._passages[step]


class TakenBack:
    """What the last Undo took from each side's ears, in the words that it had heard, until it hears something else."""

    def __init__(self, host: Host) -> None:
        self._game, self._last = host.game, host.game.history.present
        self._told: dict[str, tuple[str, list[Result]]] = {}
        host.on_change.append(self._follow)

    def told(self, side: str, news: News) -> str:
        text, then = self._told.get(side, ("", []))
        if text and then != news.passages():
            del self._told[side]
            return ""
        return text

    def _follow(self, _: Change) -> None:
        """An Amend leaves steps behind too, but puts others with the same origins in their place."""
        history, last = self._game.history, self._last
        self._last = history.present
        if last.id in (history.present.id, history.present.parent) or not (left := history.left_behind(last)):
            return
        standing = {one.origin for one in history.line[: history.head]}
        for side in self._game.state.sides:
            if text := next(filter(None, (gist(one.account, side) for one in left if one.origin not in standing)), ""):
                self._told[side] = text, last_passages(self._game, side)


class Reactions:
    """The step in which each seat last cut into an enemy's action. It is news until an enemy has another go."""

    def __init__(self, host: Host) -> None:
        self._game, self._moment = host.game, moment_of(host.game)
        self._answered: set[Seat] = set()
        self.steps: dict[Seat, int] = {}
        host.on_change.append(self._follow)

    def _follow(self, change: Change) -> None:
        game, was = self._game, self._moment
        self._moment = moment_of(game)
        self.steps = {
            seat: step
            for seat, step in self.steps.items()
            if step <= game.history.head and (was == self._moment or game.state.clock.side in (seat.side, None))
        }
        if change.seat.side != change.begun_by.side:
            self._answered.add(change.seat)
        if isinstance(change.outcome, Done):
            self.steps |= {one: game.history.head for one in self._answered if cut_in(change.outcome.run, one.side)}
        if not game.waiting:
            self._answered = set()


def cut_in(run: Run, side: str) -> bool:
    asked = ((one, answer) for one, answer in run.asked.values() if isinstance(one, Choice) and one.by == side)
    return any(one.interrupt and answer.value != one.interrupt.hold for one, answer in asked)


def cue_for(
    game: ReadOnlyGame, inbox: Inbox, seat: Seat, view: View, deeds: Sequence[Deed], asked: Sequence[Seat], own: bool
) -> Cue:
    """`asked` are those of its side whose answer is awaited, and `own` is whether it is asked itself.

    That an enemy is being asked something is never said. Nor is it that the umpire has begun on a proposal.
    """
    if view.over:
        return Cue("Game over")
    if own:
        return Cue("Over to you", yours=True)
    if asked:
        return _waiting([inbox.name_of(one) for one in asked])
    if (item := inbox.under_way_for(seat)) and item.direct:
        return Cue(UNDER_WAY)
    if any(not one.direct for one in inbox.plans_of(seat)):
        return Cue("Waiting for the umpire")
    done = any(one.for_the_clock for one in inbox.of(seat))
    if mates := [inbox.name_of(one) for item in inbox.of(seat) for one in inbox.awaited(item)]:
        return _waiting(mates)
    due = big_button(game, seat.side)
    if due and game.waiting and game.waiting.run.attempt.command.action == due.action:
        return Cue(f"{due.title}: under way…")
    if holding := inbox.holding_the_go(seat):
        return _waiting(holding)
    ours = view.side in (seat.side, None)
    if ours and not done and seat.yet_to_act(view.scene):
        return Cue("Your go", yours=True)
    if ours and (mates := [inbox.name_of(one) for one in inbox.yet_to_act(seat.side) if one.token != seat.token]):
        return _waiting(mates)
    if not done and (view.side == seat.side or any(not (one.piece or one.why_not) for one in deeds)):
        return Cue("Your go", yours=True)
    others = [one.name for one in view.sides if one.id == view.side != seat.side]
    if others:
        return _waiting(others)
    return Cue("Waiting for the umpire" if due else "Waiting")


def _waiting(names: list[str]) -> Cue:
    return Cue(f"Waiting for {listed(names)}")


def sent_by(inbox: Inbox, seat: Seat, view: View) -> list[Sent]:
    """One that is under way reads the same whoever it waits for."""
    sent = []
    if (item := inbox.under_way_for(seat)) and not view.prompt:
        sent.append(Sent(item.summary, UNDER_WAY if item.direct else "With the umpire", recallable=not item.direct))
    for item in inbox.of(seat):
        awaited = [inbox.name_of(one) for one in inbox.awaited(item)]
        queued = _waiting(awaited).text if awaited else "Next in line"
        sent.append(Sent(item.summary, queued if item.direct else "With the umpire"))
    return sent


def results_for(game: ReadOnlyGame, inbox: Inbox, seat: Seat, news: News, reacted: int = 0) -> dict[str, Any]:
    """The seat's own last result stays first while it is its side's go, whatever team-mates do meanwhile.

    So does the step in which it `reacted`, whatever the enemy does next.

    `earlier` is what led up to the first in the same action, such as the shots that a move drew.
    """
    latest, played = news.passages(), inbox.played.get(seat.token)
    own = news.passages(played.step) if played and played.moment == moment_of(game) else []
    if played and own != latest and (played.item.for_the_clock or game.state.clock.side not in (seat.side, None)):
        own = []
    if reacted > (played.step if played else 0):
        own = news.passages(reacted)
    first = own or latest
    since = latest[-1:] if latest != first else []
    return {"results": [*first[-1:], *since], "earlier": first[:-1], "own_result": bool(own)}
