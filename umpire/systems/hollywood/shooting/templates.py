"""Spreads and explosions, and the shield that sends a grenade back."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from umpire.boards.measured.board import vicinity
from umpire.boards.measured.floors import Place, house_at, on_a_floor
from umpire.boards.measured.ground import Ground, covered, ground
from umpire.boards.plane import HAIR, ahead, bearing, wedge
from umpire.engine.dice import BEARING, D6, each, total
from umpire.engine.fields import Spot
from umpire.engine.rules import Context, Fact, Rule
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, Point, State, remembered
from umpire.engine.words import compass, inches
from umpire.mechanics.measuring import plotted, which
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.movement import step_towards
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import (
    base,
    between,
    half_width,
    located,
    nearest,
    place_of,
    solid,
    those,
    to_point,
    where,
)
from umpire.systems.hollywood.ground.measuring import ask_spot, find_sight
from umpire.systems.hollywood.ground.sight import in_line
from umpire.systems.hollywood.lookups import armoured, body, carrier, has, models, other
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.rolls import Test, passes
from umpire.systems.hollywood.secrets import knows, tell
from umpire.systems.hollywood.shooting.cover import BODY, Obstacle, find_cover, first_struck
from umpire.systems.hollywood.shooting.hits import (
    JAM,
    MISS,
    SENT_BACK,
    Attack,
    Hits,
    best,
    land,
    life_is_cheap,
    protected,
    stopped_by,
    targets,
    wound_fact,
)
from umpire.systems.hollywood.shooting.shots import find_range, hit_fact, to_hit
from umpire.systems.hollywood.shooting.weapons import Gun
from umpire.systems.hollywood.wounds import needed, shield_in_hand

SPREAD, NARROW, WIDE = 8, 0.5, 3
BLAST, MOST_SCATTER = 1.5, 6
THROW = 2
"""The inches that a returned grenade goes for each point of Strength."""


def spread_template(state: State, start: Point, heading: float, level: int = 0) -> tuple[Point, ...]:
    eye = ahead(start, heading, -0.3)
    return ground(state, level).barrier(solid).lit(wedge(start, heading, SPREAD, NARROW, WIDE), eye)


def _exposed(state: State) -> list[Unit]:
    return [one for one in state.all(Unit) if one.active and not protected(state, one)]


def _in_blast(state: State, centre: Place) -> Callable[[Unit], bool]:
    """A blast stays on its floor."""

    def catches(one: Unit) -> bool:
        near = one.level == centre.level and to_point(state, one, centre.at) <= BLAST + HAIR
        return near and in_line(state, centre, one)

    return catches


async def _under(
    c: Context, gun: Gun, among: Sequence[Unit], test: Callable[[Unit], bool], usual: Unit | None
) -> list[Unit]:
    """Who the firer's side knows to be under a template."""
    known = [one for one in among if knows(gun.side, one)]
    rule, default = "spread" if gun.row.kind == "spread" else "explosion", [one.id for one in known if one == usual]
    found = await which(c, "under", "Under the template", known, test, rule, default=default, secret=gun.side != c.side)
    return [one for one in known if one in found]


async def _unseen_under(c: Context, gun: Gun, among: Sequence[Unit], test: Callable[[Unit], bool]) -> list[Unit]:
    hidden = [one for one in among if not knows(gun.side, one)]
    return await those(c, "unseen-under", "Hidden, under the template", hidden, test, "hidden-contact")


def _first_victim(c: Context, gun: Gun, victims: Sequence[Unit], target: Unit | None) -> Unit | None:
    """The one whose figures and odds the card shows."""
    first = target if target in victims else next(iter(victims), None)
    if first:
        wound_fact(c, gun, first)
    return first


def _spare_friends(c: Context, gun: Gun, victims: Sequence[Unit]) -> None:
    friend = next((one for one in victims if one.side == gun.side), None)
    if friend and not life_is_cheap(c.state, gun.side):
        c.require(False, f"{friend.name} would be under the template.", "life-is-cheap")


async def aim_spread(c: Context, gun: Gun, target: Unit | None, spot: Point) -> Attack:
    """Aimed at a piece, the template is laid so that its wide end covers it. A spot is where its narrow end goes."""
    state, firer = c.state, gun.firer
    origin, edge = where(state, firer), half_width(body(state, firer))
    gap = to_point(state, firer, spot) if target is None else between(state, firer, target)
    out = min(gun.reach, max(0, gap - (SPREAD - 2) if target else gap))
    heading = bearing(origin, spot)
    start = ahead(origin, heading, edge + out)
    template = spread_template(state, start, heading, firer.level)
    c.show(*(Overlay("line", (origin, start)), Overlay("area", template, tone="warn")) if template else ())
    if target or gun.reach:
        await find_range(c, gun, gap, gun.reach + (SPREAD if target else 0), target, "special-range")
    await find_sight(c, firer, place_of(state, target) if target else on_a_floor(state, start, firer.level), target)

    def test(one: Unit) -> bool:
        if not (firer.level or one.level):
            return covered(template, *base(state, one))
        whole = wedge(start, heading, SPREAD, NARROW, WIDE)
        return covered(whole, *base(state, one)) and in_line(state, place_of(state, firer), one)

    among = [one for one in _exposed(state) if body(state, one).id != body(state, firer).id]
    among = [one for one in among if not armoured(one) or needed(state, gun.strength, one)]
    victims = await _under(c, gun, among, test, target)
    c.show(*(Overlay("ring", (where(state, one),), half_width(one) + 0.2, tone="bad") for one in victims if template))
    _spare_friends(c, gun, victims)
    needs = spread_needs(state, gun)
    cover = {one.id: await _spread_cover(c, gun, one) for one in victims}
    unseen = await _unseen_under(c, gun, among, test)
    special = edge_of(state, gun.hands, "to-hit")
    c.fact("To hit", f"{max(1, needs - special.bonus)}+", ", ".join(["each", *special.notes]), "spread")
    first = _first_victim(c, gun, victims, target)

    async def resolve(c: Context, hits: Hits, face: int | None) -> str:
        tell(c, f"{firer.name} opens up with the {gun.name}.", "spread", firer)
        return best([await _spray(c, gun, one, needs, cover.get(one.id, ()), hits) for one in (*victims, *unseen)])

    if first is None:
        return Attack(gun, victims, resolve)
    own = cover.get(first.id, [])
    return Attack(gun, [first, *victims], resolve, own, lambda c: _spray(c, gun, first, needs, own, []))


def spread_needs(state: State, gun: Gun) -> int:
    return 4 if state.option("spread-hit") == "flat" else gun.needs


async def _spread_cover(c: Context, gun: Gun, victim: Unit) -> list[Obstacle]:
    """Terrain, and the side of an open top."""
    if c.state.option("spread-hit") == "flat":
        return []
    cover = await find_cover(c, gun, place_of(c.state, gun.firer), victim, terrain_only=True)
    if (car := carrier(c.state, victim)) and car.body == "open-top":
        c.fact("In the way", f"{BODY}+", f"{car.name}, for {victim.name}", "open-top-target")
        cover.append(Obstacle(car.id, car.name, BODY))
    return cover


async def _spray(c: Context, gun: Gun, victim: Unit, needs: int, cover: Sequence[Obstacle], hits: Hits) -> str:
    if not c.now(victim).active:
        return MISS
    blind, edge = not knows(gun.side, victim), edge_of(c.state, gun.hands, "to-hit")
    reroll = not blind and has(gun.hands, "rifleman")
    test = Test("to-hit", f"Roll to hit {victim.name}", needs, "spread", reroll=reroll, blind=blind)
    note = ", ".join(["each figure under the template", *edge.notes])
    why = [Fact("To hit", f"{max(1, needs - edge.bonus)}+", note, "spread")]
    if not await passes(c, gun.hands, test):
        tell(c, f"The {gun.name} misses {victim.name}.", "spread", gun.firer, victim, why=why)
        return MISS
    if obstacle := await first_struck(c, gun, cover):
        tell(c, f"The {obstacle.name} shields {victim.name}.", "in-the-way", gun.firer, victim, why=why)
        return stopped_by(obstacle)
    return await land(c, gun, victim, hits, why, "spread")


async def aim_blast(c: Context, gun: Gun, target: Unit | None, spot: Point) -> Attack:
    state, firer = c.state, gun.firer
    struck = [one for one in located(state, targets(state, gun.side)) if not to_point(state, one, spot)]
    mark = target or nearest(state, spot, struck)
    gap = between(state, firer, mark) if mark else to_point(state, firer, spot)
    c.show(Overlay("line", (where(state, firer), spot), text=inches(gap)), Overlay("ring", (spot,), BLAST, tone="warn"))
    await find_range(c, gun, gap, gun.reach, target, "grenades" if gun.row.kind == "grenade" else "explosion-aim")
    place = on_a_floor(state, spot, _floor_aimed_at(state, firer, spot, mark))
    await find_sight(c, firer, place, target)
    victims = await _under(c, gun, _exposed(state), _in_blast(state, place), target)
    _spare_friends(c, gun, victims)
    hit_fact(c, gun)
    first = _first_victim(c, gun, victims, target)

    async def resolve(c: Context, hits: Hits, face: int | None) -> str:
        return await _lob(c, gun, place, victims, hits, face)

    if first is None:
        return Attack(gun, [], resolve)
    return Attack(gun, [first, *victims], resolve, first_part=_blast_odds(state, gun, place, first))


def _floor_aimed_at(state: State, firer: Unit, spot: Point, mark: Unit | None) -> int:
    """That of whoever stands there. An empty spot in the firer's building is on his, and any other on the ground."""
    if mark:
        return mark.level
    return firer.level if house_at(ground(state), spot) is house_at(ground(state), where(state, firer)) else 0


def _blast_odds(state: State, gun: Gun, spot: Place, victim: Unit) -> Rule[str]:
    """`_lob` for one victim. The scatter is read only for whether it still catches him, to keep the paths few."""

    @cache
    def catches(dice: tuple[int, ...]) -> bool:
        return _in_blast(state, _landing(state, spot, dice[0], _wide_by(gun, dice[1])))(victim)

    scatter = each(lambda n: n).then(lambda dice: plotted(state, partial(catches, dice), False))

    async def odds(c: Context) -> str:
        failure = await to_hit(c, gun)
        if failure == JAM:
            return JAM
        if await _bounced(c, gun, spot):
            return SENT_BACK
        if failure and not await c.roll("scatter", (BEARING, D6), scatter, by=gun.side):
            return MISS
        return await _blast(c, gun, victim, [])

    return odds


async def _lob(
    c: Context, gun: Gun, spot: Place, aimed_at: Sequence[Unit] | None, hits: Hits, face: int | None = None
) -> str:
    failure = await to_hit(c, gun, face)
    if failure == JAM:
        return JAM
    if not failure:
        tell(c, f"{gun.firer.name}'s {gun.name} is on target.", "explosion-aim", gun.firer)
    if catcher := await _bounced(c, gun, spot):
        return await _throw_back(c, gun, catcher, hits)
    if failure:
        spot, aimed_at = await _scatter(c, gun, spot), None
    among, test = _exposed(c.state), _in_blast(c.state, spot)
    victims = await _under(c, gun, among, test, None) if aimed_at is None else aimed_at
    victims = [*victims, *await _unseen_under(c, gun, among, test)]
    missile = "grenade" if gun.is_grenade else "shell"
    c.cue("blast", points=[spot.at], radius=BLAST, to=EVERYONE)
    announce(c, f"A {missile} explodes {vicinity(c.state, spot.at)}.", "explosion")
    make_noise(c, "explosion", spot.at, gun.side, spot.level)
    return best([await _blast(c, gun, one, hits) for one in victims])


async def _scatter(c: Context, gun: Gun, spot: Place) -> Place:
    thrown = gun.row.kind == "grenade"
    reading = each(lambda n: n, "a direction, and a D3 in inches" if thrown else "a direction, and inches")
    title, origin = "Where does it land?", None if thrown else spot.at
    heading, rolled = await c.roll(
        "scatter", (BEARING, D6), reading, by=gun.side, title=title, rule="explosion-aim", origin=origin
    )
    far = _wide_by(gun, rolled)
    text = f"{gun.firer.name}'s {gun.name} goes {inches(far)} wide, to the {compass(heading)}."
    tell(c, text, "explosion-aim", gun.firer)
    return _landing(c.state, spot, heading, far)


def _wide_by(gun: Gun, die: int) -> int:
    return (die + 1) // 2 if gun.row.kind == "grenade" else die


def _landing(state: State, spot: Place, heading: int, far: int) -> Place:
    end = step_towards(spot.at, _longest_scatter(ground(state, spot.level), spot.at, heading), far)
    return on_a_floor(state, end, spot.level)


@remembered(1024)
def _longest_scatter(table: Ground, spot: Point, heading: int) -> Point:
    """It stops at anything solid, and at the table's edge."""
    return table.barrier(solid).stop(spot, table.to_edge(spot, ahead(spot, heading, MOST_SCATTER)))


async def _blast(c: Context, gun: Gun, victim: Unit, hits: Hits) -> str:
    number = 1
    if isinstance(victim, Model) and c.state.option("blast-hits") == "d6" and c.now(victim).active:
        by = gun.side if knows(gun.side, victim) else None
        number = await c.roll("blast-hits", D6, total(), by=by, title=f"Hits on {victim.name}", rule="explosion")
    return best([await land(c, gun, victim, hits, rule="explosion") for _ in range(number)])


async def _bounced(c: Context, gun: Gun, spot: Place) -> Model | None:
    """Who sends back a grenade that was aimed at this spot, wherever it would have come down."""
    if not gun.is_grenade:
        return None
    state = c.state
    bearers = [
        one for one in models(state, other(gun.side)) if shield_in_hand(state, one) and not protected(state, one)
    ]

    def in_reach(bearer: Model) -> bool:
        return bearer.level == spot.level and to_point(state, bearer, spot.at) <= 1 + HAIR

    for bearer in await those(c, "shield", "A shield within 1″ of the grenade", bearers, in_reach, "shield-bounce"):
        tell(c, f"{gun.firer.name}'s {gun.name} comes at {bearer.name}.", "shield-bounce", gun.firer, bearer)
        returned = await passes(c, bearer, Test("bounce", "Bounce the grenade back", 4, "shield-bounce"))
        deed = "knocks the grenade back" if returned else "swings at the grenade and misses"
        tell(c, f"{bearer.name} {deed}.", "shield-bounce", bearer)
        if returned:
            return bearer
    return None


async def _throw_back(c: Context, gun: Gun, catcher: Model, hits: Hits) -> str:
    thrown = gun.row.but(kind="grenade", range=THROW) if gun.row.launched else gun.row
    own = Gun(gun.id, thrown, catcher, catcher)
    start = where(c.state, catcher)
    spot = where(c.state, gun.firer) if knows(catcher.side, gun.firer) else ahead(start, 0, own.reach)
    title, text = f"Where does {catcher.name} send it?", f"Up to {inches(own.reach)}."
    field = Spot(start, own.reach, (spot,))
    spot = await ask_spot(c, "return", field, spot, by=catcher.side, title=title, text=text, rule="shield-bounce")
    spot = (
        ground(c.state, catcher.level).barrier(solid).stop(start, step_towards(start, spot, own.reach + catcher.radius))
    )
    c.show(Overlay("line", (start, spot)), Overlay("ring", (spot,), BLAST, tone="warn"))
    return await _lob(c, own, on_a_floor(c.state, spot, catcher.level), None, hits)
