"""How Steel Rift takes part in the conformance suite."""

from umpire.systems.steelrift.campaign.records import Agenda, Match, Picked, is_open
from umpire.systems.steelrift.tables import numbers

OPTIONS = [{"redline-lingers": True, "plow-gives-smash-bonus": True}]
IN_SECRET = ["agenda", "force"]


def twisted(state, side, rng):
    """A game has no secrets."""
    return


def twisted_campaign(state, side, rng):
    """Other commanders' hidden agendas and forces are changed."""
    changes = {}
    for agenda in state.all(Agenda):
        if agenda.commander != side and not is_open(state, agenda):
            changes[agenda.id] = agenda.but(goal=rng.choice([id for id in numbers(state).agendas if id != agenda.goal]))
    for match in state.all(Match):
        if len(match.forces) == 1 and side not in match.forces:
            changes[match.id] = match.but(forces=dict.fromkeys(match.forces, Picked(hevs=("Another",))))
    return state.after(changes) if changes else None


def hidden_campaign(state, side):
    """Another's agenda until it is met or its phase is over, and a force until both have been picked."""
    for one in state:
        if one.tag == "agenda" and one.commander != side and not one.met and one.phase >= state["season"].phase:
            yield one, ["goal"]
        elif one.tag == "match" and len(one.forces) == 1 and side not in one.forces:
            yield one, ["forces"]
