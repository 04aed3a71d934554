"""How the computer plays: shake the defenders, then go in. It counts everything in enemy squads shaken."""

from collections.abc import Iterator

from umpire.engine.rules.tactics import Idea, Tactics
from umpire.engine.state import Entity, State
from umpire.systems.falklands.counters import kind
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.sequence.impulses import OPERATIONS, activated
from umpire.systems.falklands.stacks import locked, surviving
from umpire.systems.falklands.tactics.fire import barrage_centre, best_hex, reaction, shots, support
from umpire.systems.falklands.tactics.moves import moves

ORDER = ("plane", "ship", "team", "sniper", "vehicle", "helicopter", "half-squad", "squad", "hero")
"""Fire support goes first, so that the rifles find the enemy already shaken. Leaders who are left behind go last."""


def actors(state: State, side: str) -> list[Entity]:
    if state.clock.phase != OPERATIONS or state.clock.side != side:
        return []
    able = activated(state, side) or [one for one in surviving(state, side) if not one.marked or locked(state, one)]
    ranks = {what: rank for rank, what in enumerate(ORDER)}
    return [*sorted((one for one in able if not one.carrier), key=lambda one: ranks.get(kind(state, one), len(ORDER)))]


def ideas(state: State, unit: Unit) -> Iterator[Idea]:
    if locked(state, unit):
        yield Idea(1.0 * (not unit.shaken), "fight")
    else:
        yield from (*shots(state, unit), *support(state, unit), *moves(state, unit))


TACTICS = Tactics(actors, ideas, {"reaction": reaction, "hex": best_hex, "centre": barrage_centre})
