"""Tracks, statuses and casualties. Nothing here writes in the log."""

from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.language.game_file import MODELS
from umpire.language.table.definition import game_of
from umpire.language.table.units import Unit

MOST_STATUSES = 12


def _wounds_each(state: State, unit: Unit) -> int:
    return unit.sizes.get(game_of(state).vital or "", 0)


def health(state: State, unit: Unit) -> int:
    """The wounds that it has left, over all its models."""
    if unit.out:
        return 0
    each = _wounds_each(state, unit)
    left = (unit.models - 1) * each + unit.tracks.get(game_of(state).vital or "", each) if each else unit.models
    return max(1, left)


def hurt(c: Context, unit: Unit, wounds: int) -> Unit:
    """They come off one model until it is lost, and then off the next. A negative number heals."""
    unit = c.now(unit)
    each, vital = _wounds_each(c.state, unit), game_of(c.state).vital
    left = max(0, min(health(c.state, unit) - wounds, unit.sizes.get(MODELS, 1) * (each or 1)))
    others, on_the_last = divmod(left - 1, each or 1)
    counts = {MODELS: others + 1} | ({vital: on_the_last + 1 if left else 0} if vital and each else {})
    return c.change(unit, tracks=unit.tracks | counts, out=not left, route=unit.route if left else ())


def take_out(c: Context, unit: Unit) -> Unit:
    return hurt(c, unit, health(c.state, c.now(unit)))


def set_track(c: Context, unit: Unit, id: str, value: int) -> Unit:
    """It is held between nothing and the track's size. One that the piece lacks is left alone."""
    unit = c.now(unit)
    if not (size := unit.sizes.get(id, int(id == MODELS))):
        return unit
    value, each = max(0, min(value, size)), _wounds_each(c.state, unit) or 1
    if id == MODELS:
        return hurt(c, unit, (unit.models - value) * each)
    if id == game_of(c.state).vital:
        return hurt(c, unit, unit.tracks.get(id, size) - value)
    return c.change(unit, tracks=unit.tracks | {id: value})


def set_status(c: Context, unit: Unit, id: str, on: bool = True) -> Unit:
    had = c.now(unit).statuses
    if on == (id in had):
        return c.now(unit)
    return c.change(unit, statuses=(*had, id)[-MOST_STATUSES:] if on else tuple(one for one in had if one != id))


def lapse(c: Context, unit: Unit, moment: str) -> None:
    """Takes off the statuses that last until this moment."""
    rules, had = game_of(c.state).statuses, c.now(unit).statuses
    c.change(unit, statuses=tuple(one for one in had if one not in rules or rules[one].until != moment))
