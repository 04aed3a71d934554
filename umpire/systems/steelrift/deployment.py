"""Turn 0: bringing a force from the hangar, and placing it."""

from umpire.boards.measured.terrain import Placed
from umpire.boards.plane import HAIR, tidy
from umpire.engine.actions import action
from umpire.engine.entities import Clock, Piece, Point, Side
from umpire.engine.errors import Refusal
from umpire.engine.fields import Bearing, Path
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.engine.words import compass, inches
from umpire.systems.steelrift import muster, paths, zones
from umpire.systems.steelrift.forces import force_problems, tonnage
from umpire.systems.steelrift.hangar import FORCE, filled, insist
from umpire.systems.steelrift.land import land
from umpire.systems.steelrift.pieces import Mine, Model, battle
from umpire.systems.steelrift.roll_call import force_of
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.turns import roll_off
from umpire.systems.steelrift.units import fielded, unit, unit_name

RULE = "deployment"


def _deploying(state: State, piece: object) -> bool:
    return state.clock.turn == 0 and (not isinstance(piece, Model) or piece.on_table)


def _lone_game(state: State, side: Side) -> bool:
    """A campaign's forces come from its rosters."""
    return _deploying(state, side) and not battle(state).agendas


@action("take-force", lambda _, side: f"Hangar: force for {side.name}", Side, applies=_lone_game, umpires=True)
async def take_force(t: Table, side: Side) -> None:
    tables, size, start = numbers(t.state), battle(t.state).size, force_of(t.state, side.id)
    force = await filled(t, FORCE, start, f"Build or open a force for {side.name}", rule="game-sizes")
    insist(t, force_problems(tables, force.but(size=size or force.size)))
    for piece in t.state.all(Piece):
        if piece.side == side.id:
            t.remove(piece)
    postings = [*muster.hev_postings(side.id, force.hevs), *muster.support_postings(tables, side.id, force.support)]
    await muster.recruit_all(t, [one.but(id=t.new_id(one.id)) if one.id in t.state else one for one in postings])
    t.log(
        f"{force.name}, of {tonnage(tables, force.hevs, force.support)} t, takes the field for {side.name}.",
        "game-sizes",
    )


def _unrolled(state: State, clock: Clock) -> bool:
    return clock.turn == 0 and clock.side is None and not battle(state).deployed


@action("deployment-roll", "Roll off to deploy in turn", Clock, applies=_unrolled, umpires=True)
async def deployment_roll(t: Table, clock: Clock) -> None:
    loser = t.state.enemy(await roll_off(t, "deployment", RULE))
    t.change(clock, side=loser)
    t.log(f"The roll-off is lost by {t.state.side_name(loser)}, who must place a unit first.", RULE)


async def _dropped(t: Table, piece: Placed) -> Point:
    hints = zones.places(t.state, piece) if isinstance(piece, Model) and "path" not in t.args else ()
    field, title = Path(piece.at or (0, 0), 0, hints), f"Where does {piece.name} start?"
    *_, point = await t.choose("path", field, by=piece.side, about=piece, title=title, rule=RULE)
    if not land(t.state).table.holds(point):
        raise Refusal("That is off the table.", RULE, firm=True)
    return tidy(point)


@action("deploy", "Deploy", Model, applies=_deploying, key="M", gesture="drag", by_hand=True)
async def deploy(t: Table, model: Model) -> None:
    """A squadron's leader brings the rest along."""
    point, squadron = await _dropped(t, model), unit(t.state, model)
    exact = t.state.measuring == "map"
    for one in squadron if model.id == squadron[0].id else [model]:
        t.change(one, at=tidy((one.centre[0] + point[0] - model.centre[0], one.centre[1] + point[1] - model.centre[1])))
    squadron = unit(t.state, model)
    for one in squadron if exact else ():
        others = [other for other in fielded(t.state) if other.id != one.id]
        t.require(zones.may_deploy(t.state, one, one.centre), f"{one.name} would be outside its zone.", RULE)
        t.require(land(t.state).fits(one, one.centre, others), f"{one.name} does not fit there.", RULE)
        t.require(paths.straggle(t.state, one, squadron) <= HAIR, f"{one.name} is too far from its leader.", "squadron")
    _take_turns(t, model)
    t.log(f"{unit_name(model)} deploys.", RULE)


def _take_turns(t: Table, model: Model) -> None:
    """After a roll-off the sides place one HE-V or asset each. One that is placed can still be nudged."""

    def asset(one: Model) -> str:
        return one.id if one.is_hev else f"{one.side}-{one.kind}-{one.squadron}"

    clock, placed = t.state.clock, battle(t.state).deployed
    if clock.side is None or asset(model) in placed:
        return
    t.require(model.side == clock.side, f"The next unit is placed by {t.state.side_name(clock.side)}.", RULE)
    placed = t.change(battle(t.state), deployed=(*placed, asset(model))).deployed
    sides = (t.state.enemy(model.side), model.side)
    t.change(clock, side=next((s for s in sides if any(asset(one) not in placed for one in fielded(t.state, s))), None))


@action(
    "deploy-facing",
    "Set facing",
    Model,
    applies=lambda s, m: _deploying(s, m) and m.is_hev,
    key="T",
    gesture="turn",
    by_hand=True,
)
async def deploy_facing(t: Table, model: Model) -> None:
    facing = await t.choose("facing", Bearing(model.centre), by=model.side, default=model.heading, about=model)
    t.change(model, facing=facing)
    t.log(f"{model.name} deploys facing {compass(facing)}.", RULE)


@action(
    "lead", "Make leader", Model, applies=lambda s, m: _deploying(s, m) and m.in_squadron and not m.leader, by_hand=True
)
async def lead(t: Table, model: Model) -> None:
    for one in unit(t.state, model):
        t.change(one, leader=one.id == model.id)
    t.log(f"{model.name} leads the {unit_name(model)}.", "squadron")


@action("place-mine", "Place", Mine, applies=_deploying, key="M", gesture="drag", by_hand=True)
async def place_mine(t: Table, mine: Mine) -> None:
    point, rule = await _dropped(t, mine), "mine-drone-barrage"
    if t.state.measuring == "map":
        zones.require_spacing(t, point, rule, mine.id)
        reason = f"That is within {inches(numbers(t.state).inches('mine-stand-off'))} of the enemy's edge."
        t.require(not zones.near_enemy_edge(t.state, mine.side, point), reason, rule)
    t.change(mine, at=point)
    t.log(f"{mine.name} is placed.", rule)
