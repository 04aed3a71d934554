"""Move, Jump and Plow Through."""

from dataclasses import dataclass, field, replace
from functools import partial

from umpire.boards.plane import HAIR, ahead, bearing, distance, length, off_axis, sector, wedge
from umpire.engine.dice import D6, total
from umpire.engine.fields import Bearing, Path
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.movement import ask_path, stay_on_table
from umpire.systems.steelrift import paths
from umpire.systems.steelrift.land import CONTACT, between, land
from umpire.systems.steelrift.orders import order
from umpire.systems.steelrift.pieces import Activation, Model, battle
from umpire.systems.steelrift.survey import Survey, nearest_first
from umpire.systems.steelrift.turns import playing
from umpire.systems.steelrift.units import carriers, enemies, fielded, speed, together, unit, unit_name

PIVOT = 90


@dataclass
class March:
    """One unit's move, model by model. `rule` is the order's."""

    c: Context
    rule: str
    ways: dict[str, list[Point]] = field(default_factory=dict)

    @property
    def jumping(self) -> bool:
        return self.rule == "jump"

    @property
    def exact(self) -> bool:
        return self.c.state.measuring == "map"

    def reach(self, model: Model) -> float:
        return speed(self.c.state, model, jumping=self.jumping)

    def moved(self, model: Model) -> Model:
        return model.but(at=self.ways[model.id][-1]) if model.id in self.ways else model

    def others(self, model: Model) -> list[Model]:
        """Squadron mates that have yet to move are not in the way."""
        return [
            self.moved(one) for one in fielded(self.c.state)
            if one.id != model.id and (one.id in self.ways or not together(one, model))
        ]  # fmt: skip

    async def lead(self, model: Model) -> None:
        """Asks for one model's path, and checks it."""
        c, here, others, reach = self.c, land(self.c.state), self.others(model), self.reach(model)
        hints, title = partial(paths.hints, c.state, model, reach), f"Where does {model.name} {self.rule}?"
        *stops, end = await ask_path(c, model, model.centre, reach, hints, about=model, title=title, rule=self.rule)
        end = paths.snapped(model, end, others)
        way = [model.centre, end] if self.jumping else None
        if self.exact and not way and here.fits(model, end, others):
            way = here.way(model, [*stops, end], others, 2 * reach + 6)
        path = way or [model.centre, *stops, end]
        spent = paths.cost(c.state, model, path, plain=self.jumping)
        c.show(Overlay("line", tuple(path), text=f"{inches(spent)} of {inches(reach)}"))
        c.show(Overlay("ring", (end,), model.radius, side=model.side))
        stay_on_table(c.state, [end], self.rule)
        if self.exact:
            c.require(here.fits(model, end, others), "Its base does not fit there.", self.rule)
            rough = length(path) <= reach + HAIR
            reason = f"That {'costs' if rough else 'is'} {inches(spent)}, and {model.name} has {inches(reach)}."
            c.require(spent <= reach + HAIR, reason, "terrain" if rough else self.rule)
            c.require(way, "Blocking terrain or another unit bars the way.", self.rule)
        self.ways[model.id] = path

    def bring(self, led: Model, squadron: list[Model]) -> None:
        """The rest of a squadron keeps formation with the model that was led."""
        (x0, y0), (x1, y1) = led.centre, self.ways[led.id][-1]
        for model in squadron:
            if model.id not in self.ways:
                goal = model.centre[0] + x1 - x0, model.centre[1] + y1 - y0
                self.ways[model.id] = self._follow(model, goal, squadron)
                self.c.show(Overlay("line", tuple(self.ways[model.id]), side=model.side))

    def _follow(self, model: Model, goal: Point, squadron: list[Model]) -> list[Point]:
        after = [self.moved(one) for one in squadron if one.id in self.ways]
        if model.id == squadron[0].id:
            after = [model.but(at=goal), *after]
        reach = self.reach(model) if self.exact else distance(model.centre, goal) + paths.coherence(self.c.state)
        return paths.follow(self.c.state, model, goal, after, self.others(model), reach, jumping=self.jumping)

    def check_coherence(self, squadron: list[Model]) -> None:
        """A model that began too far away need only close up as far as it can."""
        state, after = self.c.state, [self.moved(one) for one in squadron]
        for before, model in zip(squadron, after, strict=True):
            if self.exact and (gap := paths.straggle(state, model, after)) > HAIR:
                excused = paths.straggle(state, before, squadron) > HAIR
                if excused:
                    best = before.but(at=self._follow(before, after[0].centre, squadron)[-1])
                    excused = gap <= paths.straggle(state, best, after) + 0.5
                self.c.require(excused, f"{model.name} would end too far from {after[0].name}.", "squadron")

    async def break_away(self, squadron: list[Model]) -> None:
        """Magnetic Grapples cut short a move out of contact."""
        c, first = self.c, squadron[0]

        def holds(one: Model) -> bool:
            touching = [model for model in squadron if between(model, one) <= CONTACT]
            return any(between(self.moved(model), one) > CONTACT for model in touching) if self.ways else bool(touching)

        grapplers = carriers(enemies(c.state, first.side), "magnetic-grapples")
        held = await Survey(c).which("grapples", first.id, grapplers, holds, "Grappled by", "magnetic-grapples")
        if not held:
            return
        title = f"{unit_name(first)} tears free of the grapples"
        roll = await c.roll(
            "grapples", D6, total("Low is better"), by=first.side, title=title, rule="magnetic-grapples"
        )
        roll += len(held) - 1
        share, words = (0.5, "half its distance") if roll <= 2 else (0.25, "a quarter of its distance")
        c.log(f"Magnetic Grapples hold {unit_name(first)} to {words if roll < 5 else '1″'}.", "magnetic-grapples")
        for model in squadron if self.ways else ():
            reach, plain = self.reach(model) * share if roll < 5 else 1, self.rule != "move"
            self.ways[model.id] = paths.shortened(
                c.state, model, self.ways[model.id], reach, self.others(model), plain=plain
            )


async def _travel(c: Context, model: Model, rule: str, *, each: bool = False) -> None:
    march, squadron = March(c, rule), unit(c.state, model)
    if c.state.measuring != "none":
        for one in squadron if each else [model]:
            await march.lead(one)
        march.bring(model, squadron)
        march.check_coherence(squadron)
    await march.break_away(squadron)
    for one in squadron:
        c.put(march.moved(one))
    if model.is_hev and march.ways:
        await _end_facing(c, c.now(model))
    gone = f" {inches(length(march.ways[model.id]))}" if march.ways and march.exact else ""
    c.log(f"{unit_name(model)} {rule}s{gone}.", rule)


async def _end_facing(c: Context, model: Model) -> None:
    """It faces the nearest enemy, and its commander may turn it afterwards."""
    if "facing" in c.args:
        c.change(model, facing=await c.choose("facing", Bearing(model.centre), by=model.side))
    elif near := nearest_first(enemies(c.state, model.side), model):
        c.change(model, facing=round(bearing(model.centre, near[0].centre)) % 360)
    c.change(battle(c.state), just_moved=model.id)


@order("move", "Move", applies=lambda _, model: model.kind != "bunker", key="M", gesture="drag")
async def move(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "move")


def _jumps(state: State, model: Model) -> bool:
    return all(one.jump for one in unit(state, model))


@order("jump", "Jump", applies=_jumps, key="J", gesture="drag")
async def jump(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "jump")


def _several(state: State, model: Model) -> bool:
    return state.measuring != "none" and len(unit(state, model)) > 1


@order("move-each", "Move, model by model", name="move", applies=_several)
async def move_each(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "move", each=True)


@order("jump-each", "Jump, model by model", name="jump", applies=lambda s, m: _several(s, m) and _jumps(s, m))
async def jump_each(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "jump", each=True)


async def _turn_to(c: Context, model: Model) -> str:
    title = f"Which way does {model.name} face?"
    facing = await c.choose("facing", Bearing(model.centre), by=c.side, default=model.heading, title=title, rule="move")
    c.change(model, facing=facing)
    return compass(facing)


def _free_to_face(state: State, model: Model) -> bool:
    return model.on_table and model.id == battle(state).just_moved


@action("face", "Set facing", Model, applies=lambda s, m: playing(s) and _free_to_face(s, m), key="T", gesture="turn")
async def face(c: Context, model: Model) -> None:
    c.log(f"{model.name} ends its move facing {await _turn_to(c, model)}.", "move")


last_face = replace(face, id="last-face", applies=lambda s, m: not playing(s) and _free_to_face(s, m), umpires=True)
"""After a turn's last move it is nobody's go, so the umpire sets the facing."""


def _may_turn(state: State, model: Model) -> bool:
    return model.is_hev and state.measuring != "none" and not _free_to_face(state, model)


@order("turn", "Move: turn on the spot", name="move", applies=_may_turn, key="T", gesture="turn")
async def turn(c: Context, model: Model, _: Activation) -> None:
    c.log(f"{model.name} uses its Move to face {await _turn_to(c, model)}.", "move")
    c.change(battle(c.state), just_moved=model.id)


def pivot_fan(state: State, model: Model) -> Overlay:
    fan = sector(model.centre, model.heading, 2 * PIVOT, speed(state, model))
    return Overlay("area", fan, tone="info", layer="Reach")


@order("plow-through", "Plow Through", applies=lambda _, model: model.motive == "tracked", key="P", gesture="drag")
async def plow_through(c: Context, model: Model, _: Activation) -> None:
    march = March(c, "plow-through")
    if c.state.measuring != "none":
        await _plow_lane(march, model)
    await march.break_away([model])
    c.change(model, at=march.moved(model).at)
    gone = f" {inches(length(march.ways[model.id]))}" if march.ways and march.exact else ""
    c.log(f"{model.name} plows through{gone}.", "plow-through")


async def _plow_lane(march: March, model: Model) -> None:
    c, reach = march.c, march.reach(model)
    c.show(pivot_fan(c.state, model))
    hints = tuple(ahead(model.centre, model.heading + turn, reach) for turn in (0, -45, 45))
    title = f"Where does {model.name} plow to?"
    *_, goal = await c.choose("path", Path(model.centre, reach, hints), by=model.side, title=title, rule=march.rule)
    asked = distance(model.centre, goal)
    heading = bearing(model.centre, goal) if asked > HAIR else model.heading
    pivot = off_axis(model.heading, heading)
    lane = wedge(model.centre, heading, min(asked, 99) + model.radius, model.base, model.base)
    c.show(Overlay("area", lane, tone="warn"))
    c.show(Overlay("line", (model.centre, goal), text=f"pivot {pivot:.0f}°, {inches(asked)} of {inches(reach)}"))
    if march.exact:
        c.require(pivot <= PIVOT + 0.5, f"That is a pivot of {pivot:.0f}°, and the most is {PIVOT}°.", march.rule)
        c.require(asked <= reach + HAIR, f"That is {inches(asked)}, and {model.name} has {inches(reach)}.", march.rule)
    goal = land(c.state).table.to_edge(model.centre, goal, model.radius)
    march.ways[model.id] = (
        paths.straight(c.state, model, goal, march.others(model)) if march.exact else [model.centre, goal]
    )
    c.change(model, facing=round(heading, 1) % 360)


@order("hunker-down", "Hunker Down", applies=lambda _, model: model.motive == "multi-limbed", key="H")
async def hunker_down(c: Context, model: Model, _: Activation) -> None:
    c.change(model, hunkered=True)
    c.log(f"{model.name} {'stays Hunkered' if model.hunkered else 'Hunkers'} Down.", "hunker-down")
