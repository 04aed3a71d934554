"""The campaign as it is shown: standings, games, agendas, hangars and awards."""

from collections.abc import Iterator

from umpire.engine.commands.campaigns import story_of
from umpire.engine.scene import Chip, Scene, Sheet
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.steelrift.building.designs import full_structure
from umpire.systems.steelrift.campaign.records import (
    Agenda,
    Berth,
    Hangar,
    Match,
    Pilot,
    drawn,
    in_last_round,
    is_open,
    pairing,
    playing,
    round_match,
    season,
)
from umpire.systems.steelrift.campaign.rounds import ACHIEVEMENTS, STEPS, standings
from umpire.systems.steelrift.pieces import MISSIONS
from umpire.systems.steelrift.tables import numbers

HINTS = {
    "rosters": "Add two to eight commanders, each with a roster. Plan the phases if you like, then start the campaign.",
    "agendas": "Each commander picks a secret agenda for this phase. The round is then drawn.",
    "games": "Each commander picks a force. Then play the game here, or type in the result of one played elsewhere.",
    "repairs": "Commanders may spend or save their requisition, and move pilots. Then end the round.",
}


def scene(state: State, audience: str) -> Scene:
    now, sizes = season(state), numbers(state).sizes
    size = sizes[now.now.size]
    plan = listed(f"{plural(phase.rounds, 'round')} at {sizes[phase.size].tons} t" for phase in now.phases)
    return Scene(
        phases=STEPS,
        status=(Chip(f"Phase {now.phase + 1} of {len(now.phases)}", "info"), Chip(f"{size.name}, {size.tons} t")),
        sheets=tuple(sheet for sheet in _sheets(state) if sheet.rows),
        story=(f"The campaign runs for {plan}.", *_story(state)),
        hint=state.clock.verdict or _hint(state),
    )


def _hint(state: State) -> str:
    owed = [pairing(state, one) for one in state.all(Match) if one.postponed]
    if owed and in_last_round(state) and state.clock.phase == "repairs":
        return f"Before the campaign can end, take up or call off {listed(owed)}."
    notes = [HINTS.get(state.clock.phase, "")]
    if idle := [state.side_name(one) for one in playing(state) if drawn(state) and not round_match(state, one)]:
        notes.append(f"No game yet for {listed(idle)}: choose a pairing to give one.")
    if owed:
        notes.append(f"Postponed: {listed(owed)}.")
    return " ".join(notes)


def _story(state: State) -> Iterator[str]:
    played = [one for one in state.all(Match) if one.result and len(one.commanders) > 1]
    for match in sorted(played, key=lambda one: one.round):
        game = f"Round {match.round + 1}, {pairing(state, match)}, at {MISSIONS[match.mission]}"
        yield f"{game}: {match.result}. {story_of(state, match.id)}".strip()
    if state.clock.verdict:
        yield state.clock.verdict
    elif played:
        most = standings(state)[0].points
        leaders = [state.side_name(one.commander) for one in standings(state) if one.points == most and not one.left]
        yield f"{listed(leaders)} {'leads' if len(leaders) == 1 else 'share the lead'}, with {most} CP."


def _sheets(state: State) -> Iterator[Sheet]:
    name, awards = state.side_name, season(state).awards
    given = tuple((title, listed(map(name, who)), ACHIEVEMENTS[title][0]) for title, who in awards.items())
    yield Sheet("Awards", ("Achievement", "Commander", "Given for"), given)
    heads = "Commander", "CP", "Tons destroyed", "HE-Vs lost", "Agendas", "Requisition"
    yield Sheet("Standings", heads, tuple(_standing(state, one) for one in standings(state)), chart=1)
    games = tuple(_game(state, one) for one in state.all(Match))
    yield Sheet("Games", ("Round", "Blue v red", "Mission", "Result"), games)
    agendas = tuple(_agenda(state, one) for one in state.all(Agenda))
    yield Sheet("Agendas", ("Phase", "Commander", "Agenda", "State"), agendas)
    for one in state.all(Hangar):
        yield Sheet(
            f"{name(one.commander)}'s hangar", ("Unit", "Type", "Condition", "Pilot"), tuple(_roster(state, one))
        )


def _standing(state: State, hangar: Hangar) -> tuple[str, ...]:
    totals = hangar.points, hangar.tons_destroyed, hangar.hevs_lost, hangar.agendas_met
    name = state.side_name(hangar.commander) + (" (dropped out)" if hangar.left else "")
    return name, *map(str, totals), f"{hangar.requisition} t"


def _game(state: State, match: Match) -> tuple[str, ...]:
    mission = f"{MISSIONS[match.mission]}, {match.deployment.title()}" if len(match.commanders) > 1 else ""
    picking = listed(state.side_name(one) for one in match.commanders if one not in match.forces)
    waiting = "Postponed" if match.postponed else "Ready to play" if match.ready else f"Force to pick: {picking}"
    return str(match.round + 1), pairing(state, match), mission, match.result or waiting


def _agenda(state: State, agenda: Agenda) -> tuple[str, ...]:
    row = numbers(state).agendas.get(agenda.goal)
    standing = "Met" if agenda.met else "Not met" if is_open(state, agenda) else "Secret"
    return str(agenda.phase + 1), state.side_name(agenda.commander), row.name if row else "?", standing


def _roster(state: State, hangar: Hangar) -> Iterator[tuple[str, ...]]:
    for hev in hangar.hevs:
        kind = hev.weight_class.title() + ("" if hev.motive == "biped" else f" {hev.motive.title()}")
        pilot = hangar.pilot(hev.pilot)
        yield hev.name, kind, _condition(state, hev), _pilot(state, pilot) if pilot else "None"
    for id in hangar.support.assets:
        yield numbers(state).asset_name(id), "Support", "Ready", ""
    for pilot in hangar.pilots:
        if all(hev.pilot != pilot.name for hev in hangar.hevs):
            yield "Fallen" if pilot.dead else "In reserve", "", "", _pilot(state, pilot)


def _condition(state: State, hev: Berth) -> str:
    full = full_structure(numbers(state), hev)
    if hev.wrecked:
        return "Wreck"
    return f"Structure {full - hev.structure_lost} of {full}" if hev.structure_lost else "Ready"


def _pilot(state: State, pilot: Pilot) -> str:
    notes = [f"{pilot.xp} XP", *([plural(pilot.kills, "kill")] if pilot.kills else [])]
    if pilot.unfit_round is not None and pilot.unfit_round >= season(state).round:
        notes.append(f"unfit for round {pilot.unfit_round + 1}")
    return f"{pilot.name} ({', '.join(notes)})"
