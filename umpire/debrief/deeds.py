"""What each player did."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from umpire.debrief.reading import Blow, Event
from umpire.debrief.wording import Names, number, sentence
from umpire.engine.rules.telling import Telling
from umpire.engine.words import listed
from umpire.mechanics.pieces import Fighter

STANDOUTS = 3
"""How many of a side's fighters are told of, where nobody is named as playing them."""
FEW = 4
"""In a side of no more than this, with no players named, nobody is left out."""


@dataclass(frozen=True, slots=True)
class Deeds:
    """Of a player or, with no `player`, of a fighter that stood out. `felled` counts the enemies that he put out."""

    name: str
    side: str
    player: bool
    played: str
    text: str
    felled: int = 0
    harm: int = 0
    honour: str = ""

    @property
    def billing(self) -> str:
        return " · ".join(filter(None, (self.played, self.honour)))


def deeds_of(events: Sequence[Event], names: Names, telling: Telling, sides: Sequence[str]) -> tuple[Deeds, ...]:
    """By side, and then the deadliest first."""
    parts: dict[tuple[str, str, str], list[Fighter]] = {}
    for one in names.fighters.values():
        if one.side in sides:
            player = names.player(one)
            parts.setdefault((one.side or "", player, "" if player else one.id), []).append(one)
    found = sorted((_deeds(own, events, names, telling) for own in parts.values()), key=_rank)
    told: list[Deeds] = []
    for side in sides:
        players = [one for one in found if one.side == side and one.player]
        others = [one for one in found if one.side == side and not one.player]
        standouts = [one for one in others if one.harm][: max(0, STANDOUTS - len(players))]
        told += [*players, *(others if not players and len(others) <= FEW else standouts)]
    best = [one for one in told if one.felled and _rank(one) == min(map(_rank, told))]
    return tuple(replace(one, honour="Deadliest") if best == [one] else one for one in told)


def _rank(deeds: Deeds) -> tuple[int, int]:
    return -deeds.felled, -deeds.harm


def _deeds(own: Sequence[Fighter], events: Sequence[Event], names: Names, telling: Telling) -> Deeds:
    ids, player = {one.id for one in own}, names.player(own[0])
    struck = [one for event in events for one in event.blows if one.by and one.by.id in ids]
    feats = [one for event in events for one in event.feats if one.by and one.by.id in ids]
    best = sorted(feats, key=lambda one: -one.notable.weight)[:1]
    told = [sentence(listed(_struck(struck, names, telling))) if struck else "", *(one.text for one in best)]
    text = " ".join(filter(None, [*told, sentence(_fate(own, events, names))]))
    squads = {one.squad for one in own}
    played = own[0].squad if len(own) > 2 and len(squads) == 1 and own[0].squad else _briefly(own)
    harm, felled = sum(one.harm for one in struck), sum(one.fatal and bool(one.victim.side) for one in struck)
    return Deeds(player or own[0].name, own[0].side or "", bool(player), played if player else "", text, felled, harm)


def _briefly(own: Sequence[Fighter]) -> str:
    return listed(one.name for one in own) if len(own) < 3 else f"{own[0].name} and {number(len(own) - 1)} more"


def _struck(blows: Sequence[Blow], names: Names, telling: Telling) -> Iterator[str]:
    harm = sum(one.harm for one in blows)
    dealt = f"dealt {harm} {telling.harm[harm != 1]}"
    if fallen := [one.victim for one in blows if one.fatal]:
        yield from [dealt] * (harm > len(fallen))
        yield telling.felled.format(names.some(fallen))
    else:
        yield f"{dealt} to {names.some(one.victim for one in blows)}"


def _fate(own: Sequence[Fighter], events: Sequence[Event], names: Names) -> str:
    ids = {one.id for one in own}
    taken = [(event.turn, one) for event in events for one in event.blows if one.victim.id in ids]
    falls = [(turn, one) for turn, one in taken if one.fatal]
    back = sum(id in ids for event in events for id in event.returned)
    gone = [event.turn for event in events for one in event.left if one.id in ids]
    if len(gone) == len(own):
        return f"got away in turn {gone[-1]}"
    if not falls:
        return "was hit, and stayed in the fight" if taken else "came through without a scratch"
    turn, last = falls[-1]
    to = f" to {names.called(last.by)}" if last.by else ""
    if len(own) == 1:
        if back == len(falls):
            return f"fell{to} in turn {turn}, and came back for more"
        return f"came back from turn {falls[0][0]}, and " * bool(back) + f"fell{to} in turn {turn}"
    if len(falls) - back >= len(own):
        return f"fought to the last: {last.victim.name} fell{to} in turn {turn}"
    return f"lost {_losses([one.victim for _, one in falls], len(own))}" + ", and came back for more" * bool(back)


def _losses(fallen: Sequence[Fighter], of: int) -> str:
    unique = list(dict.fromkeys(one.name for one in fallen))
    if len(unique) < 3:
        return listed(unique)
    return f"all {number(of)}" if len(unique) == of else f"{number(len(unique))} of {number(of)}"
