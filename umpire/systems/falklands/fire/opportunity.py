"""Opportunity fire, and the snipers who wait for it."""

from umpire.boards.hexes.ground import called
from umpire.engine.fields import Option
from umpire.engine.rules import Context, action
from umpire.engine.rules.pauses import RULING, may_interrupt, may_interrupt_step
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.mechanics.measuring import on_trust
from umpire.systems.falklands.counters import counter, is_leg, kind
from umpire.systems.falklands.fire.arms import can_react, ordnance_of
from umpire.systems.falklands.fire.direct import Chances, react_with_small_arms, small_arms_options, who_fires
from umpire.systems.falklands.fire.ordnance import shoot
from umpire.systems.falklands.fire.shots import can_shoot
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import gives_cover
from umpire.systems.falklands.pieces import Place, Unit, floor_of, hex_of
from umpire.systems.falklands.prompts import interrupting, pick_place
from umpire.systems.falklands.seeing.checking import may_be_asked
from umpire.systems.falklands.seeing.secrets import blind, make_contact, watch
from umpire.systems.falklands.seeing.spotting import aim, has_spotted
from umpire.systems.falklands.sequence.impulses import activate, not_activated, operating
from umpire.systems.falklands.stacks import enemies_in, locked, on_map, overstacked, surviving
from umpire.systems.falklands.wording import names


async def opportunity_fire(c: Context, movers: list[Unit], points: int) -> None:
    """Up to one attack for each movement point just spent. Nobody is asked unless someone could fire."""
    side = c.state.enemy(movers[0].side)
    if blind(c.state):
        may_interrupt_step(c, "opportunity-fire")
    if may_be_asked(c.state):
        may_interrupt(c, RULING)
    for left in range(points, 0, -1):
        there = [unit for unit in map(c.now, movers) if unit.hex]
        if not there or locked(c.state, there[0]) or not has_spotted(c.state, side, there[0]):
            return
        target = there[0]
        if not (options := _options(c, side, target)):
            return
        with interrupting(c, side):
            title = f"Opportunity fire at {called(c.state, target.place)}?"
            text = f"Moving there: {names(there)}. Up to {plural(left, 'attack')}."
            picked = await who_fires(c, options, title, text, "opportunity-fire")
            if picked:
                await _fire(c, *picked.partition(":")[::2], target)
        if not picked:
            return
        watch(c)


def _players_call_it(c: Context, side: str) -> bool:
    """With every counter in plain view the players speak up, and the umpire enters only the shots that are taken."""
    return on_trust(c) and not (blind(c.state) or side in c.unmanned) and bool(c.state.option("called-fire"))


def _options(c: Context, side: str, target: Unit) -> Chances:
    state = c.state
    offered = not _players_call_it(c, side)
    options = small_arms_options(state, side, target, {}) if offered else {}
    for unit in on_map(state, side) if offered else ():
        for id, weapon in ordnance_of(state, unit).items():
            if can_react(state, unit) and can_shoot(state, unit, weapon, target, line := aim(state, unit, target)):
                piece = None if any(option.piece == unit.id for option in options) else unit.id
                detail = f"{called(c.state, unit.place)}, range {line.range}"
                options[Option(f"{unit.id}:{id}", f"{unit.name}: {weapon.name}", detail, piece)] = line.range
    for unit in surviving(state, side):
        if waiting_sniper(state, unit) and is_leg(state, target) and _perches(c, unit, target):
            options[Option(unit.id, f"Place {unit.name} and fire")] = None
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
    places = [place for hex in land.ground.zone(sniper.side) for place in land.floors(hex) if gives_cover(land, place)]
    return [one for one in places if not enemies_in(known, one, sniper.side) and not overstacked(known, one, [sniper])]


def _perches(c: Context, sniper: Unit, target: Unit) -> list[Place]:
    known, reach = c.known(sniper.side), counter(c.state, sniper).range
    placed = [sniper.at_place(place) for place in hides(known, sniper)]
    return [one.place for one in placed if (line := aim(known, one, target)).sight.clear and line.range <= reach]


async def place_sniper(c: Context, sniper: Unit, places: list[Place]) -> bool:
    """False when he finds the enemy already there."""
    place = await pick_place(c, places, sniper.side, f"Where is {sniper.name}?", "snipers")
    if enemies_in(c.state, place, sniper.side):
        make_contact(c, sniper, place)
        return False
    c.change(sniper, hex=hex_of(place), level=floor_of(place))
    c.log(f"{sniper.name} is placed in {called(c.state, place)}.", "snipers", to=sniper.nation)
    return True


def _waiting(state: State, unit: Unit) -> bool:
    return operating(state, unit) and waiting_sniper(state, unit)


@action("place-sniper", "Take up a position", Unit, applies=_waiting, objections=not_activated, key="P")
async def take_position(c: Context, sniper: Unit) -> None:
    if await place_sniper(c, sniper, hides(c.known(sniper.side), sniper)):
        activate(c, sniper, acts=False)
