"""A place in what a game file says. Every value is text as it was typed, so a slip is shown and never lost."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.fields import Flag
from umpire.engine.words import folded

Key = str | int
Route = tuple[Key, ...]
Change = Callable[[Any, "Spot | None"], object]
"""Hears all that the file now says and, while someone is typing, where."""


@dataclass(eq=False, slots=True)
class Spot:
    """It need not hold anything yet. Keys match in any letter case, and one thing stands for a list of one."""

    key: Key
    parent: "Spot | None"
    read: Callable[[], Any]
    change: Change

    def __truediv__(self, key: Key) -> "Spot":
        return Spot(key, self, self.read, self.change)

    @property
    def value(self) -> Any:
        if self.parent is None:
            return self.read()
        if isinstance(self.key, int):
            return next(iter(self.parent.items[self.key :]), None)
        return self.parent.mapping.get(self.as_written)

    @property
    def text(self) -> str:
        return value if isinstance(value := self.value, str) else ""

    @property
    def is_on(self) -> bool:
        with suppress(BadInput):
            return Flag().check(self.text)
        return False

    @property
    def mapping(self) -> dict[str, Any]:
        return value if isinstance(value := self.value, dict) else {}

    @property
    def items(self) -> list[Any]:
        return value if isinstance(value := self.value, list) else [] if value is None else [value]

    @property
    def names(self) -> list[str]:
        """Of a list of ids."""
        return [folded(one) for one in self.items if isinstance(one, str)]

    @property
    def route(self) -> Route:
        """The same however its keys are spelt, and whether or not a list of one has its brackets."""
        if self.parent is None:
            return ()
        if isinstance(self.key, str):
            return (*self.parent.route, folded(self.key))
        return (*self.parent.route, self.key) if isinstance(self.parent.value, list) else self.parent.route

    def entries(self) -> list["Spot"]:
        return [self / key for key in self.mapping]

    def each(self) -> list["Spot"]:
        return [self / index for index in range(len(self.items))]

    def following(self, place: Route) -> "Spot":
        """Where a fault lies. A validator may have put steps of its own among the keys."""
        spot = self
        for number, key in enumerate(place, 1):
            if (spot / key).value is not None or (number == len(place) and spot.mapping):
                spot /= key
        return spot

    def set(self, value: Any, *, typing: bool = False) -> None:
        """None takes it out."""
        if value is not None or self.value is not None or self.as_written in getattr(self.parent, "mapping", ()):
            self.change(self._whole(value), self if typing else None)

    def append(self, value: Any) -> None:
        self.set([*self.items, value])

    def is_free(self, name: str) -> bool:
        return bool(name.strip()) and folded(name) not in map(folded, self.mapping)

    def free_name(self, stem: str, joint: str = "-") -> str:
        names = (stem + f"{joint}{n}" * (n > 1) for n in range(1, len(self.mapping) + 2))
        return next(filter(self.is_free, names))

    def rename(self, name: str) -> bool:
        """False if the name is empty or is another's."""
        if self.parent is None or not (self.parent.is_free(name) or folded(name) == folded(str(self.key))):
            return False
        was = self.as_written
        renamed = {name if key == was else key: value for key, value in self.parent.mapping.items()}
        self.key = name
        self.change(self.parent._whole(renamed), self)
        return True

    def move(self, by: int) -> None:
        if self.parent and isinstance(self.key, int) and 0 <= self.key + by < len(items := list(self.parent.items)):
            items.insert(self.key + by, items.pop(self.key))
            self.parent.set(items)

    @property
    def as_written(self) -> str:
        keys, own = self.parent.mapping if self.parent else {}, str(self.key)
        return own if own in keys else next((key for key in keys if folded(key) == folded(own)), own)

    def _whole(self, value: Any) -> Any:
        """All that the file would say with this value here. What it said before is not changed."""
        if self.parent is None:
            return value
        if isinstance(self.key, str):
            now = self.parent.mapping | {self.as_written: value}
            if value is None:
                del now[self.as_written]
            return self.parent._whole(now)
        items = self.parent.items
        if value is not None and len(items) == 1 and self.key == 0 and not isinstance(self.parent.value, list):
            return self.parent._whole(value)
        return self.parent._whole([*items[: self.key], *[value] * (value is not None), *items[self.key + 1 :]])
