"""Blinds: numbered markers where the Axis's unseen enemies might be. Some are decoys. These are house rules."""

from umpire.boards.measured.board import vicinity
from umpire.engine.dice import deck, drawn
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, State, remembered_each
from umpire.mechanics.scenes import shown_at
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.lookups import models
from umpire.systems.hollywood.pieces import ALLIES, Blind, Model


def uses_blinds(state: State) -> bool:
    return bool(state.option("blinds") == "on")


async def tend_blinds(c: Context) -> None:
    """Once it is settled who is seen."""
    for decoy in filter(None, _found_out(c.state.all(Model))):
        _expose(c, decoy)
    if not (uses_blinds(c.state) or c.state.all(Blind)):
        return
    await deal_numbers(c)
    wanted = [_blind_of(c.state, one) for one in sorted(_under_blinds(c.state), key=lambda one: one.blind)]
    for blind in c.state.all(Blind):
        if all(one.id != blind.id for one in wanted):
            c.remove(blind)
    for blind in wanted:
        if c.state.maybe(Blind, blind.id) != blind:
            c.put(blind)


@remembered_each(1)
def _found_out(model: Model) -> Model | None:
    return model if model.is_dummy and (model.shown or model.sighting) and not model.in_reserve else None


def _expose(c: Context, decoy: Model) -> None:
    c.remove(decoy)
    name = f"Blind {decoy.blind}" if decoy.blind else f"What was seen {vicinity(c.state, decoy.at)}"
    announce(c, f"{name} was a decoy, and is taken off.", "decoy")
    c.job(f"{name} was a decoy: take it off", to=EVERYONE)


def _under_blinds(state: State) -> list[Model]:
    return [one for one in models(state, ALLIES) if one.at and not one.shown] if uses_blinds(state) else []


async def deal_numbers(c: Context) -> None:
    """At random, so that a number says nothing of a model's place in the roster."""
    if not (newcomers := [one for one in _under_blinds(c.state) if not one.blind]):
        return
    first = 1 + max((one.blind for one in c.state.all(Model)), default=0)
    numbers = [str(first + index) for index in range(len(newcomers))]
    for model in newcomers:
        number = numbers[0]
        if len(numbers) > 1:
            number = await c.roll("blind", deck("blinds", numbers), drawn(), by=None, rule="blinds", secret=True)
        numbers.remove(number)
        c.change(model, blind=int(number))


def _blind_of(state: State, model: Model) -> Blind:
    number, at = model.blind, shown_at(state, model.at)
    place = {"at": at, "level": model.level if at else 0}
    return Blind(
        id=f"blind/{number}", order=number, name=f"Blind {number}", label=f"?{number}"[:4], side=ALLIES, **place
    )
