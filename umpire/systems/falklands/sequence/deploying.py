"""Setting up: moving counters about their zone before the first turn."""

from collections.abc import Iterator

from umpire.boards.hexes.grid import centre, read_hexes
from umpire.boards.hexes.ground import called
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.engine.words import compass
from umpire.mechanics.deployment import Deployment, deploying
from umpire.systems.falklands.counters import counter, is_leg, kind
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import can_stand
from umpire.systems.falklands.movement.moves import WALKERS, ask_facing
from umpire.systems.falklands.pieces import Counted, Marker, Unit, battle, place_at
from umpire.systems.falklands.stacks import enemies_in, overloaded, overstacked, stacks, transports

DEPLOYMENT = Deployment(
    "scenario-maps",
    lambda state: (state.enemy(battle(state).attacker), battle(state).attacker),
    too_late="The defender has finished setting up.",
)


def _deployable(state: State, piece: Counted) -> bool:
    if not deploying(state):
        return False
    if isinstance(piece, Unit):
        return not piece.out and kind(state, piece) in (*WALKERS, "vehicle")
    return isinstance(piece, Marker) and piece.kind == "mines"


@action("deploy", "Set up", Counted, applies=_deployable, objections=DEPLOYMENT.in_order, key="M", gesture="drag")
async def deploy(c: Context, piece: Counted) -> None:
    land, known = landscape(c.state), c.known(piece.side)
    zone = (read_hexes(piece.zone) if isinstance(piece, Marker) else ()) or land.ground.zone(piece.side)
    hex = land.ground.at(await DEPLOYMENT.ask(c, piece, centre(piece.hex or zone[0]), hints=lambda: map(centre, zone)))
    c.require(hex in zone, f"{called(c.state, hex)} is outside the set-up area.", "scenario-maps")
    if isinstance(piece, Unit):
        c.require(
            can_stand(land, counter(known, piece), hex),
            f"The terrain bars it from {called(c.state, hex)}.",
            "terrain-chart",
        )
        c.require(not overstacked(known, hex, [piece]), f"{called(c.state, hex)} would be overstacked.", "stacking")
        c.require(
            not enemies_in(known, hex, piece.side), f"There are enemies in {called(c.state, hex)}.", "hidden-contact"
        )
        c.change(piece, carrier=None)
    else:
        mined = any(one.hex == hex and one.id != piece.id for one in known.all(Marker))
        c.require(hex not in stacks(known) and not mined, "Mines are laid in an empty hex.", "mines")
    c.change(piece, hex=hex, level=0)
    c.log(
        f"{piece.name} {'sets' if isinstance(piece, Unit) else 'set'} up in {called(c.state, hex)}.",
        "scenario-maps",
        to=piece.nation,
    )


def _turnable(state: State, unit: Unit) -> bool:
    return _deployable(state, unit) and kind(state, unit) == "vehicle"


@action("face", "Turn the hull", Unit, applies=_turnable, objections=DEPLOYMENT.in_order, key="H", gesture="turn")
async def face(c: Context, unit: Unit) -> None:
    facing = await ask_facing(c, unit, f"Which way does {unit.name} face?", "vehicle-movement")
    c.change(unit, facing=facing, turret=facing)
    c.log(f"{unit.name} faces {compass(facing)}.", "vehicle-movement", to=unit.nation)


def _by_stairs(state: State, unit: Unit) -> bool:
    return _deployable(state, unit) and is_leg(state, unit) and landscape(state).two_storeys(unit.in_hex)


def _floor_title(state: State, unit: Unit) -> str:
    return "Start downstairs" if unit.level else "Start upstairs"


@action("floor", _floor_title, Unit, applies=_by_stairs, objections=DEPLOYMENT.in_order, key="U")
async def change_floor(c: Context, unit: Unit) -> None:
    place = place_at(unit.in_hex, 1 - unit.level)
    c.require(not overstacked(c.state, place, [unit]), f"{called(c.state, place)} would be overstacked.", "stacking")
    c.change(unit, level=1 - unit.level)
    c.log(f"{unit.name} sets up in {called(c.state, place)}.", "upper-floors", to=unit.nation)


def _carriers(state: State, unit: Unit) -> Iterator[Unit]:
    others = (one for one in transports(state, unit.side) if one.id != unit.carrier)
    return (one for one in others if not overloaded(state, one, [unit]))


def _could_ride(state: State, unit: Unit) -> bool:
    return _deployable(state, unit) and is_leg(state, unit) and any(_carriers(state, unit))


@action("embark", "Start aboard", Unit, applies=_could_ride, objections=DEPLOYMENT.in_order, key="L")
async def embark(c: Context, unit: Unit) -> None:
    carriers = list(_carriers(c.state, unit))
    carrier = await c.pick("carrier", carriers, by=unit.side, title="Aboard what?", rule="transport")
    c.change(unit, carrier=carrier.id, hex=None, level=0)
    c.log(f"{unit.name} starts aboard {carrier.name}.", "transport", to=unit.nation)
