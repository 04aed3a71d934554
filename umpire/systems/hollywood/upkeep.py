"""What follows every action and adjustment: loose ends, who sees whom, whose go it is, and sudden victory."""

from umpire.engine.table import Table
from umpire.systems.hollywood.damage import step_down
from umpire.systems.hollywood.deployment import muster
from umpire.systems.hollywood.missions import sudden_death
from umpire.systems.hollywood.pieces import Model, Noise, Unit, Vehicle, mission, this_round
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.watching import watch
from umpire.systems.hollywood.wounds import take_out


async def settle(t: Table) -> None:
    _tidy_models(t)
    _tidy_vehicles(t)
    if mission(t.state).alarm:
        _all_awake(t)
    if t.state.clock.turn == 0:
        muster(t)
    await watch(t)
    if t.state.clock.turn:
        pass_the_go(t)
        sudden_death(t)


def _tidy_models(t: Table) -> None:
    for model in t.state.all(Model):
        if model.status != "active":
            continue
        if not model.wounds:
            take_out(t, model)
        elif model.engaged or model.assaulting:
            enemies = [one.id for id in model.engaged if (one := t.state.maybe(Model, id)) and one.active]
            prey = t.state.maybe(Vehicle, model.assaulting)
            t.change(model, engaged=tuple(enemies), assaulting=prey.id if prey and prey.active else None)
        if not model.at and model.wounds:
            vehicle = t.state.maybe(Vehicle, model.aboard)
            if vehicle is None or not vehicle.active:
                step_down(t, model)


def _tidy_vehicles(t: Table) -> None:
    """A vehicle with no crew belongs to whoever is in it."""
    if vehicles := t.state.all(Vehicle):
        holders = {one.aboard: one.side for one in t.state.all(Model) if one.aboard}
        for vehicle in vehicles:
            if not vehicle.crewed:
                t.change(vehicle, side=holders.get(vehicle.id))


def _all_awake(t: Table) -> None:
    for noise in t.state.all(Noise):
        t.remove(noise)
    for unit in t.state.all(Unit):
        if not unit.alerted or (isinstance(unit, Model) and unit.reaction):
            t.change(unit, alerted=True, **({"facing": None, "reaction": ""} if isinstance(unit, Model) else {}))


def pass_the_go(t: Table) -> None:
    """Heroic actions come before either side's go. A hero who is charged before he can move loses his."""
    order, kept = this_round(t.state), []
    for heroic in order.heroics:
        hero = t.state.maybe(Model, heroic.hero)
        if hero and hero.engaged and not hero.moved and t.state.clock.phase == "move":
            tell(t, f"{hero.name} is charged first, and loses the heroic action.", "heroic-actions", hero)
        elif hero and hero.active:
            kept.append(heroic)
    t.change(order, heroics=tuple(kept))
    t.change(t.state.clock, side=kept[0].side if kept else next(iter(order.waiting), None))
