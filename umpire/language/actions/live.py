"""An action's steps done to the real pieces, and told in the log to those who may know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from umpire.engine.dice import BEARING, total
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import capitalised, listed, plural
from umpire.language.actions.pushing import place_for, way_for
from umpire.language.actions.reading import caught, centre_of, is_within, reader, related, situation, vital_of
from umpire.language.actions.running import Deed
from umpire.language.actions.values import counted
from umpire.language.actions.world import MODELS, World
from umpire.language.table import harm
from umpire.language.table.by_hand import harm_in_words
from umpire.language.table.definition import game_of
from umpire.language.table.ground import apart, in_units
from umpire.language.table.hiding import VISIBILITY, is_secret, tell
from umpire.language.table.moving import arrive, as_far_as_it_gets, move_up_to
from umpire.language.table.setting_up import bring_on
from umpire.language.table.teams import add_points, points_of, team_of
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value
from umpire.mechanics.measuring import plotted, which

MOST_PIECES = 300
"""Past this many, an action brings on no more."""

Found = dict[tuple[str, str], Value]
"""What the umpire has confirmed of a piece, by its id and the value's name."""


def on_paper(state: State, actor: Unit | None, found: Found | None = None, point: Point | None = None) -> World:
    """The table as the actor's side knows it, for requirements and odds."""
    side = actor.side if actor else None
    read = reader(state, side)

    def neighbours(id: str, among: str, within: float) -> list[tuple[str, float, float]]:
        centre = centre_of(state, id, point)
        known = (one for one in caught(state, actor, centre, among) if VISIBILITY.knows(state, side, one))
        return [situation(state, centre, one) for one in known if is_within(state, centre, one, within)]

    values = dict(found or {})

    def recall(piece: str, name: str) -> Value:
        if (value := values.get((piece, name))) is None:
            value = values[piece, name] = read(piece, name)
        return value

    return World(recall, vital_of(game_of(state)), cache(neighbours))


@dataclass
class Telling:
    """What has happened since the last line of the log. `opening` is the deed in words, until it has been told."""

    opening: str = ""
    why: Sequence[Fact] = ()
    rolls: list[str] = field(default_factory=list)
    about: str = ""
    before: dict[str, Unit] = field(default_factory=dict)
    took_effect: bool = False
    """The rolls have changed a piece, so the next roll begins a new line."""


class Live(World):
    """An `automatic` action has no card, and stops for no hidden piece."""

    def __init__(self, c: Context, deed: Deed, actor: Unit | None, found: Found, point: Point | None = None) -> None:
        super().__init__(lambda piece, name: 0, vital_of(game_of(c.state)))
        self.c, self.deed, self.actor, self.found, self.point = c, deed, actor, dict(found), point
        self.side = actor.side if actor else None
        self.automatic = bool(deed.rule.when)
        self.telling = Telling()
        self.moved: list[str] = []
        game = game_of(c.state)
        counts = any(name.partition(".")[2] in game.nearby for name in deed.rests_on)
        self.in_private = bool(self.side) and counts and game.hidden.by == "sight"
        """Its dice and modifiers may rest on friends that the enemy has not seen."""

    def read(self, piece: str, name: str) -> Value:
        self.c.effort += name in self.deed.book.nearby and len(self.c.state.all(Unit)) // 4
        return self.found[piece, name] if (piece, name) in self.found else reader(self.c.state, self.side)(piece, name)

    def knows(self, piece: str) -> bool:
        unit = self.c.state.maybe(Unit, piece)
        return unit is None or VISIBILITY.knows(self.c.state, self.side, unit)

    def _changing(self, piece: str) -> Unit:
        unit = self.c.state.get(Unit, piece)
        self.telling.before.setdefault(piece, unit)
        self.telling.took_effect = bool(self.telling.rolls)
        return unit

    def set_track(self, piece: str, track: str, value: int) -> None:
        unit = self._changing(piece)
        if track == game_of(self.c.state).vital:
            harm.hurt(self.c, unit, harm.health(self.c.state, unit) - value)
        else:
            harm.set_track(self.c, unit, track, value)

    def set_status(self, piece: str, status: str, on: bool) -> None:
        self.found.pop((piece, status), None)
        if piece in self.c.state:
            harm.set_status(self.c, self._changing(piece), status, on)

    def remove(self, piece: str) -> None:
        if piece in self.c.state:
            harm.take_out(self.c, self._changing(piece))

    async def around(self, centre: str, among: str, within: float) -> Sequence[tuple[str, float, float]]:
        """The umpire confirms those that the actor's side knows of. The rest are found on the map alone."""
        self.flush()
        state, middle = self.c.state, centre_of(self.c.state, centre, self.point)
        pieces = caught(state, self.actor, middle, among)
        self.c.effort += len(pieces)

        def is_near(one: Unit) -> bool:
            return is_within(state, middle, one, within)

        near = list(filter(is_near, pieces))
        if within < float("inf") and not (self.automatic and plotted(state, lambda: True, False)):
            known, title = [one for one in pieces if self.knows(one.id)], f"Within {in_units(state, within)}"
            usual = [one.id for one in near if one in known]
            confirmed = await which(
                self.c, "caught", title, known, is_near, self.deed.id, default=usual, secret=self.automatic
            )
            await self.c.review()
            near = [*confirmed, *(one for one in near if one not in known)]
        return [situation(state, middle, one) for one in sorted(near, key=lambda one: not self.knows(one.id))]

    async def move(self, piece: str, reach: float) -> None:
        self.flush()
        if unit := self.c.state.maybe(Unit, piece):
            await move_up_to(self.c, unit, min(reach, 999))
            self.moved.append(piece)

    def push(self, piece: str, other: str, towards: float, gap: float) -> float:
        """A piece with no other to measure from takes the nearest enemy that it knows of."""
        self.flush()
        c, state = self.c, self.c.state
        if (unit := state.maybe(Unit, piece)) is None:
            return gap
        c.effort += 200
        if not plotted(state, lambda: True, False):
            text = f"{unit.name} {'advances up to' if towards > 0 else 'falls back'} {in_units(state, abs(towards))}."
            tell(c, text, self.deed.id, unit)
            c.job(text, unit, to=VISIBILITY.readers(state, unit))
            return super().push(piece, other, towards, gap)
        foes = (one for one in related(state, unit, "enemies") if VISIBILITY.knows(state, unit.side, one))
        nearest = min(foes, key=lambda one: apart(state, unit, one), default=None)
        if (goal := nearest if other == piece else centre_of(state, other, self.point)) is None:
            return gap
        way = way_for(state, unit, goal, towards)
        if way[-1] != unit.point:
            end = as_far_as_it_gets(state, unit, way) if towards > 0 else way[-1]
            arrive(c, [(unit, way, end)], verb="advances" if towards > 0 else "falls back")
            self.moved += [piece] * (towards > 0)
        return situation(c.state, goal, c.now(unit))[1]

    async def bring(self, profile: str, beside: str, away: float, owner: str | None) -> None:
        self.flush()
        c, near = self.c, centre_of(self.c.state, beside, self.point)
        c.effort += 100
        if len(c.state.all(Unit)) >= MOST_PIECES:
            return c.log(
                f"No more pieces are brought on: the table has {MOST_PIECES}.", self.deed.id, to=(), dice=False
            )
        heading = await c.roll("direction", BEARING, total(), by=None, secret=True) if away else 0
        point = place_for(c.state, near.point if isinstance(near, Unit) else near, heading, away)
        master = c.state.maybe(Unit, owner)
        unit = bring_on(c, profile, master.side if master else None, point)
        return VISIBILITY.tell(c, f"{unit.name} appears.", self.deed.id, unit, dice=False)

    def score(self, piece: str, points: int) -> None:
        self.flush()
        if (unit := self.c.state.maybe(Unit, piece)) and unit.side:
            add_points(self.c, unit.side, points)
            change = f"{'scores' if points > 0 else 'loses'} {plural(abs(points), 'point')}"
            text = f"{self.c.state.side_name(unit.side)} {change}, and has {points_of(self.c.state, unit.side)}."
            self.c.log(text, self.deed.id, to=EVERYONE, dice=False)

    def asking(self, piece: str | None, about: str) -> dict[str, Any]:
        """The console rolls for and against a hidden piece, since to stop and ask would give it away."""
        if self.telling.rolls and (self.telling.took_effect or self.telling.about != about):
            self.flush()
        state = self.c.state
        unit, involved = state.maybe(Unit, piece), self._named(about)
        unseen = not self.knows(about) or (self.automatic and any(is_secret(state, one) for one in involved))
        blind = unit and not all(VISIBILITY.knows(state, unit.side, one) for one in involved)
        if unseen or blind or (self.in_private and unit and unit.side != self.side):
            return {"by": None, "secret": True}
        return {"by": unit.side if unit else None, "about": about or None}

    def note(self, phrase: str, about: str) -> None:
        self.telling.rolls.append(phrase)
        self.telling.about = about

    def say(self, text: str, about: str) -> None:
        self.flush()
        self.c.log(text, self.deed.id, to=VISIBILITY.readers(self.c.state, *self._named(about)), dice=False)

    def _named(self, about: str) -> list[Unit]:
        ids = dict.fromkeys((self.actor.id if self.actor else "", about))
        return [unit for id in ids if (unit := self.c.state.maybe(Unit, id))]

    def flush(self) -> None:
        """The dice so far on one line, and then a line for each piece that they changed."""
        c, told, rule = self.c, self.telling, self.deed.id
        self.telling = Telling(why=() if told.rolls else told.why, about=told.about)
        named = self._named(told.about)
        if told.rolls or told.opening:
            subject = told.opening or (named[-1].name if named else self.deed.title)
            text = f"{subject}: {', '.join(told.rolls)}." if told.rolls else f"{subject}."
            readers = VISIBILITY.readers(c.state, *named)
            if self.in_private:
                own = [side for side in team_of(c.state, self.side) if EVERYONE in readers or side in readers]
                seen = f"{subject}." if EVERYONE in readers and told.opening else ""
                c.log(text, rule, to=own, why=told.why, otherwise=seen)
            else:
                c.log(text, rule, to=readers, why=told.why, dice=bool(told.rolls))
        for before in told.before.values():
            if words := list(_changes(c.state, before, c.now(before))):
                VISIBILITY.tell(c, f"{capitalised(before.name)} {listed(words)}.", rule, before, dice=False)


def _changes(state: State, before: Unit, after: Unit) -> Iterator[str]:
    game = game_of(state)
    if after.out:
        yield "is taken off" if after.is_marker else "is out"
        return
    if before.models > after.models:
        yield f"loses {plural(before.models - after.models, 'model')} ({after.models} left)"
    elif harm.health(state, before) != harm.health(state, after):
        yield harm_in_words(state, before, after)
    for id, now in after.tracks.items():
        if id not in (MODELS, game.vital) and now != before.tracks.get(id, 0):
            yield f"now has {counted(now, game.track_name(id).lower())}"
    yield from (f"is {game.status_name(id)}" for id in after.statuses if id not in before.statuses)
    yield from (f"is no longer {game.status_name(id)}" for id in before.statuses if id not in after.statuses)
