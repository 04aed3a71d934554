"""Where to go: the attacker takes the objectives by way of cover, and the defender holds or retakes them."""

from collections.abc import Iterator

from umpire.boards.hexes.grid import apart, centre
from umpire.boards.hexes.routes import Routes
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import State, remembered
from umpire.mechanics.missions.aims import aim_of
from umpire.systems.falklands.counters import counter, helps, is_leg, kind
from umpire.systems.falklands.ground.sight import Landscape, landscape
from umpire.systems.falklands.ground.terrain import entry_cost, gives_cover, perilous
from umpire.systems.falklands.movement.moves import may_move, usual_group
from umpire.systems.falklands.movement.routes import Planner, movement_factor, points_left
from umpire.systems.falklands.pieces import ObjectiveHex, Place, Unit, battle, floor_of, hex_of
from umpire.systems.falklands.stacks import companions, enemies_in, enemies_of, friends_in, on_map, passengers
from umpire.systems.falklands.tables import MMCS, RIFLES, Counter, halved
from umpire.systems.falklands.tactics.fire import suspected, weight

NO_WAY, STAND_OFF = 99, 3
COVER, EXPOSED, TAKING = 0.12, 0.08, 1.5
"""Ending in cover, each enemy who could fire at the open hex, and taking an objective."""


@remembered(256)
def _costs_to(land: Landscape, mover: Counter, goal: str) -> dict[str, float]:
    """Movement points from each hex to a goal, or to beside one that this mover cannot enter."""

    def steps(hex: str) -> Iterator[tuple[str, float]]:
        for near in land.ground.beside(hex):
            if (cost := entry_cost(land, mover, near, hex)) is not None or hex == goal:
                yield near, cost or 1

    return Routes(goal, steps).costs


def goal_of(state: State, unit: Unit) -> str | None:
    """An objective for those who can hold one, and a friend for those who need one. Fewer go where others are."""
    here, side, what = unit.hex or landscape(state).ground.edge(unit.edge)[0], unit.side, kind(state, unit)
    if not unit.shaken and (aim := aim_of(state, unit)):
        return here if aim.is_met(centre(here)) else landscape(state).ground.at(aim.goal)
    friends = [one for one in on_map(state, side) if one.id != unit.id]
    if unit.shaken:
        hexes = [one.hex for one in friends if kind(state, one) in ("leader", "hero") and helps(state, one, unit)]
    elif is_leg(state, unit) and what not in (*MMCS, "hero"):
        men = [one for one in friends if kind(state, one) in RIFLES and helps(state, unit, one)]
        hexes = [one.hex for one in men if one.shaken and apart(here, one.in_hex) < 6] or [one.hex for one in men]
    else:
        return _objective(state, unit, here, friends)
    return min(filter(None, hexes), key=lambda hex: apart(here, hex), default=None)


def _objective(state: State, unit: Unit, here: str, friends: list[Unit]) -> str | None:
    objectives, side = state.all(ObjectiveHex), unit.side
    holders = [one.in_hex for one in friends if kind(state, one) in MMCS and not one.shaken]
    on_one = any(one.hex == here for one in objectives) and here not in holders
    if side != battle(state).attacker:
        lost = any(one.holder not in (None, side) for one in objectives)
        wanted = [one.hex for one in objectives if one.hex not in holders and (lost or apart(here, one.hex) <= 2)]
        wanted = wanted or [one.hex for one in objectives if not unit.hex]
    else:
        wanted = [one.hex for one in objectives if one.holder != side]
        on_one = on_one and len(objectives) - len(wanted) >= battle(state).needed
    if on_one:
        return here
    crowds = {hex: sum(apart(hex, one) < min(3, apart(hex, here)) for one in holders) for hex in wanted}
    return min(wanted, key=lambda hex: apart(here, hex) + 0.7 * crowds[hex], default=None)


def _melee(state: State, group: list[Unit], foes: list[Unit]) -> float:
    def strength(units: list[Unit]) -> float:
        return sum(counter(state, one).firepower + counter(state, one).melee + len(one.weapons) for one in units)

    ours, theirs = strength(group), strength([one for one in foes if not one.shaken])
    share = (ours + 0.1) / (ours + theirs + 0.1)
    return share * sum(weight(state, one) + one.shaken for one in foes) - (1 - share) * len(group) + share * TAKING


def _marching(state: State, unit: Unit, goal: str) -> Iterator[Idea]:
    """A hex of ground is worth more the fewer turns there are to cover it in."""
    land, row, side = landscape(state), counter(state, unit), unit.side
    costs, leg, rifles = _costs_to(land, row, goal), is_leg(state, unit), row.kind in (*RIFLES, "hero")
    group = usual_group(state, unit) if rifles and not unit.shaken else [unit]
    if any(one.shaken and kind(state, one) in RIFLES for one in companions(state, unit)):
        group = [one for one in group if one is unit or kind(state, one) in RIFLES]
    loaded, here = bool(passengers(state, unit)), costs.get(unit.in_hex, NO_WAY)
    left = points_left(state, group, unit.assault_move)
    turns = (state.clock.last_turn or state.clock.turn + 4) - state.clock.turn + 1
    haste = min(0.5, 0.04 + 0.16 * (here + 3) / (max(row.move, 1) * max(turns - 1, 0.3)))
    spent = {one.place for one in enemies_of(state, side) if one.fired or one.shaken}
    threats = [land.eye(place) for place in suspected(state, side) if place not in spent]
    perils = perilous(state)
    open_objectives = {one.hex for one in state.all(ObjectiveHex) if one.holder != side and row.kind in MMCS}
    sent = not unit.shaken and aim_of(state, unit) is not None
    open_objectives |= {goal} if sent else set()
    near_enough = 0 if sent or rifles or loaded or row.kind not in ("team", "vehicle") else STAND_OFF * 2

    def value(place: Place) -> float:
        hex, eye = hex_of(place), land.eye(place)
        worth = -haste * max(costs.get(hex, NO_WAY), near_enough) - 1.0 * (hex in perils)
        if foes := enemies_in(state, place, side):
            return worth + _melee(state, group, foes)
        watchers = sum(apart(hex, one.hex) <= 6 and land.trace(one, eye).clear for one in threats)
        shelter = (
            COVER * bool(watchers)
            if gives_cover(land, place, leg)
            else -EXPOSED * min(watchers, 3) * (1 + 2 * unit.shaken)
        )
        return worth + shelter * leg + TAKING * (hex in open_objectives and not unit.shaken)

    stay = value(unit.place)
    reach = Planner(state, group).reach(left)
    likely = sorted((one for one in reach if not floor_of(one)), key=lambda one: costs.get(one, NO_WAY))[:10]
    unloading = left - halved(movement_factor(state, unit))
    for place in likely:
        gain = value(place) - stay + 0.6 * (loaded and reach[place] <= unloading and apart(place, goal) <= 2)
        yield Idea(gain, "move", {"path": [centre(place)], "with": [one.id for one in group[1:]]})


def _flying(state: State, unit: Unit, goal: str) -> Iterator[Idea]:
    """It sets its passengers down on open ground near the goal, away from the enemies that it knows of."""
    ground, foes = landscape(state).ground, [hex_of(place) for place in suspected(state, unit.side)]
    if passengers(state, unit) or not unit.hex:
        pads = [hex for hex in ground.within(goal, 3) if ground.surface(hex) in ("clear", "beach") and hex != unit.hex]
        for hex in [one for one in pads if one not in foes and not friends_in(state, one, unit.side)]:
            watched = sum(apart(hex, foe) <= 1 for foe in foes)
            yield Idea(1 / (1 + apart(hex, goal) + 2 * watched), "fly", {"path": [centre(hex)], "hover": True})


def moves(state: State, unit: Unit) -> Iterator[Idea]:
    what = kind(state, unit)
    if what in ("plane", "ship", "sniper") or not (unit.hex or what == "helicopter"):
        return
    goal = goal_of(state, unit)
    yield Idea(9.0 * (what == "vehicle" and not unit.buttoned and bool(passengers(state, unit))), "hatches")
    if unit.hex and passengers(state, unit):
        there = goal is None or apart(unit.hex, goal) <= (3 if what == "helicopter" else 2)
        yield Idea(3 if there else 0.01, "unload")
    if goal is None or (goal == unit.hex and not unit.level):
        return
    if what == "helicopter":
        yield from _flying(state, unit, goal)
    elif not any(may_move(state, unit)) and not (unit.under_way and is_leg(state, unit) and unit.party != unit.id):
        tending = what not in MMCS and is_leg(state, unit) and any(one.shaken for one in companions(state, unit))
        if unit.level and goal != unit.hex and what in RIFLES:
            yield Idea(0.1, "stairs")
        elif not tending and not unit.level:
            yield from _marching(state, unit, goal)
