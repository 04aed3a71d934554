"""Shows and hides models as sight comes and goes, after every action and all along every move."""

from collections.abc import Sequence

import numpy as np

from umpire.boards.measured.board import vicinity
from umpire.boards.plane import along, bearing, cut, distance, first_within, length
from umpire.engine.entities import Point
from umpire.engine.fields import Flag
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.systems.hollywood.courses import SLACK
from umpire.systems.hollywood.measuring import half_width, standing_near, where
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Unit, Vehicle, mission, models, occupants
from umpire.systems.hollywood.secrets import announce, hiding, knows
from umpire.systems.hollywood.sight import Eye, blinkered, eye, sight

STRIDE = 0.5
"""Sight is checked this often along a move."""


def lookouts(state: State) -> list[Model]:
    return [one for one in models(state, AXIS) if one.guard or one.leads]


async def watch(t: Table) -> None:
    if t.state.clock.turn == 0:
        return _before_play(t)
    await _watch_allies(t)
    return _watch_axis(t)


def show(t: Table, model: Model) -> None:
    t.change(model, shown=True, spied=False, last_seen=None, overlooked=False)


def hide(t: Table, model: Model, last_seen: Point | None) -> None:
    t.change(model, shown=False, last_seen=last_seen)
    announce(t, f"{model.name} slips out of sight {vicinity(t.state, last_seen)}.", "last-seen")


def _before_play(t: Table) -> None:
    """Nobody sees anybody while the sides deploy."""
    hidden, view = hiding(t.state), sight(t.state)
    for model in models(t.state):
        indoors = model.at is not None and view.indoors(model.at)
        shown = not (hidden if model.side == ALLIES else indoors)
        if (model.shown, model.indoors) != (shown, indoors):
            t.change(model, shown=shown, indoors=indoors)


async def _watch_allies(t: Table) -> None:
    state, allies = t.state, models(t.state, ALLIES)
    if not hiding(state) or state.measuring == "none":
        for model in allies:
            if not model.shown and (model.engaged or not hiding(state)):
                show(t, model)
        return
    guards, narrow = lookouts(state), state.option("guard-arc") == "180"
    eyes = [(one.at or where(state, one), (one.facing or 0) if narrow and not one.alerted else None) for one in guards]
    grid = sight(state).watched("guards", eyes, [one.at or where(state, one) for one in allies])
    for index, (model, seen) in enumerate(zip(allies, np.ravel(grid.any(axis=0)).tolist(), strict=True)):
        if model.engaged or model.assaulting:
            show(t, model)
        elif seen and not model.shown and not model.overlooked:
            await _spotted(t, model, guards[int(grid[:, index].argmax())])
        elif not seen and model.shown:
            hide(t, model, where(state, model))
        elif not seen and model.overlooked:
            t.change(model, overlooked=False)


async def _really_seen(t: Table, model: Model, guard: Model) -> bool:
    title = f"{guard.name} sees {model.name}"
    return await t.find(
        "seen", Flag(), lambda: True, default=True, about=model, title=title, rule="hidden-allies", secret=True
    )


async def _spotted(t: Table, model: Model, guard: Model) -> None:
    if await _really_seen(t, model, guard):
        show(t, model)
        announce(t, f"{model.name} is seen {vicinity(t.state, where(t.state, model))}.", "hidden-allies")
    else:
        t.change(model, overlooked=True)


def _watch_axis(t: Table) -> None:
    state, view, alarm = t.state, sight(t.state), mission(t.state).alarm
    placed, hidden = state.measuring != "none", []
    for model in models(state, AXIS):
        indoors = (model.at is not None and view.indoors(model.at)) if placed else model.indoors
        if indoors != model.indoors:
            t.change(model, indoors=indoors)
        if not model.shown and (model.engaged or not indoors or (model.spied and alarm)):
            show(t, model)
        elif not model.shown:
            hidden.append(model)
    if hidden and placed:
        allies = models(state, ALLIES)
        eyes: list[Eye] = [(one.at or where(state, one), None) for one in allies]
        grid = view.watched("allies", eyes, [where(state, one) for one in hidden])
        for index in np.flatnonzero(grid.any(axis=0)):
            _spied(t, hidden[index], openly=any(allies[row].shown for row in grid[:, index].nonzero()[0]))


def _spied(t: Table, model: Model, *, openly: bool) -> None:
    """If the Axis cannot see who is looking in, it is not told that anyone is."""
    text = f"The Allies see {model.name} {vicinity(t.state, where(t.state, model))}."
    if openly:
        show(t, model)
        announce(t, text, "hidden-indoors")
    elif not model.spied:
        t.change(model, spied=True)
        t.log(text, "hidden-indoors", to=ALLIES, dice=False)


def until_contact(state: State, mover: Unit, path: Sequence[Point], reach: float) -> tuple[list[Point], Model | None]:
    """The path as far as the first hidden enemy that it comes within 1″ of, and that enemy."""
    met = []
    for one in standing_near(state, path[0], reach + 2):
        if isinstance(one, Model) and one.at and not knows(mover.side, one):
            gone = _meeting(state, path, one.at, 1 + one.radius + half_width(mover))
            met += [] if gone is None else [(gone, one)]
    if not met:
        return list(path), None
    gone, enemy = min(met, key=lambda pair: pair[0])
    return cut(path, gone), enemy


def _meeting(state: State, path: Sequence[Point], at: Point, reach: float) -> float | None:
    """How far along a path it first comes this near to a point with no wall between."""
    gone = first_within(path, at, reach)
    while gone is not None and gone <= length(path):
        here = cut(path, gone)[-1]
        if distance(here, at) <= reach + SLACK and sight(state).clear(here, at):
            return gone
        gone += STRIDE / 2
    return None


async def go(t: Table, mover: Unit, path: Sequence[Point]) -> None:
    """Moves a piece along a path, with whatever it and its passengers see, and whoever sees them, on the way."""
    t.change(mover, at=path[-1])
    points = along(path, STRIDE)
    aboard = occupants(t.state, mover) if isinstance(mover, Vehicle) else [t.state.get(Model, mover.id)]
    for model in aboard if points else ():
        if model.side == ALLIES:
            await _sneak_past(t, model, path[0], points)
            _look_in(t, t.now(model), points)
        else:
            await _look_about(t, model, path[0], points)


async def _sneak_past(t: Table, model: Model, start: Point, points: Sequence[Point]) -> None:
    if not hiding(t.state):
        return
    t.change(model, overlooked=False)
    guards = lookouts(t.state)
    grid = sight(t.state).grid([eye(t.state, one) for one in guards], points)
    seen = np.flatnonzero(grid.any(axis=0))
    if len(seen) and seen[-1] == len(points) - 1:
        return
    if model.shown:
        hide(t, model, points[seen[-1]] if len(seen) else start)
    elif len(seen):
        await _glimpsed(t, model, guards[int(grid[:, seen[-1]].argmax())], points[seen[-1]])


async def _glimpsed(t: Table, model: Model, guard: Model, at: Point) -> None:
    if await _really_seen(t, model, guard):
        t.change(model, last_seen=at)
        announce(t, f"{model.name} is glimpsed {vicinity(t.state, at)}, and lost again.", "last-seen")


def _look_in(t: Table, model: Model, points: Sequence[Point]) -> None:
    hidden = [one for one in models(t.state, AXIS) if not one.shown and not one.spied]
    grid = sight(t.state).grid([(point, None) for point in points], [where(t.state, one) for one in hidden])
    for index in np.flatnonzero(grid.any(axis=0)):
        _spied(t, hidden[index], openly=not hiding(t.state))


async def _look_about(t: Table, model: Model, start: Point, points: Sequence[Point]) -> None:
    state, view, allies = t.state, sight(t.state), models(t.state, ALLIES)
    if not model.shown and not all(map(view.indoors, points)):
        show(t, model)
    elif not model.shown and view.grid([(where(state, one), None) for one in allies], points).any():
        _spied(t, model, openly=not hiding(state))
    if hiding(state) and (model.guard or model.leads):
        facing = (
            (bearing(start, points[-1]) if model.facing is None else model.facing) if blinkered(state, model) else None
        )
        hidden = [one for one in allies if not one.shown and not one.overlooked]
        grid = view.grid([(point, facing) for point in (start, *points)], [where(state, one) for one in hidden])
        for index in (grid.any(axis=0) & ~grid[-1]).nonzero()[0]:
            await _glimpsed(t, hidden[index], model, where(state, hidden[index]))
