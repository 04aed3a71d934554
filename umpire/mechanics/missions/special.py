"""A club's special rules in play: who has one, and what it does to a roll. Each game asks as it needs a number."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from umpire.engine.rules import Fact
from umpire.engine.state import Entity, State
from umpire.engine.words import signed
from umpire.mechanics.missions.places import is_among
from umpire.mechanics.missions.script import SpecialRule
from umpire.mechanics.missions.stage import RollKind
from umpire.mechanics.modifiers import Modifier, facts
from umpire.mechanics.pieces import Fighter

T = TypeVar("T")


class Special(Entity):
    """One of the scenario's special rules. `effect` is what it does to the dice, in words."""

    tag = "special-rule"

    rule: SpecialRule
    effect: str = ""

    @property
    def in_full(self) -> str:
        """Its name, its text and its effect, each a sentence."""
        parts = filter(None, (self.rule.name, " ".join(self.rule.text.split()), self.effect))
        return " ".join(one if one.rstrip("”’\"')").endswith((".", "!", "?", "…")) else f"{one}." for one in parts)

    def is_on(self, piece: Fighter) -> bool:
        return has_rule(piece, self.rule)


def has_rule(piece: Fighter, rule: SpecialRule) -> bool:
    return is_among(piece, rule.who) or piece.profile in rule.profiles


def rolls_for(state: State, rule: SpecialRule, rolls: Sequence[RollKind]) -> list[RollKind]:
    """Those that some figure with this rule makes. All will do while no figure has it."""
    bearers = [one for one in state.all(Fighter) if has_rule(one, rule)]
    return [kind for kind in rolls if not bearers or any(kind.made_by(state, one) for one in bearers)]


@dataclass(frozen=True, slots=True)
class Edge:
    """The special rules that bear on one kind of roll by one piece. A `bonus` above 0 is always in its favour."""

    rules: tuple[SpecialRule, ...] = ()

    @property
    def bonus(self) -> int:
        return sum(one.modifier for one in self.rules)

    @property
    def re_rolls(self) -> bool:
        return any(one.re_roll for one in self.rules)

    def passing(self, faces: int, of: int = 6) -> float:
        """How many faces pass once any re-roll is allowed for, given how many do at one throw."""
        faces = min(max(faces, 0), of)
        return faces + (of - faces) * faces / of if self.re_rolls else faces

    def modifiers(self, *, low_is_good: bool = False) -> list[Modifier]:
        """For a game's own table of modifiers."""
        sign = -1 if low_is_good else 1
        return [Modifier(one.name, sign * one.modifier, "") for one in self.rules if one.modifier]

    @property
    def re_roll_facts(self) -> list[Fact]:
        return [Fact(one.name, "re-roll", "if it fails") for one in self.rules if one.re_roll]

    @property
    def facts(self) -> list[Fact]:
        """All that it does, for a card or for Why?."""
        return [*facts(self.modifiers()), *self.re_roll_facts]

    @property
    def notes(self) -> list[str]:
        """All that it does, for the note beside a number."""
        return [*(f"{one.name} {signed(one.value)}" for one in self.modifiers()), *self.re_roll_notes]

    @property
    def re_roll_notes(self) -> list[str]:
        return [f"{one.name} re-rolls" for one in self.rules if one.re_roll]

    def again(self, title: str) -> str:
        """The title of a roll's second throw."""
        return f"{title} (re-roll for {self.re_roll_facts[0].name})"

    async def rolled(self, throw: Callable[[str], Awaitable[T]], title: str, failed: Callable[[T], object]) -> T:
        """Throws under this title, and once more if it has `failed` and may be re-rolled. The second throw stands."""
        result = await throw(title)
        return await throw(self.again(title)) if self.re_rolls and failed(result) else result


NO_EDGE = Edge()


def edge_of(state: State, piece: Fighter | None, roll: str) -> Edge:
    """`roll` is one of the game's `Stage.rolls`. It works from the true state or a known one."""
    specials: Sequence[Special] = state.all(Special)
    if not specials or piece is None:
        return NO_EDGE
    return Edge(tuple(one.rule for one in specials if one.rule.roll == roll and one.is_on(piece)))
