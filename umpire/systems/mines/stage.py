"""What a scenario's own mission can do in this game."""

from collections.abc import Sequence

from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.missions.stage import Milestone, RollKind, Stage
from umpire.systems.mines.pieces import Charge, Figure, Soldier
from umpire.systems.mines.roster import attacker, mines_exist, mission
from umpire.systems.mines.set_up import unit_named
from umpire.systems.mines.tables import number
from umpire.systems.mines.turn.sequence import TURNS
from umpire.systems.mines.turn.victory import VICTORY


def _terms(state: State) -> str:
    terms, name = mission(state), state.side_name(attacker(state))
    if terms.victory == "clear-objective":
        return f"The game goes to {name} if no unbroken defender is left in the {terms.objective or 'field'}."
    mine = f" The game is lost for {name} unless they make a mine." * terms.must_make_mine
    return f"Most points wins: for enemies put out of action, for mines made, and for the objective.{mine}"


def _joined(c: Context, figure: Figure) -> None:
    """A man comes under the card of a unit of his new side. A zombie is never on a side."""
    if isinstance(figure, Soldier) and figure.side:
        unit = unit_named(c, figure.side, c.state.side_name(figure.side))
        c.change(figure, unit=unit.id, actions=0, watching=False)
    else:
        c.change(figure, side=None)


def _no_mine_to_come(state: State, figures: Sequence[Figure]) -> str:
    if not mines_exist(state):
        return f"There are no Walking Mines before {number(state, 'first-year')}. Change the year under Scenario."
    if state.all(Charge) or any(isinstance(one, Soldier) for one in figures):
        return ""
    return "No soldier is there to make a Walking Mine."


STAGE = Stage(
    phases=TURNS.ids,
    victory=VICTORY,
    terms=_terms,
    health=lambda figure: figure.health if isinstance(figure, Soldier) else 1,
    values=("morale", "wounded", "suppressed", "broken", "prone"),
    joined=_joined,
    milestones={"first-walking-mine": Milestone("the first Walking Mine is on its feet", _no_mine_to_come)},
    rolls=(
        RollKind("to-hit", "rolls to hit", made_by=lambda state, figure: isinstance(figure, Soldier)),
        RollKind("check", "Skill, Gut and morale checks"),
        RollKind("close-combat", "close combat rolls", can_fail=False),
    ),
)
