"""The findings of one action. Each is asked only when a rule needs it, and only once."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from umpire.engine.fields import INCHES, Field, Flag, Option, Pick, pick
from umpire.engine.rules import Context
from umpire.mechanics.measuring import which
from umpire.systems.steelrift.ground.land import Arc, Sight, arc_of, between, land, nearest_first
from umpire.systems.steelrift.pieces import Mine, Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, unit

R = TypeVar("R")

SIGHTS: dict[Sight, str] = {
    "open": "In the open",
    "covering": "Covering",
    "blocking": "Blocking",
    "hidden": "Out of sight",
}
SIGHT = Pick(tuple(Option(value, label) for value, label in SIGHTS.items()))
ARC = pick("front", "side", "rear")


class Findings:
    """`actor` and `target` go unnamed in the titles of findings."""

    def __init__(self, c: Context, actor: Model | None = None, target: Model | None = None) -> None:
        self.c = c
        self.actor, self.target = actor, target
        self._found: dict[tuple[str, str], Any] = {}

    async def find(
        self, name: str, about: str, field: Field, measure: Callable[[], R], default: R, title: str, rule: str
    ) -> R:
        if (name, about) not in self._found:
            fresh = name not in ("range", "sight", "arc")
            self._found[name, about] = await self.c.find(
                name, field, measure, default=default, about=about, title=title, rule=rule, fresh=fresh
            )
        found: R = self._found[name, about]
        return found

    async def range(self, a: Model, b: Model | Mine) -> float:
        title = self._title("Range", a, b)
        return await self.find("range", f"{a.id}>{b.id}", INCHES, lambda: between(a, b), 4.0, title, "measuring")

    async def sight(self, a: Model, b: Model | Mine) -> Sight:
        here, title = land(self.c.state), self._title("Sight", a, b)
        return await self.find(
            "sight", f"{a.id}>{b.id}", SIGHT, lambda: here.sees(a, b), "open", title, "line-of-sight"
        )

    async def seeing(self, models: Sequence[Model], target: Model | Mine) -> list[Model]:
        return [one for one in models if await self.sight(one, target) != "hidden"]

    async def arc(self, a: Model, b: Model) -> Arc:
        if not b.is_hev:
            return "front"
        title = self._title("Arc", a, b)
        return await self.find("arc", f"{a.id}>{b.id}", ARC, lambda: arc_of(b, a.centre), "front", title, "arcs")

    async def flag(
        self, name: str, about: Model, measure: Callable[[], bool], title: str, rule: str, *, default: bool = False
    ) -> bool:
        return await self.find(name, about.id, Flag(), measure, default, title, rule)

    async def around(self, target: Model, reach: float, among: list[Model]) -> list[Model]:
        """Those under a Blast, in the order given."""
        key, title = ("splash", f"{target.id}-{reach:g}"), f"Within {reach:g}″ of {target.name}"
        if key not in self._found:
            self._found[key] = await which(
                self.c, "splash", title, nearest_first(among, target), lambda one: between(one, target) <= reach,
                "trait-blast", about=key[1],
            )  # fmt: skip
        return [one for one in among if one in self._found[key]]

    async def near(self, trait: str, among: list[Model], model: Model) -> bool:
        """Whether any of a model's unit is within reach of one of these that has the trait."""
        row, sources = numbers(self.c.state).kit(trait), carriers(among, trait)
        if not sources:
            return False
        gaps = [between(source, one) for source in sources for one in unit(self.c.state, model)]
        title = row.name if model in (self.actor, self.target) else f"{row.name} near {model.name}"
        return await self.flag(trait, model, lambda: any(gap <= row.reach for gap in gaps), title, trait)

    async def accept(self, allowed: object, reason: str, rule: str) -> None:
        """Refuses on a finding only once the umpire has had the chance to correct it."""
        if not allowed:
            await self.c.review()
        self.c.require(allowed, reason, rule)

    async def require_sight(self, models: Sequence[Model], target: Model | Mine) -> None:
        await self.accept(await self.seeing(models, target), f"{target.name} is out of sight.", "line-of-sight")

    def _title(self, what: str, a: Model, b: Model | Mine) -> str:
        start = "" if self.actor and a.id == self.actor.id else f" from {a.name}"
        return what + start + ("" if self.target and b.id == self.target.id else f" to {b.name}")
