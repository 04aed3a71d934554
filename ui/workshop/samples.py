"""A game's profiles and weapons, as values for the chart of one of its actions."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ui.workshop.spots import Route
from umpire.engine.errors import BadInput
from umpire.engine.fields import Flag, Text
from umpire.engine.rules import Chart, System
from umpire.language import GameFile
from umpire.language.actions.piece_values import profile_values, weapon_values
from umpire.mechanics.expressions import Value

ROLES = {"actor": "Who acts", "weapon": "With", "target": "Against"}
_AS_TYPED: dict[type, Callable[[Any], object]] = {Text: str, Flag: bool}


@dataclass(frozen=True, slots=True)
class Sample:
    """`values` are by the ids of the chart's parameters."""

    id: str
    name: str
    values: dict[str, Any]


def samples_for(system: System, chart: Chart, role: str) -> list[Sample]:
    """Empty if the chart reads nothing that they differ in. One that lacks a statistic has 0 of it, as in play."""
    if not isinstance(game := system.definition, GameFile):
        return []
    rows = dict(_rows(game, role))
    params = [one for one in chart.params if any(one.id in own for own in rows.values())]
    found = []
    for id, own in rows.items() if params else ():
        values = {}
        for one in params:
            value = own.get(one.id, 0)
            with suppress(BadInput):
                values[one.id] = one.field.check(_AS_TYPED.get(type(one.field), float)(value))
        found.append(Sample(id, str(own[f"{role}-name"]), values))
    return found


def roles_reading(chart: Chart, route: Route) -> list[str]:
    """Those in which the chart reads the value that is at this place in the file."""
    roles = {"profiles": ("actor", "target"), "weapons": ("weapon",)}.get(str(route[0]), ()) if route[2:] else ()
    return [role for role in roles if any(one.id == f"{role}-{route[-1]}" for one in chart.params)]


def _rows(game: GameFile, role: str) -> Iterator[tuple[str, dict[str, Value]]]:
    """Each id, with its values under the names that a chart gives them."""
    weapons = {id: weapon_values(game, one, id) for id, one in game.weapons.items()}
    profiles = {id: profile_values(game, id) for id, one in game.profiles.items() if one.shape != "marker"}
    for id, values in (weapons if role == "weapon" else profiles).items():
        yield id, {f"{role}-{name.replace('.', '-')}": value for name, value in values.items()}
