"""Skill Checks, Gut Checks and morale checks."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import not_
from typing import NamedTuple

from umpire.boards.plane import HAIR
from umpire.engine.dice import D20, Reading, at_most
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, summed
from umpire.systems.mines.pieces import Figure, Soldier
from umpire.systems.mines.roster import members
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number


class Attempt(NamedTuple):
    """What bears on a check, a shot or a round of close combat."""

    state: State
    figure: Figure
    bonus: int = 0
    allies: int = 0


def is_wounded(figure: Figure) -> bool:
    return isinstance(figure, Soldier) and figure.wounded


def leadership(state: State, man: Figure) -> int:
    """The best that an unbroken leader of his unit, other than himself, is near enough to give."""
    unit = members(state, man.unit) if isinstance(man, Soldier) else []
    near = [one for one in unit if one.id != man.id and one.gap_to(man) <= number(state, "leadership-reach") + HAIR]
    return max((one.leadership or 0 for one in near if not one.broken), default=0)


WOUNDED = Row[Attempt]("wounded", lambda it: -number(it.state, "wound-penalty"), lambda it: is_wounded(it.figure))
CHECK = Modifiers[Attempt](
    "check",
    Row("bonus", lambda it: it.bonus),
    Row("leader", lambda it: leadership(it.state, it.figure), rule="leadership"),
    WOUNDED,
)


def with_naturals(needs: int) -> int:
    """A 1 always passes and a 20 always fails."""
    return min(max(needs, 1), 19)


def passing(needs: int) -> Reading[bool]:
    return at_most(with_naturals(needs))


def divided(morale: int, share: int) -> int:
    return max(1, morale // share)


@dataclass(frozen=True, slots=True)
class Check:
    """One figure's check, and how its number came about."""

    figure: Figure
    title: str
    needs: int
    working: str
    rule: str

    @property
    def fact(self) -> Fact:
        return Fact(self.title, f"{with_naturals(self.needs)} or less", self.working, self.rule)

    async def roll(self, c: Context, *, secret: bool = False) -> bool:
        figure, reading = self.figure, passing(self.needs)

        async def throw(title: str) -> bool:
            return await c.roll(
                "check", D20, reading, by=figure.side, about=figure, title=title, rule=self.rule, secret=secret
            )

        return await edge_of(c.state, figure, "check").rolled(throw, f"{figure.name}: {self.title}", not_)

    async def take(self, c: Context, passed: str, failed: str) -> bool:
        """Rolls it in the open, and tells everyone the sentence that applies."""
        passes = await self.roll(c)
        tell(c, passed if passes else failed, self.rule, [self.fact])
        return passes

    def show(self, c: Context, failed: str, passed: str) -> None:
        """Puts the number and its odds on the action's card."""

        async def outcome(c: Context) -> str:
            return passed if await self.roll(c) else failed

        c.fact(self.title, self.fact.value, self.working, self.rule)
        c.forecast("Odds", outcome, (failed, passed))


def check(state: State, figure: Figure, title: str, rule: str, *, share: int = 1, bonus: int = 0) -> Check:
    """With a `share` of 2 or 4 it is a half or a quarter check."""
    edge = edge_of(state, figure, "check")
    modifiers = [*CHECK.of(Attempt(state, figure, bonus)), *edge.modifiers()]
    working = worked(figure.rating if share == 1 else f"1/{share} of {figure.rating}", modifiers)
    working = ", ".join([working, *edge.re_roll_notes])
    return Check(figure, title, divided(figure.morale, share) + summed(modifiers), working, rule)


def worked(base: str, modifiers: Sequence[Modifier]) -> str:
    return ", ".join([base, *(f"{one.value:+} {one.name}" for one in modifiers if one.value)])
