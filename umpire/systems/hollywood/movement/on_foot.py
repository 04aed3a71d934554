"""Moving on foot or by bike: the path, jumps, climbs and falls, and lying down."""

from collections.abc import Iterator, Sequence

from umpire.boards.plane import HAIR, cut, distance, length
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.measuring import how_far, map_objects
from umpire.systems.hollywood.ground.bases import SOLID_OVER, half_width, where
from umpire.systems.hollywood.ground.courses import SLACK, Course, Hurdle, fault
from umpire.systems.hollywood.ground.measuring import at_an_exit, check_course, find_course, shift
from umpire.systems.hollywood.ground.watching import bump, until_contact
from umpire.systems.hollywood.lookups import body, has, stealthy, this_round
from umpire.systems.hollywood.missions.objectives import get_away, may_leave, search
from umpire.systems.hollywood.noise import heard_from
from umpire.systems.hollywood.pieces import ALLIES, Model, Unit
from umpire.systems.hollywood.pluck import wakes
from umpire.systems.hollywood.rolls import FLOURISH, FUMBLE, SUCCESS, feat
from umpire.systems.hollywood.secrets import hiding, readers, tell
from umpire.systems.hollywood.turn.goes import its_go, playing
from umpire.systems.hollywood.vehicles.damage import thrown
from umpire.systems.hollywood.wounds import hurt_by_fall


def may_move(state: State, model: Model) -> Iterator[Refusal]:
    yield from its_go(state, model, "move")
    if model.fighting:
        yield Refusal(f"{model.name} is in a fight.", "charge")
    if model.moved or model.stopped or model.spent >= 1:
        yield Refusal(f"{model.name} has moved this turn.", "move")


async def survey(c: Context, model: Model, waypoints: Sequence[Point], target: Unit | None = None) -> Course:
    """The course of a move, refused if it breaks a rule."""
    course = await find_course(c, model, waypoints, target)
    objections = [*impossible(model, course), *map_objects(c.state, out_of_bounds(c.state, model, course, target))]
    check_course(c, course, objections, loud=stealthy(c.state) and sound_of(model, course.cost, climbed=False))
    return course


def out_of_bounds(state: State, model: Model, course: Course, target: Unit | None) -> Iterator[Refusal | None]:
    yield fault(state, body(state, model), course, target)
    heroics = this_round(state).heroics
    hero = state.maybe(Model, heroics[0].hero) if heroics and state.clock.phase == "move" else None
    if hero and hero.id != model.id and distance(course.path[-1], where(state, hero)) > 6 + hero.radius + model.radius:
        yield Refusal(f"{model.name} must end within 6″ of {hero.name}.", "yeehaw")
    if course.cost > model.allowance + SLACK:
        slowed = "heavy-armour" if has(model, "heavy-armour") else "move"
        rule = "prone" if model.prone else "bike" if model.aboard else slowed
        yield Refusal(f"That is {inches(course.cost)}, and {model.name} can move {inches(model.allowance)}.", rule)


def _runs(model: Model, cost: float) -> bool:
    return cost > model.full_move / 2 + HAIR


def sound_of(model: Model, cost: float, *, climbed: bool) -> str | None:
    if model.side != ALLIES:
        return None
    if model.aboard:
        return "driving"
    if climbed:
        return "climbing"
    return "running" if _runs(model, cost) else None


def impossible(model: Model, course: Course) -> Iterator[Refusal]:
    for hurdle in course.hurdles:
        if model.prone and hurdle.kind != "wall":
            yield Refusal(f"{model.name} cannot jump or climb while prone.", "prone")
        elif hurdle.kind == "climb" and model.aboard:
            yield Refusal("A bike cannot climb.", "bike-jump")
        elif hurdle.kind == "gap" and hurdle.size > (4 if model.aboard else 2) + HAIR:
            yield Refusal(f"The {hurdle.name} is too wide to jump.", "bike-jump" if model.aboard else "jump")


async def travel(c: Context, model: Model, course: Course, verb: str = "") -> bool:
    """Makes the move, and says whether it reached its end."""
    mover, whole = body(c.state, model), length(course.path)
    to = (ALLIES,) if hiding(c.state) and model.side == ALLIES else readers(c.state, model)
    path, met = until_contact(c.state, mover, course.path)
    reached, fall, climbed, radius = length(path), None, False, half_width(mover)
    for hurdle in (one for one in course.hurdles if one.kind != "wall" and one.start <= length(path)):
        beyond = hurdle.end + radius + SLACK
        result = await _tackle(c, model, hurdle, to, last=beyond >= whole)
        climbed |= hurdle.kind == "climb"
        if result == FUMBLE:
            into_gap = hurdle.kind == "gap" and not model.aboard
            reached, fall = (hurdle.start + hurdle.end) / 2 if into_gap else max(0, hurdle.start - radius), hurdle
        elif result == SUCCESS and not model.aboard:
            reached = min(reached, beyond)
        else:
            continue
        c.change(model, stopped=True)
        break
    complete = reached >= whole - HAIR and fall is None
    cost = course.cost if complete or not whole else course.cost * reached / whole
    c.change(model, moved=True, ran=_runs(model, cost), spent=model.spent + cost / model.full_move, surging=False)
    verb = verb or ("rides" if model.aboard else "crawls" if model.prone else "runs" if _runs(model, cost) else "moves")
    text = f"{model.name} {verb}{how_far(c.state, inches(cost))}."
    c.log(text, "move", to=to, otherwise=f"{model.name} moves." if model.shown else "")
    await shift(c, mover, path if complete else cut(path, reached))
    if met and reached >= length(path) - HAIR:
        bump(c, model, met)
    if sound := sound_of(model, cost, climbed=climbed):
        heard_from(c, sound, ALLIES, model)
    if fall:
        await _fall(c, c.now(model), fall)
    return complete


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
    if complete and may_leave(c.state, mover) and (leaving or at_an_exit(c.state, mover)):
        get_away(c, mover)
    elif model.active and not model.aboard:
        await search(c, model)


def may_spare_half_a_move(state: State, model: Model) -> Iterator[Refusal]:
    """For what a model does on its feet, before or after a move of up to half."""
    yield from its_go(state, model, "move")
    if model.fighting:
        yield Refusal(f"{model.name} is in a fight.", "charge")
    if model.prone:
        yield Refusal(f"{model.name} is prone.", "prone")
    if model.stopped or model.spent > 0.5 + SLACK / model.full_move:
        yield Refusal("That takes half a move.", "move")


async def spend_half_a_move(c: Context, model: Model) -> bool:
    """False if it stays dormant."""
    if awake := await wakes(c, model):
        c.change(model, spent=model.spent + 0.5, moved=model.moved or model.spent >= 0.5)
    return awake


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
