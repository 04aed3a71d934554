"""Missions, victory points and the end of the game."""

from collections import Counter
from collections.abc import Iterator
from functools import partial

from umpire.boards.measured.board import in_zone
from umpire.boards.plane import HAIR, distance
from umpire.engine.fields import Flag, Number
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Side, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.objectives import Objective, Victory, leader, scoreline
from umpire.systems.steelrift.ground.land import land
from umpire.systems.steelrift.pieces import MISSIONS, Mission, Model, activation, battle
from umpire.systems.steelrift.tables import MOST_COUNTED, numbers
from umpire.systems.steelrift.units import fielded, leaders, lost_units

FIRST_SCORING_TURN = 2
MEASURES: dict[Mission, str] = {
    "attrition": "tons destroyed",
    "hold-the-centre": "tons at the centre",
    "quadrants": "quarters held",
}


def _fighters(state: State) -> list[Model]:
    """The HE-Vs. A side that was set up with support units alone fights until they are gone."""
    with_hevs = {one.side for one in state.all(Model) if one.is_hev}
    return [one for one in state.all(Model) if (one.is_hev if one.side in with_hevs else one.in_play)]


POINTS = Objective("Victory points", lambda state, side: battle(state).victory_points.get(side, 0))
VICTORY = Victory("game-end", _fighters, (POINTS,))


def measure(state: State, mission: Mission, side: str) -> int:
    if mission == "attrition":
        return sum(model.tons for model in lost_units(state, state.enemy(side)))
    if mission == "hold-the-centre":
        units, reach = leaders(fielded(state, side)), numbers(state).inches("centre")
        return sum(one.tons for one in units if distance(one.centre, land(state).centre) <= reach + HAIR)
    return len(_quarters(state, side) - _quarters(state, state.enemy(side)))


def _quarters(state: State, side: str) -> Counter[tuple[bool, bool]]:
    tons: Counter[tuple[bool, bool]] = Counter()
    x, y = land(state).centre
    for model in leaders(fielded(state, side)):
        east, south = model.centre[0] - x, model.centre[1] - y
        if min(abs(east), abs(south)) > HAIR:
            tons[east > 0, south > 0] += model.tons
    return tons


async def _measured(c: Context, mission: Mission, side: str) -> int:
    if mission == "attrition":
        return measure(c.state, mission, side)
    title = f"{c.state.side_name(side)}: {MEASURES[mission]}"
    counted = partial(measure, c.state, mission, side)
    return await c.find(mission, Number(0, 9999), counted, default=0, about=side, title=title, rule="missions")


async def score_turn(c: Context) -> None:
    if c.state.clock.turn < FIRST_SCORING_TURN:
        return
    now = battle(c.state)
    found = {side: await _measured(c, now.mission, side) for side in c.state.sides}
    await c.review()
    standing = f"{MISSIONS[now.mission]}: {scoreline(found)} in {MEASURES[now.mission]}"
    if side := leader(found):
        c.change(
            now, victory_points=now.victory_points | {side: min(MOST_COUNTED, now.victory_points.get(side, 0) + 1)}
        )
        c.log(f"{standing}. A victory point to {c.state.side_name(side)}.", "missions")
    else:
        c.log(f"{standing}, so neither side scores.", "missions")


async def decide(c: Context) -> None:
    """Ends the game on victory points."""
    totals = VICTORY.totals(c.state)
    if winner := leader(totals):
        await _finish(c, winner, f"Victory to {c.state.side_name(winner)}, {scoreline(totals)} on points.")
    else:
        await _finish(c, None, f"A draw, with victory points level at {max(totals.values())}.")


async def score_now(c: Context) -> None:
    if c.state.clock.phase in ("activations", "end-of-turn"):
        await score_turn(c)
    await decide(c)


async def wiped_out(c: Context) -> bool:
    """Ends the game if a side has no HE-V left, and says whether it is over."""
    if not c.state.clock.over and c.state.clock.turn > 0:
        left = VICTORY.survivors(c.state)
        if len(left) == 1:
            await _finish(c, left[0], f"Victory to {c.state.side_name(left[0])}: the enemy has no HE-V left.")
        elif not left:
            await _finish(c, None, "A draw: neither side has an HE-V left.")
    return c.state.clock.over


@action("concede", "Concede…", Clock, applies=lambda state, _: not deploying(state), umpires=True)
async def concede(c: Context, _: Clock) -> None:
    side = await c.pick("side", c.state.all(Side), by=None, title="Who concedes?", rule="game-end")
    c.change(battle(c.state), conceded=side.id)
    winner = c.state.enemy(side.id)
    await _finish(c, winner, f"Victory to {c.state.side_name(winner)}, by concession.")


async def _finish(c: Context, winner: str | None, verdict: str) -> None:
    if battle(c.state).agendas:
        centre = {side: await _measured(c, "hold-the-centre", side) for side in c.state.sides}
        feats = {side: (*await _broke_through(c, side), *_feats(c.state, side, centre)) for side in c.state.sides}
        c.change(battle(c.state), feats=feats)
    if active := activation(c.state):
        c.remove(active)
    c.finish(winner, verdict, "game-end")


async def _broke_through(c: Context, side: str) -> list[str]:
    def there() -> bool:
        return any(one.is_hev and in_zone(c.state, c.state.enemy(side), one.centre) for one in fielded(c.state, side))

    title = f"{c.state.side_name(side)}: an HE-V in the enemy zone"
    found = await c.find("breakthrough", Flag(), there, default=False, about=side, title=title, fresh=True)
    return ["breakthrough"] if found else []


def _feats(state: State, side: str, centre: dict[str, int]) -> Iterator[str]:
    if centre[side] > centre[state.enemy(side)]:
        yield "ground-taken"
    wrecks = [model for model in lost_units(state, state.enemy(side)) if model.is_hev]
    if any(wreck.killed_by == "smash" for wreck in wrecks):
        yield "close-quarters"
    support = {side} | {model.id for model in state.all(Model) if model.side == side and not model.is_hev}
    if any(wreck.killer in support for wreck in wrecks):
        yield "combined-arms"
