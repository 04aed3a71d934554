"""Opportunity fire, and the snipers who wait for it."""

from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import State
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


async def opportunity_fire(c: Context, movers: list[Unit], points: int) -> None:
    """Up to one attack for each movement point just spent. Nobody is asked unless someone could fire."""
    side = c.state.enemy(movers[0].side)
    for left in range(points, 0, -1):
        there = [unit for unit in map(c.now, movers) if unit.hex]
        if not there or locked(c.state, there[0]) or not has_spotted(c.state, side, there[0]):
            return
        target = there[0]
        if not (options := _options(c, side, target)):
            return
        with interrupting(c, side):
            title = f"Opportunity fire at {target.place}?"
            text = f"Moving there: {listed(unit.name for unit in there)}. Up to {plural(left, 'attack')}."
            picked = await who_fires(c, options, title, text, "opportunity-fire")
            if picked != HOLD:
                await _fire(c, *picked.partition(":")[::2], target)
        if picked == HOLD:
            return
        watch(c)


def _options(c: Context, side: str, target: Unit) -> list[Option]:
    state = c.state
    options = small_arms_options(state, side, target)
    for unit in on_map(state, side):
        for id, weapon in ordnance_of(state, unit).items():
            if can_react(state, unit) and can_shoot(state, unit, weapon, target, line := aim(state, unit, target)):
                piece = None if any(option.piece == unit.id for option in options) else unit.id
                detail = f"{unit.place}, range {line.range}"
                options.append(Option(f"{unit.id}:{id}", f"{unit.name}: {weapon.name}", detail, piece))
    for unit in in_play(state, side):
        if waiting_sniper(state, unit) and is_leg(state, target) and _perches(c, unit, target):
            options.append(Option(unit.id, f"Place {unit.name} and fire"))
    return options


async def _fire(c: Context, id: str, weapon: str, target: Unit) -> None:
    firer = c.state.get(Unit, id)
    if weapon:
        await shoot(c, firer, weapon, target, reacting=True)
    elif firer.hex or await place_sniper(c, firer, _perches(c, firer, target)):
        await react_with_small_arms(c, c.now(firer), target)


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


def _perches(c: Context, sniper: Unit, target: Unit) -> list[Place]:
    known, reach = c.known(sniper.side), counter(c.state, sniper).range
    placed = [sniper.but(hex=hex_of(place), level=floor_of(place)) for place in hides(known, sniper)]
    return [one.place for one in placed if (line := aim(known, one, target)).sight.clear and line.range <= reach]


async def place_sniper(c: Context, sniper: Unit, places: list[Place]) -> bool:
    """False when he finds the enemy already there."""
    field, title = Pick(tuple(hex_option(place) for place in places)), f"Where is {sniper.name}?"
    place = await c.choose("hex", field, by=sniper.side, title=title, rule="snipers")
    if enemies_in(c.state, place, sniper.side):
        make_contact(c, sniper, place)
        return False
    c.change(sniper, hex=hex_of(place), level=floor_of(place))
    c.log(f"{sniper.name} is placed in {place}.", "snipers", to=sniper.side or ())
    return True


def mark_spotted(c: Context, side: str | None, place: Place) -> None:
    note(c, side, spotted=tuple(dict.fromkeys((*headquarters(c.state, side).spotted, place))))


def make_contact(c: Context, unit: Unit, place: Place) -> None:
    mark_spotted(c, unit.side, place)
    c.log(f"{unit.name} halts: there are enemies in {place}.", "hidden-contact", to=unit.side or (), dice=False)
    watch(c)
