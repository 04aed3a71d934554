"""Turns a scenario's placements into pieces, and deals its secrets."""

from collections.abc import Sequence
from typing import Any

from umpire.boards.measured.terrain import Terrain
from umpire.engine.dice import deck, drawn
from umpire.engine.errors import BadInput
from umpire.engine.rules import Context, Profile
from umpire.engine.state import Piece
from umpire.engine.state.scenario import one_of
from umpire.mechanics.deployment import as_placed, next_order
from umpire.systems.hollywood.boarding import free_seat
from umpire.systems.hollywood.deployment import hand_map, home_edge, muster
from umpire.systems.hollywood.measuring import free_spot
from umpire.systems.hollywood.pieces import (
    AXIS,
    SIDES,
    Marker,
    Mission,
    Model,
    Round,
    Unit,
    Vehicle,
    occupants,
    stealthy,
)
from umpire.systems.hollywood.scenario import HollywoodPlacement, HollywoodScenario
from umpire.systems.hollywood.secrets import hiding
from umpire.systems.hollywood.tables import HollywoodTables, ProfileRow, VehicleRow, tables
from umpire.systems.hollywood.upkeep import settle

MARKERS = {"objective": "Objective marker", "entrance": "Entrance marker", "laboratory": "Laboratory"}
HOARD = ("diary", "map", "grenades")
STATS = ("shootin", "fightin", "strength", "grit", "attacks", "wounds", "pluck", "fame", "fortune", "move", "base")


def profiles(data: HollywoodTables) -> list[Profile]:
    return [
        *(Profile(id, row.name, row.points, row.side) for id, row in data.profiles.items()),
        *(Profile(id, row.name) for id, row in data.vehicles.items()),
        *(Profile(id, name) for id, name in MARKERS.items()),
    ]


async def set_up(c: Context, scenario: HollywoodScenario) -> None:
    _check(scenario)
    c.put(Terrain.of(scenario.table))
    c.put(Mission(stealth=scenario.stealth, diary=scenario.diary, victory=scenario.victory, markers=scenario.markers))
    c.put(Round())
    ordered = sorted(enumerate(scenario.pieces), key=lambda pair: pair[1].aboard is not None)
    for order, placement in ordered:
        _recruit(c, placement, order)
    await _deal(c, "objective", HOARD, "blank")
    await _deal(c, "entrance", ("entrance",), "decoy")
    hand_map(c, scenario.map)
    muster(c)
    await settle(c)


def _check(scenario: HollywoodScenario) -> None:
    for side in scenario.sides:
        if side.id not in SIDES:
            raise BadInput(f"the side {side.id!r} must be either allies or axis")
    if len(scenario.sides) != len(SIDES):
        raise BadInput("'sides' must list both allies and axis")
    ids, victory = {piece.id for piece in scenario.pieces}, scenario.victory
    if taken := sorted(ids & {"mission", "round"}):
        raise BadInput(f"the id {taken[0]!r} is reserved")
    if victory.goal in ("take-out", "escape", "drive-off") and victory.quarry not in ids:
        raise BadInput(f"the goal needs a quarry, and {victory.quarry or victory.goal!r} is not one of the pieces")
    for piece in scenario.pieces:
        if piece.entry and piece.entry not in ids:
            raise BadInput(f"{piece.id} enters at {piece.entry!r}, which is not one of the pieces")


async def _deal(c: Context, kind: str, prizes: Sequence[str], rest: str) -> None:
    """Shuffles the prizes that the scenario has not placed among the markers that it left unknown."""
    markers = [one for one in c.state.all(Marker) if one.kind == kind]
    unknown = [one for one in markers if one.content == "unknown"]
    cards = [prize for prize in prizes if all(one.content != prize for one in markers)]
    cards = [*cards, *[rest] * len(unknown)][: len(unknown)]
    for marker in unknown:
        card = await c.roll("deal", deck("markers", cards), drawn(), by=None, secret=True)
        cards.remove(card)
        c.change(marker, content=card)


async def recruit(c: Context, placement: HollywoodPlacement) -> None:
    _recruit(c, placement, next_order(c.state.all(Piece)))


def _recruit(c: Context, placement: HollywoodPlacement, order: int) -> None:
    data, profile = tables(c.state), placement.profile
    row = data.profiles.get(profile) or data.vehicles.get(profile)
    one_of(profile, [*data.profiles, *data.vehicles, *MARKERS], "profile")
    name = placement.name or (row.name if row else MARKERS[profile])
    label = placement.label or (row.label if row else "Lab" if profile == "laboratory" else "?")
    common = {"id": placement.id, "order": order, "name": name, "label": label, "at": placement.at}
    if isinstance(row, ProfileRow):
        _enlist(c, placement, row, common)
    elif isinstance(row, VehicleRow):
        _place(c, _vehicle(c, placement, row, common))
    else:
        at = placement.at or tuple(side / 2 for side in (c.state.one(Terrain).width, c.state.one(Terrain).height))
        c.put(Marker.model_validate(common | {"kind": profile, "content": placement.content, "at": at}))


def _vehicle(c: Context, placement: HollywoodPlacement, row: VehicleRow, common: dict[str, Any]) -> Vehicle:
    stats = row.model_dump(include={"body", "grit", "wounds", "seats", "width", "length", "shootin", "pluck"})
    return Vehicle(
        **common | as_placed(c.state, placement),
        **stats,
        side=placement.side,
        facing=placement.facing or 0,
        full_wounds=row.wounds,
        equipment=row.weapons,
        crewed=row.body == "closed" and placement.side is not None,
        alerted=not (row.body == "closed" and placement.side == AXIS and stealthy(c.state)),
    )


def armed(data: HollywoodTables, row: ProfileRow, weapon: str | None) -> dict[str, Any]:
    """The equipment and points of a profile that takes one of its weapon choices."""
    if weapon is None or weapon in row.equipment[:1]:
        return {"equipment": row.equipment, "points": row.points}
    if weapon not in row.choices:
        raise BadInput(f"{weapon!r} is not one of the weapons that {row.name} may take")
    return {"equipment": (weapon, *row.equipment[1:]), "points": row.points + data.weapons[weapon].points}


def _enlist(c: Context, placement: HollywoodPlacement, row: ProfileRow, common: dict[str, Any]) -> None:
    side = placement.side or row.side
    unaware = side == AXIS and stealthy(c.state)
    model = Model(
        **common | as_placed(c.state, placement),
        **row.model_dump(include={*STATS, "traits"}),
        **armed(tables(c.state), row, placement.weapon),
        **placement.model_dump(include={"post", "arrives", "entry", "early_with_diary", "heavies"}),
        side=side,
        full_wounds=row.wounds,
        hero=bool(row.fame or row.fortune),
        undercover="distraction" in row.traits,
        alerted=not unaware,
        guard=unaware and placement.guard,
        facing=(180 if placement.facing is None else placement.facing) if unaware else None,
        shown=side != AXIS and not hiding(c.state),
    )
    if model.guard and model.leads:
        raise BadInput(f"{placement.id!r} is a Leader, and cannot start as a guard")
    if placement.aboard:
        _embark(c, model, placement.aboard)
    elif model.arrives or (unaware and model.leads and not model.at):
        c.put(model.but(status="reserve", at=None, shown=True))
    else:
        _place(c, model)


def _embark(c: Context, model: Model, id: str) -> None:
    vehicle = c.state.maybe(Vehicle, id)
    if vehicle is None:
        raise BadInput(f"{model.id} is aboard {id!r}, which is not a vehicle")
    if len(occupants(c.state, vehicle)) >= vehicle.seats:
        raise BadInput(f"there is no seat left for {model.id!r} in {vehicle.name}")
    c.put(model.but(at=None, aboard=id, seat=free_seat(c.state, vehicle)))


def _place(c: Context, unit: Unit) -> None:
    c.put(unit if unit.at else unit.but(at=free_spot(c.state, unit, home_edge(c.state, unit.side))))
