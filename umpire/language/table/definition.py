"""How a rule finds the game that it is part of, from any state."""

from typing import ClassVar, cast

from umpire.engine.state import State, Tables
from umpire.language.game_file import GameFile
from umpire.mechanics.turns import Turns


class GameTables(Tables):
    """Each game has a class of its own, so that every state leads to its definition and none has to store it."""

    game: ClassVar[GameFile]
    turns: ClassVar[Turns]


def game_of(state: State) -> GameFile:
    return cast("GameTables", state["tables"]).game


def turns_of(state: State) -> Turns:
    return cast("GameTables", state["tables"]).turns
