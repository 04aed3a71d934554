"""What a scenario's own mission can do in this game."""

from umpire.mechanics.missions.stage import RollKind, Stage
from umpire.systems.galilee.secrets import HIDDEN, set_seen
from umpire.systems.galilee.turn.sequence import TURNS
from umpire.systems.galilee.turn.victory import VICTORY

STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    terms=lambda state: (
        "A team with no figure left loses. When time is up, the one that has suffered fewer wounds wins."
    ),
    health=lambda figure: figure.health,
    values=("health", "ammo", "grenades", "toughness"),
    joined=lambda c, figure: c.change(figure, ready=False, aiming=False),
    hides=lambda state: state.option(HIDDEN),
    set_seen=set_seen,
    rolls=(
        RollKind("attack", "attack rolls"),
        RollKind("hearts", "hearts on a hit", can_fail=False),
    ),
)
