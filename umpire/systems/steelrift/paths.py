"""Where a model can go: a dragged path made legal, and a squadron kept together."""

from collections.abc import Iterator, Sequence

from umpire.boards.plane import HAIR, along, around, cut, distance, length, tidy, towards
from umpire.engine.state import Point, State
from umpire.mechanics.movement import into_contact
from umpire.systems.steelrift.land import between, land
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, enemies

ROUTES_TRIED = 8


def coherence(state: State) -> float:
    return numbers(state).inches("squadron")


def snapped(model: Model, point: Point, others: Sequence[Model]) -> Point:
    return into_contact(point, model.radius, [(one.centre, one.radius) for one in others])


def cost(state: State, model: Model, path: Sequence[Point], *, plain: bool) -> float:
    """With `plain`, Rough terrain costs nothing extra."""
    return length(path) if plain else land(state).cost(model, path)


def shortened(
    state: State, model: Model, path: list[Point], reach: float, others: Sequence[Model], *, plain: bool
) -> list[Point]:
    """As much of a path as `reach` pays for, ending where the base fits."""
    gone = min(length(path), reach)
    while gone > 0:
        part = cut(path, gone)
        if cost(state, model, part, plain=plain) <= reach + HAIR and land(state).fits(model, part[-1], others):
            return part
        gone -= 0.125
    return path[:1]


def straight(state: State, model: Model, goal: Point, others: Sequence[Model]) -> list[Point]:
    """A straight line, as far as the first Blocking terrain, base or table edge."""
    path, here = [model.centre], land(state)
    for point in along([model.centre, goal], 0.05):
        if not here.fits(model, point, others):
            break
        path = [model.centre, point]
    return path


def hints(state: State, model: Model, reach: float) -> tuple[Point, ...]:
    """Towards the nearest enemies, and towards the centre."""
    near = sorted(enemies(state, model.side), key=lambda one: between(model, one))[:2]
    goals = [(one.centre, between(model, one)) for one in near]
    goals.append((land(state).centre, distance(model.centre, land(state).centre)))
    return tuple(towards(model.centre, goal, min(gap, reach * share)) for goal, gap in goals for share in (0.95, 0.5))


def straggle(state: State, model: Model, squadron: Sequence[Model]) -> float:
    """By how much a model is too far from its leader, who is first. Outriders also keep near one another."""
    leader, near = squadron[0], coherence(state)
    if model.id == leader.id or between(model, leader) <= near:
        return 0
    if "outrider" not in model.kit:
        return between(model, leader) - near
    riders = [one for one in carriers(list(squadron), "outrider") if one.id != model.id]
    away = [one for one in riders if between(one, leader) > near]
    apart = min((between(model, one) for one in away), default=0) - near
    return max(0, between(model, leader) - numbers(state).kit("outrider").reach, apart)


def follow(
    state: State,
    model: Model,
    goal: Point,
    squadron: Sequence[Model],
    others: Sequence[Model],
    reach: float,
    *,
    jumping: bool,
) -> list[Point]:
    """A model's way to its place in the formation or, failing that, as near to its leader as it can get."""
    here = land(state)
    spots = [
        spot for spot in _spots(state, model, goal, squadron[0], reach) if distance(model.centre, spot) <= reach + HAIR
    ]
    ranked = sorted(
        spots, key=lambda spot: (straggle(state, model.model_copy(update={"at": spot}), squadron), distance(spot, goal))
    )
    tried = 0
    for spot in ranked:
        if here.fits(model, spot, others):
            path = [model.centre, spot] if jumping else here.way(model, [spot], others, reach)
            if path and cost(state, model, path, plain=jumping) <= reach + HAIR:
                return path
            if (tried := tried + 1) == ROUTES_TRIED:
                break
    rim = towards(squadron[0].centre, model.centre, squadron[0].radius + model.radius)
    path = [model.centre, rim] if jumping else here.way(model, [rim], others, 4 * reach)
    return shortened(state, model, path or [model.centre], reach, others, plain=jumping)


def _spots(state: State, model: Model, goal: Point, leader: Model, reach: float) -> Iterator[Point]:
    yield tidy(goal)
    yield from around(goal, 1.2, 6)
    yield towards(model.centre, leader.centre, reach)
    for gap in (1, coherence(state) - 0.1):
        yield from around(leader.centre, gap + model.radius + leader.radius, 12)
