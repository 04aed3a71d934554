"""The Fired mark: a shot with no target, since all that a miss leaves is its noise."""

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, PlayersWord, action
from umpire.engine.state import Entity, State
from umpire.mechanics.measuring import has_positions
from umpire.systems.hollywood.ground.bases import OFF_TABLE
from umpire.systems.hollywood.noise import make_noise, unheard
from umpire.systems.hollywood.pieces import Model, Unit
from umpire.systems.hollywood.secrets import proclaim, tell
from umpire.systems.hollywood.shooting.actions import can_fire, objections
from umpire.systems.hollywood.shooting.weapons import Gun, discharge, guns, spend_phase, unready

MARKED, WAS_UNDERCOVER = "marked-fired", "was-undercover"
"""They are in its `tried`, so that the mark can be taken off."""


def usual_gun(state: State, model: Model) -> Gun | None:
    """A weapon that firing does not use up. A silent one would need no mark, so it comes last."""
    lasting = [one for one in guns(state, model) if one.row.kind not in ("grenade", "fan") and not one.row.once]
    return min(lasting, key=lambda gun: (bool(unready(state, gun)), gun.row.silent), default=None)


def is_marked(piece: Entity) -> bool:
    return isinstance(piece, Unit) and MARKED in piece.tried


def _could_be_marked(state: State, model: Model) -> bool:
    """One who has fired at a target has been heard already."""
    armed = can_fire(state, model) and usual_gun(state, model) is not None
    return armed and not has_positions(state) and (is_marked(model) or not model.fired)


@action(
    "fired",
    "Fired",
    Model,
    applies=_could_be_marked,
    objections=objections,
    umpires=True,
    listed=False,
    players_word=PlayersWord(),
)
async def fired(c: Context, model: Model) -> None:
    if is_marked(model) or (gun := usual_gun(c.state, model)) is None:
        raise Refusal("That is marked already.", firm=True)
    spend_phase(c, gun)
    c.change(model, tried=(*model.tried, MARKED, *[WAS_UNDERCOVER] * model.undercover))
    tell(c, f"{model.name} fires the {gun.name}.", "shoot", model)
    proclaim(c, f"{model.name} fires.", model)
    discharge(c, gun)
    if gun.row.kind == "blast":
        make_noise(c, "explosion", OFF_TABLE, gun.side, by=model)


@action("not-fired", "Did not fire", Model, applies=lambda _, one: is_marked(one), umpires=True, listed=False)
async def not_fired(c: Context, model: Model) -> None:
    tried = tuple(one for one in model.tried if one not in (MARKED, WAS_UNDERCOVER))
    c.change(model, fired=False, tried=tried, undercover=WAS_UNDERCOVER in model.tried)
    tell(c, text := f"{model.name} did not fire.", "shoot", model)
    proclaim(c, text, model)
    unheard(c, model, "shot")
