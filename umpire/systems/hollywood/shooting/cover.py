"""What is in the way of a shot, and the rolls to get past it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from umpire.boards.measured.floors import Place
from umpire.boards.measured.ground import gap
from umpire.boards.measured.parts import Part
from umpire.boards.plane import distance
from umpire.engine.fields import Option, PickMany
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.mechanics.measuring import plotted
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.hollywood.ground.bases import (
    TOUCH,
    base,
    cover_of,
    half_width,
    place_of,
    standing_near,
    touches,
    within,
)
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.lookups import body, carrier, has, opponents, other, unclashed, undercover
from umpire.systems.hollywood.pieces import Unit
from umpire.systems.hollywood.rolls import Test, passes
from umpire.systems.hollywood.secrets import knows
from umpire.systems.hollywood.shooting.weapons import Gun
from umpire.systems.hollywood.tables import tables

BODY = 4
USUAL = ("hedge", "fence", "low-wall", "woods", "crate", "window")
"""What the umpire can always add to a shot's cover."""


@dataclass(frozen=True, slots=True)
class Obstacle:
    """Terrain, or else the piece `unit`."""

    id: str
    name: str
    needs: int
    unit: str | None = None
    at: Point | None = None


IN_THE_WAY = Modifiers[tuple[Gun, Obstacle, Unit]](
    "in-the-way",
    Row("Forceful", 1, when=lambda shot: shot[0].row.forceful and shot[1].unit is None, rule="forceful"),
    Row("Large Target", 1, when=lambda shot: has(shot[2], "large-target"), rule="large-target"),
)
"""Added to the die, for a weapon, what is in its way and its target. A natural 1 always fails."""


def adjusted(gun: Gun, obstacle: Obstacle, target: Unit) -> Obstacle:
    return replace(obstacle, needs=max(2, obstacle.needs - summed(IN_THE_WAY.of((gun, obstacle, target)))))


def terrain_between(state: State, start: Place, end: Place, radius: float | None = None) -> Iterator[Obstacle]:
    """Given the firer's `radius`, cover that touches the firer is left out."""
    met: set[Part] = set()
    for crossed in sight(state).crossings(start, end):
        part = crossed.part
        beside = radius is not None and touches(part, start.at, radius)
        if (needs := cover_of(state, part)) and part not in met and not beside:
            met.add(part)
            name = part.feature.name or tables(state).terrain[part.kind].name
            yield Obstacle(unclashed(f"{part.kind}-{len(met)}", state), name, needs, at=crossed.at)


def obstacles(state: State, gun: Gun, start: Place, target: Unit) -> list[Obstacle]:
    """Nearest first. Its opponents are left to the rule for shooting into a fight. Between floors no base counts."""
    firer, end = gun.firer, place_of(state, target)
    own = start == place_of(state, firer)
    found = list(terrain_between(state, start, end, half_width(body(state, firer)) if own else None))
    ends = {one.id for unit in (firer, target) for one in (unit, carrier(state, unit)) if one}
    for one in (
        standing_near(state, start.at, distance(start.at, end.at), end.level) if start.level == end.level else ()
    ):
        if one.id in ends or one.at == start.at or one in opponents(state, target):
            continue
        if undercover(one) or not knows(gun.side, one):
            continue
        shape, radius = base(state, one)
        if gap([start.at, end.at], shape) > radius:
            continue
        beside = own and within(state, firer, one, TOUCH)
        if not beside or one.side == other(gun.side) or opponents(state, one):
            found.append(Obstacle(one.id, one.name, BODY, one.id, one.at))
    return sorted(found, key=lambda obstacle: distance(start.at, obstacle.at or end.at))


async def find_cover(c: Context, gun: Gun, start: Place, target: Unit, *, terrain_only: bool = False) -> list[Obstacle]:
    return [adjusted(gun, one, target) for one in await ask_cover(c, gun, start, target, terrain_only=terrain_only)]


async def ask_cover(c: Context, gun: Gun, start: Place, target: Unit, *, terrain_only: bool = False) -> list[Obstacle]:
    """What is in the way, with its rolls before any modifier."""
    terrain = tables(c.state).terrain
    found = plotted(c.state, lambda: obstacles(c.state, gun, start, target), list[Obstacle]())
    found = [one for one in found if not (terrain_only and one.unit)]
    rows = {kind: terrain[kind] for kind in USUAL if kind in terrain}
    usual = [Obstacle(unclashed(kind, c.state), row.name, row.cover) for kind, row in rows.items()]
    usual.append(Obstacle(unclashed("someone", c.state), "another model", BODY, ""))
    known = {one.id: one for one in (*found, *usual)}
    field = PickMany(tuple(Option(id, labelled(gun, adjusted(gun, one, target))) for id, one in known.items()))
    rule, proposed = (
        "trick-shot" if gun.trick_shot else "forceful" if gun.row.forceful else "in-the-way",
        [one.id for one in found],
    )
    ids = await c.find("cover", field, lambda: proposed, default=proposed, about=target, title="In the way", rule=rule)
    return [known[id] for id in ids]


def labelled(gun: Gun, obstacle: Obstacle) -> str:
    return f"{obstacle.name} (no roll)" if gun.trick_shot else f"{obstacle.name} {obstacle.needs}+"


async def first_struck(c: Context, gun: Gun, cover: Sequence[Obstacle]) -> Obstacle | None:
    """The obstacle that stops a hit, if any does."""
    for obstacle in () if gun.trick_shot else cover:
        if not await gets_past(c, gun.hands, obstacle.name, obstacle.needs):
            return obstacle
    return None


async def gets_past(c: Context, by: Unit, name: str, needs: int) -> bool:
    return await passes(c, by, Test("in-the-way", f"In the way: {name}", needs, "in-the-way"))
