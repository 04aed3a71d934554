"""The army lists that BattleScribe and New Recruit export.

A list is a tree of selections, each typed as a unit, a model or an upgrade, but every game's catalogue uses those types
in its own way. A selection's `number` and costs are totals already, and are never multiplied by its parent's.
"""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from umpire.engine.words import folded
from umpire.storage.formats.problems import bad_file
from umpire.storage.imports.rosters.roster import Line, Roster, Unit

_BODIES = {"unit", "model"}
_MOVEMENT = {"m", "mv", "mov", "move", "movement", "speed", "spd"}
_BLANK = ("", "-", "–", "—")


def roster_in(root: Element, file: Path | str, name: str) -> Roster:
    if root.tag != "roster":
        what = "a game's catalogue" if root.tag in ("catalogue", "gameSystem") else "some other kind of XML"
        raise bad_file(file, f"this is {what}, and not an army list")
    units = tuple(unit for force in root.iter("force") for one in _within(force) for unit in _units(one, ""))
    if not units:
        raise bad_file(file, "the list has no units")
    costs = _costs([root]) or _costs(root.iter("selection"))
    return Roster(name=_name(root) or name, game=root.get("gameSystemName", "").strip(), costs=costs, units=units)


def _units(selection: Element, group: str) -> Iterator[Unit]:
    """A selection that is no unit is either a setting, or a warband or the like with units inside."""
    if _is_unit(selection):
        yield _unit(selection, group)
    else:
        for one in _within(selection):
            yield from _units(one, group or _name(selection))


def _is_unit(selection: Element) -> bool:
    return selection.get("type") in _BODIES or bool(_bodies(selection))


def _unit(selection: Element, group: str) -> Unit:
    parts = list(selection.iter("selection"))
    models = _models(selection)
    return Unit(
        name=_name(selection),
        models=sum(map(_number, models)),
        squad=group,
        role=next((_name(one) for one in selection.iterfind("categories/category[@primary='true']")), ""),
        costs=_costs(parts),
        profiles=_model_lines(selection, models),
        weapons=_lines((one, _number(part)) for part in parts for one in _profiles(part) if _is_weapon(one)),
        rules=dict(rule for part in parts for rule in _rules(part)),
    )


def _models(unit: Element) -> list[Element]:
    """The selections that stand for miniatures. The unit is one of them if it is a character with attendants."""
    inside = list(unit.iter("selection"))[1:]
    models = [one for one in inside if one.get("type") in _BODIES and not _has_models(one)]
    if not models and not _bodies(unit):
        models = [one for one in inside if _bodies(one)]
    own = {_name(body) for body in _bodies(unit)} - {_name(body) for one in models for body in _bodies(one)}
    attended = all(map(_bodies, models)) and (unit.get("name") in own or (own and unit.get("type") == "model"))
    return [unit, *models] if attended or not models else models


def _has_models(selection: Element) -> bool:
    return selection.get("type") == "unit" and selection.find(".//selection[@type='model']") is not None


def _model_lines(unit: Element, models: list[Element]) -> tuple[Line, ...]:
    """A model with no line of its own has its unit's. Any other line, such as a mount's, comes last."""
    shared = _bodies(unit)
    by_name = {_name(one): [one] for one in reversed(shared)}
    counts: Counter[Element] = Counter()
    for model in models:
        for body in (_bodies(model) or by_name.get(_name(model), shared))[:1]:
            counts[body] += _number(model)
    lines = sorted(_lines(counts.items()), key=lambda line: -line.count)
    named = {line.name for line in lines}
    others = _lines((body, _number(part)) for part in unit.iter("selection") for body in _bodies(part))
    return (*lines, *(one for one in others if one.name not in named))


def _lines(counted: Iterable[tuple[Element, int]]) -> tuple[Line, ...]:
    """Those that are alike are counted together."""
    counts: Counter[tuple[str, tuple[tuple[str, str], ...]]] = Counter()
    for profile, number in counted:
        counts[_name(profile), tuple(_statistics(profile).items())] += number
    return tuple(Line(name=name, count=count, statistics=dict(values)) for (name, values), count in counts.items())


def _rules(selection: Element) -> Iterator[tuple[str, str]]:
    """Besides its rules, every profile that is neither a model nor a weapon: abilities, spells and wargear."""
    for rule in selection.iterfind("rules/rule"):
        yield _name(rule), rule.findtext("description", "").strip()
    for profile in _profiles(selection):
        if not (_is_body(profile) or _is_weapon(profile)):
            values = {name: value for name, value in _statistics(profile).items() if value not in _BLANK}
            parts = values.values() if len(values) == 1 else (f"{name}: {value}" for name, value in values.items())
            yield _name(profile), "\n".join(parts)
    if notes := selection.findtext("customNotes", "").strip():
        yield f"Notes on {_name(selection)}", notes


def _within(parent: Element) -> list[Element]:
    return parent.findall("selections/selection")


def _profiles(selection: Element) -> list[Element]:
    return selection.findall("profiles/profile")


def _bodies(selection: Element) -> list[Element]:
    return [one for one in _profiles(selection) if _is_body(one)]


def _kind(profile: Element) -> str:
    return folded(profile.get("typeName") or profile.get("profileTypeName") or "")


def _is_weapon(profile: Element) -> bool:
    return "weapon" in _kind(profile)


def _is_body(profile: Element) -> bool:
    """Each game has its own word for a model's line, but nearly all say how far it moves. So does a table of damage."""
    names = [folded(name) for name in _statistics(profile)]
    moves = not _MOVEMENT.isdisjoint(names) and not any("remaining" in name for name in names)
    return _kind(profile) in _BODIES or (moves and not _is_weapon(profile))


def _statistics(profile: Element) -> dict[str, str]:
    values = profile.iterfind("characteristics/characteristic")
    return {_name(one): (one.text or one.get("value", "")).strip() for one in values}


def _name(element: Element) -> str:
    return " ".join((element.get("customName") or element.get("name", "")).split())


def _number(selection: Element) -> int:
    return max(1, round(_amount(selection.get("number", "1"))))


def _amount(text: str) -> float:
    try:
        amount = float(text.replace(",", "."))
    except ValueError:
        return 0
    return amount if math.isfinite(amount) else 0


def _costs(elements: Iterable[Element]) -> dict[str, float]:
    totals: dict[str, float] = {}
    for cost in (one for element in elements for one in element.iterfind("costs/cost")):
        totals[_name(cost)] = totals.get(_name(cost), 0) + _amount(cost.get("value", ""))
    return {name: round(total, 6) for name, total in totals.items() if total}
