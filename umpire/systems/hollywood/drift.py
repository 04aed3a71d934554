"""The 3″ that a guard with nothing to react to may wander."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.mechanics.measuring import map_objects
from umpire.systems.hollywood.ground.courses import SLACK, Course, fault, plot
from umpire.systems.hollywood.ground.measuring import ask_way, check_course
from umpire.systems.hollywood.ground.watching import bump, go, until_contact
from umpire.systems.hollywood.pieces import Model
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.stealth import QUIET, guards_phase
from umpire.systems.hollywood.tables import tables

DRIFT = 3


def _on_watch(state: State, model: Model) -> bool:
    return guards_phase(state) and model.guard and model.at is not None and not model.alerted


def _may_drift(state: State, guard: Model) -> Iterator[Refusal]:
    idle = guard.reaction in (QUIET, tables(state).reactions["total-1"].name)
    if "reaction" not in guard.tried or not idle or guard.engaged or guard.prone:
        yield Refusal("Only a guard who noticed nothing, or yawned, may drift.", "guard-trigger")
    elif guard.moved:
        yield Refusal(f"{guard.name} has drifted this turn.", "guard-trigger")


def _drifts_too_far(state: State, guard: Model, course: Course) -> Iterator[Refusal | None]:
    if course.cost > DRIFT + SLACK or course.hurdles:
        yield Refusal("A drift is at most 3″, and crosses no obstacle.", "guard-trigger")
    yield fault(state, guard, course)


@action("drift", "Drift 3″", Model, applies=_on_watch, objections=_may_drift, key="D", gesture="drag")
async def drift(c: Context, guard: Model) -> None:
    course = plot(c.state, guard, await ask_way(c, guard, DRIFT), DRIFT)
    check_course(c, course, map_objects(c.state, _drifts_too_far(c.state, guard, course)))
    path, met = until_contact(c.state, guard, course.path)
    c.change(guard, moved=True)
    tell(c, f"{guard.name} drifts a little.", "guard-trigger", guard)
    await go(c, guard, path)
    if met:
        bump(c, guard, met)
