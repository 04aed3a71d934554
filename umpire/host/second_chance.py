"""A house rule for a convention: a player who has nobody left can be brought back."""

from umpire.debrief.events import states_of
from umpire.engine.commands.running import together
from umpire.engine.commands.umpiring import BRING_BACK
from umpire.engine.errors import BadInput
from umpire.engine.rules import Command
from umpire.engine.state import State
from umpire.host.reading import ReadOnlyGame
from umpire.mechanics.pieces import Fighter


def players_out(game: ReadOnlyGame, state: State | None = None) -> list[str]:
    """Those whose every fighter has fallen, while the game goes on. `state` is the true one, or what someone knows."""
    known = state or game.state
    if known.clock.over:
        return []
    return [own[0].player for own in _forces(game).values() if all(_has_fallen(game, known, one) for one in own)]


def _forces(game: ReadOnlyGame) -> dict[str, list[Fighter]]:
    """By player, in lower case."""
    own: dict[str, list[Fighter]] = {}
    for one in game.state.all(Fighter):
        if one.player and game.system.telling.took_part(one):
            own.setdefault(one.player.casefold(), []).append(one)
    return own


def _has_fallen(game: ReadOnlyGame, state: State, fighter: Fighter) -> bool:
    known = state.maybe(Fighter, fighter.id)
    return known is not None and known.lost and not game.system.telling.health(game.state, fighter)


def bringing_back(game: ReadOnlyGame, player: str) -> Command:
    """One step, which puts each of his fighters back as it was when it came into play."""
    if player not in players_out(game):
        raise BadInput(f"{player} is not out of the game.")
    ids = [one.id for one in _forces(game)[player.casefold()]]
    first: dict[str, Fighter] = {}
    for _, before, after in states_of(game.history):
        for state in (before, after) if after.clock.turn else ():
            first = {id: one for id in ids if (one := state.maybe(Fighter, id)) and one.in_play} | first
        if len(first) == len(ids):
            break
    if not first:
        raise BadInput(f"Nobody of {player}'s has been in play.")
    return together(*(Command(BRING_BACK, id, {"as": one.model_dump(mode="json")}) for id, one in first.items()))
