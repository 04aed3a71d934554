"""Opportunity fire, and the snipers who wait for it."""

from umpire.engine.fields import Option, Pick
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.engine.words import listed, plural
from umpire.systems.falklands.arms import can_react, ordnance_of
from umpire.systems.falklands.counters import counter, enemies_in, in_play, is_leg, kind, locked, on_map, overstacked
from umpire.systems.falklands.impulses import note
from umpire.systems.falklands.missiles import HOLD, react_with_small_arms, small_arms_options, who_fires
from umpire.systems.falklands.ordnance import can_shoot, shoot
from umpire.systems.falklands.pieces import Place, Unit, floor_of, headquarters, hex_of, place_at
from umpire.systems.falklands.secrets import interrupting, watch
from umpire.systems.falklands.sight import landscape
from umpire.systems.falklands.spotting import aim, has_spotted, hex_option
from umpire.systems.falklands.terrain import gives_cover


async def opportunity_fire(t: Table, movers: list[Unit], points: int) -> None:
    """Up to one attack for each movement point just spent. Nobody is asked unless someone could fire."""
    side = t.state.enemy(movers[0].side)
    for left in range(points, 0, -1):
        there = [unit for unit in map(t.now, movers) if unit.hex]
        if not there or locked(t.state, there[0]) or not has_spotted(t.state, side, there[0]):
            return
        target = there[0]
        if not (options := _options(t, side, target)):
            return
        with interrupting(t, side):
            title = f"Opportunity fire at {target.place}?"
            text = f"Moving there: {listed(unit.name for unit in there)}. Up to {plural(left, 'attack')}."
            picked = await who_fires(t, options, title, text, "opportunity-fire")
            if picked != HOLD:
                await _fire(t, *picked.partition(":")[::2], target)
        if picked == HOLD:
            return
        watch(t)


def _options(t: Table, side: str, target: Unit) -> list[Option]:
    state = t.state
    options = small_arms_options(state, side, target)
    for unit in on_map(state, side):
        for id, weapon in ordnance_of(state, unit).items():
            if can_react(state, unit) and can_shoot(state, unit, weapon, target, line := aim(state, unit, target)):
                piece = None if any(option.piece == unit.id for option in options) else unit.id
                detail = f"{unit.place}, range {line.range}"
                options.append(Option(f"{unit.id}:{id}", f"{unit.name}: {weapon.name}", detail, piece))
    for unit in in_play(state, side):
        if waiting_sniper(state, unit) and is_leg(state, target) and _perches(t, unit, target):
            options.append(Option(unit.id, f"Place {unit.name} and fire"))
    return options


async def _fire(t: Table, id: str, weapon: str, target: Unit) -> None:
    firer = t.state.get(Unit, id)
    if weapon:
        await shoot(t, firer, weapon, target, reacting=True)
    elif firer.hex or await place_sniper(t, firer, _perches(t, firer, target)):
        await react_with_small_arms(t, t.now(firer), target)


def waiting_sniper(state: State, unit: Unit) -> bool:
    return kind(state, unit) == "sniper" and not (unit.hex or unit.carrier or unit.out or unit.shaken)


def hides(known: State, sniper: Unit) -> list[Place]:
    """The cover in his set-up area that he believes free of enemies."""
    land = landscape(known)
    places = [
        place_at(hex, floor) for hex in land.ground.zone(sniper.side) for floor in range(1 + land.two_storeys(hex))
    ]
    return [
        place
        for place in places
        if gives_cover(land, place) and not enemies_in(known, place, sniper.side)
        if not overstacked(known, place, [sniper])
    ]


def _perches(t: Table, sniper: Unit, target: Unit) -> list[Place]:
    known, reach = t.known(sniper.side), counter(t.state, sniper).range
    placed = [sniper.but(hex=hex_of(place), level=floor_of(place)) for place in hides(known, sniper)]
    return [one.place for one in placed if (line := aim(known, one, target)).sight.clear and line.range <= reach]


async def place_sniper(t: Table, sniper: Unit, places: list[Place]) -> bool:
    """False when he finds the enemy already there."""
    field, title = Pick(tuple(hex_option(place) for place in places)), f"Where is {sniper.name}?"
    place = await t.choose("hex", field, by=sniper.side, title=title, rule="snipers")
    if enemies_in(t.state, place, sniper.side):
        make_contact(t, sniper, place)
        return False
    t.change(sniper, hex=hex_of(place), level=floor_of(place))
    t.log(f"{sniper.name} is placed in {place}.", "snipers", to=sniper.side or ())
    return True


def mark_spotted(t: Table, side: str | None, place: Place) -> None:
    note(t, side, spotted=tuple(dict.fromkeys((*headquarters(t.state, side).spotted, place))))


def make_contact(t: Table, unit: Unit, place: Place) -> None:
    mark_spotted(t, unit.side, place)
    t.log(f"{unit.name} halts: there are enemies in {place}.", "hidden-contact", to=unit.side or (), dice=False)
    watch(t)
