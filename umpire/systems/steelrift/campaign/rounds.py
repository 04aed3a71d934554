"""Phases and rounds: seats, agendas, pairings and missions."""

from collections.abc import Iterator

from umpire.engine.actions import action
from umpire.engine.dice import D6, d
from umpire.engine.entities import Clock, Side
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import Number, Option, Pick
from umpire.engine.readings import total
from umpire.engine.scenario import one_of
from umpire.engine.state import State
from umpire.engine.table import Table
from umpire.engine.words import listed, plural
from umpire.systems.steelrift.campaign.awards import award
from umpire.systems.steelrift.campaign.records import (
    FEWEST,
    Agenda,
    CampaignFile,
    Hangar,
    Match,
    Phase,
    Season,
    agenda_of,
    hangar_of,
    matches,
    pairing,
    season,
)
from umpire.systems.steelrift.campaign.results import reward
from umpire.systems.steelrift.campaign.rosters import enrolling
from umpire.systems.steelrift.pieces import MISSIONS, Deployment
from umpire.systems.steelrift.tables import numbers

STEPS = ("rosters", "agendas", "games", "repairs")


async def set_up(t: Table, file: CampaignFile) -> None:
    if file.sides or file.pieces:
        raise BadInput("a campaign file has no 'sides' or pieces: commanders join once it is open")
    t.put(Season(phases=file.phases, battlefields=file.battlefields, base_scenario=file.base_scenario))
    _check_names(t.state)
    t.change(t.state.clock, phase="rosters")
    _count_rounds(t)


def _check_names(state: State) -> None:
    """A file or an adjustment may name something that the tables lack."""
    for phase in season(state).phases:
        one_of(phase.size, numbers(state).sizes, "game size")
    for agenda in state.all(Agenda):
        one_of(agenda.goal, numbers(state).agendas, "agenda")


def _count_rounds(t: Table) -> None:
    t.change(t.state.clock, last_turn=sum(phase.rounds for phase in season(t.state).phases))


def pairs(commanders: int, round: int) -> list[tuple[int, ...]]:
    """Who meets whom, by seat, lower seat first. A seat by itself has the bye."""
    last = commanders - 1 + commanders % 2
    met = [(a, b) for a in range(last) for b in range(a + 1, last) if (a + b - 2 * round) % last == 0]
    return [*met, (round % last, last) if last < commanders else (round % last,)]


def _enough(state: State, _: Clock) -> Iterator[Refusal]:
    if len(state.sides) < FEWEST:
        yield Refusal(f"A campaign needs at least {FEWEST} commanders.", "campaign-manager", firm=True)


@action("start", "Start the campaign", Clock, applies=enrolling, objections=_enough, primary=True, umpires=True)
async def start(t: Table, clock: Clock) -> None:
    standing, seats = t.state.sides, list[str]()
    while len(standing) > 1:
        title = f"Who takes seat {len(seats)}?"
        seats.append(
            standing.pop(await t.roll("seat", d(len(standing)), total(), by=None, title=title, secret=True) - 1)
        )
    now = t.change(season(t.state), seats=(*seats, *standing))
    t.unlogged.clear()
    t.log(f"The seats are drawn: {listed(map(t.state.side_name, now.seats))}.", "campaign-games")
    t.change(clock, turn=1, phase="agendas")


def _unstarted(state: State) -> range:
    return range(season(state).phase + (state.clock.phase not in ("rosters", "agendas")), len(season(state).phases))


@action("plan-phase", "Plan a phase", Clock, applies=lambda state, _: bool(_unstarted(state)), umpires=True)
async def plan_phase(t: Table, _: Clock) -> None:
    now, sizes, rule = season(t.state), numbers(t.state).sizes, "campaign-phases"
    which = Pick(tuple(Option(str(index + 1), f"Phase {index + 1}") for index in _unstarted(t.state)))
    index = int(await t.choose("phase", which, by=None, title="Which phase?", rule=rule)) - 1
    field = Pick(tuple(Option(id, row.name, f"{row.tons} t") for id, row in sizes.items()))
    size = await t.choose("size", field, by=None, default=now.phases[index].size, title="Size of its games", rule=rule)
    rounds = await t.choose("rounds", Number(1, 3), by=None, default=now.phases[index].rounds, rule=rule)
    t.change(now, phases=(*now.phases[:index], Phase(size=size, rounds=rounds), *now.phases[index + 1 :]))
    _count_rounds(t)
    t.log(f"Phase {index + 1} will be {plural(rounds, 'round')} of {sizes[size].name} games.", rule)


@action(
    "pick-agenda", "Pick agenda", Side, applies=lambda s, side: s.clock.phase == "agendas" and not agenda_of(s, side.id)
)
async def pick_agenda(t: Table, side: Side) -> None:
    rule, phase, rows = "campaign-agendas", season(t.state).phase, numbers(t.state).agendas
    had = [agenda.goal for agenda in t.state.all(Agenda) if agenda.commander == side.id]
    options = tuple(
        Option(id, row.name, row.text, why_not="It has been picked before." if id in had else "", rule=rule)
        for id, row in rows.items()
    )
    title = f"{side.name}'s secret agenda for phase {phase + 1}"
    goal = await t.choose("agenda", Pick(options), by=side.id, title=title, rule=rule, always=True)
    t.put(Agenda(id=f"agenda-{side.id}-{phase}", order=phase, commander=side.id, phase=phase, goal=goal))
    t.log(
        f"{side.name} picks the agenda {rows[goal].name}.",
        rule,
        to=side.id,
        otherwise=f"{side.name} has picked an agenda.",
    )


def _agendas_in(state: State, _: Clock) -> Iterator[Refusal]:
    if waiting := [state.side_name(side) for side in state.sides if not agenda_of(state, side)]:
        yield Refusal(f"No agenda yet from {listed(waiting)}.", "campaign-agendas")


@action(
    "draw-round",
    "Draw the round",
    Clock,
    applies=lambda _, clock: clock.phase == "agendas",
    objections=_agendas_in,
    primary=True,
    umpires=True,
)
async def draw_round(t: Table, _: Clock) -> None:
    await _draw(t)


async def _draw(t: Table) -> None:
    now = season(t.state)
    t.change(t.state.clock, phase="games")
    for number, seats in enumerate(pairs(len(now.seats), now.round), 1):
        commanders = tuple(now.seats[seat] for seat in seats)
        match = Match(id=f"game-{now.round + 1}-{number}", order=now.round, round=now.round, commanders=commanders)
        names = pairing(t.state, match)
        if len(commanders) == 1:
            t.put(match.but(result="Bye"))
            t.log(f"{names} has the bye, and gains {reward(t, commanders[0], 'bye')}.", "mission-results")
            continue
        rule = "generate-mission"
        mission = list(MISSIONS)[
            (await t.roll("mission", D6, total(), by=None, title=f"{names}: mission", rule=rule) - 1) // 2
        ]
        low = await t.roll("deployment", D6, total(), by=None, title=f"{names}: deployment", rule=rule) <= 3
        deployment: Deployment = "edges" if low else "corners"
        t.put(match.but(mission=mission, deployment=deployment))
        t.log(f"Round {now.round + 1}: {names} play {MISSIONS[mission]}, deploying in {deployment.title()}.", rule)


def _results_in(state: State, _: Clock) -> Iterator[Refusal]:
    if waiting := [pairing(state, match) for match in matches(state) if not match.result]:
        yield Refusal(f"No result yet from {listed(waiting)}.", "campaign-phases", firm=True)


@action(
    "end-round",
    "End the round",
    Clock,
    applies=lambda _, clock: clock.phase in ("games", "repairs"),
    objections=_results_in,
    primary=True,
    umpires=True,
)
async def end_round(t: Table, _: Clock) -> None:
    """Whoever has not said so is taken to have finished his repairs."""
    await _next_round(t)


async def _next_round(t: Table) -> None:
    now = season(t.state)
    t.log(f"Round {now.round + 1} is over.", "campaign-phases")
    for hangar in t.state.all(Hangar):
        t.change(hangar, repairs_done=False)
    for agenda in t.state.all(Agenda) if now.ends_phase else ():
        if agenda.phase == now.phase and not agenda.met:
            name = numbers(t.state).agendas[agenda.goal].name
            t.log(f"{t.state.side_name(agenda.commander)}'s agenda was {name}, and it was not met.", "campaign-agendas")
    if now.ends_campaign or t.state.clock.out_of_time:
        return await award(t)
    t.change(now, round=now.round + 1, phase=now.phase + now.ends_phase)
    t.change(t.state.clock, turn=now.round + 2, phase="agendas")
    return None if now.ends_phase else await _draw(t)


async def settle(t: Table) -> None:
    """The round is drawn as soon as the agendas are in, and the last round needs no repairs."""
    state = t.state
    _check_names(state)
    _check_commanders(state)
    if state.clock.phase == "agendas" and not any(_agendas_in(state, state.clock)):
        await _draw(t)
    elif state.clock.phase in ("games", "repairs") and all(match.result for match in matches(state)):
        t.change(state.clock, phase="repairs")
        last = season(state).ends_campaign or state.clock.out_of_time
        if last or all(hangar_of(state, side).repairs_done for side in state.sides):
            await _next_round(t)


def _check_commanders(state: State) -> None:
    """Adjust can write anything, but a round can be drawn and finished only among the campaign's own commanders."""
    named = [one.commander for one in state.all(Hangar)] + [one.commander for one in state.all(Agenda)]
    for commander in named + [commander for match in state.all(Match) for commander in match.commanders]:
        one_of(commander, state.sides, "commander")
    if not enrolling(state, state.clock) and (not state.sides or sorted(season(state).seats) != sorted(state.sides)):
        raise BadInput("Once the campaign has started, the seats must hold each commander once.")
