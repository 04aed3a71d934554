"""One piece's try at an action: whom and what it could use, and whether the requirements would be met."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.language.actions.deeds import Cast, Deed
from umpire.language.actions.live import Caught, Found, on_paper
from umpire.language.actions.piece_values import of_the_game
from umpire.language.actions.reading import cover_between, gap_from, reader, related, weapon_id
from umpire.language.actions.running import Fall, Run
from umpire.language.actions.schema import GAME
from umpire.language.actions.values import filled, holds
from umpire.language.actions.world import HIDDEN, POINT, World
from umpire.language.table.hiding import VISIBILITY, can_aim_at
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Value

MOST_TRYING = 5000
"""The effort that is spent on what is only a convenience, such as finding which targets will do."""
IN_SIGHT, NO_SIGHT = "in sight", "{target} is out of sight."


@dataclass(frozen=True)
class Attempt:
    """It has no `actor` if the action is the game's. `values` and `found` are what has been measured or asked."""

    deed: Deed
    actor: Unit | None
    target: Unit | None = None
    point: Point | None = None
    weapon: int | None = None
    values: dict[str, Value] = field(default_factory=dict)
    found: Found = field(default_factory=dict)
    caught: Caught = field(default_factory=dict)
    foregone: tuple[Fall, ...] = ()
    provoked_by: Unit | None = None

    @property
    def cast(self) -> Cast:
        actor = self.actor.id if self.actor else ""
        weapon = weapon_id(self.actor, self.weapon) if self.actor and self.weapon is not None else ""
        return Cast(actor, self.target.id if self.target else actor, weapon, POINT if self.point else None)

    def run(self, c: Context, world: World | None = None) -> Run:
        """On paper, unless it is given a world."""
        world = world or on_paper(c.state, self.actor, self.found, self.point, self.caught)
        values = of_the_game(c.state) | self.values
        return Run(c, self.deed, world, self.cast, values, foregone=list(self.foregone))

    def is_able(self, state: State) -> bool:
        able = self.deed.rule.able
        return able in ("", GAME) or holds(able, self.run(Context(state)).look_up)

    def armed(self, state: State) -> list["Attempt"]:
        """With each weapon that will do."""
        if not (self.deed.rule.weapon and self.actor):
            return [self]
        each = (replace(self, weapon=index) for index in range(len(self.actor.weapons)))
        return [one for one in each if holds(self.deed.rule.weapon, one.run(Context(state)).look_up)]

    def targets(self, state: State) -> list[Unit]:
        """Those that the actor's side knows of."""
        kind, actor = self.deed.rule.target, self.actor
        if kind == "marker":
            pieces = [one for one in state.all(Unit) if one.is_marker and not one.out]
        else:
            pieces = related(state, actor, "friends" if kind == "friend" else "enemies")
        return [one for one in pieces if VISIBILITY.knows(state, actor.side if actor else None, one)]

    def as_measured(self, state: State) -> "Attempt":
        """As the board has it, with each question at its usual answer."""
        values: dict[str, Value] = {name: self.usual_answer(name) for name in self.deed.rule.ask}
        if self.actor and (end := self.target.point if self.target else self.point):
            values["range"] = gap_from(state, self.target or end, self.actor)
            if "cover" in self.deed.reads:
                values["cover"] = cover_between(state, self.actor.point, end)
            if self.target and self.deed.rule.target == "visible-enemy":
                values[IN_SIGHT] = can_aim_at(state, self.actor, self.target)
        return replace(self, values=self.values | values)

    def before_it_shows_itself(self, state: State) -> "Attempt":
        """An attack gives a piece away before its steps are done, and they ask whether it came from hiding."""
        if not (self.actor and f"actor.{HIDDEN}" in self.deed.reads):
            return self
        was: Found = {(self.actor.id, HIDDEN): reader(state, self.actor.side)(self.actor.id, HIDDEN)}
        return replace(self, found=was | self.found)

    def usual_answer(self, question: str) -> bool:
        """No, unless the action needs a yes."""
        return question in self.deed.rule.require

    def unmet(self, state: State) -> Iterator[str]:
        run = self.run(Context(state))
        yield from run.unmet()
        if not self.values.get(IN_SIGHT, True):
            yield filled(NO_SIGHT, run.look_up)

    def possible(self, state: State, among: list[Unit] | None = None) -> Iterator["Attempt"]:
        """Each way that the board allows, nearest target first. Sight and cover are costly, so range is tried first."""
        armed, actor = self.armed(state), self.actor
        if not (armed and actor and self.deed.rule.target not in (None, "point")):
            yield from (way for one in armed if not any((way := one.as_measured(state)).unmet(state)))
            return
        c, world = Context(state), on_paper(state, actor)
        rests_on_range = not (self.deed.rule.ask or any("cover" in one.lower() for one in self.deed.rule.require))
        gaps = [(gap_from(state, one, actor), one) for one in (self.targets(state) if among is None else among)]
        for gap, target in sorted(gaps, key=lambda pair: pair[0]):
            for one in armed if c.effort < MOST_TRYING else ():
                aimed = replace(one, target=target, values=one.values | {"range": gap})
                if not (rests_on_range and aimed.run(c, world).unmet()):
                    way = aimed.as_measured(state)
                    if way.values.get(IN_SIGHT, True) and (rests_on_range or not way.run(c, world).unmet()):
                        yield way

    def in_words(self, run: Run) -> str:
        deed = self.deed
        if deed.rule.says:
            return filled(deed.rule.says, run.look_up).rstrip(".")
        whom = f" {'against' if deed.is_hostile else 'on'} {self.target.name}" if self.target else ""
        joint = "for" if deed.rule.when and not whom else "by"
        return f"{deed.title} {joint} {self.actor.name}{whom}" if self.actor else deed.title
