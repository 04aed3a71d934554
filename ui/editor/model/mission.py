"""Changes to a scenario's mission. Each part is found by its path, and a new sentence starts filled in."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any, TypeVar

from umpire.engine.errors import BadInput
from umpire.engine.state import EVERYONE, Record
from umpire.engine.words import capitalised
from umpire.mechanics.missions.grammar import EVERY, IT, Blank
from umpire.mechanics.missions.names import Names, ids_in
from umpire.mechanics.missions.places import as_id, is_among
from umpire.mechanics.missions.script import Effect, Event, Objective, Path, Sentence, Trigger, rolls_of

S = TypeVar("S", bound=Sentence)

GONE = object()
FOR_NOW = Effect(say="Something happens.")
"""What a new event does, until it is given something to do."""
_FIRST_WORDS = {"button": "Signal", "mark": "Asleep", "unmark": "Asleep", "remind": "Remember this."}


def part_at(whole: Any, path: Path) -> Any:
    """None if there is no such part."""
    for key in path:
        if isinstance(whole, tuple):
            whole = whole[key] if isinstance(key, int) and key < len(whole) else None
        else:
            whole = whole.get(key) if isinstance(whole, dict) else getattr(whole, str(key), None)
    return whole


def replaced(whole: Any, path: Path, value: Any) -> Any:
    """A copy with one part changed, or taken out if it is `GONE`. The place after a list's last adds to it."""
    key, rest = path[0], path[1:]
    new = replaced(part_at(whole, (key,)), rest, value) if rest else value
    if isinstance(whole, Record):
        return whole.but(**{str(key): new})
    if isinstance(whole, dict):
        return {name: one for name, one in (whole | {key: new}).items() if one is not GONE}
    return (*whole[: int(key)], *([] if new is GONE else [new]), *whole[int(key) + 1 :])


def free_id(name: str, taken: Collection[str], otherwise: str = "place") -> str:
    stem = as_id(name)[:54].strip("-") or otherwise
    return next(id for number in count(1) if (id := stem + f"-{number}" * (number > 1)) not in taken)


def taken_ids(names: Names) -> set[str]:
    return {IT, *names.places, *names.choices("anyone"), *(one.id for one in names.scenario.pieces)}


def following(scenario: Any, kinds: Sequence[str], old: str, new: str) -> Any:
    """Whatever named something goes on doing so."""
    for path, sentence in list(scenario.sentences()):
        for name, blank in sentence.form.blanks.items():
            if blank.kind in kinds and old in (ids := ids_in(sentence, name)):
                given = [new if id == old else id for id in ids]
                scenario = replaced(
                    scenario, (*path, name), given if isinstance(getattr(sentence, name), tuple) else new
                )
    return scenario


def place_renamed(scenario: Any, number: int, name: str, taken: Collection[str]) -> Any:
    """Its id follows its name, so that the file reads well, unless an expression may hold the old one."""
    place = scenario.places[number]
    texts = [one.condition for one in scenario.events] + [one.to + one.by for _, one in scenario.effects()]
    id = place.id if any("inside" in text for text in texts) else free_id(name, set(taken) - {place.id})
    scenario = following(scenario, ("place", "secret"), place.id, id)
    routes = [one.but(through=[id if stop == place.id else stop for stop in one.through]) for one in scenario.routes]
    return replaced(scenario.but(routes=routes), ("places", number), place.but(id=id, name=name))


def key_renamed(scenario: Any, path: Path, new: str) -> Any:
    """Of a table, a deck or a card, which keeps its place."""
    old, holder = str(path[-1]), part_at(scenario, path[:-1])
    if new != old and new in holder:
        raise BadInput(f"There is already one called {new}.")
    if len(path) == 2:
        scenario = following(scenario, (str(path[0]).removesuffix("s"),), old, new)
    rows = part_at(scenario, path[:-1]).items()
    return replaced(scenario, path[:-1], {new if key == old else key: one for key, one in rows})


def renumbered(rows: Sequence[tuple[int, Any]], first: int) -> dict[str, Any]:
    """A table from its rows, each with how many rolls it covers."""
    table = {}
    for rolls, effects in rows:
        table[f"{first}-{first + rolls - 1}" if rolls > 1 else str(first)] = effects
        first += rolls
    return table


def measured_rows(table: dict[str, Any]) -> tuple[list[tuple[int, Any]], int]:
    return [(len(rolls_of(key)), one) for key, one in table.items()], min(rolls_of(key)[0] for key in table)


def verbs(names: Names, kind: type[Sentence]) -> dict[str, str]:
    """Those that this scenario has something to fill in with, and their titles."""
    return {
        verb: _title(names, verb, form.title)
        for verb, form in kind.forms.items()
        if all(_first(names, verb, blank, None) is not None for blank in form.blanks.values() if blank.left_out is None)
    }


def _title(names: Names, verb: str, usual: str) -> str:
    """Where the game has words of its own, the menu uses them."""
    if verb == "cause":
        return f"Cause {' or '.join(names.choices('deed').values())}"
    return capitalised(" or ".join(names.choices("milestone").values())) if verb == "milestone" else usual


def new_sentence(names: Names, kind: type[S], verb: str, side: str | None = None) -> S:
    """An objective is for a `side`."""
    needed = {name: blank for name, blank in kind.forms[verb].blanks.items() if blank.left_out is None}
    fields = {name: _first(names, verb, blank, side) for name, blank in needed.items()}
    return kind.model_validate(fields | ({"side": side} if side else {}))


def new_objective(names: Names, verb: str) -> Objective:
    escorted = names.pieces.get(next(iter(names.captives), "")) if verb == "escort" else None
    side = (escorted.side if escorted else None) or next(iter(names.sides))
    return new_sentence(names, Objective, verb, side)


def with_prize(scenario: Any, path: Path, prize: str) -> Any:
    """`points`, `piece` or `wins`. When a side's only objective is to win, the other side wins by stopping it."""
    one = part_at(scenario, path)
    each = "piece" if prize == "piece" else one.each if one.hold else None
    new = one.but(wins=prize == "wins", each=each, count=None if prize == "piece" else one.count)
    others = [side.id for side in scenario.sides if side.id != one.side]
    if new.wins and len(scenario.objectives) == len(others) == 1 and not scenario.otherwise:
        scenario = scenario.but(otherwise=others[0])
    return replaced(scenario, path, new)


def new_event(names: Names, verb: str) -> Event:
    when = new_sentence(names, Trigger, verb)
    return Event.model_validate({"when": when, "once": not verb.startswith(("turn", "phase")), "do": FOR_NOW})


def _first(names: Names, verb: str, blank: Blank, side: str | None) -> Any:
    """The likeliest thing to be wanted, which is usually the latest that was made. None if there is nothing."""
    typed = {"number": 1, "expression": "1", "text": _FIRST_WORDS.get(verb, FOR_NOW.say), "turn": EVERY}
    ids = [id for id in names.choices(blank.kind) if id != IT]
    if blank.kind in typed or blank.kind == "value":
        return typed.get(blank.kind) or next(iter(names.counters), "count")
    if blank.kind == "place" and names.scenario.places:
        return names.scenario.places[-1].id
    if blank.kind == "piece" and names.captives:
        return next(iter(names.captives))
    if verb in ("destroy", "casualties", "survive"):
        return next((id for id in names.sides if side is None or (id == side) == (verb == "survive")), None)
    if blank.kind == "arrivals" and (spare := _last_without_a_part(names)):
        return spare
    return next(iter(ids[::-1] if blank.kind in ("affected", "table", "deck") else ids), None)


def _last_without_a_part(names: Names) -> str | None:
    """The last piece that is no captive and walks no route, with its squad if the same is true of them all."""
    pieces = names.scenario.pieces
    parts = [*names.captives, *(id for route in names.scenario.routes for id in route.who)]
    busy = {as_id(one.squad) for one in pieces if is_among(one, parts)}
    for one in reversed(pieces):
        if one.side and not is_among(one, parts):
            return one.id if as_id(one.squad) in busy else as_id(one.squad) or one.id
    return None


def filled_in(names: Names, sentence: Sentence, name: str, value: Any) -> Sentence:
    """With one blank changed. A value belongs either to pieces or to the game, so it changes with them."""
    changes = {name: type(sentence).model_fields[name].default if value in (None, "") else value}
    if name == "who" and sentence.verb in ("set", "change") and bool(value) != ("who" in sentence.given):
        own = [one.replace("_", "-") for one in names.rules.stage.values] if value else names.counters
        changes[sentence.verb] = next(iter(own), "count")
    if name == "to" and value == EVERYONE and sentence.verb == "say":
        changes[name] = ""
    return sentence.but(**changes)
