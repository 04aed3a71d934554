"""How Peace for Galilee takes part in the conformance suite."""

from tests.conformance.cases import all_but
from umpire.systems.galilee.figures import Team, is_hidden, standing
from umpire.systems.galilee.ground.town import sees
from umpire.systems.galilee.secrets import cards_are_up
from umpire.systems.galilee.turn.sequence import hand

OPTIONS = [
    {},
    {"hidden-movement": "true"},
    {"fragile-aim": "true", "fragile-ready": "true", "attack-x-is-dud": "true", "doom-yellow-face": "true"},
]
IN_SECRET = ["card"]
HEARD = ["grenade", "fire-at-point"]


def twisted(state, side, rng):
    """Another face-down card, and other sheets and places for the enemies that this side cannot see."""
    if state.clock.over:
        return None
    changes = {}
    for team in state.all(Team):
        others = [card for card in hand(state, team) if card != team.card]
        if team.side != side and team.card_down and others and not cards_are_up(state):
            changes[team.id] = team.but(card=rng.choice(others))
    for figure in standing(state):
        if figure.side != side and is_hidden(state, figure):
            moved = figure.but(at=(rng.uniform(1, 23), figure.at[1]), level=0)
            spotted = any(sees(state, one.place, moved.place) for one in standing(state, side))
            changes[figure.id] = (figure if spotted else moved).but(
                aiming=not figure.aiming, grenades=figure.grenades + 1
            )
    return state.after(changes) if changes else None


def hidden(state, side):
    """A card until both are down and, under hidden movement, the deck, the tally and every figure not seen."""
    blind = state.option("hidden-movement")
    for one in state:
        if one.tag == "team" and one.side != side:
            yield from [(one, ["card"])] * (not all(team.card_down for team in state.all(Team)))
            yield from [(one, ["wounds"])] * blind
        elif blind and one.tag == "play":
            yield one, ["drawn"]
        elif blind and one.tag == "figure" and one.side != side and not (one.seen and one.health):
            yield one, all_but(one) if one.health else all_but(one, "health")
