"""Caching by identity. Entities never change, so the same object always gives the same result."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar
from weakref import ref

from umpire.engine.state.entities import Entity

P = ParamSpec("P")
R = TypeVar("R")

_PLAIN = frozenset({str, int, float, bool, tuple, frozenset, type(None)})


def remembered(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Like `lru_cache` for positional arguments, but anything other than a plain value or tuple is told by identity.

    Hashing a large entity would cost more than the work saved.
    """

    def decorate(work: Callable[P, R]) -> Callable[P, R]:
        results: dict[tuple[Any, ...], tuple[Any, R]] = {}

        def held(key: tuple[Any, ...], args: tuple[Any, ...]) -> list[Any]:
            """A result goes when one of its entities does. Other arguments are kept, so their ids are not reused."""
            return [ref(arg, lambda _: results.pop(key, None)) if Entity in type(arg).__mro__ else arg for arg in args]

        @wraps(work)
        def recall(*args: P.args, **kwargs: P.kwargs) -> R:
            if kwargs:
                return work(*args, **kwargs)
            key = tuple([arg if type(arg) in _PLAIN else (remembered, id(arg)) for arg in args])
            found = results.pop(key, None) or (held(key, args), work(*args, **kwargs))
            results[key] = found
            if len(results) > most:
                results.pop(next(iter(results)), None)
            return found[1]

        return recall

    return decorate
