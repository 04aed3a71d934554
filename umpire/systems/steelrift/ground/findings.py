"""The findings of one action. Each is asked only when a rule needs it, and only once."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from umpire.engine.fields import INCHES, Field, Flag, Number, Option, Pick, pick
from umpire.engine.rules import Context
from umpire.engine.words import inches
from umpire.mechanics.measuring import measured, which
from umpire.systems.steelrift.ground.land import Arc, Sight, arc_of, between, land, nearest_first
from umpire.systems.steelrift.pieces import Mine, Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, guns, unit, unit_name

R = TypeVar("R")

SIGHTS: dict[Sight, str] = {
    "open": "In the open",
    "covering": "Covering",
    "blocking": "Blocking",
    "hidden": "Out of sight",
}
SIGHT = Pick(tuple(Option(value, label) for value, label in SIGHTS.items()))
ARC = pick("front", "side", "rear")
NEAR, FAR = 4.0, 99
SHORT_LIST = 6


def at_the_table(c: Context) -> bool:
    """Whether the umpire is saying what happened, and there is no exact map to check it by."""
    return measured(c.state, lambda: False, c.reported)


class Findings:
    """`actor` and `target` go unnamed in the titles of findings."""

    def __init__(self, c: Context, actor: Model | None = None, target: Model | None = None) -> None:
        self.c = c
        self.actor, self.target = actor, target
        self._found: dict[tuple[str, str], Any] = {}
        self._answering: dict[tuple[str, str], Any] | None = None

    def for_the_reply(self, actor: Model, target: Model) -> "Findings":
        """Without an exact map, Return Fire starts from the range and the cover that the Engage had."""
        reply = Findings(self.c, actor, target)
        reply._answering = measured(self.c.state, lambda: None, self._found)
        return reply

    async def find(
        self, name: str, about: str, field: Field, measure: Callable[[], R], default: R, title: str, rule: str
    ) -> R:
        if (name, about) not in self._found:
            fresh = name != "range" or self._answering is not None
            guess = "a guess" if name == "sight" and self._answering is not None else ""
            back = ">".join(reversed(about.split(">"))) if name == "range" else ""
            self._found[name, about] = await self.c.find(
                name, field, measure, default=default, about=about, title=title, rule=rule, fresh=fresh, converse=back,
                guess=guess,
            )  # fmt: skip
        found: R = self._found[name, about]
        return found

    async def range(self, a: Model, b: Model | Mine) -> float:
        title, field = self._title("Range", a, b), self._bands(a, b)
        if (known := (self._answering or {}).get(("range", self._pair(b, a)))) is not None:
            return await self.find("range", self._pair(a, b), field, lambda: float(known), known, title, "measuring")
        usual = self._usual_range(a, b)
        return await self.find("range", self._pair(a, b), field, lambda: between(a, b), usual, title, "measuring")

    def _usual_range(self, a: Model, b: Model | Mine) -> float:
        """With no positions, a shot at the table starts in the furthest band in which the firer has one."""
        if not (self.c.reported and isinstance(b, Model)):
            return NEAR
        armed = (gun for gun in guns(self.c.state, unit(self.c.state, a)) if not gun.is_melee and gun.left != 0)
        return max((gun.weapon.short or FAR for gun in armed), default=NEAR)

    async def sight(self, a: Model, b: Model | Mine) -> Sight:
        here, title, pair = land(self.c.state), self._title("Sight", a, b), self._pair(a, b)
        if self._answering is None:
            return await self.find("sight", pair, SIGHT, lambda: here.sees(a, b), "open", title, "line-of-sight")
        earlier = self._answering.get(("sight", self._pair(b, a)), "open")
        back: Sight = "blocking" if earlier == "hidden" else earlier
        return await self.find("sight", pair, SIGHT, lambda: back, back, title, "line-of-sight")

    async def seeing(self, models: Sequence[Model], target: Model | Mine) -> list[Model]:
        return [one for one in models if await self.sight(one, target) != "hidden"]

    async def arc(self, a: Model, b: Model) -> Arc:
        if not b.is_hev:
            return "front"
        title = self._title("Arc", a, b)
        return await self.find("arc", self._pair(a, b), ARC, lambda: arc_of(b, a.centre), "front", title, "arcs")

    async def flag(
        self, name: str, about: Model, measure: Callable[[], bool], title: str, rule: str, *, default: bool = False
    ) -> bool:
        return await self.find(name, about.id, Flag(), measure, default, title, rule)

    async def around(self, target: Model, reach: float, among: list[Model]) -> list[Model]:
        """Those under a Blast, in the order given. At the table a long list stays folded until it is wanted."""
        key, title = ("splash", f"{target.id}-{reach:g}"), f"Within {reach:g}″ of {target.name}"

        def under(one: Model) -> bool:
            return between(one, target) <= reach

        if len(among) > SHORT_LIST and at_the_table(self.c):
            asked = f"Others in {inches(reach)}"
            if not await self.find(
                "crowded", key[1], Flag(), lambda: any(map(under, among)), False, asked, "trait-blast"
            ):
                return []
        if key not in self._found:
            ranked = nearest_first(among, target)
            self._found[key] = await which(self.c, "splash", title, ranked, under, "trait-blast", about=key[1])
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
        if not allowed and not self.c.reported:
            await self.c.review()
        self.c.require(allowed, reason, rule)

    async def require_sight(self, models: Sequence[Model], target: Model | Mine) -> None:
        await self.accept(await self.seeing(models, target), f"{target.name} is out of sight.", "line-of-sight")

    def _pair(self, a: Model | Mine, b: Model | Mine) -> str:
        """At the table a squadron has one range, one sight and one arc."""

        def key(one: Model | Mine) -> str:
            as_one = isinstance(one, Model) and one.in_squadron and at_the_table(self.c)
            return f"{one.side}:{unit_name(one)}" if as_one and isinstance(one, Model) else one.id

        return f"{key(a)}>{key(b)}"

    def _bands(self, a: Model, b: Model | Mine) -> Number:
        """The ranges at which something changes for either unit, so that a band serves the reply too."""
        if not isinstance(b, Model):
            return INCHES
        state = self.c.state
        both = [*unit(state, a), *unit(state, b)]
        limits = {gun.weapon.short for gun in guns(state, both) if gun.weapon.short}
        if carriers(both, "optic-camouflage"):
            limits.add(numbers(state).kit("optic-camouflage").reach)
        return replace(INCHES, bands=(*((f"To {inches(one)}", one) for one in sorted(limits)), ("Further", FAR)))

    def _title(self, what: str, a: Model, b: Model | Mine) -> str:
        start = "" if self.actor and self._pair(a, b) == self._pair(self.actor, b) else f" from {a.name}"
        return what + start + ("" if self.target and b.id == self.target.id else f" to {b.name}")
