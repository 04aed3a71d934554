"""Skill Checks, Gut Checks and morale checks."""

from dataclasses import dataclass

from umpire.boards.plane import HAIR, distance
from umpire.engine.dice import D20, Reading, at_most
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.systems.mines.forces import members
from umpire.systems.mines.pieces import Figure, Soldier
from umpire.systems.mines.tables import number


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
        figure, title = self.figure, f"{self.figure.name}: {self.title}"
        reading = passing(self.needs)
        return await c.roll(
            "check", D20, reading, by=figure.side, about=figure, title=title, rule=self.rule, secret=secret
        )

    def show(self, c: Context, failed: str, passed: str) -> None:
        """Puts the number and its odds on the action's card."""

        async def outcome(c: Context) -> str:
            return passed if await self.roll(c) else failed

        c.fact(self.title, self.fact.value, self.working, self.rule)
        c.forecast("Odds", outcome, (failed, passed))


def check(state: State, figure: Figure, title: str, rule: str, *, share: int = 1, bonus: int = 0) -> Check:
    """With a `share` of 2 or 4 it is a half or a quarter check."""
    modifiers = {"bonus": bonus}
    if isinstance(figure, Soldier):
        modifiers |= {"leader": leadership(state, figure), "wounded": -number(state, "wound-penalty") * figure.wounded}
    base = f"{'Morale' if isinstance(figure, Soldier) else 'Decay Factor'} {figure.morale}"
    working = worked(base if share == 1 else f"1/{share} of {base}", modifiers)
    return Check(figure, title, divided(figure.morale, share) + sum(modifiers.values()), working, rule)


def worked(base: str, modifiers: dict[str, int]) -> str:
    return ", ".join([base, *(f"{value:+} {name}" for name, value in modifiers.items() if value)])


def leadership(state: State, man: Soldier) -> int:
    reach = number(state, "leadership-reach") + HAIR
    near = [one for one in members(state, man.unit) if one.id != man.id and distance(one.spot, man.spot) <= reach]
    return max((one.leadership or 0 for one in near if not one.broken), default=0)
