"""A whole game on the shared mechanics: any number of gangs creep through woods to hold a well."""

from pydantic import Field

from umpire.boards.measured.board import MEASURED, board_of
from umpire.boards.measured.ground import gap, ground
from umpire.boards.measured.terrain import MeasuredScenario, Placed, Terrain
from umpire.engine.dice import D6, at_least
from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag
from umpire.engine.rules import Profile, System, action
from umpire.engine.scene import Scene, Token
from umpire.engine.state import Clock, Tables
from umpire.mechanics.deployment import Deployment, as_placed, deploying
from umpire.mechanics.measuring import map_objects
from umpire.mechanics.modifiers import Modifiers, Row, facts, summed
from umpire.mechanics.movement import plain_move
from umpire.mechanics.objectives import Objective, Victory, holder
from umpire.mechanics.pieces import Fighter, Status, chips, fielded, reset
from umpire.mechanics.scenes import named, phases_shown, shown_at
from umpire.mechanics.turns import Phase, Turns
from umpire.mechanics.visibility import Visibility, announce


class Raider(Fighter, Placed):
    tag = "raider"

    acted: bool = False
    down: bool = Field(False, description="He is out of the game.")

    @property
    def lost(self):
        return self.down


def inside(state, raider, kind):
    return any(one.kind == kind and not gap(one.outline, [raider.at]) for one in state.one(Terrain).features)


def at_the_well(state, side):
    return int(holder(one for one in fielded(state, Raider) if inside(state, one, "water")) == side)


def is_wall(part):
    return part.kind == "wall"


def fresh(c):
    for raider in fielded(c.state, Raider):
        reset(c, raider, "acted")


VISIBILITY = Visibility(lambda state, audience, raider: raider.down or not inside(state, raider, "woods"))
DEPLOYMENT = Deployment("set-up", lambda state: state.sides)
VICTORY = Victory("victory", lambda state: state.all(Raider), (Objective("The well", at_the_well),))
MOVE, SHOOT = (Phase(id, lambda state: state.sides, begin=fresh) for id in ("move", "shoot"))
TURNS = Turns(phases=(MOVE, SHOOT), score=VICTORY.score, rule="turn")
TO_HIT = Modifiers("shoot", Row("From ambush", 1, lambda ambush: ambush))


def may_act(state, raider):
    if raider.down or raider.acted or raider.side != state.clock.side:
        yield Refusal(f"{raider.name} cannot act now.", "turn")


@action("deploy", "Place", Raider, applies=deploying, objections=DEPLOYMENT.in_order, gesture="drag", by_hand=True)
async def deploy(c, raider):
    at = await DEPLOYMENT.ask(c, raider, raider.at)
    c.heed(map_objects(c.state, DEPLOYMENT.in_zone(c.state, raider, at)))
    VISIBILITY.tell(c, f"{raider.name} is placed.", "set-up", c.change(raider, at=at))


@action("move", "Move", Raider, applies=MOVE.is_on, objections=may_act, gesture="drag")
async def move(c, raider):
    await plain_move(c, raider, 6, is_wall)
    VISIBILITY.tell(c, f"{raider.name} moves.", "move", c.change(raider, acted=True))


@action("shoot", "Shoot", Raider, applies=SHOOT.is_on, objections=may_act, gesture="target")
async def shoot(c, firer):
    foes = [one for one in fielded(c.known(firer.side), Raider) if one.side != firer.side]
    target = await c.pick("target", foes, by=firer.side)
    clear = await c.find(
        "sight", Flag(), lambda: ground(c.state).barrier(is_wall).clear(firer.at, target.at), default=True
    )
    c.require(clear, "A wall is in the way.", "shoot")
    modifiers = TO_HIT.of(inside(c.state, firer, "woods"))
    hit = await c.roll("hit", D6, at_least(5 - summed(modifiers)), by=firer.side)
    c.change(firer, acted=True)
    c.change(target, down=hit)
    result = f"{target.name} {'falls' if hit else 'is missed'}."
    VISIBILITY.tell(c, f"{firer.name} fires: {result}", "shoot", firer, why=facts(modifiers), otherwise=result)


@action("done", "Done", Clock, primary=True)
async def done(c, clock):
    announce(c, f"{c.state.side_name(clock.side)} is done.", "turn")
    if clock.turn:
        await TURNS.next_go(c)
    elif not DEPLOYMENT.phase.pass_the_go(c):
        await TURNS.begin_turn(c)


async def recruit(c, placement):
    c.put(Raider(**as_placed(c.state, placement), name=placement.id.title(), side=placement.side, at=placement.at))


async def set_up(c, scenario):
    c.put(Terrain.of(scenario.table))
    DEPLOYMENT.begin(c)
    for placement in scenario.pieces:
        await recruit(c, placement)


async def settle(c):
    if len(VICTORY.survivors(c.state)) < 2:
        await VICTORY.score(c)


def scene(state, audience):
    def token(one):
        shown = tuple(chips(one, (Status("acted", "acted"),)))
        return Token(**named(one), group=one.side, at=shown_at(state, one.at), chips=shown, out=one.down)

    return Scene(board_of(state), tuple(map(token, state.all(Raider))), phases=phases_shown(state, TURNS))


SYSTEM = System(
    id="raid",
    title="Raid",
    credit="Made up for the tests.",
    entities=(Terrain, Raider),
    tables=Tables,
    scenario=MeasuredScenario,
    board=MEASURED,
    measuring=("map", "tape"),
    actions=(deploy, move, shoot, done),
    set_up=set_up,
    profiles=lambda tables: [Profile("raider", "Raider")],
    recruit=recruit,
    settle=settle,
    score=VICTORY.score,
    reveal=lambda state, audience: [state["terrain"], *VISIBILITY.known(state, audience, Raider)],
    scene=scene,
)
