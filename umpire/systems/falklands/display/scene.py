"""The table as one audience sees it, and what is drawn to help."""

from collections.abc import Iterator

from umpire.boards.hexes.board import drawn, outlines
from umpire.boards.hexes.grid import ACROSS, centre, corners, read_hexes
from umpire.boards.hexes.ground import called
from umpire.boards.hexes.terrain import HexTerrain
from umpire.boards.plane import sector
from umpire.engine.scene import Chip, Overlay, Scene, Sheet
from umpire.engine.state import UMPIRE, Piece, Point, State
from umpire.engine.words import plural
from umpire.mechanics.measuring import measured
from umpire.mechanics.scenes import phases_shown, roll_off_tray
from umpire.systems.falklands.counters import kind
from umpire.systems.falklands.display.tokens import ghost, marker_token, unit_token
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.movement.moves import WALKERS, may_move, usual_group
from umpire.systems.falklands.movement.routes import Planner, points_left
from umpire.systems.falklands.pieces import Headquarters, Marker, ObjectiveHex, Sighting, Unit, battle, hex_of
from umpire.systems.falklands.rolls import in_flash
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.seeing.spotting import Line, drawing, line_to, lit_hexes
from umpire.systems.falklands.sequence.impulses import OPERATIONS, activated
from umpire.systems.falklands.sequence.rally import RALLY
from umpire.systems.falklands.sequence.turns import PASSES, TURNS
from umpire.systems.falklands.stacks import markers, stacks
from umpire.systems.falklands.tables import TerrainRow, charts
from umpire.systems.falklands.wording import they


def scene(state: State, audience: str) -> Scene:
    lying = tuple((one.kind, one.hex) for one in state.all(Marker) if one.kind in ("smoke", "wreck") and one.hex)
    tokens = [marker_token(state, marker, audience) for marker in state.all(Marker)]
    tokens += [ghost(state, one) for one in state.all(Sighting) if audience != UMPIRE]
    tokens += [unit_token(state, unit, audience) for unit in state.all(Unit)]
    return Scene(
        board=drawn(state.one(HexTerrain), not state.clock.turn, battle(state).night, lying),
        tokens=tuple(tokens),
        overlays=tuple(_overlays(state)),
        phases=phases_shown(state, TURNS),
        status=tuple(_status(state)),
        trays=roll_off_tray("Initiative", state.sides, battle(state).rolls),
        sheets=(*_objectives(state), _forces(state), _terrain_chart(state)),
        hint=_hint(state, audience),
        own_boards=blind(state),
    )


def _overlays(state: State) -> Iterator[Overlay]:
    ground = landscape(state).ground
    for one in state.all(ObjectiveHex):
        yield Overlay("ring", (centre(one.hex),), 0.46 * ACROSS, "★", side=one.holder, layer="Objectives")
    for ring in outlines(sorted(lit_hexes(state))):
        yield Overlay("area", ring, tone="warn", layer="Starshells")
    for barrage in markers(state, "barrage"):
        for ring in outlines(ground.within(barrage.in_hex, 1)):
            yield Overlay("area", ring, tone="bad", layer="Barrages")
    for staff in state.all(Headquarters):
        for place in staff.spotted:
            yield Overlay("area", corners(hex_of(place)), side=staff.side, layer="Spotted hexes")


def _status(state: State) -> Iterator[Chip]:
    record, objectives = battle(state), state.all(ObjectiveHex)
    if record.night:
        yield Chip("Night", "info")
    if any(in_flash(state, side) for side in state.sides):
        yield Chip("Flash", "warn")
    if record.passes:
        yield Chip(f"Passes {record.passes} of {PASSES}", "warn")
    if any(one.holder for one in objectives):
        held = sum(one.holder == record.attacker for one in objectives)
        yield Chip(f"Objectives {held} of {record.needed}", "good" if held >= record.needed else "plain")


def _objectives(state: State) -> Iterator[Sheet]:
    ground = landscape(state).ground
    rows = tuple(
        (
            f"★ {called(state, one.hex)} {ground.landmark(one.hex)}".strip(),
            state.side_name(one.holder) if one.holder else "?",
        )
        for one in state.all(ObjectiveHex)
    )
    if rows:
        yield Sheet("Objectives", ("Hex", "Held by"), rows)


def _forces(state: State) -> Sheet:
    rows = [(state.side_name(side), force) for side, force in battle(state).forces.items()]
    for staff in state.all(Headquarters):
        if staff.missions:
            rows.append((state.side_name(staff.side), f"{plural(len(staff.missions), 'fire mission')} left"))
    return Sheet("Forces", ("Side", "Began with"), tuple(rows))


def _terrain_chart(state: State) -> Sheet:
    def cells(row: TerrainRow) -> tuple[str, ...]:
        costs = ("–" if cost is None else str(cost) for cost in (row.leg, row.tracked, row.off_road))
        return row.name, row.sight, f"+{row.cover}", "/".join(costs)

    rows = tuple(cells(row) for row in charts(state).terrain.values())
    return Sheet("Terrain", ("Terrain", "Sight", "TM", "Leg/T/O"), rows)


def _hint(state: State, audience: str) -> str:
    """Phones and the player screen show it too, so only the umpire is told of the mouse and of his own buttons."""
    clock, name, umpire = state.clock, state.side_name(state.clock.side), audience == UMPIRE
    if clock.over:
        return ""
    if not clock.turn:
        how = " Drag counters to place them, or start as they stand." if umpire else ""
        return f"The {name} are setting up in their zone, and sharing out weapons." + how
    if clock.phase == RALLY:
        return "Rally rolls are done. Units may now pass weapons about, and half-squads may merge."
    if clock.phase != OPERATIONS:
        return "The roll for initiative comes next. Shaken units then try to rally."
    if audience not in (UMPIRE, clock.side):
        return f"The {name} have the impulse."
    if active := [one for one in activated(state, clock.side) if one.hex]:
        return f"{they(active, 'is', 'are')} active. Carry on, or end the impulse."
    on_the_map = " Drag a counter to move it, or select it and click an enemy to fire."
    beside_it = " Drag a stack on the map, or tap a firer and then his target. Enter either side's: passes are implied."
    if state.option("called-fire") and not state.option("double-blind"):
        beside_it += " If a player calls opportunity fire, move as far as that hex and use Op fire."
    return f"{name}: activate one hex, or pass." + measured(state, lambda: on_the_map, beside_it) * umpire


def aids(state: State, piece: Piece) -> Iterator[Overlay]:
    """The hexes that it can reach, with their cost, and a turret's arc."""
    if isinstance(piece, Marker) and not state.clock.turn:
        yield from (Overlay("area", ring, side=piece.side) for ring in outlines(read_hexes(piece.zone)))
    if not isinstance(piece, Unit) or not piece.hex:
        return
    if piece.turret is not None:
        yield Overlay("cone", sector(centre(piece.hex), piece.turret, 60, 4 * ACROSS), 4 * ACROSS, side=piece.side)
    mobile = kind(state, piece) in (*WALKERS, "vehicle") and state.clock.phase == OPERATIONS
    if mobile and not any(may_move(state, piece)):
        group = usual_group(state, piece)
        yield from Planner(state, group).lit(points_left(state, group, piece.assault_move), piece.assault_move)


def sight(state: State, start: Point, end: Point) -> list[Overlay]:
    """From the topmost counter in the first hex to that in the second or, in an empty one, from the ground."""
    land = landscape(state)
    a, b = land.ground.at(start), land.ground.at(end)
    near, far = ([one for units in stacks(state).values() for one in units if one.hex == hex] for hex in (a, b))
    place = max(far, key=lambda one: one.level).place if far else b
    if near:
        return drawing(line_to(state, max(near, key=lambda one: one.level), place))
    return drawing(Line(land.eye(a), land.eye(place), land.trace(land.eye(a), land.eye(place))))


def templates(state: State, start: Point, end: Point) -> dict[str, list[Overlay]]:
    ground = landscape(state).ground
    radii = {"Barrage": 1, "Starshell": state.option("starshell-radius")}
    covered = {name: outlines(ground.within(ground.at(start), radius)) for name, radius in radii.items()}
    return {name: [Overlay("area", ring, tone="warn") for ring in rings] for name, rings in covered.items()}
