"""How one game is being run. None of it is a step, so no undo changes it."""

import time
from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Any, Literal

from pydantic import ConfigDict, Field, OnErrorOmit, ValidationError

from umpire.bots.roles import ComputerRoles
from umpire.engine.rules.orders import StandingOrder
from umpire.engine.state import UMPIRE, Measuring, Name, Record
from umpire.host.checklist import Kept
from umpire.host.plans import InboxItem
from umpire.host.seats import Seat

Layout = Literal["tally", "both", "map"]


class Slot(Record):
    """A convention's time slot. It `ends` in seconds since the epoch, once its clock has started."""

    minutes: int = Field(gt=0)
    ends: float | None = None

    def started(self) -> "Slot":
        return self.but(ends=time.time() + 60 * self.minutes)

    def seconds_left(self) -> float | None:
        return None if self.ends is None else self.ends - time.time()


class Tonight(Record):
    """How one game is played, in a form that the next can take up. `rollers` are its sides and the umpire."""

    system: str = ""
    measuring: Measuring = "map"
    layout: Layout = "map"
    rollers: tuple[str, ...] = ()
    typed_dice: tuple[str, ...] = ()
    console_dice: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    players: dict[str, Name] = Field(default_factory=dict)
    discreet: bool = False
    on_show: tuple[str, ...] = ()
    tv: bool = False
    phones: bool = False
    trusted: bool = False

    @property
    def real_table(self) -> bool:
        return self.measuring != "map"

    def rolls(self, roller: str, kind: str | None = None) -> bool:
        """Whether they roll real dice: of this kind, or of any."""
        return roller in self.typed_dice and kind not in self.console_dice.get(roller, ())


class Preferences(Record):
    """Each is a row in the game's file, named by its alias. A released alias never changes."""

    model_config = ConfigDict(alias_generator=lambda name: name.replace("_", "-"), populate_by_name=True)

    typed_dice: tuple[str, ...] = ()
    """The sides, and perhaps the umpire, who roll real dice."""
    console_dice: dict[str, tuple[str, ...]] = Field(default_factory=dict)
    """For each of them, the kinds of roll that they leave to the console all the same."""
    tonight: Tonight | None = None
    """As it was last set. A campaign has that of its last game, and hands it on to the next."""
    set_up_by: int | None = None
    """The id of the step in which Tonight set a new game's measuring and names. Undo stops short of it."""
    standing_orders: tuple[OnErrorOmit[StandingOrder], ...] = ()
    discreet: bool = False
    on_show: tuple[str, ...] = ()
    """The sides whose figures stand on the real table, seen or not, so that Discreet need not hide them."""
    handed_to: str | None = None
    """The side that has the laptop."""
    solo: str | None = None
    """The side of someone who plays alone against the computer."""
    computer: ComputerRoles = Field(default_factory=ComputerRoles)
    seats: tuple[OnErrorOmit[Seat], ...] = ()
    trusted: bool = False
    """Players' legal actions play at once, but for those of a seat that says otherwise."""
    countdown: bool = True
    """A phone that could cut into a hidden move has only as long as that move would wait anyway."""
    unread: tuple[InboxItem, ...] = Field((), alias="petitions")
    checklist: Kept = Kept()
    slot: Slot | None = None
    tour_stage: int | None = Field(None, ge=0, strict=True)
    layout: Layout = "map"
    """What the console shows where positions are kept."""
    table_turn: Literal[0, 90, 180, 270] = 0
    table_hidden_layers: tuple[str, ...] = ()
    large_table: bool | None = None
    """Until the umpire chooses, it is large in a low window wherever that hides nothing."""

    @property
    def on_screen(self) -> bool:
        """Tonight has said that there is no real table: the map is exact, and the console rolls for some side."""
        if self.tonight is None or self.tonight.real_table:
            return False
        return not self.typed_dice or not {*self.tonight.rollers} <= {*self.typed_dice, UMPIRE}

    @classmethod
    def read(cls, rows: Mapping[str, Any], sides: Collection[str]) -> "Preferences":
        """One that is damaged, or that names no side of this game, has its default."""
        sound = {}
        for name in rows.keys() & {field.alias for field in cls.model_fields.values()}:
            with suppress(ValidationError):
                cls.model_validate({name: rows[name]})
                sound[name] = rows[name]
        read = cls.model_validate(sound)
        return read.but(
            handed_to=read.handed_to if read.handed_to in sides else None,
            solo=read.solo if read.solo in sides else None,
            seats=[seat for seat in read.seats if seat.side in sides],
            unread=[item for item in read.unread if item.seat.side in sides],
        )

    def rows(self, names: Collection[str]) -> dict[str, Any]:
        return self.model_dump(mode="json", by_alias=True, include=set(names))
