"""The values that a piece, a profile or a weapon has wherever it stands, by the names that expressions use."""

from collections.abc import Mapping

from umpire.engine.state import State, remembered
from umpire.engine.words import folded, titled
from umpire.language.actions.glossary import glossary_of
from umpire.language.actions.values import statistic
from umpire.language.actions.world import FULL, OUT
from umpire.language.game_file import MODELS, GameFile
from umpire.language.parts import Profile, Weapon
from umpire.language.table.counts import count_of, count_size
from umpire.language.table.definition import game_of
from umpire.language.table.harm import health
from umpire.language.table.units import Unit
from umpire.mechanics.expressions import Lookup, Value


def of_the_game(state: State) -> dict[str, Value]:
    """The turn, and the game's own counts."""
    counts = {id: count_of(state, id) for id in glossary_of(game_of(state)).game_counts}
    return {"turn": state.clock.turn, **counts}


def own_value(state: State, unit: Unit | None, name: str) -> Value:
    """With its side's counts. What it lacks is 0."""
    game = game_of(state)
    if (track := name.removeprefix(f"{FULL}.")) in glossary_of(game).shared:
        return (count_of if track == name else count_size)(state, track, unit.side if unit else None)
    if unit is None:
        return 0
    return health(state, unit) if name == game.vital else _values_in(game, unit).get(name, 0)


def as_the_actor(state: State, unit: Unit | None) -> Lookup:
    """For an expression that is part of no action, such as a terrain's cost."""

    def look_up(name: str) -> Value:
        _, dot, own = name.partition(".")
        return own_value(state, unit, own) if dot else of_the_game(state).get(name, 0)

    return look_up


def profile_values(game: GameFile, id: str) -> dict[str, Value]:
    """Of a fresh piece, in the open."""
    profile = game.profiles.get(id, Profile())
    values = _statistics(game, profile.stats) | {"name": game.profile_name(id), "profile": id, "terrain": "open"}
    values |= {MODELS: profile.models, f"{FULL}.{MODELS}": profile.models}
    for name, track in game.tracks.items():
        size = profile.tracks.get(name, track.size)
        size = profile.models * (size or 1) if track.vital else size
        values |= {name: size * (track.starts == "full"), f"{FULL}.{name}": size}
    return values


def weapon_values(game: GameFile, weapon: Weapon, id: str = "") -> dict[str, Value]:
    return _statistics(game, weapon.stats, of_weapon=True) | {"name": weapon.name or titled(id), "count": weapon.count}


def _statistics(game: GameFile, stats: Mapping[str, str], *, of_weapon: bool = False) -> dict[str, Value]:
    """Where the game expects a number, a piece that has brought words of its own has 0."""
    texts = glossary_of(game).texts
    values = ((folded(name), statistic(text)) for name, text in stats.items())
    return {name: 0 if isinstance(one, str) and (of_weapon, name) not in texts else one for name, one in values}


@remembered(2048)
def _values_in(game: GameFile, unit: Unit) -> dict[str, Value]:
    values = _statistics(game, unit.stats) | {id: n for id, n in unit.tracks.items() if id != game.vital}
    values |= {f"{FULL}.{id}": size for id, size in unit.sizes.items()}
    if game.vital:
        values[f"{FULL}.{game.vital}"] = unit.sizes.get(MODELS, 1) * (unit.sizes.get(game.vital) or 1)
    values |= {id: id in unit.statuses for id in game.statuses} | {f"did.{id}": True for id in unit.done}
    values |= {MODELS: 0 if unit.out else unit.models, OUT: unit.out}
    return values | {"name": unit.name, "profile": unit.profile, "side": unit.side or "nobody"}
