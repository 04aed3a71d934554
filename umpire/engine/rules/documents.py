"""Things that users build in a form, such as a design or a force."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from umpire.engine.fields import Option
from umpire.engine.scene import Sheet, Track
from umpire.engine.state import Record


@dataclass(frozen=True, slots=True)
class Review:
    """A document's running totals, and what is wrong with it as (reason, rule)."""

    tracks: tuple[Track, ...] = ()
    problems: tuple[tuple[str, str], ...] = ()
    sheets: tuple[Sheet, ...] = ()
    rules: tuple[str, ...] = ()
    """Those to spell out after its sheets, such as the traits of its weapons."""


@dataclass(frozen=True, slots=True)
class DocumentKind:
    """Something that users build in a form and save as YAML. `options` fills the lists of fields, by field name."""

    id: str
    title: str
    model: type[Record]
    review: Callable[[Any, Any], Review]
    options: Callable[[Any], Mapping[str, Sequence[Option]]] = lambda tables: {}
    gist: Callable[[Any, Any], str] = lambda tables, document: ""
    """A word or two after its name in a list, such as what it weighs."""
    price: Callable[[Any, Any, Any], int] = lambda tables, owned, document: 0
    """What it costs when a prompt has a `purse`. `owned` is what it is made from, or None if it is new."""
