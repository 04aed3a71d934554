"""The actions that an audience is offered, worked out from what it knows."""

from collections.abc import Collection, Iterator

from umpire.engine.actions import Action
from umpire.engine.entities import UMPIRE, Entity, Piece
from umpire.engine.state import State
from umpire.engine.system import System
from umpire.engine.view import Offer


def offers(system: System, known: State, audience: str, pieces: Collection[str] | None = None) -> Iterator[Offer]:
    """The actions of the game, of the sides, and of these pieces (of all, with None), available or not."""
    if known.clock.over:
        return
    for action in system.actions:
        if not action.listed or (action.umpires and audience != UMPIRE):
            continue
        for actor in _actors(action, known, pieces):
            if audience in (UMPIRE, action.side_of(known, actor)) and action.applies(known, actor):
                yield _offer(action, known, actor)


def _actors(action: Action, known: State, pieces: Collection[str] | None) -> list[Entity]:
    if pieces is None or Piece not in action.actor.__mro__:
        return known.all(action.actor)
    return [actor for id in pieces if (actor := known.maybe(action.actor, id))]


def _offer(action: Action, known: State, actor: Entity) -> Offer:
    objection = next(iter(action.objections(known, actor)), None)
    return Offer(
        action.id,
        actor.id,
        action.title_for(known, actor),
        action.side_of(known, actor),
        Piece in action.actor.__mro__,
        objection.reason if objection else "",
        objection.rule if objection else "",
        action.key,
        action.gesture,
        action.primary,
        action.umpires,
        action.by_hand,
    )
