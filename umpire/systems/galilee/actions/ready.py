"""Ready: an attack that interrupts an enemy's Move, at any point of its path."""

from collections.abc import Sequence
from dataclasses import dataclass

from umpire.boards.plane import distance
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick, Spot
from umpire.engine.rules import Context, Interrupt
from umpire.engine.rules.pauses import RULING, may_interrupt
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.mechanics.measuring import measured, on_trust, plotted
from umpire.systems.galilee.actions.attack import attack_figure
from umpire.systems.galilee.combat.shots import may_use
from umpire.systems.galilee.figures import Arm, Figure, Place, arms, is_hidden, opponents
from umpire.systems.galilee.ground.paths import first_in_sight
from umpire.systems.galilee.ground.town import can_reach, cover_from, range_between, sees
from umpire.systems.galilee.secrets import HIDDEN, look, proclaim, tell
from umpire.systems.galilee.turn.activation import figure_action, spend

HOLD = "hold"


@figure_action("ready", "Ready", "R")
async def ready(c: Context, figure: Figure) -> None:
    c.change(spend(c, figure), ready=True, finished=True)
    proclaim(c, f"{figure.name} is Ready, and may attack an enemy who moves.", "ready", figure)


@dataclass(frozen=True, slots=True)
class Opening:
    """A Ready figure's weapon, and the steps of a path at which it could be used."""

    watcher: Figure
    arm: Arm
    steps: list[int]

    @property
    def id(self) -> str:
        if self.arm.slot == "main" and self.watcher.id != HOLD:
            return self.watcher.id
        return f"{self.watcher.id}:{self.arm.slot}"


async def walk(c: Context, mover: Figure, places: Sequence[Place]) -> bool:
    """Takes a figure from the first place to the last, past any Ready enemies. False if it falls on the way."""
    passed: list[str] = []
    if c.state.option(HIDDEN):
        may_interrupt(c, "ready")
        may_interrupt(c, RULING)
    places = await _come_into_view(c, mover, places)
    while openings := _openings(c.state, c.now(mover), places, passed):
        side, c.side = c.side, openings[0].watcher.side
        if opening := await _who_fires(c, mover, places, openings):
            c.clear_card()
            step = await _where(c, mover, places, opening)
            await _step_through(c, mover, places[1 : step + 1])
            places = places[step:]
            passed.append(opening.watcher.id)
            await _interrupt(c, opening, c.now(mover))
        c.clear_card()
        c.side = side
        if not c.now(mover).health:
            return False
        if not opening:
            break
    await _step_through(c, mover, places[1:])
    return True


async def _come_into_view(c: Context, mover: Figure, places: Sequence[Place]) -> Sequence[Place]:
    """Takes an unseen figure as far as it stays unseen, so that the enemy is asked nothing until then."""
    while len(places) > 1 and plotted(c.state, lambda: is_hidden(c.state, c.now(mover)), False):
        step = first_in_sight(c.state, places, opponents(c.state, mover))
        await _step_through(c, mover, places[1 : step + 1])
        places = places[step:]
    return places


async def _step_through(c: Context, mover: Figure, places: Sequence[Place]) -> None:
    """Under hidden movement it also treads each place where a line of sight is about to open or close, or just has."""
    foes = opponents(c.state, mover) if c.state.option(HIDDEN) else []
    views = [[sees(c.state, place, one.place) for one in foes] for place in places]
    for n, place in enumerate(places):
        if n in (0, len(places) - 1) or not views[n - 1] == views[n] == views[n + 1]:
            c.change(mover, at=place.at, level=place.level)
            await look(c)


def _openings(state: State, mover: Figure, places: Sequence[Place], passed: Sequence[str]) -> list[Opening]:
    """Without a map to go by, every Ready enemy is asked, so long as its side can see the mover."""
    if is_hidden(state, mover):
        return []
    watchers = [one for one in opponents(state, mover) if one.ready and one.id not in passed]

    def steps(watcher: Figure, arm: Arm) -> list[int]:
        reached = (n for n, place in enumerate(places) if can_reach(state, watcher, arm, place))
        return list(measured(state, lambda: reached, range(len(places))))

    usable = ((one, arm) for one in watchers for arm in arms(state, one).values() if not any(may_use(one, arm)))
    openings = (Opening(one, arm, steps(one, arm)) for one, arm in usable)
    return [opening for opening in openings if opening.steps]


async def _who_fires(c: Context, mover: Figure, places: Sequence[Place], openings: list[Opening]) -> Opening | None:
    exposed = sorted({step for opening in openings for step in opening.steps})
    c.show(Overlay("ring", tuple(places[step].at for step in exposed), 0.05, tone="warn"))
    options = [Option(one.id, f"{one.watcher.name}: {one.arm.name}", piece=one.watcher.id) for one in openings]
    # Only an exact map can say that a knife or a grenade would reach, so without one no order uses them.
    sure = measured(c.state, lambda: openings, [one for one in openings if one.arm.slot == "main"])
    picked = await c.choose(
        "interrupt",
        Pick((*options, Option(HOLD, "Hold fire", "and stay Ready"))),
        by=c.side,
        title=f"{mover.name} is moving. Who interrupts?",
        text="A Ready figure may make one attack.",
        rule="ready",
        interrupt=Interrupt("ready", HOLD, tuple((one.id, _closest(c.state, one, places)) for one in sure)),
    )
    return next((one for one in openings if one.id == picked), None)


def _closest(state: State, opening: Opening, places: Sequence[Place]) -> int:
    return min(range_between(state, opening.watcher.place, places[step]) for step in opening.steps)


async def _where(c: Context, mover: Figure, places: Sequence[Place], opening: Opening) -> int:
    """The step nearest to the point picked. The default is the best shot: out of cover, then closest.

    Nobody is asked when every step gives the same shot, or when the real table has settled it.
    """
    watcher, steps = opening.watcher, plotted(c.state, lambda: opening.steps, opening.steps[-1:])

    def difficulty(step: int) -> tuple[bool, int]:
        sheltered = bool(cover_from(c.state, watcher.place.at, places[step]))
        return sheltered, range_between(c.state, watcher.place, places[step])

    if len(steps) == 1 or (not opening.arm.weapon.blast and len(set(map(difficulty, steps))) == 1):
        return steps[-1]
    easiest = min(steps, key=difficulty)
    if on_trust(c):
        return easiest
    best, points = places[easiest].at, tuple(places[step].at for step in steps)
    c.show(Overlay("ring", points, 0.05, tone="warn"), Overlay("ring", (best,), 0.5, "best shot", "good"))
    point = await c.choose(
        "interrupt-at",
        Spot(hints=(best, *(one for one in points if one != best))),
        by=c.side,
        default=best,
        title=f"Where does {watcher.name} catch {mover.name}?",
        text="Any marked point of the path will do.",
        rule="ready",
    )
    c.clear_card()
    return min(steps, key=lambda step: distance(places[step].at, point))


async def _interrupt(c: Context, opening: Opening, mover: Figure) -> None:
    """An attack that proves impossible leaves the figure Ready, and must not undo the enemy's Move."""
    watcher = c.now(opening.watcher)
    tell(c, f"{watcher.name} interrupts {mover.name}'s Move.", "ready", watcher, mover)
    try:
        with c.strictly():
            await attack_figure(c, watcher, opening.arm, mover)
    except Refusal as refusal:
        await c.review()
        c.log(f"{refusal.reason} {watcher.name} stays Ready.", refusal.rule, to=watcher.side or ())
    else:
        c.change(watcher, ready=False)
