"""Two actions a figure, one figure after another."""

from collections.abc import Iterator

from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.systems.galilee.figures import Figure, friends
from umpire.systems.galilee.secrets import tell
from umpire.systems.galilee.tables import number

INITIATIVE, TEAM_A, TEAM_B = "initiative", "first-team", "second-team"


def in_play(state: State, figure: Figure) -> bool:
    return state.clock.turn > 0 and figure.health > 0


def actions_left(state: State, figure: Figure) -> int:
    if figure.extra_action:
        return 1
    return 0 if figure.finished else max(0, number(state, "actions") - figure.actions_used)


def may_act(state: State, figure: Figure) -> Iterator[Refusal]:
    if state.clock.phase not in (TEAM_A, TEAM_B):
        yield Refusal("Initiative comes first.", "turn-sequence")
    elif state.clock.side != figure.side:
        yield Refusal(f"It is {state.side_name(state.clock.side)}'s go.", "turn-sequence")
    if not actions_left(state, figure):
        yield Refusal(f"{figure.name} has finished this turn.", "two-actions")


def spend(c: Context, figure: Figure) -> Figure:
    """Uses one action. Starting on a new figure ends the last one's activation; a Leader's extra action does not."""
    figure = c.now(figure)
    if figure.extra_action:
        return c.change(figure, extra_action=False)
    for friend in friends(c.state, figure):
        c.change(friend, extra_action=False)
        if friend.actions_used and not friend.finished:
            c.change(friend, finished=True)
            tell(c, f"{friend.name} has finished.", "two-actions", friend, dice=False)
    used = min(figure.actions_used + 1, number(c.state, "actions"))
    return c.change(figure, actions_used=used, finished=used == number(c.state, "actions"), ready=False)
