"""Taking off a mark of movement that was put on the wrong figure, with its noise."""

from umpire.engine.rules import Context, action
from umpire.engine.state import Entity
from umpire.mechanics.measuring import plotted
from umpire.systems.hollywood.lookups import armoured, body, occupants
from umpire.systems.hollywood.noise import unheard
from umpire.systems.hollywood.pieces import ALLIES, Model, Unit
from umpire.systems.hollywood.secrets import proclaim, tell
from umpire.systems.hollywood.turn.goes import playing

TOO_FAST = "vehicle-move"


def has_run(piece: Entity) -> bool:
    return (isinstance(piece, Model) and piece.ran) or (isinstance(piece, Unit) and piece.barred == TOO_FAST)


def has_climbed(piece: Entity) -> bool:
    return isinstance(piece, Model) and piece.leapt


def _say(c: Context, text: str, rule: str, unit: Unit) -> None:
    tell(c, text, rule, unit)
    proclaim(c, text, unit)


def _slow_down(c: Context, model: Model) -> None:
    """Either mark keeps its one counter. With neither, it has crept or stood still."""
    if model.ran:
        return
    spent = 0.5 if model.leapt else plotted(c.state, lambda: min(model.spent, 0.5), 0)
    c.change(model, spent=spent, moved=model.moved and bool(spent or model.charged))
    if model.side == ALLIES and not model.leapt:
        unheard(c, model, "move")


@action("not-ran", "Did not run", Unit, applies=playing, umpires=True, listed=False)
async def not_ran(c: Context, unit: Unit) -> None:
    """A car has still driven, and been heard, but slowly enough for a shot."""
    if armoured(car := body(c.state, unit)):
        for one in (car, *occupants(c.state, car)):
            c.change(one, barred="" if one.barred == TOO_FAST else one.barred)
        _say(c, f"{car.name} drove slowly.", TOO_FAST, car)
    elif isinstance(unit, Model):
        _say(c, f"{unit.name} did not run.", "move", unit)
        _slow_down(c, c.change(unit, ran=False))


@action("not-climbed", "Did not climb", Model, applies=playing, umpires=True, listed=False)
async def not_climbed(c: Context, model: Model) -> None:
    _say(c, f"{model.name} did not climb.", "climb", model)
    _slow_down(c, c.change(model, leapt=False))
