"""This game's scenario files, and laying one out."""

from collections import Counter as Tally

from pydantic import Field

from umpire.boards.hexes.grid import corner_facing, read_hexes
from umpire.boards.hexes.terrain import Hexes, HexPlacement, HexScenario, HexTerrain
from umpire.engine.errors import BadInput
from umpire.engine.rules import Context, Profile
from umpire.engine.state import MOST_PIECES, Record, State
from umpire.engine.state.scenario import Id, one_of
from umpire.mechanics.deployment import as_placed, next_order
from umpire.systems.falklands.counters import can_carry, is_leg
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Battle, Edge, Headquarters, Marker, MarkerKind, ObjectiveHex, Unit
from umpire.systems.falklands.sequence.deploying import DEPLOYMENT
from umpire.systems.falklands.stacks import overloaded, surviving
from umpire.systems.falklands.tables import SMCS, Charts, Counter, charts

MINE_FIREPOWER = 1
_MARKERS: dict[str, MarkerKind] = {"mines": "mines", "wreck": "wreck", "smoke": "smoke"}


class Posting(HexPlacement):
    marker_fields = ("firepower", "zone")

    level: int = Field(0, ge=0, le=1, description="1 on an upper floor.")
    formation: Id | None = Field(None, description="Of a single man. Leave it out for that of the squad before him.")
    weapons: tuple[Id, ...] = Field((), description="The support weapons that it carries.")
    aboard: Id | None = Field(None, description="What it rides in.")
    buttoned: bool = False
    shaken: bool = False
    arrives: int = Field(1, ge=1, description="The first turn on which a helicopter may enter.")
    edge: Edge = Field("west", description="Where a helicopter enters.")
    strikes: tuple[int, ...] = Field((), description="The turns on which a plane may strike. Leave it out for any.")
    firepower: int = Field(MINE_FIREPOWER, ge=0, le=99, description="Of mines.")
    zone: Hexes = Field("", description="Where mines may be laid, if not in their side's zone.")


class FireMission(Record):
    side: Id
    firepower: int = Field(ge=0, le=99)


class Engagement(HexScenario):
    turns: int | None = Field(6, ge=1, le=999)
    pieces: tuple[Posting, ...] = Field((), max_length=MOST_PIECES)
    night: bool = False
    attacker: Id | None = Field(None, description="Who must take the objectives. Leave it out for the first side.")
    objectives: Hexes = Field("", description="The hexes that are fought over: G4, G5, H3.")
    needed: int = Field(1, ge=1, description="How many objectives the attacker must hold at the end.")
    missions: tuple[FireMission, ...] = Field((), description="Artillery fire missions.")


def _owner(tables: Charts, row: Counter) -> str | None:
    return tables.formations[row.formation].side if row.formation else row.side


def profiles(tables: Charts) -> list[Profile]:
    units = [Profile(id, row.name, side=_owner(tables, row)) for id, row in tables.counters.items()]
    return units + [Profile(id, id.capitalize()) for id in _MARKERS]


def _formation(state: State, placement: Posting, side: str) -> str | None:
    tables = charts(state)
    row = tables.counters[placement.profile]
    if placement.formation:
        one_of(placement.formation, tables.formations, "formation")
    if row.kind not in SMCS:
        return row.formation
    own = [id for id, one in tables.formations.items() if one.side == side]
    serving = [one.formation for one in surviving(state, side) if one.formation]
    return placement.formation or (serving or own[:1] or [""])[-1] or None


async def recruit(c: Context, placement: Posting) -> None:
    tables, order = charts(c.state), next_order(c.state.all(Unit))
    placed = as_placed(c.state, placement)
    common = {"id": placed.pop("id"), "order": order, "hex": placement.hex, "level": placement.level}
    if placement.profile in _MARKERS:
        name, mines = placement.name or placement.profile.capitalize(), placement.profile == "mines"
        laid = {"side": placement.side, "firepower": placement.firepower, "zone": placement.zone} if mines else {}
        c.put(Marker.model_validate({"kind": _MARKERS[placement.profile], "name": name, **common, **laid}))
        return
    row = tables.counters[one_of(placement.profile, tables.counters, "counter")]
    side = placement.side or _owner(tables, row)
    if side is None:
        raise BadInput(f"'{placement.id}' needs a side")
    facing = corner_facing(90 if placement.facing is None else placement.facing)
    turning = {"vehicle": {"facing": facing, "turret": facing}, "ship": {"facing": 90}}.get(row.kind, {})
    given = placed | placement.model_dump(include={"weapons", "shaken", "arrives", "edge"})
    every_turn = tuple(range(1, 1 + (c.state.clock.last_turn or 99)))
    unit = Unit(
        name=placement.name or row.name,
        label=placement.label or row.label or "".join(word[0] for word in row.name.upper().split())[:4],
        side=side,
        formation=_formation(c.state, placement, side),
        carrier=placement.aboard,
        buttoned=placement.buttoned and row.kind == "vehicle",
        strikes=placement.strikes or (every_turn if row.kind == "plane" else ()),
        **(common | {"hex": None} if placement.aboard or row.kind == "plane" else common),
        **given,
    ).but(**turning)
    _check(c.state, unit, row)
    c.put(unit)


def _check(state: State, unit: Unit, row: Counter) -> None:
    for weapon in unit.weapons:
        one_of(weapon, [id for id, row in charts(state).weapons.items() if row.carried], "support weapon")
    if len(unit.weapons) > can_carry(state, unit):
        raise BadInput(f"'{unit.id}' cannot carry so many support weapons")
    if not (unit.hex or unit.carrier or row.kind in ("sniper", "helicopter", "plane")):
        raise BadInput(f"'{unit.id}' needs a hex, or something to be aboard")
    if unit.level and not (is_leg(state, unit) and landscape(state).two_storeys(unit.hex or "")):
        raise BadInput(f"'{unit.id}' cannot be upstairs: that takes a leg unit, and a building of three hexes")


def _check_passengers(state: State) -> None:
    for unit in state.all(Unit):
        carrier = state.maybe(Unit, unit.carrier)
        if unit.carrier and (carrier is None or carrier.side != unit.side or not is_leg(state, unit)):
            raise BadInput(f"'{unit.id}' cannot be aboard {unit.carrier}")
        if carrier and overloaded(state, carrier):
            raise BadInput(f"'{carrier.id}' has no room for so many passengers")


def _force_list(tables: Charts, scenario: Engagement, state: State, side: str) -> str:
    units = surviving(state, side)
    names = [tables.counters[one.profile].name for one in units]
    names += [tables.weapons[weapon].name for one in units for weapon in one.weapons]
    names += [one.kind.capitalize() for one in state.all(Marker) if one.side == side]
    names += [f"FP {one.firepower} fire mission" for one in scenario.missions if one.side == side]
    return ", ".join(f"{count} × {name}" if count > 1 else name for name, count in Tally(names).items())


async def set_up(c: Context, scenario: Engagement) -> None:
    tables, sides = charts(c.state), c.state.sides
    for side in (*sides, scenario.attacker, *(mission.side for mission in scenario.missions)):
        if side and not (side in tables.nations and side in sides):
            raise BadInput(f"'{side}' cannot be a side here: the sides are {' and '.join(tables.nations)}")
    if len(sides) != 2:
        raise BadInput(f"this game needs two 'sides': {' and '.join(tables.nations)}")
    attacker = scenario.attacker or sides[0]
    defender = c.state.enemy(attacker)
    c.put(HexTerrain.of(scenario.table))
    record = c.put(Battle(attacker=attacker, initiative=attacker, needed=scenario.needed, night=scenario.night))
    DEPLOYMENT.begin(c)
    for order, hex in enumerate(read_hexes(scenario.objectives)):
        if not scenario.table.holds(hex):
            raise BadInput(f"the objective '{hex}' is off the map")
        believed = dict.fromkeys(sides, defender)
        c.put(ObjectiveHex(id=f"objective-{hex.lower()}", order=order, hex=hex, holder=defender, believed=believed))
    for side in sides:
        missions = tuple(one.firepower for one in scenario.missions if one.side == side)
        c.put(Headquarters(id=f"headquarters-{side}", side=side, missions=missions))
    for placement in scenario.pieces:
        await recruit(c, placement)
    _check_passengers(c.state)
    c.change(record, forces={side: _force_list(tables, scenario, c.state, side) for side in sides})
