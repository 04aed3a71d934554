"""Any value that a field's type admits: ordinary ones, its extremes, and those that belong somewhere else."""

from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import BaseModel

WHOLE = (0, 1, 2, 3, 6, 12, 99, -1, -99, 9999)
REAL = (0.0, 0.5, 3.0, 12.25, 23.0, 47.9, 359.0, -5.0, 9999.0)
WORDS = ("", "nonesuch", "<b>Ω {0} %s")


def any_value(kind, now, words, rng):
    """`now` is the value that the field has. `words` are the names that this game uses."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return any_value(inner[0], now, words, rng)
    if origin in (Union, UnionType):
        return any_value(rng.choice(inner), now, words, rng)
    if origin is Literal:
        return rng.choice(inner)
    if origin is dict:
        return _mapping(inner, now if isinstance(now, dict) else {}, words, rng)
    if origin is tuple and ... not in inner:
        return tuple(any_value(one, None, words, rng) for one in inner)
    if origin in (tuple, list, frozenset):
        return _sequence(inner[0], list(now) if isinstance(now, origin) else [], words, rng)
    if isinstance(kind, type) and issubclass(kind, BaseModel):
        return _record(kind, now, words, rng)
    choices = {bool: (True, False), int: WHOLE, float: REAL, NoneType: (None,)}
    return rng.choice(choices.get(kind) or (words if rng.random() < 0.7 else WORDS))


def _sequence(kind, items, words, rng):
    kept = rng.choice([[], items, items[1:], items[::-1], items * 2])
    return kept + [any_value(kind, rng.choice(items or [None]), words, rng)] * rng.randrange(2)


def _mapping(kinds, items, words, rng):
    key_kind, value_kind = kinds or (str, Any)
    kept = dict(rng.sample(list(items.items()), rng.choice([len(items), rng.randint(0, len(items))])))
    key = rng.choice([*items, any_value(key_kind, None, words, rng)])
    return kept | {key: any_value(value_kind, items.get(key), words, rng)} if rng.random() < 0.7 else kept


def _record(kind, now, words, rng):
    fields = dict(now.__dict__) if isinstance(now, kind) else {}
    missing = [name for name, one in kind.model_fields.items() if one.is_required() and name not in fields]
    for name in missing or [rng.choice(list(kind.model_fields))]:
        fields[name] = any_value(kind.model_fields[name].annotation, fields.get(name), words, rng)
    return fields
