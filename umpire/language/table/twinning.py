"""A game's twin: the same table, with other secrets. What is secret is written from the manual, not from `reveal`."""

import random
from collections.abc import Iterator

from umpire.engine.state import Entity, State
from umpire.language.table.cards import Pile
from umpire.language.table.definition import game_of
from umpire.language.table.ground import placed
from umpire.language.table.hiding import Sighting
from umpire.language.table.orders import Written
from umpire.language.table.setting_up import size_of
from umpire.language.table.units import Unit
from umpire.mechanics.teams import team_of

OF_A_BLIND = ("id", "side", "at", "hex", "blind")


def hidden(state: State, side: str) -> Iterator[tuple[Entity, list[str] | None]]:
    """Each entity with the fields that are kept from the side, or with None if all trace of it is."""
    team = team_of(state, side)
    for unit in state.all(Unit):
        if unit.side in team:
            yield unit, ["unseen_by"]
        elif set(team) <= set(unit.hidden_from) or (side in unit.unseen_by and not unit.blind):
            yield unit, None
        elif unit.blind:
            yield unit, [name for name in unit.__dict__ if name not in OF_A_BLIND]
        else:
            yield unit, ["unseen_by", "route"]
    yield from ((one, None) for one in state.all(Sighting) if one.by != side)
    yield from ((one, None) for one in state.all(Written) if one.side != side)
    yield from ((one, ["cards"]) for one in state.all(Pile) if one.side not in (None, side))


def twisted(state: State, side: str, rng: random.Random) -> State | None:
    """None if nothing is kept from the side."""
    changes: dict[str, Entity] = {}
    for one, fields in hidden(state, side):
        if isinstance(one, Unit) and (other := _another(state, one, fields, rng)) != one:
            changes[one.id] = other
        elif isinstance(one, Written):
            changes[one.id] = one.but(text=f"Not {one.text}"[:100])
        elif isinstance(one, Pile) and one.cards and (spare := _spare_cards(state.after(changes), one.deck)):
            changes[one.id] = one.but(cards=(rng.choice(spare), *one.cards[1:]))
    return state.after(changes) if changes else None


def _another(state: State, unit: Unit, fields: list[str] | None, rng: random.Random) -> Unit:
    changes: dict[str, object] = {"route": ()} if fields is None or "route" in fields else {}
    if fields is None or "name" in fields:
        changes |= {"name": f"Other {rng.randrange(99)}", "label": "Ot", "picture": "ship"}
        changes |= {"tracks": {id: rng.randint(min(1, size), size) for id, size in unit.sizes.items()}}
    if fields is None:
        (width, height), (x, y) = size_of(state), unit.point
        there = placed(state, (min(x + rng.uniform(-3, 3), width), min(y + rng.uniform(-3, 3), height)))
        changes |= {} if any(one.point == unit.but(**there).point for one in state.all(Unit)) else there
    return unit.but(**changes)


def _spare_cards(state: State, deck: str) -> list[str]:
    out = {card for pile in state.all(Pile) if pile.deck == deck for card in pile.cards}
    return [card for card in game_of(state).decks[deck].whole if card not in out]
