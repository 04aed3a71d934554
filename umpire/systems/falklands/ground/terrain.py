"""The terrain chart: what a hex costs to enter, and how it protects."""

from umpire.boards.hexes.grid import Hex
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier, summed
from umpire.systems.falklands.counters import counter, is_leg, kind
from umpire.systems.falklands.ground.sight import Eye, Landscape, landscape
from umpire.systems.falklands.pieces import Place, Unit, floor_of, hex_of
from umpire.systems.falklands.stacks import companions, markers, where
from umpire.systems.falklands.tables import Counter

MOST_COVER = 4
STAIRS = 2
_DUG_IN = ("foxholes", "bunker")
_RULES = {"rough": "rough", "beach": "beach", "smoke": "smoke"}


def entry_cost(land: Landscape, mover: Counter, start: Place, end: Place) -> int | None:
    """Movement points for one step, or None if it is prohibited."""
    ground, a, b = land.ground, hex_of(start), hex_of(end)
    if floor_of(start) or floor_of(end):
        if a == b:
            return STAIRS if land.two_storeys(a) else None
        along = b in ground.building(a)
        return land.rows[ground.surface(b)].cost_for(mover) if along else None
    surface, *extras = land.terrain(b)
    if a in ground.roads and b in ground.roads and (land.roads_open or surface not in ("rough", "beach")):
        surface = "road"
    if "wire" in extras and land.rows[surface].cost_for(mover) is not None:
        surface = extras.pop(extras.index("wire"))
    extras += ["hill"] * (ground.level(b) - ground.level(a))
    if ground.walled(a, b):
        extras.append("wall")
    costs = [land.rows[id].cost_for(mover) for id in (surface, *extras)]
    return None if None in costs else sum(filter(None, costs))


def can_stand(land: Landscape, mover: Counter, hex: str) -> bool:
    return entry_cost(land, mover, hex, hex) is not None


def _shelter(land: Landscape, place: Place, leg: bool, thermal: bool, barrage: bool = False) -> list[Modifier]:
    found = []
    for id in land.terrain(hex_of(place), thermal):
        row = land.rows[id]
        if leg or id not in _DUG_IN:
            cover = row.barrage_cover if barrage and row.barrage_cover is not None else row.cover
            found.append(Modifier(row.name, cover, _RULES.get(id, "terrain-chart"), "target modifier"))
    return found


def gives_cover(land: Landscape, place: Place, leg: bool = True) -> bool:
    """Hills, walls and smoke are not cover."""
    return bool(place) and summed(_shelter(land, place, leg, thermal=True)) > 0


def in_cover(state: State, unit: Unit) -> bool:
    return gives_cover(landscape(state), where(state, unit), is_leg(state, unit) and not unit.carrier)


def target_modifiers(state: State, target: Unit, firer: Eye | None, thermal: bool = False) -> list[Modifier]:
    """What protects a unit from fire from somewhere or, with None, from a barrage."""
    if kind(state, target) == "helicopter":
        return []
    land, place = landscape(state), where(state, target)
    found = _shelter(land, place, is_leg(state, target) and not target.carrier, thermal, barrage=firer is None)
    if firer and land.ground.level(hex_of(place)) > firer.level:
        found.append(Modifier("Hill", land.rows["hill"].cover, "terrain-chart", "above the firer"))
    if firer and land.behind_wall(firer, land.eye(place)):
        found.append(Modifier("Wall", land.rows["wall"].cover, "walls", "target modifier"))
    found.append(Modifier("Most cover", min(0, MOST_COVER - summed(found)), "cover", "+4 at most"))
    if firer and kind(state, target) == "sniper" and len(companions(state, target)) == 1:
        found.append(Modifier("Lone sniper", summed(found), "snipers", "cover doubled"))
    return found


def armour(state: State, target: Unit) -> list[Modifier]:
    """What a vehicle or helicopter adds to the defence against firepower."""
    if is_leg(state, target):
        return []
    return [Modifier("Lowest armour", counter(state, target).lowest_armour, "open-buttoned")]


def perilous(state: State) -> set[Hex]:
    """The hexes in which mines or a barrage would strike."""
    shelled = (landscape(state).ground.within(one.in_hex, 1) for one in markers(state, "barrage"))
    return {one.in_hex for one in markers(state, "mines")}.union(*shelled)
