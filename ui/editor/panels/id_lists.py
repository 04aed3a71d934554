"""Turns the ids in a game's scenario fields into lists to pick from.

A game does not say what such a field refers to, so that is learnt from its name and from the game's own scenarios.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from pydantic import BaseModel, ValidationError

from ui.editor.model.files import examples
from ui.editor.model.preview import Preview, laid_out
from ui.editor.model.work import Work
from ui.forms.inputs import Saved
from ui.forms.schema import schema_of
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Option
from umpire.engine.rules import Attempt, Command, Context, System
from umpire.engine.rules.driver import Done, drive
from umpire.engine.state import State, remembered
from umpire.engine.words import titled
from umpire.mechanics.missions.script import Arriving
from umpire.mechanics.missions.system import rules_of
from umpire.storage.catalogue.documents import shelved
from umpire.storage.catalogue.loading import load_tables, table_names

SIDES, PIECES = "the sides", "the pieces"


def choices(work: Work, preview: Preview) -> dict[str, list[Option]]:
    """By the name of a field."""
    pools = {
        SIDES: [Option(side.id, side.name) for side in work.scenario.sides],
        PIECES: [Option(id, token.name) for id, token in preview.tokens.items() if id != work.selection],
    }
    for name in table_names(work.system):
        pools[name] = [Option(id, row.name or titled(id)) for id, row in getattr(work.tables, name).items()]
    found = {field: pools[pool] for field, pool in _referents(work.system).items()}
    for kind in work.system.documents:
        found |= {name: list(options) for name, options in kind.options(work.tables).items()}
    profiles = [Option(one.id, one.title) for one in work.profiles.values()]
    return found | {"side": pools[SIDES], "profile": profiles}


def accepted(work: Work, preview: Preview, lists: dict[str, list[Option]]) -> dict[str, list[Option]]:
    """For the selected piece: only what the game would take, found by trying each, and what it has now."""
    piece, rules = work.piece, rules_of(work.system)
    if rules is None or not isinstance(piece, Arriving):
        return lists
    if (state := preview.names.state if preview.names else _without_the_stranded(work)) is None:
        return lists
    without, recruit = state.after({piece.id: None}), rules.system.recruit

    def takes(**fields: object) -> bool:
        try:
            tried = piece.on_the_table().but(**fields)
            outcome = drive(lambda c: recruit(c, tried), Context(without), Attempt(Command("add")), lambda *_: None)
        except (UmpireError, ValidationError):
            return False
        return isinstance(outcome, Done)

    def suitable(name: str) -> list[Option]:
        now = getattr(piece, name)
        several = isinstance(now, tuple)
        return [
            one
            for one in lists[name]
            if one.value in (now if several else (now,)) or takes(**{name: (one.value,) if several else one.value})
        ]

    own = [name for name in lists if name in type(piece).model_fields and name not in ("side", "profile")]
    if not takes():  # Only the list that is at fault can be judged.
        own = [name for name in own if takes(**{name: type(piece).model_fields[name].default})]
    return lists | {name: suitable(name) for name in own}


def naming_pieces(system: System) -> list[str]:
    """The fields that hold the id of a piece."""
    learnt = [name for name, pool in _referents(system).items() if pool == PIECES]
    return [*learnt, *filter(None, [getattr(system.placement, "carrier_field", "")])]


def _without_the_stranded(work: Work) -> State | None:
    """The table without the pieces that name one that is gone, such as their entry marker or their vehicle."""
    scenario: Any = work.scenario
    named = naming_pieces(work.system)
    there = {None, *(one.id for one in scenario.pieces)}
    sound = [one for one in scenario.pieces if all(getattr(one, name, None) in there for name in named)]
    try:
        return laid_out(work, scenario.but(pieces=sound).without_mission())
    except (UmpireError, ValidationError):
        return None


def saved_documents(work: Work) -> dict[str, Saved]:
    """What the club has built in this game's workshop, by the name of its model."""
    found = defaultdict(list)
    for one in shelved(work.system):
        if one.document is not None:
            found[type(one.document).__name__].append((one.name, one.document.model_dump(mode="json", by_alias=True)))
    return dict(found)


@cache
def customary(system_id: str) -> dict[str, set[str]]:
    """The fields that the game's own scenarios give to each profile."""
    used: dict[str, set[str]] = defaultdict(set)
    for scenario in examples(system_id):
        for piece in scenario.pieces:
            used[piece.profile] |= piece.model_fields_set
    return dict(used)


@remembered(16)
def _referents(system: System) -> dict[str, str]:
    tables = {name: set(getattr(load_tables(system, house_rules=False), name)) for name in table_names(system)}
    fitting: dict[str, list[str]] = {}
    for scenario in examples(system.id):
        pools = {SIDES: {side.id for side in scenario.sides}, PIECES: {one.id for one in scenario.pieces}, **tables}
        for name, value in _texts(scenario, ""):
            fitting[name] = [pool for pool in fitting.get(name, pools) if value in pools[pool]]
    found = {}
    for name in _identifiers(schema_of(system.scenario)) - {"id", "system", "options"}:
        noun = name.rpartition("_")[2].removesuffix("s") + "s"
        named = [noun] if noun in fitting.get(name, tables) else []
        if pool := next(iter([*named, *fitting.get(name, ())]), None):
            found[name] = pool
    return found


def _texts(value: Any, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, BaseModel):
        for field, one in value:
            yield from _texts(one, field) if field != "table" else ()
    elif isinstance(value, tuple):
        for one in value:
            yield from _texts(one, name)
    elif isinstance(value, str) and value:
        yield name, value


def _identifiers(schema: Any) -> set[str]:
    records = (schema, *schema.get("$defs", {}).values())
    fields = (pair for record in records for pair in record.get("properties", {}).items())
    return {name for name, shape in fields if "'identifier': True" in repr(shape)}
