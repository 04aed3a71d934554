"""The thrown shield and its ricochets, leg by leg."""

from collections.abc import Sequence
from functools import partial

from umpire.boards.measured.floors import Place, on_a_floor
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, distance, towards
from umpire.engine.fields import INCHES, Option, Pick, Spot
from umpire.engine.rules import Context, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.measuring import measured
from umpire.systems.hollywood.ground.bases import between, located, place_of, solid, to_point, where
from umpire.systems.hollywood.ground.sight import in_line
from umpire.systems.hollywood.lookups import carrier, unclashed
from umpire.systems.hollywood.pieces import Marker, Model, Unit
from umpire.systems.hollywood.pluck import dares
from umpire.systems.hollywood.rolls import Test, passes
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.shooting.cover import Obstacle, find_cover
from umpire.systems.hollywood.shooting.hits import (
    MISS,
    STRAY,
    Attack,
    Hits,
    Shot,
    follow_through,
    land,
    scruples,
    targets,
    wound_fact,
)
from umpire.systems.hollywood.shooting.shots import hit_fact, line_up, to_hit
from umpire.systems.hollywood.shooting.weapons import Gun
from umpire.systems.hollywood.vehicles.damage import thrown

FIRST_LEG, RICOCHETS = 10, 2


def _wall(c: Context, start: Place, aim: Point, reach: float) -> Point | None:
    """Where a throw towards a point meets something solid, if it does within reach."""
    end = towards(start.at, aim, reach)
    walls = ground(c.state, start.level).barrier(solid)
    return None if walls.clear(start.at, end) else walls.stop(start.at, end, 0.1)


async def aim_shield(c: Context, gun: Gun, target: Unit | None, spot: Point) -> Attack:
    start, cover = where(c.state, gun.firer), list[Obstacle]()
    if target:
        cover = await line_up(c, gun, target, FIRST_LEG, "shield-throw")
        c.heed(scruples(c.state, gun, target, cover))
        hit_fact(c, gun)
        wound_fact(c, gun, target)
        flown = min(FIRST_LEG, between(c.state, gun.firer, target))
    else:
        impact = _wall(c, place_of(c.state, gun.firer), spot, FIRST_LEG + 0.5)
        c.show(Overlay("line", (start, impact or spot), tone="plain" if impact else "bad"))
        c.require(impact, "The shield must fly at a model, or at a building within 10″.", "shield-throw")
        spot = impact or spot
        flown = to_point(c.state, gun.firer, spot)

    async def resolve(c: Context, hits: Hits, face: int | None) -> str:
        if target is None:
            tell(c, f"{gun.firer.name} throws the shield at a wall.", "shield-throw", gun.firer)
        outcome = await _leg(c, Shot(gun, target, cover), hits, face) if target else MISS
        struck = on_a_floor(c.state, spot, (target or gun.firer).level)
        await _ricochets(c, gun, struck, gun.reach - flown, [target.id] if target else [], hits)
        return outcome

    if target is None:
        return Attack(gun, [], resolve)
    return Attack(gun, [target], resolve, cover, lambda c: _leg(c, Shot(gun, target, cover), []))


async def _leg(c: Context, shot: Shot, hits: Hits, face: int | None = None) -> str:
    gun, target = shot.gun, shot.target
    if await to_hit(c, gun, face):
        tell(c, f"The shield flies past {target.name}.", "shield-throw", gun.firer, target)
        return MISS
    struck = await follow_through(c, shot)
    if isinstance(struck, str):
        return struck
    outcome = await land(c, gun, struck, hits, rule="shield-throw")
    if isinstance(struck, Model):
        await knock_down(c, c.now(struck))
    return outcome if struck.id == target.id else STRAY


async def knock_down(c: Context, model: Model) -> None:
    vehicle = carrier(c.state, model)
    if model.active and vehicle is None:
        c.change(model, prone=True)
        tell(c, f"{model.name} is knocked to the ground.", "shield-knockdown", model)
    elif vehicle and vehicle.body == "bike":
        await thrown(c, model)


async def _ricochets(c: Context, gun: Gun, place: Place, left: float, done: list[str], hits: Hits) -> None:
    trail = [where(c.state, gun.firer), place.at]
    for number in range(RICOCHETS):
        c.clear_card()
        c.show(Overlay("line", tuple(trail)))
        choice = await _next_leg(c, gun, place, left, [*done, *hits], last=number == RICOCHETS - 1)
        if choice is None or (choice[0] and not await dares(c, gun.hands, [choice[0]], "throw at")):
            break
        if not await passes(c, gun.hands, Test("ricochet", "Ricochet", 3, "shield-drop")):
            id, (at, level) = c.new_id("dropped-shield"), place
            c.put(
                Marker(id=id, name="The shield", label="Sh", kind="shield", at=at, level=level, dropped_by=gun.firer.id)
            )
            return tell(c, f"The shield falls, and {gun.firer.name} must fetch it.", "shield-drop", gun.firer)
        target, end, leg = choice
        c.show(Overlay("line", (place.at, end), text=inches(leg)))
        if target:
            await _leg(c, Shot(gun, target, await find_cover(c, gun, place, target)), hits)
            done.append(target.id)
        place, left = on_a_floor(c.state, end, (target or place).level), left - leg
        trail.append(end)
    return tell(c, f"The shield returns to {gun.firer.name}.", "shield-throw", gun.firer)


def _whole(state: State, unit: Unit) -> str:
    """A rider and his bike are one target."""
    vehicle = carrier(state, unit)
    return vehicle.id if vehicle and vehicle.body == "bike" else unit.id


async def _next_leg(
    c: Context, gun: Gun, place: Place, left: float, done: Sequence[str], *, last: bool
) -> tuple[Unit | None, Point, float] | None:
    """The next target or wall, where that is and how far, or None to let the shield come home."""
    state, at = c.state, place.at
    home, wall = unclashed("home", state), unclashed("wall", state)
    met = {_whole(state, one) for id in done if (one := state.maybe(Unit, id))}
    fresh = [one for one in targets(state, gun.side) if _whole(state, one) not in met]
    fresh = [one for one in fresh if not any(scruples(state, gun, one))]
    options = [Option(home, "Let it return")]
    for one in fresh:
        gap = measured(state, partial(to_point, state, one, at), None)
        if gap is None or (gap <= left + HAIR and in_line(state, place, one)):
            options.append(piece_option(one, detail="" if gap is None else inches(gap)))
    if located(state, fresh) and not last and len(ground(state, place.level).barrier(solid).near(at, left)):
        options.append(Option(wall, "Off a wall…"))
    c.show(Overlay("ring", (at,), left, tone="info"))
    flight = measured(state, lambda: f"{inches(left)} of its flight is left", f"It flies {inches(gun.reach)} in all")
    title, text = "Where does the shield ricochet?", f"{flight}. On a 1 or 2 it falls."
    field = Pick(tuple(options))
    picked = await c.choose("ricochet-at", field, by=gun.side, title=title, text=text, rule="shield-throw")
    if picked == wall:
        aim = await c.choose("wall", Spot(at, left), by=gun.side, default=at, title="Which wall?", rule="shield-throw")
        impact = _wall(c, place, aim, left)
        return (None, impact, distance(at, impact)) if impact else None
    if picked == home:
        return None
    target = state.get(Unit, picked)
    far = to_point(state, target, at)
    leg = await c.find("leg", INCHES, lambda: far, default=3.0, title="Ricochet", rule="shield-throw")
    return target, where(state, target), leg
