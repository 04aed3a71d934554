"""Shows and hides models as sight comes and goes, after every action and all along every move."""

from collections.abc import Iterator, Sequence

import numpy as np

from umpire.boards.measured.board import vicinity
from umpire.boards.measured.floors import Place
from umpire.boards.plane import HAIR, along, cut, distance, first_within, length
from umpire.engine.fields import Flag, Option, PickMany
from umpire.engine.rules import Context, Fact
from umpire.engine.rules.pauses import RULING, may_interrupt
from umpire.engine.state import EVERYONE, Point, State, remembered_each
from umpire.engine.words import listed
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import measured, which
from umpire.mechanics.pieces import fielded
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.blinds import deal_numbers, tend_blinds
from umpire.systems.hollywood.ground.bases import (
    cover_of,
    half_width,
    located,
    place_of,
    solid,
    standing_near,
    to_point,
    where,
    within,
)
from umpire.systems.hollywood.ground.courses import SLACK, ZONE
from umpire.systems.hollywood.ground.muster import is_lookout, muster
from umpire.systems.hollywood.ground.sight import Eye, eyes_of, in_line, sees, sight
from umpire.systems.hollywood.lookups import mission, models, party
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Noise, Sighting, Unit
from umpire.systems.hollywood.secrets import hiding, knows, tell

STRIDE = 0.5
"""Sight is checked this often along a move."""

NEAR, COVER, IN_SIGHT, INTRUDER = "near", "cover", "in-sight", "intruder"
SIGNS = {NEAR: "noise within 12″", COVER: "cover between", IN_SIGHT: "noise in sight", INTRUDER: "intruder in sight"}
EARSHOT = 12


def lookouts(state: State) -> list[Model]:
    return [one for one in models(state) if is_lookout(one)]


def _trusted(state: State) -> bool:
    """Only an exact map shows or hides anyone by itself. A sketch asks, and its answer starts at unseen."""
    return measured(state, lambda: True, False)


@remembered_each(1)
def _own_places(model: Model) -> Place | None:
    """None for a passenger, whose place is his vehicle's."""
    return Place(model.at, model.level) if model.at else None


async def watch(c: Context) -> None:
    if deploying(c.state):
        _before_play(c)
        return await deal_numbers(c)
    for model in located(c.state, muster(c.state).through_a_door):
        c.change(model, indoors=not model.indoors)
    for model in muster(c.state).not_shown:
        if _given_away(c.state, model):
            show(c, model)
    indoors = [one for one in muster(c.state).not_shown if one.side == AXIS]
    if hiding(c.state):
        await _guards_look(c)
    _allies_look(c, indoors)
    return await tend_blinds(c)


def _given_away(state: State, model: Model) -> bool:
    """Whether it is on show whoever is looking."""
    if model.side == ALLIES:
        return model.fighting or not hiding(state)
    return bool(model.engaged) or not model.indoors or (model.spied and mission(state).alarm)


async def _guards_look(c: Context) -> None:
    state, guards = c.state, muster(c.state).lookouts
    if not _trusted(state) and _look_afresh(c.before, state):
        may_interrupt(c, RULING)
    placed = located(state, muster(state).allies)
    allies = [one for one in placed if not one.fighting]
    places = [own or place_of(state, one) for one, own in zip(allies, _own_places(allies), strict=True)]
    grid = sight(state).watched("guards", eyes_of(state, guards), places)
    in_view = []
    for index, (model, seen) in enumerate(zip(allies, np.ravel(grid.any(axis=0)).tolist(), strict=True)):
        if seen and not model.shown and not model.overlooked:
            in_view.append((model, guards[int(grid[:, index].argmax())]))
        elif not seen and model.shown and _trusted(state):
            hide(c, model, model.sighting.at if model.sighting else None)
        elif not seen and model.overlooked:
            c.change(model, overlooked=False)
    await _spotted(c, in_view)
    for model in filter(None, _not_yet_noted(placed if c.state is state else [*map(c.now, placed)])):
        _sighted(c, model, where(state, model))


@remembered_each(1)
def _not_yet_noted(model: Model) -> Model | None:
    """One on show whose sighting may be out of date, as a passenger's always may."""
    return model if model.shown and not (model.at and _is_noted(model, model.at)) else None


def _look_afresh(before: State, now: State) -> bool:
    """Whether any guard may see what he could not: play has begun, or he has come on, turned or been alerted."""
    earlier = [] if deploying(before) else eyes_of(before, lookouts(before))
    return not set(eyes_of(now, lookouts(now))) <= set(earlier)


def _allies_look(c: Context, hidden: list[Model]) -> None:
    state = c.state
    if _trusted(state) and hidden:
        allies = fielded(state, Model, ALLIES)
        grid = sight(state).watched("allies", _all_round(state, allies), [place_of(state, one) for one in hidden])
        for index in np.flatnonzero(grid.any(axis=0)):
            _spied(c, hidden[index], [allies[row] for row in np.flatnonzero(grid[:, index])])


def _all_round(state: State, watchers: Sequence[Model]) -> list[Eye]:
    return [Eye(where(state, one), one.level) for one in watchers]


def show(c: Context, model: Model) -> None:
    c.change(model, shown=True, spied=False, last_seen=None, overlooked=False, unlisted=False)


def _sighted(c: Context, model: Model, at: Point | None) -> None:
    if not _is_noted(model, at):
        sighting = Sighting(name=model.name, label=model.label, at=at, level=model.level)
        c.change(model, sighting=sighting, unlisted=False)


def _is_noted(model: Model, at: Point | None) -> bool:
    known, now = model.sighting, (at, model.level, model.name, model.label)
    return known is not None and (known.at, known.level, known.name, known.label) == now


def hide(c: Context, model: Model, last_seen: Point | None) -> None:
    c.change(model, shown=False, last_seen=last_seen)
    announce(c, f"{(model.sighting or model).name} slips out of sight {vicinity(c.state, last_seen)}.", "last-seen")


def _before_play(c: Context) -> None:
    """Nobody sees anybody while the sides deploy."""
    hidden, view = hiding(c.state), sight(c.state)
    for model in models(c.state):
        indoors = model.at is not None and view.indoors(model.at)
        shown = not (hidden if model.side == ALLIES else indoors)
        if (model.shown, model.indoors) != (shown, indoors):
            c.change(model, shown=shown, indoors=indoors)


def _tell_of_sighting(c: Context, text: str, rule: str, watcher: Model, seen: Model) -> None:
    """Everyone is told, but only those who know of the watcher learn that it was he."""
    tell(c, text, rule, watcher, why=_seen_by(watcher, seen), otherwise=text, dice=False)


async def _really_seen(c: Context, model: Model, title: str, rule: str = "hidden-allies") -> bool:
    sure = _trusted(c.state)
    return await c.find("seen", Flag(), lambda: sure, default=sure, about=model, title=title, rule=rule, secret=True)


async def _spotted(c: Context, in_view: Sequence[tuple[Model, Model]]) -> None:
    """Each model, with a guard who has it in view. A sketch asks about several in one question."""
    among, title = [model for model, _ in in_view], "Tap any whom a guard now sees"
    if len(among) > 1 and not _trusted(c.state):
        seen = await which(c, "spotted", title, among, lambda _: False, "hidden-allies", secret=True)
    else:
        seen = [model for model, guard in in_view if await _really_seen(c, model, f"{guard.name} sees {model.name}")]
    ids = {model.id for model in seen}
    for model, guard in in_view:
        if model.id in ids:
            show(c, model)
            text = f"{model.name} is seen {vicinity(c.state, where(c.state, model))}."
            _tell_of_sighting(c, text, "hidden-allies", guard, model)
        else:
            c.change(model, overlooked=True)


def _spied(c: Context, model: Model, watchers: Sequence[Model], *, in_passing: bool = False) -> None:
    """If the Axis cannot see who is looking in, it is not told that anyone is."""
    watcher = max(watchers, key=lambda one: one.shown)
    if watcher.shown and not (in_passing and hiding(c.state)):
        show(c, model)
        _tell_of_sighting(c, _allies_see(c.state, model), "hidden-indoors", watcher, model)
    elif not model.spied:
        spy_on(c, model, _seen_by(watcher, model))


def spy_on(c: Context, model: Model, why: Sequence[Fact] = ()) -> None:
    c.change(model, spied=True)
    c.log(_allies_see(c.state, model), "hidden-indoors", to=ALLIES, why=why, dice=False)


def _allies_see(state: State, model: Model) -> str:
    return f"The Allies see {model.name} {vicinity(state, where(state, model))}."


async def _spied_in_passing(c: Context, model: Model, watchers: Sequence[Model]) -> None:
    question = f"{watchers[0].name} sees {model.name}"
    if _trusted(c.state) or model.spied or await _really_seen(c, model, question, "hidden-indoors"):
        _spied(c, model, watchers, in_passing=True)


def _seen_by(watcher: Model, seen: Model) -> list[Fact]:
    return [Fact("Seen by", watcher.name, f"with a clear line to {seen.name}", "sight")]


def until_contact(state: State, mover: Unit, path: Sequence[Point]) -> tuple[list[Point], Model | None]:
    """The path as far as the first hidden enemy that it comes within 1″ of, and that enemy."""
    met, reach = [], length(path) + ZONE + half_width(mover)
    for one in standing_near(state, path[0], reach, mover.level) if _trusted(state) else ():
        if isinstance(one, Model) and not knows(mover.side, one):
            gone = _meeting(state, path, place_of(state, one), ZONE + one.radius + half_width(mover))
            met += [] if gone is None else [(gone, one)]
    if not met:
        return list(path), None
    gone, enemy = min(met, key=lambda pair: pair[0])
    return cut(path, gone), enemy


def stumbled_on(state: State, model: Model) -> Model | None:
    """A hidden enemy within 1″ of where it has come out."""
    here = place_of(state, model)
    near = standing_near(state, here.at, ZONE + model.radius, here.level) if _trusted(state) else ()
    hidden = (one for one in near if isinstance(one, Model) and not knows(model.side, one))
    return next((one for one in hidden if within(state, model, one, ZONE) and in_line(state, here, one)), None)


def _meeting(state: State, path: Sequence[Point], place: Place, reach: float) -> float | None:
    """How far along a path it first comes this near to a place with no wall between."""
    gone = first_within(path, place.at, reach)
    while gone is not None and gone <= length(path):
        here = cut(path, gone)[-1]
        if distance(here, place.at) <= reach + SLACK and sight(state).clear(Place(here, place.level), place):
            return gone
        gone += STRIDE / 2
    return None


async def go(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    """Moves a piece along a path, with whatever it and its passengers see, and whoever sees them, on the way."""
    _cue_the_way(c, mover, path)
    c.change(mover, at=path[-1])
    may_interrupt(c, RULING)
    points = along(path, STRIDE)
    for model in party(c.state, mover) if points else ():
        if model.side == ALLIES:
            await _sneak_past(c, model, path[0], points)
            await _look_in(c, c.now(model), points)
        else:
            await _look_about(c, model, path[0], points)


def _cue_the_way(c: Context, mover: Unit, path: Sequence[Point]) -> None:
    """One who may be out of sight for part of it shows it only to his own side."""
    secret = isinstance(mover, Model) and (not mover.shown or (mover.side == ALLIES and hiding(c.state)))
    if len(path) > 1:
        c.cue("move", mover, points=path, to=(mover.side or ()) if secret else EVERYONE)


async def _sneak_past(c: Context, model: Model, start: Point, points: Sequence[Point]) -> None:
    if not hiding(c.state):
        return
    c.change(model, overlooked=False)
    guards = muster(c.state).lookouts
    eyes, way = eyes_of(c.state, guards), [Place(point, model.level) for point in points]
    if sight(c.state).grid(eyes, way[-1:]).any():
        return
    grid = sight(c.state).grid(eyes, way[:-1])
    seen = np.flatnonzero(grid.any(axis=0))
    if model.shown:
        if _trusted(c.state) or not await _really_seen(c, model, f"A guard still sees {model.name}"):
            hide(c, model, points[seen[-1]] if len(seen) else start)
    elif len(seen):
        await _glimpsed(c, model, guards[int(grid[:, seen[-1]].argmax())], points[seen[-1]])


async def _glimpsed(c: Context, model: Model, guard: Model, at: Point) -> None:
    if await _really_seen(c, model, f"{guard.name} sees {model.name}"):
        _sighted(c, c.change(model, last_seen=at), at)
        text = f"{model.name} is glimpsed {vicinity(c.state, at)}, and lost again."
        _tell_of_sighting(c, text, "last-seen", guard, model)


async def _look_in(c: Context, model: Model, points: Sequence[Point]) -> None:
    hidden = [one for one in models(c.state, AXIS) if not one.shown and not model.is_dummy]
    grid = sight(c.state).grid([Eye(at, model.level) for at in points], [place_of(c.state, one) for one in hidden])
    for index in np.flatnonzero(grid.any(axis=0)):
        await _spied_in_passing(c, hidden[index], [model])


async def _look_about(c: Context, model: Model, start: Point, points: Sequence[Point]) -> None:
    state, view, allies = c.state, sight(c.state), models(c.state, ALLIES)
    if not model.shown and not all(map(view.indoors, points)):
        show(c, model)
    elif not model.shown:
        way = [Place(point, model.level) for point in points]
        rows = np.flatnonzero(view.grid(_all_round(state, allies), way).any(axis=1))
        if watchers := [allies[row] for row in rows if not allies[row].is_dummy]:
            await _spied_in_passing(c, model, watchers)
    if hiding(state) and (model.guard or model.leads):
        (eye,) = eyes_of(state, [model])
        hidden = [one for one in allies if not one.shown and not one.overlooked]
        eyes = [eye._replace(at=point) for point in (start, *points)]
        grid = view.grid(eyes, [place_of(state, one) for one in hidden])
        for index in (grid.any(axis=0) & ~grid[-1]).nonzero()[0]:
            await _glimpsed(c, hidden[index], model, where(state, hidden[index]))


def bump(c: Context, mover: Unit, enemy: Model) -> None:
    """A model that is stumbled on by someone whom its side cannot see is none the wiser."""
    if mover.is_dummy and isinstance(mover, Model):
        return show(c, mover)
    if knows(enemy.side, c.now(mover)) or enemy.side == ALLIES:
        show(c, enemy)
    else:
        c.change(enemy, spied=True)
    return tell(c, f"{mover.name} stumbles on {enemy.name}, and stops.", "hidden-contact", mover)


async def find_signs(c: Context, guard: Model, wanted: Sequence[str]) -> list[str]:
    """Which of these signs there are for a guard to notice."""
    state, field = c.state, PickMany(tuple(Option(sign, SIGNS[sign]) for sign in wanted))

    def measure() -> list[str]:
        return [sign for sign in signs_on_the_board(state, guard) if sign in wanted]

    usual = [NEAR] if NEAR in wanted else []
    return await c.find("notices", field, measure, default=usual, about=guard, title=guard.name, rule="guard-trigger")


def intruders(state: State, guard: Model) -> list[Model]:
    """The Allied models that he has in view."""
    shown = [one for one in located(state, models(state, ALLIES)) if one.shown]
    (row,) = sight(state).grid(eyes_of(state, [guard]), [place_of(state, one) for one in shown])
    return [shown[index] for index in np.flatnonzero(row)]


def signs_on_the_board(state: State, model: Model) -> Iterator[str]:
    here = place_of(state, model)
    if noises := [Place(one.at, one.level) for one in state.all(Noise) if one.at and one.counters]:
        closest = min(noises, key=lambda noise: distance(here.at, noise.at))
        if to_point(state, model, closest.at) <= EARSHOT + HAIR:
            yield NEAR
        crossed = (one.part for one in sight(state).crossings(here, closest))
        if here.level != closest.level or any(solid(part) or cover_of(state, part) for part in crossed):
            yield COVER
        if sees(state, model, noises):
            yield IN_SIGHT
    if intruders(state, model):
        yield INTRUDER


def noticed(state: State, guard: Model, signs: Sequence[str]) -> Fact:
    """Why he rolls."""
    seen = intruders(state, guard) if INTRUDER in signs else []
    note = f"{guard.name} sees {listed(one.name for one in seen)}" if seen else ""
    return Fact("Notices", listed(SIGNS[sign] for sign in signs if sign != COVER), note, "guard-trigger")
