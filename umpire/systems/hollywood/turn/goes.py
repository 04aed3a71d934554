"""Whose go it is, and who may act in it."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.state import State
from umpire.systems.hollywood.lookups import this_round
from umpire.systems.hollywood.pieces import Model, Unit


def playing(state: State, unit: Unit) -> bool:
    return unit.active and state.clock.turn > 0


def its_go(state: State, unit: Unit, phase: str) -> Iterator[Refusal]:
    clock, heroics = state.clock, this_round(state).heroics
    if phase == "move" and isinstance(unit, Model) and unit.surging:
        return
    if clock.phase != phase:
        yield Refusal(f"Only in the {phase.capitalize()} phase.", "turn-order")
    if not unit.alerted:
        yield Refusal(f"{unit.name} has not been alerted.", "guards-phase")
    if heroics and unit.id not in heroics[0].band:
        yield Refusal("A heroic action comes first.", "heroic-actions")
    elif clock.side != unit.side:
        yield Refusal(f"The {state.side_name(clock.side)} are acting now.", "turn-order")
    elif heroics and phase == "move" and unit.id != heroics[0].hero:
        hero = state.maybe(Model, heroics[0].hero)
        if hero and not hero.moved and hero.aboard != unit.id:
            yield Refusal(f"{hero.name} moves first.", "yeehaw")
