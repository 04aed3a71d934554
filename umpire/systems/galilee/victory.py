"""Wounds, and how they decide the game."""

from collections.abc import Sequence

from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE
from umpire.engine.words import plural
from umpire.systems.galilee.figures import Figure, Team, standing, team
from umpire.systems.galilee.secrets import witnesses


def wound(c: Context, figure: Figure, wounds: int, why: Sequence[Fact] = ()) -> None:
    figure = c.now(figure)
    told, lost = witnesses(c.state, figure), min(wounds, figure.health)
    if not wounds:
        c.log(f"{figure.name} is unhurt.", "wounds", to=told, why=why)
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
        c.log(f"{takes} and has {figure.health} health left.", "wounds", to=told, why=why)
    else:
        out = "is out of the game."
        c.log(f"{takes} and {out}", "out-of-the-game", to=told, why=why, otherwise=f"{figure.name} {out}")


def check_for_a_wipe_out(c: Context) -> None:
    left = [side for side in c.state.sides if standing(c.state, side)]
    if not left:
        c.finish(None, "Both teams have lost their last figure: a draw.", "victory")
    elif len(left) == 1:
        winner, loser = c.state.side_name(left[0]), c.state.side_name(c.state.enemy(left[0]))
        c.finish(left[0], f"{winner} wins: {loser} has no figure left.", "victory")


async def score(c: Context) -> None:
    better, worse = sorted(c.state.all(Team), key=lambda one: one.wounds)
    c.log("Time is up, so the wounds are counted.", "victory", to=EVERYONE)
    if better.wounds == worse.wounds:
        c.finish(None, f"A draw: each team suffered {plural(better.wounds, 'wound')}.", "victory")
    else:
        suffered = f"{plural(better.wounds, 'wound')} to {c.state.side_name(worse.side)}'s {worse.wounds}"
        c.finish(better.side, f"{c.state.side_name(better.side)} wins, having suffered {suffered}.", "victory")
