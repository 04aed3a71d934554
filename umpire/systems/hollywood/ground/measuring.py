"""The procedures that differ between the map, a tape and no positions. The chapters of rules do not."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.floors import Place
from umpire.boards.measured.ground import ground
from umpire.boards.plane import bearing, length
from umpire.engine.errors import Refusal
from umpire.engine.fields import INCHES, Flag, Number, Option, Pick, Spot
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.measuring import measured, plotted, way_to
from umpire.mechanics.movement import ask_path
from umpire.mechanics.tally import for_the_squad
from umpire.systems.hollywood.ground.bases import located, place_of, where, within
from umpire.systems.hollywood.ground.courses import SLACK, Course, Hurdle, plot, top_speed
from umpire.systems.hollywood.ground.places import alongside, straight_on
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.ground.watching import go, hide, show
from umpire.systems.hollywood.lookups import body, party
from umpire.systems.hollywood.missions.objectives import is_exit, may_leave
from umpire.systems.hollywood.pieces import ALLIES, FAST, ON_ROAD, STEADY, Model, Unit, Vehicle
from umpire.systems.hollywood.scene.hints import move_hints
from umpire.systems.hollywood.secrets import hiding

PACE = Pick((Option("sneak", "Creeps", "Half a move or less"), Option("run", "Runs", "More than half a move")))
OBSTACLE = Pick((Option("none", "Nothing"), Option("jump", "A jump"), Option("climb", "A climb")))
BARRIER = Pick((Option("0", "None"), Option("3", "hedge 3+"), Option("4", "wall 4+"), Option("5", "doorway 5+")))
SPEED = Pick((Option("steady", "Up to 8″, and may fire"), Option("fast", "Further, and may not")))
USUAL_CLIMB = 3
"""The height of a climb that the player declares."""


async def ask_spot(c: Context, name: str, field: Spot, default: Point, **more: Any) -> Point:
    asking = plotted(c.state, lambda: c.choose(name, field, default=default, **more), None)
    return await asking if asking else default


async def ask_way(c: Context, unit: Unit, reach: float) -> list[Point]:
    """Waypoints, cut short at the table's edge."""
    state, start = c.state, where(c.state, unit)
    if not located(state, [unit]):
        c.args.pop("path", None)
        return [start]
    text = f"Up to {inches(reach)}."
    path = await ask_path(c, unit, start, reach, lambda: move_hints(state, unit, reach), default=[start], text=text)
    points = [MEASURED.place(state, point)["at"] for point in path]
    leaving = may_leave(state, unit) and is_exit(state, points[-1])
    c.require(leaving or ground(state).holds(path[-1]), f"{unit.name} may not leave the table there.", "table-edge")
    return points


async def find_course(c: Context, model: Model, waypoints: Sequence[Point], target: Unit | None) -> Course:
    """The map measures a move. Away from it, the player declares its pace and its obstacle."""
    find = way_to(
        c.state, on_the_map=_measured_course, on_a_sketch=_declared_course, with_no_positions=_declared_course
    )
    return await find(c, model, waypoints, target)


async def _measured_course(c: Context, model: Model, waypoints: Sequence[Point], target: Unit | None) -> Course:
    course = plot(c.state, body(c.state, model), waypoints, model.allowance, target)
    return await _confirmed(c, course, model.allowance, "move")


async def _confirmed(c: Context, course: Course, most: float, rule: str) -> Course:
    note = f"of {inches(most)}"
    cost = await c.find("distance", INCHES, lambda: course.cost, default=most, title="Move", note=note, rule=rule)
    return replace(course, cost=cost)


async def _declared_course(c: Context, model: Model, waypoints: Sequence[Point], target: Unit | None) -> Course:
    state, start = c.state, where(c.state, model)
    reach = max(model.allowance, length([start, *waypoints]))
    sketch = plotted(state, lambda: plot(state, body(state, model), waypoints, reach), Course([start], 0))
    hurdles = [one for one in sketch.hurdles if one.kind != "wall"][:1]
    proposed = "none" if not hurdles else "climb" if hurdles[0].kind == "climb" else "jump"
    drawn = "run" if sketch.cost > model.full_move / 2 + SLACK else "sneak"
    find = partial(for_the_squad, c, model)
    pace = await find("pace", PACE, lambda: drawn, default="sneak", title="Pace", rule="noise-details")
    kind = await find(
        "obstacle", OBSTACLE, lambda: proposed, default="none", title="On the way", rule="jump", fresh=True
    )
    if kind != proposed:
        end = length(sketch.path)
        hurdles = [] if kind == "none" else [Hurdle("obstacle", kind, end / 2, end, depth=USUAL_CLIMB)]
    return Course(sketch.path, model.full_move / 2 if pace == "sneak" else model.full_move, hurdles)


async def find_drive(c: Context, vehicle: Vehicle, waypoints: Sequence[Point]) -> Course:
    if course := measured(c.state, lambda: plot(c.state, vehicle, waypoints, ON_ROAD), None):
        return await _confirmed(c, course, top_speed(c.state, course), "vehicle-move")
    speed = await c.find("speed", SPEED, lambda: "steady", default="steady", title="Speed", rule="vehicle-move")
    return Course([where(c.state, vehicle), *waypoints], STEADY if speed == "steady" else FAST)


def check_course(c: Context, course: Course, objections: Iterable[Refusal], *, loud: object = False) -> None:
    """Draws a course, and refuses it if there is anything against it."""
    against, kinds = list(objections), [one.kind for one in course.hurdles]
    labels = [inches(course.cost), *(["blocked"] if "wall" in kinds else kinds)]
    if loud:
        labels.append("noise")
    line = Overlay("line", tuple(course.path))
    tone: Tone = "bad" if against else "warn" if loud else "good"
    c.show(measured(c.state, lambda: replace(line, text=" · ".join(labels), tone=tone), line))
    c.heed(against)


async def shift(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    """Puts a piece at the end of its path. With no positions kept, the umpire says whether it is seen there."""
    await way_to(c.state, on_the_map=_follow, on_a_sketch=_follow, with_no_positions=_ask_if_seen)(c, mover, path)


async def _follow(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    if isinstance(mover, Vehicle) and len(path) > 1 and path[-2] != path[-1]:
        c.change(mover, facing=round(bearing(path[-2], path[-1]), 1))
    await go(c, mover, path)


async def _ask_if_seen(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    """On the tally board he says so with a mark instead."""
    for model in () if c.reported else party(c.state, mover):
        if model.side == ALLIES and hiding(c.state):
            title, rule = "A guard sees it", "hidden-allies"
        elif not model.shown:
            title, rule = "It comes out or is seen", "hidden-indoors"
        else:
            continue
        if await is_so(c, "seen", title, model.shown, about=model, rule=rule, secret=True):
            show(c, model)
        elif model.shown:
            hide(c, model, None)


async def is_so(c: Context, name: str, title: str, proposed: bool, **more: Any) -> bool:
    """A finding of yes or no, which is `proposed` whether or not there are positions."""
    return await c.find(name, Flag(), lambda: proposed, default=proposed, title=title, fresh=True, **more)


async def find_sight(c: Context, looker: Unit, place: Place, about: Unit | None, rule: str = "sight") -> None:
    """On the map a clear line goes without saying, and so it does off the map when the umpire reports the deed."""
    if measured(c.state, bool, c.reported):
        return
    lines, eye = sight(c.state), place_of(c.state, looker)
    clear = plotted(c.state, lambda: lines.shows(eye, place), True)
    too_dark = plotted(c.state, lambda: lines.too_dark(eye, place) and lines.clear(eye, place), False)
    reach = inches(lines.dark.reach) if lines.dark else ""
    if not measured(c.state, lambda: clear, False):
        to_judge = f"Centres within {reach}, or lit" if reach else ""
        night = measured(c.state, lambda: f"Centres are over {reach} apart" if too_dark else "", to_judge)
        clear = await is_so(c, "sight", "In sight", clear, about=about, note=night, rule="sight")
    unseen = f"{looker.name} cannot see {about.name if about else 'that spot'}"
    if too_dark:
        how = f"Night sight is {reach} from centre to centre, while range is from edge to edge."
        c.require(clear, f"{unseen} in the dark. {how}", "night")
    else:
        c.require(clear, f"{unseen}.", rule)


async def find_barrier(c: Context, needs: int) -> int:
    """The roll of the barrier that a charge is made across. On the map, that there is none goes without saying."""
    if measured(c.state, lambda: not needs, False):
        return 0
    find = partial(c.find, "barrier", rule="defended-barrier", fresh=True)
    if c.reported:
        return int(await find(BARRIER, lambda: str(needs), default=str(needs), title="Defended barrier"))
    return int(await find(Number(0, 6), lambda: needs, default=needs, title="Defended barrier's roll (0 for none)"))


def out_of_reach(c: Context, unit: Unit, target: Unit, reach: float) -> bool:
    """For a list of targets. One that was clicked is left to its card, where the umpire can correct the range."""
    return "target" not in c.args and measured(c.state, lambda: not within(c.state, unit, target, reach), False)


def way_beside(state: State, model: Model, piece: Unit) -> list[Point]:
    return [alongside(state, model, one) for one in located(state, [piece])]


def at_an_exit(state: State, mover: Unit) -> bool:
    return plotted(state, lambda: is_exit(state, where(state, mover)), False)


def beat(state: State, guard: Model, reach: float) -> tuple[list[Point], str]:
    """A guard's walk straight ahead, and how it is told."""
    path = plotted(state, lambda: straight_on(state, guard, reach), list[Point]())
    if measured(state, bool, True):
        return path, f"walks {inches(reach)}"
    return path, f"walks {inches(length(path))} {compass(guard.facing or 0)}" if length(path) > 0.1 else "cannot go on"
