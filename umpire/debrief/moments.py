"""A game's turning points."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from umpire.debrief.reading import AWAY, Event
from umpire.debrief.wording import Names, number, one_in
from umpire.engine.state import Clock
from umpire.mechanics.pieces import Fighter

FEWEST, MOST = 3, 5
WORTH_TELLING = 1
LONG_ODDS = 0.15
ONE_BREATH = 190
WINNING_MOVE = "The winning move"


@dataclass(frozen=True, slots=True)
class Moment:
    """`side` is the one that it favoured, if that is known. `step` counts hidden steps too, so it is never shown."""

    turn: int
    title: str
    text: str
    side: str | None = None
    step: int = field(default=0, compare=False)


def moments_of(events: Sequence[Event], names: Names, sizes: Mapping[str, int], clock: Clock) -> tuple[Moment, ...]:
    """The weightiest, in the order in which they happened. `sizes` says how many fighters each side had."""
    chosen: list[_Candidate] = []
    left = list(_candidates(events, names, sizes, clock))
    while left and len(chosen) < MOST:
        best = max(left, key=lambda one: one.worth_beside(chosen))
        if len(chosen) >= FEWEST and best.worth_beside(chosen) < WORTH_TELLING:
            break
        chosen.append(left.pop(left.index(best)))
    return tuple(sorted((one.moment for one in chosen), key=lambda one: one.step))


@dataclass(frozen=True, slots=True)
class _Candidate:
    weight: float
    kind: str
    moment: Moment

    def worth_beside(self, others: Sequence["_Candidate"]) -> float:
        """More of one kind, or of one turn, is worth less."""
        alike = sum(2 * (one.kind == self.kind) + (one.moment.turn == self.moment.turn) for one in others)
        return self.weight * 0.8**alike


def _candidates(events: Sequence[Event], names: Names, sizes: Mapping[str, int], clock: Clock) -> Iterator[_Candidate]:
    bloody = [one for one in events if any(blow.fatal and blow.victim.side for blow in one.blows)]
    tide = _turn_of_the_tide(bloody, sizes, clock.winner)
    for event in events:
        blows = [one for one in event.blows if one.victim.side in sizes]
        fallen = [one.victim for one in blows if one.fatal]
        striker = next((one.by for one in sorted(blows, key=lambda one: not one.fatal) if one.by), None)
        own = (one.gamble for one in event.throws if striker and one.gamble.by == striker.side)
        odds = min((one.as_good for one in own), default=1)
        titles = {
            **{one.notable.title: one.notable.weight for one in event.feats},
            "The tide turns": 4 * (event is tide),
            "The last blow" if blows else WINNING_MOVE: 5 * (event.ends and bool(blows or _wins(event, clock))),
            "First to fall": 3.5 * (bool(fallen) and event is bloody[0]),
            "Against the odds": 1.5 * (odds <= LONG_ODDS),
            _at_a_stroke(fallen): len(fallen) > 1,
        }
        title = max(titles, key=titles.__getitem__)
        if not (titles[title] or blows):
            continue
        weight = titles[title] + min(1, sum(one.harm for one in blows) / 8)
        weight += sum(1 + 2 / sizes[one.side or ""] ** 0.5 for one in fallen)
        plain = f"{fallen[0].name} falls" if fallen else f"{blows[0].victim.name} is hit" if blows else ""
        if not (words := _words(event, title, names)):
            continue
        if fallen and striker and not names.mentions(words, [striker]):
            words += f" It was the work of {striker.name}."
        text = names.put_into(words) + f" It was {one_in(odds)}." * (odds <= LONG_ODDS)
        text += f" {clock.verdict}" * (title == WINNING_MOVE)
        doer = striker or next((one.by for one in event.feats if one.by), event.actor if event.ends else None)
        scorer = next((one.side for one in event.feats if one.notable.title == title), None)
        side = scorer or (doer.side if doer else None)
        turn = next((one.turn for one in event.feats if one.notable.title == title), 0) or event.turn
        moment = Moment(turn, title if titles[title] else plain, text, side, event.step)
        yield _Candidate(weight, title if titles[title] else f"{moment.side}", moment)


def _wins(event: Event, clock: Clock) -> bool:
    return event.actor is not None and event.actor.side == clock.winner


def _at_a_stroke(fallen: Sequence[Fighter]) -> str:
    return "Blow for blow" if len({one.side for one in fallen}) > 1 else f"{number(len(fallen)).title()} at a stroke"


def _words(event: Event, title: str, names: Names) -> str:
    """What was said of those who fell or else of those who were hurt, and the feat that gives it its title."""
    if title == WINNING_MOVE:
        return " ".join(dict.fromkeys([*event.said[:1], *(one.text for one in event.feats if one.notable is AWAY)]))
    blows = [one for one in event.blows if one.victim.side]
    victims = [one.victim for one in blows if one.fatal] or [one.victim for one in blows]
    about = [one for one in event.said if names.mentions(one, victims)]
    about = about or [one for one in event.logged if names.mentions(one, victims)]
    fates = {next((one for one in reversed(about) if names.mentions(one, [victim])), "") for victim in victims}
    told = [one for one in about if one in fates or len(names.sides_in(one)) > 1]
    feats = [one.text for one in event.feats if one.notable.title == title][:1]
    while len(told) > 1 and sum(map(len, {*told, *feats})) > ONE_BREATH:
        del told[0]
    order = [*event.said, *told, *feats]
    return " ".join(sorted({*told, *feats}, key=order.index))


def _turn_of_the_tide(bloody: Sequence[Event], sizes: Mapping[str, int], winner: str | None) -> Event | None:
    """Where a winner who had lost the larger share of his force went ahead for good."""
    lost: Counter[str | None] = Counter()
    was_behind, ahead_since = False, None
    for event in bloody if winner in sizes else ():
        lost.update(one.victim.side for one in event.blows if one.fatal)
        shares = {side: lost[side] / size for side, size in sizes.items()}
        lead = max((share for side, share in shares.items() if side != winner), default=0) - shares[winner or ""]
        was_behind |= lead < 0
        ahead_since = (ahead_since or event) if lead > 0 else None
    return ahead_since if was_behind else None
