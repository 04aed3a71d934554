"""After a shooting attack: who must test, and where those who fail dive to."""

from collections.abc import Collection

from umpire.boards.measured.board import nearest_on
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, bearing, distance
from umpire.engine.fields import Flag
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.systems.hollywood.courses import Course, fault, plot
from umpire.systems.hollywood.cover import cover_of, touches
from umpire.systems.hollywood.measuring import solid, those, where, within
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.pieces import ALLIES, Model, models
from umpire.systems.hollywood.pluck import pluck_test
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.watching import go, until_contact

MOST_TRIED = 6


def _can_dive(model: Model) -> bool:
    return model.alerted and not (model.engaged or model.prone or model.aboard)


async def dive_tests(c: Context, before: State, hit: Collection[str], source: Point) -> None:
    fallen = [one for one in models(before) if c.now(one).status == "out"]
    able = [one for one in models(c.state) if _can_dive(one) and not before.get(Model, one.id).aboard]

    def near_the_fallen(model: Model) -> bool:
        return any(one.side == model.side and within(before, one, model, 3) for one in fallen)

    friends = [one for one in able if one.id not in hit and any(one.side == lost.side for lost in fallen)]
    shaken = await those(c, "shaken", "Friends within 3″ of a casualty", friends, near_the_fallen, "dive-test")
    for model in [*(one for one in able if one.id in hit), *shaken]:
        if not await pluck_test(c, model, "under fire", "dive-test"):
            await _dive(c, c.now(model), source)


def _sheltered(state: State, at: Point, radius: float, source: Point) -> bool:
    crossed = ground(state).crossings(at, source)
    return any(solid(one.part) or (cover_of(state, one.part) and touches(one.part, at, radius)) for one in crossed)


def _way_to_cover(state: State, model: Model, source: Point) -> Course | None:
    start = where(state, model)
    if _sheltered(state, start, model.radius, source):
        return Course([start], 0)
    spots = []
    for part in ground(state).within(start, model.move):
        if solid(part) or cover_of(state, part):
            for point in (nearest_on(part, start), *part.feature.outline[:8]):
                spots.append(ahead(point, bearing(source, point), model.radius + 0.2))
    spots = [one for one in spots if distance(start, one) <= model.move and ground(state).holds(one, model.radius)]
    spots = [one for one in spots if _sheltered(state, one, model.radius, source)]
    for spot in sorted(spots, key=lambda one: distance(start, one))[:MOST_TRIED]:
        course = plot(state, model, [spot], model.move)
        low = all(one.kind == "jump" for one in course.hurdles)
        if low and course.cost <= model.move + HAIR and not fault(state, model, course):
            return course
    return None


async def _dive(c: Context, model: Model, source: Point) -> None:
    course = None if c.state.measuring == "none" else _way_to_cover(c.state, model, source)
    title = f"Cover within {model.name}'s reach"
    in_reach = await c.find(
        "cover-in-reach",
        Flag(),
        lambda: course is not None,
        default=True,
        about=model,
        title=title,
        rule="dive-for-cover",
        secret=True,
    )
    c.change(model, barred="dive-for-cover", prone=not in_reach)
    deed = "dives for cover" if in_reach else "drops prone"
    tell(c, f"{model.name} {deed}, and cannot shoot this turn.", "dive-for-cover", model)
    if in_reach and course and course.cost:
        path, _ = until_contact(c.state, model, course.path, model.move)
        await go(c, model, path)
        if model.side == ALLIES and course.cost > model.move / 2 + HAIR:
            make_noise(c, "running", path[-1], ALLIES)
