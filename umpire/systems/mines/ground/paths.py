"""How far a figure gets along a path, and all that a tape changes in that."""

from collections.abc import Sequence
from itertools import pairwise

from umpire.boards.plane import HAIR, cut, distance, first_within, length, towards
from umpire.engine.fields import Number, Option, Pick
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.engine.words import plural
from umpire.mechanics.measuring import measured
from umpire.mechanics.tally import for_the_squad
from umpire.systems.mines.checks import is_wounded
from umpire.systems.mines.ground.terrain import STEP, Path, land, touching
from umpire.systems.mines.pieces import CONTACT, Figure, Soldier, Zombie
from umpire.systems.mines.roster import can_fight, figures, men
from umpire.systems.mines.tables import number, weather

SLACK = 0.25
"""The part of a move by which a drag on a sketch may overshoot it."""
AMENDED_PACE = "amended pace"


def allowance(state: State, figure: Figure) -> float:
    """The inches that one move action pays for."""
    if isinstance(figure, Zombie):
        return max(min(1, figure.move), figure.move - weather(state).slows)
    if figure.prone:
        return number(state, "crawl")
    wound = number(state, "wound-slows") if is_wounded(figure) else 0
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


def stays_inside(state: State, man: Soldier, path: Sequence[Point]) -> bool:
    """A confined man keeps to his building for as long as it stands."""
    home = land(state).building_at(man.spot) if man.confined else None
    return home is None or all(land(state).building_at(point) == home for point in path)


def beyond(path: Path, gone: float) -> list[Point]:
    """What is left of a path after its first `gone` inches."""
    for index, (a, b) in enumerate(pairwise(path)):
        if distance(a, b) > gone:
            return [towards(a, b, gone), *path[index + 1 :]]
        gone -= distance(a, b)
    return [path[-1]]


def sketch_error(state: State, margin: float) -> float:
    """With a tape, what the sketch puts this much too far away is offered too."""
    return measured(state, lambda: 0, margin)


def by_tape(c: Context) -> bool:
    """The umpire is reporting from a real table, of which the console has only a sketch."""
    return c.reported and sketched(c.state)


def sketched(state: State) -> bool:
    """The figures stand on a real table, whoever is entering what they do."""
    return measured(state, lambda: False, True)


def first_leg(state: State, man: Soldier, path: Path, moves: int) -> list[Point]:
    """The first of the moves that a path takes. A sketch cannot price it, so there they share it equally."""
    if moves == 1:
        return list(path)
    return measured(state, lambda: one_move(state, man, path), cut(path, length(path) / moves))


def _beyond_doubt(state: State, man: Soldier, path: Path, most: int) -> int | None:
    """The moves that a sketched path takes, unless a sketch's error could make it another number."""
    stride = allowance(state, man)
    if cost(state, man, path) <= stride * (1 + SLACK):
        return 1
    return most if length(path) >= stride * (most - 2 * SLACK) else None


async def _unless_amended(c: Context, paces: Pick, plain: int) -> int:
    """Nobody is asked about a plain drag, but its pace stands on the sheet, once for all who move together."""
    if AMENDED_PACE not in c.shared:
        asked = c.choose("plain-pace", paces, by=None, default=str(plain), title="Pace", rule="move", usual=True)
        c.shared[AMENDED_PACE] = pace if (pace := int(await asked)) != plain else None
    return c.shared[AMENDED_PACE] or plain


async def moves_taken(c: Context, man: Soldier, path: Path, priced: int, most: int) -> int:
    """The map says how many actions a move takes. So does a sketch, unless some of a squad are slower."""
    if most == 1 or not sketched(c.state):
        return priced
    if not c.reported:
        return await c.find("moves", Number(1, most), lambda: priced, default=priced, title="Move actions", rule="move")
    if man.id not in c.shared:
        squad = [one for one in men(c.state) if one.id in c.alongside[c.alongside.index(man.id) :]]
        plain = _beyond_doubt(c.state, man, path, most) or priced
        paces, pace = Pick(tuple(Option(str(n), plural(n, "move")) for n in range(1, most + 1))), str(priced)
        if all(allowance(c.state, one) == allowance(c.state, man) for one in squad):
            return min(most, await _unless_amended(c, paces, plain))
        for one in squad:
            c.shared[one.id] = await for_the_squad(c, one, "pace", paces, lambda: pace, default=pace, rule="move")
        await c.review()
    return min(most, int(c.shared[man.id]))
