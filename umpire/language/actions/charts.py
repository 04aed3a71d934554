"""An action as a quick chart: the values that it reads are typed, and it is run on paper."""

import math
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from umpire.engine.fields import Field, Flag, Number, Option, Param, Pick, Text
from umpire.engine.rules import Chart, Context
from umpire.engine.state import State
from umpire.engine.words import titled
from umpire.language.actions.checking import SITUATION
from umpire.language.actions.deeds import Cast, Deed
from umpire.language.actions.glossary import Glossary
from umpire.language.actions.rolling import Throw, read_dice
from umpire.language.actions.running import Run
from umpire.language.actions.schema import ResultTable
from umpire.language.actions.tables import cell_at, runs_of, spoken
from umpire.language.actions.values import ROLES, as_number, in_words, statistic
from umpire.language.actions.verdicts import in_brief, worst_first
from umpire.language.actions.world import FULL, HIDDEN, OUT, Reader, World
from umpire.language.game_file import MODELS
from umpire.mechanics.expressions import Value

_OWNERS = {"actor": "Own", "target": "Target’s", "weapon": "Weapon’s"}


def chart_of(deed: Deed, glossary: Glossary, vital: Collection[str], sample: Reader) -> Chart:
    """The form starts with the values of a `sample` whose pieces are `actor`, `target` and `weapon`."""
    aimed = bool(deed.rule.target) or deed.has_an_area
    cast = Cast("actor", "target" if aimed else "actor", "weapon")
    names = {_param_id(name, cast): name for name in _inputs(deed, vital)}
    gap = Run(Context(State()), deed, World(sample, vital), cast, {}).usual_range()
    situation: dict[str, Value] = {"range": gap, "turn": 1, "lost": 1}

    def usual(name: str) -> Value:
        role, _, rest = name.partition(".")
        return (
            sample(cast.piece(role), rest)
            if rest
            else situation.get(name, sample("actor", name) if name in deed.game_counts else 0)
        )

    async def run(c: Context, **given: Any) -> str:
        typed = {id.removesuffix("_").replace("_", "-"): value for id, value in given.items()}
        values = {id: statistic(value) if isinstance(value, str) else value for id, value in typed.items()}
        for piece in ("actor", "target"):
            values |= _in_step(piece, values, vital, sample)

        def read(piece: str, name: str) -> Value:
            if name.startswith(f"{FULL}.") and _param_id(f"{piece}.{name}", cast) not in values:
                return max(float(sample(piece, name)), float(read(piece, name.partition(".")[2])))
            return values.get(_param_id(f"{piece}.{name}", cast), sample(piece, name))

        world = World(read, vital, lambda *_: [("target", 0, values.get("cover", 0))])
        played = Run(c, deed, world, cast, {name: values[id] for id, name in names.items() if "." not in name})
        played.add_up()
        await played.play()
        return in_brief(played)

    params = tuple(_param(id, name, usual(name), deed, glossary) for id, name in names.items())
    return Chart(deed.id, deed.title, run, params, worst_first(deed, vital), deed.id)


def _in_step(piece: str, values: Mapping[str, Value], vital: Collection[str], sample: Reader) -> dict[str, Value]:
    """Of a piece's models and its wounds, one that is left as it was follows the other."""
    for track in (one for one in vital if one != MODELS):
        models, wounds = (f"{piece}-{name}" for name in (MODELS, track))
        if models in values and wounds in values:
            each = max(1, int(sample(piece, track)) // max(1, int(sample(piece, MODELS))))
            if values[wounds] == sample(piece, track):
                return {wounds: int(values[models]) * each}
            if values[models] == sample(piece, MODELS):
                return {models: math.ceil(int(values[wounds]) / each)}
        elif wounds in values and 1 < int(sample(piece, MODELS)) == sample(piece, track):
            return {models: values[wounds]}
    return {}


def _inputs(deed: Deed, vital: Collection[str]) -> Iterator[str]:
    swaps = any(step.swap for step in deed.steps)
    losses = [(step.who or "target", track) for step in deed.steps if step.lose for track in step.amounts]
    harmed = {f"{role}.{track}" for who, track in losses if track in vital for role in (who, *["actor"] * swaps)}
    names = sorted(deed.rests_on | harmed)
    for role in ("actor", "weapon", "target"):
        yield from (name for name in names if name.startswith(f"{role}.") and name != f"{role}.{OUT}")
    yield from (name for name in (*SITUATION, "lost", *deed.rule.ask, *deed.game_counts) if name in names)


def _param_id(name: str, cast: Cast) -> str:
    role, _, rest = name.partition(".")
    return f"{cast.piece(role)}-{rest.replace('.', '-')}" if role in ROLES else name


def _param(id: str, name: str, usual: Value, deed: Deed, glossary: Glossary) -> Param:
    role, _, rest = name.partition(".")
    title = f"{_OWNERS[role]} {rest.replace('.', ' ').replace('-', ' ')}" if rest else titled(name)
    field: Field = Number(-999, 999, whole=False)
    if (
        name in deed.rule.ask
        or rest in (*glossary.statuses, *[HIDDEN] * (not glossary.has_its_own_hidden))
        or rest.startswith("did.")
    ):
        words = rest.replace(".", " ").replace("-", " ")
        title = deed.rule.ask.get(name) or titled(f"{'target ' * (role == 'target')}{words}")
        field, usual = Flag(), bool(usual)
    elif isinstance(usual, str) or (role == "weapon", rest) in glossary.texts:
        field, usual = Text(200), usual if isinstance(usual, str) else in_words(usual)
    elif rest in glossary.tracks:
        field, usual = Number(0, 999), max(0, min(int(usual), 999))
    else:
        usual = max(-999, min(float(usual), 999))
        given = (glossary.weapon_stats if role == "weapon" else glossary.stats).get(rest, ())
        if name != "range" and all(float(statistic(text)).is_integer() for text in given):
            field, usual = Number(-999, 999), int(usual)
        if given and all(as_number(text) is None and text.strip("-–— ") for text in given):
            field, usual = Flag(), bool(usual)
    return Param(id, title, field, usual, deed.id)


def table_chart(id: str, table: ResultTable) -> Chart:
    """A table by itself, with nothing done about what it gives."""
    headings = Pick(tuple(Option(str(at), heading) for at, heading in enumerate(table.columns)))
    params = [Param("column", "Column", headings, "0")] * bool(table.columns)

    async def run(c: Context, add: int, column: str = "0") -> str:
        rolled = await Throw(c, id, (), {"by": None, "title": title}).of(1, read_dice(table.dice, {}), None)
        return spoken(cell_at(table, rolled[""] + add, int(column)))

    title, rule = table.title or titled(id), f"table-{id}"[:60]
    order = dict.fromkeys(spoken(cell) for row in runs_of(table) for cell in table.cells(row))
    return Chart(rule, f"{title} table", run, (*params, Param("add", "Add", Number(-99, 99), 0)), tuple(order), rule)
