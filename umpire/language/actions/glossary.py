"""The names that a game's table gives, for its expressions to read."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from umpire.engine.state import remembered
from umpire.engine.words import folded
from umpire.language.actions.values import statistic
from umpire.language.actions.world import HIDDEN
from umpire.language.game_file import MODELS, MOVE, PLAIN, GameFile


@dataclass(frozen=True, kw_only=True)
class Glossary:
    """What the rest of the file names. Each statistic has all the values that it is given."""

    stats: Mapping[str, Collection[str]] = field(default_factory=dict)
    weapon_stats: Mapping[str, Collection[str]] = field(default_factory=dict)
    tracks: Collection[str] = ()
    shared: Mapping[str, str] = field(default_factory=dict)
    """Whether each track that is not a piece's is a `side`'s or the `game`'s."""
    statuses: Collection[str] = ()
    phases: Collection[str] = ()
    profiles: Collection[str] = ()
    terrain: Mapping[str, str] = field(default_factory=dict)
    """Each kind, with what it costs."""
    visibility: str = ""
    actions: Collection[str] = ()
    """Those of the table itself, such as `move`."""

    @property
    def game_counts(self) -> list[str]:
        return [id for id, owner in self.shared.items() if owner == "game"]

    @property
    def has_its_own_hidden(self) -> bool:
        """A game's own statistic, track or status of that name is the one that is read."""
        return any(HIDDEN in names for names in (self.stats, self.tracks, self.statuses))

    @cached_property
    def texts(self) -> frozenset[tuple[bool, str]]:
        """The statistics that are not numbers, each with whether it is a weapon's."""
        both = ((False, self.stats), (True, self.weapon_stats))
        return frozenset(
            (of_weapon, name)
            for of_weapon, stats in both
            for name, values in stats.items()
            if any(isinstance(statistic(value), str) for value in values)
        )


@remembered(64)
def glossary_of(game: GameFile) -> Glossary:
    return Glossary(
        stats=_all_values([one.stats for one in game.profiles.values()]),
        weapon_stats=_all_values([one.stats for one in game.weapons.values()]),
        tracks=(MODELS, *game.tracks),
        shared={id: track.of for id, track in game.shared_tracks.items()},
        statuses=tuple(game.statuses),
        phases=tuple(one.phase for one in game.turn),
        profiles=(*game.profiles, PLAIN),
        terrain={kind: one.cost for kind, one in game.terrain.items()},
        visibility=game.visibility,
        actions=(MOVE,),
    )


def _all_values(tables: Sequence[Mapping[str, str]]) -> dict[str, list[str]]:
    values: dict[str, list[str]] = {}
    for stats in tables:
        for name, text in stats.items():
            values.setdefault(folded(name), []).append(text)
    return values
