"""A roster's units as the pieces of a game from a file."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from umpire.language.parts import MOST_IN_A_TRACK
from umpire.language.table.units import number_in
from umpire.storage.formats.reading import id_for
from umpire.storage.imports.rosters.roster import Line, Roster, Unit

WOUNDS = ("w", "wounds", "health", "hp", "hit-points", "hits", "life")
POINTS = ("pts", "points", "pt", "cost")
MOST_STATISTICS, MOST_LINES, MOST_TRACKS = 40, 60, 6
LONGEST_LABEL, LONGEST_VALUE, LONGEST_RULE = 60, 200, 4000
"""What a piece has room for."""


def placements(roster: Roster, vital: str | None) -> list[dict[str, Any]]:
    """The fields of each, without an id or a side. `vital` is the track that wounds come off."""
    alike, seen, found = Counter(unit.name for unit in roster.units), Counter[str](), []
    for unit in roster.units:
        seen[unit.name] += 1
        name = f"{unit.name[:195]} {seen[unit.name]}" if alike[unit.name] > 1 else unit.name
        found.append(_placement(unit, vital) | {"name": name})
    return found


def _placement(unit: Unit, vital: str | None) -> dict[str, Any]:
    """The statistics are those of the model that it is named for, or else its commonest. Others join its rules."""
    usual, *others = unit.profiles or (Line(name=unit.name),)
    shown = next((line for line in others if line.name == unit.name), usual)
    costs = {name: f"{cost:g}" for name, cost in unit.costs.items()}
    rules = (
        {line.name: _in_a_line(line) for line in unit.profiles if line is not shown}
        | dict(_overflow(unit))
        | unit.rules
    )
    return {
        "squad": unit.squad,
        "models": unit.models,
        "stats": _statistics(shown),
        "tracks": _tracks(unit, usual, others, vital),
        "weapons": [
            {"name": one.name, "count": min(one.count, MOST_IN_A_TRACK), "stats": _statistics(one)}
            for one in unit.weapons[:MOST_LINES]
        ],
        "rules": {name: _cut(text, LONGEST_RULE) for name, text in list(rules.items())[:MOST_LINES]},
        "points": min(_first_of(costs, POINTS), 99_999),
    } | ({"picture": "squad"} if unit.models > 1 else {})


def _tracks(unit: Unit, usual: Line, others: list[Line], vital: str | None) -> dict[str, int]:
    """A model that is tougher than the rest of its unit has a track of its own."""
    if vital is None:
        return {}
    each = _wounds(usual) or int(unit.models > 1)
    tougher = [line for line in others if _wounds(line) > each and unit.models > 1][:MOST_TRACKS]
    own = {id: _wounds(line) for line in tougher if (id := id_for(line.name).strip("-"))}
    return own | ({vital: each} if each else {})


def _wounds(line: Line) -> int:
    return min(_first_of(line.statistics, WOUNDS), MOST_IN_A_TRACK)


def _first_of(values: Mapping[str, str], names: tuple[str, ...]) -> int:
    return next((round(number) for name in names if (number := number_in(values, name)) > 0), 0)


def _statistics(line: Line) -> dict[str, str]:
    values = [(name, value) for name, value in line.statistics.items() if name][:MOST_STATISTICS]
    return {_cut(name, LONGEST_LABEL): _cut(value, LONGEST_VALUE) for name, value in values}


def _overflow(unit: Unit) -> Iterator[tuple[str, str]]:
    """A statistic that is really a paragraph is kept whole, as a rule."""
    for line in (*unit.profiles, *unit.weapons):
        if long := [value for value in line.statistics.values() if len(value) > LONGEST_VALUE]:
            yield line.name, "\n".join(long)


def _in_a_line(line: Line) -> str:
    return " · ".join(f"{name} {value}" for name, value in line.statistics.items())


def _cut(text: str, most: int) -> str:
    return text if len(text) <= most else f"{text[: most - 1]}…"
