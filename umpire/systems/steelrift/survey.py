"""The findings of one action. Each is asked only when a rule needs it, and only once."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from umpire.engine.fields import INCHES, Field, Flag, Option, Pick, PickMany, pick
from umpire.engine.rules import Context, piece_option
from umpire.systems.steelrift.land import Arc, Sight, arc_of, between, land
from umpire.systems.steelrift.pieces import Mine, Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, unit

R = TypeVar("R")
P = TypeVar("P", Model, Mine)

SIGHTS: dict[Sight, str] = {
    "open": "In the open",
    "covering": "Covering",
    "blocking": "Blocking",
    "hidden": "Out of sight",
}
SIGHT = Pick(tuple(Option(value, label) for value, label in SIGHTS.items()))
ARC = pick("front", "side", "rear")


class Survey:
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
        def measure() -> Sight:
            return land(self.c.state).sees(a, b)

        title = self._title("Sight", a, b)
        return await self.find("sight", f"{a.id}>{b.id}", SIGHT, measure, "open", title, "line-of-sight")

    async def arc(self, a: Model, b: Model) -> Arc:
        if not b.is_hev:
            return "front"

        def measure() -> Arc:
            return arc_of(b, a.centre)

        return await self.find("arc", f"{a.id}>{b.id}", ARC, measure, "front", self._title("Arc", a, b), "arcs")

    async def flag(
        self, name: str, about: Model, measure: Callable[[], bool], title: str, rule: str, *, default: bool = False
    ) -> bool:
        return await self.find(name, about.id, Flag(), measure, default, title, rule)

    async def which(
        self, name: str, about: str, among: Sequence[P], test: Callable[[P], bool], title: str, rule: str
    ) -> list[P]:
        """Those of some pieces that pass a test of position."""
        if not among:
            return []
        field = PickMany(tuple(map(piece_option, among)))
        none: list[str] = []
        ids = await self.find(name, about, field, lambda: [one.id for one in among if test(one)], none, title, rule)
        return [one for one in among if one.id in ids]

    async def near(self, trait: str, among: list[Model], model: Model) -> bool:
        """Whether any of a model's unit is within reach of one of these that has the trait."""
        sources, row = carriers(among, trait), numbers(self.c.state).kit(trait)
        if not sources:
            return False
        models = unit(self.c.state, model)

        def measure() -> bool:
            return any(between(source, one) <= row.reach for source in sources for one in models)

        return await self.flag(
            trait,
            model,
            measure,
            row.name if model in (self.actor, self.target) else f"{row.name} near {model.name}",
            trait,
        )

    async def accept(self, allowed: object, reason: str, rule: str) -> None:
        """Refuses on a finding only once the umpire has had the chance to correct it."""
        if not allowed:
            await self.c.review()
        self.c.require(allowed, reason, rule)

    def _title(self, what: str, a: Model, b: Model | Mine) -> str:
        start = "" if self.actor and a.id == self.actor.id else f" from {a.name}"
        return what + start + ("" if self.target and b.id == self.target.id else f" to {b.name}")


def nearest_first(models: Sequence[Model], to: Model | Mine) -> list[Model]:
    return sorted(models, key=lambda model: between(model, to))
