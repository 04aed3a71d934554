"""Laying mines and clearing them. They are fired at the end of an enemy's order."""

from collections.abc import Iterator

from umpire.boards.plane import HAIR, around, distance
from umpire.engine.dice import D6, at_least
from umpire.engine.errors import Refusal
from umpire.engine.fields import Spot
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.systems.steelrift import zones
from umpire.systems.steelrift.attacks import saves
from umpire.systems.steelrift.land import land
from umpire.systems.steelrift.muster import lay
from umpire.systems.steelrift.orders import order
from umpire.systems.steelrift.pieces import Activation, Mine, Model
from umpire.systems.steelrift.survey import Survey
from umpire.systems.steelrift.tables import for_rank, numbers
from umpire.systems.steelrift.units import carriers, unit, unit_name


def has_mines(state: State, model: Model) -> Iterator[Refusal]:
    if not model.mines:
        yield Refusal("It has no mines left.", "mine-drone-carrier" if model.is_hev else "garrison-and-command")


async def lay_one(c: Context, model: Model, rule: str) -> None:
    reach, table = numbers(c.state).kit("mine-drone-carrier").reach + model.radius, land(c.state).table
    rim = around(model.centre, reach - 0.1, 8, model.heading)
    hints = tuple(point for point in rim if table.holds(point) and not zones.crowds_a_mine(c.state, point))
    point = hints[0] if hints else model.centre
    if c.state.measuring != "none":
        spacing = numbers(c.state).inches("mine-spacing")
        c.show(*(Overlay("ring", (mine.centre,), spacing, tone="bad") for mine in c.state.all(Mine)))
        field = Spot(model.centre, reach, hints)
        point = await c.choose("spot", field, by=model.side, default=point, title="Where does the mine go?", rule=rule)
    if not table.holds(point):
        raise Refusal("That is off the table.", rule, firm=True)
    if c.state.measuring == "map":
        c.require(distance(model.centre, point) <= reach + HAIR, f"That is too far from {model.name}.", rule)
        zones.require_spacing(c, point, rule)
    c.change(model, mines=max(0, model.mines - 1))
    c.log(f"{model.name} lays {lay(c, model.side, point).name}.", rule)


@order(
    "lay-mine", "Lay a mine", applies=lambda _, model: "mine-drone-carrier" in model.kit, objections=has_mines, key="N"
)
async def lay_mine(c: Context, model: Model, _: Activation) -> None:
    await lay_one(c, model, "mine-drone-carrier")


def _enemy_mines(state: State, model: Model) -> list[Mine]:
    return [mine for mine in state.all(Mine) if mine.side != model.side and mine.at]


async def _mine_in_reach(c: Context, model: Model, kit: str) -> Mine:
    mine = await c.pick("target", _enemy_mines(c.state, model), by=model.side, title="Which mine?", rule=kit)
    survey, reach = Survey(c, model), numbers(c.state).kit(kit).reach
    near = [one for one in carriers(unit(c.state, model), kit) if await survey.range(one, mine) <= reach]
    await survey.accept(near, f"{mine.name} is more than {reach:g}″ away.", kit)
    seeing = [one for one in near or [model] if await survey.sight(one, mine) != "hidden"]
    await survey.accept(seeing, f"{mine.name} is out of sight.", "line-of-sight")
    return mine


def _cleared(c: Context, model: Model, mine: Mine, done: bool, rule: str) -> None:
    if done:
        c.remove(mine)
    c.log(f"{unit_name(model)} {'clears' if done else 'fails to clear'} {mine.name}.", rule)


@order(
    "track-mine",
    "Shoot a mine",
    applies=lambda s, model: "mine-tracking" in model.kit and _enemy_mines(s, model),
    key="K",
)
async def track_mine(c: Context, model: Model, _: Activation) -> None:
    tables, rule = numbers(c.state), "mine-tracking"
    mine = await _mine_in_reach(c, model, rule)
    pool = for_rank(tables.weapons["submunitions"].damage, model.rank)
    saved = await c.roll(
        "defence", D6 * pool, saves(tables.kit(rule).roll), by=mine.side, title=f"{mine.name} defends", rule=rule
    )
    _cleared(c, model, mine, saved < pool, rule)


@order(
    "sweep", "Sweep a mine", applies=lambda s, m: carriers(unit(s, m), "minesweeper") and _enemy_mines(s, m), key="K"
)
async def sweep(c: Context, model: Model, _: Activation) -> None:
    rule = "minesweeper"
    mine = await _mine_in_reach(c, model, rule)
    needs = numbers(c.state).kit(rule).roll - (len(carriers(unit(c.state, model), rule)) - 1)
    _cleared(c, model, mine, await c.roll("sweep", D6, at_least(needs), by=model.side, about=mine, rule=rule), rule)
