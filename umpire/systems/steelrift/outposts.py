"""Bunkers' Command order, and what only infantry do."""

from collections.abc import Iterator

from umpire.boards.plane import HAIR, around, distance
from umpire.engine.errors import Refusal
from umpire.engine.fields import Spot
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.engine.words import inches
from umpire.systems.steelrift import mines, turns, zones
from umpire.systems.steelrift.land import land
from umpire.systems.steelrift.orders import COMMAND, carry_out, may_be_commanded, order, spend_command
from umpire.systems.steelrift.pieces import Activation, Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import fielded

COMMANDS = 2


@order("command", "Command", applies=lambda _, model: model.kind == "bunker", key="C")
async def command(c: Context, bunker: Model, _: Activation) -> None:
    c.change(c.state.get(Activation, "activation"), commands=COMMANDS)
    c.log(f"{bunker.name} Commands: up to two squads may each take an order.", COMMAND)


def _waiting(state: State, squad: Model) -> bool:
    return state.clock.turn > 0 and bool(squad.inside) and not squad.lost


@action("muster", "Muster", Model, applies=_waiting, objections=may_be_commanded, key="M")
async def muster(c: Context, squad: Model) -> None:
    await carry_out(c, squad, "muster", _step_out)


async def _step_out(c: Context, squad: Model, _: Activation) -> None:
    bunker = c.state.maybe(Model, squad.inside)
    if bunker is None:
        raise Refusal("Its bunker is gone.", COMMAND, firm=True)
    gap = numbers(c.state).inches("muster")
    reach, here, others = bunker.radius + squad.radius + gap, land(c.state), fielded(c.state)
    rim = around(bunker.centre, reach - 0.1, 10, zones.facing_in(c.state, squad.side))
    hints = tuple(point for point in rim if here.fits(squad, point, others))
    point = hints[0] if hints else bunker.centre
    if c.state.measuring != "none":
        field, title = Spot(bunker.centre, reach, hints), f"Where does {squad.name} muster?"
        point = await c.choose("spot", field, by=squad.side, default=point, title=title, rule=COMMAND)
    if not here.table.holds(point):
        raise Refusal("That is off the table.", COMMAND, firm=True)
    if c.state.measuring == "map":
        beside = distance(point, bunker.centre) <= reach + HAIR
        c.require(beside, f"That is more than {inches(gap)} from {bunker.name}.", COMMAND)
        c.require(here.fits(squad, point, others), "The squad does not fit there.", COMMAND)
    c.change(squad, inside=None, at=point)
    c.log(f"{squad.name} musters beside {bunker.name}.", COMMAND)


def _may_lay(state: State, bunker: Model) -> Iterator[Refusal]:
    yield from mines.has_mines(state, bunker)
    if not turns.is_active(state, bunker):
        yield Refusal("It needs its own Command order.", COMMAND, firm=not turns.playing(state))
    yield from may_be_commanded(state, bunker)


def _standing(state: State, model: Model) -> bool:
    return state.clock.turn > 0 and model.kind == "bunker" and model.on_table


@action("bunker-mine", "Lay a mine", Model, applies=_standing, objections=_may_lay, key="N")
async def bunker_mine(c: Context, bunker: Model) -> None:
    spend_command(c, bunker)
    await mines.lay_one(c, bunker, COMMAND)


@order("dig-in", "Dig In", applies=lambda _, model: model.kind == "infantry", key="D")
async def dig_in(c: Context, squad: Model, _: Activation) -> None:
    c.change(squad, dug_in=True)
    c.log(f"{squad.name} Digs In.", "infantry")
