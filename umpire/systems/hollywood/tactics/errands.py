"""Where the mission wants each piece to go."""

from collections.abc import Sequence
from dataclasses import dataclass

from umpire.boards.measured.lattice import gaps
from umpire.boards.plane import distance
from umpire.engine.state import Point, State, remembered
from umpire.mechanics.missions.aims import Aim, aim_of
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.lookups import body, mission, models, occupants, other, stealthy
from umpire.systems.hollywood.missions.objectives import exits, may_leave
from umpire.systems.hollywood.pieces import ALLIES, Marker, Model, Unit, Vehicle

RACE, ADVANCE = 0.3, 0.05
"""What an inch is worth to a piece on which the mission depends, and to one that is only looking for a fight."""


@dataclass(frozen=True, slots=True)
class Errand:
    """To get to the nearest goal, or within `slack` of it, `inches` away. With `touch` a move should end on it."""

    goals: tuple[Point, ...] = ()
    inches: float = 0
    urgency: float = ADVANCE
    slack: float = 0
    touch: bool = False
    vehicle: str = ""
    caution: float = 1
    aim: Aim | None = None
    on_the_way: bool = False
    """Its goal is only the next stairs or door."""


def _to(state: State, unit: Unit, goals: Sequence[Point], urgency: float, **more: object) -> Errand:
    inches = min((distance(where(state, unit), goal) for goal in goals), default=0)
    return Errand(tuple(goals), inches, urgency, **more)  # type: ignore[arg-type]


def prize(state: State) -> Unit | None:
    """The piece that the mission turns on, if it is known."""
    bearer = next((one for one in models(state) if one.has_diary), None)
    return bearer or state.maybe(Unit, mission(state).victory.quarry)


@remembered(8)
def errands(state: State, side: str) -> dict[str, Errand]:
    """Whoever the mission has no task for goes for the enemy, or holds his ground if time is on his side."""
    ours = [one for one in state.all(Unit) if one.side == side and one.active]
    victory, key = mission(state).victory, prize(state)
    foes = tuple(where(state, one) for one in models(state, other(side)) if not one.undercover)
    nearest = gaps([where(state, one) for one in ours], foes).min(axis=1, initial=99).tolist()
    tasks = {one.id: Errand(foes, gap, slack=4) for one, gap in zip(ours, nearest, strict=True)}
    if victory.goal == "take-out" and key and key.side == side:
        tasks = {one.id: Errand() for one in ours}
        tasks[key.id] = _to(state, key, foes, -ADVANCE, caution=6)
    elif key and key.active and key.side == other(side):
        urgency = ADVANCE / 3 if victory.goal == "escape" else RACE / 2
        tasks = {one.id: _to(state, one, [where(state, key)], urgency, slack=3) for one in ours}
    elif isinstance(key, Vehicle) and victory.goal == "drive-off" and key.active:
        tasks |= _for_the_car(state, side, key)
    elif key is None:
        tasks |= _searching(state, side, [one for one in models(state, side) if not (one.aboard or one.is_dummy)])
    for one in ours:
        if aim := aim_of(state, one, patrols=stealthy(state) or not mission(state).stealth):
            urgency = RACE if aim.urgent else RACE / 2
            tasks[one.id] = _to(state, one, [aim.goal], urgency, slack=aim.slack, touch=aim.touch, aim=aim)
        if may_leave(state, body(state, one)):
            tasks[one.id] = _to(state, one, exits(state, where(state, one)), RACE, touch=True, caution=3)
    return tasks


def _for_the_car(state: State, side: str, car: Vehicle) -> dict[str, Errand]:
    """Nobody follows the driver in, since that would halt the car. Its guards crowd round it, or sit in it."""
    walkers = sorted(models(state, side), key=lambda one: distance(where(state, one), where(state, car)))
    drivers = [] if occupants(state, car) else walkers[: 2 if side == ALLIES else None]
    return {one.id: _to(state, one, [where(state, car)], RACE, vehicle=car.id) for one in drivers}


def _searching(state: State, side: str, ours: Sequence[Model]) -> dict[str, Errand]:
    """The nearest two go for each marker. The side that knows the true entrance guards it."""
    markers = [one for one in state.all(Marker) if one.kind in ("objective", "diary", "entrance") and one.at]
    sure = [one for one in markers if one.kind == "diary" or one.content == "entrance"]
    if sure:
        spot, guarding = where(state, sure[0]), sure[0].kind == "entrance" and side != ALLIES
        if guarding:
            return {one.id: _to(state, one, [spot], RACE / 3, slack=4) for one in ours}
        return {one.id: _to(state, one, [spot], RACE, touch=True) for one in ours}
    spots = [where(state, one) for one in markers if one.kind == "objective" or side == ALLIES]
    pairs = sorted(
        (distance(where(state, one), spot) / one.move, n, spot) for n, one in enumerate(ours) for spot in spots
    )
    tasks: dict[str, Errand] = {}
    for urgency in (RACE, RACE / 2):
        taken = set()
        for _, n, spot in pairs:
            if spot not in taken and ours[n].id not in tasks:
                taken.add(spot)
                tasks[ours[n].id] = _to(state, ours[n], [spot], urgency, touch=True)
    return tasks
