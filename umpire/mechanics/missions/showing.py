"""What each audience knows of a mission, and how that is drawn."""

from collections.abc import Iterator
from dataclasses import replace

from umpire.engine.scene import Chip, Overlay, Scene, Sheet, Token, Tone
from umpire.engine.state import EVERYONE, UMPIRE, Piece, State
from umpire.engine.words import listed, titled
from umpire.mechanics.missions.arrivals import arrivals_in_brief, waiting
from umpire.mechanics.missions.entities import (
    OUTLOOK,
    PLOT,
    Area,
    Arrival,
    Captive,
    Cue,
    Entrance,
    Goal,
    Note,
    Outlook,
    Patrol,
    Standing,
    Told,
    plot,
    progress,
)
from umpire.mechanics.missions.places import is_among
from umpire.mechanics.missions.scoring import totals
from umpire.mechanics.scenes import drawn_over, shown_at

_HELD = "mission/arrival/"
PLACES, ROUTES = "Mission places", "Routes"
OBJECTIVES, EVENTS = "The mission", "Events and arrivals"


def outlook(state: State, audience: str) -> Outlook | None:
    """From the true state. Nothing is secret once the game is over. None if it knows nothing of any mission."""
    viewer = UMPIRE if state.clock.over else audience

    def knows(told: Told | None) -> bool:
        return viewer == UMPIRE or bool({EVERYONE, viewer} & set(told or ()))

    def as_known(told: Told) -> Told:
        """A side is not told who else knows."""
        return told if viewer == UMPIRE else (EVERYONE,) if EVERYONE in told else (viewer,)

    goals = [one for one in state.all(Goal) if knows(one.told)]
    notes = [*(_note(one) for one in state.all(Cue)), *arrivals_in_brief(state)]
    held = [one for one in state.all(Arrival) if one.captive and (one.waiting or not knows(one.known_free))]
    points = totals(state, viewer)
    found = Outlook(
        places={id: one.but(told=as_known(one.told)) for id, one in plot(state).places.items() if knows(one.told)},
        objectives=tuple(_standing(state, one, viewer) for one in goals),
        points=points if any(points.values()) or any(not one.rule.wins for one in goals) else {},
        routes=tuple(
            one.but(id="", order=0, told=as_known(one.told), legs=one.legs if viewer in (UMPIRE, one.side) else {})
            for one in state.all(Patrol)
            if knows(one.told) and (viewer != one.side or not _all_unannounced(state, one))
        ),
        captives=tuple(Captive(**one.model_dump(include=set(Captive.model_fields))) for one in held),
        notes=tuple(one.but(told=as_known(one.told)) for one in notes if knows(one.told)),
        entrances=tuple(_entrances(state, viewer)),
        counters=progress(state).counters if viewer == UMPIRE else {},
    )
    return found if any(value for name, value in found if name != "id") else None


def _all_unannounced(state: State, route: Patrol) -> bool:
    """Whether those who walk it are yet to come, and kept even from their own side."""
    coming = waiting(state, route.who)
    here = (one for one in state.all(Piece) if is_among(one, route.who))
    return bool(coming) and not any(one.told for one in coming) and not any(here)


def _standing(state: State, goal: Goal, viewer: str) -> Standing:
    awards = [one for one in progress(state).awards if one.goal == goal.id]
    known = [one for one in awards if viewer == UMPIRE or {EVERYONE, viewer} & set(one.told)]
    own = viewer in (UMPIRE, goal.rule.side)
    return Standing(
        rule=goal.rule.but(told=(EVERYONE,)),
        name=goal.name,
        text=goal.text,
        points=sum(one.points for one in known),
        met=goal.met and (own or bool(known)),
        counted=goal.counted if own else (),
        secret=EVERYONE not in goal.told,
    )


def _note(cue: Cue) -> Note:
    done = "Done" if cue.spent else f"{cue.times} so far" if cue.times else "Waiting"
    return Note(text=cue.text, state=f"Turn {cue.due[0][0]}" if cue.due else done, told=cue.told)


def known_of(state: State) -> Outlook | None:
    """From a known state, which for the umpire is the true one."""
    return outlook(state, UMPIRE) if PLOT in state else state.maybe(Outlook, OUTLOOK)


def with_mission(scene: Scene, state: State, audience: str, known: Outlook) -> Scene:
    points = " · ".join(f"{state.side_name(side)} {score}" for side, score in known.points.items())
    overlays = [*(one for area in known.places.values() for one in place_overlays(area)), *map(_route, known.routes)]
    return replace(
        scene,
        tokens=(*scene.tokens, *(_captive(state, one) for one in known.captives)),
        overlays=(*drawn_over(state, [*overlays, *map(_entrance, known.entrances)]), *scene.overlays),
        status=(*scene.status, *[Chip(points, "info")] * bool(points)),
        sheets=(*_sheets(state, known, audience), *scene.sheets, *_tables(state)),
    )


def _tone(told: Told) -> Tone:
    return "info" if EVERYONE in told else "secret"


def place_overlays(area: Area) -> Iterator[Overlay]:
    tone = _tone(area.told)
    yield from (Overlay("area", ring, tone=tone, level=area.level, layer=PLACES) for ring in area.rings)
    if area.drawn:
        yield Overlay("label", (area.middle,), text=area.name, tone=tone, level=area.level, layer=PLACES)


def _route(route: Patrol) -> Overlay:
    points = (*route.points, *route.points[: route.loop])
    return Overlay("line", points, text=route.name, tone=_tone(route.told), layer=ROUTES)


def _entrances(state: State, viewer: str) -> Iterator[Entrance]:
    """A side knows those that come in a set turn. An event may bring the others on anywhere."""
    for one in state.all(Arrival):
        if one.at and not one.captive and (viewer == UMPIRE or (one.turn and viewer in one.told)):
            yield Entrance(at=one.at, text=f"{one.label} · turn {one.turn}" if one.turn else one.label)


def _entrance(one: Entrance) -> Overlay:
    return Overlay("ring", (one.at,), 0.5, one.text, "secret", layer=PLACES)


def is_captive(token: Token) -> bool:
    return token.id.startswith(_HELD)


def _captive(state: State, one: Captive) -> Token:
    return Token(
        _HELD + one.piece,
        one.name,
        one.label,
        one.side,
        at=shown_at(state, one.at),
        level=one.level,
        shape="marker",
        notes=("A captive takes no part until a friend reaches it.",),
        chips=(Chip("captive", "warn", on_table=True, reminder=True),),
    )


def _sheets(state: State, known: Outlook, audience: str) -> Iterator[Sheet]:
    if known.objectives:
        rows = ((one.text + " (Secret.)" * one.secret, _how_it_stands(one)) for one in known.objectives)
        yield Sheet(OBJECTIVES, ("Objective", "So far"), tuple(rows))
    lines = [(one.text, one.state, _who_knows(state, one.told)) for one in known.notes]
    lines += [(f"{one.name} is a captive.", "Held", "Everyone") for one in known.captives]
    lines += [(titled(name), str(value), _who_knows(state, ())) for name, value in known.counters.items()]
    if lines:
        columns = 3 if audience == UMPIRE else 2
        yield Sheet(EVENTS, ("What", "So far", "Known to")[:columns], tuple(line[:columns] for line in lines))


def _tables(state: State) -> Iterator[Sheet]:
    """Only the umpire's state holds them."""
    for title, rows in plot(state).wording.items() if PLOT in state else ():
        yield Sheet(title, ("On", "What happens"), tuple(rows.items()))


def _how_it_stands(one: Standing) -> str:
    if one.met:
        return "Met"
    if one.rule.count and one.counted:
        return f"{len(one.counted)} of {one.rule.count}"
    return str(one.points) if one.points else "–"


def _who_knows(state: State, told: Told) -> str:
    return "Everyone" if EVERYONE in told else listed(map(state.side_name, told)) if told else "Umpire"
