"""The campaign as it is shown: standings, games, agendas, hangars and awards."""

from collections.abc import Iterator

from umpire.engine.scene import Chip, Scene, Sheet
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.steelrift.campaign.awards import ACHIEVEMENTS, standings
from umpire.systems.steelrift.campaign.records import Agenda, Berth, Hangar, Match, Pilot, is_open, pairing, season
from umpire.systems.steelrift.campaign.rounds import STEPS
from umpire.systems.steelrift.designs import full_structure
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
        story=(state.clock.verdict or f"The campaign runs for {plan}.",),
        hint=state.clock.verdict or HINTS.get(state.clock.phase, ""),
    )


def _sheets(state: State) -> Iterator[Sheet]:
    name = state.side_name
    awards = tuple(
        (title, listed(map(name, who)), ACHIEVEMENTS[title][0]) for title, who in season(state).awards.items()
    )
    yield Sheet("Awards", ("Achievement", "Commander", "Given for"), awards)
    rows = tuple(
        (
            name(one.commander),
            *map(str, (one.points, one.tons_destroyed, one.hevs_lost, one.agendas_met)),
            f"{one.requisition} t",
        )
        for one in standings(state)
    )
    yield Sheet(
        "Standings", ("Commander", "CP", "Tons destroyed", "HE-Vs lost", "Agendas", "Requisition"), rows, chart=1
    )
    yield Sheet(
        "Games", ("Round", "Blue v red", "Mission", "Result"), tuple(_game(state, one) for one in state.all(Match))
    )
    yield Sheet(
        "Agendas", ("Phase", "Commander", "Agenda", "State"), tuple(_agenda(state, one) for one in state.all(Agenda))
    )
    for hangar in state.all(Hangar):
        yield Sheet(
            f"{name(hangar.commander)}'s hangar", ("Unit", "Type", "Condition", "Pilot"), tuple(_roster(state, hangar))
        )


def _game(state: State, match: Match) -> tuple[str, ...]:
    mission = f"{MISSIONS[match.mission]}, {match.deployment.title()}" if len(match.commanders) > 1 else ""
    picking = listed(state.side_name(one) for one in match.commanders if one not in match.forces)
    result = match.result or ("Ready to play" if match.ready else f"Force to pick: {picking}")
    return str(match.round + 1), pairing(state, match), mission, result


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
    return (
        "Wreck"
        if hev.wrecked
        else f"Structure {full - hev.structure_lost} of {full}"
        if hev.structure_lost
        else "Ready"
    )


def _pilot(state: State, pilot: Pilot) -> str:
    notes = [f"{pilot.xp} XP", *([plural(pilot.kills, "kill")] if pilot.kills else [])]
    if pilot.unfit_round is not None and pilot.unfit_round >= season(state).round:
        notes.append(f"unfit for round {pilot.unfit_round + 1}")
    return f"{pilot.name} ({', '.join(notes)})"
