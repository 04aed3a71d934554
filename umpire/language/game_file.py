"""A whole game, as `game.yaml` holds it."""

from collections.abc import Collection, Iterator
from typing import Literal, get_args

from pydantic import Field

from umpire.boards.hexes.terrain import Kind as HexKind
from umpire.boards.measured.terrain import OPENINGS
from umpire.boards.measured.terrain import Kind as MeasuredKind
from umpire.engine.errors import BadEntry
from umpire.engine.state import Name, Record
from umpire.engine.state.scenario import Id
from umpire.engine.words import suggestion, titled
from umpire.language.actions.schema import HOW_TO_WIN, WINNING, Rulebook, Unworkable
from umpire.language.parts import ALL, Deck, Expression, Ground, Hidden, Phase, Profile, Prose, Status, Track, Weapon

PLAIN, MODELS = "piece", "models"
"""The profile of a piece that has none, and the track that counts a piece's men."""
LONGEST_STATUS = 30
MOVE = "move"
"""The action that every game has, and the statistic that says how far."""
KINDS: dict[str, tuple[str, ...]] = {"measured": get_args(MeasuredKind), "hexes": get_args(HexKind)}
"""Of terrain, that each board draws."""
LOOKS = {
    "measured": tuple(one for one in KINDS["measured"] if one not in (*OPENINGS, "light", "zone")),
    "hexes": tuple(one for one in KINDS["hexes"] if one not in ("clear", "wall", "zone")),
}
"""Those that a game's own kind can look like."""


class Setting(Record):
    """All of a game but what it enforces."""

    format: Literal[1] = 1
    id: Id
    title: Name
    credit: Name = Field("A game of the club’s own.", description="Who wrote it.")
    how_to_play: tuple[Prose, ...] = Field((), max_length=6, description="For a stranger, a short paragraph each.")
    board: Literal["measured", "hexes"] = "measured"
    turn: tuple[Phase, ...] = Field((Phase(phase="play"),), min_length=1, max_length=12)
    first: Literal["same", "rotates", "roll", "roll-again"] = Field(
        "same", description="Which side goes first in each turn."
    )
    contact: float = Field(0, ge=0, le=99, description="A move stops when it comes this near to an enemy.")
    stacking: int = Field(0, ge=0, le=99, description="On hexes, the most friends that may stand in one. 0 is any.")
    visibility: Expression = Field("", description="The farthest that a piece can see: 12, or 2 if mist else 99.")
    hidden: Hidden = Hidden()
    profiles: dict[Id, Profile] = Field(default_factory=dict, max_length=300)
    weapons: dict[Id, Weapon] = Field(default_factory=dict, max_length=300)
    tracks: dict[Id, Track] = Field(default_factory=dict, max_length=12)
    statuses: dict[Id, Status] = Field(default_factory=dict, max_length=12)
    terrain: dict[Id, Ground] = Field(default_factory=dict, max_length=60)
    decks: dict[Id, Deck] = Field(default_factory=dict, max_length=8)


class GameFile(Rulebook, Setting):
    @classmethod
    def advice_on(cls, key: str) -> str:
        """For a key that it does not have."""
        return HOW_TO_WIN if key in WINNING else ""

    @property
    def enforced(self) -> bool:
        """A game with actions of its own holds the players to its rules. An open table takes their word."""
        return bool(self.actions)

    @property
    def most_in_a_hex(self) -> int:
        """0 where there is no limit."""
        return self.stacking if self.enforced and self.board == "hexes" else 0

    @property
    def vital(self) -> str | None:
        """The track that wounds come off."""
        return next((id for id, track in self.tracks.items() if track.vital), None)

    @property
    def shared_tracks(self) -> dict[str, Track]:
        """Those of a side or of the game."""
        return {id: track for id, track in self.tracks.items() if track.of != "piece"}

    @property
    def looks(self) -> dict[str, str]:
        """Its own kinds of terrain, each with the kind that it is drawn as."""
        return {id: one.looks_like for id, one in self.terrain.items() if one.looks_like}

    def track_name(self, id: str) -> str:
        return (id in self.tracks and self.tracks[id].name) or titled(id)

    def status_name(self, id: str) -> str:
        """A label of the umpire's own is its own name."""
        return self.statuses[id].name or id.replace("-", " ") if id in self.statuses else id

    def profile_name(self, id: str) -> str:
        return (id in self.profiles and self.profiles[id].name) or titled(id)

    def deck_name(self, id: str) -> str:
        return self.decks[id].name or titled(id)


def faults_of_the_table(game: GameFile, actions: Collection[str]) -> Iterator[BadEntry]:
    """Where one part names what another lacks. `actions` are the ids of those that the game's pieces have."""
    for id, profile in game.profiles.items():
        missing = _unknown(profile.weapons, game.weapons, "weapon", "profiles", id, "weapons")
        yield from (Unworkable(str(one), one.path) for one in missing)
        yield from _unknown(profile.tracks, game.tracks, "track", "profiles", id, "tracks")
        for track in filter(game.shared_tracks.__contains__, profile.tracks):
            yield BadEntry(f"{track!r} is not a piece’s track, so it has one size", ("profiles", id, "tracks"))
    for id, status in game.statuses.items():
        yield from _unknown(status.forbids, (*actions, ALL), "action", "statuses", id, "forbids")
        if len(id) > LONGEST_STATUS:
            yield BadEntry(f"a status has an id of at most {LONGEST_STATUS} letters", ("statuses", id))
    if MODELS in game.tracks:
        yield BadEntry("every piece counts its `models` already", ("tracks", MODELS))
    for id in [id for id, track in game.tracks.items() if track.vital][1:]:
        yield BadEntry("only one track can be vital", ("tracks", id, "vital"))
    yield from _faults_of_the_terrain(game)
    yield from _faults_of_the_turn(game, actions)


def _faults_of_the_terrain(game: GameFile) -> Iterator[BadEntry]:
    """Another board's kinds may stand, so that the board can be changed."""
    looks = LOOKS[game.board]
    for id, ground in game.terrain.items():
        if ground.looks_like and ground.looks_like not in looks:
            cause = f"this board cannot draw it as {ground.looks_like!r}; {suggestion(ground.looks_like, looks)}"
            yield BadEntry(cause, ("terrain", id, "looks_like"))
        elif not (ground.looks_like or any(id in kinds for kinds in KINDS.values())):
            cause = f"{id!r} is not a shipped kind of terrain, so it needs `looks-like` and one that is"
            yield BadEntry(f"{cause}; {suggestion(id, looks)}", ("terrain", id))
        yield from _unknown(ground.bars, game.profiles, "profile", "terrain", id, "bars")


def _faults_of_the_turn(game: GameFile, actions: Collection[str]) -> Iterator[BadEntry]:
    taken = {"deploy"}
    for number, phase in enumerate(game.turn):
        yield from _unknown(phase.allows, actions, "action", "turn", number, "allows")
        if phase.phase in taken:
            yield Unworkable(f"there is a phase called {phase.phase!r} already", ("turn", number, "phase"))
        if phase.stops and phase.order not in ("cards", "bag"):
            yield BadEntry("only cards and a bag can have `stops`", ("turn", number, "stops"))
        taken.add(phase.phase)
    if all(phase.order == "automatic" for phase in game.turn):
        yield Unworkable("a turn needs a phase that is not automatic", ("turn",))


def _unknown(names: Collection[str], known: Collection[str], what: str, *path: str | int) -> Iterator[BadEntry]:
    for name in names:
        if name not in known:
            hint = suggestion(name, known) if known else "the game has none"
            yield BadEntry(f"there is no {what} {name!r}; {hint}", path)
