"""Wounds, and how they decide the game."""

from collections.abc import Sequence

from umpire.engine.entities import EVERYONE
from umpire.engine.steps import Fact
from umpire.engine.table import Table
from umpire.engine.words import plural
from umpire.systems.galilee.figures import Figure, Team, standing, team
from umpire.systems.galilee.secrets import witnesses


def wound(t: Table, figure: Figure, wounds: int, why: Sequence[Fact] = ()) -> None:
    figure = t.now(figure)
    told, lost = witnesses(t.state, figure), min(wounds, figure.health)
    if not wounds:
        t.log(f"{figure.name} is unhurt.", "wounds", to=told, why=why)
        return
    own = team(t.state, figure.side)
    t.change(own, wounds=own.wounds + lost)
    figure = t.change(
        figure,
        health=figure.health - lost,
        aiming=figure.aiming and not t.state.option("fragile-aim"),
        ready=figure.ready and not t.state.option("fragile-ready"),
    )
    takes = f"{figure.name} takes {plural(wounds, 'wound')}"
    if figure.health:
        t.log(f"{takes} and has {figure.health} health left.", "wounds", to=told, why=why)
    else:
        out = "is out of the game."
        t.log(f"{takes} and {out}", "out-of-the-game", to=told, why=why, otherwise=f"{figure.name} {out}")


def check_for_a_wipe_out(t: Table) -> None:
    left = [side for side in t.state.sides if standing(t.state, side)]
    if not left:
        t.finish(None, "Both teams have lost their last figure: a draw.", "victory")
    elif len(left) == 1:
        winner, loser = t.state.side_name(left[0]), t.state.side_name(t.state.enemy(left[0]))
        t.finish(left[0], f"{winner} wins: {loser} has no figure left.", "victory")


async def score(t: Table) -> None:
    better, worse = sorted(t.state.all(Team), key=lambda one: one.wounds)
    t.log("Time is up, so the wounds are counted.", "victory", to=EVERYONE)
    if better.wounds == worse.wounds:
        t.finish(None, f"A draw: each team suffered {plural(better.wounds, 'wound')}.", "victory")
    else:
        suffered = f"{plural(better.wounds, 'wound')} to {t.state.side_name(worse.side)}'s {worse.wounds}"
        t.finish(better.side, f"{t.state.side_name(better.side)} wins, having suffered {suffered}.", "victory")
