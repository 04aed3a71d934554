"""Move actions: how far a figure gets, and what follows when it stops."""

from collections.abc import Sequence

from umpire.boards.plane import HAIR, bearing, cut, distance, first_within, length
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import compass, inches
from umpire.systems.mines.blast import chain
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat import engage, spring_mines
from umpire.systems.mines.fire import opportunity_fire
from umpire.systems.mines.forces import CONTACT, can_fight, figures, in_play, opponents, tell, touching
from umpire.systems.mines.harm import fall_prone, let_go
from umpire.systems.mines.land import STEP, land
from umpire.systems.mines.pieces import Figure, Soldier, Zombie
from umpire.systems.mines.sighting import look
from umpire.systems.mines.tables import number, weather

Path = Sequence[Point]


def allowance(state: State, figure: Figure) -> float:
    """The inches that one move action pays for."""
    if isinstance(figure, Zombie):
        return max(min(1, figure.move), figure.move - weather(state).slows)
    if figure.prone:
        return number(state, "crawl")
    wound = number(state, "wound-slows") * (isinstance(figure, Soldier) and figure.wounded)
    return max(1, number(state, "move") - wound - weather(state).slows)


def cost(state: State, figure: Figure, path: Path) -> float:
    return length(path) if figure.prone else land(state).cost(path)


def one_move(state: State, figure: Figure, path: Path) -> list[Point]:
    """As much of a path as one move action covers."""
    most = allowance(state, figure)
    leg = cut(path, most) if figure.prone else land(state).afford(path, most)
    return short_of_bases(state, figure, to_contact(state, figure, leg))


def to_contact(state: State, figure: Figure, path: Path) -> list[Point]:
    """A path as far as its first contact with an enemy. It may lead away from those who are already in contact."""
    stop = length(path)
    for other in figures(state):
        if other.side == figure.side or not can_fight(other):
            continue
        engaged = touching(state, path[0], other.spot)
        gone = first_within(path, other.spot, distance(path[0], other.spot) - 2 * HAIR if engaged else CONTACT)
        while gone is not None and gone < stop:
            if touching(state, cut(path, gone)[-1], other.spot):
                stop = 0 if engaged and gone < STEP else gone
                break
            gone += STEP
    return list(path) if stop == length(path) else cut(path, stop)


def base_at(state: State, figure: Figure, point: Point) -> Figure | None:
    """Another figure on whose base this one would be standing."""
    near = (one for one in figures(state) if one.id != figure.id and distance(one.spot, point) < CONTACT - 3 * HAIR)
    return next((one for one in near if touching(state, one.spot, point)), None)


def short_of_bases(state: State, figure: Figure, path: Path) -> list[Point]:
    path = list(path)
    while len(path) > 1 and base_at(state, figure, path[-1]):
        path = cut(path, length(path) - STEP / 2)
    return path


async def stride(c: Context, man: Soldier, path: Path, verb: str = "moves", rule: str = "move") -> None:
    """One move action along a path that has been paid for."""
    man = c.change(man, at=path[-1], moved_on=c.state.clock.turn, aiming=False)
    way = f"{inches(length(path))} {compass(bearing(path[0], path[-1]))}"
    tell(c, f"{man.name} {'crawls' if man.prone else verb} {way}.", rule)
    let_go(c)
    await look(c)
    await spring_mines(c)
    await end_move(c, man)


async def end_move(c: Context, figure: Figure) -> None:
    """After the fuses come the mud, a round of close combat, and opportunity fire."""
    if in_play(c.state, figure) and weather(c.state).slippery and not c.now(figure).prone:
        footing = check(c.state, c.now(figure), "Footing", "weather")
        kept = await footing.roll(c)
        tell(c, f"{figure.name} {'stays upright' if kept else 'falls'} in the mud.", "weather", [footing.fact])
        if not kept:
            fall_prone(c, figure)
            await chain(c)
    if in_play(c.state, figure):
        await engage(c, figure)
    await opportunity_fire(c, figure)


def can_go_on(state: State, before: Soldier) -> bool:
    """Whether a man who set out on several moves may take the next."""
    man = state.get(Soldier, before.id)
    unchanged = (man.prone, man.broken, man.wounded) == (before.prone, before.broken, before.wounded)
    return man.at is not None and unchanged and man.suppressed <= before.suppressed and not opponents(state, man)
