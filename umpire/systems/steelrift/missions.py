"""Missions, victory points and the end of the game."""

from collections.abc import Iterator

from umpire.boards.measured.board import in_zone
from umpire.boards.plane import HAIR, distance
from umpire.engine.actions import action
from umpire.engine.entities import Clock, Side
from umpire.engine.fields import Flag, Number
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.steelrift.land import land
from umpire.systems.steelrift.pieces import MISSIONS, Mission, Model, activation, battle
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import fielded, leaders, lost_units

FIRST_SCORING_TURN = 2
MEASURES: dict[Mission, str] = {
    "attrition": "tons destroyed",
    "hold-the-centre": "tons at the centre",
    "quadrants": "quarters held",
}


def measure(state: State, mission: Mission, side: str) -> int:
    if mission == "attrition":
        return sum(model.tons for model in lost_units(state, state.enemy(side)))
    if mission == "hold-the-centre":
        units, reach = leaders(fielded(state, side)), numbers(state).inches("centre")
        return sum(one.tons for one in units if distance(one.centre, land(state).centre) <= reach + HAIR)
    ours, theirs = _quarters(state, side), _quarters(state, state.enemy(side))
    return sum(tons > theirs.get(quarter, 0) for quarter, tons in ours.items())


def _quarters(state: State, side: str) -> dict[tuple[bool, bool], int]:
    tons: dict[tuple[bool, bool], int] = {}
    x, y = land(state).centre
    for model in leaders(fielded(state, side)):
        east, south = model.centre[0] - x, model.centre[1] - y
        if min(abs(east), abs(south)) > HAIR:
            tons[east > 0, south > 0] = tons.get((east > 0, south > 0), 0) + model.tons
    return tons


async def _measured(t: Table, mission: Mission, side: str) -> int:
    if mission == "attrition":
        return measure(t.state, mission, side)
    title = f"{t.state.side_name(side)}: {MEASURES[mission]}"
    return await t.find(
        mission,
        Number(0, 9999),
        lambda: measure(t.state, mission, side),
        default=0,
        about=side,
        title=title,
        rule="missions",
    )


async def score_turn(t: Table) -> None:
    if t.state.clock.turn < FIRST_SCORING_TURN:
        return
    now = battle(t.state)
    (first, a), (second, b) = [(side, await _measured(t, now.mission, side)) for side in t.state.sides]
    await t.review()
    standing = f"{MISSIONS[now.mission]}: {max(a, b)} to {min(a, b)} in {MEASURES[now.mission]}"
    if a == b:
        t.log(f"{standing}, so neither side scores.", "missions")
        return
    leader = first if a > b else second
    t.change(now, victory_points=now.victory_points | {leader: min(99, now.victory_points.get(leader, 0) + 1)})
    t.log(f"{standing}. A victory point to {t.state.side_name(leader)}.", "missions")


async def decide(t: Table) -> None:
    """Ends the game on victory points."""
    (a, first), (b, second) = [(battle(t.state).victory_points.get(side, 0), side) for side in t.state.sides]
    if a == b:
        return await _finish(t, None, f"A draw, with victory points level at {a}.")
    winner = first if a > b else second
    return await _finish(t, winner, f"Victory to {t.state.side_name(winner)}, {max(a, b)} to {min(a, b)} on points.")


async def score_now(t: Table) -> None:
    if t.state.clock.phase in ("activations", "end-of-turn"):
        await score_turn(t)
    await decide(t)


def _beaten(state: State, side: str) -> bool:
    """A side that was set up with support units alone fights until they are gone."""
    hevs = [model for model in state.all(Model) if model.side == side and model.is_hev]
    return all(model.destroyed for model in hevs) if hevs else not fielded(state, side)


async def wiped_out(t: Table) -> bool:
    """Ends the game if a side has no HE-V left, and says whether it is over."""
    if not t.state.clock.over and t.state.clock.turn > 0:
        beaten = [side for side in t.state.sides if _beaten(t.state, side)]
        if len(beaten) == 1:
            winner = t.state.enemy(beaten[0])
            await _finish(t, winner, f"Victory to {t.state.side_name(winner)}: the enemy has no HE-V left.")
        elif beaten:
            await _finish(t, None, "A draw: neither side has an HE-V left.")
    return t.state.clock.over


@action("concede", "Concede…", Clock, applies=lambda _, clock: clock.turn > 0, umpires=True)
async def concede(t: Table, _: Clock) -> None:
    side = await t.pick("side", t.state.all(Side), by=None, title="Who concedes?", rule="game-end")
    t.change(battle(t.state), conceded=side.id)
    winner = t.state.enemy(side.id)
    await _finish(t, winner, f"Victory to {t.state.side_name(winner)}, by concession.")


async def _finish(t: Table, winner: str | None, verdict: str) -> None:
    if battle(t.state).agendas:
        centre = {side: await _measured(t, "hold-the-centre", side) for side in t.state.sides}
        feats = {side: (*await _broke_through(t, side), *_feats(t.state, side, centre)) for side in t.state.sides}
        t.change(battle(t.state), feats=feats)
    if active := activation(t.state):
        t.remove(active)
    t.finish(winner, verdict, "game-end")


async def _broke_through(t: Table, side: str) -> list[str]:
    def there() -> bool:
        return any(one.is_hev and in_zone(t.state, t.state.enemy(side), one.centre) for one in fielded(t.state, side))

    title = f"{t.state.side_name(side)}: an HE-V in the enemy zone"
    found = await t.find("breakthrough", Flag(), there, default=False, about=side, title=title, fresh=True)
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
