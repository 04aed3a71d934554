"""The actions that are open to a side, worked out only as far as a player asks."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from umpire.engine.commands.offers import Offer, offers
from umpire.engine.commands.running import actions_of
from umpire.engine.rules import System
from umpire.engine.state import Entity, State


class Offered:
    """Listing every offer of a large force costs more than the move that follows, and the planner needs few."""

    def __init__(self, system: System, known: State, side: str) -> None:
        self._system, self._known, self._side = system, known, side

    def __iter__(self) -> Iterator[Offer]:
        return iter(self._all)

    def allows(self, action_id: str, actor: Entity) -> bool:
        action, known = actions_of(self._system)[action_id], self._known
        if action.umpires or not action.listed or known.clock.over or action.actor not in type(actor).__mro__:
            return False
        ours = action.side_of(known, actor) == self._side and action.applies(known, actor)
        return ours and next(iter(action.objections(known, actor)), None) is None

    @cached_property
    def _all(self) -> list[Offer]:
        return [offer for offer in offers(self._system, self._known, self._side) if not offer.why_not]

    def primaries(self) -> Iterator[tuple[str, str]]:
        for action in self._system.actions:
            actors = self._known.all(action.actor) if action.primary else ()
            yield from ((action.id, actor.id) for actor in actors if self.allows(action.id, actor))


class Listed:
    """The same questions, asked of offers that someone has picked out, such as one figure's."""

    def __init__(self, listed: Iterable[Offer]) -> None:
        self._primary = {(offer.action, offer.actor): offer.primary for offer in listed}

    def allows(self, action_id: str, actor: Entity) -> bool:
        return (action_id, actor.id) in self._primary

    def primaries(self) -> Iterator[tuple[str, str]]:
        return (key for key, primary in self._primary.items() if primary)
