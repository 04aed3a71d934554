"""The rolls of a game file that a scenario's special rules can change."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from umpire.engine.rules import Fact
from umpire.language.actions.deeds import Cast, Deed
from umpire.language.actions.schema import GAME, Step
from umpire.language.actions.world import World
from umpire.mechanics.missions.special import NO_EDGE, Edge
from umpire.mechanics.missions.stage import RollKind


def roll_kinds(deeds: Sequence[Deed]) -> Iterator[RollKind]:
    """One for each name of a roll. It can be re-rolled if it is always against a number."""
    named: dict[str, list[Step]] = {}
    for deed in deeds:
        for step in changeable(deed):
            named.setdefault(str(step.roll), []).append(step)
    for name, steps in named.items():
        can_fail = all(step.at_least or step.at_most for step in steps)
        yield RollKind(name, f"rolls for {name.replace('-', ' ')}", can_fail, lambda state, unit: not unit.is_marker)


def changeable(deed: Deed) -> Iterator[Step]:
    """Its rolls that a piece makes, unless only their symbols are read."""
    for step in deed.steps:
        by_a_piece = step.by == "target" or (step.by != "umpire" and deed.rule.able != GAME)
        if step.roll and by_a_piece and step.roll in deed.reads:
            yield step


def edge_on(step: Step, cast: Cast, world: World) -> Edge:
    """That of the piece that makes this roll."""
    return NO_EDGE if step.by == "umpire" else world.edge(cast.piece(step.by, "actor"), str(step.roll))


def reasons(step: Step, edge: Edge) -> list[Fact]:
    """For a card or for Why?, where several rolls share a list."""
    return [replace(one, note=f"on {str(step.roll).replace('-', ' ')}") for one in edge.facts]
