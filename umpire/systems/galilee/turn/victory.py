"""Wounds, and how they decide the game."""

from collections.abc import Sequence

from umpire.engine.rules import Context, Fact
from umpire.engine.words import plural
from umpire.mechanics.objectives import Objective, Victory, leader
from umpire.mechanics.visibility import announce
from umpire.systems.galilee.figures import Figure, team
from umpire.systems.galilee.secrets import tell, witnesses

WOUNDS = Objective("Wounds suffered", lambda state, side: -team(state, side).wounds)
VICTORY = Victory("victory", lambda state: state.all(Figure), (WOUNDS,))


def wound(c: Context, figure: Figure, wounds: int, why: Sequence[Fact] = (), *, aloud: bool = False) -> None:
    """With `aloud` it is a headline too. One who falls takes no further part in what a squad is doing."""
    figure = c.now(figure)
    lost, own = min(wounds, figure.health), team(c.state, figure.side)
    c.change(own, wounds=own.wounds + lost)
    figure = c.change(figure, health=figure.health - lost)
    takes, rule, otherwise = f"{figure.name} takes {plural(wounds, 'wound')}", "wounds", ""
    if not wounds:
        text = f"{figure.name} is unhurt."
    elif figure.health:
        text = f"{takes} and has {figure.health} health left."
        c.change(
            figure,
            aiming=figure.aiming and not c.state.option("fragile-aim"),
            ready=figure.ready and not c.state.option("fragile-ready"),
        )
    else:
        text, rule = f"{takes} and is out of the game.", "out-of-the-game"
        otherwise = f"{figure.name} is out of the game."
        c.taken_along.append(figure.id)
    tell(c, text, rule, figure, why=why, otherwise=otherwise)
    if aloud:
        c.headline(text, to=witnesses(c.state, figure), otherwise=otherwise)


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
