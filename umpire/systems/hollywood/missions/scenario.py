"""What a scenario file holds, the game's options, and how placements become pieces."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import Field

from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario, Position, Terrain
from umpire.engine.dice import deck, drawn
from umpire.engine.errors import BadInput
from umpire.engine.fields import Number, Option, Param, Pick, pick
from umpire.engine.progress import counted
from umpire.engine.rules import Context, Profile
from umpire.engine.state import MOST_PIECES, Piece
from umpire.engine.state.scenario import Id, one_of
from umpire.mechanics.darkness import NIGHT_SIGHT
from umpire.mechanics.deployment import as_placed, deploying, next_order
from umpire.mechanics.missions.script import Arriving, Scripted
from umpire.systems.hollywood.ground.bases import free_spot
from umpire.systems.hollywood.lookups import free_seat, occupants, stealthy
from umpire.systems.hollywood.missions.deployment import hand_map, home_edge
from umpire.systems.hollywood.missions.entries import vet
from umpire.systems.hollywood.pieces import (
    AXIS,
    SIDES,
    Content,
    Goal,
    Holder,
    Marker,
    Mission,
    Model,
    Round,
    Spacing,
    Unit,
    Vehicle,
)
from umpire.systems.hollywood.secrets import hiding
from umpire.systems.hollywood.tables import HollywoodTables, ProfileRow, VehicleRow, armed, tables
from umpire.systems.hollywood.turn.sequence import settle


class HollywoodPlacement(Arriving, MeasuredPlacement):
    marker_fields = ("content",)
    carrier_field = "aboard"
    rare_fields = ("post", "early_with_diary", "heavies")

    weapon: Id | None = Field(None, description="One of the profile's weapon choices.")
    aboard: Id | None = Field(None, description="The vehicle in which it starts. The first one aboard a car drives.")
    guard: bool = Field(False, description="It starts a stealth mission on guard.")
    post: Position | None = Field(None, description="It stands guard here if the Axis holds the map.")
    entry: Id | None = Field(None, description="The marker at which it enters, if not its own edge.")
    early_with_diary: bool = Field(False, description="It starts on the table if its side holds the diary.")
    heavies: int = Field(0, ge=0, le=4, description="It plays only if the Hydra heavies option is at least this.")
    content: Content = Field("unknown", description="What a marker is. Leave it unknown to have it dealt.")

    @property
    def waits(self) -> bool:
        """A reserve with no place of its own enters by the book: at its marker, or at its side's edge."""
        return bool(self.arrives and self.at and not (self.entry or self.early_with_diary))


class HollywoodScenario(Scripted, MeasuredScenario):
    works_doors = True

    pieces: tuple[HollywoodPlacement, ...] = Field((), max_length=MOST_PIECES)
    stealth: bool = Field(False, description="Play with guards, noise and the alarm.")
    map: Holder = Field("nobody", description="Who holds the map to the Hydra base.")
    diary: Holder = Field("nobody", description="Who holds Dr Erskine's diary.")
    victory: Goal = Goal()
    markers: Spacing = Field(Spacing(), description="Where objectives and entrances may be moved to before turn 1.")

    def advice(self) -> Iterator[str]:
        yield from super().advice()
        goal, profiles = self.victory.goal, {piece.profile for piece in self.pieces}
        if self.stealth and not any(piece.guard for piece in self.pieces):
            yield "A stealth mission needs guards. Select an Axis figure and tick Guard."
        markers = {piece.id for piece in self.pieces if piece.profile in MARKERS}
        for piece in self.pieces:
            if piece.entry and piece.entry not in markers:
                yield f"{piece.name or piece.id} will enter at its own edge, since {piece.entry} is not a marker."
        features = self.table.features
        if any(one.is_worked and one.secret for one in features) and self.options.get("secret-doors") != "on":
            yield "Nobody can find a secret door. Under Scenario, turn on “Searching for secret doors”."
        if "decoy" in profiles and not (self.stealth and self.options.get("blinds") == "on"):
            yield "A decoy fools nobody here. Under Scenario, tick Stealth and turn on “Show unseen Allies as blinds”."
        if any(one.kind == "light" for one in features) and self.options.get(NIGHT_SIGHT.id, "0") == "0":
            yield "A light does nothing by day. Under Scenario, give the inches of sight at night."
        if goal == "entrance" and "entrance" not in profiles:
            yield "The Allies have no entrance to find. Place some entrance markers."
        if goal == "diary" and "objective" not in profiles:
            yield "There is no diary to find. Place some objective markers."


FIRING_PAST = Pick((Option("axis", "Only the Axis"), Option("both", "Both sides"), Option("neither", "Neither side")))
SPREAD_HIT = Pick((Option("shootin", "The firer's Shootin', with cover"), Option("flat", "4+, ignoring cover")))
BLAST_HITS = Pick((Option("one", "One each"), Option("d6", "D6 on each person")))
ARC = Pick((Option("180", "In front (180°)"), Option("360", "All round (360°)")))
SPY_COVER = Pick((Option("until-attack", "She attacks"), Option("until-marker", "She attacks or takes a marker")))

OPTIONS = (
    Param("life-is-cheap", "Who may fire past friends", FIRING_PAST, "axis", "life-is-cheap"),
    Param("spread-hit", "A spread hits on", SPREAD_HIT, "shootin", "spread"),
    Param("blast-hits", "Hits from an explosion", BLAST_HITS, "one", "explosion"),
    Param("rout-tests", "Head for the hills", pick("on", "off"), "on", "head-for-the-hills"),
    Param("guard-arc", "A guard's arc of sight", ARC, "180", "guard-arc"),
    Param("seen-intruder", "Reaction bonus for seeing an intruder", Number(0, 4), 0, "guard-modifier"),
    Param("hidden-allies", "Hide unseen Allied models", pick("on", "off"), "on", "hidden-allies"),
    Param("hydra-heavies", "Hydra Heavy Agents", Number(1, 4), 2, "inside-forces"),
    Param("spy-cover", "A spy is safe until", SPY_COVER, "until-attack", "distraction", former="until-marker"),
    NIGHT_SIGHT,
    Param("secret-doors", "Searching for secret doors", pick("off", "on"), "off", "secret-doors"),
    Param("blinds", "Show unseen Allies as blinds", pick("off", "on"), "off", "blinds"),
)


MARKERS = {"objective": "Objective marker", "entrance": "Entrance marker", "laboratory": "Laboratory"}
OF_MODELS = ("weapon", "aboard", "guard", "post", "entry", "early_with_diary", "heavies")
HOARD = ("diary", "map", "grenades")
STATS = ("shootin", "fightin", "strength", "grit", "attacks", "wounds", "pluck", "fame", "fortune", "move", "base")


def profiles(data: HollywoodTables) -> list[Profile]:
    return [
        *(Profile(id, row.name, row.points, row.side) for id, row in data.profiles.items()),
        *(Profile(id, row.name, unused=OF_MODELS) for id, row in data.vehicles.items()),
        *(Profile(id, name) for id, name in MARKERS.items()),
    ]


async def set_up(c: Context, scenario: HollywoodScenario) -> None:
    _check(scenario)
    c.put(Terrain.of(scenario.table))
    c.put(Mission(stealth=scenario.stealth, diary=scenario.diary, victory=scenario.victory, markers=scenario.markers))
    c.put(Round())
    ordered = sorted(enumerate(scenario.pieces), key=lambda pair: pair[1].aboard is not None)
    for order, placement in counted(ordered, "Setting out the pieces"):
        _recruit(c, placement, order)
    await _deal(c, "objective", HOARD, "blank")
    await _deal(c, "entrance", ("entrance",), "decoy")
    hand_map(c, scenario.map)
    await settle(c)


def _check(scenario: HollywoodScenario) -> None:
    for side in scenario.sides:
        if side.id not in SIDES:
            raise BadInput(f"the side {side.id!r} must be either allies or axis")
    if len(scenario.sides) != len(SIDES):
        raise BadInput("'sides' must list both allies and axis")
    ids, victory = {piece.id for piece in scenario.pieces}, scenario.victory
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
    """Add refuses more than a scenario does, since a stored scenario must go on opening."""
    _recruit(c, placement, next_order(c.state.all(Piece)))
    if not c.state.maybe(Model, placement.id) and (given := placement.weapon or placement.aboard):
        raise BadInput(f"{placement.id} is not a model, so {given!r} means nothing to it")
    vet(c.state, None, c.state[placement.id])


def _recruit(c: Context, placement: HollywoodPlacement, order: int) -> None:
    data, profile = tables(c.state), placement.profile
    row = data.profiles.get(profile) or data.vehicles.get(profile)
    one_of(profile, [*data.profiles, *data.vehicles, *MARKERS], "profile")
    if placement.id in c.state:
        raise BadInput(f"the id {placement.id!r} is reserved")
    name = placement.name or (row.name if row else MARKERS[profile])
    label = placement.label or (row.label if row else "Lab" if profile == "laboratory" else "?")
    common = {"id": placement.id, "order": order, "name": name, "label": label, "at": placement.at}
    common["level"] = placement.level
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


def _enlist(c: Context, placement: HollywoodPlacement, row: ProfileRow, common: dict[str, Any]) -> None:
    side = placement.side or row.side
    unaware, shown = side == AXIS and stealthy(c.state), side != AXIS and not hiding(c.state)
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
        shown=shown,
        unlisted=not (shown or deploying(c.state)),
    )
    if model.guard and model.leads:
        raise BadInput(f"{placement.id!r} is a Leader, and cannot start as a guard")
    if placement.aboard:
        vehicle = c.state.get(Vehicle, one_of(placement.aboard, [one.id for one in c.state.all(Vehicle)], "vehicle"))
        if len(occupants(c.state, vehicle)) >= vehicle.seats:
            raise BadInput(f"there is no seat left for {model.id!r} in {vehicle.name}")
        c.put(model.but(at=None, aboard=vehicle.id, seat=free_seat(c.state, vehicle)))
    elif model.arrives or (unaware and model.leads and not model.at):
        expected = not model.arrives or model.early_with_diary
        c.put(model.but(status="reserve", at=None, shown=expected, unlisted=not expected))
    else:
        _place(c, model)


def _place(c: Context, unit: Unit) -> None:
    c.put(unit if unit.at else unit.but(at=free_spot(c.state, unit, home_edge(c.state, unit.side))))
