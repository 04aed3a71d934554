"""The clock follows what the umpire reports from the real table."""

from umpire.engine.fields import Flag
from umpire.engine.rules import Context
from umpire.engine.state import EVERYONE
from umpire.mechanics.deployment import deploying
from umpire.systems.galilee.figures import Figure
from umpire.systems.galilee.tables import number
from umpire.systems.galilee.turn.activation import INITIATIVE, TEAM_A
from umpire.systems.galilee.turn.sequence import TURNS, finish_the_cards, set_order


async def to_the_go_of(c: Context, side: str | None) -> None:
    """Whoever acts first is the first team, with or without the cards. The other's first action ends that go."""
    if deploying(c.state):
        await TURNS.begin_turn(c)
    await finish_the_cards(c)
    if c.state.clock.phase == INITIATIVE:
        await set_order(c, side)
    elif c.state.clock.phase == TEAM_A and c.state.clock.side != side:
        c.headline(f"{c.state.side_name(c.state.clock.side)}'s go is over.", to=EVERYONE)
        await TURNS.next_phase(c)


async def to_the_action_of(c: Context, figure: Figure) -> None:
    """An entry for a team whose go is over is a late one, unless the umpire says that the next turn has begun."""
    await to_the_go_of(c, figure.side)
    figure = c.now(figure)
    if c.state.clock.side == figure.side:
        return
    if figure.actions_used and not c.state.clock.out_of_time and await _is_a_new_turn(c, figure):
        await TURNS.next_phase(c)
        await to_the_go_of(c, figure.side)
    else:
        c.change(figure, finished=figure.ready or figure.actions_used >= number(c.state, "actions"))


async def _is_a_new_turn(c: Context, figure: Figure) -> bool:
    turn = c.state.clock.turn
    field = Flag(f"Turn {turn + 1} has begun", f"It is a late entry for turn {turn}")
    title = f"{figure.name} has acted, and {c.state.side_name(figure.side)}'s go is over"
    return bool(await c.choose("new-turn", field, by=None, default=False, title=title, rule="turn-sequence"))
