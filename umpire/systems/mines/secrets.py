"""What each audience knows and is told. Soldiers and zombies are public; charges and the making of them are not."""

from collections.abc import Iterator, Sequence

from umpire.boards.measured.terrain import Terrain
from umpire.engine.rules import Context, Fact
from umpire.engine.state import Entity, State
from umpire.mechanics.pieces import ON_ITS_CARD
from umpire.mechanics.visibility import announce, confide
from umpire.systems.mines.pieces import Blast, Charge, Force, Mission, Remains, Soldier, Unit, Zombie

SOLDIER_IN_PUBLIC = (
    *ON_ITS_CARD, "player", "at", "morale", "prone", "moved_on", "unit", "leadership", "weapon",
    "confined", "actions", "finished", "watching", "aiming", "jammed", "wounded", "suppressed", "broken", "out",
    "fell_at", "returns", "fired_on",
)  # fmt: skip
AS_RIGGED = ("name", "label", "side", "explosive", "fuse", "count", "cord", "anchor", "controller", "last_seen")
WHILE_WATCHED = ("watched", "zombie", "at", "burnt")


def reveal(state: State, audience: str) -> Iterator[Entity]:
    for kind in (Terrain, Mission, Unit, Zombie, Remains, Blast):
        yield from state.all(kind)
    over = state.clock.over
    for force in state.all(Force):
        yield force if over or force.side == audience else force.showing("side", "nation")
    for man in state.all(Soldier):
        if over or man.side == audience:
            yield man
        else:
            yield man.showing(*SOLDIER_IN_PUBLIC, explosives=tuple(sorted((*man.explosives, *man.fitted))))
    for charge in state.all(Charge):
        if over:
            yield charge
        elif charge.side == audience:
            yield charge.showing(*AS_RIGGED, *(WHILE_WATCHED if charge.watched else ()))
        elif charge.noticed and audience in state.sides:
            yield _as_noticed(state, charge)


def _as_noticed(state: State, charge: Charge) -> Charge:
    """It is named after its zombie, because a mine's own number would say which fuse it has."""
    return Charge(
        id=f"{charge.zombie}-charge",
        name="Charge" if charge.zombie in state else "Fallen charge",
        label="!",
        side=charge.side,
        zombie=charge.zombie,
        at=charge.at,
        explosive=charge.explosive,
        noticed=True,
    )


def tell(c: Context, text: str, rule: str, why: Sequence[Fact] = ()) -> None:
    """Every figure is in plain view, and so are its dice."""
    announce(c, text, rule, why, dice=True)


def tell_his_side(c: Context, man: Soldier, text: str, rule: str, why: Sequence[Fact] = ()) -> None:
    """The enemy learns nothing of a secret task but its cost. Waiting reads the same, so it is a bluff."""
    confide(c, man.side, text, rule, why, otherwise=f"{man.name} spends an action.")


def tell_makers(c: Context, charge: Charge, text: str, rule: str, why: Sequence[Fact] = ()) -> None:
    """The makers hear how a fuse is doing only while its controller can see the mine."""
    confide(c, charge.side if c.now(charge).watched else None, text, rule, why)
