"""Builds an audience's View, starting from the state that it knows."""

import logging
from collections import Counter, deque
from collections.abc import Collection, Iterator
from dataclasses import replace

from umpire.engine.commands.marking import marks_offered
from umpire.engine.commands.offers import offers
from umpire.engine.commands.running import CATCHING_UP, title_of
from umpire.engine.fields import Confirm, Number, describe
from umpire.engine.rules import (
    Answer,
    Choice,
    Fact,
    Finding,
    Forecast,
    OnTheCard,
    Request,
    Roll,
    SheetRow,
    System,
    reaches,
)
from umpire.engine.rules.driver import Run, Waiting, as_rolled
from umpire.engine.rules.odds import odds
from umpire.engine.rules.requests import LOT
from umpire.engine.rules.steps import Rolled
from umpire.engine.scene import Overlay, Scene
from umpire.engine.state import UMPIRE, Piece, Setup, Side, State, remembered
from umpire.engine.views.photos import with_photos
from umpire.engine.views.view import Chances, Entry, GridRow, Party, Prompt, Row, View, Workings
from umpire.engine.words import titled

MOST_PLAIN_BANDS = 3
"""With no more than too near, in range and too far, a range is taken to be in range."""


@remembered(12)
def known_to(system: System, state: State, audience: str) -> State:
    return system.known(state, audience)


@remembered(12)
def seen(system: System, state: State, audience: str) -> tuple[State, Scene]:
    """What an audience knows, and what it is shown."""
    known = known_to(system, state, audience)
    return known, with_photos(system.scene(known, audience), state, audience)


def sees_open(waiting: Waiting, audience: str) -> bool:
    """Only the umpire and the side that is asked see an unfinished action.

    A secret roll waits only when an adjustment has brought it about, and then it is the umpire's.
    """
    return audience in (UMPIRE, None if getattr(waiting.request, "secret", False) else waiting.request.by)


def view_of(
    system: System,
    state: State,
    audience: str,
    waiting: Waiting | None = None,
    focus: Collection[str] | None = None,
    log: tuple[Entry, ...] = (),
) -> View:
    """Those who do not see the unfinished action see `state` alone."""
    if waiting and not sees_open(waiting, audience):
        waiting = None
    known, scene = seen(system, waiting.run.context.state if waiting else state, audience)
    setup, clock = known.one(Setup), known.clock
    focused = [piece for id in focus or () if known.measuring != "none" and (piece := known.maybe(Piece, id))]
    return View(
        audience=audience,
        system=system.id,
        game=system.title,
        title=setup.title,
        summary=setup.summary,
        sides=tuple(Party(side.id, side.name, side.order, side.colour, side.briefing) for side in known.all(Side)),
        turn=clock.turn,
        last_turn=clock.last_turn,
        phase=clock.phase,
        side=clock.side,
        over=clock.over,
        winner=clock.winner,
        verdict=clock.verdict,
        measuring=known.measuring,
        scene=scene,
        offers=() if waiting else tuple(offers(system, known, audience, focus)),
        aids=tuple(system.aids(known, focused[0])) if len(focused) == 1 and not waiting else (),
        prompt=prompt_of(system, waiting, known, audience) if waiting else None,
        log=log,
        marks=marks_offered(system, known) if audience == UMPIRE else (),
    )


def prompt_of(system: System, waiting: Waiting, known: State, audience: str) -> Prompt:
    request, actor = waiting.request, waiting.run.attempt.command.actor
    shown = workings(system, waiting.run, audience)
    chance = request.interrupt if isinstance(request, Choice) else None
    pauses = [] if waiting.run.attempt.amending else _pauses(waiting.run, audience)
    declared = [one.title for one in (*pauses, request) if one.name == "declare"]
    if audience == UMPIRE and waiting.run.context.deed_is_over:
        declared = []
    title = _heading(system, waiting.run) if audience == UMPIRE else ""
    shown = replace(shown, title=declared[-1] if declared else title)
    if pauses and isinstance(request.field, Confirm) and audience == UMPIRE:
        keys = list(waiting.run.asked)
        on_show = {one.key for one in (*shown.rows, *(one for row in shown.grid for one in row.inputs))}
        shown = replace(shown, new=tuple(key for key in keys[keys.index(pauses[-1].key) :] if key in on_show))
    if waiting.run.attempt.amending and waiting.run.unsettled and audience == UMPIRE:
        shown = replace(shown, new=tuple(waiting.run.unsettled), odds=())
    return Prompt(
        kind="roll" if isinstance(request, Roll) else "choice",
        name=request.name,
        title=request.title,
        field=request.field,
        text=request.text + _as_it_was(waiting),
        by=request.by,
        actor=actor if actor in known else None,
        about=request.about
        if request.about in known or any(one.about == request.about for one in shown.grid)
        else None,
        rule=request.rule,
        default=None if isinstance(request, Choice) and request.deliberate else request.default,
        workings=shown,
        reaction=chance.reaction if chance else "",
        hold=chance.hold if chance else None,
        follows=bool(pauses or shown.new),
    )


def _as_it_was(waiting: Waiting) -> str:
    """Why an Amend asks again for a count that it had."""
    attempt = waiting.run.attempt
    was = attempt.answers.get(waiting.request.key) if attempt.amending and isinstance(waiting.request, Roll) else None
    if was is None or not isinstance(was.value, dict):
        return ""
    return f". The pool has changed: it was {was.value['count']} of {len(was.dice.split())}"


def _heading(system: System, run: Run) -> str:
    """What is asked on the way to a later phase is no part of the action that was entered."""
    if CATCHING_UP in run.context.shared and not run.attempt.amending:
        return f"Catching up: {titled(run.context.state.clock.phase)} phase"
    return title_of(system, run.attempt.command, run.before)


def _pauses(run: Run, audience: str) -> list[Request]:
    """The cards and rolls at which this audience has already stopped."""
    return [
        request
        for request, answer in run.asked.values()
        if answer.source == "person" and (isinstance(request, Roll) or isinstance(request.field, Confirm))
        if audience == UMPIRE or (request.by == audience and not getattr(request, "secret", False))
    ]


def workings(system: System, run: Run, audience: str, *, with_odds: bool = True) -> Workings:
    """The card of an unfinished or refused action. While amending, it lists every answer, so any can be changed."""
    context = run.context
    items = [exhibit.item for exhibit in context.exhibits if reaches(exhibit.to, audience)]
    amending = run.attempt.amending and audience == UMPIRE
    grid = [] if amending else [item for item in items if isinstance(item, SheetRow)]
    in_grid = {row.about for row in grid}
    loose = [item for item in items if not (isinstance(item, Request) and item.about in in_grid)]
    lines = [line for line in context.lines if reaches(line.to, audience)]
    unlogged = (roll for roll, secret in context.unlogged if audience == UMPIRE or (roll.by == audience and not secret))
    forecasts = [item for item in items if with_odds and isinstance(item, Forecast)]
    return Workings(
        rows=tuple(_every_answer(run) if amending else _rows(loose, run, audience)),
        grid=tuple(_grid_row(row, items, run, audience) for row in grid),
        broken=tuple(line.text for line in lines if line.broken),
        odds=tuple(filter(None, (_chances(system, _as_first_seen(one), audience) for one in forecasts))),
        overlays=tuple(item for item in items if isinstance(item, Overlay)),
        said=tuple(line.text for line in lines if not line.broken),
        rolls=(*(roll for line in lines for roll in line.rolls), *unlogged),
    )


def _grid_row(row: SheetRow, items: list[OnTheCard], run: Run, audience: str) -> GridRow:
    own: list[OnTheCard] = [item for item in items if isinstance(item, Request) and item.about == row.about]
    rolls = (
        _as_typed(request, answer)
        for request, answer in run.asked.values()
        if isinstance(request, Roll) and request.about == row.about
        if audience == UMPIRE or (request.by == audience and not request.secret)
    )
    return GridRow(row.about, row.title, tuple(_rows(own, run, audience)), row.value, tuple(rolls), row.text, row.tone)


def _as_typed(roll: Roll, answer: Answer) -> Rolled:
    rolled = as_rolled(roll, answer)
    return rolled if rolled.count is None else replace(rolled, count=roll.field.as_counted(rolled.count))


def _rows(items: list[OnTheCard], run: Run, audience: str) -> Iterator[Row]:
    for item in items:
        if isinstance(item, Fact):
            yield Row(item.name, item.value, item.note, item.rule)
        elif isinstance(item, Request) and item.key in run.asked:
            row = replace(_answer_row(*run.asked[item.key]), unchecked=_unchecked(*run.asked[item.key]))
            yield row if audience == UMPIRE else Row(row.name, _as_judged(row, run.before), row.note, row.rule)


def _as_judged(row: Row, state: State) -> str:
    """Off an exact map a length was only put in a band, and its number is nobody's measurement."""
    bands = row.field.bands if isinstance(row.field, Number) and state.measuring != "map" else ()
    return next((label for label, most in bands if row.answer <= most), row.value)


def _unchecked(request: Request, answer: Answer) -> str:
    if isinstance(request, Finding) and request.guess and answer.source in ("assumed", "board"):
        return request.guess
    if not isinstance(request, Finding) or request.fresh or answer.source != "assumed":
        return ""
    if answer.value != request.default:
        return "as last time"
    return "a guess" if isinstance(request.field, Number) and len(request.field.bands) > MOST_PLAIN_BANDS else ""


def _every_answer(run: Run) -> Iterator[Row]:
    """A roll says whose it is. Rows that would still read alike name the piece or the row that each is about."""
    state, alike = run.context.state, Counter((one.title, one.by) for one, _ in run.asked.values())
    for request, answer in run.asked.values():
        twinned = alike[request.title, request.by] > 1
        if request.name == LOT or (isinstance(request.field, Confirm) and not request.field.results):
            continue
        piece = state.maybe(Piece, request.about) if twinned else None
        if twinned and request.text and not (piece or isinstance(request, Roll)):
            yield replace(_answer_row(request, answer), name=f"{request.title} ({request.text})", note="")
            continue
        names = state.side_name(request.by) if isinstance(request, Roll) and request.by else "", piece and piece.name
        whose = ", ".join(name for name in names if name and name not in request.title)
        yield replace(_answer_row(request, answer), name=f"{request.title} ({whose})" if whose else request.title)


def _answer_row(request: Request, answer: Answer) -> Row:
    overruled = isinstance(request, Finding) and answer.source == "person"
    value = describe(request.field, answer.value)
    return Row(request.title, value, request.text, request.rule, request.key, request.field, answer.value, overruled)


_SEEN: deque[Forecast] = deque(maxlen=8)


def _as_first_seen(forecast: Forecast) -> Forecast:
    """An action is run afresh for each prompt, and makes the same forecast each time."""
    if forecast.rests_on is None:
        return forecast
    for seen in tuple(_SEEN):
        if (seen.rests_on, seen.state) == (forecast.rests_on, forecast.state):
            return seen
    _SEEN.append(forecast)
    return forecast


@remembered(16)
def _chances(system: System, forecast: Forecast, audience: str) -> Chances | None:
    try:
        found = odds(forecast.rule, system.known(forecast.state, audience), forecast.order)
    except Exception:  # The prompt is stored: were its odds to hide it, it could be neither answered nor cancelled.
        logging.getLogger(__name__).exception("The odds of “%s” cannot be found", forecast.title)
        return None
    outcomes = tuple((outcome, float(chance)) for outcome, chance in found.outcomes.items())
    return Chances(forecast.title, outcomes, found.exact, found.assumed)
