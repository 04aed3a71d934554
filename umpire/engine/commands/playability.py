"""Whether a game can go on from a state that the umpire has made by hand."""

from umpire.engine.commands.offers import offers
from umpire.engine.errors import BadInput
from umpire.engine.rules import System
from umpire.engine.state import EVERYONE, UMPIRE, Entity, Side, State


def check_sides(state: State, entity: Entity) -> None:
    for side in (entity.owner, state.clock.side, state.clock.winner):
        if side and not state.maybe(Side, side):
            raise BadInput(f"There is no side {side!r}.")


def check_playable(system: System, before: State, after: State, id: str) -> None:
    """A value can fit its field and not the game. Once stored, it could keep the game from being drawn at all."""
    try:
        for audience in (EVERYONE, *after.sides):
            system.scene(system.known(after, audience), audience)
        phases = system.scene(after, UMPIRE).phases
        list(offers(system, after, UMPIRE, (id,)))
        stuck = _is_stuck(system, after) and not _is_stuck(system, before)
    except LookupError as error:
        raise BadInput(f"With that change the game would refer to {error}, which it does not have.") from None
    except (ArithmeticError, AttributeError, StopIteration, TypeError, ValueError):
        raise BadInput("The game could not be shown with that value, so nothing changed.") from None
    if id == "clock" and phases and after.clock.phase not in (*phases, before.clock.phase):
        raise BadInput(f"The phases of that turn are: {', '.join(phases)}.")
    if stuck:
        raise BadInput(
            "With that change nobody could do anything. Change the turn and the phase together, or use Undo."
        )


def _is_stuck(system: System, state: State) -> bool:
    campaign = system.campaign
    if state.clock.over or (campaign and campaign.system.id == system.id and campaign.fixtures(state)):
        return False
    return all(offer.why_not for pieces in ((), None) for offer in offers(system, state, UMPIRE, pieces))
