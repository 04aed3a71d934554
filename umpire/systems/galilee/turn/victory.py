"""Wounds, and how they decide the game."""

from collections.abc import Sequence

from umpire.engine.rules import Context, Fact
from umpire.engine.words import plural
from umpire.mechanics.objectives import Objective, Victory, leader
from umpire.mechanics.visibility import announce
from umpire.systems.galilee.figures import Figure, team
from umpire.systems.galilee.secrets import tell

WOUNDS = Objective("Wounds suffered", lambda state, side: -team(state, side).wounds)
VICTORY = Victory("victory", lambda state: state.all(Figure), (WOUNDS,))


def wound(c: Context, figure: Figure, wounds: int, why: Sequence[Fact] = ()) -> None:
    figure = c.now(figure)
    lost = min(wounds, figure.health)
    if not wounds:
        tell(c, f"{figure.name} is unhurt.", "wounds", figure, why=why)
        return
    own = team(c.state, figure.side)
    c.change(own, wounds=own.wounds + lost)
    figure = c.change(
        figure,
        health=figure.health - lost,
        aiming=figure.aiming and not c.state.option("fragile-aim"),
        ready=figure.ready and not c.state.option("fragile-ready"),
    )
    takes = f"{figure.name} takes {plural(wounds, 'wound')}"
    if figure.health:
        tell(c, f"{takes} and has {figure.health} health left.", "wounds", figure, why=why)
    else:
        out = "is out of the game."
        tell(c, f"{takes} and {out}", "out-of-the-game", figure, why=why, otherwise=f"{figure.name} {out}")


def check_for_a_wipe_out(c: Context) -> None:
    left = VICTORY.survivors(c.state)
    if not left:
        c.finish(None, "Both teams have lost their last figure: a draw.", "victory")
    elif len(left) == 1:
        winner, loser = c.state.side_name(left[0]), c.state.side_name(c.state.enemy(left[0]))
        c.finish(left[0], f"{winner} wins: {loser} has no figure left.", "victory")


async def score(c: Context) -> None:
    totals = VICTORY.totals(c.state)
    fewer, more = -max(totals.values()), -min(totals.values())
    announce(c, "Time is up, so the wounds are counted.", "victory")
    if winner := leader(totals):
        suffered = f"{plural(fewer, 'wound')} to {c.state.side_name(c.state.enemy(winner))}'s {more}"
        c.finish(winner, f"{c.state.side_name(winner)} wins, having suffered {suffered}.", "victory")
    else:
        c.finish(None, f"A draw: each team suffered {plural(fewer, 'wound')}.", "victory")
