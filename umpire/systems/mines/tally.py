"""Beside a real table: the tally board's marks and counts, Record result, and the clock catching up."""

from collections.abc import Iterator
from typing import Any

from umpire.boards.plane import cut, length
from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Action, Context, DiceKind, PlayersWord, Reaction, TallyMark, action
from umpire.engine.state import EVERYONE, Entity, State
from umpire.engine.words import plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.tally import form_squad, track_setter
from umpire.systems.mines.activation import may_act, may_act_freely, soldiers_action, spend, use_action
from umpire.systems.mines.combat import close_combat, fire
from umpire.systems.mines.combat.blast import chain, throw
from umpire.systems.mines.combat.effects import NO_EFFECT, fall_prone, suffer
from umpire.systems.mines.ground.paths import sketched
from umpire.systems.mines.ground.sighting import overrule_sighting
from umpire.systems.mines.ground.terrain import land, opponents, touching
from umpire.systems.mines.pieces import CONTACT, HEALTH, Figure, Soldier, Zombie
from umpire.systems.mines.roster import enemies, figures, grenade_of, unit_of
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number, tables
from umpire.systems.mines.turn.sequence import mark, play_card
from umpire.systems.mines.wording import outcome, read_aloud


def _attack(state: State, piece: Entity) -> str:
    if not isinstance(piece, Soldier):
        return "melee"
    return "fight" if opponents(state, piece) else "snap-shot" if piece.watching else "fire"


def _prone(state: State, piece: Entity) -> str:
    return "posture" if isinstance(piece, Soldier) else "topple"


def _jam(state: State, piece: Entity) -> str:
    return "clear-jam" if isinstance(piece, Soldier) and piece.jammed else "jam"


def _under_way(state: State) -> bool:
    return not deploying(state)


def _on_a_sketch(state: State) -> bool:
    return _under_way(state) and sketched(state)


MARKS = (
    TallyMark("attack", "Attack", "A", _attack, aimed=True, group_action="group-fire", shown=_under_way),
    TallyMark("fight", "Fight", "C", "melee", aimed=True, shown=_under_way),
    TallyMark("grenade", "Grenade", "T", "throw-at", aimed=True, shown=_under_way),
    TallyMark("card", "Card", "K", "card", shown=_under_way, once=True),
    TallyMark("sighted", "Sighted", "I", "sighted", aimed=True, shown=_on_a_sketch),
    TallyMark("watch", "Watch", "O", "watch", shown=_under_way),
    TallyMark("prone", "Prone", "P", _prone, shown=_under_way),
    TallyMark("jam", "Jam", "J", _jam, shown=_under_way, once=True),
    TallyMark("out", "Out", "X", "put-out", shown=_under_way),
)
DICE_KINDS = (
    DiceKind("shots", "Shots", ("to-hit",)),
    DiceKind("fights", "Close combat", ("fight",)),
    DiceKind("effects", "Effects", ("effect", "collapse")),
    DiceKind("checks", "Checks", ("check",)),
    DiceKind("cards", "Activation cards", ("card",)),
    DiceKind("sighting", "Sighting", ("sight",), exciting=False),
    DiceKind("scatter", "Scatter and lots", ("stray", "wander", "which", "entry"), exciting=False),
)
REACTIONS = (Reaction("opportunity-fire", "Opportunity fire"),)


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """A man who does something that needs his unit's card has had it drawn."""
    rules = {objection.rule for objection in action.objections(c.state, actor)}
    if isinstance(actor, Soldier) and actor.in_play and rules & {"activation-deck", "broken"}:
        await play_card(c, unit_of(c.state, actor))


def _in_the_fight(state: State, figure: Figure) -> bool:
    return figure.in_play and _under_way(state)


ON_THE_BOARD: dict[str, Any] = {"applies": _in_the_fight, "umpires": True, "listed": False}
BY_THE_RULES: dict[str, Any] = {**ON_THE_BOARD, "players_word": PlayersWord()}
"""For one that spends the man's actions, and so needs no umpire to keep a player to his go."""


@action("card", "Card", Soldier, **ON_THE_BOARD)
async def card(c: Context, man: Soldier) -> None:
    await play_card(c, unit_of(c.state, man))


@action("sighted", "Sighted", Soldier, **ON_THE_BOARD)
async def sighted(c: Context, man: Soldier) -> None:
    overrule_sighting(c, unit_of(c.state, man), await c.pick("target", enemies(c.state, man), by=None))


@action("watch", "Watch", Soldier, **ON_THE_BOARD)
async def watch(c: Context, man: Soldier) -> None:
    """It may be entered late, or taken back, until his unit's card has been drawn."""
    c.require(not unit_of(c.state, man).drawn, f"{man.name} has had his card.", "opportunity-fire")
    if man.watching:
        c.change(man, watching=False, actions=0)
        tell(c, f"{man.name} is no longer marked for opportunity fire.", "opportunity-fire")
    else:
        c.require(not man.broken, f"{man.name} is broken.", "opportunity-fire")
        await mark.run(c, man)


@action("snap-shot", "Opportunity fire", Soldier, **BY_THE_RULES)
async def snap_shot(c: Context, man: Soldier) -> None:
    """One that was not offered, because the sketch showed no line to the target or his side was holding fire."""
    c.require(man.watching and man.actions_left, f"{man.name} has no shot left.", "opportunity-fire")
    c.require(not man.jammed, "His weapon is jammed.", "small-arms")
    shot = await fire.line_up(c, man, await c.pick("target", enemies(c.state, man), by=None))
    await fire.resolve(c, [shot], await fire.declare_shot(c, shot), use_action, "opportunity-fire")


def _bring_into_contact(c: Context, figure: Figure, foe: Figure) -> Figure:
    """The two are touching on the real table, so the sketch follows."""
    if touching(c.state, figure.spot, foe.spot):
        return figure
    path = land(c.state).route(figure.spot, foe.spot) or [figure.spot, foe.spot]
    return c.change(figure, at=cut(path, length(path) - CONTACT)[-1], moved_on=c.state.clock.turn)


def _may_fight(state: State, figure: Figure) -> Iterator[Refusal]:
    if isinstance(figure, Soldier):
        yield from may_act(state, figure)


@action("melee", "Fight", Figure, objections=_may_fight, **BY_THE_RULES)
async def melee(c: Context, figure: Figure) -> None:
    foe = await c.pick("target", enemies(c.state, figure), by=None)
    await close_combat.attack(c, _bring_into_contact(c, figure, foe), foe)
    await chain(c)


@action("throw-at", "Throw a grenade", Soldier, objections=may_act_freely, **BY_THE_RULES)
async def throw_at(c: Context, man: Soldier) -> None:
    if not grenade_of(c.state, man):
        raise Refusal(f"{man.name} has no grenade.", "throw", firm=True)
    c.args["spot"] = (await c.pick("target", figures(c.state), by=None)).spot
    await throw.run(c, man)


@action("topple", "Prone", Zombie, **ON_THE_BOARD)
async def topple(c: Context, zombie: Zombie) -> None:
    tell(c, f"{zombie.name} {'gets to its feet' if zombie.prone else 'is knocked down'}.", "mine-defeat")
    if zombie.prone:
        c.change(zombie, prone=False)
    else:
        fall_prone(c, zombie)
    await close_combat.spring_mines(c)


@action("jam", "Jam", Soldier, **ON_THE_BOARD)
async def jam(c: Context, man: Soldier) -> None:
    c.change(man, jammed=True)
    tell(c, f"{man.name}'s weapon jams.", "small-arms")


@action("put-out", "Out", Figure, **ON_THE_BOARD)
async def put_out(c: Context, figure: Figure) -> None:
    await suffer(c, figure, "killed")


async def _set_health(c: Context, man: Soldier, health: int) -> None:
    if health > HEALTH:
        raise BadInput(f"{man.name} can have at most {HEALTH} health.")
    if health < man.health:
        await suffer(c, man, "light-wound" if health else "heavy-wound")
    else:
        c.change(man, wounded=health < HEALTH, out=not health)
        tell(c, f"{man.name} is back to {health} health.", "effects-chart")


def _set_actions(c: Context, man: Soldier, left: int) -> None:
    if left > (most := number(c.state, "actions")):
        raise BadInput(f"{man.name} can have at most {plural(most, 'action')}.")
    c.change(man, actions=left, suppressed=False)
    tell(c, f"{man.name} has {plural(left, 'action')} left.", "actions")


set_track = track_setter(Soldier, {"Health": _set_health, "Actions": _set_actions}, fields={"Health": "health"})

OVERPOWERED = Option("knock-down", "Knocked down"), Option("restrain", "Restrained")


@soldiers_action("record", "Record result", "R", objections=may_act, umpires=True)
async def record(c: Context, man: Soldier) -> None:
    """A shot or a round that the players have rolled for themselves."""
    target = await c.pick("target", enemies(c.state, man), by=None, title=f"Whom did {man.name} attack?")
    results = [Option(id, row.name) for id, row in tables(c.state).effects.items()]
    field = Pick((Option(NO_EFFECT, "A miss, or no effect"), *results, *OVERPOWERED * isinstance(target, Zombie)))
    effect = await c.choose("result", field, by=None, title=f"What happened to {target.name}?", rule="effects-chart")
    spend(c, man)
    c.cue("fight" if target in opponents(c.state, man) else "shot", man, target, to=EVERYONE)
    if isinstance(target, Zombie) and effect in [one.value for one in OVERPOWERED]:
        return await _overpower(c, man, target, held=effect == "restrain")
    deed = f"{man.name} {'fights' if target in opponents(c.state, man) else 'fires at'}"
    tell(c, f"{deed} {target.name}.", "actions")
    if target not in opponents(c.state, man):
        fire.report_of_gun(c, man)
    await suffer(c, target, effect)
    read_aloud(c, outcome(c.state, deed, target))
    return await chain(c)


async def _overpower(c: Context, man: Soldier, zombie: Zombie, *, held: bool) -> None:
    c.require(touching(c.state, man.spot, zombie.spot) or c.reported, "They are not in contact.", "close-combat")
    _bring_into_contact(c, man, zombie)
    close_combat.knock_down(c, man, zombie)
    if held:
        bar = close_combat.cannot_restrain(c.state, man)
        c.require(not bar, bar, "mine-restrain")
        close_combat.restrain(c, man, zombie, held=True)
    read_aloud(c, outcome(c.state, f"{man.name} beats", zombie))
    await chain(c)


ACTIONS = (record, card, sighted, watch, snap_shot, melee, throw_at, topple, jam, put_out, set_track, form_squad)
