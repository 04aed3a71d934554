"""Caching by identity. Entities never change, so the same object always gives the same result."""

from collections.abc import Callable, Iterator, Sequence
from functools import wraps
from itertools import compress, count
from operator import is_not
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import ref

from umpire.engine.state.entities import Entity

P = ParamSpec("P")
R = TypeVar("R")
T = TypeVar("T")

_PLAIN = frozenset({str, int, float, bool, tuple, frozenset, type(None)})
_caches: list[dict[Any, Any]] = []


def forget_all() -> None:
    """For when a game is closed. The caches are bounded by a count, and one large table can be a hundred megabytes."""
    for results in _caches:
        results.clear()


def remembered(most: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
    """Like `lru_cache` for positional arguments, but anything other than a plain value or tuple is told by identity.

    Hashing a large entity would cost more than the work saved.
    """

    def decorate(work: Callable[P, R]) -> Callable[P, R]:
        results: dict[tuple[Any, ...], tuple[Any, R]] = {}
        _caches.append(results)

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
                results.pop(next(iter(results), ()), None)
            return found[1]

        return recall

    return decorate


def changed_places(new: Sequence[object], old: Sequence[object]) -> Iterator[int]:
    """The indices at which two lists, as far as both go, do not hold the very same thing."""
    return compress(count(), map(is_not, new, old))


def differences(old: Sequence[T], new: Sequence[T]) -> tuple[list[T], list[T]]:
    """What has gone and what has come, by identity. It is quickest when the rest have kept their places."""
    places = list(changed_places(new, old))
    had, has = [*(old[at] for at in places), *old[len(new) :]], [*(new[at] for at in places), *new[len(old) :]]
    kept = {*map(id, had)} & {*map(id, has)}
    return [one for one in had if id(one) not in kept], [one for one in has if id(one) not in kept]


def remembered_each(
    most: int,
) -> Callable[[Callable[Concatenate[T, P], R]], Callable[Concatenate[Sequence[T], P], list[R]]]:
    """Makes `work(item, *rest)` take many frozen items, and give a result for each.

    It works only on those that have changed since the last call with the same `rest`, so a step costs what it changed
    and not what is on the table. `work` must read nothing but its arguments. `most` calls are kept.
    """

    def decorate(work: Callable[Concatenate[T, P], R]) -> Callable[Concatenate[Sequence[T], P], list[R]]:
        @remembered(most)
        def last_call(*rest: object, **named: object) -> list[tuple[Sequence[T], Sequence[R]]]:
            return [((), ())]

        def for_each(items: Sequence[T], /, *rest: P.args, **named: P.kwargs) -> list[R]:
            last = last_call(*rest, **named)
            old_items, old_results = last[0]
            if len(items) == len(old_items):
                results = list(old_results)
                for index in changed_places(items, old_items):
                    results[index] = work(items[index], *rest, **named)
            else:
                known = dict(zip(map(id, old_items), old_results, strict=True))
                results = [known[key] if (key := id(one)) in known else work(one, *rest, **named) for one in items]
            last[0] = tuple(items), tuple(results)
            return results

        return for_each

    return decorate
