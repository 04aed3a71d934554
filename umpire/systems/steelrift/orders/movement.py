"""Move, Jump, Plow Through and Hunker Down."""

from dataclasses import replace

from umpire.boards.plane import bearing
from umpire.engine.dice import D6, total
from umpire.engine.fields import Bearing
from umpire.engine.rules import Context, action
from umpire.engine.state import State
from umpire.engine.words import compass
from umpire.mechanics.measuring import which
from umpire.systems.steelrift.ground.land import nearest_first, touching
from umpire.systems.steelrift.ground.paths import March
from umpire.systems.steelrift.orders.taking import order
from umpire.systems.steelrift.pieces import Activation, Model, battle
from umpire.systems.steelrift.play.turns import playing
from umpire.systems.steelrift.units import carriers, enemies, unit, unit_name


async def _travel(c: Context, model: Model, rule: str, *, each: bool = False) -> None:
    march = March(c, rule, unit(c.state, model))
    await march.plan(march.squadron if each else [model])
    await _break_away(c, march)
    for one in march.squadron:
        c.change(one, at=march.moved(one).at)
    if rule == "plow-through":
        c.log(f"{model.name} plows through{march.gone(model)}.", rule)
        return
    if model.is_hev and march.ways:
        await _end_facing(c, c.now(model))
    c.log(f"{unit_name(model)} {rule}s{march.gone(model)}.", rule)


async def _break_away(c: Context, march: March) -> None:
    """Magnetic Grapples cut short a move out of contact."""
    first, rule = march.squadron[0], "magnetic-grapples"

    def holds(enemy: Model) -> bool:
        return any(touching(one, enemy) and not touching(march.moved(one), enemy) for one in march.squadron)

    grapplers = carriers(enemies(c.state, first.side), rule)
    if not (held := await which(c, "grapples", "Grappled by", grapplers, holds, rule, about=first)):
        return
    title = f"{unit_name(first)} tears free of the grapples"
    roll = await c.roll("grapples", D6, total("Low is better"), by=first.side, title=title, rule=rule) + len(held) - 1
    if roll <= 2:
        words, left = "half its distance", lambda move: move / 2
    elif roll <= 4:
        words, left = "a quarter of its distance", lambda move: move / 4
    else:
        words, left = "1″", lambda move: 1
    march.cut_short(left)
    c.log(f"Magnetic Grapples hold {unit_name(first)} to {words}.", rule)
    if not march.ways:
        c.job(f"{unit_name(first)} moves only {words}")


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
    return len(unit(state, model)) > 1


def _several_jump(state: State, model: Model) -> bool:
    return _several(state, model) and _jumps(state, model)


@order("move-each", "Move, model by model", name="move", applies=_several, plotted=True)
async def move_each(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "move", each=True)


@order("jump-each", "Jump, model by model", name="jump", applies=_several_jump, plotted=True)
async def jump_each(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "jump", each=True)


async def _turn_to(c: Context, model: Model) -> str:
    title = f"Which way does {model.name} face?"
    facing = await c.choose("facing", Bearing(model.centre), by=c.side, default=model.heading, title=title, rule="move")
    c.change(model, facing=facing)
    return compass(facing)


def _free_to_face(state: State, model: Model) -> bool:
    return model.in_play and model.id == battle(state).just_moved


@action("face", "Set facing", Model, applies=lambda s, m: playing(s) and _free_to_face(s, m), key="T", gesture="turn")
async def face(c: Context, model: Model) -> None:
    c.log(f"{model.name} ends its move facing {await _turn_to(c, model)}.", "move")


last_face = replace(face, id="last-face", applies=lambda s, m: not playing(s) and _free_to_face(s, m), umpires=True)
"""After a turn's last move it is nobody's go, so the umpire sets the facing."""


def _may_turn(state: State, model: Model) -> bool:
    return model.is_hev and not _free_to_face(state, model)


@order("turn", "Move: turn on the spot", name="move", applies=_may_turn, key="T", gesture="turn", plotted=True)
async def turn(c: Context, model: Model, _: Activation) -> None:
    c.log(f"{model.name} uses its Move to face {await _turn_to(c, model)}.", "move")
    c.change(battle(c.state), just_moved=model.id)


@order("plow-through", "Plow Through", applies=lambda _, model: model.motive == "tracked", key="P", gesture="drag")
async def plow_through(c: Context, model: Model, _: Activation) -> None:
    await _travel(c, model, "plow-through")


@order("hunker-down", "Hunker Down", applies=lambda _, model: model.motive == "multi-limbed", key="H")
async def hunker_down(c: Context, model: Model, _: Activation) -> None:
    c.change(model, hunkered=True)
    c.log(f"{model.name} {'stays Hunkered' if model.hunkered else 'Hunkers'} Down.", "hunker-down")
