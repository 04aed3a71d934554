"""Explosions: grenades, the rings, collapsing buildings, and the noise that draws zombies."""

from dataclasses import replace

from umpire.boards.measured.board import MEASURED, vicinity
from umpire.boards.measured.ground import gap
from umpire.boards.measured.terrain import OPENINGS, Feature, Terrain
from umpire.boards.plane import HAIR, ahead, distance
from umpire.engine.dice import BEARING, D3, D20, at_most, faces
from umpire.engine.fields import INCHES, Flag, Option, Pick, Spot
from umpire.engine.rules import Context, Fact
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import EVERYONE, Point
from umpire.engine.words import compass, inches, listed
from umpire.mechanics.movement import stay_on_table
from umpire.systems.mines.activation import soldiers_action, spend
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat.effects import Blow, fall_prone, hit
from umpire.systems.mines.ground.paths import sketch_error
from umpire.systems.mines.ground.sighting import cover
from umpire.systems.mines.ground.terrain import inside, land
from umpire.systems.mines.pieces import Blast, Charge, Figure, Soldier, Zombie
from umpire.systems.mines.roster import enemies, figures, grenade_of, in_play, position, zombies
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import Explosive, number, tables, weather
from umpire.systems.mines.wording import casualties, fate, read_aloud

CLEAR = "clear"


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
        await explode(c, charge.explosive, at, what, carrier)


async def chain(c: Context) -> None:
    """Explodes each mine whose pressure fuse has been tripped."""
    while charge := next((one for one in c.state.all(Charge) if one.tripped), None):
        await detonate(c, charge, "a jolt sets off its pressure fuse", "pressure-triggers")


async def explode(c: Context, explosive_id: str, at: Point, what: str, carrier: Zombie | None = None) -> None:
    explosive = tables(c.state).explosives[explosive_id]
    c.put(Blast(id=c.new_id("blast"), at=at, explosive=explosive_id))
    c.cue("blast", points=[at], radius=explosive.radius, text=f"{what} explodes!", to=EVERYONE)
    if carrier:
        c.cue("fall", carrier, to=EVERYONE)
    noise(c, at)
    c.clear_card()
    with c.in_full_view(f"{what} explodes"):
        await _blast(c, explosive, at, what)
    await chain(c)


async def _blast(c: Context, explosive: Explosive, at: Point, what: str) -> None:
    if c.reported:
        c.fact(f"{what} explodes")
    c.fact("Centre", MEASURED.landmark(c.state, at, None), rule="blast-rings")
    radii = ", ".join(f"{ring} {inches(radius)}" for ring, radius in explosive.rings.items())
    c.job(f"{what} explodes: measure rings {radii}", to=EVERYONE)
    caught = await _caught(c, explosive, at)
    await c.review()
    if caught:
        names = listed(f"{figure.name} (ring {ring})" for figure, ring in caught)
        tell(c, f"The blast catches {names}.", "blast-rings")
    for figure, ring in caught:
        await hit(c, figure, Blow(c.state, *cover(c.state, at, figure, blast=True), ring))
        if c.reported:
            c.row(figure, figure.name, text=fate(c.state, figure))
    read_aloud(c, f"{what} explodes: {casualties(c.state, [figure for figure, _ in caught])}.")
    for feature in c.state.one(Terrain).features:
        if feature.kind == "building" and gap(feature.outline, [at]) <= explosive.ring_a + HAIR:
            await _shake(c, feature, explosive)


async def _caught(c: Context, explosive: Explosive, at: Point) -> list[tuple[Figure, str]]:
    reach = explosive.radius + sketch_error(c.state, 2) + HAIR
    label, clear = ("{}", "Clear") if c.reported else ("Ring {}", "Clear of the blast")
    field = Pick((*(Option(ring, label.format(ring)) for ring in explosive.rings), Option(CLEAR, clear)))

    async def ring_of(figure: Figure) -> str:
        ring = ring_at(explosive, distance(figure.spot, at))
        if c.reported:
            c.row(figure, figure.name)
        return await c.find("ring", field, lambda: ring, default=ring, about=figure, title=figure.name)

    found = [(figure, await ring_of(figure)) for figure in figures(c.state) if distance(figure.spot, at) <= reach]
    return [(figure, ring) for figure, ring in found if ring != CLEAR]


async def _shake(c: Context, building: Feature, explosive: Explosive) -> None:
    needs = explosive.collapses_stone if building.material == "stone" else explosive.collapses_wood
    if not needs:
        return
    name, rule = f"The {building.title.removeprefix('The ')}", "building-collapse"
    why = [Fact("Collapses on", f"{needs} or less", f"{explosive.name} against {building.material or 'wood'}", rule)]
    title, chart = f"{name}: collapse", lambda falls: "It collapses" if falls else "It stands"
    if not await c.roll("collapse", D20, at_most(needs), by=None, title=title, rule=rule, chart=chart):
        tell(c, f"{name} shakes, but stands.", rule, why)
        return
    c.cue("collapse", points=building.outline, text=f"{name} collapses!", to=EVERYONE)
    tell(c, f"{name} collapses: replace it with rubble.", rule, why)
    buried = [one for one in figures(c.state) if inside(building, one.spot)]
    c.clear_card()
    with c.in_full_view(f"{name} collapses"):
        await _bury(c, buried, f"{name} collapses")
    read_aloud(c, f"{name} collapses: {casualties(c.state, buried)}.")
    terrain = c.state.one(Terrain)
    rubble = Feature(kind="rubble", points=building.points, name=building.name)
    left = [rubble if one == building else one for one in terrain.features if not _is_opening_of(building, one)]
    c.change(terrain, features=tuple(left))


async def _bury(c: Context, buried: list[Figure], heading: str) -> None:
    """A sheet of its own, so that nobody takes these dice for more of the blast's."""
    if c.reported:
        c.fact(heading)
        for figure in buried:
            c.row(figure, figure.name)
    for figure in buried:
        await hit(c, figure, Blow(c.state))
        if in_play(c.state, figure):
            fall_prone(c, figure)
        if c.reported:
            c.row(figure, figure.name, text=fate(c.state, figure))


def _is_opening_of(building: Feature, feature: Feature) -> bool:
    return feature.kind in OPENINGS and all(gap(building.outline, [point]) <= 0.2 for point in feature.points)


@soldiers_action("throw", "Throw a grenade", "T", grenade_of)
async def throw(c: Context, man: Soldier) -> None:
    grenade, most, field = grenade_of(c.state, man) or "", number(c.state, "throw"), land(c.state)
    hints = tuple(one.spot for one in enemies(c.state, man) if one.gap_to(man) <= most)
    at = await c.choose("spot", Spot(man.spot, most, hints), by=man.side, title="Throw it where?", rule="throw")
    stay_on_table(c.state, [at], "throw")
    ranges = replace(INCHES, bands=(("In reach", most),))
    gap = await c.find("range", ranges, lambda: distance(man.spot, at), default=0.0, note=f"of {inches(most)}")
    clear = await c.find("sight", Flag(), lambda: field.sees(man.spot, at), default=True, title="Line of sight")
    c.show(Overlay("line", (man.spot, at), text=inches(gap)), *rings(tables(c.state).explosives[grenade], at, "warn"))
    c.require(gap <= most + HAIR, f"A grenade carries {inches(most)}.", "throw")
    c.require(clear, f"{man.name} cannot see that point.", "throw")
    skill = check(c.state, man, "Skill Check", "throw")
    skill.show(c, "It strays", "On target")
    c.cue("shot", man, points=(man.spot, at), to=EVERYONE)
    results = Option("on-target", "On target", key="W"), Option("strays", "It strays", key="P")
    result = await c.declare(f"{man.name} throws a grenade", "Throw", results=results)
    c.change(spend(c, man), explosives=man.kit_without(grenade))
    landing = "lands on target"
    if result == "strays" or not (result or await skill.roll(c)):
        heading, away = await c.roll("stray", (BEARING, D3), faces(), by=man.side, rule="throw", origin=at)
        at = field.ground.to_edge(at, ahead(at, heading.value, away.value))
        landing = f"strays {inches(away.value)} {compass(heading.value)}"
    tell(c, f"{man.name} throws a grenade, which {landing}.", "throw", [skill.fact])
    await explode(c, grenade, at, f"{man.name}'s grenade")
