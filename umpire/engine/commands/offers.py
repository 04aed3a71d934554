"""The actions that an audience is offered, worked out from what it knows."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from umpire.engine.rules import Action, Gesture, System
from umpire.engine.state import UMPIRE, Entity, Piece, State


@dataclass(frozen=True, slots=True)
class Offer:
    """An action, with the reason if it is not available. `piece` says that the actor is a piece."""

    action: str
    actor: str
    title: str
    side: str | None = None
    piece: bool = False
    why_not: str = ""
    rule: str = ""
    key: str = ""
    gesture: Gesture | None = None
    primary: bool = False
    umpires: bool = False
    by_hand: bool = False
    implied: bool = False


def offers(system: System, known: State, audience: str, pieces: Collection[str] | None = None) -> Iterator[Offer]:
    """The actions of the game, of the sides, and of these pieces (of all, with None), available or not."""
    if known.clock.over:
        return
    actors: dict[type[Entity], list[Entity]] = {}
    for action in system.actions:
        if not action.listed or (action.umpires and audience != UMPIRE):
            continue
        if action.actor not in actors:
            actors[action.actor] = _actors(action, known, pieces)
        for actor in actors[action.actor]:
            if (audience == UMPIRE or audience == action.side_of(known, actor)) and action.is_open_to(known, actor):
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
        action.implied and known.measuring == "none",
    )
