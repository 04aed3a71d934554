"""The ways of moving: at a walk, at the assault, crawling, by the stairs, into melee and out of it."""

from collections.abc import Iterator
from itertools import pairwise

from umpire.boards.hexes.grid import ACROSS, apart, centre, corner_facing
from umpire.boards.hexes.ground import called
from umpire.engine.errors import Refusal
from umpire.engine.fields import Bearing, Pick
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import compass
from umpire.mechanics.measuring import measured, on_trust
from umpire.mechanics.movement import ask_path
from umpire.systems.falklands.counters import counter, is_leg, kind
from umpire.systems.falklands.fire.damage import morale_check, special_morale
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.melee import confirm_melee, fighting
from umpire.systems.falklands.movement.marching import march
from umpire.systems.falklands.movement.routes import Planner, Step, movement_factor, points_left, trail
from umpire.systems.falklands.pieces import ObjectiveHex, Place, Unit, hex_of, place_at
from umpire.systems.falklands.prompts import hex_option, pick_place, pick_units
from umpire.systems.falklands.seeing.secrets import blind, in_view, proclaim
from umpire.systems.falklands.sequence.impulses import (
    OPERATIONS,
    activate,
    activated,
    afoot,
    marked_already,
    not_activated,
    not_free,
    pinned,
    unsteady,
)
from umpire.systems.falklands.stacks import enemies_in, enemies_of, friends_in
from umpire.systems.falklands.tables import LEGS
from umpire.systems.falklands.wording import names, they

WALKERS = tuple(one for one in LEGS if one != "sniper")


def may_move(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from not_activated(state, unit)
    yield from pinned(state, unit)
    if not unit.under_way:
        yield from marked_already(unit)
    if not movement_factor(state, unit):
        yield Refusal(f"{unit.name} cannot move.", "movement")
    if is_leg(state, unit) and not unit.party:
        gone = [one for one in activated(state, unit.side) if one.activated == unit.activated and one.party]
        if any(is_leg(state, one) for one in gone):
            yield Refusal("Those who leave a hex in one impulse go together.", "impulses")


def _can_assault(state: State, unit: Unit) -> bool:
    return not unit.shaken and (counter(state, unit).assault or kind(state, unit) == "leader")


def could_go_too(state: State, unit: Unit, mark: str = "moved") -> list[Unit]:
    """Who else in the hex could go too or, once it has set off, is going with it."""
    others = [one for one in friends_in(state, unit.place, unit.side) if one.id != unit.id]
    if unit.party or not is_leg(state, unit):
        return [one for one in others if one.under_way and one.party == unit.party != ""]
    free = [one for one in others if kind(state, one) in WALKERS and one.activated == unit.activated]
    free = [one for one in free if not any(may_move(state, one))]
    if mark == "crawled":
        return [one for one in free if kind(state, one) != "team" and not one.under_way]
    return [one for one in free if mark == "moved" or (_can_assault(state, one) and not one.marked)]


def usual_group(state: State, unit: Unit, mark: str = "moved") -> list[Unit]:
    """Everyone goes who will not hold the others back."""
    others = could_go_too(state, unit, mark)
    return [unit, *(one for one in others if unit.party or (one.shaken == unit.shaken and kind(state, one) != "team"))]


async def _group(c: Context, unit: Unit, mark: str, usual: list[Unit], *, unasked: bool = False) -> list[Unit]:
    others = could_go_too(c.state, unit, mark)
    dragged = [one for one in others if one.id in c.alongside]
    c.taken_along += [one.id for one in dragged]
    if unit.party or not others:
        return usual
    if dragged:
        return [unit, *dragged]
    default, title = [one.id for one in usual[1:]], f"Who goes with {unit.name}?"
    return [unit, *await pick_units(c, "with", others, default=default, title=title, rule="impulses", usual=unasked)]


def _checked(c: Context, planner: Planner, places: list[Place], mark: str) -> list[Step]:
    """The way, drawn with its cost."""
    group = planner.group
    left = points_left(c.state, group, mark == "assault_move")
    way = planner.through(places, left)
    if len(way) == 1:
        raise Refusal(f"{group[0].name} is already there.", "movement", firm=True)
    cost, single = planner.price(way), len(way) == 2 and not group[0].party and mark == "moved"
    affordable = single or (cost <= left if c.reported else measured(c.state, lambda: cost <= left, True))
    c.exhibits = []
    c.show(trail(way, f"{cost} of {left} MP", affordable))
    c.heed(planner.refusal(a.place, b.place) for a, b in pairwise(way) if a.place != b.place)
    ends_there = not any(enemies_in(planner.known, one.place, planner.side) for one in way[1:-1])
    c.require(ends_there, "A move ends in the first hex that holds enemies.", "melee-entry")
    rule = "assault-move" if mark == "assault_move" else "movement"
    c.require(affordable, f"That costs {cost} MP, and {names(group)} can spend {left}.", rule)
    return way


def _able_to_go(c: Context, unit: Unit, places: list[Place], mark: str) -> list[Unit]:
    """The usual group or, if the rules would stop it, the unit alone."""
    known, usual = c.known(unit.side), usual_group(c.state, unit, mark)
    try:
        _checked(c, Planner(known, usual), places, mark)
    except Refusal:
        if unit.party:
            raise
        usual = [unit]
        _checked(c, Planner(known, usual), places, mark)
    return usual


async def go(c: Context, unit: Unit, places: list[Place], mark: str, *, unasked: bool = False) -> None:
    """If `unasked`, a move that is reported takes the usual group with no question."""
    usual = usual_group(c.state, unit, mark) if c.reported else _able_to_go(c, unit, places, mark)
    await _set_off(c, await _group(c, unit, mark, usual, unasked=unasked), places, mark)


async def _set_off(c: Context, group: list[Unit], places: list[Place], mark: str) -> None:
    unit, side = group[0], group[0].nation
    planner = Planner(known := c.known(side), group)
    way = _checked(c, planner, places, mark)
    end = way[-1].place
    if enemies_in(known, end, side):
        there = {one.id: one.at_place(end) for one in group}
        await confirm_melee(c, known.after(there), end, side, f"Melee in {called(c.state, end)}", "Go in")
    activate(c, unit)
    left, goal = called(c.state, unit.place), called(c.state, end)
    if mark == "moved":
        text, rule = f"{they(group, 'heads', 'head')} from {left} for {goal}", "movement"
    else:
        text, rule = f"{they(group, 'assault moves', 'assault move')} from {left} to {goal}", "assault-move"
    c.log(f"{text}: {planner.price(way)} MP.", rule, to=side)
    c.headline(f"{text}.", to=EVERYONE if on_trust(c) and not blind(c.state) else side)
    await march(c, planner, way, mark)


async def _waypoints(c: Context, unit: Unit, mark: str, group: list[Unit] | None = None) -> list[Place]:
    known, group = c.known(unit.side), group or usual_group(c.state, unit, mark)
    planner, left = Planner(known, group), points_left(c.state, group, mark == "assault_move")

    def hints() -> Iterator[Point]:
        c.show(*planner.lit(left, mark == "assault_move"))
        reach = [hex_of(place) for place in planner.reach(left, mark == "assault_move")]
        goals = [one.hex for one in known.all(ObjectiveHex)] + [one.in_hex for one in enemies_of(known, unit.side)]
        nearest = [min(reach, key=lambda hex: apart(hex, goal)) for goal in goals if reach]
        return map(centre, dict.fromkeys(nearest or reach))

    points = await ask_path(c, unit, centre(unit.in_hex), ACROSS * max(1, left / 2), hints, rule="movement")
    return [planner.meant_by(planner.land.ground.at(point)) for point in points]


def pace(unit: Unit) -> str:
    return "assault_move" if unit.assault_move else "moved"


def _move_title(state: State, unit: Unit) -> str:
    if not unit.under_way:
        return "Move"
    return f"Move on ({points_left(state, usual_group(state, unit), unit.assault_move)} MP left)"


def _can_be_dragged(state: State, unit: Unit) -> bool:
    """Beside real boards that is so at the top of a turn too, since reporting a move begins Operations."""
    now = measured(state, lambda: state.clock.phase == OPERATIONS, state.clock.turn > 0)
    return now and bool(unit.hex) and not unit.out and kind(state, unit) in (*WALKERS, "vehicle")


def _may_move_now(state: State, unit: Unit) -> Iterator[Refusal]:
    if state.clock.phase != OPERATIONS:
        yield Refusal("Operations have not begun.", "turn-sequence")
    yield from may_move(state, unit)


@action("move", _move_title, Unit, applies=_can_be_dragged, objections=_may_move_now, key="M", gesture="drag")
async def move(c: Context, unit: Unit) -> None:
    await go(c, unit, await _waypoints(c, unit, pace(unit)), pace(unit), unasked=True)


def _could_part(state: State, unit: Unit) -> bool:
    return afoot(*WALKERS)(state, unit) and not unit.party and len(friends_in(state, unit.place, unit.side)) > 1


@action("move-alone", "Move alone", Unit, applies=_could_part, objections=may_move, key="N", umpires=True)
async def move_alone(c: Context, unit: Unit) -> None:
    c.side = unit.side
    await _set_off(c, [unit], await _waypoints(c, unit, "moved", [unit]), "moved")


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
    open_to = planner.next_door()
    field = Pick(tuple(hex_option(c.state, place, f"{cost} MP") for place, cost in open_to.items()))
    title = f"Where does {unit.name} crawl?"
    place = await c.choose("hex", field, by=unit.side, title=title, rule="low-crawl", deliberate=True)
    planner = Planner(planner.known, await _group(c, unit, "crawled", usual_group(c.state, unit, "crawled")))
    for one in planner.group:
        c.require(
            open_to[place] < movement_factor(c.state, one),
            f"{called(c.state, place)} costs {one.name} too much.",
            "low-crawl",
        )
    c.heed([planner.refusal(unit.place, place)])
    activate(c, unit)
    c.log(f"{they(planner.group, 'crawls', 'crawl')} to {called(c.state, place)}.", "low-crawl", to=unit.nation)
    await march(c, planner, [planner.start, Step(place)], "crawled")


def _by_stairs(state: State, unit: Unit) -> bool:
    return afoot(*WALKERS)(state, unit) and landscape(state).two_storeys(unit.in_hex)


def _stairs_title(state: State, unit: Unit) -> str:
    return "Go downstairs" if unit.level else "Go upstairs"


@action("stairs", _stairs_title, Unit, applies=_by_stairs, objections=may_move, key="U")
async def stairs(c: Context, unit: Unit) -> None:
    await go(c, unit, [place_at(unit.in_hex, 1 - unit.level)], pace(unit))


def _quarry(state: State, unit: Unit) -> list[Unit]:
    """The enemies in view who are within a leader's run."""
    seen = in_view(state, unit.nation).values()
    return [one for one in seen if one.hex and is_leg(state, one) and apart(one.hex, unit.in_hex) <= 6]


def _may_charge(state: State, unit: Unit) -> Iterator[Refusal]:
    yield from may_move(state, unit)
    yield from unsteady(unit)
    if not _quarry(state, unit):
        yield Refusal("No enemy is near enough.", "melee-entry", firm=True)


@action("charge", "Enter melee", Unit, applies=afoot("squad", "half-squad", "hero"), objections=_may_charge, key="C")
async def charge(c: Context, unit: Unit) -> None:
    quarry, title = _quarry(c.known(unit.side), unit), f"Whom does {unit.name} go for?"
    field = Pick(tuple(piece_option(one, detail=f"in {called(c.state, one.place)}") for one in quarry))
    places = {one.id: one.place for one in quarry}
    one_hex = len(set(places.values())) == 1
    target = await c.choose(
        "target", field, by=unit.side, title=title, rule="melee-entry", usual=one_hex, deliberate=not one_hex
    )
    await go(c, unit, [places[target]], pace(unit), unasked=True)


async def ask_facing(c: Context, unit: Unit, title: str, rule: str) -> int:
    degrees = await c.choose("facing", Bearing(centre(unit.in_hex)), by=unit.side, title=title, rule=rule)
    return corner_facing(degrees)


@action("pivot", "Turn the hull", Unit, applies=afoot("vehicle"), objections=may_move, key="H", gesture="turn")
async def pivot(c: Context, unit: Unit) -> None:
    facing = await ask_facing(c, unit, f"Which way does {unit.name} turn?", "vehicle-movement")
    planner = Planner(c.known(unit.side), [unit])
    way = [planner.start, *planner.routes(planner.start, 3).to(Step(unit.place, facing))]
    if len(way) == 1:
        raise Refusal(f"{unit.name} already faces that way.", "vehicle-movement", firm=True)
    affordable = len(way) - 1 <= points_left(c.state, [unit], unit.assault_move)
    c.require(affordable, f"{unit.name} has too few MP left to turn so far.", "vehicle-movement")
    activate(c, unit)
    c.log(f"{unit.name} turns to face {compass(facing)}: {len(way) - 1} MP.", "vehicle-movement", to=unit.nation)
    await march(c, planner, way, pace(unit))


@action("withdraw", "Withdraw", Unit, applies=fighting, objections=not_free, key="W")
async def withdraw(c: Context, unit: Unit) -> None:
    planner = Planner(c.known(unit.side), [unit])
    ways = [place for place in planner.next_door() if not enemies_in(planner.known, place, unit.side)]
    place = await pick_place(c, ways, unit.side, "Withdraw to where?", "melee-locked")
    activate(c, unit)
    c.change(unit, moved=True)
    away = await morale_check(c, unit, title="withdraw")
    text = f"{unit.name} {'breaks' if away else 'fails to break'} away from the melee."
    proclaim(c, text, "melee-locked", unit, why=special_morale(c.state, unit))
    if away:
        await march(c, planner, [planner.start, Step(place)], "moved")
        c.change(unit, under_way=False)
