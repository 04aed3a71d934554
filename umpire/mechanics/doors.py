"""Doors that figures open, lock and find, on a measured table. A game says what each of these takes.

The terrain is public, so a secret door is kept out of it until it is first opened. Till then its wall is whole to
every rule, route and landmark.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

import shapely

from umpire.boards.measured.board import shape_of, vicinity
from umpire.boards.measured.floors import Place
from umpire.boards.measured.ground import Ground, Stops, ground
from umpire.boards.measured.landmarks import the
from umpire.boards.measured.terrain import OPENINGS, Feature, Terrain
from umpire.boards.plane import HAIR, distance, tidy, towards
from umpire.engine.rules import Context
from umpire.engine.scene import Board, Shape
from umpire.engine.state import EVERYONE, Entity, Point, State, remembered

SHORT_OF = 0.25
"""A door is reached if the way is clear to this near it, since it may lie a little behind its wall."""


class SecretDoor(Entity):
    """Its id is made of where it is, so that it does not count the others."""

    tag = "secret-door"

    door: Feature
    known_to: tuple[str, ...] = ()


def conceal_doors(c: Context) -> None:
    """For a game's `settle`, since the umpire may draw one at any time."""
    terrain = c.state.get(Terrain, "terrain")
    if secret := [door for door in _worked(terrain) if door.secret]:
        c.change(terrain, features=tuple(one for one in terrain.features if one not in secret))
        for door in secret:
            c.put(SecretDoor(id=f"door/{key_of(door)}", door=door, known_to=(door.key,) if door.key else ()))


def known_doors(state: State, audience: str) -> Iterator[SecretDoor]:
    """For a game's `reveal`. A side does not learn who else has found one."""
    return (_as_known(one, audience) for one in state.all(SecretDoor) if audience in one.known_to)


@remembered(256)
def _as_known(secret: SecretDoor, audience: str) -> SecretDoor:
    return secret.but(known_to=(audience,))


def doors_for(state: State, side: str | None) -> list[Feature]:
    """Those that its figures could work."""
    found = (one.door for one in state.all(SecretDoor) if side in one.known_to)
    return [*_worked(state.get(Terrain, "terrain")), *found]


@remembered(8)
def _worked(terrain: Terrain) -> list[Feature]:
    return [one for one in terrain.features if one.is_worked]


def middle(door: Feature) -> Point:
    (ax, ay), (bx, by) = door.points[0], door.points[-1]
    return tidy(((ax + bx) / 2, (ay + by) / 2))


def key_of(door: Feature) -> str:
    x, y = middle(door)
    return f"{x:g},{y:g},{door.level or 0}"


def name_of(state: State, door: Feature) -> str:
    return the(door) if door.name or state.measuring == "none" else f"the door {vicinity(state, middle(door))}"


def is_at_hand(state: State, door: Feature, place: Place, reach: float, walls: Stops) -> bool:
    """On that floor, within reach of the point, and with none of the `walls` between."""
    if (door.level or 0) != place.level:
        return False
    nearest = tidy(shapely.shortest_line(shapely.LineString(door.points), shapely.Point(place.at)).coords[0])  # type: ignore[arg-type]
    gap = distance(nearest, place.at)
    if gap <= SHORT_OF or gap > reach + HAIR:
        return gap <= SHORT_OF
    return ground(state, place.level).barrier(walls).clear(place.at, towards(nearest, place.at, SHORT_OF))


def set_door(c: Context, door: Feature, **fields: Any) -> None:
    """The `fields` say whether it is `shut`. A secret door that is opened joins the terrain, for all to see."""
    terrain, secret = c.state.get(Terrain, "terrain"), c.state.maybe(SecretDoor, f"door/{key_of(door)}")
    if fields["shut"] != door.is_closed:
        c.job(f"{'Shut' if fields['shut'] else 'Open'} {name_of(c.state, door)}", to=EVERYONE)
    if not (door.secret and secret):
        c.change(terrain, features=tuple(one.but(**fields) if one == door else one for one in terrain.features))
    elif not fields["shut"]:
        c.remove(secret)
        c.change(terrain, features=(*terrain.features, door.but(**fields, secret=False, hinged=True)))
    else:
        c.change(secret, door=door.but(**fields))


def open_door(c: Context, door: Feature, **more: Any) -> None:
    set_door(c, door, shut=False, locked=False, **({} if door.secret else {"hinged": door.is_worked}), **more)


def lock_door(c: Context, door: Feature) -> None:
    """One that no figure works is only shut."""
    set_door(c, door, shut=True, locked=door.is_worked)


def openings(state: State, named: Callable[[str], bool]) -> list[Feature]:
    """The doors and windows with such a name, secret or not."""
    every = (*state.get(Terrain, "terrain").features, *(one.door for one in state.all(SecretDoor)))
    return [one for one in every if one.kind in OPENINGS and named(one.name)]


def with_doors_open(state: State, side: str | None, level: int) -> Ground:
    """For planning a way: one floor as it would be with every door open that a side knows of."""
    return _with_doors_open(state.get(Terrain, "terrain"), tuple(doors_for(state, side)), level)


@remembered(16)
def _with_doors_open(terrain: Terrain, doors: tuple[Feature, ...], level: int) -> Ground:
    rest = (one for one in terrain.features if one not in doors)
    opened = (one.but(shut=False, locked=False, secret=False) for one in doors)
    return Ground(terrain.but(features=(*rest, *opened)), level)


def with_secret_doors(board: Board, state: State) -> Board:
    """Those that this state knows of."""
    secret = tuple(shape_of(one.door) for one in state.all(SecretDoor))
    return _with_shapes(board, secret) if secret else board


@remembered(8)
def _with_shapes(board: Board, shapes: tuple[Shape, ...]) -> Board:
    return replace(board, shapes=(*board.shapes, *shapes))
