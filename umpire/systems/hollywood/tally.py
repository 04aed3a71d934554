"""Beside a real table: the tally board's marks and counts, the kinds of dice, and the clock catching up."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from umpire.engine.errors import BadInput, Refusal
from umpire.engine.fields import PickMany
from umpire.engine.rules import Action, Context, DiceKind, PlayersWord, Reaction, TallyMark, action, piece_option
from umpire.engine.state import Clock, Entity, State
from umpire.engine.words import listed, plural
from umpire.mechanics.deployment import deploying
from umpire.mechanics.doors import doors_for
from umpire.mechanics.measuring import has_positions
from umpire.mechanics.scenes import shown_at
from umpire.mechanics.tally import form_squad, track_setter
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood import fights
from umpire.systems.hollywood.fired import fired, is_marked, not_fired
from umpire.systems.hollywood.ground.bases import where
from umpire.systems.hollywood.ground.watching import hide, show, spy_on
from umpire.systems.hollywood.lookups import armoured, body, fighters, models, party, stealthy, this_round
from umpire.systems.hollywood.missions.objectives import examine, markers_for
from umpire.systems.hollywood.movement.charges import charge, charge_unannounced
from umpire.systems.hollywood.movement.doors import may_search, search_walls, use_door
from umpire.systems.hollywood.movement.on_foot import posture, sound_of
from umpire.systems.hollywood.movement.stairs import has_stairs, take_stairs
from umpire.systems.hollywood.noise import heard_from, set_counters
from umpire.systems.hollywood.pieces import ALLIES, Marker, Model, Unit, Vehicle
from umpire.systems.hollywood.pluck import wakes
from umpire.systems.hollywood.results import apply_result
from umpire.systems.hollywood.secrets import hiding, knows, proclaim, tell
from umpire.systems.hollywood.shooting.actions import can_fire
from umpire.systems.hollywood.turn.goes import its_go, playing
from umpire.systems.hollywood.turn.sequence import TURNS
from umpire.systems.hollywood.turn.skipping import past_the_drop
from umpire.systems.hollywood.unmarking import has_climbed, has_run, not_climbed, not_ran
from umpire.systems.hollywood.vehicles.driving import driven, may_drive

DICE_KINDS = (
    DiceKind("drop", "The Drop", ("drop", "dice-off")),
    DiceKind(
        "attacks",
        "Shots and fights",
        ("to-hit", "to-hit-together", "in-the-way", "to-wound", "critical", "fight", "ricochet", "blast-hits"),
    ),
    DiceKind("saves", "Saves and Fortune", ("shield-save", "fortune-roll", "bounce")),
    DiceKind("pluck", "Pluck tests", ("pluck",)),
    DiceKind("feats", "Jumps, climbs and doors", ("jump", "climb", "door", "force", "search", "mount", "thrown-rider")),
    DiceKind("guards", "Guard reactions", ("reaction",)),
    DiceKind("damage", "Vehicle damage", ("damage", "heavy-damage")),
    DiceKind(
        "details",
        "Scatter, jams, spotting and which way",
        ("scatter", "jam", "spot", "turn", "which", "into-fight", "bike-or-rider"),
        exciting=False,
    ),
)
REACTIONS = (
    Reaction("fame", "Fame", "Keep it", "Spend it whenever it helps", unit=""),
    Reaction("fortune", "Fortune", "Take the wound", "Spend it on every wound", unit=""),
    Reaction("trigger-happy", "Trigger Happy", unit=""),
)
PHASES = {
    "move": (
        "ran",
        "climbed",
        "search",
        "move",
        "charge",
        "posture",
        "stairs",
        "use-door",
        "search-walls",
        "board",
        "alight",
        "swap-seat",
        "leave",
    ),
    "shoot": ("shoot", "aim", "group-fire", "record-result", "fired"),
    "fight": ("fight", "come-to-blows"),
}


async def catch_up(c: Context, action: Action, actor: Entity) -> None:
    """On to the action's phase and its side's go. It never passes a fight that is waiting, or the end of the turn."""
    phase = next((phase for phase, ids in PHASES.items() if action.id in ids), None)
    if phase is None or not isinstance(actor, Unit) or not action.is_open_to(c.state, actor):
        return
    if action.id == "record-result" and actor in fighters(c.state):
        phase = "fight"
    await past_the_drop(c)
    if not c.state.clock.over:
        await TURNS.run_on_to(c, phase)
    order = this_round(c.state)
    if c.state.clock.phase == phase != "fight" and actor.side in order.waiting:
        ahead = next((at for at, one in enumerate(order.heroics) if actor.id in one.band), len(order.heroics))
        waiting = order.waiting if order.heroics[ahead:] else order.waiting[order.waiting.index(actor.side) :]
        c.change(order, heroics=order.heroics[ahead:], waiting=waiting)


# The marks. A figure that has none has crept or stood still.


def _in_its_move(state: State, unit: Unit) -> Iterator[Refusal]:
    return its_go(state, unit, "move")


def _still_moving(state: State, model: Model) -> Iterator[Refusal]:
    """A marker is found by ending a move at it, so there is one to a move."""
    yield from _in_its_move(state, model)
    if model.stopped:
        yield Refusal(f"{model.name} has moved this turn.", "move")


A_MOVE = PlayersWord(_in_its_move)


def _group(c: Context, first: Unit) -> list[Unit]:
    field = PickMany(tuple(piece_option(one) for one in c.state.all(Unit) if one.active), least=1)
    return [c.state.get(Unit, id) for id in field.check(c.args.pop("group", [first.id]))]


async def _makes_a_move(c: Context, model: Model) -> bool:
    """A move may be entered at any time in the turn, so only what would have stopped it is pointed out."""
    c.require(model.alerted, f"{model.name} has not been alerted.", "guards-phase")
    c.require(not model.prone, f"{model.name} is prone.", "prone")
    c.require(model.charged or not model.fighting, f"{model.name} is in a fight.", "charge")
    if awake := await wakes(c, model):
        c.change(model, moved=True)
    return awake


def _say(c: Context, movers: Sequence[Unit], verb: str, rule: str) -> None:
    """Those in sight are told of apart from the rest, so that the sentence does not betray any."""
    for shown in (True, False):
        if some := [each for each in movers if knows(None, each) == shown]:
            text = f"{listed(each.name for each in some)} {verb}{'s' * (len(some) == 1)}."
            tell(c, text, rule, *some)
            proclaim(c, text, *some)


async def _hurry(c: Context, group: Iterable[Unit], *, climbing: bool) -> None:
    """A model that both runs and climbs leaves one counter. One that has the mark already is passed over."""
    moved, loud = [], dict[str, list[Unit]]()
    for model in (one for one in group if isinstance(one, Model) and not (one.leapt if climbing else one.ran)):
        if await _makes_a_move(c, model):
            if (sound := sound_of(model, model.full_move, climbed=climbing)) and not (model.ran or model.leapt):
                loud.setdefault(sound, []).append(model)
            done = {"leapt": True, "spent": max(0.5, model.spent)} if climbing else {"ran": True, "spent": 1}
            moved.append(c.change(model, **done))
    _say(c, moved, *(("climb", "climb") if climbing else ("run", "move")))
    for sound, sources in loud.items():
        heard_from(c, sound, ALLIES, *sources)


@action("ran", "Ran", Unit, applies=playing, umpires=True, listed=False, players_word=A_MOVE)
async def ran(c: Context, first: Unit) -> None:
    """A car that is marked has gone too fast for anyone aboard to fire."""
    movers = {body(c.state, one).id: body(c.state, one) for one in _group(c, first)}.values()
    for car in movers:
        if armoured(car):
            _drove_fast(c, car)
    await _hurry(c, [model for one in movers if not armoured(one) for model in party(c.state, one)], climbing=False)


@action("climbed", "Climbed", Model, applies=playing, umpires=True, listed=False, players_word=A_MOVE)
async def climbed(c: Context, first: Model) -> None:
    await _hurry(c, _group(c, first), climbing=True)


def _drove_fast(c: Context, car: Vehicle) -> None:
    c.heed(one for one in may_drive(c.state, car) if one.rule != "turn-order")
    driven(c, car, fast=True)
    if car.side == ALLIES:
        heard_from(c, "driving", ALLIES, car)


def _can_hide(state: State, model: Model) -> bool:
    return playing(state, model) and (not model.shown or (model.side == ALLIES and hiding(state)))


@action("seen", "Seen", Model, applies=_can_hide, umpires=True, listed=False)
async def seen(c: Context, model: Model) -> None:
    """A second mark hides an Allied model again, and shows everyone a model indoors that only the Allies had seen."""
    if model.shown:
        return hide(c, model, shown_at(c.state, where(c.state, model)))
    if model.side != ALLIES and not model.spied and not any(one.shown for one in models(c.state, ALLIES)):
        return spy_on(c, model)
    show(c, model)
    return announce(c, f"{model.name} is seen.", "hidden-allies" if model.side == ALLIES else "hidden-indoors")


@action("put-out", "Out", Unit, applies=playing, umpires=True, listed=False)
async def put_out(c: Context, unit: Unit) -> None:
    await apply_result(c, unit, "explodes" if armoured(unit) else "out")


def _could_search(state: State, model: Model) -> bool:
    return playing(state, model) and not model.aboard and bool(markers_for(state, model))


A_FIND = PlayersWord(_still_moving, ruling=True)
"""No Undo takes back what a player has learned."""


@action("search", "Search", Model, applies=_could_search, umpires=True, listed=False, players_word=A_FIND)
async def search(c: Context, model: Model) -> None:
    title = f"Which marker does {model.name} touch?"
    marker = await c.pick("target", markers_for(c.state, model), by=None, title=title, rule="move")
    if await _makes_a_move(c, model):
        examine(c, c.change(model, spent=max(0.5, model.spent), stopped=True), marker)


def _foes(state: State, model: Model) -> list[str | None]:
    return [*model.engaged, model.assaulting]


def _heroes_first(state: State, model: Model) -> Iterator[Refusal]:
    return (one for one in fights.fight.objections(state, model) if one.rule != "fight-pairing")


@action(
    "come-to-blows",
    "Fight",
    Model,
    applies=fights.fight.applies,
    objections=_heroes_first,
    listed=False,
    players_word=PlayersWord(fights.fight.objections, targets=_foes),
)
async def come_to_blows(c: Context, model: Model) -> None:
    """A fight, entered from the figure of either side."""
    c.args.pop("target", None)
    await fights.fight.run(c, model)


A_LATE_CHARGE = PlayersWord(
    lambda state, model: () if state.clock.phase == "fight" else _in_its_move(state, model), ruling=True
)


@action(
    "charge-and-fight", "Fight", Model, applies=charge.applies, umpires=True, listed=False, players_word=A_LATE_CHARGE
)
async def charge_and_fight(c: Context, model: Model) -> None:
    """A fight whose charge was not entered when it was made."""
    await past_the_drop(c)
    c.require(not model.prone, f"{model.name} is prone.", "prone")
    c.require(not model.fought, f"{model.name} has fought this turn.", "fight-pairing")
    await charge_unannounced(c, c.now(model))
    if c.now(model).fighting:
        await TURNS.run_on_to(c, "fight")
        await fights.resolve(c, c.now(model))


def _fight(state: State, piece: Entity) -> str | None:
    if isinstance(piece, Model) and piece.fighting:
        return come_to_blows.id
    return _where_open(charge_and_fight)(state, piece)


def _attack(state: State, piece: Entity) -> str | None:
    if isinstance(piece, Model) and piece.fighting:
        return come_to_blows.id
    return "shoot" if isinstance(piece, Unit) and can_fire(state, piece) else None


def _where_open(one: Action) -> Callable[[State, Entity], str | None]:
    return lambda state, piece: one.id if isinstance(piece, one.actor) and one.is_open_to(state, piece) else None


def _in_play(state: State) -> bool:
    return not deploying(state)


def _noise_is_counted(state: State) -> bool:
    return _in_play(state) and stealthy(state) and not has_positions(state)


def _movement(one: Action, key: str, is_on: Callable[[Entity], bool], off: Action) -> TallyMark:
    title, open_to = str(one.title), _where_open(one)
    return TallyMark(one.id, title, key, open_to, group_action=one.id, shown=_in_play, is_on=is_on, off=off.id)


def _anyone_hidden(state: State) -> bool:
    return _in_play(state) and any(_can_hide(state, one) for one in models(state))


def _anything_to_find(state: State) -> bool:
    return _in_play(state) and any(one.kind != "laboratory" for one in state.all(Marker))


def _has_doors(state: State) -> bool:
    return _in_play(state) and (may_search(state) or bool(doors_for(state, None)))


NO_DICE = "A miss needs no sheet, and a kill only Out."
MARKS = (
    TallyMark("attack", "Attack", "A", _attack, aimed=True, group_action="group-fire", shown=_in_play, tip=NO_DICE),
    TallyMark("fight", "Fight", "F", _fight, aimed=True, shown=_in_play),
    TallyMark("fired", "Fired", "D", _where_open(fired), shown=_noise_is_counted, is_on=is_marked, off=not_fired.id),
    _movement(ran, "R", has_run, not_ran),
    _movement(climbed, "C", has_climbed, not_climbed),
    TallyMark("prone", "Prone", "P", _where_open(posture), shown=_in_play),
    TallyMark("seen", "Seen", "V", _where_open(seen), shown=_anyone_hidden),
    TallyMark("out", "Out", "X", _where_open(put_out), shown=_in_play),
    TallyMark("charge", "Charge", "G", "charge", aimed=True, shown=_in_play),
    TallyMark("search", "Search", "S", _where_open(search), aimed=True, shown=_anything_to_find),
    TallyMark(
        "stairs", "Stairs", "U", _where_open(take_stairs), shown=lambda state: _in_play(state) and has_stairs(state)
    ),
    TallyMark("door", "Door", "O", _where_open(use_door), shown=_has_doors),
    TallyMark(
        "walls", "Walls", "W", _where_open(search_walls), shown=lambda state: _in_play(state) and may_search(state)
    ),
)


# The counts


async def _set_wounds(c: Context, unit: Unit, wounds: int) -> None:
    if not unit.active or wounds > max(unit.wounds, unit.full_wounds):
        raise BadInput(f"{unit.name} cannot have {plural(wounds, 'Wound')}.")
    if wounds or armoured(unit):
        tell(c, f"{unit.name} has {plural(wounds, 'Wound')} left.", "profile", c.change(unit, wounds=wounds))
    else:
        await apply_result(c, unit, "out")


def _set_luck(name: str, c: Context, hero: Unit, points: int) -> None:
    if not isinstance(hero, Model) or points > 10:
        raise BadInput(f"{hero.name} cannot have {points} {name.title()}.")
    tell(c, f"{hero.name} has {points} {name.title()} left.", name, c.change(hero, **{name: points}))


def _set_noise(c: Context, _: Clock, number: int) -> None:
    if not stealthy(c.state):
        raise BadInput("Noise no longer matters.")
    set_counters(c, number)


set_track = track_setter(
    Unit,
    {"Wounds": _set_wounds, "Fame": partial(_set_luck, "fame"), "Fortune": partial(_set_luck, "fortune")},
    fields={"Wounds": "wounds", "Fame": "fame", "Fortune": "fortune"},
)
set_noise = track_setter(Clock, {"Noise": _set_noise}, "set-noise")

TAKING_OFF = (not_ran, not_climbed, not_fired)
MARKING = (ran, climbed, fired, seen, put_out, search, come_to_blows, charge_and_fight)
ACTIONS = (*MARKING, *TAKING_OFF, set_track, set_noise, form_squad)
