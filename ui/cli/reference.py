"""`umpire list` and `umpire rules`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any

from ui.cli.output import Commands, columns, command, emit, passed_over, wrapped
from umpire.engine.rules import System
from umpire.storage.catalogue.finding import scenario_paths
from umpire.storage.catalogue.games import sound_systems, system_named
from umpire.storage.catalogue.loading import RuleText, load_rules, read_scenario, top_level
from umpire.storage.formats.archives import is_pack
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.yaml_tree import read_tree
from umpire.systems import CAMPAIGN


def add_commands(commands: Commands) -> None:
    command(commands, "list", "list the games with their scenarios and charts", _list)
    command(commands, "rules", "print a game's rule reference", _rules).add_argument("system", metavar="SYSTEM")


def _list(args: Namespace) -> None:
    systems = sound_systems(passed_over)
    emit(args, [_contents(system) for system in systems], (line for one in systems for line in _listing(one)))


def _contents(system: System) -> dict[str, Any]:
    return {
        "system": system.id,
        "title": system.title,
        "credit": system.credit,
        "scenarios": list(scenario_paths(system.id)),
        "campaigns": list(scenario_paths(system.id + CAMPAIGN)),
        "charts": [chart.id for chart in system.charts],
    }


def _listing(system: System) -> Iterator[str]:
    yield f"{system.title} ({system.id})"
    paths = scenario_paths(system.id) | scenario_paths(system.id + CAMPAIGN)
    yield from columns([(id, _title(path)) for id, path in paths.items()])
    yield wrapped(", ".join(chart.id for chart in system.charts), "  charts: ")
    yield ""


def _title(path: Path) -> str:
    try:
        if is_pack(path):
            return read_scenario(path).scenario.title
        title = top_level(read_tree(path), "title")
    except BadFile:
        return "(cannot be read: see `umpire check`)"
    return str(title.value) if title else ""


def _rules(args: Namespace) -> None:
    system = system_named(args.system)
    rules = load_rules(system).values()
    emit(args, [_described(rule) for rule in rules], _reference(system, rules))


def _described(rule: RuleText) -> dict[str, str]:
    """Programs read `text` as the whole rule."""
    return rule.model_dump() | {"text": rule.whole, "without_ruling": rule.text}


def _reference(system: System, rules: Iterable[RuleText]) -> Iterator[str]:
    yield system.title
    yield wrapped(system.credit)
    for chapter, members in groupby(rules, lambda rule: rule.chapter):
        if chapter:
            yield f"\n{chapter.upper()}"
        for rule in members:
            yield f"\n{rule.title} [{rule.id}, {rule.mark}]"
            yield wrapped(rule.text, "  ")
            if rule.ruling:
                yield wrapped(f"Our ruling: {rule.ruling}", "  ")
