"""Moving on foot or by bike: the path, jumps, climbs and falls, and lying down."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, bearing, cut, distance, length, towards
from umpire.engine.errors import Refusal
from umpire.engine.fields import INCHES, Flag, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.movement import ask_path
from umpire.systems.hollywood import missions
from umpire.systems.hollywood.courses import SLACK, Course, Hurdle, fault, plot
from umpire.systems.hollywood.damage import thrown
from umpire.systems.hollywood.measuring import SOLID_OVER, half_width, nearest, where
from umpire.systems.hollywood.noise import make_noise
from umpire.systems.hollywood.order import its_go, playing
from umpire.systems.hollywood.pieces import (
    ALLIES,
    Model,
    Unit,
    Vehicle,
    carrier,
    has,
    models,
    other,
    stealthy,
    this_round,
)
from umpire.systems.hollywood.pluck import wakes
from umpire.systems.hollywood.rolls import FLOURISH, FUMBLE, SUCCESS, feat
from umpire.systems.hollywood.secrets import hiding, knows, readers, tell
from umpire.systems.hollywood.watching import go, hide, show, until_contact
from umpire.systems.hollywood.wounds import hurt_by_fall

BIKE_MOVE, CRAWL = 10, 1
PACE = Pick((Option("sneak", "Half a move or less"), Option("run", "More than half a move")))
OBSTACLE = Pick((Option("none", "Nothing"), Option("jump", "A jump"), Option("climb", "A climb")))


def may_move(state: State, model: Model) -> Iterator[Refusal]:
    yield from its_go(state, model, "move")
    if model.engaged or model.assaulting:
        yield Refusal(f"{model.name} is in a fight.", "charge")
    if model.moved or model.stopped or model.spent >= 1:
        yield Refusal(f"{model.name} has moved this turn.", "move")


def body(state: State, model: Model) -> Unit:
    """What stands on the table: the model, or its bike."""
    return carrier(state, model) or model


def full_move(model: Model) -> float:
    return BIKE_MOVE if model.aboard else model.move


def allowance(model: Model) -> float:
    left = max(0.0, full_move(model) * (1 - model.spent))
    return min(left, CRAWL) if model.prone else left


def _hints(state: State, unit: Unit, reach: float) -> tuple[Point, ...]:
    at = where(state, unit)
    enemy = nearest(state, at, (one for one in models(state, other(unit.side)) if knows(unit.side, one)))
    if missions.may_leave(state, unit):
        goals = missions.exits(state, at)[:1]
    else:
        prizes: list[Unit] = [one for one in state.all(Vehicle) if one.at and not one.crewed and one.side != unit.side]
        marker = nearest(state, at, missions.markers_for(state, unit)) if isinstance(unit, Model) else None
        goals = [where(state, one) for one in (marker, nearest(state, at, prizes), enemy) if one]
    return tuple(goal if distance(at, goal) <= reach else towards(at, goal, reach * 0.9) for goal in goals)


async def ask_way(c: Context, unit: Unit, reach: float) -> list[Point]:
    """Waypoints, cut short at the table's edge. With no positions kept there are none."""
    start = where(c.state, unit)
    if c.state.measuring == "none":
        c.args.pop("path", None)
        return [start]
    text = f"Up to {inches(reach)}."
    path = await ask_path(c, unit, start, reach, lambda: _hints(c.state, unit, reach), default=[start], text=text)
    points = [MEASURED.place(c.state, point)["at"] for point in path]
    leaving = missions.may_leave(c.state, unit) and missions.is_exit(c.state, points[-1])
    c.require(leaving or ground(c.state).holds(path[-1]), f"{unit.name} may not leave the table there.", "table-edge")
    return points


def draw(c: Context, course: Course, allowed: bool, loud: bool) -> None:
    text = " · ".join([inches(course.cost), *(one.kind for one in course.hurdles), *["noise"] * loud])
    c.show(Overlay("line", tuple(course.path), text=text, tone="bad" if not allowed else "warn" if loud else "good"))


async def survey(c: Context, model: Model, waypoints: Sequence[Point], target: Unit | None = None) -> Course:
    """The course of a move, refused if it breaks a rule. Away from the map, its pace and obstacle are declared."""
    mover, reach, half = body(c.state, model), allowance(model), full_move(model) / 2
    if c.state.measuring != "map":
        return await _declared(c, model, waypoints)
    course = plot(c.state, mover, waypoints, reach, target)
    problems = [*_impossible(model, course), fault(c.state, mover, course, target), _strays(c.state, model, course)]
    loud = stealthy(c.state) and model.side == ALLIES and (course.cost > half + HAIR or bool(model.aboard))
    draw(c, course, course.cost <= reach + SLACK and not any(problems), loud)
    note = f"of {inches(reach)}"
    cost = await c.find("distance", INCHES, lambda: course.cost, default=half, title="Move", note=note, rule="move")
    c.heed(problems)
    slowed = "heavy-armour" if has(model, "heavy-armour") else "move"
    rule = "prone" if model.prone else "bike" if model.aboard else slowed
    c.require(cost <= reach + SLACK, f"That is {inches(cost)}, and {model.name} can move {inches(reach)}.", rule)
    return replace(course, cost=cost)


async def _declared(c: Context, model: Model, waypoints: Sequence[Point]) -> Course:
    mover, hurdle = body(c.state, model), None
    course = Course([where(c.state, mover)], 0)
    if c.state.measuring == "tape":
        course = plot(c.state, mover, waypoints, max(allowance(model), length([course.path[0], *waypoints])))
        hurdle = next((one for one in course.hurdles if one.kind != "wall"), None)
        c.show(Overlay("line", tuple(course.path)))
    pace = await c.find("pace", PACE, lambda: "sneak", default="sneak", title="Pace", rule="noise-details")
    proposed = "none" if hurdle is None else "climb" if hurdle.kind == "climb" else "jump"
    kind = await c.find(
        "obstacle", OBSTACLE, lambda: proposed, default="none", title="On the way", rule="jump", fresh=True
    )
    if kind != proposed:
        end = length(course.path)
        hurdle = (
            None if kind == "none" else Hurdle("obstacle", kind, end / 2, end, *((3, 3) if kind == "climb" else ()))
        )
    course = Course(course.path, full_move(model) / (2 if pace == "sneak" else 1), [hurdle] if hurdle else [])
    c.heed(_impossible(model, course))
    return course


def _impossible(model: Model, course: Course) -> Iterator[Refusal]:
    for hurdle in course.hurdles:
        if model.prone and hurdle.kind != "wall":
            yield Refusal(f"{model.name} cannot jump or climb while prone.", "prone")
        elif hurdle.kind == "climb" and model.aboard:
            yield Refusal("A bike cannot climb.", "bike-jump")
        elif hurdle.kind == "gap" and hurdle.size > (4 if model.aboard else 2) + HAIR:
            yield Refusal(f"The {hurdle.name} is too wide to jump.", "bike-jump" if model.aboard else "jump")


def _strays(state: State, model: Model, course: Course) -> Refusal | None:
    heroics = this_round(state).heroics
    hero = state.maybe(Model, heroics[0].hero) if heroics and state.clock.phase == "move" else None
    if hero and hero.id != model.id and distance(course.path[-1], where(state, hero)) > 6 + hero.radius + model.radius:
        return Refusal(f"{model.name} must end within 6″ of {hero.name}.", "yeehaw")
    return None


async def travel(c: Context, model: Model, course: Course, verb: str = "") -> bool:
    """Makes the move, and says whether it reached its end."""
    mover, whole = body(c.state, model), length(course.path)
    secretly = hiding(c.state) and model.side == ALLIES
    to = (ALLIES,) if secretly else readers(c.state, model)
    path, met = until_contact(c.state, mover, course.path, whole)
    reached, fall, climbed = length(path), None, False
    for hurdle in course.hurdles:
        if hurdle.kind == "wall" or hurdle.start > reached:
            continue
        result = await _tackle(c, model, hurdle, to, last=hurdle.end + half_width(mover) + SLACK >= whole)
        climbed |= hurdle.kind == "climb"
        if result == FUMBLE:
            into_gap = hurdle.kind == "gap" and not model.aboard
            reached = (hurdle.start + hurdle.end) / 2 if into_gap else max(0, hurdle.start - half_width(mover))
            fall = hurdle
        elif result == SUCCESS and not model.aboard:
            reached = min(reached, hurdle.end + half_width(mover) + SLACK)
        if fall or (result == SUCCESS and not model.aboard):
            c.change(model, stopped=True)
            break
    complete = reached >= whole - HAIR and fall is None
    cost = course.cost if complete or not whole else course.cost * reached / whole
    ran = cost > full_move(model) / 2 + HAIR
    c.change(model, moved=True, ran=ran, spent=model.spent + cost / full_move(model), surging=False)
    verb = verb or ("rides" if model.aboard else "crawls" if model.prone else "runs" if ran else "moves")
    far = f" {inches(cost)}" if c.state.measuring == "map" else ""
    c.log(f"{model.name} {verb}{far}.", "move", to=to, otherwise=f"{model.name} moves." if model.shown else "")
    await shift(c, mover, cut(path, reached) if not complete else path)
    if met and reached >= length(path) - HAIR:
        bump(c, model, met)
    if model.side == ALLIES and (climbed or ran or model.aboard):
        sound = "driving" if model.aboard else "climbing" if climbed else "running"
        make_noise(c, sound, where(c.state, c.now(mover)), ALLIES)
    if fall:
        await _fall(c, c.now(model), fall)
    return complete


async def shift(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    """Puts a piece at the end of its path. With no positions kept, the umpire says whether it is seen there."""
    if c.state.measuring != "none":
        if isinstance(mover, Vehicle) and len(path) > 1 and path[-2] != path[-1]:
            c.change(mover, facing=round(bearing(path[-2], path[-1]), 1))
        return await go(c, mover, path)
    for model in [one for one in models(c.state, mover.side) if mover.id in (one.id, one.aboard)]:
        if model.side == ALLIES and hiding(c.state):
            await _ask_if_seen(c, model, "A guard sees it", "hidden-allies")
        elif not model.shown:
            await _ask_if_seen(c, model, "It comes out or is seen", "hidden-indoors")
    return None


async def _ask_if_seen(c: Context, model: Model, title: str, rule: str) -> None:
    shown = model.shown
    if await c.find(
        "seen", Flag(), lambda: shown, default=shown, about=model, title=title, rule=rule, secret=True, fresh=True
    ):
        show(c, model)
    elif shown:
        hide(c, model, None)


def bump(c: Context, mover: Unit, enemy: Model) -> None:
    """A model that is stumbled on by someone whom its side cannot see is none the wiser."""
    if knows(enemy.side, c.now(mover)) or enemy.side == ALLIES:
        show(c, enemy)
    else:
        c.change(enemy, spied=True)
    tell(c, f"{mover.name} stumbles on {enemy.name}, and stops.", "hidden-contact", mover)


async def _tackle(c: Context, model: Model, hurdle: Hurdle, to: Sequence[str], *, last: bool) -> int:
    climb = hurdle.kind == "climb"
    rule, deed = ("climb", "climb") if climb else ("bike-jump" if model.aboard else "jump", "jump")
    reroll = FUMBLE if climb and has(model, "large-target") else SUCCESS if not climb and has(model, "nimble") else 0
    best = SUCCESS if last or model.aboard else FLOURISH
    result = await feat(c, model, deed, f"{deed.capitalize()} the {hurdle.name}", rule, reroll=reroll, best=best)
    c.change(model, leapt=True)
    how = f"fails to {deed}" if result == FUMBLE else f"{deed}s"
    stops = " and stops" if result == SUCCESS and not model.aboard else ""
    c.log(f"{model.name} {how} the {hurdle.name}{stops}.", rule, to=to)
    return result


async def _fall(c: Context, model: Model, hurdle: Hurdle) -> None:
    if model.aboard:
        await thrown(c, model)
    elif hurdle.kind != "jump":
        c.change(model, prone=True)
        tell(c, f"{model.name} falls and lands prone.", "fall", model)
        await hurt_by_fall(c, model, 3, int(hurdle.depth) if hurdle.depth > SOLID_OVER else 0, "fall")


async def walk(c: Context, model: Model, waypoints: Sequence[Point], *, leaving: bool = False) -> None:
    """An ordinary move, with whatever is found or left at its end."""
    course = await survey(c, model, waypoints)
    if not await wakes(c, model):
        return
    complete = await travel(c, c.now(model), course)
    model = c.now(model)
    mover = body(c.state, model)
    at_exit = leaving or (c.state.measuring != "none" and missions.is_exit(c.state, where(c.state, mover)))
    if complete and at_exit and missions.may_leave(c.state, mover):
        missions.leave(c, mover)
    elif model.active and not model.aboard:
        await missions.search(c, model)


def _may_change_posture(state: State, model: Model) -> Iterator[Refusal]:
    yield from its_go(state, model, "move")
    if model.engaged:
        yield Refusal(f"{model.name} is in a fight.", "charge")
    if "prone" in model.tried:
        yield Refusal("It cannot both lie down and stand in one phase.", "prone")
    if model.stopped or model.spent > 0.5 + HAIR:
        yield Refusal("That takes half a move.", "prone")


@action(
    "posture",
    lambda state, model: "Stand up" if model.prone else "Lie down",
    Model,
    applies=lambda state, model: playing(state, model) and not model.aboard and model.alerted,
    objections=_may_change_posture,
    key="P",
)
async def posture(c: Context, model: Model) -> None:
    if await wakes(c, model):
        c.change(model, prone=not model.prone, spent=model.spent + 0.5, tried=(*c.now(model).tried, "prone"))
        tell(c, f"{model.name} {'stands up' if model.prone else 'lies down'}.", "prone", model)
