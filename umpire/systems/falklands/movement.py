"""The ways of moving: at a walk, at the assault, crawling, by the stairs and into melee."""

from collections.abc import Iterator
from itertools import pairwise

from umpire.boards.hexes.grid import ACROSS, apart, centre, corner_facing
from umpire.engine.errors import Refusal
from umpire.engine.fields import Bearing, Path, Pick, PickMany
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.state import State
from umpire.engine.words import compass, listed
from umpire.systems.falklands import melee
from umpire.systems.falklands.counters import counter, enemies_in, friends_in, is_leg, kind, on_map
from umpire.systems.falklands.impulses import (
    activate,
    activated,
    afoot,
    marked_already,
    not_activated,
    operating,
    pinned,
    unsteady,
)
from umpire.systems.falklands.marching import march
from umpire.systems.falklands.pieces import ObjectiveHex, Place, Unit, floor_of, hex_of, place_at
from umpire.systems.falklands.routes import Planner, Step, movement_factor, points_left, trail
from umpire.systems.falklands.secrets import in_view
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.spotting import hex_option
from umpire.systems.falklands.tables import LEGS

WALKERS = tuple(one for one in LEGS if one != "sniper")


def may_move(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from not_activated(state, unit)
    yield from pinned(state, unit)
    if not unit.under_way:
        yield from marked_already(unit)
    if not movement_factor(state, unit):
        yield Refusal(f"{unit.name} cannot move.", "movement")
    if is_leg(state, unit) and not unit.party and unit.activated:
        gone = [one for one in activated(state, unit.side) if one.activated == unit.activated and one.party]
        if any(is_leg(state, one) for one in gone):
            yield Refusal("Those who leave a hex in one impulse go together.", "impulses")


def _can_assault(state: State, unit: Unit) -> bool:
    return not unit.shaken and (counter(state, unit).assault or kind(state, unit) in ("vehicle", "leader"))


def company(state: State, unit: Unit, mark: str = "moved") -> list[Unit]:
    """Who else in the hex could go too or, once it has set off, is going with it."""
    others = [one for one in friends_in(state, unit.place, unit.side) if one.id != unit.id]
    if unit.party or not is_leg(state, unit):
        return [one for one in others if one.under_way and one.party == unit.party != ""]
    free = [one for one in others if kind(state, one) in WALKERS and one.activated == unit.activated and not one.party]
    free = [one for one in free if not any(may_move(state, one))]
    if mark == "crawled":
        return [one for one in free if kind(state, one) != "team" and not one.under_way]
    return [one for one in free if mark == "moved" or (_can_assault(state, one) and not one.marked)]


def usual_group(state: State, unit: Unit, mark: str = "moved") -> list[Unit]:
    """Everyone goes who will not hold the others back."""
    others = company(state, unit, mark)
    return [unit, *(one for one in others if unit.party or (one.shaken == unit.shaken and kind(state, one) != "team"))]


async def _group(c: Context, unit: Unit, mark: str, usual: list[Unit]) -> list[Unit]:
    others = company(c.state, unit, mark)
    dragged = [one for one in others if one.id in c.alongside]
    c.taken_along += [one.id for one in dragged]
    if unit.party or not others:
        return usual
    if dragged:
        return [unit, *dragged]
    field, title = PickMany(tuple(piece_option(one) for one in others)), f"Who goes with {unit.name}?"
    ids = await c.choose(
        "with", field, by=unit.side, default=[one.id for one in usual[1:]], title=title, rule="impulses"
    )
    return [unit, *(one for one in others if one.id in ids)]


def _checked(c: Context, planner: Planner, places: list[Place], mark: str) -> list[Step]:
    """The way, drawn with its cost."""
    group = planner.group
    left = points_left(c.state, group, mark == "assault_move")
    way = planner.through(places, left)
    if len(way) == 1:
        raise Refusal(f"{group[0].name} is already there.", "movement", firm=True)
    cost, single = planner.price(way), len(way) == 2 and not group[0].party and mark == "moved"
    affordable = cost <= left or single or c.state.measuring != "map"
    c.exhibits = []
    c.show(trail(way, f"{cost} of {left} MP", affordable))
    for a, b in pairwise(way):
        if a.place != b.place and (refusal := planner.refusal(a.place, b.place)):
            c.require(False, refusal.reason, refusal.rule)
    ends_there = not any(enemies_in(planner.known, one.place, planner.side) for one in way[1:-1])
    c.require(ends_there, "A move ends in the first hex that holds enemies.", "melee-entry")
    rule = "assault-move" if mark == "assault_move" else "movement"
    c.require(affordable, f"That costs {cost} MP, and {listed(one.name for one in group)} can spend {left}.", rule)
    return way


async def go(c: Context, unit: Unit, places: list[Place], mark: str) -> None:
    known, side = c.known(unit.side), unit.side or ""
    usual = usual_group(c.state, unit, mark)
    try:
        _checked(c, Planner(known, usual), places, mark)
    except Refusal:
        if unit.party or len(usual) == 1:
            raise
        usual = [unit]
        _checked(c, Planner(known, usual), places, mark)
    planner = Planner(known, await _group(c, unit, mark, usual))
    way, group = _checked(c, planner, places, mark), planner.group
    end = way[-1].place
    if enemies_in(known, end, side):
        there = {one.id: one.but(hex=hex_of(end), level=floor_of(end)) for one in group}
        melee.preview(c, known.after(there), end, side)
        await c.declare(f"Melee in {end}", "Go in")
    activate(c, unit)
    verb = {"moved": "head", "assault_move": "assault move", "crawled": "crawl"}[mark] + "s" * (len(group) == 1)
    to = f"from {unit.place} {'for' if mark == 'moved' else 'to'} {end}"
    rule = {"moved": "movement", "assault_move": "assault-move", "crawled": "low-crawl"}[mark]
    c.log(f"{listed(one.name for one in group)} {verb} {to}: {planner.price(way)} MP.", rule, to=side)
    await march(c, planner, way, mark)


async def _waypoints(c: Context, unit: Unit, mark: str) -> list[Place]:
    known, group = c.known(unit.side), usual_group(c.state, unit, mark)
    planner, left = Planner(known, group), points_left(c.state, group, mark == "assault_move")
    hints: list[str] = []
    if "path" not in c.args:
        c.show(*planner.lit(left, mark == "assault_move"))
        reach = [hex_of(place) for place in planner.reach(left, mark == "assault_move")]
        goals = [one.hex for one in known.all(ObjectiveHex)] + [
            one.hex for one in on_map(known, known.enemy(unit.side))
        ]
        hints = [min(reach, key=lambda hex: apart(hex, goal or hex)) for goal in goals if reach] or reach
    field = Path(centre(unit.hex or ""), ACROSS * max(1, left / 2), tuple(centre(hex) for hex in dict.fromkeys(hints)))
    points = await c.choose("path", field, by=unit.side, title=f"Where does {unit.name} go?", rule="movement")
    return [planner.meant_by(planner.land.ground.at(point)) for point in points]


def pace(unit: Unit) -> str:
    return "assault_move" if unit.assault_move else "moved"


def _move_title(state: State, unit: Unit) -> str:
    if not unit.under_way:
        return "Move"
    return f"Move on ({points_left(state, usual_group(state, unit), unit.assault_move)} MP left)"


@action("move", _move_title, Unit, applies=afoot(*WALKERS, "vehicle"), objections=may_move, key="M", gesture="drag")
async def move(c: Context, unit: Unit) -> None:
    await go(c, unit, await _waypoints(c, unit, pace(unit)), pace(unit))


def may_assault(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_move(state, unit)
    yield from marked_already(unit)
    yield from unsteady(unit)
    if not (counter(state, unit).assault or kind(state, unit) == "vehicle"):
        yield Refusal(f"{unit.name} is not trained to assault move.", "assault-move")


_ASSAULTERS = afoot("squad", "half-squad", "hero", "vehicle")


@action("assault-move", "Assault move", Unit, applies=_ASSAULTERS, objections=may_assault, key="A")
async def assault_move(c: Context, unit: Unit) -> None:
    await go(c, unit, await _waypoints(c, unit, "assault_move"), "assault_move")


def _may_crawl(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_move(state, unit)
    if unit.under_way:
        yield Refusal("Crawling takes the whole impulse.", "low-crawl")
    if kind(state, unit) == "team":
        yield Refusal("A weapon team cannot crawl.", "weapon-teams")


@action("crawl", "Low crawl", Unit, applies=afoot(*WALKERS), objections=_may_crawl, key="L")
async def crawl(c: Context, unit: Unit) -> None:
    planner = Planner(c.known(unit.side), [unit])
    costs = {one.place: planner.cost(planner.start, one) for one in planner.neighbours(planner.start)}
    open_to = {place: cost for place, cost in costs.items() if cost and not planner.refusal(unit.place, place)}
    field = Pick(tuple(hex_option(place, f"{cost} MP") for place, cost in open_to.items()))
    place = await c.choose("hex", field, by=unit.side, title=f"Where does {unit.name} crawl?", rule="low-crawl")
    planner = Planner(planner.known, await _group(c, unit, "crawled", usual_group(c.state, unit, "crawled")))
    for one in planner.group:
        c.require(open_to[place] < movement_factor(c.state, one), f"{place} costs {one.name} too much.", "low-crawl")
    if refusal := planner.refusal(unit.place, place):
        c.require(False, refusal.reason, refusal.rule)
    activate(c, unit)
    names = listed(one.name for one in planner.group)
    c.log(f"{names} crawl{'s' * (len(planner.group) == 1)} to {place}.", "low-crawl", to=unit.side or ())
    await march(c, planner, [planner.start, Step(place)], "crawled")


def _by_stairs(state: State, unit: Unit) -> bool:
    return bool(afoot(*WALKERS)(state, unit)) and (unit.level > 0 or landscape(state).two_storeys(unit.hex or ""))


def _stairs_title(state: State, unit: Unit) -> str:
    return "Go downstairs" if unit.level else "Go upstairs"


@action("stairs", _stairs_title, Unit, applies=_by_stairs, objections=may_move, key="U")
async def stairs(c: Context, unit: Unit) -> None:
    await go(c, unit, [place_at(unit.hex or "", 1 - unit.level)], pace(unit))


def _quarry(state: State, unit: Unit) -> list[Unit]:
    """The enemies in view who are within a leader's run."""
    seen = in_view(state, unit.side or "").values()
    return [one for one in seen if one.hex and is_leg(state, one) and apart(one.hex, unit.hex or "") <= 6]


def _may_charge(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_move(state, unit)
    yield from unsteady(unit)
    if not _quarry(state, unit):
        yield Refusal("No enemy is near enough.", "melee-entry", firm=True)


@action("charge", "Enter melee", Unit, applies=afoot("squad", "half-squad", "hero"), objections=_may_charge, key="C")
async def charge(c: Context, unit: Unit) -> None:
    title = f"Whom does {unit.name} go for?"
    target = await c.pick("target", _quarry(c.known(unit.side), unit), by=unit.side, title=title, rule="melee-entry")
    await go(c, unit, [target.place], pace(unit))


def _driving(state: State, unit: Unit) -> bool:
    return operating(state, unit) and bool(unit.hex) and kind(state, unit) == "vehicle"


async def ask_facing(c: Context, unit: Unit, title: str, rule: str) -> int:
    degrees = await c.choose("facing", Bearing(centre(unit.hex or "")), by=unit.side, title=title, rule=rule)
    return corner_facing(degrees)


@action("pivot", "Turn the hull", Unit, applies=_driving, objections=may_move, key="H", gesture="turn")
async def pivot(c: Context, unit: Unit) -> None:
    facing = await ask_facing(c, unit, f"Which way does {unit.name} turn?", "vehicle-movement")
    planner = Planner(c.known(unit.side), [unit])
    way = [planner.start, *planner.routes(planner.start, 3).to(Step(unit.place, facing))]
    if len(way) == 1:
        raise Refusal(f"{unit.name} already faces that way.", "vehicle-movement", firm=True)
    affordable = len(way) - 1 <= points_left(c.state, [unit], unit.assault_move)
    c.require(affordable, f"{unit.name} has too few MP left to turn so far.", "vehicle-movement")
    activate(c, unit)
    c.log(f"{unit.name} turns to face {compass(facing)}: {len(way) - 1} MP.", "vehicle-movement", to=unit.side or ())
    await march(c, planner, way, pace(unit))
