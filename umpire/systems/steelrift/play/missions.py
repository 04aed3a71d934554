"""Missions, victory points and the end of the game."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial

from umpire.boards.measured.board import in_zone
from umpire.boards.plane import HAIR, distance
from umpire.engine.fields import Flag, Number, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Side, State
from umpire.mechanics.deployment import deploying
from umpire.mechanics.objectives import Objective, Victory, leader, scoreline
from umpire.systems.steelrift.ground.findings import at_the_table
from umpire.systems.steelrift.ground.land import land
from umpire.systems.steelrift.pieces import MISSIONS, Mission, Model, activation, battle
from umpire.systems.steelrift.tables import MOST_COUNTED, numbers
from umpire.systems.steelrift.units import fielded, leaders, lost_units, unit_name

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


NOWHERE = "nowhere"
PLACES = {
    "hold-the-centre": Pick((Option("centre", "At the centre"), Option(NOWHERE, "Elsewhere"))),
    "quadrants": Pick((*(Option(one, one) for one in ("NW", "NE", "SW", "SE")), Option(NOWHERE, "On a line"))),
}


def _place(state: State, mission: Mission, model: Model) -> str:
    x, y = land(state).centre
    if mission == "hold-the-centre":
        return "centre" if distance(model.centre, (x, y)) <= numbers(state).inches("centre") + HAIR else NOWHERE
    east, south = model.centre[0] - x, model.centre[1] - y
    return "NS"[south > 0] + "WE"[east > 0] if min(abs(east), abs(south)) > HAIR else NOWHERE


def measure(state: State, mission: Mission, side: str, places: Mapping[str, str] | None = None) -> int:
    """`places` say where units stand, in place of the board."""
    if mission == "attrition":
        earlier = sum(model.tons * model.returns for model in state.all(Model) if model.side == state.enemy(side))
        return earlier + sum(model.tons for model in lost_units(state, state.enemy(side)))

    def held(by: str) -> Counter[str]:
        tons: Counter[str] = Counter()
        for model in leaders(fielded(state, by)):
            tons[(places or {}).get(model.id) or _place(state, mission, model)] += model.tons
        del tons[NOWHERE]
        return tons

    return held(side).total() if mission == "hold-the-centre" else len(held(side) - held(state.enemy(side)))


async def _measured(c: Context, mission: Mission) -> dict[str, int]:
    found = {}
    places = await _ask_places(c, mission) if mission != "attrition" and at_the_table(c) else None
    for side in c.state.sides:
        counted = partial(measure, c.state, mission, side, places)
        if mission == "attrition" or places is not None:
            found[side] = counted()
        else:
            title, field = f"{c.state.side_name(side)}: {MEASURES[mission]}", Number(0, 9999)
            found[side] = await c.find(mission, field, counted, default=0, about=side, title=title, rule="missions")
    return found


async def _ask_places(c: Context, mission: Mission) -> dict[str, str]:
    """At the table the umpire says where each unit stands, and the console adds up the tons."""
    places = {}
    c.clear_card()
    for model in (one for side in c.state.sides for one in leaders(fielded(c.state, side)) if one.tons):
        name, seen = f"{unit_name(model)}, {model.tons} t", partial(_place, c.state, mission, model)
        places[model.id] = await c.find(mission, PLACES[mission], seen, default=NOWHERE, about=model, title=name)
        c.row(model, name)
    for side in c.state.sides:
        c.fact(c.state.side_name(side), f"{measure(c.state, mission, side, places)} {MEASURES[mission]}")
    await c.declare(f"{MISSIONS[mission]}: where is each unit?", "Score")
    c.clear_card()
    return places


async def score_turn(c: Context) -> None:
    if c.state.clock.turn < FIRST_SCORING_TURN:
        return
    now = battle(c.state)
    found = await _measured(c, now.mission)
    await c.review()
    told = f"{MISSIONS[now.mission]}: {scoreline(found)} in {MEASURES[now.mission]}"
    if side := leader(found):
        c.change(
            now, victory_points=now.victory_points | {side: min(MOST_COUNTED, now.victory_points.get(side, 0) + 1)}
        )
        told += f". A victory point to {c.state.side_name(side)}."
    else:
        told += ", so neither side scores."
    c.log(told, "missions")
    c.headline(told)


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
        centre = await _measured(c, "hold-the-centre")
        feats = {side: (*await _broke_through(c, side), *_feats(c.state, side, centre)) for side in c.state.sides}
        c.change(battle(c.state), feats=feats)
    if active := activation(c.state):
        c.remove(active)
    c.finish(winner, verdict, "game-end")
    c.headline(verdict)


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
