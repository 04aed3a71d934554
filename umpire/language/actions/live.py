"""An action's steps done to the real pieces."""

import math
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from umpire.engine.dice import BEARING, total
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import plural
from umpire.language.actions.deeds import Deed
from umpire.language.actions.pushing import delay_of, place_for, way_for, with_room
from umpire.language.actions.reading import caught, centre_of, is_within, reader, related, situation, vital_of
from umpire.language.actions.schema import Step
from umpire.language.actions.story import Story
from umpire.language.actions.wording import doing
from umpire.language.actions.world import World
from umpire.language.table import harm
from umpire.language.table.counts import set_count
from umpire.language.table.definition import game_of
from umpire.language.table.ground import apart, in_units, way_in_words
from umpire.language.table.hiding import VISIBILITY, is_secret, tell
from umpire.language.table.moving import arrive, as_far_as_it_gets, move_up_to, put_at, watchers_of
from umpire.language.table.setting_up import bring_on
from umpire.language.table.teams import add_points, points_of
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value
from umpire.mechanics.measuring import has_positions, measured, which
from umpire.mechanics.missions.special import Edge, edge_of

MOST_PIECES = 300
"""Past this many, an action brings on no more."""

Found = dict[tuple[str, str], Value]
"""What the umpire has confirmed of a piece, by its id and the value's name."""
Caught = dict[tuple[str, str, float], list[str]]
"""Whom he has confirmed that an `each` reaches: by its centre, who counts, and how far."""


def on_paper(
    state: State,
    actor: Unit | None,
    found: Found | None = None,
    point: Point | None = None,
    confirmed: Caught | None = None,
) -> World:
    """The table as the actor's side knows it, for requirements and odds."""
    side = actor.side if actor else None
    read = reader(state, side)

    def neighbours(id: str, among: str, within: float) -> list[tuple[str, float, float]]:
        centre = centre_of(state, id, point)
        known = (one for one in caught(state, actor, centre, among) if VISIBILITY.knows(state, side, one))
        ids = (confirmed or {}).get((id, among, within))
        near = (one for one in known if (is_within(state, centre, one, within) if ids is None else one.id in ids))
        return [situation(state, centre, one) for one in near]

    values = dict(found or {})

    def recall(piece: str, name: str) -> Value:
        if (value := values.get((piece, name))) is None:
            value = values[piece, name] = read(piece, name)
        return value

    edge, delay = cache(partial(_edge, state)), cache(partial(_delay, state))
    return World(recall, vital_of(game_of(state)), cache(neighbours), edge, delay)


def _delay(state: State, piece: str, other: str) -> float:
    unit, goal = state.maybe(Unit, piece), state.maybe(Unit, other)
    return measured(state, lambda: delay_of(state, unit, goal), 0) if unit and goal else 0


def _edge(state: State, piece: str, roll: str) -> Edge:
    return edge_of(state, state.maybe(Unit, piece), roll)


async def who_is_caught(
    c: Context, deed: Deed, actor: Unit | None, centre: Unit | Point | None, among: str, within: float
) -> list[str]:
    """Of those that the actor's side knows of, as a finding."""
    state, side = c.state, actor.side if actor else None
    known = [one for one in caught(state, actor, centre, among) if VISIBILITY.knows(state, side, one)]
    usual = [one.id for one in known if is_within(state, centre, one, within)]
    title, secret = f"Within {in_units(state, within)}", bool(deed.rule.when)
    found = await which(c, "caught", title, known, lambda one: one.id in usual, deed.id, default=usual, secret=secret)
    return [one.id for one in found]


class Live(World):
    """An `automatic` action has no card, and stops for no hidden piece."""

    def __init__(
        self, c: Context, deed: Deed, actor: Unit | None, found: Found, point: Point | None, confirmed: Caught
    ) -> None:
        super().__init__(lambda piece, name: 0, vital_of(game_of(c.state)), edge=lambda *asked: _edge(c.state, *asked))
        self.c, self.deed, self.actor, self.found, self.point = c, deed, actor, dict(found), point
        self.confirmed = dict(confirmed)
        self.side = actor.side if actor else None
        self.automatic = bool(deed.rule.when)
        self.story = Story(c, deed, actor)
        self.moved: list[str] = []

    def read(self, piece: str, name: str) -> Value:
        self.c.effort += name in self.deed.book.nearby and len(self.c.state.all(Unit)) // 4
        return self.found[piece, name] if (piece, name) in self.found else reader(self.c.state, self.side)(piece, name)

    def knows(self, piece: str) -> bool:
        unit = self.c.state.maybe(Unit, piece)
        return unit is None or VISIBILITY.knows(self.c.state, self.side, unit)

    def set_track(self, piece: str, track: str, value: int) -> None:
        if track in self.deed.shared:
            self.story.tell()
            owner = self.c.state.maybe(Unit, piece)
            set_count(self.c, track, owner.side if owner else None, value, self.deed.id)
            return
        unit = self.story.changing(piece)
        if track == game_of(self.c.state).vital:
            harm.hurt(self.c, unit, harm.health(self.c.state, unit) - value)
        else:
            harm.set_track(self.c, unit, track, value)

    def set_status(self, piece: str, status: str, on: bool) -> None:
        self.found.pop((piece, status), None)
        if piece in self.c.state:
            harm.set_status(self.c, self.story.changing(piece), status, on)

    def remove(self, piece: str) -> None:
        if piece in self.c.state:
            harm.take_out(self.c, self.story.changing(piece))

    async def around(self, centre: str, among: str, within: float) -> Sequence[tuple[str, float, float]]:
        """The umpire confirms those that the actor's side knows of. The rest are found on the map alone."""
        self.story.tell(then_by_piece=True)
        state, middle = self.c.state, centre_of(self.c.state, centre, self.point)
        pieces = caught(state, self.actor, middle, among)
        self.c.effort += len(pieces)

        near = [one for one in pieces if is_within(state, middle, one, within)]
        ids = self.confirmed.pop((centre, among, within), None)
        if ids is None and within < math.inf and not (self.automatic and has_positions(state)):
            ids = await who_is_caught(self.c, self.deed, self.actor, middle, among, within)
            await self.c.review()
        known = [one for one in pieces if self.knows(one.id) and (one in near if ids is None else one.id in ids)]
        return [situation(state, middle, one) for one in (*known, *(one for one in near if not self.knows(one.id)))]

    async def move(self, piece: str, reach: float) -> None:
        self.story.tell(deed=False)
        if unit := self.c.state.maybe(Unit, piece):
            await move_up_to(self.c, unit, min(reach, 999))
            self.moved.append(piece)

    def push(self, piece: str, other: str, towards: float, gap: float) -> float:
        """A piece with no other to measure from takes the nearest enemy that it knows of."""
        self.story.tell(deed=not self.deed.rolls)
        c, state = self.c, self.c.state
        if (unit := state.maybe(Unit, piece)) is None:
            return gap
        c.effort += 200
        if not has_positions(state):
            text = f"{unit.name} {'advances up to' if towards > 0 else 'falls back'} {in_units(state, abs(towards))}."
            tell(c, text, self.deed.id, unit)
            c.job(text, unit, to=VISIBILITY.readers(state, unit))
            return super().push(piece, other, towards, gap)
        foes = (one for one in related(state, unit, "enemies") if VISIBILITY.knows(state, unit.side, one))
        nearest = min(foes, key=lambda one: apart(state, unit, one), default=None)
        if (goal := nearest if other == piece else centre_of(state, other, self.point)) is None:
            return gap
        if towards > 0 and isinstance(goal, Unit) and apart(state, unit, goal) <= game_of(state).contact:
            return apart(state, unit, goal)
        way = way_for(state, unit, goal, towards)
        if way[-1] != unit.point:
            end = as_far_as_it_gets(state, unit, way) if towards > 0 else way[-1]
            arrive(c, [(unit, way, end)], verb := "advances" if towards > 0 else "falls back")
            self.moved += [piece] * (towards > 0)
            if self.actor and piece == self.actor.id and not self.automatic:  # It would pass for moved by hand.
                c.job(f"{unit.name} {verb}{way_in_words(state, unit.point, end)}", unit, to=watchers_of(state, unit))
        elif towards <= -1:
            tell(c, f"{unit.name} has nowhere to fall back to.", self.deed.id, unit)
        return situation(c.state, goal, c.now(unit))[1]

    async def bring(self, profile: str, beside: str, away: float, owner: str | None) -> None:
        c, near = self.c, centre_of(self.c.state, beside, self.point)
        c.effort += 100
        if len(c.state.all(Unit)) >= MOST_PIECES:
            return c.log(
                f"No more pieces are brought on: the table has {MOST_PIECES}.", self.deed.id, to=(), dice=False
            )
        heading = await c.roll("direction", BEARING, total(), by=None, secret=True) if away else 0
        del c.unlogged[len(c.unlogged) - bool(away) :]  # Where the piece stands shows it.
        point = place_for(c.state, near.point if isinstance(near, Unit) else near, heading, away)
        master = c.state.maybe(Unit, owner)
        unit = bring_on(c, profile, master.side if master else None, point)
        return self.story.brought.append(put_at(c, unit, with_room(c.state, unit)))

    def score(self, piece: str, points: int) -> None:
        self.story.tell()
        if (unit := self.c.state.maybe(Unit, piece)) and unit.side:
            add_points(self.c, unit.side, points)
            way, ending = ("to", "making") if points > 0 else ("from", "leaving")
            side, now = self.c.state.side_name(unit.side), points_of(self.c.state, unit.side)
            text = f"{plural(abs(points), 'point')} {way} {side}, {ending} {now}."
            self.c.log(text, self.deed.id, to=EVERYONE, dice=False)

    def asking(self, piece: str | None, about: str) -> dict[str, Any]:
        """The console rolls for and against a hidden piece, since to stop and ask would give it away."""
        self.story.before_a_roll(about)
        state = self.c.state
        unit, involved = state.maybe(Unit, piece), self.story.named(about)
        unseen = not self.knows(about) or (self.automatic and any(is_secret(state, one) for one in involved))
        blind = unit and not all(VISIBILITY.knows(state, unit.side, one) for one in involved)
        if unseen or blind:
            return {"by": None, "secret": True}
        if self.story.in_private and unit and unit.side != self.side:
            unit = None
        return {"by": unit.side if unit else None, "about": about or None}

    def note(self, phrase: str, about: str, why: Sequence[Fact] = ()) -> None:
        self.story.rolled(phrase, about, why)

    def say(self, text: str, about: str) -> None:
        self.story.tell()
        self.c.log(text, self.deed.id, to=VISIBILITY.readers(self.c.state, *self.story.named(about)), dice=False)

    def finish_line(self) -> None:
        self.story.tell()

    def withhold(self, step: Step, hidden: str) -> None:
        self.story.tell()
        text = f"Not done, as it would give {self.c.state.get(Unit, hidden).name} away: {doing(step, self.deed)}."
        self.c.log(text, self.deed.id, to=(), dice=False)
