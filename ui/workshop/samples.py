"""A game's profiles and weapons, as values for the chart of one of its actions."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from ui.workshop.spots import Route
from umpire.engine.errors import BadInput
from umpire.engine.fields import Text
from umpire.engine.rules import Chart, System
from umpire.engine.words import folded, titled
from umpire.language import GameFile
from umpire.language.actions.values import statistic
from umpire.language.game_file import MODELS

ROLES = {"actor": "Who acts", "weapon": "With", "target": "Against"}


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
    rows = list(_weapons(game) if role == "weapon" else _profiles(game))
    known = {f"{role}-{key}" for _, _, stats in rows for key in stats}
    if not (params := [one for one in chart.params if one.id in known]):
        return []
    found = []
    for id, name, stats in rows:
        values = {}
        for one in params:
            typed = stats.get(one.id.removeprefix(f"{role}-"), "0")
            with suppress(BadInput):
                values[one.id] = one.field.check(typed if isinstance(one.field, Text) else statistic(typed))
        found.append(Sample(id, name, values))
    return found


def roles_reading(chart: Chart, route: Route) -> list[str]:
    """Those in which the chart reads the value that is at this place in the file."""
    roles = {"profiles": ("actor", "target"), "weapons": ("weapon",)}.get(str(route[0]), ()) if route[2:] else ()
    return [role for role in roles if any(one.id == f"{role}-{route[-1]}" for one in chart.params)]


def _weapons(game: GameFile) -> Iterator[tuple[str, str, Mapping[str, str]]]:
    for id, weapon in game.weapons.items():
        yield id, weapon.name or titled(id), {folded(key): value for key, value in weapon.stats.items()}


def _profiles(game: GameFile) -> Iterator[tuple[str, str, Mapping[str, str]]]:
    for id, profile in game.profiles.items():
        if profile.shape != "marker":
            full = {key: profile.tracks.get(key, one.size) for key, one in game.tracks.items() if one.starts == "full"}
            counts = {key: str(size) for key, size in (full | {MODELS: profile.models}).items()}
            counts |= {f"full-{key}": size for key, size in counts.items()}
            yield id, game.profile_name(id), {folded(key): value for key, value in profile.stats.items()} | counts
