"""What follows every action and adjustment: loose ends, who sees whom, whose go it is, and sudden victory."""

from umpire.engine.rules import Context
from umpire.systems.hollywood.damage import step_down
from umpire.systems.hollywood.deployment import muster
from umpire.systems.hollywood.missions import sudden_death
from umpire.systems.hollywood.pieces import Model, Noise, Unit, Vehicle, mission, this_round
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.watching import watch
from umpire.systems.hollywood.wounds import take_out


async def settle(c: Context) -> None:
    _tidy_models(c)
    _tidy_vehicles(c)
    if mission(c.state).alarm:
        _all_awake(c)
    if c.state.clock.turn == 0:
        muster(c)
    await watch(c)
    if c.state.clock.turn:
        pass_the_go(c)
        sudden_death(c)


def _tidy_models(c: Context) -> None:
    for model in c.state.all(Model):
        if model.status != "active":
            continue
        if not model.wounds:
            take_out(c, model)
        elif model.engaged or model.assaulting:
            enemies = [one.id for id in model.engaged if (one := c.state.maybe(Model, id)) and one.active]
            prey = c.state.maybe(Vehicle, model.assaulting)
            c.change(model, engaged=tuple(enemies), assaulting=prey.id if prey and prey.active else None)
        if not model.at and model.wounds:
            vehicle = c.state.maybe(Vehicle, model.aboard)
            if vehicle is None or not vehicle.active:
                step_down(c, model)


def _tidy_vehicles(c: Context) -> None:
    """A vehicle with no crew belongs to whoever is in it."""
    if vehicles := c.state.all(Vehicle):
        holders = {one.aboard: one.side for one in c.state.all(Model) if one.aboard}
        for vehicle in vehicles:
            if not vehicle.crewed:
                c.change(vehicle, side=holders.get(vehicle.id))


def _all_awake(c: Context) -> None:
    for noise in c.state.all(Noise):
        c.remove(noise)
    for unit in c.state.all(Unit):
        if not unit.alerted or (isinstance(unit, Model) and unit.reaction):
            c.change(unit, alerted=True, **({"facing": None, "reaction": ""} if isinstance(unit, Model) else {}))


def pass_the_go(c: Context) -> None:
    """Heroic actions come before either side's go. A hero who is charged before he can move loses his."""
    order, kept = this_round(c.state), []
    for heroic in order.heroics:
        hero = c.state.maybe(Model, heroic.hero)
        if hero and hero.engaged and not hero.moved and c.state.clock.phase == "move":
            tell(c, f"{hero.name} is charged first, and loses the heroic action.", "heroic-actions", hero)
        elif hero and hero.active:
            kept.append(heroic)
    c.change(order, heroics=tuple(kept))
    c.change(c.state.clock, side=kept[0].side if kept else next(iter(order.waiting), None))
