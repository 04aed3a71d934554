"""Where things go: a path or a spot asked for and checked, and a squadron kept together.

On the map a move is routed and checked. On a sketch it is drawn as it was given. With no positions nothing is asked.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from umpire.boards.plane import (
    HAIR,
    ahead,
    along,
    around,
    bearing,
    cut,
    distance,
    length,
    off_axis,
    sector,
    tidy,
    towards,
    wedge,
)
from umpire.engine.errors import Refusal
from umpire.engine.fields import Path, Spot
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.measuring import how_far, map_objects, measured, plotted, require_on_map
from umpire.mechanics.movement import ask_path, into_contact, stay_on_table
from umpire.systems.steelrift.ground.land import between, land
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import carriers, enemies, fielded, speed, together

ROUTES_TRIED = 8
PIVOT = 90


def coherence(state: State) -> float:
    return numbers(state).inches("squadron")


def cost(state: State, model: Model, path: Sequence[Point], *, plain: bool) -> float:
    """With `plain`, Rough terrain costs nothing extra."""
    return length(path) if plain else land(state).cost(model, path)


def shortened(
    state: State, model: Model, path: list[Point], reach: float, others: Sequence[Model], *, plain: bool
) -> list[Point]:
    """As much of a path as `reach` pays for, ending where the base fits."""
    gone = min(length(path), reach)
    while gone > 0:
        part = cut(path, gone)
        if cost(state, model, part, plain=plain) <= reach + HAIR and land(state).fits(model, part[-1], others):
            return part
        gone -= 0.125
    return path[:1]


def straight(state: State, model: Model, goal: Point, others: Sequence[Model]) -> list[Point]:
    """A straight line, as far as the first Blocking terrain, base or table edge."""
    path, here = [model.centre], land(state)
    for point in along([model.centre, goal], 0.05):
        if not here.fits(model, point, others):
            break
        path = [model.centre, point]
    return path


def hints(state: State, model: Model, reach: float) -> tuple[Point, ...]:
    """Towards the nearest enemies, and towards the centre."""
    near = sorted(enemies(state, model.side), key=lambda one: between(model, one))[:2]
    goals = [(one.centre, between(model, one)) for one in near]
    goals.append((land(state).centre, distance(model.centre, land(state).centre)))
    return tuple(towards(model.centre, goal, min(gap, reach * share)) for goal, gap in goals for share in (0.95, 0.5))


def straggle(state: State, model: Model, squadron: Sequence[Model]) -> float:
    """By how much a model is too far from its leader, who is first. Outriders also keep near one another."""
    leader, near = squadron[0], coherence(state)
    if between(model, leader) <= near:
        return 0
    if "outrider" not in model.kit:
        return between(model, leader) - near
    riders = [one for one in carriers(list(squadron), "outrider") if one.id != model.id]
    away = [one for one in riders if between(one, leader) > near]
    apart = min((between(model, one) for one in away), default=0) - near
    return max(0, between(model, leader) - numbers(state).kit("outrider").reach, apart)


def follow(
    state: State,
    model: Model,
    goal: Point,
    squadron: Sequence[Model],
    others: Sequence[Model],
    reach: float,
    *,
    jumping: bool,
) -> list[Point]:
    """A model's way to its place in the formation or, failing that, as near to its leader as it can get."""
    here, leader = land(state), squadron[0]
    near = (spot for spot in _spots(state, model, goal, leader) if distance(model.centre, spot) <= reach + HAIR)
    ranked = sorted(near, key=lambda spot: distance(spot, goal))
    kept = (spot for spot in ranked if straggle(state, model.model_copy(update={"at": spot}), squadron) <= HAIR)
    for spot in islice((spot for spot in kept if here.fits(model, spot, others)), ROUTES_TRIED):
        path = [model.centre, spot] if jumping else here.way(model, [spot], others, reach)
        if path and cost(state, model, path, plain=jumping) <= reach + HAIR:
            return path
    rim = towards(leader.centre, model.centre, leader.radius + model.radius)
    path = [model.centre, rim] if jumping else here.way(model, [rim], others, sum(here.size))
    return shortened(state, model, path or [model.centre], reach, others, plain=jumping)


def _spots(state: State, model: Model, goal: Point, leader: Model) -> Iterator[Point]:
    yield tidy(goal)
    yield from around(goal, 1.2, 6)
    for gap in (1, coherence(state) - 0.1):
        yield from around(leader.centre, gap + model.radius + leader.radius, 12)


def pivot_fan(state: State, model: Model) -> Overlay:
    fan = sector(model.centre, model.heading, 2 * PIVOT, speed(state, model))
    return Overlay("area", fan, tone="info", layer="Reach")


async def ask_spot(c: Context, near: Model, reach: float, hints: tuple[Point, ...], title: str, rule: str) -> Point:
    """A place for a mine or a squad, within reach of a model's centre."""
    point = hints[0] if hints else near.centre
    if spot := plotted(c.state, lambda: Spot(near.centre, reach, hints), None):
        point = await c.choose("spot", spot, by=near.side, default=point, title=title, rule=rule)
    stay_on_table(c.state, [point], rule)
    return point


@dataclass
class March:
    """One unit's move, model by model. `rule` is the order's. `ways` stays empty if positions are not kept."""

    c: Context
    rule: str
    squadron: list[Model]
    ways: dict[str, list[Point]] = field(default_factory=dict)
    overlong: bool = False
    """A model was led further than a sketch allows, so the rest keep up with it whatever their own moves."""

    @property
    def jumping(self) -> bool:
        return self.rule == "jump"

    def reach(self, model: Model) -> float:
        return speed(self.c.state, model, jumping=self.jumping)

    def moved(self, model: Model) -> Model:
        return model.but(at=self.ways[model.id][-1]) if model.id in self.ways else model

    def others(self, model: Model) -> list[Model]:
        """Squadron mates that have yet to move are not in the way."""
        rest = [one for one in fielded(self.c.state) if one.id != model.id]
        return [self.moved(one) for one in rest if one.id in self.ways or not together(one, model)]

    def gone(self, model: Model) -> str:
        return how_far(self.c.state, inches(length(self.ways[model.id]))) if self.ways else ""

    async def plan(self, led: list[Model]) -> None:
        """Asks the way for some models. The rest of the squadron keeps formation with the first of them."""
        for model in plotted(self.c.state, lambda: led, ()):
            await (self._plow(model) if self.rule == "plow-through" else self._lead(model))
        if not self.ways:
            return
        (x0, y0), (x1, y1) = led[0].centre, self.ways[led[0].id][-1]
        for model in self.squadron:
            if model.id not in self.ways:
                self.ways[model.id] = self._follow(model, (model.centre[0] + x1 - x0, model.centre[1] + y1 - y0))
                self.c.show(Overlay("line", tuple(self.ways[model.id]), side=model.side))
        self.c.heed(map_objects(self.c.state, self._stragglers()))

    def cut_short(self, allowed: Callable[[float], float]) -> None:
        """`allowed` gives what is left of a model's move."""
        for model in self.squadron if self.ways else ():
            way, reach, plain = self.ways[model.id], allowed(self.reach(model)), self.rule != "move"
            self.ways[model.id] = shortened(self.c.state, model, way, reach, self.others(model), plain=plain)

    async def _lead(self, model: Model) -> None:
        c, here, others, reach = self.c, land(self.c.state), self.others(model), self.reach(model)
        goals, title = partial(hints, c.state, model, reach), f"Where does {model.name} {self.rule}?"
        *stops, end = await ask_path(c, model, model.centre, reach, goals, about=model, title=title, rule=self.rule)
        end = into_contact(end, model.radius, [(one.centre, one.radius) for one in others])
        fits, way = here.fits(model, end, others), [model.centre, end] if self.jumping else None
        if fits and not way:
            way = measured(c.state, lambda: here.way(model, [*stops, end], others, 2 * reach + 6), None)
        path = self.ways[model.id] = way or [model.centre, *stops, end]
        spent = cost(c.state, model, path, plain=self.jumping)
        c.show(Overlay("line", tuple(path), text=f"{inches(spent)} of {inches(reach)}"))
        c.show(Overlay("ring", (end,), model.radius, side=model.side))
        stay_on_table(c.state, [end], self.rule)
        require_on_map(c, lambda: fits, "Its base does not fit there.", self.rule)
        self.overlong = measured(c.state, lambda: False, spent > reach + HAIR)
        verb, rule = ("costs", "terrain") if length(path) <= reach + HAIR else ("is", self.rule)
        reason = f"That {verb} {inches(spent)}, and {model.name} has {inches(reach)}."
        require_on_map(c, lambda: spent <= reach + HAIR, reason, rule)
        require_on_map(c, lambda: way, "Blocking terrain or another unit bars the way.", self.rule)

    async def _plow(self, model: Model) -> None:
        c, start, reach = self.c, model.centre, self.reach(model)
        c.show(pivot_fan(c.state, model))
        lanes = Path(start, reach, tuple(ahead(start, model.heading + turn, reach) for turn in (0, -45, 45)))
        title = f"Where does {model.name} plow to?"
        *_, goal = await c.choose("path", lanes, by=model.side, title=title, rule=self.rule)
        asked = distance(start, goal)
        heading = bearing(start, goal) if asked > HAIR else model.heading
        pivot = off_axis(model.heading, heading)
        c.show(
            Overlay("area", wedge(start, heading, min(asked, 99) + model.radius, model.base, model.base), tone="warn")
        )
        c.show(Overlay("line", (start, goal), text=f"pivot {pivot:.0f}°, {inches(asked)} of {inches(reach)}"))
        reason = f"That is a pivot of {pivot:.0f}°, and the most is {PIVOT}°."
        require_on_map(c, lambda: pivot <= PIVOT + 0.5, reason, self.rule)
        reason = f"That is {inches(asked)}, and {model.name} has {inches(reach)}."
        require_on_map(c, lambda: asked <= reach + HAIR, reason, self.rule)
        end, others = land(c.state).table.to_edge(start, goal, model.radius), self.others(model)
        self.ways[model.id] = measured(c.state, lambda: straight(c.state, model, end, others), [start, end])
        c.change(model, facing=round(heading, 1) % 360)

    def _follow(self, model: Model, goal: Point) -> list[Point]:
        state, after = self.c.state, [self.moved(one) for one in self.squadron if one.id in self.ways]
        if model.id == self.squadron[0].id:
            after = [model.but(at=goal), *after]
        reach = distance(model.centre, goal) + coherence(state) if self.overlong else self.reach(model)
        return follow(state, model, goal, after, self.others(model), reach, jumping=self.jumping)

    def _stragglers(self) -> Iterator[Refusal]:
        """A model that began too far away need only close up as far as it can."""
        state, after = self.c.state, [self.moved(one) for one in self.squadron]
        for before, model in zip(self.squadron, after, strict=True):
            if (gap := straggle(state, model, after)) <= HAIR:
                continue
            if straggle(state, before, self.squadron) > HAIR:
                best = before.but(at=self._follow(before, after[0].centre)[-1])
                if gap <= straggle(state, best, after) + 0.5:
                    continue
            yield Refusal(f"{model.name} would end too far from {after[0].name}.", "squadron")
