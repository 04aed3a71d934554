"""Shows and hides models as sight comes and goes, after every action and all along every move."""

from collections.abc import Sequence

import numpy as np

from umpire.boards.measured.board import vicinity
from umpire.boards.plane import along, bearing, cut, distance, first_within, length
from umpire.engine.fields import Flag
from umpire.engine.rules import Context
from umpire.engine.state import Point, State
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.courses import SLACK
from umpire.systems.hollywood.measuring import half_width, standing_near, where
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Unit, Vehicle, mission, models, occupants
from umpire.systems.hollywood.secrets import hiding, knows
from umpire.systems.hollywood.sight import Eye, blinkered, eye, sight

STRIDE = 0.5
"""Sight is checked this often along a move."""


def lookouts(state: State) -> list[Model]:
    return [one for one in models(state, AXIS) if one.guard or one.leads]


async def watch(c: Context) -> None:
    if c.state.clock.turn == 0:
        return _before_play(c)
    await _watch_allies(c)
    return _watch_axis(c)


def show(c: Context, model: Model) -> None:
    c.change(model, shown=True, spied=False, last_seen=None, overlooked=False)


def hide(c: Context, model: Model, last_seen: Point | None) -> None:
    c.change(model, shown=False, last_seen=last_seen)
    announce(c, f"{model.name} slips out of sight {vicinity(c.state, last_seen)}.", "last-seen")


def _before_play(c: Context) -> None:
    """Nobody sees anybody while the sides deploy."""
    hidden, view = hiding(c.state), sight(c.state)
    for model in models(c.state):
        indoors = model.at is not None and view.indoors(model.at)
        shown = not (hidden if model.side == ALLIES else indoors)
        if (model.shown, model.indoors) != (shown, indoors):
            c.change(model, shown=shown, indoors=indoors)


async def _watch_allies(c: Context) -> None:
    state, allies = c.state, models(c.state, ALLIES)
    if not hiding(state) or state.measuring == "none":
        for model in allies:
            if not model.shown and (model.engaged or not hiding(state)):
                show(c, model)
        return
    guards, narrow = lookouts(state), state.option("guard-arc") == "180"
    eyes = [(one.at or where(state, one), (one.facing or 0) if narrow and not one.alerted else None) for one in guards]
    grid = sight(state).watched("guards", eyes, [one.at or where(state, one) for one in allies])
    for index, (model, seen) in enumerate(zip(allies, np.ravel(grid.any(axis=0)).tolist(), strict=True)):
        if model.engaged or model.assaulting:
            show(c, model)
        elif seen and not model.shown and not model.overlooked:
            await _spotted(c, model, guards[int(grid[:, index].argmax())])
        elif not seen and model.shown:
            hide(c, model, where(state, model))
        elif not seen and model.overlooked:
            c.change(model, overlooked=False)


async def _really_seen(c: Context, model: Model, guard: Model) -> bool:
    title = f"{guard.name} sees {model.name}"
    return await c.find(
        "seen", Flag(), lambda: True, default=True, about=model, title=title, rule="hidden-allies", secret=True
    )


async def _spotted(c: Context, model: Model, guard: Model) -> None:
    if await _really_seen(c, model, guard):
        show(c, model)
        announce(c, f"{model.name} is seen {vicinity(c.state, where(c.state, model))}.", "hidden-allies")
    else:
        c.change(model, overlooked=True)


def _watch_axis(c: Context) -> None:
    state, view, alarm = c.state, sight(c.state), mission(c.state).alarm
    placed, hidden = state.measuring != "none", []
    for model in models(state, AXIS):
        indoors = (model.at is not None and view.indoors(model.at)) if placed else model.indoors
        if indoors != model.indoors:
            c.change(model, indoors=indoors)
        if not model.shown and (model.engaged or not indoors or (model.spied and alarm)):
            show(c, model)
        elif not model.shown:
            hidden.append(model)
    if hidden and placed:
        allies = models(state, ALLIES)
        eyes: list[Eye] = [(one.at or where(state, one), None) for one in allies]
        grid = view.watched("allies", eyes, [where(state, one) for one in hidden])
        for index in np.flatnonzero(grid.any(axis=0)):
            _spied(c, hidden[index], openly=any(allies[row].shown for row in grid[:, index].nonzero()[0]))


def _spied(c: Context, model: Model, *, openly: bool) -> None:
    """If the Axis cannot see who is looking in, it is not told that anyone is."""
    text = f"The Allies see {model.name} {vicinity(c.state, where(c.state, model))}."
    if openly:
        show(c, model)
        announce(c, text, "hidden-indoors")
    elif not model.spied:
        c.change(model, spied=True)
        c.log(text, "hidden-indoors", to=ALLIES, dice=False)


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


async def go(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    """Moves a piece along a path, with whatever it and its passengers see, and whoever sees them, on the way."""
    c.change(mover, at=path[-1])
    points = along(path, STRIDE)
    aboard = occupants(c.state, mover) if isinstance(mover, Vehicle) else [c.state.get(Model, mover.id)]
    for model in aboard if points else ():
        if model.side == ALLIES:
            await _sneak_past(c, model, path[0], points)
            _look_in(c, c.now(model), points)
        else:
            await _look_about(c, model, path[0], points)


async def _sneak_past(c: Context, model: Model, start: Point, points: Sequence[Point]) -> None:
    if not hiding(c.state):
        return
    c.change(model, overlooked=False)
    guards = lookouts(c.state)
    grid = sight(c.state).grid([eye(c.state, one) for one in guards], points)
    seen = np.flatnonzero(grid.any(axis=0))
    if len(seen) and seen[-1] == len(points) - 1:
        return
    if model.shown:
        hide(c, model, points[seen[-1]] if len(seen) else start)
    elif len(seen):
        await _glimpsed(c, model, guards[int(grid[:, seen[-1]].argmax())], points[seen[-1]])


async def _glimpsed(c: Context, model: Model, guard: Model, at: Point) -> None:
    if await _really_seen(c, model, guard):
        c.change(model, last_seen=at)
        announce(c, f"{model.name} is glimpsed {vicinity(c.state, at)}, and lost again.", "last-seen")


def _look_in(c: Context, model: Model, points: Sequence[Point]) -> None:
    hidden = [one for one in models(c.state, AXIS) if not one.shown and not one.spied]
    grid = sight(c.state).grid([(point, None) for point in points], [where(c.state, one) for one in hidden])
    for index in np.flatnonzero(grid.any(axis=0)):
        _spied(c, hidden[index], openly=not hiding(c.state))


async def _look_about(c: Context, model: Model, start: Point, points: Sequence[Point]) -> None:
    state, view, allies = c.state, sight(c.state), models(c.state, ALLIES)
    if not model.shown and not all(map(view.indoors, points)):
        show(c, model)
    elif not model.shown and view.grid([(where(state, one), None) for one in allies], points).any():
        _spied(c, model, openly=not hiding(state))
    if hiding(state) and (model.guard or model.leads):
        facing = (
            (bearing(start, points[-1]) if model.facing is None else model.facing) if blinkered(state, model) else None
        )
        hidden = [one for one in allies if not one.shown and not one.overlooked]
        grid = view.grid([(point, facing) for point in (start, *points)], [where(state, one) for one in hidden])
        for index in (grid.any(axis=0) & ~grid[-1]).nonzero()[0]:
            await _glimpsed(c, hidden[index], model, where(state, hidden[index]))
