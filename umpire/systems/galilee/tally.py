"""Beside a real table: the tally board's marks and counts, and which entries move the clock on."""

from collections.abc import Callable
from functools import partial
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.rules import Action, Context, DiceKind, Reaction, TallyMark, action
from umpire.engine.state import Entity, State
from umpire.engine.words import plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.measuring import has_positions
from umpire.mechanics.tally import track_setter
from umpire.systems.galilee.actions.reported import enter_attack, record
from umpire.systems.galilee.combat.readouts import colours, misses, readouts, to_hit
from umpire.systems.galilee.figures import Figure, Slot, arms, skill, team
from umpire.systems.galilee.secrets import HIDDEN, proclaim, set_seen
from umpire.systems.galilee.tables import MOST, tables
from umpire.systems.galilee.turn.activation import in_the_fight
from umpire.systems.galilee.turn.catching_up import to_the_action_of
from umpire.systems.galilee.turn.victory import wound


def _reload(state: State, figure: Figure) -> str | None:
    return None if arms(state, figure)["main"].ammo is None else "reload"


def _bipod(state: State, figure: Figure) -> str | None:
    return "bipod" if arms(state, figure)["main"].weapon.bipod else None


def _marker(id: str, title: str, key: str, action: Any, is_on: Callable[[Figure], bool], **more: Any) -> TallyMark:
    return TallyMark(id, title, key, action, once=True, on_tile=True, is_on=is_on, off=f"end-{id}", **more)


def _first_aid(state: State, figure: Figure) -> str | None:
    return "heal" if skill(state, figure).heals else None


def _attack(id: str, title: str, key: str, slot: Slot, **more: Any) -> TallyMark:
    more |= {"readouts": partial(readouts, slot), "to_hit": partial(to_hit, slot)}
    more |= {"misses": partial(misses, slot), "dice": partial(colours, slot)}
    return TallyMark(id, title, key, "enter-attack", aimed=True, strikes="Health", **more)


MARKS = (
    _attack("attack", "Attack", "A", "main", tip="Enter a miss only if it uses Aim, Ready or ammo."),
    _attack("grenade", "Grenade", "G", "grenade", args={"weapon": "grenade"}),
    TallyMark("moved", "Moved", "M", "move", shown=lambda state: not has_positions(state)),
    _marker("aim", "Aim", "I", "aim", lambda figure: figure.aiming),
    TallyMark("reload", "Reload", "L", _reload, once=True, on_tile=True),
    _marker("ready", "Ready", "R", "ready", lambda figure: figure.ready),
    _marker("bipod", "Bipod", "", _bipod, lambda figure: figure.bipod, shown=lambda state: False),
    TallyMark("first-aid", "First aid", "", _first_aid, shown=lambda state: False, once=True, on_tile=True),
    TallyMark("out", "Out", "X", "put-out"),
    TallyMark("seen", "Seen", "V", "seen", shown=lambda state: state.option(HIDDEN)),
    TallyMark("unseen", "Unseen", "W", "unseen", shown=lambda state: state.option(HIDDEN)),
)
DICE_KINDS = (
    DiceKind("attacks", "Attacks", ("attack", "re-rolled")),
    DiceKind("chance", "Chance cards", ("chance",)),
    DiceKind("scatter", "Scatter and lots", ("scatter", "direction", "lots"), exciting=False),
)
REACTIONS = (Reaction("ready", "Ready", unit="bars"),)


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """For what costs a figure an action. An entered attack catches up by itself, once it is known whose go it is in."""
    if not isinstance(actor, Figure) or action is enter_attack or (action.umpires and action is not record):
        return
    # Deployment's own actions leave it open, and any other ends it.
    if actor.in_play and deploying(c.state) != action.is_open_to(c.state, actor):
        await to_the_action_of(c, actor)


def _at_most(figure: Figure, count: int, most: int, what: str) -> None:
    if count > most:
        raise BadInput(f"{figure.name} can have at most {most} {what}.")


def _set_health(c: Context, figure: Figure, health: int) -> None:
    """Wounds that are put back no longer count against the team, as those that a Medic heals still do."""
    if health <= figure.health:
        return wound(c, figure, figure.health - health, aloud=True)
    _at_most(figure, health, figure.full_health, "health")
    own = team(c.state, figure.side)
    c.change(own, wounds=max(0, own.wounds - (health - figure.health)))
    c.change(figure, health=health)
    fewer = f"{plural(health - figure.health, 'wound')} off {c.state.side_name(figure.side)}'s count"
    return proclaim(
        c, f"A correction, not first aid: {figure.name} is back to {health} health, {fewer}.", "wounds", figure
    )


def _spend_the_aim(c: Context, figure: Figure, fired: bool) -> str:
    """Whoever has used ammunition has taken his shot."""
    if not (fired and figure.aiming):
        return ""
    c.change(figure, aiming=False)
    return ", and is no longer aiming"


def _set_ammo(c: Context, figure: Figure, ammo: int) -> None:
    _at_most(figure, ammo, max(figure.ammo, tables(c.state).weapons[figure.weapon].ammo), "ammo")
    aim = _spend_the_aim(c, figure, ammo < figure.ammo)
    proclaim(c, f"{figure.name} has {ammo} ammo left{aim}.", "ammo-loss", c.change(figure, ammo=ammo))


def _set_grenades(c: Context, figure: Figure, number: int) -> None:
    _at_most(figure, number, MOST, "grenades")
    left = f"{plural(number, 'grenade')} left{_spend_the_aim(c, figure, number < figure.grenades)}"
    proclaim(c, f"{figure.name} has {left}.", "weapons", c.change(figure, grenades=number))


set_track = track_setter(
    Figure,
    {"Health": _set_health, "Ammo": _set_ammo, "Grenades": _set_grenades},
    fields={"Health": "health", "Ammo": "ammo", "Grenades": "grenades"},
)


@action("put-out", "Out", Figure, applies=in_the_fight, umpires=True, listed=False)
async def put_out(c: Context, figure: Figure) -> None:
    wound(c, figure, figure.health, aloud=True)


def _ending(id: str, title: str, field: str, news: str) -> Action:
    """For a marker that was used up by a shot or a Move that was not entered."""

    async def run(c: Context, figure: Figure) -> None:
        proclaim(c, f"{figure.name} {news}.", id, c.change(figure, **{field: False}))

    return Action(f"end-{id}", title, run, Figure, applies=in_the_fight, umpires=True, listed=False)


ENDINGS = (
    _ending("aim", "End Aim", "aiming", "is no longer aiming"),
    _ending("ready", "End Ready", "ready", "is no longer Ready"),
    _ending("bipod", "Take down the bipod", "bipod", "takes down the bipod"),
)


def _sighting(id: str, title: str, seen: bool) -> Action:
    async def run(c: Context, figure: Figure) -> None:
        set_seen(c, figure, seen)

    return Action(id, title, run, Figure, umpires=True, listed=False)


mark_seen, mark_unseen = _sighting("seen", "Seen", True), _sighting("unseen", "Unseen", False)
