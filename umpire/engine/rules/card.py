"""What can lie on an open action's card."""

from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any

from umpire.engine.rules.requests import Choice, Finding
from umpire.engine.rules.steps import Fact
from umpire.engine.scene import Overlay, Tone
from umpire.engine.state import State


@dataclass(frozen=True, slots=True)
class Forecast:
    """A part of an action whose odds are worth showing. `order` lists its outcomes from worst to best.

    Of an attack, `harms` says whether an outcome does the target any harm. If `rests_on` holds all that they depend on
    but the state, they are not found again at each prompt of the action.
    """

    title: str
    rule: Callable[[Any], Coroutine[Any, Any, str]]
    order: tuple[str, ...]
    state: State
    harms: Callable[[str], bool] | None = None
    rests_on: object = None


@dataclass(frozen=True, slots=True)
class SheetRow:
    """A named row of a sheet, such as a guard's or a weapon's. It gathers the findings and rolls `about` it."""

    about: str
    title: str
    value: str = ""
    text: str = ""
    tone: Tone = "plain"


OnTheCard = Fact | Finding | Choice | SheetRow | Overlay | Forecast


@dataclass(frozen=True, slots=True)
class Exhibit:
    """Something on the action's card, and the sides that may see it."""

    item: OnTheCard
    to: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Spectacle:
    """A part of an action that everyone watches, whatever secret led to it. `earlier` are the rolls before it."""

    title: str
    withheld: tuple[Exhibit, ...]
    earlier: frozenset[str]
    choice: str
