"""`umpire odds` and `umpire roll`."""

import re
from argparse import Namespace
from collections.abc import Iterator

from ui.cli.output import Commands, bar, columns, command, emit
from umpire.engine.commands.charts import Resolved, chart_odds, roll_chart
from umpire.engine.commands.running import bare_state
from umpire.engine.errors import BadInput
from umpire.engine.rules import Chart
from umpire.engine.rules.odds import Odds
from umpire.engine.state import State
from umpire.engine.words import suggestion
from umpire.storage.catalogue.loading import load_tables
from umpire.storage.formats.reading import folded
from umpire.systems import system_named


def add_commands(commands: Commands) -> None:
    odds = command(commands, "odds", "give the odds of a quick chart", _odds)
    roll = command(commands, "roll", "resolve a quick chart once", _roll)
    for parser in (odds, roll):
        parser.add_argument("system", metavar="SYSTEM")
        parser.add_argument("chart", metavar="CHART")
        parser.add_argument("values", metavar="key=value", nargs="*", default=[])
    roll.add_argument("--dice", metavar="3,5", help="dice that you rolled; a symbol die is its face's position")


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
    found = chart_odds(chart, state, given)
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
    resolved = roll_chart(*_asked(args), dice=None if args.dice is None else _dice(args.dice))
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
