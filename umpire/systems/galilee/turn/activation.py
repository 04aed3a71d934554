"""Two actions a figure, on its team's go."""

from collections.abc import Callable, Coroutine, Iterable, Iterator
from itertools import chain
from typing import Any

from umpire.engine.errors import Refusal
from umpire.engine.rules import Action, Context, action
from umpire.engine.state import State
from umpire.mechanics.deployment import deploying
from umpire.systems.galilee.figures import Figure, friends
from umpire.systems.galilee.secrets import tell
from umpire.systems.galilee.tables import number

INITIATIVE, TEAM_A, TEAM_B = "initiative", "first-team", "second-team"
ONE_AT_A_TIME = "one-at-a-time"


def in_the_fight(state: State, figure: Figure) -> bool:
    return figure.in_play and not deploying(state)


def actions_left(state: State, figure: Figure) -> int:
    if figure.extra_action:
        return 1
    return 0 if figure.finished else max(0, number(state, "actions") - figure.actions_used)


def is_to_act(state: State, figure: Figure) -> bool:
    return figure.in_play and not any(may_act(state, figure))


def may_act(state: State, figure: Figure) -> Iterator[Refusal]:
    if state.clock.phase not in (TEAM_A, TEAM_B):
        yield Refusal("Initiative comes first.", "turn-sequence")
    elif state.clock.side != figure.side:
        yield Refusal(f"It is {state.side_name(state.clock.side)}'s go.", "turn-sequence")
    if not actions_left(state, figure):
        yield Refusal(f"{figure.name} has finished this turn.", "two-actions")


def figure_action(
    id: str,
    title: str | Callable[[State, Figure], str],
    key: str,
    has: Callable[[State, Figure], object] = lambda state, figure: True,
    objections: Callable[[State, Figure], Iterable[Refusal]] = lambda state, figure: (),
    **more: Any,
) -> Callable[[Callable[[Context, Figure], Coroutine[Any, Any, None]]], Action]:
    """One of the two actions of a figure that `has` the means, on its team's go."""
    return action(
        id,
        title,
        Figure,
        key=key,
        applies=lambda state, figure: in_the_fight(state, figure) and bool(has(state, figure)),
        objections=lambda state, figure: chain(may_act(state, figure), objections(state, figure)),
        **more,
    )


def spend(c: Context, figure: Figure) -> Figure:
    """Uses one action: a Leader's extra one, if the figure has been given it."""
    figure = c.now(figure)
    if figure.extra_action:
        return c.change(figure, extra_action=False)
    if c.state.option(ONE_AT_A_TIME):
        _finish_the_others(c, figure)
    used = min(figure.actions_used + 1, number(c.state, "actions"))
    return c.change(figure, actions_used=used, finished=used == number(c.state, "actions"), ready=False)


def _finish_the_others(c: Context, figure: Figure) -> None:
    for friend in friends(c.state, figure):
        c.change(friend, extra_action=False)
        if friend.actions_used and not friend.finished:
            c.change(friend, finished=True)
            tell(c, f"{friend.name} has finished.", "order-of-acting", friend, dice=False)
