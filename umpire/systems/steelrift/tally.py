"""Beside a real table: the tally board's marks and counts, and the clock catching up."""

from collections.abc import Callable, Iterator

from umpire.engine.errors import Refusal
from umpire.engine.fields import Number, Option, Pick, pick
from umpire.engine.rules import Action, Context, DiceKind, PlayersWord, Reaction, TallyMark, action
from umpire.engine.state import Entity, Piece, State
from umpire.engine.words import plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import plotted
from umpire.mechanics.tally import track_setter
from umpire.systems.steelrift.combat.damage import lose
from umpire.systems.steelrift.ground.findings import at_the_table
from umpire.systems.steelrift.orders.movement import face, last_face
from umpire.systems.steelrift.orders.support import command
from umpire.systems.steelrift.pieces import Model, Strike, activation, battle
from umpire.systems.steelrift.play import turns
from umpire.systems.steelrift.tables import MOST_COUNTED, numbers
from umpire.systems.steelrift.units import fielded, guns, mark, ready, unit, unit_name

NEXT_TURN, REDLINE, LATE = "next-turn", "redline", "late"


def _any(test: Callable[[Model], bool]) -> Callable[[State], bool]:
    return lambda state: any(map(test, fielded(state)))


def _for(id: str, test: Callable[[Model], object]) -> Callable[[State, Piece], str | None]:
    return lambda _, piece: id if isinstance(piece, Model) and test(piece) else None


def _moved(_: State, piece: Piece) -> str:
    return "muster" if isinstance(piece, Model) and piece.inside else "move"


def _redline(state: State, piece: Piece) -> str | None:
    """A second tap, before it has taken the order that it paid for, is a slip and must not cost more structure."""
    now = activation(state)
    paid = now and now.redlining and now.unit == piece.id
    return "redline" if isinstance(piece, Model) and piece.is_hev and not paid else None


def _crouches(model: Model) -> bool:
    return model.motive == "multi-limbed"


MARKS = (
    TallyMark("attack", "Engage", "G", lambda _, one: "strike" if isinstance(one, Strike) else "engage", aimed=True),
    TallyMark("lock-on", "Lock On", "L", "lock-on", aimed=True),
    TallyMark("smash", "Smash", "S", "smash", aimed=True),
    TallyMark("moved", "Moved", "M", _moved, shown=lambda state: plotted(state, lambda: False, True), once=True),
    TallyMark("hunker", "Hunker", "H", _for("hunker-down", _crouches), shown=_any(_crouches), once=True),
    TallyMark("done", "Done", "O", _for("done", lambda one: one.in_play and one.kind != "infantry")),
    TallyMark("redline", "Redline", "R", _redline, once=True),
    TallyMark("out", "Out", "X", "put-out"),
)
DICE_KINDS = (
    DiceKind("defence", "Defence", ("defence", "evade", "pilot")),
    DiceKind("initiative", "Initiative", ("initiative", "deployment")),
    DiceKind("internals", "Fragile Internals and Backup Systems", ("fragile", "backup"), exciting=False),
    DiceKind(
        "traits", "Weapon traits and equipment",
        ("kinetic", "disruptive", "ceramic-armour", "electronic-countermeasures", "heavy-reactor", "grapples", "sweep"),
        exciting=False,
    ),
)  # fmt: skip
REACTIONS = (
    Reaction("return-fire", "Return Fire", "Decline", "Always Return Fire", unit=""),
    Reaction("mines", "Mines", take="Always fire", unit=""),
)


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """An order ends the activation before it and brings the go to its side: a unit that only moves is not entered."""
    if not isinstance(actor, Model | Strike) or action.by_hand or action in (*COUNTS, put_out, face, last_face):
        return
    if deploying(c.state):
        await turns.TURNS.begin_turn(c)
    if isinstance(actor, Model):
        c.taken_along += [one.id for one in unit(c.state, actor)]
    if action is turns.redline:
        await _clear_the_way(c, actor.side)
        _spend_the_rest(c, actor.side)
    elif isinstance(actor, Model) and actor.kind == "infantry":
        await _find_a_command(c, actor)
    else:
        await _find_its_go(c, action, actor)


async def _find_its_go(c: Context, action: Action, actor: Model | Strike) -> None:
    """An entry after the turn's last activation is the next turn's first."""
    if not (isinstance(actor, Model) and turns.is_active(c.state, actor)):
        await _clear_the_way(c, actor.side)
    if action is done:
        return
    was_over = not turns.playing(c.state)
    way = NEXT_TURN if was_over else await _way_to_go_again(c, action, c.now(actor))
    if way == NEXT_TURN and not c.state.clock.out_of_time:
        await turns.end_turn.run(c, c.state.clock)
        await _clear_the_way(c, actor.side)
    elif way == REDLINE:
        await _clear_the_way(c, actor.side)
        _spend_the_rest(c, actor.side)
        await turns.redline.run(c, c.now(actor))


async def _way_to_go_again(c: Context, action: Action, actor: Model | Strike) -> str:
    """Units that only moved were not entered, so the console cannot tell why one that has had its go has another."""
    state, turn = c.state, c.state.clock.turn
    spent = any(one.rule == "two-orders" for one in action.objections(state, actor))
    if not (spent and isinstance(actor, Model) and at_the_table(c)):
        return LATE
    ways = [Option(NEXT_TURN, f"Turn {turn + 1} has begun", key="T")] * (not state.clock.out_of_time)
    ways += [Option(REDLINE, "It Redlines", "for 1 structure", key="R")] * turns.could_redline(state, actor)
    ways += [Option(LATE, f"It is a late entry for turn {turn}", key="L")]
    usual, title = LATE if state.clock.out_of_time else NEXT_TURN, f"{unit_name(actor)} has had its go in turn {turn}"
    return str(await c.choose("again", Pick(tuple(ways)), by=None, default=usual, title=title, rule="two-orders"))


async def _clear_the_way(c: Context, side: str | None) -> None:
    if activation(c.state):
        await turns.close_activation(c)
    if turns.playing(c.state):
        c.change(c.state.clock, side=side)
        c.change(battle(c.state), next_bunker="")


def _spend_the_rest(c: Context, side: str | None) -> None:
    """A side that Redlines has activated everything, unless that would have ended the turn."""
    if (own := ready(c.state, side)) != ready(c.state, None):
        for model in own:
            c.change(model, activated=True)


async def _find_a_command(c: Context, squad: Model) -> None:
    """A squad acts on a bunker's Command, which need not have been entered."""
    now, acting = activation(c.state), turns.active(c.state)
    if now and now.commands and acting and acting.side == squad.side and squad.inside in (None, acting.id):
        return
    spent = now.unit if now and "command" in now.orders else None
    bunkers = [one for one in ready(c.state, squad.side) if one.kind == "bunker" and one.id != spent]
    if bunkers := [one for one in bunkers if squad.inside in (None, one.id)]:
        bunker = await c.pick("bunker", bunkers, by=None, title=f"Which bunker Commands {squad.name}?")
        if not turns.is_active(c.state, bunker):
            await _clear_the_way(c, squad.side)
        await command.run(c, bunker)


def _has_the_go(state: State, model: Model) -> Iterator[Refusal]:
    if state.clock.side != model.side:
        yield Refusal("It is not its side's go.", "two-orders")
    elif model.activated and not turns.is_active(state, model):
        yield Refusal(f"{unit_name(model)} has activated.", "two-orders")


@action("done", "Done", Model, applies=turns.begun, umpires=True, listed=False, players_word=PlayersWord(_has_the_go))
async def done(c: Context, model: Model) -> None:
    """Its activation is over, whatever it did."""
    c.log(f"{unit_name(model)} has activated.", "two-orders")
    if not model.activated and not turns.is_active(c.state, model):
        await turns.open_activation(c, model)
    if activation(c.state):
        await turns.close_activation(c)


@action("put-out", "Out", Model, applies=lambda _, model: not model.lost, umpires=True, listed=False)
async def put_out(c: Context, model: Model) -> None:
    await lose(c, model, 0, model.structure)


async def _set_armour(c: Context, model: Model, armour: int) -> None:
    if armour <= model.armour:
        await lose(c, model, model.armour - armour, 0)
    else:
        c.change(model, armour=Number(most=model.full_armour).check(armour))
        c.log(f"{model.name} is back to {armour} armour.", "damage")


async def _set_structure(c: Context, model: Model, structure: int) -> None:
    if structure <= model.structure:
        await lose(c, model, 0, model.structure - structure)
    else:
        c.change(model, structure=Number(most=model.full_structure).check(structure), killer="", killed_by="other")
        c.log(f"{model.name} is back to {f'{structure} structure' if model.is_hev else plural(structure, 'Hit')}.")


def _stock(field: str, noun: str) -> Callable[[Context, Model, int], None]:
    def set_it(c: Context, model: Model, left: int) -> None:
        c.change(model, **{field: Number(0, MOST_COUNTED).check(left)})
        c.log(f"{model.name} has {plural(left, noun)} left.")

    return set_it


def _set_uses(c: Context, strike: Strike, left: int) -> None:
    most = numbers(c.state).strikes[strike.asset].limited
    c.change(strike, fired=most - Number(0, most).check(left))
    c.log(f"{strike.name} has {plural(left, 'use')} left.", "off-table-strikes")


@action("set-ammunition", "Change a count", Model, umpires=True, listed=False)
async def set_ammunition(c: Context, model: Model) -> None:
    """The `track` is a Limited weapon's name. A squadron shares its uses."""
    limited = {gun.name: gun for gun in guns(c.state, [model]) if gun.weapon.limited}
    gun = limited[pick(*limited).check(c.args.pop("track", None))]
    left = int(Number(0, gun.weapon.limited).check(c.args.pop("value", None)))
    mark(c, model, fired=model.fired | {gun.key: gun.weapon.limited - left})
    c.log(f"{unit_name(model)} has {plural(left, 'use')} of its {gun.name} left.", "weapons")


_BOXES = {"Armour": _set_armour, "Structure": _set_structure, "Hits": _set_structure}
_STOCKS = {"Mines": _stock("mines", "mine"), "Pilot's re-rolls": _stock("rerolls", "re-roll")}
COUNTS = (
    track_setter(Model, {**_BOXES, **_STOCKS}, fields={"Armour": "armour", "Structure": "structure"}),
    track_setter(Strike, {"Uses": _set_uses}, "set-uses"),
    set_ammunition,
)
