"""Which rows the roster has, and in what order."""

from collections.abc import Collection
from dataclasses import dataclass

from umpire.engine.scene import Token
from umpire.engine.views.view import View

FEWEST = 4
"""A group that is folded still shows this many pieces."""


@dataclass(frozen=True, slots=True)
class Heading:
    title: str
    side: str | None
    count: str


@dataclass(frozen=True, slots=True)
class More:
    """Stands for the rest of a folded group or, with none `hidden`, folds it again."""

    group: str
    hidden: int

    @property
    def title(self) -> str:
        return f"{self.hidden} more…" if self.hidden else "Show fewer"


Row = Heading | Token | More


def roster_rows(view: View, room: int, unfolded: Collection[str], selection: Collection[str]) -> list[Row]:
    """The sides' own groups come first, and casualties sink within theirs.

    With `room` for only so many pieces, the longest groups fold, so that every side stays in sight. They never do
    when no positions are kept, as the roster is then the only way to a piece.
    """
    names = {party.id: party.name for party in view.sides}
    order = {key: index for index, pair in enumerate(names.items()) for key in pair}
    groups: dict[str, list[Token]] = {}
    for token in view.scene.tokens:
        if token.group:
            groups.setdefault(token.group, []).append(token)
    most = _most_in_a_group([len(tokens) for tokens in groups.values()], room)
    rows: list[Row] = []
    for group, tokens in sorted(groups.items(), key=lambda item: order.get(item[0], len(names))):
        tokens.sort(key=lambda token: token.out)
        rows.append(_heading(names.get(group, group), tokens))
        if len(tokens) <= most + 1 or view.measuring == "none":
            rows += tokens
            continue
        shown = tokens if group in unfolded else tokens[:most] + [one for one in tokens[most:] if one.id in selection]
        rows += [*shown, More(group, len(tokens) - len(shown))]
    return rows


def _most_in_a_group(sizes: list[int], room: int) -> int:
    fitting = (most for most in range(room, FEWEST, -1) if sum(min(size, most + 1) + 0.7 for size in sizes) <= room)
    return next(fitting, FEWEST)


def _heading(title: str, tokens: list[Token]) -> Heading:
    standing, ready = sum(not token.out for token in tokens), sum(token.ready and not token.out for token in tokens)
    count = f"{ready} still to act" if ready else f"{standing}" + f" of {len(tokens)}" * (standing < len(tokens))
    sides = {token.side for token in tokens}
    return Heading(title, sides.pop() if len(sides) == 1 else None, count)
