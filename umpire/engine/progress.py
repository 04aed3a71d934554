"""How far long work has got. The work only counts, and whoever listens in its thread decides what to show."""

import threading
from collections.abc import Callable, Collection, Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")

Listener = Callable[[str, int, int], object]
"""It is given what is being done, and how many steps of how many are behind."""


class _Here(threading.local):
    listener: Listener | None = None
    outermost: tuple[str, int, int] | None = None


_here = _Here()


def listen(listener: Listener | None) -> None:
    """It is called in the midst of the work, so it must change nothing that the work can see."""
    _here.listener = listener


def counted(items: Collection[T], doing: str) -> Iterable[T]:
    """For a loop that is long on a large table. `doing` may be shown to anyone, so it holds no secret.

    A loop inside another only repeats how far the outer one has got.
    """
    return _telling(items, doing, _here.listener) if _here.listener else items


def begin(doing: str) -> None:
    """For a stretch that has no steps to count."""
    if _here.listener:
        _here.listener(*(_here.outermost or (doing, 0, 1)))


def _telling(items: Collection[T], doing: str, listener: Listener) -> Iterator[T]:
    leads = _here.outermost is None
    try:
        for done, item in enumerate(items):
            if leads:
                _here.outermost = doing, done, len(items)
            listener(*(_here.outermost or (doing, done, len(items))))
            yield item
    finally:
        if leads:
            _here.outermost = None
