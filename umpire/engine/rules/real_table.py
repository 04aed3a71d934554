"""What a system tells the console about being played beside real miniatures and real dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from umpire.engine.state import State


@dataclass(frozen=True, slots=True)
class Readout:
    """A row of buttons on a target's tile, for an attack with these `args`.

    Each of its `results` is what the dice may show, the result that enters it, and a word on what it would do.
    """

    title: str
    results: tuple[tuple[str, str, str], ...]
    args: tuple[tuple[str, Any], ...] = ()


@dataclass(frozen=True, slots=True)
class TallyMark:
    """Something that the umpire picks on the tally board, and then puts on figures or a squad by tapping them.

    `action` is the action that it stands for, or picks one for a piece: None if the mark means nothing to that piece.
    One that is `aimed` takes a second tap, for its `target`. With several pieces picked it is their `group_action`,
    which is given them all in `group`. It stays in hand for more taps, unless it is aimed or for use just `once`.

    While it `is_on` a piece, the umpire's tap is the action `off`. One that is `on_tile` is also a button on a large
    tile. Its `tip` follows the words that say what to tap.
    An aimed mark that `strikes` a track is settled by a tap on the target's: its result is the number struck off.
    The target's tile then has the `readouts` for that firer and target, and a button for each of his `misses`, which
    are titles and results. `to_hit` says what the firer needs, and `dice` the colours that he rolls.
    """

    id: str
    title: str
    key: str
    action: str | Callable[[State, Any], str | None]
    args: Mapping[str, Any] = field(default_factory=dict)
    aimed: bool = False
    group_action: str = ""
    shown: Callable[[State], object] = lambda state: True
    once: bool = False
    on_tile: bool = False
    is_on: Callable[[Any], object] = lambda piece: False
    off: str = ""
    strikes: str = ""
    misses: Callable[[State, Any], tuple[tuple[str, str], ...]] = lambda state, firer: ()
    dice: Callable[[State, Any], tuple[str, ...]] = lambda state, firer: ()
    readouts: Callable[[State, Any, Any], tuple[Readout, ...]] = lambda state, firer, target: ()
    to_hit: Callable[[State, Any], str] = lambda state, firer: ""
    tip: str = ""


@dataclass(frozen=True, slots=True)
class DiceKind:
    """Rolls, by name, that a side keeps or leaves to the console together. Players usually keep the `exciting`."""

    id: str
    title: str
    rolls: tuple[str, ...]
    exciting: bool = True


@dataclass(frozen=True, slots=True)
class Reaction:
    """A kind of question that cuts into an action, for which a side can leave a standing order.

    `unit` is what its ranges are counted in, and is empty if it has none.
    """

    id: str
    title: str
    hold: str = "Hold fire"
    take: str = "Fire at the first chance"
    unit: str = "″"
