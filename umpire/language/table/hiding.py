"""Who knows of which piece: hiding by hand and by sight, blinds and dummies, and where an enemy was last seen."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from umpire.boards.measured.terrain import Position
from umpire.engine.errors import BadInput
from umpire.engine.progress import counted
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, Entity, Point, State, remembered
from umpire.language.actions.piece_values import as_the_actor
from umpire.language.actions.values import number_of
from umpire.language.game_file import GameFile
from umpire.language.table.definition import game_of
from umpire.language.table.ground import apart, clear_between, rules_at, way_in_words
from umpire.language.table.teams import allied, enemies, team_of
from umpire.language.table.units import Unit
from umpire.mechanics.measuring import has_positions, plotted
from umpire.mechanics.visibility import LastSeen, Visibility, remember

RULE = "hidden"
MOST_LINES = 200_000


class Blind(Entity):
    """All that the enemy is given of a piece under a blind. It is never stored, and its id says nothing."""

    tag = "blind"

    side: str | None
    at: Position


class Sighting(LastSeen):
    tag = "sighting"

    by: str
    at: Position


def _kept_from(state: State, audience: str, unit: Unit) -> bool:
    """By hand. What one side of a team is shown, its allies are too."""
    if audience == EVERYONE:
        return any(_kept_from(state, side, unit) for side in unit.hidden_from if side != EVERYONE)
    return not allied(state, audience, unit.side) and all(one in unit.hidden_from for one in team_of(state, audience))


def _shows(state: State, audience: str, unit: Unit) -> bool:
    if audience != EVERYONE and allied(state, audience, unit.side):
        return True
    return not (unit.blind or unit.dummy or audience in unit.unseen_by or _kept_from(state, audience, unit))


VISIBILITY = Visibility(_shows)


def shows_as_a_blind(state: State, audience: str, unit: Unit) -> bool:
    return bool(unit.blind) and not (unit.out or _shows(state, audience, unit) or _kept_from(state, audience, unit))


def is_secret(state: State, unit: Unit) -> bool:
    return not _shows(state, EVERYONE, unit)


def tell(c: Context, text: str, rule: str, *about: Unit, why: Sequence[Fact] = (), as_a_blind: str = "") -> None:
    """Logs a sentence for those who know these pieces. If all can see the first one's blind, they read `as_a_blind`."""
    first = c.state.maybe(Unit, about[0].id) or about[0]
    otherwise = as_a_blind if shows_as_a_blind(c.state, EVERYONE, first) else ""
    VISIBILITY.tell(c, text, rule, *about, why=why, otherwise=otherwise)


def rivals(state: State, unit: Unit) -> tuple[str, ...]:
    return tuple(side for side in state.sides if not allied(state, side, unit.side))


def hide(c: Context, unit: Unit, sides: Sequence[str] | None = None) -> None:
    """From these sides, or from all that are not its friends."""
    c.change(unit, hidden_from=tuple(rivals(c.state, unit) if sides is None else sides), exposed=False)


def expose(c: Context, unit: Unit) -> None:
    """Everyone sees it for what it is, at least until the turn ends. A dummy is taken off."""
    if c.now(unit).dummy:
        blind = f"Blind {c.now(unit).blind}"
        tell(c, f"{blind} was a dummy.", RULE, unit, as_a_blind=f"{blind} was a dummy.")
        c.remove(unit)
    else:
        by_sight = game_of(c.state).hidden.by == "sight"
        c.change(unit, hidden_from=(), unseen_by=(), blind=0, exposed=by_sight)


def free_blind(state: State, side: str | None) -> int:
    taken = {one.blind for one in state.all(Unit) if one.side == side}
    return next(number for number in count(1) if number not in taken)


def visibility_for(state: State, unit: Unit | None) -> float:
    """What mist or night allows it. One that cannot be worked out for this piece, or for none, is no limit."""
    if (limit := game_of(state).visibility) and (unit or "actor." not in limit.lower()):
        with suppress(BadInput):
            return max(0, number_of(limit, as_the_actor(state, unit)))
    return math.inf


def sight_of(state: State, unit: Unit) -> float:
    return min(unit.number("sight", game_of(state).hidden.sight), visibility_for(state, unit))


def can_aim_at(state: State, unit: Unit, target: Unit) -> bool:
    return apart(state, unit, target) <= visibility_for(state, unit) and clear_between(state, unit.point, target.point)


def seems_hidden(state: State, side: str | None, unit: Unit) -> bool:
    """As far as a side can tell. It is not told that its own piece is watched by an enemy that it has not seen."""
    if side is None or not allied(state, side, unit.side):
        return not _shows(state, side or EVERYONE, unit)
    if unit.hidden_from or unit.blind:
        return True
    watchers = (one for one in enemies(state, unit) if one.side and _shows(state, side, one))
    by_sight = game_of(state).hidden.by == "sight" and not unit.exposed
    return by_sight and plotted(state, lambda: not any(spots(state, one, unit) for one in watchers), False)


def spots(state: State, watcher: Unit, unit: Unit, at: Point | None = None) -> bool:
    """Whether one piece would make out another, where it stands or else `at` a point."""
    gap, reach, there = apart(state, unit, watcher, at), sight_of(state, watcher), at or unit.point
    if gap > reach or (gap > game_of(state).hidden.close and any(one.conceals for one in rules_at(state, there))):
        return False
    return clear_between(state, watcher.point, there)


def look(c: Context) -> None:
    """Works out who now sees whom. With no positions it stays as the umpire has it."""
    if game_of(c.state).hidden.by == "sight" and has_positions(c.state):
        _look_round(c)
    if c.state.clock.turn:
        for side in c.state.sides:
            _take_note(c, side)


@remembered(4)
def _lines_tried(game: GameFile, terrain: Entity) -> dict[tuple[object, ...], bool]:
    """Few pieces move in one action, so most of what `spots` found last time still holds."""
    return {}


def _look_round(c: Context) -> None:
    state = c.state
    units = [one for one in state.all(Unit) if not one.out]
    eyes = {one.id: (one.point, one.base, sight_of(state, one)) for one in units}
    watching = [one for one in units if one.can_act and not one.dummy and state.clock.turn]
    teams = {side: [one for one in watching if one.side in team_of(state, side)] for side in state.sides}
    tried = _lines_tried(game_of(state), state["terrain"])
    if len(tried) > MOST_LINES:
        tried.clear()

    def spotters(side: str, unit: Unit) -> Iterator[Unit]:
        for one in teams[side]:
            if (line := (eyes[one.id], eyes[unit.id])) not in tried:
                tried[line] = spots(state, one, unit)
            if tried[line]:
                yield one

    looked_for = counted(units, "Working out who sees whom")
    unseen = {one.id: [side for side in rivals(state, one) if not any(spotters(side, one))] for one in looked_for}

    def is_watched_openly(unit: Unit, side: str) -> bool:
        """Its own side sees the player screen too, and must not learn there that it is watched from hiding."""
        return any(unit.side not in (*unseen[one.id], *one.hidden_from) for one in spotters(side, unit))

    for unit in units:
        others, blind_to = rivals(state, unit), tuple(unseen[unit.id])
        if unit.blind and any(side not in blind_to and not _kept_from(state, side, unit) for side in others):
            if unit.dummy:
                expose(c, unit)
                continue
            c.change(unit, blind=0)
        if unit.exposed or (unit.is_marker and not unit.side):
            c.change(unit, unseen_by=())
        else:
            public = not blind_to and all(is_watched_openly(unit, side) for side in others)
            c.change(unit, unseen_by=() if public else (*blind_to, EVERYONE))


def _take_note(c: Context, side: str) -> None:
    """A side's notes are kept only of pieces that can be hidden, and it is told of each that it finds or sees moved."""
    state = c.state
    by_sight = game_of(state).hidden.by == "sight"
    for unit in state.all(Unit) if by_sight else ():
        id = f"sighting:{side}:{unit.id}"
        if allied(state, side, unit.side) or unit.is_marker or not _shows(state, side, unit):
            continue
        if (was := remember(c, Sighting, id, unit, by=side, at=unit.point)) is None:
            c.log(f"{unit.name} is sighted by {state.side_name(side)}.", RULE, to=side, dice=False)
        elif was.at != unit.point and not unit.out:
            text = f"Seen by {state.side_name(side)}: {unit.name} has moved{way_in_words(state, was.at, unit.point)}."
            c.log(text, RULE, to=side, dice=False)
    for note in state.all(Sighting):
        stale = note.turn < state.clock.turn - 1 or game_of(state).hidden.leaves == "nothing"
        piece = state.maybe(Unit, note.piece)
        if note.by == side and stale and not (piece and _shows(state, side, piece)):
            c.remove(note)


def known_pieces(state: State, audience: str) -> Iterator[Entity]:
    """A side is never told who can see its own pieces."""
    for unit in state.all(Unit):
        if audience != EVERYONE and allied(state, audience, unit.side):
            yield unit.model_copy(update={"unseen_by": ()}) if unit.unseen_by else unit
        elif _shows(state, audience, unit):
            private = {"unseen_by": (), "hidden_from": (), "route": ()}
            yield unit.model_copy(update=private) if any(getattr(unit, name) for name in private) else unit
        elif shows_as_a_blind(state, audience, unit):
            yield Blind(id=f"blind:{unit.side or ''}:{unit.blind}", order=unit.blind, side=unit.side, at=unit.point)
    yield from (note for note in state.all(Sighting) if note.by == audience)
