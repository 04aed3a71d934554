"""Blast weapons: the aim point, the scatter and everyone under the template."""

from dataclasses import replace

from umpire.boards.measured.board import vicinity
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, distance
from umpire.engine.dice import BEARING
from umpire.engine.entities import EVERYONE
from umpire.engine.fields import Flag, PickMany
from umpire.engine.readings import total
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.steps import Fact
from umpire.engine.table import Table, piece_option
from umpire.engine.words import compass, plural
from umpire.systems.galilee.dice import Shot, Tally
from umpire.systems.galilee.figures import Arm, Burst, Figure, Place, play, standing
from umpire.systems.galilee.rolling import attack_roll, scatter_roll
from umpire.systems.galilee.secrets import witnesses
from umpire.systems.galilee.shots import as_outcome, how_it_fell, line_up, measure, toughness_fact, toughness_of, use_up
from umpire.systems.galilee.town import BASE, bar, cover_from, is_wall, on_level
from umpire.systems.galilee.victory import wound


def template(state: State, centre: Place, bars: int, text: str = "") -> Overlay:
    return Overlay("ring", (centre.at,), bars * bar(state), text, "bad")


async def fire_blast(t: Table, firer: Figure, arm: Arm, aim: Place, target: Figure | None) -> None:
    if t.state.measuring != "none":
        t.show(template(t.state, aim, arm.weapon.blast))
    bars = await measure(t, firer, arm, aim, target)
    shot, why = line_up(t, firer, arm, bars, target.toughness if target else 1)
    t.fact("Blast", plural(arm.weapon.blast, "bar"), "friends too", "blast")
    t.forecast("Odds", lambda t: _forecast(t, shot, firer.aiming, target is not None), ("Dud", "Scatters"))
    verb = "throws a" if arm.slot == "grenade" else "fires the"
    deed = f"{firer.name} {verb} {arm.name} at {target.name if target else 'a point ' + vicinity(t.state, aim.at)}"
    await t.declare(deed, "Throw" if arm.slot == "grenade" else "Fire")
    tally = await attack_roll(t, shot, shot.in_full, firer.side, firer.aiming)
    left = use_up(t, firer, arm, tally.bullet)
    t.log(f"{deed}: {how_it_fell(shot, tally)}.{left}", "blast", to=witnesses(t.state, firer), why=why)
    centre = aim if shot.hits(tally) else await _stray(t, firer, aim, tally)
    if centre:
        hearts = plural(tally.hearts + shot.deadly, "heart")
        where = "" if t.state.measuring == "none" else f" {vicinity(t.state, centre.at)}"
        t.log(f"The blast goes off{where}, with {hearts}.", "blast", to=EVERYONE)
        expected = [target.id] if target and shot.hits(tally) else []
        caught = await _caught(t, centre, arm.weapon.blast, expected, target if firer.aiming else None)
        for figure, cover in caught:
            wounds = replace(shot, toughness=toughness_of(t.state, figure, cover)).wounds(tally.hearts)
            wound(t, figure, wounds, [Fact("Blast", hearts, rule="blast"), toughness_fact(t.state, figure, cover)])


async def _strays_by(t: Table, x: bool, by: str | None = None) -> int | None:
    return None if x and t.state.option("attack-x-is-dud") else await scatter_roll(t, by)


async def _forecast(t: Table, shot: Shot, aimed: bool, at_a_figure: bool) -> str:
    def reading(tally: Tally) -> tuple[int | None, bool]:
        return shot.result(tally), tally.x and t.state.option("attack-x-is-dud")

    wounds, x = await attack_roll(t, shot, lambda kept: shot.in_full(kept).then(reading), aimed=aimed)
    if wounds is None:
        return "Dud" if await _strays_by(t, x) is None else "Scatters"
    return as_outcome(wounds) if at_a_figure else "On target"


async def _stray(t: Table, firer: Figure, aim: Place, tally: Tally) -> Place | None:
    told = witnesses(t.state, firer)
    bars = await _strays_by(t, tally.x, firer.side)
    if bars is None:
        t.log("It is a dud.", "blast-scatter", to=told)
        return None
    origin = None if t.state.measuring == "none" else aim.at
    if origin:
        t.show(Overlay("ring", (origin,), bars * bar(t.state), f"strays {plural(bars, 'bar')}", "warn"))
    heading = await t.roll("direction", BEARING, total(), by=firer.side, rule="direction-die", origin=origin)
    t.log(f"It strays {plural(bars, 'bar')} {compass(heading)}, on a bearing of {heading}°.", "blast-scatter", to=told)
    floor = ground(t.state, aim.level)
    point = floor.barrier(is_wall).stop(aim.at, floor.to_edge(aim.at, ahead(aim.at, heading, bars * bar(t.state))))
    return on_level(t.state, point, aim)


def under(state: State, centre: Place, bars: int) -> list[Figure]:
    walls, reach = ground(state, centre.level).barrier(is_wall), bars * bar(state) + BASE / 2 + HAIR
    near = (one for one in standing(state) if one.level == centre.level and distance(centre.at, one.place.at) <= reach)
    return [one for one in near if walls.clear(centre.at, one.place.at)]


async def _caught(
    t: Table, centre: Place, bars: int, expected: list[str], aimed_at: Figure | None
) -> list[tuple[Figure, bool]]:
    """Who is under the template, and whether each has cover. The lists could name unseen figures."""
    state = t.state
    t.clear_card()
    if state.measuring != "none":
        t.change(play(state), last_blast=Burst(at=centre.at, level=centre.level, bars=bars))
    ids = await t.find(
        "under",
        PickMany(tuple(piece_option(one) for one in standing(state))),
        lambda: [one.id for one in under(state, centre, bars)],
        default=expected,
        title="Under the template",
        rule="blast",
        secret=True,
        fresh=True,
    )
    figures = [state.get(Figure, id) for id in ids]
    caught = [(one, not (aimed_at and aimed_at.id == one.id) and await _sheltered(t, centre, one)) for one in figures]
    await t.review()
    return caught


async def _sheltered(t: Table, centre: Place, figure: Figure) -> bool:
    return await t.find(
        "blast-cover",
        Flag(),
        lambda: bool(cover_from(t.state, centre.at, figure.place)),
        default=False,
        about=figure,
        title=f"{figure.name} has cover",
        rule="cover",
        secret=True,
        fresh=True,
    )
