"""A scenario may give a game's own kind of terrain as a feature's `kind`. It is drawn as the game now says."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from umpire.engine.rules import System
from umpire.engine.words import folded, suggestion
from umpire.storage.formats.problems import bad_file
from umpire.storage.formats.yaml_tree import Node

if TYPE_CHECKING:
    from umpire.language.game_file import GameFile


def _file_of(system: System) -> GameFile | None:
    if system.definition is None:
        return None
    from umpire.language.game_file import GameFile  # The five games in Python need 3 MB less without it.

    return system.definition if isinstance(system.definition, GameFile) else None


def own_terrain(system: System) -> dict[str, str]:
    """Each kind, with the one that it is drawn as."""
    return game.looks if (game := _file_of(system)) else {}


def with_own_terrain(scenario: Node, system: System, file: Path) -> Node:
    """Each such feature has its look as its `kind`, and `counts-as` what was given."""
    game, table = _file_of(system), _under(scenario, "table")
    features = _under(table, "features") if table else None
    if not (game and table and features and isinstance(features.value, list)):
        return scenario
    drawn = Node([_feature(one, game, file) for one in features.value], features.line, features.mapping)
    return _with(scenario, "table", _with(table, "features", drawn))


def _feature(feature: Node, game: GameFile, file: Path) -> Node:
    from umpire.language.game_file import KINDS

    kind, own = _under(feature, "kind"), _under(feature, "counts-as")
    if (given := own or kind) and (look := game.looks.get(folded(str(given.value)))):
        return _with(_with(feature, "kind", Node(look, given.line)), "counts-as", given)
    if kind and isinstance(kind.value, str) and (id := folded(kind.value)) not in KINDS[game.board]:
        if id in game.terrain:
            cause = f"this board has no picture of {id}; give it a `looks-like` under the game’s `terrain`"
        else:
            cause = f"{kind.value!r} is not shipped, and is not a kind of the game’s own with a `looks-like`; "
            cause += suggestion(id, (*game.looks, *KINDS[game.board]))
        raise bad_file(file, cause, kind.line)
    return feature


def _under(node: Node, key: str) -> Node | None:
    return next((value for name, value in node.pairs if folded(str(name.value)) == key), None) if node.mapping else None


def _with(node: Node, key: str, value: Node) -> Node:
    parts = list(node.value)
    at = next((at for at in range(0, len(parts), 2) if folded(str(parts[at].value)) == key), len(parts))
    parts[at : at + 2] = Node(key, value.line), value
    return Node(parts, node.line, mapping=True)
