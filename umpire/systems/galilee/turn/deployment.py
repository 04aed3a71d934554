"""Scenarios, spares and deployment."""

from collections.abc import Iterator
from typing import Any

import shapely
from pydantic import Field

from umpire.boards.measured.ground import ground
from umpire.boards.measured.terrain import MeasuredPlacement, MeasuredScenario, Terrain
from umpire.boards.plane import tidy
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import Option, Pick, Text
from umpire.engine.progress import counted
from umpire.engine.rules import Context, Profile, action
from umpire.engine.state import EVERYONE, MOST_PIECES, Clock, Name, Point, State
from umpire.engine.state.scenario import Id, one_of
from umpire.mechanics.deployment import Deployment, as_placed, deploying, last_of, next_order
from umpire.mechanics.missions.script import Arriving, Scripted
from umpire.systems.galilee.figures import Figure, Play, Team, play, standing
from umpire.systems.galilee.ground.paths import bases, fault_at, levels
from umpire.systems.galilee.ground.town import on_level, stops_a_move
from umpire.systems.galilee.secrets import look, tell
from umpire.systems.galilee.tables import GalileeTables, tables
from umpire.systems.galilee.turn.sequence import TURNS
from umpire.systems.galilee.turn.victory import check_for_a_wipe_out

DEPLOYMENT = Deployment(
    "street-fight", lambda state: state.sides, "Place {piece}", outside="That is outside the team's deployment zone."
)


class GalileePlacement(Arriving, MeasuredPlacement):
    player: Name = Field("", description="Who is playing it.")
    weapon: Id | None = Field(None, description="In place of the character's main weapon.")
    skill: Id | None = Field(None, description="In place of the character's skill.")


class GalileeScenario(Scripted, MeasuredScenario):
    turns: int | None = Field(10, ge=1, le=999, description="After the last, the team with fewer wounds wins.")
    pieces: tuple[GalileePlacement, ...] = Field((), max_length=MOST_PIECES)


def profiles(tables: GalileeTables) -> list[Profile]:
    return [Profile(id, f"{row.name} ({_kit(tables, id)})", side=row.side) for id, row in tables.characters.items()]


def _kit(tables: GalileeTables, id: str) -> str:
    row = tables.characters[id]
    return ", ".join(filter(None, (tables.weapons[row.weapon].name, tables.skill(row.skill).name)))


async def set_up(c: Context, scenario: GalileeScenario) -> None:
    if len(scenario.sides) != 2:
        raise BadInput(f"'sides' must name two teams, not {len(scenario.sides)}")
    if "play" in c.state.sides:
        raise BadInput("the id 'play' is reserved")
    c.put(Terrain.of(scenario.table))
    for order, side in enumerate(c.state.sides):
        c.put(Team(id=f"team:{side}", order=order, side=side))
    used = {piece.profile for piece in scenario.pieces}
    spares = tuple(id for id, row in tables(c.state).characters.items() if row.side is None and id not in used)
    c.put(Play(spares=spares, next_swap=c.state.sides[0]))
    DEPLOYMENT.begin(c)
    for placement in counted(scenario.pieces, "Setting out the pieces"):
        await recruit(c, placement)
    await look(c)


async def recruit(c: Context, placement: GalileePlacement) -> None:
    sheet = _sheet(tables(c.state), placement.profile, placement.weapon, placement.skill)
    sheet |= {"name": placement.name, "label": placement.name[:2]} if placement.name else {}
    side = placement.side or tables(c.state).characters[placement.profile].side
    # Each side is numbered apart, or a new figure's place in the order would count the unseen enemy.
    first = 0 if side == c.state.sides[0] else MOST_PIECES
    last = last_of(side, c.state.all(Figure))
    figure = Figure(
        **sheet | as_placed(c.state, placement) | ({"label": placement.label} if placement.label else {}),
        order=next_order(last) if last else first,
        side=side,
        player=placement.player,
        at=placement.at,
        level=placement.level,
    )
    _check(c, c.put(figure))


def _sheet(tables: GalileeTables, id: str, weapon: str | None = None, skill: str | None = None) -> dict[str, Any]:
    """A character's sheet as it starts a game."""
    one_of(id, tables.characters, "character")
    row = tables.characters[id]
    weapon, skill, name = weapon or row.weapon, skill or row.skill, row.name or id
    health = row.health + tables.skill(skill).health
    return {
        "profile": id,
        "name": name,
        "label": name[:2],
        "health": health,
        "full_health": health,
        "toughness": row.toughness,
        "skill": skill,
        "weapon": weapon,
        "melee_weapon": row.melee_weapon,
        "ammo": tables.weapons[one_of(weapon, tables.weapons, "weapon")].ammo,
        "grenades": row.grenades,
    }


def _check(c: Context, figure: Figure) -> None:
    """Refuses a sheet that cannot be played, and stands the figure somewhere that exists."""
    known = tables(c.state)
    for weapon in (figure.weapon, figure.melee_weapon):
        one_of(weapon, known.weapons, "weapon")
    if figure.skill:
        one_of(figure.skill, known.skills, "skill")
    if figure.side not in c.state.sides:
        raise BadInput(f"'{figure.id}' must be on one of the two sides")
    if figure.at is None:
        figure = c.change(figure, at=_default_spot(c.state, figure))
    if figure.level:
        c.change(figure, level=min(max(figure.level, 0), levels(c.state, figure) - 1))


def _zone_centres(state: State, side: str | None) -> list[Point]:
    zones = (one for one in state.one(Terrain).zones if one.side == side)
    middles = [shapely.MultiPoint(zone.outline).centroid for zone in zones]
    width, height = ground(state).size
    return [tidy((one.x, one.y)) for one in middles] or [(width / 2, height * (0.9 if side == state.sides[0] else 0.1))]


def _default_spot(state: State, figure: Figure) -> Point:
    taken = bases([one for one in standing(state) if one.at])
    return ground(state).free_spot(stops_a_move, _zone_centres(state, figure.side)[0], taken)


async def settle(c: Context) -> None:
    for figure in c.state.all(Figure):
        _check(c, figure)
    await look(c)
    if c.state.clock.turn:
        check_for_a_wipe_out(c)


@action(
    "deploy", "Place", Figure, applies=deploying, objections=DEPLOYMENT.in_order, key="M", gesture="drag", plotted=True
)
async def deploy(c: Context, figure: Figure) -> None:
    point = tidy(await DEPLOYMENT.ask(c, figure, figure.place.at, 6, lambda: _zone_centres(c.state, figure.side)))
    placed = figure.but(at=point, level=on_level(c.state, point, figure.place).level)
    c.heed([fault_at(c.state, placed, [point]), *DEPLOYMENT.in_zone(c.state, figure, point)])
    c.put(placed)
    await look(c)
    tell(c, f"{figure.name} takes up position.", "street-fight", figure)


def _may_swap(state: State, figure: Figure) -> Iterator[Refusal]:
    yield from DEPLOYMENT.in_order(state, figure)
    if state.clock.side == state.sides[0] and (due := play(state).next_swap) != figure.side:
        yield Refusal(f"{state.side_name(due)} has the next choice of spare.", "roster")


@action(
    "swap",
    "Swap for a spare",
    Figure,
    applies=lambda state, _: deploying(state) and bool(play(state).spares),
    objections=_may_swap,
    key="S",
)
async def swap(c: Context, figure: Figure) -> None:
    known, spares = tables(c.state), play(c.state).spares
    options = tuple(Option(id, known.characters[id].name, _kit(known, id)) for id in spares if id in known.characters)
    title = f"Who takes {figure.name}'s place?"
    id = await c.choose("spare", Pick(options), by=figure.side, title=title, rule="roster", always=True)
    spare = c.change(figure, **_sheet(known, id))
    left = (*(one for one in spares if one != id), figure.profile)
    c.change(play(c.state), spares=tuple(dict.fromkeys(left)), next_swap=c.state.enemy(figure.side))
    c.log(f"{c.state.side_name(figure.side)} swaps {figure.name} for {spare.name}.", "roster", to=EVERYONE)


@action("name-player", "Name its player", Figure, applies=deploying, key="N", umpires=True)
async def name_player(c: Context, figure: Figure) -> None:
    name = await c.choose("player", Text(200), by=None, default=figure.player, title=f"Who plays {figure.name}?")
    player = c.change(figure, player=name.strip()).player
    tell(c, f"{player or 'Nobody'} plays {figure.name}.", "teams", figure)


@action("start", "Start the game", Clock, applies=deploying, primary=True, umpires=True)
async def start(c: Context, _: Clock) -> None:
    await TURNS.begin_turn(c)


@action("deployed", lambda state, c: f"{state.side_name(c.side)} has deployed", Clock, applies=deploying, primary=True)
async def deployed(c: Context, clock: Clock) -> None:
    c.log(f"{c.state.side_name(clock.side)} has deployed.", "street-fight", to=EVERYONE)
    if not DEPLOYMENT.phase.pass_the_go(c):
        await TURNS.begin_turn(c)
