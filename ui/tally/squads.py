"""Which pieces are listed together, and under what name."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from umpire.engine.scene import Token
from umpire.engine.state import changed_places
from umpire.engine.views.view import View


@dataclass(frozen=True, slots=True)
class Squad:
    name: str
    group: str
    tokens: tuple[Token, ...]

    @property
    def side(self) -> str | None:
        sides = {token.side for token in self.tokens}
        return sides.pop() if len(sides) == 1 else None

    @property
    def player(self) -> str:
        """Whoever plays them all, unless that is the squad's name already."""
        players = {token.player for token in self.tokens}
        return players.pop() if len(players) == 1 and self.name not in players else ""

    @property
    def standing(self) -> list[str]:
        return [token.id for token in self.tokens if not token.out]


class Listing:
    """The tokens to list. A marker that play removes is struck out where it was, as a casualty is."""

    def __init__(self) -> None:
        self._last: dict[str, tuple[int, list[Token]]] = {}
        self._removed_at: dict[tuple[str, str], int] = {}

    def tokens(self, view: View, step: int) -> list[Token]:
        """Each audience is reminded only of what it was shown itself."""
        tokens, here = list(view.scene.tokens), {token.id for token in view.scene.tokens}
        then, before = self._last.get(view.audience, (step, []))
        for at, token in enumerate(before):
            key = view.audience, token.id
            if token.id in here:
                self._removed_at.pop(key, None)
            elif token.shape == "marker" and token.group and step >= self._removed_at.setdefault(key, then + 1):
                tokens.insert(at, replace(token, out=True, ready=False, chips=()))
        self._last[view.audience] = step, tokens
        return tokens

    def changes(self, view: View, step: int, place: Callable[[Token], object]) -> list[tuple[Token, Token]] | None:
        """Each token that has changed, as it was and is. None if any has come, gone or taken another `place`."""
        tokens, (_, before) = view.scene.tokens, self._last.get(view.audience, (step, []))
        if self._removed_at or len(tokens) != len(before):
            return None
        changed = [(before[at], tokens[at]) for at in changed_places(tokens, before)]
        if any(place(old) != place(new) for old, new in changed):
            return None
        self._last[view.audience] = step, list(tokens)
        return changed


def squads_of(view: View, tokens: Sequence[Token]) -> list[Squad]:
    """Side by side, in the scenario's order. Those in no squad go with their player, if he has several, or their group.

    A casualty keeps its place, so that no tile moves under the umpire's finger.
    """
    names = {party.id: party.name for party in view.sides}
    listed = {token.id: token for token in tokens if token.group}.values()
    loose = Counter((token.group, token.player) for token in listed if not token.squad)
    members: dict[tuple[str, str], list[Token]] = {}
    for token in listed:
        name = token.squad or (token.player if loose[token.group, token.player] > 1 else "")
        members.setdefault((name or names.get(token.group, token.group), token.group), []).append(token)
    squads = [Squad(name, group, tuple(ones)) for (name, group), ones in members.items()]
    order = {id: index for index, id in enumerate(names)}
    return sorted(squads, key=lambda one: (order.get(one.side or "", len(order)), one.group not in names))
