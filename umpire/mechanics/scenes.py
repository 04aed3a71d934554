"""The parts of a scene that every game draws alike."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from umpire.engine.dice import D6
from umpire.engine.scene import Overlay, Tray
from umpire.engine.state import Piece, Point, State
from umpire.mechanics.deployment import DEPLOY, deploying
from umpire.mechanics.measuring import plotted
from umpire.mechanics.turns import Turns
from umpire.mechanics.visibility import LastSeen


class Named(TypedDict):
    id: str
    name: str
    label: str
    side: str | None
    player: str
    squad: str


def named(piece: Piece | LastSeen) -> Named:
    """What any token takes from its piece: `Token(**named(piece), at=...)`."""
    player, squad = piece.__dict__.get("player", ""), piece.__dict__.get("squad", "")
    return Named(id=piece.id, name=piece.name, label=piece.label, side=piece.side, player=player, squad=squad)


def shown_at(state: State, at: Point | None) -> Point | None:
    """Where to draw something: nowhere, if positions are not kept."""
    return plotted(state, lambda: at, None)


def drawn_over(state: State, overlays: Iterable[Overlay]) -> tuple[Overlay, ...]:
    return plotted(state, lambda: tuple(overlays), ())


def phases_shown(state: State, turns: Turns) -> tuple[str, ...]:
    return (DEPLOY, *turns.ids) if deploying(state) else turns.ids


def roll_off_tray(title: str, sides: Sequence[str], rolls: Sequence[int]) -> tuple[Tray, ...]:
    """The dice of this turn's roll-off, once there are any."""
    dice = tuple(D6.coloured(side).showing(D6.faces[(roll - 1) % 6]) for side, roll in zip(sides, rolls, strict=False))
    return (Tray(title, dice=dice, top=True),) if dice else ()


def line_of_sight(start: Point, end: Point, text: str, *, clear: bool, cover: object = False) -> Overlay:
    return Overlay("line", (start, end), text=text, tone="bad" if not clear else "warn" if cover else "good")
