"""Explosions: the rings, collapsing buildings, and the noise that draws zombies."""

from umpire.boards.measured.board import MEASURED, vicinity
from umpire.boards.measured.ground import gap
from umpire.boards.measured.terrain import OPENINGS, Feature, Terrain
from umpire.boards.plane import HAIR, distance
from umpire.engine.dice import D20, at_most
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import Point
from umpire.engine.words import listed
from umpire.systems.mines.forces import figures, in_play, position, tell, zombies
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


def noise(c: Context, at: Point) -> None:
    hearing = number(c.state, "hearing") * weather(c.state).hearing_factor
    for zombie in zombies(c.state):
        if distance(zombie.spot, at) <= hearing + HAIR:
            c.change(zombie, heard=at)


async def detonate(c: Context, charge: Charge, cause: str, rule: str, at: Point | None = None) -> None:
    """The makers are told the cause. What everyone is told is the same whatever the fuse."""
    charge = c.now(charge)
    at = at or position(c.state, charge)
    c.log(f"{charge.name} fires: {cause}.", rule, to=charge.side or (), dice=False)
    c.remove(charge)
    if carrier := c.state.maybe(Zombie, charge.zombie):
        c.remove(carrier)
    if at:
        name = tables(c.state).explosives[charge.explosive].name.lower()
        what = f"The {name} on {carrier.name}" if carrier else f"A fallen {name}"
        tell(c, f"{what} explodes {vicinity(c.state, at)}.", "mine-blast")
        await explode(c, charge.explosive, at)


async def chain(c: Context) -> None:
    """Explodes each mine whose pressure fuse has been tripped."""
    while charge := next((one for one in c.state.all(Charge) if one.tripped), None):
        await detonate(c, charge, "a jolt sets off its pressure fuse", "pressure-triggers")


async def explode(c: Context, explosive_id: str, at: Point) -> None:
    explosive = tables(c.state).explosives[explosive_id]
    c.put(Blast(id=c.new_id("blast"), at=at, explosive=explosive_id))
    noise(c, at)
    c.clear_card()
    c.fact("Centre", MEASURED.landmark(c.state, at, None), rule="blast-rings")
    caught = await _caught(c, explosive, at)
    await c.review()
    if caught:
        names = listed(f"{figure.name} (ring {ring})" for figure, ring in caught)
        tell(c, f"The blast catches {names}.", "blast-rings")
    for figure, ring in caught:
        shelter, source = cover(c.state, at, figure, blast=True)
        modifiers = {f"cover ({source})": shelter, f"ring {ring}": number(c.state, f"ring-{ring.lower()}")}
        await hit(c, figure, modifiers, None)
    for feature in c.state.one(Terrain).features:
        if feature.kind == "building" and gap(feature.outline, [at]) <= explosive.ring_a + HAIR:
            await _shake(c, feature, explosive)
    await chain(c)


async def _caught(c: Context, explosive: Explosive, at: Point) -> list[tuple[Figure, str]]:
    reach = max(explosive.rings.values(), default=0) + SKETCH_ERROR * (c.state.measuring == "tape") + HAIR
    field = Pick((*(Option(ring, f"Ring {ring}") for ring in explosive.rings), Option(CLEAR, "Clear of the blast")))

    async def ring_of(figure: Figure) -> str:
        ring = ring_at(explosive, distance(figure.spot, at))
        return await c.find("ring", field, lambda: ring, default=ring, about=figure, title=figure.name)

    found = [(figure, await ring_of(figure)) for figure in figures(c.state) if distance(figure.spot, at) <= reach]
    return [(figure, ring) for figure, ring in found if ring != CLEAR]


async def _shake(c: Context, building: Feature, explosive: Explosive) -> None:
    needs = explosive.collapses_stone if building.material == "stone" else explosive.collapses_wood
    if not needs:
        return
    name, rule = f"The {building.title.removeprefix('The ')}", "building-collapse"
    why = [Fact("Collapses on", f"{needs} or less", f"{explosive.name} against {building.material or 'wood'}", rule)]
    if not await c.roll("collapse", D20, at_most(needs), by=None, title=f"{name}: collapse", rule=rule):
        tell(c, f"{name} shakes, but stands.", rule, why)
        return
    tell(c, f"{name} collapses: replace it with rubble.", rule, why)
    for figure in figures(c.state):
        if inside(building, figure.spot):
            await hit(c, figure, {}, None)
            if in_play(c.state, figure):
                fall_prone(c, figure)
    terrain = c.state.one(Terrain)
    rubble = Feature(kind="rubble", points=building.points, name=building.name)
    left = [rubble if one == building else one for one in terrain.features if not _is_opening_of(building, one)]
    c.change(terrain, features=tuple(left))


def _is_opening_of(building: Feature, feature: Feature) -> bool:
    return feature.kind in OPENINGS and all(gap(building.outline, [point]) <= 0.2 for point in feature.points)
