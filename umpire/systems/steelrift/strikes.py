"""Off-table strikes."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier
from umpire.systems.steelrift import aiming, attacks, pools, turns
from umpire.systems.steelrift.land import Arc, Sight, arc_of, land
from umpire.systems.steelrift.missions import wiped_out
from umpire.systems.steelrift.pieces import Model, Strike, activation, battle
from umpire.systems.steelrift.pools import Attack
from umpire.systems.steelrift.survey import ARC, SIGHT, Survey
from umpire.systems.steelrift.tables import for_rank, numbers, rank_of
from umpire.systems.steelrift.units import enemies, fielded
from umpire.systems.steelrift.zones import home_edge

RULE = "off-table-strikes"


def _may_call(state: State, strike: Strike) -> Iterator[Refusal]:
    yield from turns.strike_objections(state, strike)
    yield from turns.go_objections(state, strike.side)


@action(
    "strike",
    "Call the strike",
    Strike,
    applies=lambda s, _: s.clock.turn > 0,
    objections=_may_call,
    key="G",
    gesture="target",
)
async def call_strike(c: Context, strike: Strike) -> None:
    weapon = numbers(c.state).strikes[strike.asset]
    target = await c.pick("target", enemies(c.state, strike.side), by=strike.side, title=f"Target for {strike.name}")
    survey = Survey(c, target=target)
    spotters = await aiming.spotters(survey, fielded(c.state, strike.side), target)
    await survey.accept(spotters, f"No Target Designator sees {target.name}.", RULE)
    await survey.accept(not await aiming.scrambled(survey, target), f"Scramblers hide {target.name}.", "scramblers")
    spotter, pool = next(iter(spotters), None), []
    if spotter and weapon.judged_from == "designator":
        spotter = await c.pick("spotter", spotters, by=strike.side, title="Who spots?", rule=RULE)
        pool = pools.flank(await survey.arc(spotter, target)) + pools.cover(await survey.sight(spotter, target))
    elif weapon.judged_from == "edge":
        pool = await _from_the_edge(survey, strike, target)
    if spotter:
        c.show(Overlay("line", (spotter.centre, target.centre), text="designator"))
    dice = (aiming.CAMOUFLAGE,) if "optic-camouflage" in target.kit else ()
    attack = Attack(
        strike.name, weapon, "strike", strike.side or "", strike.side, target, for_rank(weapon.damage, 0),
        rank_of("ultra"), for_rank(weapon.ap, 0), tuple(pool), dice,
    )  # fmt: skip
    attack = await pools.placed(survey, attack)
    attacks.show(c, attack)
    await c.declare(f"{strike.name} strikes {target.name}", "Fire")
    if activation(c.state):
        await turns.close_activation(c)
    c.change(c.state.clock, side=strike.side)
    c.change(battle(c.state), just_moved="")
    c.change(strike, called_in=c.state.clock.turn)
    c.log(f"{spotter.name if spotter else 'The umpire'} calls the {strike.name} down on {target.name}.", RULE)
    if not (spotter and await aiming.jams(c, target, spotter)):
        c.change(strike, fired=min(99, strike.fired + 1))
        await attacks.resolve(c, attack)
    if not await wiped_out(c):
        await turns.hand_over(c)


async def _from_the_edge(survey: Survey, strike: Strike, target: Model) -> list[Modifier]:
    state = survey.c.state
    origin = home_edge(state, strike.side)

    def sight() -> Sight:
        return land(state).sight(origin, None, target.centre, target.radius)

    def arc() -> Arc:
        return arc_of(target, origin)

    pool = pools.cover(await survey.find("edge-sight", target.id, SIGHT, sight, "open", "Sight from the edge", RULE))
    if target.is_hev:
        pool += pools.flank(await survey.find("edge-arc", target.id, ARC, arc, "front", "Arc from the edge", RULE))
    return pool
