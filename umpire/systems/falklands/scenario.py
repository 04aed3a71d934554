"""This game's scenario files, laying one out, and checking what the umpire adds or adjusts."""

from collections import Counter as Tally
from collections.abc import Collection, Iterable, Iterator

from pydantic import Field, model_validator

from umpire.boards.hexes.grid import corner_facing, read_hexes
from umpire.boards.hexes.terrain import Hexes, HexPlacement, HexScenario, HexTerrain
from umpire.engine.errors import BadInput
from umpire.engine.progress import counted
from umpire.engine.rules import Context, Profile
from umpire.engine.state import MOST_PIECES, Entity, Record, State
from umpire.engine.state.scenario import Id, one_of
from umpire.mechanics.deployment import as_placed, next_order
from umpire.mechanics.missions.arrivals import held_back
from umpire.mechanics.missions.script import Arriving, Scripted
from umpire.systems.falklands.counters import can_carry, is_leg, kind
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Battle, Edge, Headquarters, Marker, MarkerKind, ObjectiveHex, Unit
from umpire.systems.falklands.sequence.deploying import DEPLOYMENT
from umpire.systems.falklands.stacks import overloaded, surviving
from umpire.systems.falklands.tables import LEGS, SMCS, Charts, Counter, charts

MINE_FIREPOWER = 1
_MARKERS: dict[str, MarkerKind] = {"mines": "mines", "wreck": "wreck", "smoke": "smoke"}
_ONLY_FOR = {"buttoned": ["vehicle"], "edge": ["helicopter"], "strikes": ["plane"], "formation": SMCS, "level": LEGS}


class Posting(Arriving, HexPlacement):
    marker_fields = ("firepower", "zone")
    carrier_field = "aboard"

    level: int = Field(0, ge=0, le=1, description="1 on an upper floor.")
    formation: Id | None = Field(None, description="Of a single man. Leave it out for that of the squad before him.")
    weapons: tuple[Id, ...] = Field((), description="The support weapons that it carries.")
    aboard: Id | None = Field(None, description="What it rides in.")
    buttoned: bool = False
    shaken: bool = False
    arrives: int = Field(1, ge=1, description="The turn in which it comes on, or a helicopter with no hex may.")
    edge: Edge = Field("west", description="Where a helicopter enters.")
    strikes: tuple[int, ...] = Field((), description="The turns on which a plane may strike. Leave it out for any.")
    firepower: int = Field(MINE_FIREPOWER, ge=0, le=99, description="Of mines.")
    zone: Hexes = Field("", description="Where mines may be laid, if not in their side's zone.")

    @property
    def waits(self) -> bool:
        return self.arrives > 1 and self.hex is not None


class FireMission(Record):
    side: Id
    firepower: int = Field(ge=0, le=99)


class Engagement(Scripted, HexScenario):
    turns: int | None = Field(6, ge=1, le=999)
    pieces: tuple[Posting, ...] = Field((), max_length=MOST_PIECES)
    night: bool = False
    attacker: Id | None = Field(None, description="Who must take the objectives. Leave it out for the first side.")
    objective_hexes: Hexes = Field("", title="Objectives", description="The hexes that are fought over: G4, G5, H3.")
    needed: int = Field(1, ge=1, description="How many objectives the attacker must hold at the end.")
    missions: tuple[FireMission, ...] = Field((), description="Artillery fire missions.")

    @model_validator(mode="before")
    @classmethod
    def _hexes_as_objectives(cls, given: object) -> object:
        """`objectives` may also be the hexes, as text."""
        if isinstance(given, dict) and isinstance(given.get("objectives"), str):
            return given | {"objective_hexes": given["objectives"], "objectives": ()}
        return given

    def advice(self) -> Iterator[str]:
        yield from super().advice()
        later = {one.id for one in held_back(self)}
        starting = [one for one in self.pieces if one.id not in later and one.profile not in _MARKERS]
        sides = {(one.hex, one.level, one.side) for one in starting if one.hex and one.side}
        for (hex, _), number in sorted(Tally((hex, level) for hex, level, _ in sides).items()):
            if number > 1:
                yield f"Both sides start in {self.table.naming.called(hex)}. Move one of them."


def _owner(tables: Charts, row: Counter) -> str | None:
    return tables.formations[row.formation].side if row.formation else row.side


def _unused(row: Counter) -> tuple[str, ...]:
    return tuple(field for field, kinds in _ONLY_FOR.items() if row.kind not in kinds)


def profiles(tables: Charts) -> list[Profile]:
    units = [
        Profile(id, row.name, side=_owner(tables, row), unused=_unused(row)) for id, row in tables.counters.items()
    ]
    return units + [Profile(id, id.capitalize()) for id in _MARKERS]


def _formation(state: State, placement: Posting, side: str | None) -> str | None:
    tables = charts(state)
    row = tables.counters[placement.profile]
    if placement.formation:
        one_of(placement.formation, tables.formations, "formation")
    if row.kind not in SMCS:
        return row.formation
    own = [id for id, one in tables.formations.items() if one.side == side]
    serving = [one.formation for one in surviving(state, side) if one.formation]
    return placement.formation or next(iter([*reversed(serving), *own]), None)


async def recruit(c: Context, placement: Posting) -> None:
    _place(c, placement)
    vet(c.state, None, c.state[placement.id])


def _place(c: Context, placement: Posting) -> None:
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
    c.put(unit)


def vet(state: State, was: Entity | None, now: Entity) -> None:
    """Refuses what the rules could not use. A fault that it had before does not bar other changes."""
    old = set(_faults(state.after({was.id: was}), was)) if was else set()
    for fault in _faults(state, now):
        if fault not in old:
            raise BadInput(fault)
    if isinstance(was, Unit) and isinstance(now, Unit) and now.hex and now.carrier not in (None, was.carrier):
        raise BadInput(f"'{now.id}' cannot be both in a hex and aboard something: clear its hex")


def _faults(state: State, entity: Entity) -> Iterator[str]:
    hex = getattr(entity, "hex", None)
    if hex and hex not in landscape(state).ground:
        yield f"'{hex}' is off the map"
    for field in ("attacker", "initiative", "holder"):
        if (side := getattr(entity, field, None)) not in (None, *state.sides):
            yield f"there is no side '{side}'"
    if isinstance(entity, Headquarters) and any(power not in range(100) for power in entity.missions):
        yield "a fire mission's firepower is from 0 to 99"
    if isinstance(entity, Marker) and entity.kind == "weapon":
        yield from _unknown([entity.weapon], _support_weapons(state), "support weapon")
    if isinstance(entity, Unit):
        yield from _unit_faults(state, entity)


def _support_weapons(state: State) -> list[str]:
    return [id for id, row in charts(state).weapons.items() if row.carried]


def _unknown(ids: Iterable[str | None], known: Collection[str], what: str) -> Iterator[str]:
    return (f"'{id}' is not a {what}: choose from {', '.join(known)}" for id in ids if id not in (None, *known))


def _unit_faults(state: State, unit: Unit) -> Iterator[str]:
    yield from _unknown([unit.profile], charts(state).counters, "counter")
    yield from _unknown([unit.formation], charts(state).formations, "formation")
    yield from _unknown(unit.weapons, _support_weapons(state), "support weapon")
    if not unit.side:
        yield f"'{unit.id}' needs a side"
    if len(unit.weapons) > can_carry(state, unit):
        yield f"'{unit.id}' cannot carry so many support weapons"
    if unit.in_reserve and kind(state, unit) not in ("sniper", "helicopter", "plane"):
        yield f"'{unit.id}' needs a hex, or something to be aboard"
    if unit.level and not (is_leg(state, unit) and landscape(state).two_storeys(unit.in_hex)):
        yield f"'{unit.id}' cannot be upstairs: that takes a leg unit, and a building of three hexes"
    carrier = state.maybe(Unit, unit.carrier)
    if unit.carrier and (carrier is None or carrier.side != unit.side or not is_leg(state, unit)):
        yield f"'{unit.id}' cannot be aboard {unit.carrier}"
    elif overloaded(state, carrier or unit):
        yield f"'{(carrier or unit).id}' has no room for so many passengers"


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
    for order, hex in enumerate(read_hexes(scenario.objective_hexes)):
        if not scenario.table.holds(hex):
            raise BadInput(f"the objective '{hex}' is off the map")
        believed = dict.fromkeys(sides, defender)
        c.put(ObjectiveHex(id=f"objective-{hex.lower()}", order=order, hex=hex, holder=defender, believed=believed))
    for side in sides:
        missions = tuple(one.firepower for one in scenario.missions if one.side == side)
        c.put(Headquarters(id=f"headquarters-{side}", side=side, missions=missions))
    for placement in counted(scenario.pieces, "Setting out the pieces"):
        _place(c, placement)
    for unit in c.state.all(Unit):
        vet(c.state, None, unit)
    c.change(record, forces={side: _force_list(tables, scenario, c.state, side) for side in sides})


def vocabulary(state: State, entity: Entity) -> dict[str, tuple[str, Collection[str]]]:
    own = [one.id for one in state.all(Unit) if one.side == getattr(entity, "side", None) and one is not entity]
    return {
        **dict.fromkeys(("weapon", "weapons"), ("support weapon", _support_weapons(state))),
        **dict.fromkeys(("attacker", "initiative", "holder"), ("side", state.sides)),
        "carrier": ("unit of that side", own),
    }
