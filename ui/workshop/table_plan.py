"""What the set-up of an open table asks, and the game and scenario that the answers make."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from umpire.engine.errors import BadEntry
from umpire.engine.state import Record
from umpire.engine.state.scenario import RESERVED
from umpire.engine.words import folded, titled
from umpire.storage.catalogue.finding import OPEN_TABLE
from umpire.storage.catalogue.games import source_of, system_in, system_named
from umpire.storage.catalogue.loading import Loaded
from umpire.storage.catalogue.shelving import stem_of
from umpire.storage.formats.problems import BadFile
from umpire.storage.formats.reading import Reader, with_place
from umpire.storage.formats.rewriting import data_in, rewritten
from umpire.storage.formats.yaml_tree import tree_of
from umpire.storage.imports.rosters.fielding import placements
from umpire.storage.imports.rosters.roster import Roster

SIDE_NAMES = ("Blue", "Orange", "Green", "Gold", "Pink", "Teal", "Lime", "Brown")
"""In the order of their colours."""
UPWARDS = 9
"""The size of a track that is given none, and so counts up from nothing."""

_WITH_A_VALUE = re.compile(r"(.+?)(?:\s*[:=]\s*|\s+(?=[-+]?[dD]?[0-9]\S*$))(.+)")
_HEADING = re.compile(r"\A(#.*\n)+")
"""The shipped file's own, which would be untrue of a game that grew from it."""
_ASKED_BY = {"turn": "phases", "profiles": "statistics", "tracks": "tracks", "statuses": "statuses", "table": "size"}


class SidePlan(Record):
    name: str = ""
    team: int = 0
    pieces: int = 5


class TablePlan(Record):
    """Its lists are as they were typed, with commas."""

    sides: tuple[SidePlan, ...] = Field((SidePlan(), SidePlan()), min_length=2, max_length=len(SIDE_NAMES))
    board: Literal["measured", "hexes"] = "measured"
    table: tuple[float, float] = (48, 36)
    hexes: tuple[int, int] = (16, 12)
    ground: str = "grass"
    hidden: str = "hand"
    order: str = "sides"
    phases: str = "Play"
    turns: int = 0
    statistics: str = ""
    tracks: str = "Wounds 3"
    statuses: str = "Pinned, Shaken, Fleeing, Waiting"

    @property
    def names(self) -> list[str]:
        return [side.name.strip() or usual for side, usual in zip(self.sides, SIDE_NAMES, strict=False)]

    def loaded(self, forces: Mapping[int, Roster] | None = None) -> Loaded:
        """`forces` are by the side's place. Raises `BadEntry` with the name of the answer that is at fault."""
        text, file = _HEADING.sub("", source_of(system_named(OPEN_TABLE))), "The open table"
        try:
            system = system_in(rewritten(text, self._game(data_in(text))), file)
            reader, fields = Reader(file), self._scenario(forces or {})
            scenario = reader.validated(system.scenario, reader.plain(tree_of(fields), system.scenario))
        except BadFile as error:
            fault = error.problems[0]
            asked = _ASKED_BY.get(str((*fault.place, "")[0]), "sides")
            raise BadEntry(fault.message.removeprefix(with_place(fault.place, "")), (asked,)) from None
        return Loaded(f"{OPEN_TABLE}/{stem_of(scenario.title)}", Path(file), system, scenario)

    def _game(self, usual: dict[str, Any]) -> dict[str, Any]:
        tracks, statistics = self._tracks(), dict(_valued(self.statistics, "statistics"))
        vital = _vital(tracks)
        statuses = _by_id(_listed(self.statuses), "status")
        phases = _by_id(_listed(self.phases) or ["play"], "phase")

        def profile(was: dict[str, Any]) -> dict[str, Any]:
            now = {key: value for key, value in was.items() if key != "tracks"}
            if vital and was.get("tracks"):
                now["tracks"] = {vital: next(iter(was["tracks"].values()))}
            return now | ({"stats": statistics} if statistics and was.get("shape") != "marker" else {})

        head = {"id": usual["id"], "title": usual["title"], "board": self.board, "hidden": {"by": self.hidden}}
        return (
            head
            | {key: value for key, value in usual.items() if key not in (*head, "credit")}
            | {
                "turn": [{"phase": id, "order": self.order} for id in phases],
                "profiles": {id: profile(one) for id, one in usual["profiles"].items()},
                "tracks": tracks,
                "statuses": {id: _named(id, name) | usual["statuses"].get(id, {}) for id, name in statuses.items()},
            }
        )

    def _tracks(self) -> dict[str, dict[str, str]]:
        sizes, tracks = dict(_valued(self.tracks, "tracks")), {}
        vital = next((name for name, size in sizes.items() if size), None)
        for id, name in _by_id(list(sizes), "track").items():
            kind = {"vital": "true", "style": "hearts"} if name == vital else {} if sizes[name] else {"starts": "empty"}
            tracks[id] = _named(id, name) | {"size": sizes[name] or str(UPWARDS)} | kind
        return tracks

    def _scenario(self, forces: Mapping[int, Roster]) -> dict[str, Any]:
        if len(set(map(folded, self.names))) < len(self.names):
            raise BadEntry("each side needs a name of its own", ("sides",))
        sides, teams = _by_id(self.names, "side"), dict[int, list[str]]()
        for id, side in zip(sides, self.sides, strict=True):
            teams.setdefault(side.team, []).append(id)
        if 0 not in teams and len(teams) == 1:
            raise BadEntry("the sides cannot all be in one team", ("sides",))
        listed = {place: placements(roster, _vital(self._tracks())) for place, roster in forces.items()}
        pieces = [
            {**fields, "id": f"{id[:40]}-piece-{number}", "side": id}
            for place, (id, side) in enumerate(zip(sides, self.sides, strict=True))
            for number, fields in enumerate(listed.get(place) or [{}] * side.pieces, 1)
        ]
        (columns, rows), (width, height) = self.hexes, self.table
        size = {"columns": columns, "rows": rows} if self.board == "hexes" else {"width": width, "height": height}
        return {
            "system": OPEN_TABLE,
            "title": " v ".join(self.names)[:200] if len(sides) < 4 else f"A table for {len(sides)} sides",
            "turns": self.turns or None,
            "sides": [{"id": id, "name": name} for id, name in sides.items()],
            "teams": {f"Team {number}": team for number, team in sorted(teams.items()) if number},
            "table": {**size, "ground": self.ground},
            "pieces": pieces,
        }


def _vital(tracks: Mapping[str, Mapping[str, str]]) -> str | None:
    return next((id for id, track in tracks.items() if track.get("vital")), None)


def _listed(text: str) -> list[str]:
    return [one for part in re.split(r"[;\n]|,(?![0-9])", text) if (one := part.strip())]


def _valued(text: str, asked: str) -> Iterator[tuple[str, str]]:
    """From `Move 6, Shoot 4+, Morale: steady, Pins`."""
    seen = set()
    for part in _listed(text):
        name, value = found.groups() if (found := _WITH_A_VALUE.fullmatch(part)) else (part, "")
        if folded(name) in seen:
            raise BadEntry(f"“{name}” is given twice", (asked,))
        seen.add(folded(name))
        yield name, value


def _by_id(names: list[str], otherwise: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for name in names:
        stem = stem_of(name, otherwise)[:26].strip("-")
        ids = (stem + f"-{number}" * (number > 1) for number in range(1, len(names) + 3))
        found[next(id for id in ids if id not in found and not (otherwise == "side" and id in RESERVED))] = name
    return found


def _named(id: str, name: str) -> dict[str, str]:
    return {} if folded(name) == folded(titled(id)) else {"name": name}
