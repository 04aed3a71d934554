"""From a scenario's placements to pieces on the table."""

from collections.abc import Iterator
from itertools import count

from umpire.boards.hexes.board import drawn
from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import ground_of
from umpire.boards.hexes.terrain import HexTerrain
from umpire.boards.measured.ground import ground
from umpire.boards.measured.terrain import Terrain
from umpire.boards.plane import tidy
from umpire.engine.dice import d, total
from umpire.engine.errors import BadInput
from umpire.engine.progress import counted
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, Entity, Point, State, remembered
from umpire.engine.state.scenario import one_of
from umpire.engine.words import titled
from umpire.language.game_file import MODELS, PLAIN, GameFile
from umpire.language.parts import Profile, Track
from umpire.language.table.definition import game_of
from umpire.language.table.goes import Round
from umpire.language.table.ground import placed
from umpire.language.table.hiding import free_blind, hide, look, rivals
from umpire.language.table.moving import DEPLOYMENT
from umpire.language.table.scenarios import MapScenario, TableScenario, UnitPlacement
from umpire.language.table.teams import teams_in_play
from umpire.language.table.units import HexUnit, TableUnit, Unit
from umpire.mechanics.deployment import as_placed, last_of, next_order
from umpire.mechanics.missions.places import on_hexes, point_of
from umpire.mechanics.teams import Teams

_HOMES = ((0.5, 1), (0.5, 0), (0, 0.5), (1, 0.5), (0, 1), (1, 0), (0, 0), (1, 1))
"""Where each side's pieces gather if they are given no place, as shares of the table's width and height."""


async def set_up(c: Context, scenario: TableScenario | MapScenario) -> None:
    for kind in (one.counts_as for one in scenario.table.features):
        if kind and kind not in game_of(c.state).terrain:
            raise BadInput(f"the game has no terrain {kind!r}; add it under `terrain`, or draw another kind")
    c.put(HexTerrain.of(scenario.table) if isinstance(scenario, MapScenario) else Terrain.of(scenario.table))
    c.put(Teams(teams={name: team for name, team in scenario.teams.items() if team}))
    c.put(Round())
    if len(teams_in_play(c.state)) < 2:
        raise BadInput("a game needs two sides or more, and they cannot all be in one team")
    DEPLOYMENT.begin(c)
    for placement in counted(scenario.pieces, "Setting out the pieces"):
        await recruit(c, placement)
    for side in c.state.sides:
        await shuffle_blinds(c, side)
    look(c)


async def shuffle_blinds(c: Context, side: str) -> None:
    """So that their numbers say nothing of the order in which they were listed."""
    blinds = [one for one in c.state.all(Unit) if one.blind and one.side == side]
    numbers = [one.blind for one in blinds]
    for unit in blinds:
        at = await c.roll("blind", d(len(numbers)), total(), by=None, secret=True) if len(numbers) > 1 else 1
        c.change(unit, blind=numbers.pop(at - 1))


async def recruit(c: Context, placement: UnitPlacement) -> Unit:
    return _put_down(c, placement, point_of(placement))


def bring_on(c: Context, profile: str, side: str | None, point: Point | None = None, **own: object) -> Unit:
    """A new piece. `own` are more fields of its placement."""
    id = c.new_id(f"{(side or 'piece')[:24]}-{profile[:24]}")
    return _put_down(c, UnitPlacement.model_validate({"id": id, "profile": profile, "side": side, **own}), point)


def _put_down(c: Context, placement: UnitPlacement, point: Point | None) -> Unit:
    state, game = c.state, game_of(c.state)
    if placement.profile != PLAIN:
        one_of(placement.profile, game.profiles, "profile")
    profile = game.profiles.get(placement.profile, Profile())
    sizes = _sizes(game, profile, placement)
    name = placement.name or _free_name(state, placement)
    carried = (game.weapons[id].but(name=game.weapons[id].name or titled(id)) for id in profile.weapons)
    unit = (HexUnit if on_hexes(state) else TableUnit)(
        **as_placed(state, placement),
        **placed(state, point or _free_place(state, placement.side)),
        order=next_order(last_of(placement.side, state.all(Unit))),
        name=name,
        label=placement.label or _letters(name),
        side=placement.side,
        facing=placement.facing,
        level=placement.level,
        stats=profile.stats | placement.stats,
        sizes=sizes,
        tracks=_at_first(game, sizes),
        weapons=(*carried, *placement.weapons),
        rules=profile.rules | placement.rules,
        points=profile.points if placement.points is None else placement.points,
        picture=placement.picture or profile.picture,
        shape=profile.shape,
        base=profile.base,
        statuses=placement.statuses,
        dummy=placement.dummy,
        blind=free_blind(state, placement.side) if placement.blind or placement.dummy else 0,
    )
    unseen = game.hidden.by == "sight" and not (unit.is_marker and not unit.side)
    c.put(unit.but(unseen_by=(*rivals(state, unit), EVERYONE)) if unseen else unit)
    if placement.hidden:
        hide(c, unit)
    return c.now(unit)


def _sizes(game: GameFile, profile: Profile, placement: UnitPlacement) -> dict[str, int]:
    usual = {id: track.size for id, track in game.tracks.items() if profile.shape != "marker"}
    sizes = usual | profile.tracks | placement.tracks
    kept = [(id, size) for id, size in sizes.items() if size and id not in (MODELS, *game.shared_tracks)][:11]
    return {MODELS: placement.models or profile.models, **dict(kept)}


def _at_first(game: GameFile, sizes: dict[str, int]) -> dict[str, int]:
    return {id: size * (game.tracks.get(id, Track()).starts == "full") for id, size in sizes.items()}


def _free_name(state: State, placement: UnitPlacement) -> str:
    """`Red 3`, or `Red tank 2`."""
    kind = "Dummy" if placement.dummy else game_of(state).profile_name(placement.profile)
    if placement.side:
        kind = (
            f"{state.side_name(placement.side)}{f' {kind.lower()}' * (placement.profile != PLAIN or placement.dummy)}"
        )
    taken = {one.name for one in state.all(Unit)}
    return next(name for number in count(1) if (name := f"{kind[:190]} {number}") not in taken)


def _letters(name: str) -> str:
    """`R3` for Red 3, `RT2` for Red tank 2, and `Ha` for Hansel."""
    words = name.split()
    number = words.pop()[-2:] if len(words) > 1 and words[-1].isdecimal() else ""
    initials = "".join(word[0] for word in words if word[0].isalnum())[:2].upper()[:2]
    return initials + number if number or len(initials) > 1 else name.strip()[:2]


def size_of(state: State) -> Point:
    if on_hexes(state):
        board = drawn(state.get(HexTerrain, "terrain"))
        return board.width, board.height
    return ground(state).size


def _free_place(state: State, side: str | None) -> Point:
    """The nearest to its side's own edge. Only its own side's pieces are stepped round, as others may be secret."""
    taken, spots = {one.point for one in state.all(Unit) if one.side == side}, _home_places(state, side)
    return next((at for at in spots if at not in taken), spots[0])


def _home_places(state: State, side: str | None) -> list[Point]:
    width, height = size_of(state)
    across, down = _HOMES[state.sides.index(side) % len(_HOMES)] if side in state.sides else (0.5, 0.5)
    return _nearest_first(state["terrain"], (across * width, down * height), width, height)


def placeholders(state: State, side: str) -> list[Unit]:
    """Its plain pieces that nobody has yet named, moved or changed."""
    game, own = game_of(state), [one for one in state.all(Unit) if one.side == side]
    plain, places = game.profiles.get(PLAIN, Profile()), _home_places(state, side)[: len(own)]
    sizes = _sizes(game, plain, UnitPlacement(id=PLAIN))
    return [
        one
        for one in own
        if one.profile == PLAIN and one.name.removeprefix(state.side_name(side)).strip().isdecimal()
        if one.point in places and (one.stats, one.sizes, one.tracks) == (plain.stats, sizes, _at_first(game, sizes))
        if not (one.statuses or one.hidden_from or one.blind or one.squad or one.out)
    ]


@remembered(16)
def _nearest_first(terrain: Entity, home: Point, width: float, height: float) -> list[Point]:
    spots = (
        map(centre, ground_of(terrain).hexes) if isinstance(terrain, HexTerrain) else map(tidy, _grid(width, height))
    )
    return sorted(spots, key=lambda at: abs(at[0] - home[0]) + abs(at[1] - home[1]))


def _grid(width: float, height: float) -> Iterator[Point]:
    columns, rows = (max(1, min(int(length / 2.5), 40)) for length in (width, height))
    return (((x + 0.5) * width / columns, (y + 0.5) * height / rows) for x in range(columns) for y in range(rows))
