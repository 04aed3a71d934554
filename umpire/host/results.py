"""The latest results, as one audience may read them aloud."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, islice

from umpire.engine.dice import Shown
from umpire.engine.rules import Account, Fact, Line, reaches
from umpire.engine.state import UMPIRE, Piece, State, remembered
from umpire.engine.views.building import known_to
from umpire.engine.views.view import Entry
from umpire.host.reading import ReadOnlyGame

MOST_DICE = 10
ONE_BREATH = 150
"""Sentences are added to a result while it stays within this many characters."""


@dataclass(frozen=True, slots=True)
class Result:
    """One passage, all of it for the same ears. `entry` has its reasons.

    For the umpire alone, it also has a step to amend, and is `to` the sides that may hear all of those reasons.
    """

    entry: Entry
    broken: tuple[str, ...] = ()
    only: tuple[str, ...] | None = None
    """The sides that may hear it, if some may not. Only the umpire is told."""
    dice: tuple[Shown, ...] = ()
    """Those of the last rolls behind it, but for any that a side which hears the result was not shown.

    There are none if a roll was typed as a count: the lesser dice that are left would be taken for it.
    """

    @property
    def secret(self) -> bool:
        return self.only is not None


def latest_results(game: ReadOnlyGame, audience: str, step: int | None = None, most: int = 3) -> list[Result]:
    """Newest first, from the present or from `step`. The umpire's begin with the open action's headlines so far."""
    return list(islice(_backwards(game, audience, step, most), most))


def times_running(game: ReadOnlyGame, audience: str, step: int | None = None) -> int:
    """How many of the latest results, one after another, read the same."""
    texts = (one.entry.text for one in _backwards(game, audience, step, 3))
    return next((len(list(same)) for _, same in groupby(texts)), 0)


def last_passages(game: ReadOnlyGame, side: str, step: int | None = None) -> list[Result]:
    """All that a side was told of the last step that it heard of, up to `step`, in the order in which it happened."""
    told = (list(_passages(account, side, 0, ())) for _, account in _accounts(game, step))
    return next(filter(None, told), [])[::-1]


def only_for(state: State, sides: Collection[str]) -> str:
    return f"Only for {' and '.join(state.side_name(side) for side in state.sides if side in sides) or 'you'}"


def with_its_ears(game: ReadOnlyGame, broken: str) -> str:
    """A broken rule is for those sides alone that know of every piece that it names."""
    state = game.state
    named = [one.id for one in state.all(Piece) if re.search(rf"(?<!\w){re.escape(one.name)}(?!\w)", broken)]
    sides = [side for side in state.sides if all(id in known_to(game.system, state, side) for id in named)]
    return broken if len(sides) == len(state.sides) else f"{only_for(state, sides)} · {broken}"


def gist(account: Account, audience: str) -> str:
    """What a step comes to, in the words that an audience was told."""
    return next((result.entry.text for result in _passages(account, audience, 0, ())), "")


def _backwards(game: ReadOnlyGame, audience: str, step: int | None, most: int) -> Iterator[Result]:
    sides = game.state.sides if audience == UMPIRE else ()
    if step is None and audience == UMPIRE and game.waiting:
        lines, headlines = (said := game.waiting.run.context).lines, said.headlines
        for at in reversed(range(len(headlines))):
            yield _result([headlines[at]], lines[_start(headlines[:at]) : headlines[at].after], 0, sides)
        if amending := game.waiting.run.attempt.amending:
            step = amending - bool(headlines)
    for number, account in _accounts(game, step):
        yield from _first_passages(account, audience, number if audience == UMPIRE else 0, tuple(sides), most)


@remembered(16)
def _first_passages(account: Account, audience: str, step: int, sides: tuple[str, ...], most: int) -> list[Result]:
    """A step stays among the latest for several more."""
    return list(islice(_passages(account, audience, step, sides), most))


def _accounts(game: ReadOnlyGame, step: int | None) -> Iterator[tuple[int, Account]]:
    """Newest first, each as it has been corrected."""
    corrected: dict[int, Account] = {}
    for number in range(step or game.history.head, 0, -1):
        account = corrected.get(number) or game.history.line[number - 1].account
        if account.retold:
            corrected.setdefault(account.command.args["step"], account.retold)
        yield number, account


def _passages(account: Account, audience: str, step: int, sides: Sequence[str]) -> Iterator[Result]:
    """Newest first. Each is a headline with those before it that are for the same ears, and the lines behind them."""
    lines, headlines = _told(account.lines, audience), _told(account.headlines, audience)
    if not headlines and (best := _best(lines, sides)):
        yield _result(best, [one for one in lines if one in best or one.broken], step, sides)
    edges = [0, *(one.after for one in headlines[:-1]), len(account.lines)]
    unread = list(reversed(range(len(headlines))))
    while unread:
        ears = _hearers(headlines[unread[0]], sides)
        alike = [at for at in unread if _hearers(headlines[at], sides) == ears]
        alike = alike[: next((count for count, at in enumerate(alike, 1) if headlines[at].rule), None)]
        read = alike[: len(_within_a_breath([headlines[at] for at in alike]))][::-1]
        unread = [at for at in unread if at not in read]
        own = _told([one for at in read for one in account.lines[edges[at] : edges[at + 1]]], audience)
        if not any(one.rule or one.why or one.rolls for one in own):
            own = [replace(one, rolls=()) for one in lines]
        behind = [*(one for one in own if not one.broken), *(one for one in lines if one.broken)]
        yield _result([headlines[at] for at in read], behind, step, sides)


def _start(earlier: Sequence[Line]) -> int:
    """Where the lines behind a headline begin."""
    return earlier[-1].after if earlier else 0


def _hearers(line: Line, sides: Sequence[str]) -> tuple[str, ...]:
    return tuple(side for side in sides if reaches(line.to, side))


def _told(lines: Sequence[Line], audience: str) -> list[Line]:
    """Nobody but the umpire learns who else was told."""
    if audience == UMPIRE:
        return list(lines)
    return [
        replace(one, to=(audience,), otherwise="")
        if reaches(one.to, audience)
        else Line(one.otherwise, (audience,), after=one.after)
        for one in lines
        if reaches(one.to, audience) or one.otherwise
    ]


def _best(lines: Sequence[Line], sides: Sequence[str]) -> list[Line]:
    """The last roll and what came of it or, with no dice, how the step began. What players were told goes first."""
    plain = [one for one in lines if not one.broken]
    told = [one for one in plain if one.to or one.rolls] or plain or list(lines)
    if not told:
        return []
    ears = _hearers(next((one for one in reversed(told) if one.rolls), told[0]), sides)
    told = [one for one in told if _hearers(one, sides) == ears]
    rolled = [index for index, one in enumerate(told) if one.rolls]
    if not rolled:
        return _within_a_breath(told)
    wanted = _within_a_breath([*told[rolled[-1] : rolled[-1] + 2], *told[: rolled[-1]][::-1], *told[rolled[-1] + 2 :]])
    return [one for one in told if one in wanted]


def _within_a_breath(lines: Sequence[Line]) -> list[Line]:
    """As many of the first as fit, and at least one."""
    taken = list(lines[:1])
    for one in lines[1:]:
        if sum(len(each.text) + 1 for each in (*taken, one)) > ONE_BREATH:
            break
        taken.append(one)
    return taken


def _facts(lines: Sequence[Line]) -> tuple[Fact, ...]:
    """Where one fact would have two values, as for several guards, each set stands under the lines that it explains."""
    facts = tuple(dict.fromkeys(fact for one in lines for fact in one.why))
    if len({fact.name for fact in facts}) == len(facts):
        return facts
    sets = {why: [one.text for one in lines if one.why == why] for why in (one.why for one in lines) if why}
    headed = (fact for why, texts in sets.items() for fact in (Fact(" ".join(texts)), *why))
    return tuple(headed) if len(sets) > 1 else facts


def _result(said: Sequence[Line], behind: Sequence[Line], step: int, sides: Sequence[str]) -> Result:
    broken = tuple(one.text for one in behind if one.broken)
    reasons = [one for one in behind if not one.broken]
    ruled = [one for one in reasons if one.rolls or one.why] or reasons
    explaining = [one for one in reasons if one.rolls or one.why]
    entry = Entry(
        step,
        said[-1].turn,
        said[-1].phase,
        " ".join(one.text for one in said),
        next((one.rule for one in ruled if one.rule), ""),
        _facts(reasons),
        tuple(roll for one in reasons for roll in one.rolls),
        tuple(side for side in sides if all(reaches(one.to, side) for one in (*said, *explaining))),
    )
    hearers = _hearers(said[-1], sides)
    rolls = [roll for one in reasons if all(reaches(one.to, side) for side in hearers) for roll in one.rolls]
    dice: tuple[Shown, ...] = ()
    for roll in reversed(rolls) if all(roll.count is None for roll in rolls) else ():
        if dice and len(dice) + len(roll.dice) > MOST_DICE:
            break
        dice = (*roll.dice, *dice)
    return Result(entry, broken, hearers if len(hearers) < len(sides) else None, dice)
