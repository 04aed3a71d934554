"""How Peace for Galilee takes part in the conformance suite."""

from umpire.systems.galilee.figures import Team, is_hidden, standing
from umpire.systems.galilee.secrets import cards_are_up
from umpire.systems.galilee.town import sees
from umpire.systems.galilee.turn import hand

OPTIONS = [
    {},
    {"hidden-movement": "true"},
    {"fragile-aim": "true", "fragile-ready": "true", "attack-x-is-dud": "true", "doom-yellow-face": "true"},
]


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
