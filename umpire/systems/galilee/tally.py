"""Beside a real table: the tally board's marks and counts, and the clock catching up with what is entered."""

from umpire.engine.rules import Action, Context, DiceKind, Reaction, TallyMark, action
from umpire.engine.state import Entity
from umpire.engine.words import plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.tally import track_setter
from umpire.systems.galilee.activation import INITIATIVE, TEAM_A, TEAM_B
from umpire.systems.galilee.figures import Figure, team
from umpire.systems.galilee.secrets import cards_are_up, tell
from umpire.systems.galilee.turn import TURNS, enter_cards, set_order
from umpire.systems.galilee.victory import wound

MARKS = (
    TallyMark("attack", "Attack", "A", "attack", aimed=True),
    TallyMark("aim", "Aim", "I", "aim"),
    TallyMark("reload", "Reload", "L", "reload"),
    TallyMark("ready", "Ready", "R", "ready"),
    TallyMark("out", "Out", "X", "put-out"),
)
DICE_KINDS = (
    DiceKind("attacks", "Attacks", ("attack", "re-rolled")),
    DiceKind("chance", "Chance cards", ("chance",)),
    DiceKind("scatter", "Scatter and lots", ("scatter", "direction", "lots"), exciting=False),
)
REACTIONS = (Reaction("ready", "Ready", unit="bars"),)


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """Whoever acts first after the cards is the first team, and the other's first action ends that team's go."""
    if not isinstance(actor, Figure) or action.umpires or not action.is_open_to(c.state, actor):
        return
    if c.state.clock.phase == INITIATIVE and not cards_are_up(c.state):
        await enter_cards.run(c, c.state.clock)
    if c.state.clock.phase == INITIATIVE:
        await set_order(c, actor.side)
    elif c.state.clock.phase == TEAM_A and c.state.clock.side != actor.side:
        await TURNS.run_on_to(c, TEAM_B)


def _set_health(c: Context, figure: Figure, health: int) -> None:
    """Wounds that are put back no longer count against the team."""
    if health <= figure.health:
        return wound(c, figure, figure.health - health)
    own = team(c.state, figure.side)
    c.change(own, wounds=max(0, own.wounds - (health - figure.health)))
    c.change(figure, health=health)
    return tell(c, f"{figure.name} is back to {health} health.", "wounds", figure)


def _set_ammo(c: Context, figure: Figure, ammo: int) -> None:
    tell(c, f"{figure.name} has {ammo} ammo left.", "ammo-loss", c.change(figure, ammo=ammo))


def _set_grenades(c: Context, figure: Figure, number: int) -> None:
    tell(c, f"{figure.name} has {plural(number, 'grenade')} left.", "weapons", c.change(figure, grenades=number))


set_track = track_setter(Figure, {"Health": _set_health, "Ammo": _set_ammo, "Grenades": _set_grenades})


@action(
    "put-out",
    "Out",
    Figure,
    applies=lambda state, one: one.in_play and not deploying(state),
    umpires=True,
    listed=False,
)
async def put_out(c: Context, figure: Figure) -> None:
    wound(c, figure, figure.health)
