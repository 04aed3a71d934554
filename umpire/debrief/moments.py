"""A game's turning points."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from umpire.debrief.events import Event
from umpire.debrief.wording import Names, number, one_in
from umpire.engine.state import Clock

MOST = 5
MOST_ALIKE = 2
LONG_ODDS = 0.15
ONE_BREATH = 190


@dataclass(frozen=True, slots=True)
class Moment:
    """`side` is the one that it favoured, if that is known. `step` is the game's own, so no audience may be shown it."""

    turn: int
    title: str
    text: str
    side: str | None = None
    step: int = field(default=0, compare=False)


def moments_of(events: Sequence[Event], names: Names, sizes: Mapping[str, int], clock: Clock) -> tuple[Moment, ...]:
    """The weightiest, in the order in which they happened. `sizes` says how many fighters each side had."""
    chosen: list[Moment] = []
    for _, moment in sorted(_candidates(events, names, sizes, clock), key=lambda one: -one[0]):
        alike = sum(one.title == moment.title for one in chosen)
        if moment.text and len(chosen) < MOST and alike < MOST_ALIKE:
            chosen.append(moment)
    return tuple(sorted(chosen, key=lambda one: one.step))


def _candidates(
    events: Sequence[Event], names: Names, sizes: Mapping[str, int], clock: Clock
) -> Iterator[tuple[float, Moment]]:
    bloody = [one for one in events if any(blow.fatal and blow.victim.side for blow in one.blows)]
    tide = _turn_of_the_tide(bloody, sizes, clock.winner)
    for event in (one for one in events if one.blows or one.feats):
        blows = [one for one in event.blows if one.victim.side in sizes]
        fallen = [one.victim for one in blows if one.fatal]
        weight = sum(1 + 2 / sizes[one.side or ""] ** 0.5 for one in fallen) + min(1, sum(one.harm for one in blows) / 8)
        striker = next((one.by for one in sorted(blows, key=lambda one: not one.fatal) if one.by), None)
        own = (one.gamble for one in event.throws if striker and one.gamble.by == striker.side)
        odds = min((one.as_good for one in own), default=1)
        titles = [(one.notable.weight, one.notable.title) for one in event.feats]
        if event is tide:
            titles.append((4, "The tide turns"))
        if fallen and event is bloody[-1] and clock.over and event is events[-1]:
            titles.append((5, "The last blow"))
        if fallen and event is bloody[0]:
            titles.append((3.5, "First blood"))
        if len(fallen) > 1:
            both_ways = len({one.side for one in fallen}) > 1
            titles.append((1, "Blow for blow" if both_ways else f"{number(len(fallen)).capitalize()} at a stroke"))
        if blows and odds <= LONG_ODDS:
            titles.append((1.5, "Against the odds"))
        if blows:
            titles.append((0, f"{fallen[0].name} falls" if fallen else f"{blows[0].victim.name} is hit"))
        if titles:
            bonus, title = max(titles, key=lambda one: one[0])
            text = names.put_into(_words(event, names)) + f" That roll was {one_in(odds)}." * (odds <= LONG_ODDS)
            doer = striker or next((one.by for one in event.feats if one.by), None)
            yield weight + bonus, Moment(event.turn, title, text, doer.side if doer else None, event.step)


def _words(event: Event, names: Names) -> str:
    """Its weightiest feat, and what was said of those who fell or else of those who were hurt."""
    victims = [one.victim for one in event.blows if one.fatal] or [one.victim for one in event.blows]
    told = [one for one in event.said if names.mentions(one, victims)]
    while len(told) > 1 and sum(map(len, told)) > ONE_BREATH:
        del told[len(told) // 2 if len(told) > 2 else 0]
    feat = max(event.feats, key=lambda one: one.notable.weight, default=None)
    if feat and not (feat.by and any(one.startswith(feat.text[:20]) for one in told)):
        told.insert(0, feat.text)
    return " ".join(dict.fromkeys(told))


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
