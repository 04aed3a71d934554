"""Explosions: the rings, collapsing buildings, and the noise that draws zombies."""

from umpire.boards.measured.board import MEASURED, vicinity
from umpire.boards.measured.ground import gap
from umpire.boards.measured.terrain import OPENINGS, Feature, Terrain
from umpire.boards.plane import HAIR, distance
from umpire.engine.dice import D20
from umpire.engine.entities import Point
from umpire.engine.fields import Option, Pick
from umpire.engine.readings import at_most
from umpire.engine.scene import Overlay, Tone
from umpire.engine.steps import Fact
from umpire.engine.table import Table
from umpire.engine.words import listed
from umpire.systems.mines.forces import announce, figures, in_play, position, zombies
from umpire.systems.mines.harm import fall_prone, hit
from umpire.systems.mines.land import inside
from umpire.systems.mines.pieces import Blast, Charge, Figure, Zombie
from umpire.systems.mines.sighting import cover
from umpire.systems.mines.tables import Explosive, number, tables, weather

CLEAR = "clear"
SKETCH_ERROR = 2
"""With a tape, the umpire is also asked about figures this far outside the last ring."""


def rings(explosive: Explosive, at: Point, tone: Tone = "bad", layer: str = "") -> list[Overlay]:
    return [Overlay("ring", (at,), radius, ring, tone, layer=layer) for ring, radius in explosive.rings.items()]


def ring_at(explosive: Explosive, away: float) -> str:
    return next((ring for ring, radius in explosive.rings.items() if away <= radius + HAIR), CLEAR)


def noise(t: Table, at: Point) -> None:
    hearing = number(t.state, "hearing") * weather(t.state).hearing_factor
    for zombie in zombies(t.state):
        if distance(zombie.spot, at) <= hearing + HAIR:
            t.change(zombie, heard=at)


async def detonate(t: Table, charge: Charge, cause: str, rule: str, at: Point | None = None) -> None:
    """The makers are told the cause. What everyone is told is the same whatever the fuse."""
    charge = t.now(charge)
    at = at or position(t.state, charge)
    t.log(f"{charge.name} fires: {cause}.", rule, to=charge.side or (), dice=False)
    t.remove(charge)
    if carrier := t.state.maybe(Zombie, charge.zombie):
        t.remove(carrier)
    if at:
        name = tables(t.state).explosives[charge.explosive].name.lower()
        what = f"The {name} on {carrier.name}" if carrier else f"A fallen {name}"
        announce(t, f"{what} explodes {vicinity(t.state, at)}.", "mine-blast")
        await explode(t, charge.explosive, at)


async def chain(t: Table) -> None:
    """Explodes each mine whose pressure fuse has been tripped."""
    while charge := next((one for one in t.state.all(Charge) if one.tripped), None):
        await detonate(t, charge, "a jolt sets off its pressure fuse", "pressure-triggers")


async def explode(t: Table, explosive_id: str, at: Point) -> None:
    explosive = tables(t.state).explosives[explosive_id]
    t.put(Blast(id=t.new_id("blast"), at=at, explosive=explosive_id))
    noise(t, at)
    t.clear_card()
    t.fact("Centre", MEASURED.landmark(t.state, at, None), rule="blast-rings")
    caught = await _caught(t, explosive, at)
    await t.review()
    if caught:
        names = listed(f"{figure.name} (ring {ring})" for figure, ring in caught)
        announce(t, f"The blast catches {names}.", "blast-rings")
    for figure, ring in caught:
        shelter, source = cover(t.state, at, figure, blast=True)
        modifiers = {f"cover ({source})": shelter, f"ring {ring}": number(t.state, f"ring-{ring.lower()}")}
        await hit(t, figure, modifiers, None)
    for feature in t.state.one(Terrain).features:
        if feature.kind == "building" and gap(feature.outline, [at]) <= explosive.ring_a + HAIR:
            await _shake(t, feature, explosive)
    await chain(t)


async def _caught(t: Table, explosive: Explosive, at: Point) -> list[tuple[Figure, str]]:
    reach = max(explosive.rings.values(), default=0) + SKETCH_ERROR * (t.state.measuring == "tape") + HAIR
    field = Pick((*(Option(ring, f"Ring {ring}") for ring in explosive.rings), Option(CLEAR, "Clear of the blast")))

    async def ring_of(figure: Figure) -> str:
        ring = ring_at(explosive, distance(figure.spot, at))
        return await t.find("ring", field, lambda: ring, default=ring, about=figure, title=figure.name)

    found = [(figure, await ring_of(figure)) for figure in figures(t.state) if distance(figure.spot, at) <= reach]
    return [(figure, ring) for figure, ring in found if ring != CLEAR]


async def _shake(t: Table, building: Feature, explosive: Explosive) -> None:
    needs = explosive.collapses_stone if building.material == "stone" else explosive.collapses_wood
    if not needs:
        return
    name, rule = f"The {building.title.removeprefix('The ')}", "building-collapse"
    why = [Fact("Collapses on", f"{needs} or less", f"{explosive.name} against {building.material or 'wood'}", rule)]
    if not await t.roll("collapse", D20, at_most(needs), by=None, title=f"{name}: collapse", rule=rule):
        announce(t, f"{name} shakes, but stands.", rule, why)
        return
    announce(t, f"{name} collapses: replace it with rubble.", rule, why)
    for figure in figures(t.state):
        if inside(building, figure.spot):
            await hit(t, figure, {}, None)
            if in_play(t.state, figure):
                fall_prone(t, figure)
    terrain = t.state.one(Terrain)
    rubble = Feature(kind="rubble", points=building.points, name=building.name)
    left = [rubble if one == building else one for one in terrain.features if not _is_opening_of(building, one)]
    t.change(terrain, features=tuple(left))


def _is_opening_of(building: Feature, feature: Feature) -> bool:
    return feature.kind in OPENINGS and all(gap(building.outline, [point]) <= 0.2 for point in feature.points)
