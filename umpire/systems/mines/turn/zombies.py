"""The zombie phase, which the console runs: all at once, or a zombie at a time."""

from umpire.boards.plane import HAIR, ahead, bearing, cut, distance, length, towards
from umpire.engine.dice import BEARING, D6, at_most, total
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.rolls import at_random
from umpire.systems.mines.charges.fuses import EVERY_ACTION, after_move, burn, sets_it_off, where_cord_runs_out
from umpire.systems.mines.combat.blast import detonate
from umpire.systems.mines.combat.close_combat import engage, spring_mines
from umpire.systems.mines.combat.effects import trip
from umpire.systems.mines.ground.noticing import examine
from umpire.systems.mines.ground.paths import allowance, base_at, one_move
from umpire.systems.mines.ground.sighting import board_shows, look
from umpire.systems.mines.ground.terrain import land, opponents
from umpire.systems.mines.movement import end_move
from umpire.systems.mines.pieces import CONTACT, Charge, Soldier, Zombie
from umpire.systems.mines.roster import charge_on, figures, in_play, men, mission, units, zombies
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number, tables, weather
from umpire.systems.mines.turn.victory import VICTORY
from umpire.systems.mines.wording import give_order, read_aloud, way_taken

RADIUS = CONTACT / 2
JAMMED = 0.2
"""A move of no more inches than this gets nowhere."""
SIDESTEPS = (60, -60, 90, -90)
AFTER_THE_MEN = 10_000


def rouse(c: Context) -> None:
    for zombie in zombies(c.state):
        c.change(zombie, to_act=True)
    for charge in c.state.all(Charge):
        if charge.fuse == "friction" and c.state.option(EVERY_ACTION):
            c.change(charge, owed=number(c.state, "actions"))


def yet_to_act(state: State) -> list[Zombie]:
    return [zombie for zombie in zombies(state) if zombie.to_act and not zombie.held_by]


async def next_zombie(c: Context) -> None:
    """Any older zombie has been held down through its go, and has lost it."""
    zombie, said = yet_to_act(c.state)[0], len(c.headlines)
    for one in zombies(c.state):
        c.change(one, to_act=one.to_act and one.order > zombie.order)
    aim = await _activate(c, zombie)
    if len(c.headlines) == said:
        way = way_taken(c.state, zombie.spot, c.now(zombie).spot, aim) if in_play(c.state, zombie) else ""
        deed = f"shambles {way}" if way else "stays where it is"
        read_aloud(c, f"{zombie.name} {'gets up and ' if zombie.prone else ''}{deed}.")


async def settle_down(c: Context) -> None:
    """What is left of the phase once the zombies have acted."""
    for zombie in zombies(c.state):
        c.change(zombie, to_act=False)
    for id in [charge.id for charge in c.state.all(Charge)]:
        while (charge := c.state.maybe(Charge, id)) and charge.owed and not VICTORY.wiped_out(c.state):
            await burn(c, charge)
    for side in c.state.sides:
        await examine(c, units(c.state, side))
    if not VICTORY.wiped_out(c.state):
        await _reinforce(c)


async def _activate(c: Context, zombie: Zombie) -> str:
    """Gives what it last moved towards."""
    start, aim = zombie, ""
    c.change(zombie, heard=None)
    for _ in range(number(c.state, "actions")):
        if VICTORY.wiped_out(c.state) or not in_play(c.state, zombie) or c.now(zombie).held_by:
            break
        zombie = c.now(zombie)
        if zombie.prone:
            c.change(zombie, prone=False)
            tell(c, f"{zombie.name} gets to its feet.", "zombie-phase")
            await spring_mines(c)
        elif opponents(c.state, zombie):
            await spring_mines(c)
            if in_play(c.state, zombie):
                await engage(c, zombie)
        elif went := await _shamble(c, zombie, start):
            aim = went
            continue
        if c.state.option(EVERY_ACTION) and (charge := charge_on(c.state, zombie)) and charge.fuse == "friction":
            await burn(c, charge)
    return aim


def prey(state: State, zombie: Zombie) -> list[Soldier]:
    """The nearest man that a zombie can see, with any who are just as near."""
    field, eye = land(state), zombie.spot
    found: list[Soldier] = []
    for man in sorted(men(state), key=zombie.gap_to):
        if found and zombie.gap_to(man) > zombie.gap_to(found[0]) + HAIR:
            break
        building = field.building_at(man.spot)
        if (building and field.sees_building(eye, building)) or field.sees(eye, man.spot):
            found.append(man)
    return found


async def _goal(c: Context, zombie: Zombie, heard: Point | None) -> tuple[Point, str]:
    if nearest := prey(c.state, zombie):
        man = await at_random(c, nearest, f"{zombie.name} picks a man")
        return man.spot, f"after {man.name}"
    if heard and distance(heard, zombie.spot) > RADIUS:
        return heard, "towards the noise"
    title = f"{zombie.name} wanders"
    heading = await c.roll("wander", BEARING, total(), by=None, about=zombie, title=title, origin=zombie.spot)
    far = ahead(zombie.spot, heading, allowance(c.state, zombie) + RADIUS)
    return land(c.state).ground.to_edge(zombie.spot, far, RADIUS), "at random"


def _way(state: State, zombie: Zombie, goal: Point) -> tuple[list[Point] | None, Point | None, bool]:
    """Its path for one move, the obstacle that it is now going round, and whether it has just walked into it."""
    field, start = land(state), zombie.spot
    barring = field.obstacles_on(start, goal)
    if any(one.part.feature.points[0] == zombie.barred_by for one in barring):
        route = field.route(start, goal)
        return route and _jostle(state, zombie, route), zombie.barred_by, False
    if not barring:
        return _jostle(state, zombie, [start, goal]), None, False
    touch = towards(start, goal, max(0, barring[0].distance - RADIUS))
    path = _jostle(state, zombie, [start, touch])
    bumped = distance(path[-1], touch) <= HAIR
    return path, barring[0].part.feature.points[0] if bumped else None, bumped


def _jostle(state: State, zombie: Zombie, route: list[Point]) -> list[Point]:
    """One move along a route. A zombie that other bases would keep from moving at all steps aside first."""
    path, field = one_move(state, zombie, route), land(state)
    if length(path) > JAMMED or not base_at(state, zombie, cut(route, length(path) + JAMMED)[-1]):
        return path
    start, onwards = route[:2]
    steps = (ahead(start, bearing(start, onwards) + turn, CONTACT) for turn in SIDESTEPS)
    ways = (
        one_move(state, zombie, [start, step, *route[1:]])
        for step in steps
        if field.ground.holds(step) and field.obstacles.clear(start, step) and field.obstacles.clear(step, onwards)
    )
    moves = (way for way in ways if distance(start, way[-1]) > JAMMED)
    return min(moves, key=lambda way: distance(way[-1], route[-1]), default=path)


def _uninterrupted(state: State, zombie: Zombie) -> bool:
    """Whether no shot, footing or lot can have been asked for since its last move."""
    return not (weather(state).slippery or any(man.watching for man in men(state))) and len(prey(state, zombie)) == 1


async def _shamble(c: Context, zombie: Zombie, start: Zombie) -> str:
    """One move action, and what it was towards. Nothing when there is no route, which is not a move."""
    goal, aim = await _goal(c, zombie, start.heard)
    since = start if c.reported and c.jobs and _uninterrupted(c.state, zombie) else None
    path, barred_by, bumped = _way(c.state, zombie, goal)
    if not path:
        tell(c, f"{zombie.name} can find no way through.", "zombie-movement")
        return ""
    charge = charge_on(c.state, zombie)
    taut = where_cord_runs_out(charge, path)
    if taut and not await sets_it_off(c, zombie, "has run out of cord"):
        taut = None
    path = taut or path
    c.change(zombie, at=path[-1], barred_by=barred_by, moved_on=c.state.clock.turn)
    c.cue("move", zombie, points=path, to=EVERYONE)
    way = f"shambles {inches(length(path))} {compass(bearing(path[0], path[-1]))}" if length(path) > 0.05 else "claws"
    tell(c, f"{zombie.name} {way} {aim}{', up against an obstacle' if bumped and not taut else ''}.", "zombie-movement")
    give_order(c, zombie, aim, since)
    await look(c)
    if charge and not (c.now(charge).watched and board_shows(c.state, charge)):
        c.change(charge, unseen_moves=c.now(charge).unseen_moves + 1)
    if charge and taut:
        await detonate(c, charge, "it has reached the end of its cord", "pull-length")
    if bumped and charge and charge.fuse == "pressure" and await sets_it_off(c, zombie, "has met the obstacle"):
        trip(c, zombie)
    await spring_mines(c)
    if charge and charge.id in c.state:
        await after_move(c, zombie, charge, path)
    await end_move(c, zombie)
    return aim


def raise_zombie(c: Context, profile: str, at: Point) -> Zombie:
    """Numbers are never used twice, and give the order in which zombies act."""
    count = c.change(mission(c.state), zombies_entered=mission(c.state).zombies_entered + 1).zombies_entered
    row = tables(c.state).zombies[profile]
    names = {"id": f"zombie-{count}", "name": f"Zombie {count}", "label": f"Z{count}"[:4]}
    return c.put(
        Zombie(**names, order=AFTER_THE_MEN + count, profile=profile, morale=row.decay_factor, move=row.move, at=at)
    )


async def _reinforce(c: Context) -> None:
    terms, field = mission(c.state), land(c.state)
    if sum(charge_on(c.state, zombie) is None for zombie in zombies(c.state)) >= terms.horde:
        return
    west = await c.roll("entry", D6, at_most(3), by=None, title="A zombie enters: west on 1 to 3", rule="dire-straits")
    width, height = field.ground.size
    at = field.free_spot((RADIUS if west else width - RADIUS, height / 2), [one.spot for one in figures(c.state)])
    zombie = raise_zombie(c, terms.horde_types[(c.state.clock.turn - 1) % len(terms.horde_types)], at)
    kind = tables(c.state).zombies[zombie.profile].name
    text = f"{zombie.name} ({kind}) enters from the {'west' if west else 'east'}."
    tell(c, text, "dire-straits")
    read_aloud(c, text)
