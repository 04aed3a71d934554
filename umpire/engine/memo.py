"""Caching by identity. Entities never change, so the same object always gives the same result."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

_PLAIN = frozenset({str, int, float, bool, tuple, frozenset, type(None)})


def remembered(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Like `lru_cache` for positional arguments, but anything other than a plain value or tuple is told by identity.

    Hashing a large entity would cost more than the work saved.
    """

    def decorate(work: Callable[P, R]) -> Callable[P, R]:
        results: dict[tuple[Any, ...], tuple[Any, R]] = {}

        @wraps(work)
        def recall(*args: P.args, **kwargs: P.kwargs) -> R:
            if kwargs:
                return work(*args, **kwargs)
            key = tuple([arg if type(arg) in _PLAIN else (remembered, id(arg)) for arg in args])
            # The arguments are kept with the result, so that their ids are not reused.
            found = results.pop(key, None) or (args, work(*args, **kwargs))
            results[key] = found
            if len(results) > most:
                del results[next(iter(results))]
            return found[1]

        return recall

    return decorate
