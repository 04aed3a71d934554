"""The shapes that an answer can have. Prompts, options and quick charts are all drawn and checked from these."""

import math
import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from umpire.engine.dice import Die, Shown
from umpire.engine.errors import BadInput
from umpire.engine.state import Point

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_NUMBER = re.compile(
    r"""([+-]?(?:\d+(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d\d?)?)\s*(?:\+|"|″|”|''|in|in\.|inch|inches)?""", re.IGNORECASE
)
_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2},\d{3}")


def read_number(value: Any) -> float:
    """A number as people write it: `6`, `6"`, `6 in`, `4+` or `3,5`."""
    if isinstance(value, str) and (match := _NUMBER.fullmatch(value.strip().replace("−", "-"))):
        if _THOUSANDS.fullmatch(match[1]):
            raise BadInput(f"{value!r} is ambiguous: write a decimal with a point, and thousands with no comma")
        value = float(match[1].replace(",", "."))
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < 1e15:
        raise BadInput(f"{value!r} is not a number")
    return float(value)


def read_point(value: Any) -> Point:
    if not isinstance(value, list | tuple) or len(value) != 2:
        raise BadInput(f"{value!r} is not a point: give x and y")
    return read_number(value[0]), read_number(value[1])


@dataclass(frozen=True, slots=True)
class Totals:
    """Results that are what the real dice add up to. They stand in place of each die, under their `question`.

    `bands` of totals are accepted too, from a tile that offers them, but the sheet does not list them.
    """

    question: str
    options: tuple["Option", ...]
    bands: tuple["Option", ...] = ()


@dataclass(frozen=True, slots=True)
class Confirm:
    """Nothing to decide but to go on or, as `{"result": value}`, which of its `results` the real dice gave."""

    label: str = "Confirm"
    results: tuple["Option", ...] = ()
    kind: Literal["confirm"] = "confirm"
    totals: Totals | None = None

    @property
    def every_result(self) -> tuple["Option", ...]:
        named, totals = {one.value for one in self.results}, self.totals.options if self.totals else ()
        return (*self.results, *(one for one in totals if one.value not in named))

    @property
    def accepted(self) -> tuple["Option", ...]:
        return (*self.every_result, *(self.totals.bands if self.totals else ()))

    def check(self, value: Any) -> bool | dict[str, str]:
        if isinstance(value, dict) and "result" in value:
            return {"result": _matching(self.accepted, value["result"])}
        return True


@dataclass(frozen=True, slots=True)
class Flag:
    yes: str = "Yes"
    no: str = "No"
    kind: Literal["flag"] = "flag"

    def check(self, value: Any) -> bool:
        if isinstance(value, bool):
            return value
        if isinstance(value, str) and value.strip().lower() in _FLAGS:
            return _FLAGS[value.strip().lower()]
        raise BadInput(f"{value!r} is neither true nor false")


@dataclass(frozen=True, slots=True)
class Number:
    """With the unit `″` the console shows and takes centimetres when the umpire prefers them.

    `bands` are all that the rule needs to know of it, each as a label and its highest value. They are offered as chips.
    """

    least: float = 0
    most: float = 999
    whole: bool = True
    unit: str = ""
    bands: tuple[tuple[str, float], ...] = ()
    kind: Literal["number"] = "number"

    def check(self, value: Any) -> float:
        number = read_number(value)
        if self.whole and number != math.floor(number):
            raise BadInput(f"{value!r} is not a whole number")
        if not self.least <= number <= self.most:
            raise BadInput(f"{number:g} is not between {self.least:g} and {self.most:g}")
        return int(number) if self.whole else number


INCHES = Number(0, 9999, whole=False, unit="″")


@dataclass(frozen=True, slots=True)
class Text:
    most: int = 2000
    kind: Literal["text"] = "text"

    def check(self, value: Any) -> str:
        if not isinstance(value, str) or len(value) > self.most:
            raise BadInput(f"give a text of at most {self.most} characters")
        return value.encode("utf-8", "replace").decode()


@dataclass(frozen=True, slots=True)
class Option:
    """One thing to pick. It can also be picked by clicking its `piece` or its `area` on the table.

    An option with `why_not` is against `rule`: picking it is refused, and the umpire may allow it anyway.
    Give a `key` to one that is not always in the same place in its list, so that it is always typed alike.
    The keys in `also` pick it too, as those for more wounds than a figure has pick Out.
    """

    value: str
    label: str
    detail: str = ""
    piece: str | None = None
    area: tuple[Point, ...] = ()
    die: Shown | None = None
    why_not: str = ""
    rule: str = ""
    key: str = ""
    also: str = ""


def _matching(options: tuple[Option, ...], value: Any) -> str:
    text = str(value).strip()
    for same in (str, str.casefold):
        for option in options:
            if same(option.value) == same(text):
                return option.value
    raise BadInput(f"{value!r} is not one of: {', '.join(option.value for option in options[:20])}")


@dataclass(frozen=True, slots=True)
class Pick:
    """One of some options. With `cards` they are drawn as a hand of cards."""

    options: tuple[Option, ...]
    cards: bool = False
    kind: Literal["pick"] = "pick"

    def check(self, value: Any) -> str:
        return _matching(self.options, value)


def pick(*values: str) -> Pick:
    """A pick whose labels are its values, tidied."""
    return Pick(tuple(Option(value, value.replace("-", " ").capitalize()) for value in values))


@dataclass(frozen=True, slots=True)
class PickMany:
    """Some of the options, in the order picked."""

    options: tuple[Option, ...]
    least: int = 0
    most: int = 9999
    kind: Literal["pick-many"] = "pick-many"
    costs: tuple[int, ...] = ()
    """Of each option, if their total is to be shown against a `budget` in some `unit`. The rule enforces it."""
    budget: int = 0
    unit: str = ""

    def spent(self, picked: Collection[str]) -> int:
        return sum(cost for option, cost in zip(self.options, self.costs, strict=False) if option.value in picked)

    def check(self, value: Any) -> list[str]:
        if not isinstance(value, list | tuple):
            raise BadInput(f"{value!r} is not a list")
        picked = list(dict.fromkeys(_matching(self.options, one) for one in value))
        if not self.least <= len(picked) <= self.most:
            raise BadInput(f"pick from {self.least} to {min(self.most, len(self.options))}")
        return picked


@dataclass(frozen=True, slots=True)
class Spot:
    """A point on the table, usually within `reach` of `origin`. `hints` are sensible answers, for bots and keys."""

    origin: Point | None = None
    reach: float = 0
    hints: tuple[Point, ...] = ()
    kind: Literal["spot"] = "spot"

    def check(self, value: Any) -> Point:
        return read_point(value)


@dataclass(frozen=True, slots=True)
class Path:
    """Waypoints from `origin`, which is left out. `hints` are sensible places to end, for bots and keys."""

    origin: Point
    reach: float = 0
    hints: tuple[Point, ...] = ()
    kind: Literal["path"] = "path"

    def check(self, value: Any) -> list[Point]:
        if not isinstance(value, list | tuple) or not 1 <= len(value) <= 200:
            raise BadInput("a path is a list of 1 to 200 points")
        return [read_point(point) for point in value]


@dataclass(frozen=True, slots=True)
class Bearing:
    """Degrees clockwise from north, given by a number or by a click beside `origin`."""

    origin: Point | None = None
    kind: Literal["bearing"] = "bearing"

    def check(self, value: Any) -> float:
        return read_number(value) % 360


@dataclass(frozen=True, slots=True)
class Document:
    """One of the system's documents, as a mapping. The rule that asks validates it against its model.

    With a `purse`, the form shows its price against that. If the default is `owned`, only the changes are paid for.
    """

    document: str
    kind: Literal["document"] = "document"
    purse: int | None = None
    owned: bool = False

    def check(self, value: Any) -> dict[str, Any]:
        if not isinstance(value, dict):
            raise BadInput(f"this is not a {self.document}")
        return value


@dataclass(frozen=True, slots=True)
class Dice:
    """A face's position for each die or, with `tally`, `{"count": n}` for how many succeeded.

    `good` lists the positions to light on a single kind of die. `kept` are dice that a re-roll leaves lying.
    With an `origin`, a bearing (and a distance die beside it) can be entered by clicking where the thing landed.
    `chart` says what each face of a single die would mean. A first die at a `decisive` position is a whole answer.
    With `by_failures` a person gives and reads the count as how many failed.
    """

    dice: tuple[Die, ...]
    good: tuple[int, ...] | None = None
    tally: bool = False
    kept: tuple[Shown, ...] = ()
    origin: Point | None = None
    chart: tuple[str, ...] = ()
    decisive: tuple[int, ...] = ()
    kind: Literal["dice"] = "dice"
    by_failures: bool = False

    def as_counted(self, count: int) -> int:
        """A count of successes as a person gives it, or the other way round."""
        return len(self.dice) - count if self.by_failures else count

    def is_whole(self, positions: Sequence[Any]) -> bool:
        return len(positions) == len(self.dice) or (len(positions) == 1 and positions[0] in self.decisive)

    def check(self, value: Any) -> list[int] | dict[str, int]:
        if self.tally and isinstance(value, dict) and value.keys() == {"count"}:
            return {"count": int(Number(0, len(self.dice)).check(value["count"]))}
        if not isinstance(value, list | tuple) or not self.is_whole(value):
            raise BadInput(f"this roll needs {len(self.dice)} {'die' if len(self.dice) == 1 else 'dice'}")
        for die, position in zip(self.dice, value, strict=False):
            if type(position) is not int or not 1 <= position <= len(die.faces):
                raise BadInput(f"a {die.name} cannot show {position!r}: its faces are 1 to {len(die.faces)}")
        return list(value)


Field = Confirm | Flag | Number | Text | Pick | PickMany | Spot | Path | Bearing | Document | Dice


@dataclass(frozen=True, slots=True)
class Param:
    """A named value: a game option, or a quick chart's parameter. A `required` one's default only fills the form.

    `former` is an option's value in a game that was begun before there was such an option, if not its default.
    """

    id: str
    title: str
    field: Field
    default: Any
    rule: str = ""
    required: bool = False
    former: Any = None


def says_where(field: Field) -> bool:
    """Whether its answer is a piece, a place or a direction."""
    if isinstance(field, Pick):
        return any(option.piece or option.area for option in field.options)
    if isinstance(field, Dice):
        return any(die.style == "bearing" for die in field.dice)
    return isinstance(field, Spot | Path | Bearing)


def after_number(unit: str, number: float) -> str:
    """A mark such as ″ follows at once. A word, which is given in the plural, follows a space and agrees."""
    if not unit.isalpha():
        return unit
    return f" {unit.removesuffix('es' if unit.endswith(('xes', 'ches')) else 's') if number == 1 else unit}"


def describe(field: Field, value: Any) -> str:
    """An answer in words."""
    match field:
        case Confirm() if isinstance(value, dict):
            return describe(Pick(field.accepted), value["result"])
        case Flag():
            return field.yes if value else field.no
        case Number():
            return f"{round(value, 1):g}{after_number(field.unit, round(value, 1))}"
        case Pick() | PickMany():
            labels = {option.value: option.label for option in field.options}
            picked = [value] if isinstance(field, Pick) else value
            return ", ".join(labels.get(one, one) for one in picked) or "none"
        case Spot() | Path():
            x, y = value if isinstance(field, Spot) else value[-1]
            return f"{x:.1f}″ east, {y:.1f}″ south"
        case Bearing():
            return f"{value:.0f}°"
        case Dice() if isinstance(value, dict):
            return f"{field.as_counted(value['count'])} of {len(field.dice)}{' failed' * field.by_failures}"
        case Dice():
            fallen = (die.faces[position - 1] for die, position in zip(field.dice, value, strict=False))
            return ", ".join(face.label or str(face.value) for face in fallen)
        case Document():
            return str(value.get("name", field.document))
        case _:
            return str(value)
