"""Results to read aloud, and orders for the real table."""

from collections.abc import Sequence

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.landmarks import CLOSE_ENOUGH
from umpire.boards.plane import distance, towards
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Point, State
from umpire.engine.words import inches, listed
from umpire.systems.mines.pieces import Figure, Soldier, Zombie
from umpire.systems.mines.roster import men

HARMS = ("wounded", "suppressed", "broken")


def read_aloud(c: Context, text: str) -> None:
    c.headline(text, to=EVERYONE)


def names(figures: Sequence[Figure]) -> str:
    """`Al, Bo and Zombies 1, 2 and 6`."""
    numbers = [one.name.removeprefix("Zombie ") for one in figures if one.name.startswith("Zombie ")]
    dead = [f"Zombie{'s' * (len(numbers) > 1)} {listed(numbers)}"] if numbers else []
    return listed([*(one.name for one in figures if not one.name.startswith("Zombie ")), *dead])


def surname(figure: Figure) -> str:
    """Short enough for a button."""
    return figure.name.rpartition(" ")[2] if isinstance(figure, Soldier) else figure.name


def fate(state: State, before: Figure) -> str:
    """What has become of a figure: `destroyed`, `wounded and broken`, `unhurt`."""
    now = state.maybe(Figure, before.id)
    if now is None or now.lost:
        return "out of action" if isinstance(before, Soldier) else "destroyed"
    if isinstance(now, Zombie):
        return "restrained" if now.held_by else "knocked down" if now.prone > before.prone else "unhurt"
    harms = [harm for harm in HARMS if getattr(now, harm) > getattr(before, harm)]
    return listed(harms) if harms else "unhurt"


def outcome(state: State, deed: str, victim: Figure) -> str:
    """`Al hits Bo, who is wounded.`"""
    return f"{deed} {victim.name}, {'who' if isinstance(victim, Soldier) else 'which'} is {fate(state, victim)}."


def casualties(state: State, victims: Sequence[Figure]) -> str:
    """`Al and Bo wounded; Zombie 1 destroyed`."""
    fates = dict.fromkeys(fate(state, one) for one in victims if fate(state, one) != "unhurt")
    groups = (f"{listed(one.name for one in victims if fate(state, one) == what)} {what}" for what in fates)
    return "; ".join(groups) or "nobody is hurt"


def way_taken(state: State, start: Point, end: Point, aim: str) -> str:
    """`7″ south, after Vogel`, or `7″ towards Vogel`.

    The second is for where one run of the tape towards its quarry leads there in place of two by the compass.
    """
    way, length = MEASURED.way(state, start, end), round(distance(start, end) * 2) / 2
    quarry = next((man for man in men(state) if aim == f"after {man.name}"), None)
    straight = " and " in way and quarry and distance(towards(start, quarry.spot, length), end) <= CLOSE_ENOUGH
    return f"{inches(length)} {_directly(aim)}" if straight else way and f"{way}, {aim}"


def _directly(aim: str) -> str:
    return f"towards {aim.removeprefix('after ')}"


def give_order(c: Context, before: Figure, aim: str, since: Figure | None = None) -> None:
    """A move that the console has just chosen. If nothing can have been asked `since` it set out, two are one line."""
    own = [job for job in c.jobs if job.piece == before.id]
    if since and own and own == c.jobs[-1:] and own[0].text.endswith((f", {aim}", _directly(aim))):
        c.jobs.pop()
        before = since
    if c.reported and (way := way_taken(c.state, before.spot, c.now(before).spot, aim)):
        then = "then " if any(job.piece == before.id for job in c.jobs) else ""
        c.job(f"{before.name}: {then}{way}", before, to=EVERYONE)
