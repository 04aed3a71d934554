"""Turn 0: bringing a force from the hangar, and placing it."""

from collections.abc import Iterable, Iterator

from umpire.boards.measured.terrain import Placed
from umpire.boards.plane import HAIR, tidy
from umpire.engine.errors import Refusal
from umpire.engine.fields import Bearing
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Piece, Point, Side, State
from umpire.engine.words import compass, inches
from umpire.mechanics.deployment import Deployment, deploying
from umpire.mechanics.measuring import map_objects, require_on_map
from umpire.mechanics.movement import stay_on_table
from umpire.mechanics.turns import next_able
from umpire.systems.steelrift.building.designs import force_problems, tonnage
from umpire.systems.steelrift.building.hangar import FORCE, filled, insist
from umpire.systems.steelrift.building.recruiting import force_of, hev_postings, recruit_all, support_postings
from umpire.systems.steelrift.ground import paths, zones
from umpire.systems.steelrift.ground.land import land
from umpire.systems.steelrift.pieces import Mine, Model, battle
from umpire.systems.steelrift.play.turns import roll_until_won
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import fielded, unit, unit_name

RULE = "deployment"
DEPLOYMENT = Deployment(RULE)


def _deploying(state: State, piece: object) -> bool:
    return deploying(state) and (not isinstance(piece, Model) or piece.in_play)


def _lone_game(state: State, side: Side) -> bool:
    """A campaign's forces come from its rosters."""
    return _deploying(state, side) and not battle(state).agendas


@action("take-force", lambda _, side: f"Hangar: force for {side.name}", Side, applies=_lone_game, umpires=True)
async def take_force(c: Context, side: Side) -> None:
    tables, size, start = numbers(c.state), battle(c.state).size, force_of(c.state, side.id)
    force = await filled(c, FORCE, start, f"Build or open a force for {side.name}", rule="game-sizes")
    insist(c, force_problems(tables, force.but(size=size or force.size)))
    for piece in c.state.all(Piece):
        if piece.side == side.id:
            c.remove(piece)
    postings = [*hev_postings(side.id, force.hevs), *support_postings(tables, side.id, force.support)]
    ids = {one.id: c.new_id(one.id) if one.id in c.state else one.id for one in postings}
    await recruit_all(c, [one.but(id=ids[one.id], inside=one.inside and ids[one.inside]) for one in postings])
    tons = tonnage(tables, force.hevs, force.support)
    c.log(f"{force.name}, of {tons} t, takes the field for {side.name}.", "game-sizes")


def _unrolled(state: State, clock: Clock) -> bool:
    return deploying(state) and clock.side is None and not battle(state).deployed


@action("deployment-roll", "Roll off to deploy in turn", Clock, applies=_unrolled, umpires=True)
async def deployment_roll(c: Context, clock: Clock) -> None:
    loser = c.state.enemy(await roll_until_won(c, "deployment", RULE))
    c.change(clock, side=loser)
    c.log(f"The roll-off is lost by {c.state.side_name(loser)}, who must place a unit first.", RULE)


async def _dropped(c: Context, piece: Placed) -> Point:
    def hints() -> Iterable[Point]:
        return zones.places(c.state, piece) if isinstance(piece, Model) else ()

    point = await DEPLOYMENT.ask(c, piece, piece.at or (0, 0), hints=hints, about=piece)
    stay_on_table(c.state, [point], RULE)
    return tidy(point)


@action("deploy", "Deploy", Model, applies=_deploying, key="M", gesture="drag", by_hand=True)
async def deploy(c: Context, model: Model) -> None:
    """A squadron's leader brings the rest along."""
    point, squadron = await _dropped(c, model), unit(c.state, model)
    for one in squadron if model.id == squadron[0].id else [model]:
        c.change(one, at=tidy((one.centre[0] + point[0] - model.centre[0], one.centre[1] + point[1] - model.centre[1])))
    c.heed(map_objects(c.state, _misplaced(c.state, unit(c.state, model))))
    _take_turns(c, model)
    c.log(f"{unit_name(model)} deploys.", RULE)


def _misplaced(state: State, squadron: list[Model]) -> Iterator[Refusal]:
    for one in squadron:
        if not zones.may_deploy(state, one, one.centre):
            yield Refusal(f"{one.name} would be outside its zone.", RULE)
        if not land(state).fits(one, one.centre, [other for other in fielded(state) if other.id != one.id]):
            yield Refusal(f"{one.name} does not fit there.", RULE)
        if paths.straggle(state, one, squadron) > HAIR:
            yield Refusal(f"{one.name} is too far from its leader.", "squadron")


def _take_turns(c: Context, model: Model) -> None:
    """After a roll-off the sides place one HE-V or asset each. One that is placed can still be nudged."""

    def asset(one: Model) -> str:
        return one.id if one.is_hev else f"{one.side}-{one.kind}-{one.squadron}"

    clock, placed = c.state.clock, battle(c.state).deployed
    if clock.side is None or asset(model) in placed:
        return
    c.require(model.side == clock.side, f"The next unit is placed by {c.state.side_name(clock.side)}.", RULE)
    placed = c.change(battle(c.state), deployed=(*placed, asset(model))).deployed
    unplaced = {one.side for one in fielded(c.state) if asset(one) not in placed}
    c.change(clock, side=next_able(c.state, model.side, lambda side: side in unplaced))


def _faces(state: State, model: Model) -> bool:
    return _deploying(state, model) and model.is_hev


@action("deploy-facing", "Set facing", Model, applies=_faces, key="T", gesture="turn", by_hand=True)
async def deploy_facing(c: Context, model: Model) -> None:
    facing = await c.choose("facing", Bearing(model.centre), by=model.side, default=model.heading, about=model)
    c.change(model, facing=facing)
    c.log(f"{model.name} deploys facing {compass(facing)}.", RULE)


@action(
    "lead", "Make leader", Model, applies=lambda s, m: _deploying(s, m) and m.in_squadron and not m.leader, by_hand=True
)
async def lead(c: Context, model: Model) -> None:
    for one in unit(c.state, model):
        c.change(one, leader=one.id == model.id)
    c.log(f"{model.name} leads the {unit_name(model)}.", "squadron")


@action("place-mine", "Place", Mine, applies=_deploying, key="M", gesture="drag", by_hand=True)
async def place_mine(c: Context, mine: Mine) -> None:
    point, rule = await _dropped(c, mine), "mine-drone-barrage"
    c.heed(map_objects(c.state, zones.mine_spacing(c.state, point, rule, mine.id)))
    reason = f"That is within {inches(numbers(c.state).inches('mine-stand-off'))} of the enemy's edge."
    require_on_map(c, lambda: not zones.near_enemy_edge(c.state, mine.side, point), reason, rule)
    c.change(mine, at=point)
    c.log(f"{mine.name} is placed.", rule)
