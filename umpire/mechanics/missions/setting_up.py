"""From a scenario to a mission in play, with each side's briefing."""

from collections.abc import Iterable, Sequence

from umpire.boards.hexes.terrain import HexLayout
from umpire.engine.errors import BadEntry, BadInput
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE, UMPIRE, Piece, Setup, Side, State
from umpire.engine.words import capitalised, inches, titled
from umpire.mechanics.expressions import check
from umpire.mechanics.missions.arrivals import arrivals_in_brief, held_back, hold_back, open_books
from umpire.mechanics.missions.checking import blaming, check_mission, needs_piece
from umpire.mechanics.missions.entities import Area, Cue, Goal, Note, Patrol, Told, plot, progress
from umpire.mechanics.missions.grammar import OF_POSITION
from umpire.mechanics.missions.names import Names
from umpire.mechanics.missions.places import is_among
from umpire.mechanics.missions.scoring import ESCORT
from umpire.mechanics.missions.script import Arriving, Event, Objective, Route, Scripted, dice_of
from umpire.mechanics.missions.stage import Rules


async def set_up(c: Context, rules: Rules, scenario: Scripted) -> None:
    held = held_back(scenario)
    if not held and not scenario.has_mission:
        return await rules.system.set_up(c, scenario)
    await _set_up_without(c, rules, scenario, held)
    rehearsal = Context(c.state)
    for placement in held:
        with blaming("pieces", scenario.pieces.index(placement)):
            await rules.system.recruit(rehearsal, placement.on_the_table())
    names = Names(rules, scenario, rehearsal.state)
    check_mission(names)
    open_books(c)
    c.change(
        plot(c.state), places=_places(names), tables=scenario.tables, decks=scenario.decks, otherwise=scenario.otherwise
    )
    c.change(plot(c.state), wording=_wording(names))
    c.change(progress(c.state), counters=dict.fromkeys(names.counters, 0))
    for placement in held:
        hold_back(c, placement, rehearsal.state.maybe(Piece, placement.id), _told_of(scenario, placement))
    for number, objective in enumerate(scenario.objectives, 1):
        c.put(_goal(names, number, objective))
    for number, event in enumerate(scenario.events, 1):
        c.put(_cue(names, number, event))
    for number, route in enumerate(scenario.routes, 1):
        c.put(_patrol(names, number, route))
    return _brief(c, names)


async def _set_up_without(c: Context, rules: Rules, scenario: Scripted, held: Sequence[Arriving]) -> None:
    try:
        await rules.system.set_up(c, scenario.but(pieces=tuple(one for one in scenario.pieces if one not in held)))
    except BadInput as error:
        if missed := next((one for one in held if f"'{one.id}'" in str(error)), None):
            path = "pieces", scenario.pieces.index(missed)
            raise BadEntry(
                f"the game needs {missed.id!r} from the start, so it cannot be a captive or arrive later", path
            ) from None
        raise


def _told(audiences: Iterable[str | None]) -> Told:
    return tuple(dict.fromkeys(one for one in audiences if one and one != UMPIRE))


def _told_of(scenario: Scripted, placement: Arriving) -> Told | None:
    """A side knows of its own arrival, unless only events bring it, and it is told of none of them."""
    if placement.waits or placement.captive:
        return None
    group = [one for one in scenario.pieces if one.id in (placement.id, placement.carrier)]
    if any(isinstance(one, Arriving) and one.waits for one in group):
        return None
    knowing = (event for event in scenario.events if {EVERYONE, placement.side} & set(event.told))
    called = [id for event in knowing for effect in event.do for id in effect.arrive]
    return None if any(is_among(one, called) for one in group) else ()


def _places(names: Names) -> dict[str, Area]:
    """Whoever is told of an objective or an event knows the places that it names."""
    scenario = names.scenario
    told: dict[str, list[str]] = {one.id: list(one.told) for one in scenario.places}
    for objective in scenario.objectives:
        for id in names.places_in(objective):
            told.setdefault(id, []).extend(objective.told)
    for event in scenario.events:
        for id in (id for sentence in (event.when, *event.do) for id in names.places_in(sentence)):
            told.setdefault(id, []).extend(event.told)
    for _, effect in scenario.effects():
        for id in names.places_in(effect):
            told.setdefault(id, [])
    texts = [event.condition for event in scenario.events] + [one.to + one.by for _, one in scenario.effects()]
    if any("inside" in text.lower() for text in texts):
        told |= {id: [] for id in names.places if id not in told}
    return {id: area.but(told=_told(told[id])) for id in told if (area := names.place(id))}


def _wording(names: Names) -> dict[str, dict[str, str]]:
    lists = {"{}, on {}D{}".format(titled(id), *dice_of(rows)): rows for id, rows in names.scenario.tables.items()}
    lists |= {f"{titled(id)}, a deck": cards for id, cards in names.scenario.decks.items()}
    return {title: {key: capitalised(names.effects(row)) for key, row in rows.items()} for title, rows in lists.items()}


def _goal(names: Names, number: int, rule: Objective) -> Goal:
    words = capitalised(names.words(rule))
    place = names.place(rule.place) if rule.place and not rule.hold else None
    who = names.name(rule.escort) if rule.escort else f"{names.sides[rule.side]}: a piece"
    terms = f" {who} must have a friend {_beside(names, f'within {inches(ESCORT)}')}." * bool(rule.escort)
    return Goal(
        id=f"mission/objective/{number}",
        order=number,
        name=rule.title or words[:200],
        text=f"{rule.title}. " * bool(rule.title) + names.objective(rule) + terms,
        told=_told(rule.told),
        rule=rule,
        button=f"{who} {'leaves at' if rule.exit else 'reaches'} {place.name}" if place else "",
    )


def _beside(names: Names, when_measured: str) -> str:
    return "in the same hex or the next" if isinstance(names.table, HexLayout) else when_measured


def _cue(names: Names, number: int, rule: Event) -> Cue:
    cause = capitalised(names.words(rule.when))
    return Cue(
        id=f"mission/event/{number}",
        order=number,
        name=rule.title or rule.when.button or cause[:200],
        text=f"{rule.title}. {names.event(rule)}" if rule.title else names.event(rule),
        told=_told(rule.told),
        rule=rule,
        cause=cause,
        outcome=capitalised(names.effects(rule.do)),
        measures=bool(rule.condition) and "inside" in check(rule.condition, names.vocabulary, "flag"),
        needs_piece=needs_piece(names, rule),
        button=rule.when.button or (cause if rule.when.verb in OF_POSITION else ""),
    )


def _patrol(names: Names, number: int, route: Route) -> Patrol:
    side = next((one.side for one in names.fighters if is_among(one, route.who)), None)
    return Patrol(
        id=f"mission/route/{number}",
        order=number,
        name=f"Route of {names.walkers(route)}"[:200],
        who=route.who,
        side=side,
        points=names.stops(route),
        loop=route.loop,
        told=_told(route.told or [side]),
    )


def _brief(c: Context, names: Names) -> None:
    """What everyone is told joins the scenario's briefing, and what a side alone is told joins its own."""
    parts: list[Goal | Cue | Note] = [*c.state.all(Goal), *c.state.all(Cue), *arrivals_in_brief(c.state)]
    reach = _beside(names, "in base contact")
    held = [
        f"{name} is a captive, and is freed when a friend ends an action {reach}." for name in names.captives.values()
    ]
    if lines := [*(one.text for one in parts if EVERYONE in one.told), *held, *how_it_ends(c.state, names.rules)]:
        setup = c.state.one(Setup)
        c.change(setup, summary="\n".join([setup.summary, *lines]).strip())
        c.log(f"The mission. {' '.join(lines)}", to=EVERYONE)
    for side in c.state.all(Side):
        if own := [one.text for one in parts if side.id in one.told and EVERYONE not in one.told]:
            c.change(side, briefing="\n".join([side.briefing, *own]).strip())
            c.log(f"Orders for {side.name}. {' '.join(own)}", to=side.id)


def how_it_ends(state: State, rules: Rules) -> list[str]:
    """It says nothing that would show that there are secret objectives."""
    goals, otherwise = [one for one in state.all(Goal) if EVERYONE in one.told], plot(state).otherwise
    if not (goals or otherwise):
        return []
    on_points = any(not one.rule.wins for one in goals)
    opening = "At the end, most points wins. If they are level" if on_points else "If time runs out first"
    if otherwise in state.sides:
        return [f"{opening}, the game goes to {state.side_name(otherwise)}."]
    if otherwise:
        return [f"{opening}, it is a draw."]
    return [f"{opening}, the game's own rule decides. {rules.stage.terms(rules.system.known(state, EVERYONE))}".strip()]
