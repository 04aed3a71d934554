"""An action that is ready to be run, and the pieces that play its parts."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from umpire.engine.words import titled
from umpire.language.actions.schema import GAME, ActionRule, Rulebook, Step


@dataclass(frozen=True)
class Deed:
    """An action that has been checked. `reads` is every name in it, or in an outcome that it may reach."""

    id: str
    rule: ActionRule
    book: Rulebook
    reads: frozenset[str]
    rests_on: frozenset[str]
    """Those that its modifiers and steps read."""
    in_steps: frozenset[str]
    statuses: Collection[str]
    outcomes: tuple[str, ...]
    """Those that it may reach."""
    steps: tuple[Step, ...]
    """Every step that it may reach, however deep."""
    shared: Mapping[str, str] = field(default_factory=dict)
    """Whether each track that is not a piece's is a `side`'s or the `game`'s."""

    @property
    def game_counts(self) -> list[str]:
        return [id for id, owner in self.shared.items() if owner == GAME]

    @property
    def title(self) -> str:
        return self.rule.title or titled(self.id)

    @property
    def is_hostile(self) -> bool:
        return self.rule.target in ("enemy", "visible-enemy", "point")

    @cached_property
    def rolls(self) -> bool:
        return any(step.roll or step.table for step in self.steps)

    @cached_property
    def has_an_area(self) -> bool:
        return any(step.each for step in self.steps)

    @cached_property
    def parts(self) -> dict[str, tuple[str, ...]]:
        """What is read after a dot, of each roll that has any such."""
        read = [name.partition(".") for name in sorted(self.reads)]
        rolls = {step.roll for step in self.steps}
        return {
            roll: tuple(part for name, _, part in read if name == roll and part)
            for roll, dot, _ in read
            if dot and roll in rolls
        }

    @property
    def results(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.result for step in self.steps if step.result))

    def outcome(self, id: str) -> tuple[Step, ...]:
        return self.rule.outcomes.get(id) or self.book.outcomes.get(id, ())


@dataclass(frozen=True, slots=True)
class Cast:
    """Who `actor`, `target` and `weapon` are, as the world knows them. With no target, the actor is its own."""

    actor: str
    target: str
    weapon: str = ""
    centre: str | None = None
    """What `each` measures from, if not the target."""
    caught: bool = False
    """Whether the target is one of an `each`."""

    def piece(self, role: str | None, otherwise: str = "target") -> str:
        return {"actor": self.actor, "target": self.target, "weapon": self.weapon}[role or otherwise]

    def centre_for(self, role: str | None) -> str:
        return self.piece(role) if role or self.centre is None else self.centre

    def other(self, role: str) -> str:
        return self.target if role == "actor" else self.actor

    def subject(self, step: Step) -> str | None:
        """The one piece that a step changes, if it changes just one."""
        if step.amounts or step.status or step.clear or step.retreat:
            return self.piece(step.who)
        if step.advance:
            return self.piece(step.who, "actor")
        return self.piece(step.remove) if step.remove else None
