"""Phases and rounds: seats, agendas, pairings and missions, and the awards at the end."""

from collections.abc import Callable, Iterator

from umpire.engine.dice import d, total
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import Number, Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import Clock, Side, State
from umpire.engine.state.scenario import one_of
from umpire.engine.words import listed, plural
from umpire.systems.steelrift.campaign.pairings import arrange, draw_for
from umpire.systems.steelrift.campaign.records import (
    FEWEST,
    MOST,
    Agenda,
    CampaignFile,
    Hangar,
    Match,
    PhasePlan,
    Season,
    agenda_of,
    drawn,
    hangar_of,
    in_last_round,
    matches,
    pairing,
    playing,
    season,
)
from umpire.systems.steelrift.campaign.rosters import enrolling
from umpire.systems.steelrift.tables import numbers

STEPS = ("rosters", "agendas", "games", "repairs")


async def set_up(c: Context, file: CampaignFile) -> None:
    if file.sides or file.pieces:
        raise BadInput("a campaign file has no 'sides' or pieces: commanders join once it is open")
    c.put(Season(phases=file.phases, battlefields=file.battlefields, base_scenario=file.base_scenario))
    _check_names(c.state)
    c.change(c.state.clock, phase="rosters")
    _count_rounds(c)


def _check_names(state: State) -> None:
    """A file or an adjustment may name something that the tables lack."""
    for phase in season(state).phases:
        one_of(phase.size, numbers(state).sizes, "game size")
    for agenda in state.all(Agenda):
        one_of(agenda.goal, numbers(state).agendas, "agenda")


def _count_rounds(c: Context) -> None:
    c.change(c.state.clock, last_turn=sum(phase.rounds for phase in season(c.state).phases))


def _enough(state: State, _: Clock) -> Iterator[Refusal]:
    if len(state.sides) < FEWEST:
        yield Refusal(f"A campaign needs at least {FEWEST} commanders.", "campaign-manager", firm=True)


@action("start", "Start the campaign", Clock, applies=enrolling, objections=_enough, primary=True, umpires=True)
async def start(c: Context, clock: Clock) -> None:
    standing, seats = c.state.sides, list[str]()
    while len(standing) > 1:
        title = f"Who takes seat {len(seats)}?"
        roll = await c.roll("seat", d(len(standing)), total(), by=None, title=title, secret=True)
        seats.append(standing.pop(roll - 1))
    now = c.change(season(c.state), seats=(*seats, *standing))
    c.unlogged.clear()
    c.log(f"The seats are drawn: {listed(map(c.state.side_name, now.seats))}.", "campaign-games")
    c.change(clock, turn=1, phase="agendas")


def _unstarted(state: State) -> range:
    return range(season(state).phase + (state.clock.phase not in ("rosters", "agendas")), len(season(state).phases))


@action("plan-phase", "Plan a phase", Clock, applies=lambda state, _: bool(_unstarted(state)), umpires=True)
async def plan_phase(c: Context, _: Clock) -> None:
    now, sizes, rule = season(c.state), numbers(c.state).sizes, "campaign-phases"
    which = Pick(tuple(Option(str(index + 1), f"Phase {index + 1}") for index in _unstarted(c.state)))
    index = int(await c.choose("phase", which, by=None, title="Which phase?", rule=rule)) - 1
    field = Pick(tuple(Option(id, row.name, f"{row.tons} t") for id, row in sizes.items()))
    size = await c.choose("size", field, by=None, default=now.phases[index].size, title="Size of its games", rule=rule)
    rounds = await c.choose("rounds", Number(1, 3), by=None, default=now.phases[index].rounds, rule=rule)
    c.change(now, phases=(*now.phases[:index], PhasePlan(size=size, rounds=rounds), *now.phases[index + 1 :]))
    _count_rounds(c)
    c.log(f"Phase {index + 1} will be {plural(rounds, 'round')} of {sizes[size].name} games.", rule)


def _lacks_agenda(state: State, side: Side) -> bool:
    hangar = hangar_of(state, side.id)
    return (_picking(state) or hangar.late) and not hangar.left and not agenda_of(state, side.id)


@action("pick-agenda", "Pick agenda", Side, applies=_lacks_agenda)
async def pick_agenda(c: Context, side: Side) -> None:
    rule, phase, rows = "campaign-agendas", season(c.state).phase, numbers(c.state).agendas
    had = [agenda.goal for agenda in c.state.all(Agenda) if agenda.commander == side.id]
    options = tuple(
        Option(id, row.name, row.text, why_not="It has been picked before." if id in had else "", rule=rule)
        for id, row in rows.items()
    )
    title = f"{side.name}'s secret agenda for phase {phase + 1}"
    goal = await c.choose("agenda", Pick(options), by=side.id, title=title, rule=rule, always=True)
    c.put(Agenda(id=f"agenda-{side.id}-{phase}", order=phase, commander=side.id, phase=phase, goal=goal))
    told = f"{side.name} picks the agenda {rows[goal].name}."
    c.log(told, rule, to=side.id, otherwise=f"{side.name} has picked an agenda.")


def _still_in(state: State) -> list[str]:
    return [side for side in state.sides if not hangar_of(state, side).left]


def _agendas_in(state: State, _: Clock) -> Iterator[Refusal]:
    if waiting := [state.side_name(side) for side in _still_in(state) if not agenda_of(state, side)]:
        yield Refusal(f"No agenda yet from {listed(waiting)}.", "campaign-agendas")


def _picking(state: State, _: object = None) -> bool:
    return state.clock.phase == "agendas"


@action("draw-round", "Draw the round", Clock, applies=_picking, objections=_agendas_in, primary=True, umpires=True)
async def draw_round(c: Context, _: Clock) -> None:
    await _draw(c)


async def _draw(c: Context) -> None:
    c.change(c.state.clock, phase="games")
    for commanders in draw_for(c.state):
        await arrange(c, commanders)


def _results_in(state: State, _: Clock) -> Iterator[Refusal]:
    if waiting := [pairing(state, match) for match in matches(state) if match.is_on]:
        yield Refusal(f"No result yet from {listed(waiting)}.", "campaign-phases", firm=True)
    elif in_last_round(state) and (owed := [pairing(state, one) for one in state.all(Match) if not one.result]):
        yield Refusal(f"Take up or call off {listed(owed)} before the campaign ends.", "campaign-postponed", firm=True)


@action("end-round", "End the round", Clock, applies=drawn, objections=_results_in, primary=True, umpires=True)
async def end_round(c: Context, _: Clock) -> None:
    """Whoever has not said so is taken to have finished his repairs."""
    await _next_round(c)


async def _next_round(c: Context) -> None:
    now = season(c.state)
    c.log(f"Round {now.round + 1} is over.", "campaign-phases")
    for hangar in c.state.all(Hangar):
        c.change(hangar, repairs_done=False)
    for agenda in c.state.all(Agenda) if now.ends_phase else ():
        if agenda.phase == now.phase and not agenda.met:
            name = numbers(c.state).agendas[agenda.goal].name
            c.log(f"{c.state.side_name(agenda.commander)}'s agenda was {name}, and it was not met.", "campaign-agendas")
    if in_last_round(c.state):
        return await award(c)
    c.change(now, round=now.round + 1, phase=now.phase + 1 if now.ends_phase else now.phase)
    c.change(c.state.clock, turn=now.round + 2, phase="agendas")
    return None if now.ends_phase else await _draw(c)


async def settle(c: Context) -> None:
    """The round is drawn as soon as the agendas are in, and the last round needs no repairs."""
    state = c.state
    _check_names(state)
    _check_commanders(state)
    if _picking(state) and not any(_agendas_in(state, state.clock)):
        await _draw(c)
    elif drawn(state):
        c.change(state.clock, phase="games" if any(match.is_on for match in matches(state)) else "repairs")
        repaired = all(hangar_of(state, side).repairs_done for side in playing(state))
        if (repaired or in_last_round(state)) and not any(_results_in(state, state.clock)):
            await _next_round(c)


def _check_commanders(state: State) -> None:
    """Adjust can write anything, but a round can be drawn and finished only among the campaign's own commanders."""
    named = [one.commander for one in state.all(Hangar)] + [one.commander for one in state.all(Agenda)]
    for commander in named + [commander for match in state.all(Match) for commander in match.commanders]:
        one_of(commander, state.sides, "commander")
    if not enrolling(state, state.clock) and (not state.sides or sorted(season(state).seats) != sorted(state.sides)):
        raise BadInput("Once the campaign has started, the seats must hold each commander once.")
    if not enrolling(state, state.clock) and not 0 < len(playing(state)) <= MOST:
        raise BadInput(f"From 1 to {MOST} commanders must be in the campaign, not counting those who have left.")


ACHIEVEMENTS: dict[str, tuple[str, Callable[[Hangar], tuple[int, ...]]]] = {
    "Champion": ("most campaign points", lambda one: (one.points, one.tons_destroyed)),
    "Destroyer": ("most tons destroyed", lambda one: (one.tons_destroyed,)),
    "Ace": ("the pilot with most kills", lambda one: (max((pilot.kills for pilot in one.pilots), default=0),)),
    "Survivor": ("fewest HE-Vs lost", lambda one: (-one.hevs_lost,)),
    "Strategist": ("most agendas met", lambda one: (one.agendas_met,)),
}


def standings(state: State) -> list[Hangar]:
    return sorted(state.all(Hangar), key=lambda one: (not one.left, ACHIEVEMENTS["Champion"][1](one)), reverse=True)


async def award(c: Context) -> None:
    """Ties share an award, and only Survivor is given for a total of 0. One who has dropped out gets none."""
    hangars, awards = [one for one in c.state.all(Hangar) if not one.left], {}
    for title, (reason, measure) in ACHIEVEMENTS.items():
        best = max(map(measure, hangars), default=(0,))
        if hangars and (any(best) or title == "Survivor"):
            awards[title] = tuple(one.commander for one in hangars if measure(one) == best)
            c.log(f"{title}, for {reason}: {listed(map(c.state.side_name, awards[title]))}.", "campaign-end")
    c.change(season(c.state), awards=awards)
    champions = awards.get("Champion", ())
    names = listed(map(c.state.side_name, champions))
    if len(champions) == 1:
        c.finish(champions[0], f"{names} wins the campaign.", "campaign-end")
    elif champions:
        c.finish(None, f"{names} share the campaign.", "campaign-end")
    else:
        c.finish(None, "The campaign ends with no champion.", "campaign-end")
