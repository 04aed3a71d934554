"""Charging into contact, and the shot that a Trigger Happy model takes first."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.boards.plane import cut, length
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, Interrupt, action
from umpire.engine.state import State
from umpire.mechanics.measuring import measured, plotted, require_on_map
from umpire.systems.hollywood.fights import blow
from umpire.systems.hollywood.ground.bases import place_of, within
from umpire.systems.hollywood.ground.courses import Course
from umpire.systems.hollywood.ground.measuring import find_barrier, find_sight, out_of_reach, shift, way_beside
from umpire.systems.hollywood.ground.places import defended_barrier
from umpire.systems.hollywood.ground.sight import in_line
from umpire.systems.hollywood.ground.watching import show
from umpire.systems.hollywood.lookups import body, carrier, has, models, occupants, other
from umpire.systems.hollywood.movement.on_foot import may_move, survey, travel
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.pluck import dares, wakes
from umpire.systems.hollywood.secrets import knows, proclaim, tell
from umpire.systems.hollywood.shooting.actions import in_plain_sight, loose
from umpire.systems.hollywood.shooting.cover import BODY, find_cover
from umpire.systems.hollywood.shooting.hits import Attack, Shot, protected, targets
from umpire.systems.hollywood.shooting.shots import volley
from umpire.systems.hollywood.shooting.weapons import guns, unready
from umpire.systems.hollywood.turn.goes import playing
from umpire.systems.hollywood.vehicles.boarding import get_in, open_to

CONTACT = 0.1


def _may_charge(state: State, model: Model) -> Iterator[Refusal]:
    yield from may_move(state, model)
    if model.prone:
        yield Refusal(f"{model.name} is prone.", "prone")
    if "arrival" in model.tried:
        yield Refusal(f"{model.name} has only just arrived.", "table-edge")


def _on_its_feet(state: State, model: Model) -> bool:
    vehicle = carrier(state, model)
    return playing(state, model) and not model.is_dummy and (vehicle is None or vehicle.body == "bike")


def _quarry(state: State, model: Model, target: Unit) -> Unit:
    """A charge at a bike, or at a car that the charger cannot hurt, is a charge at someone aboard."""
    if isinstance(target, Vehicle) and (target.body == "bike" or not blow(state, model, target)):
        aboard = [one for one in occupants(state, target) if knows(model.side, one) and not protected(state, one)]
        return aboard[0] if aboard else target
    return target


@action("charge", "Charge", Model, applies=_on_its_feet, objections=_may_charge, key="C", gesture="target")
async def charge(c: Context, model: Model) -> None:
    in_plain_sight(c, model)
    state, given = c.state, "target" in c.args

    def why_not(one: Unit) -> Refusal | None:
        far = out_of_reach(c, model, one, model.allowance)
        return Refusal(f"{one.name} is too far away.", "charge") if far else protected(state, one)

    ours = [one for one in state.all(Vehicle) if given and one.side == model.side and open_to(state, model, one)]
    among = [*targets(state, model.side), *ours]
    if given and all(one.id != c.args["target"] for one in among):
        raise Refusal(f"{model.name} cannot charge that.", "charge", firm=True)
    title = f"Who does {model.name} charge?"
    target = await c.pick("target", among, by=model.side, why_not=why_not, title=title, rule="charge")
    if isinstance(target, Vehicle) and open_to(state, model, target) and not has(model, "large-target"):
        return await get_in(c, model, target)
    return await _charge(c, model, _quarry(state, model, target))


async def charge_unannounced(c: Context, model: Model) -> None:
    """One that is entered with its fight, whose sheet then serves for both."""
    title = f"Who does {model.name} fight?"
    target = await c.pick("target", targets(c.state, model.side), by=None, title=title, rule="charge")
    await _charge(c, model, _quarry(c.state, model, target), announced=False)


async def _charge(c: Context, model: Model, target: Unit, *, announced: bool = True) -> None:
    state = c.state
    if isinstance(target, Vehicle):
        c.require(blow(state, model, target), f"{model.name} cannot hurt {target.name}.", "vehicle-fight")
    require_on_map(c, lambda: model.level == target.level, f"{target.name} is on another floor.", "stairs")
    await find_sight(c, model, place_of(state, target), target, "charge")
    model = c.change(model, level=target.level)
    car = carrier(state, target)
    defence = plotted(state, lambda: defended_barrier(state, model, target), None)
    across = await find_barrier(c, BODY if car and car.body == "open-top" else defence[0] if defence else 0)
    spot = [defence[1]] if defence else way_beside(state, model, car or target)
    course = await survey(c, model, spot, car or target)
    if c.reported and announced:
        await c.declare(f"{model.name} charges {target.name}", "Charge")
    if not await wakes(c, model):
        return
    if not await dares(c, model, [target], "charge"):
        c.change(model, moved=True, stopped=True, surging=False)
        return
    if await _checked_by_fire(c, c.now(model), target, course):
        return
    if await travel(c, c.now(model), course, "rushes forward") and c.now(model).active:
        _engage(c, c.now(model), c.now(target), across)


def _engage(c: Context, model: Model, target: Unit, across: int) -> None:
    state = c.state
    show(c, c.change(model, charged=True, undercover=False, across=across))
    if isinstance(target, Model):
        enemies = [target]
        if not across:
            enemies += measured(state, lambda: _also_touched(state, model, target), [])
        c.change(model, engaged=tuple(one.id for one in enemies))
        for enemy in enemies:
            show(c, c.change(enemy, engaged=(*enemy.engaged, model.id)))
    else:
        c.change(model, assaulting=target.id)
    rule = "vehicle-fight" if isinstance(target, Vehicle) else "defended-barrier" if across else "charge"
    tell(c, text := f"{model.name} charges {target.name}{' across a defended barrier' if across else ''}.", rule)
    proclaim(c, text)


def _also_touched(state: State, model: Model, target: Model) -> list[Model]:
    here = place_of(state, model)
    others = [one for one in models(state, other(model.side)) if one.id != target.id and one.at and not one.undercover]
    return [one for one in others if within(state, model, one, CONTACT) and in_line(state, here, one)]


async def _checked_by_fire(c: Context, charger: Model, target: Unit, course: Course) -> bool:
    """Whether a Trigger Happy shot stops the charge."""
    if not has(target, "trigger-happy") or "trigger-happy" in target.tried:
        return False
    ready = [gun for gun in guns(c.state, target) if gun.row.kind == "shot" and not unready(c.state, gun)]
    if not ready or target.spent or target.barred or target.engaged or target.prone or not target.alerted:
        return False
    question = f"{charger.name} charges. Does {target.name} fire?"
    rule, chance = "trigger-happy", Interrupt("trigger-happy", False, ((True, 0),))
    if not await c.agrees(rule, question, by=target.side, default=True, rule=rule, interrupt=chance):
        return False
    c.change(target, tried=(*target.tried, "trigger-happy"))
    if not await dares(c, target, [charger], "shoot at"):
        return False
    mover = body(c.state, charger)
    await shift(c, mover, cut(course.path, max(0, length(course.path) - 1)))
    show(c, target)
    show(c, charger)
    gun = replace(ready[0], row=ready[0].row.but(shots=1))
    cover = await find_cover(c, gun, place_of(c.state, target), c.now(charger))
    tell(c, f"{target.name} fires as {charger.name} closes in.", "trigger-happy")
    await loose(c, Attack(gun, [charger], lambda c, hits, face: volley(c, Shot(gun, charger, cover), hits)))
    now = c.now(charger)
    stopped = not now.active or now.barred != charger.barred or now.aboard != charger.aboard
    if stopped:
        c.change(charger, moved=True, stopped=True, spent=1, surging=False)
    return stopped
