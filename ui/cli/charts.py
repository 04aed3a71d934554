"""`umpire odds`, `umpire roll` and `umpire dice`."""

import re
from argparse import Namespace
from collections.abc import Iterator

from ui.cli.output import Commands, bar, columns, command, emit
from umpire.engine.commands.charts import Resolved, chart_odds, roll_chart
from umpire.engine.commands.running import bare_state
from umpire.engine.dice.notation import read_notation
from umpire.engine.dice.roll_tables import meaning
from umpire.engine.errors import BadInput
from umpire.engine.rules import Chart, Context
from umpire.engine.rules.any_dice import notation_odds, roll_notation, table_odds
from umpire.engine.rules.odds import Odds
from umpire.engine.state import State
from umpire.engine.words import suggestion
from umpire.storage.catalogue.favourites import load_favourites
from umpire.storage.catalogue.games import system_named
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.formats.reading import folded


def add_commands(commands: Commands) -> None:
    odds = command(commands, "odds", "give the odds of a quick chart", _odds)
    roll = command(commands, "roll", "resolve a quick chart once", _roll)
    for parser in (odds, roll):
        parser.add_argument("system", metavar="SYSTEM")
        parser.add_argument("chart", metavar="CHART")
        parser.add_argument("values", metavar="key=value", nargs="*", default=[])
    roll.add_argument("--dice", metavar="3,5", help="dice that you rolled; a symbol die is its face's position")
    dice = command(commands, "dice", "roll any dice, or give their odds", _any_dice)
    dice.add_argument("text", metavar="TEXT", nargs="+", help="such as 3d8-2, 4d6kh3 or '10d6>=4'; or a favourite")
    way = dice.add_mutually_exclusive_group()
    way.add_argument("--odds", action="store_true", help="give the chance of each result")
    way.add_argument("--dice", metavar="3,5", help="dice that you rolled")


def _asked(args: Namespace) -> tuple[Chart, State, dict[str, str]]:
    system = system_named(args.system)
    charts = {chart.id: chart for chart in system.charts}
    if folded(args.chart) not in charts:
        raise BadInput(f"{system.id} has no chart {args.chart!r}; {suggestion(folded(args.chart), charts)}")
    given: dict[str, str] = {}
    for pair in args.values:
        key, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(f"{pair!r} is not written as key=value")
        if folded(key) in given:
            raise BadInput(f"{key} is given twice")
        given[folded(key)] = value
    return charts[folded(args.chart)], bare_state(system, load_tables(system)), given


def _odds(args: Namespace) -> None:
    chart, state, given = _asked(args)
    _emit_odds(args, chart, chart_odds(chart, state, given))


def _any_dice(args: Namespace) -> None:
    text = " ".join(args.text)
    try:
        notation, table = read_notation(text), {}
    except BadInput:
        if not (favourite := load_favourites().named(text)):
            raise
        notation, table = read_notation(favourite.dice), favourite.table

    async def rule(c: Context) -> str:
        result = await roll_notation(c, "dice", notation, by=None)
        return meaning(table, result) or str(result)

    chart = Chart("dice", str(notation), rule)
    if args.odds:
        found = notation_odds(notation)
        _emit_odds(args, chart, table_odds(found, table) if table else found)
    else:
        _emit_roll(args, chart, State(), {})


def _emit_odds(args: Namespace, chart: Chart, found: Odds) -> None:
    outcomes = {outcome: str(chance) for outcome, chance in found.outcomes.items()}
    emit(args, {"exact": found.exact, "outcomes": outcomes, "assumed": found.assumed}, _odds_text(chart, found))


def _odds_text(chart: Chart, found: Odds) -> Iterator[str]:
    yield chart.title if found.exact else f"{chart.title} (estimated)"
    yield from columns(
        [
            (outcome, str(chance) if found.exact else "", bar(float(chance)))
            for outcome, chance in found.outcomes.items()
        ]
    )
    if found.assumed:
        yield f"These choices took their default: {', '.join(found.assumed)}."


def _roll(args: Namespace) -> None:
    _emit_roll(args, *_asked(args))


def _emit_roll(args: Namespace, chart: Chart, state: State, given: dict[str, str]) -> None:
    resolved = roll_chart(chart, state, given, dice=None if args.dice is None else _dice(args.dice))
    emit(args, {"outcome": resolved.outcome, "dice": resolved.dice}, _roll_text(resolved))


def _dice(text: str) -> list[int]:
    words = re.findall(r"[^,;\s]+", text)
    for word in words:
        if not word.isdecimal() or len(word) > 9:
            raise BadInput(f"a die cannot show {word!r}: give whole numbers, as in --dice 3,5")
    return [int(word) for word in words]


def _roll_text(resolved: Resolved) -> Iterator[str]:
    for roll in resolved.rolls:
        faces = ", ".join(die.face.label or str(die.face.value) for die in roll.dice)
        yield f"{roll.title}{f' ({roll.need})' if roll.need else ''}: {faces}"
    yield f"Outcome: {resolved.outcome}"
