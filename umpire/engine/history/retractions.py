"""Taking back a roll or a reveal cannot make anyone forget it, so it leaves a note for those who saw it."""

from collections.abc import Iterator, Sequence

from umpire.engine.rules import Line, System, reaches
from umpire.engine.state import EVERYONE, Entity, State


def retractions(system: System, before: State, after: State, lines: Sequence[Line], verb: str) -> Iterator[Line]:
    """The notes for taking back `lines`, which led from one state to the other."""
    clock = before.clock
    rolled = [line for line in lines if line.rolls]
    for line in rolled:
        yield Line(f"{verb}: {line.text}", line.to, "", clock.turn, clock.phase, line.rule, rolls=line.rolls)
    untold = [one for one in (EVERYONE, *before.sides) if not any(reaches(line.to, one) for line in rolled)]
    if learned := tuple(one for one in untold if _learned(system, before, after, one)):
        readers = (EVERYONE,) if EVERYONE in learned else learned
        yield Line(f"{verb}: something that had been revealed.", readers, "", clock.turn, clock.phase)


def _learned(system: System, before: State, after: State, audience: str) -> bool:
    """Whether the audience came to know something that was already so, and that it had not known."""
    knew, knows = system.known(before, audience), system.known(after, audience)
    for entity in knows.all(Entity):
        truth, old = before.maybe(Entity, entity.id), knew.maybe(Entity, entity.id)
        if truth is None or old == entity:
            continue
        if old is None or any(
            value != old.__dict__.get(name) and value == truth.__dict__.get(name)
            for name, value in entity.__dict__.items()
        ):
            return True
    return False
