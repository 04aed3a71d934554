"""Stealth missions, under the book's own headings: guards, guard reaction and raising the alarm.

What makes a noise is in noise.py, and a guard's drift in drift.py.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from umpire.boards.plane import bearing
from umpire.engine.dice import D6, total
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, Fact, action
from umpire.engine.rules.pauses import RULING, may_interrupt
from umpire.engine.scene import Tone
from umpire.engine.state import Clock, Point, State
from umpire.engine.words import listed, signed
from umpire.mechanics.measuring import has_positions, measured, plotted
from umpire.mechanics.missions.special import NO_EDGE, Edge, edge_of
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.mechanics.pieces import reset
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.ground.bases import heading, located, nearest, where
from umpire.systems.hollywood.ground.measuring import beat
from umpire.systems.hollywood.ground.places import doorstep
from umpire.systems.hollywood.ground.watching import COVER, IN_SIGHT, INTRUDER, NEAR, find_signs, go, noticed, watch
from umpire.systems.hollywood.guards_sheet import (
    admit,
    at_the_table_alone,
    count_the_noise,
    explain_chips,
    in_brief,
    order,
    outlook,
    tapped_signs,
)
from umpire.systems.hollywood.lookups import mission, models, stealthy, this_round
from umpire.systems.hollywood.missions.deployment import enter
from umpire.systems.hollywood.noise import counters, heard_from, remove_counters, sneaking
from umpire.systems.hollywood.patrols import keeps_to_his_route
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Unit
from umpire.systems.hollywood.secrets import hiding, instruct, proclaim, readers, tell
from umpire.systems.hollywood.tables import ReactionRow, tables


@dataclass(frozen=True, slots=True)
class Clues:
    """What a guard has to go on. `far` and `cover` are of the closest counter, and `intruder` is an option's bonus."""

    noise: int
    far: bool
    cover: bool
    intruder: int = 0
    edge: Edge = NO_EDGE

    @property
    def modifiers(self) -> list[Modifier]:
        return [*REACTION.of(self), *self.edge.modifiers()]


REACTION = Modifiers[Clues](
    "guard-modifier",
    Row("Noise counters", add=lambda clues: clues.noise, rule="noise"),
    Row("Nearest is over 12″ away", halves=True, when=lambda clues: clues.noise and clues.far),
    Row("Cover between", halves=True, when=lambda clues: clues.noise and clues.cover),
    Row("Sees an intruder", add=lambda clues: clues.intruder),
)
ACHTUNG = 8
QUIET, STAYS_IN, COMES_OUT = "All quiet", "Stays in", "Comes out"


# Guards. A Leader who has come out is one too.


def _may_roll(state: State, model: Model) -> bool:
    if model.side != AXIS or model.alerted or model.engaged or "reaction" in model.tried:
        return False
    if model.guard:
        return model.active
    return model.leads and not model.lost and not model.arrives and counters(state) > 0


def _yet_to_roll(state: State) -> list[Model]:
    """Guards first, then Leaders."""
    return sorted((one for one in state.all(Model) if _may_roll(state, one)), key=lambda one: one.leads)


async def _take_turns(c: Context, rollers: Sequence[Model]) -> None:
    """What they notice shares one card, which is made again only after a shout has added to the noise.

    The umpire's sheet stays as it is after a shout, with new modifiers: he changes the chips of any who are near it.
    For a player's roll with no positions he is asked again only about those who were not near a noise already.
    """
    heard, signs = None, dict[str, list[str]]()
    for leader in (one for one in rollers if one.leads and not one.shown and at_the_table_alone(c)):
        admit(c, leader)
    for index, model in enumerate(rollers):
        if heard != counters(c.state) and not (heard and c.reported):
            c.clear_card()
            if c.reported:
                explain_chips(c, {sign for one in rollers[index:] for sign in _chips_for(c.state, one)})
            near = plotted(c.state, dict[str, list[str]], {id: found for id, found in signs.items() if NEAR in found})
            heard = counters(c.state)
            signs = {one.id: near.get(one.id) or await _notices(c, one) for one in rollers[index:]}
        if stealthy(c.state):
            if hiding(c.state):
                may_interrupt(c, RULING)  # Whatever he rolls, he may turn and see someone.
            for one in rollers[index:]:
                _show_prospects(c, one, signs[one.id])
            c.change(model, tried=(*model.tried, "reaction"))
            await (_guard_reacts if model.guard else _leader_listens)(c, c.now(model), signs[model.id])
            if not c.reported:
                await watch(c)


def _anyone_on_show(state: State) -> bool:
    return any(one.shown for one in models(state, ALLIES))


def _chips_for(state: State, model: Model) -> list[str]:
    noise, keen = counters(state), state.option("seen-intruder")
    wanted = [NEAR, IN_SIGHT, *[COVER] * model.guard] if noise else []
    wanted += [INTRUDER] if _anyone_on_show(state) and (keen or (model.guard and not noise)) else []
    # With no positions a Leader who is off the table has chips too, or his row would give that away.
    return wanted if model.active or not has_positions(state) else []


async def _notices(c: Context, model: Model) -> list[str]:
    """The umpire is asked only about what could matter."""
    if c.reported:
        return await tapped_signs(c, model, _chips_for(c.state, model))
    noise, keen = counters(c.state), c.state.option("seen-intruder")
    if model.guard and noise:
        return await find_signs(c, model, [NEAR, COVER, IN_SIGHT, INTRUDER])
    if model.guard and _anyone_on_show(c.state):
        return await find_signs(c, model, [INTRUDER])
    if not model.guard and model.active and _could_rouse(_clues(c.state, model, [NEAR, COVER, INTRUDER])):
        return await find_signs(c, model, [NEAR, INTRUDER] if keen else [NEAR])
    return []


def _must_roll(signs: Sequence[str]) -> bool:
    """A guard reacts to what happens within 12″ or in his sight."""
    return NEAR in signs or IN_SIGHT in signs or INTRUDER in signs


def _show_prospects(c: Context, model: Model, signs: Sequence[str]) -> None:
    clues = _clues(c.state, model, signs if model.guard else [*signs, COVER])
    if _must_roll(signs) if model.guard else _could_rouse(clues):
        _write_row(c, model, clues, outlook(model, ACHTUNG - summed(clues.modifiers)))
    else:
        _write_row(c, model, None, "Notices nothing" if model.guard else STAYS_IN)


def _write_row(c: Context, model: Model, clues: Clues | None, text: str, tone: Tone = "plain") -> None:
    if c.reported:
        c.row(model, model.name, signed(summed(clues.modifiers)) if clues else "", text, tone)


def _clues(state: State, model: Model, signs: Sequence[str]) -> Clues:
    intruder = state.option("seen-intruder") if INTRUDER in signs else 0
    edge = edge_of(state, model, "reaction")
    return Clues(counters(state), far=NEAR not in signs, cover=COVER in signs, intruder=intruder, edge=edge)


def _why(clues: Clues) -> list[Fact]:
    modifiers = clues.modifiers
    return [*facts(modifiers), Fact("Modifier", signed(summed(modifiers)), rule="guard-modifier")]


# Guard reaction


async def reaction_roll(c: Context, clues: Clues, model: Model | None = None) -> ReactionRow:
    """A D6 and the modifier, read on the table in reactions.yaml."""
    modifier, rows = summed(clues.modifiers), tables(c.state).reactions

    def chart(rolled: int) -> str:
        if model and not model.guard:
            return COMES_OUT if rolled == ACHTUNG else STAYS_IN
        return in_brief(rows[f"total-{rolled}"])

    reading = total().then(lambda die: max(1, min(die + modifier, ACHTUNG)), f"add {modifier}" if modifier else "")
    by, title = (AXIS, f"{model.name} reacts") if model else (None, "Guard reaction")
    rolled = await c.roll("reaction", D6, reading, by=by, about=model, title=title, rule="guard-reaction", chart=chart)
    return rows[f"total-{rolled}"]


async def _guard_reacts(c: Context, guard: Model, signs: Sequence[str]) -> None:
    if not _must_roll(signs):
        if await keeps_to_his_route(c, c.change(guard, reaction=QUIET)):
            return None
        return tell(c, f"{guard.name} notices nothing, and may drift 3″.", "guard-trigger", guard)
    clues = _clues(c.state, guard, signs)
    why = [noticed(c.state, guard, signs), *_why(clues)]
    reaction = await reaction_roll(c, clues, guard)
    c.change(guard, reaction=reaction.name)
    _write_row(c, guard, clues, in_brief(reaction), "bad" if reaction.outcome == "achtung" else "plain")
    if reaction.outcome == "yawns" and await keeps_to_his_route(c, c.now(guard), why):
        return None
    if reaction.outcome != "achtung":
        return await _patrol(c, guard, reaction, why)
    if guard.leads:
        tell(c, f"{guard.name} is sure of it now.", "alarm", guard, why=why)
        c.headline(f"{guard.name} raises the alarm!", to=readers(c.state, guard), turns_on="alarm")
        return sound_the_alarm(c)
    c.change(guard, alerted=True, facing=None)
    tell(c, f"{guard.name}: Achtung! He is now under the Axis player's control.", "achtung", guard, why=why)
    proclaim(c, f"{guard.name} shouts “Achtung!” {guard.player or 'The Axis'} now controls him.", guard)
    return heard_from(c, "achtung", AXIS, guard)


async def _patrol(c: Context, guard: Model, reaction: ReactionRow, why: Sequence[Fact]) -> None:
    """Totals of 1 to 7: he turns, and then moves the way that he faces."""
    facing, turned = await _turn(c, guard, reaction)
    guard = c.change(guard, facing=round(facing % 360, 1))
    path, moved, reach = list[Point](), "", 0.0
    if reaction.move and guard.prone:
        c.change(guard, prone=False)
        moved = "stands up"
    elif reaction.move and not guard.aboard:
        reach = min(reaction.move, guard.move)
        path, moved = beat(c.state, guard, reach)
    deeds = " and ".join(filter(None, (turned, moved))) or "stays put, or may drift 3″"
    tell(c, text := f"{guard.name}: {reaction.exclaimed} He {deeds}.", "guard-reaction", guard, why=why)
    proclaim(c, text, guard)
    if ordered := measured(c.state, str, order(turned, reach)):
        instruct(c, f"{guard.name}: {ordered}", guard, moving=guard)
    if path:
        await go(c, guard, path)


async def _turn(c: Context, guard: Model, reaction: ReactionRow) -> tuple[float, str]:
    """His new facing, and how it is told."""
    at, facing = where(c.state, guard), heading(guard)
    if reaction.outcome == "was-ist-das":
        enemy = nearest(c.state, at, located(c.state, models(c.state, ALLIES)))
        return bearing(at, where(c.state, enemy)) if enemy else facing, "turns towards the nearest enemy"
    if reaction.turn == 180:
        return facing + 180, "turns about"
    if not reaction.turn:
        return facing, ""
    left = total().then(lambda die: die <= 3, "1-3 left, 4-6 right")
    if await c.roll(
        "turn", D6, left, by=AXIS, about=f"{guard.id}:facing", title=f"{guard.name} turns", rule="guard-reaction"
    ):
        return facing - reaction.turn, "turns left"
    return facing + reaction.turn, "turns right"


# Raising the alarm


async def _leader_listens(c: Context, leader: Model, signs: Sequence[str]) -> None:
    """Any counter lets him roll, always behind cover. On 8 or more he may come out, to be treated like a guard."""
    clues = replace(_clues(c.state, leader, signs), cover=True)
    why = _why(clues)
    c.change(leader, reaction=STAYS_IN)
    if not _could_rouse(clues):
        return c.log(f"There is too little noise to rouse {leader.name}.", "leader-roused", to=AXIS, why=why[:1])
    roused = (await reaction_roll(c, clues, leader)).outcome == "achtung"
    _write_row(c, leader, clues, STAYS_IN)
    if not (roused and await _comes_out(c, leader)):
        return c.log(f"{leader.name} stays where he is.", "leader-roused", to=AXIS, why=why)
    if leader.in_reserve:
        enter(c, leader)
    else:
        at, facing = doorstep(c.state, leader)
        c.change(leader, at=at, level=0, facing=facing)
    c.change(leader, guard=True, reaction=COMES_OUT, shown=True, spied=False, indoors=False)
    _write_row(c, leader, clues, COMES_OUT, "warn")
    proclaim(c, f"{leader.name} comes out to see what the noise is.", leader)
    if not has_positions(c.state):
        instruct(c, f"Put {leader.name} {'outside his door' if leader.active else 'at the Axis edge'}", leader)
    return tell(c, f"{leader.name} comes out to see what the noise is.", "leader-roused", leader, why=why)


async def _comes_out(c: Context, leader: Model) -> bool:
    """On the umpire's sheet it is a chip, since a question would take the next row's die for its answer."""
    title = "out" if c.reported else f"{leader.name} hears something. Does he come out?"
    about = leader if c.reported else None
    return await c.agrees("come-out", title, by=AXIS, default=True, about=about, rule="leader-roused", usual=True)


def _could_rouse(clues: Clues) -> bool:
    return 6 + summed(clues.modifiers) >= ACHTUNG


def sound_the_alarm(c: Context) -> None:
    c.change(mission(c.state), alarm=True)
    announce(c, "The alarm is raised! Everyone now acts normally, and noise no longer matters.", "alarm")
    if c.reported and (inside := [one.name for one in models(c.state, AXIS) if one.indoors and not one.alerted]):
        c.job(f"you may now move and fire {listed(inside)}, from indoors", to=AXIS)


def act_as_normal(c: Context) -> None:
    """Once the alarm has been raised."""
    remove_counters(c)
    for unit in c.state.all(Unit):
        if isinstance(unit, Model) and (unit.reaction or not unit.alerted):
            reset(c, unit, "facing", "reaction")
        c.change(unit, alerted=True)


# The actions


def guards_phase(state: State) -> bool:
    return state.clock.phase == "guards" and stealthy(state)


def still_to_roll(state: State, _: object = None) -> bool:
    return guards_phase(state) and not this_round(state).begun


@action("roll-guards", "Roll the guards", Clock, applies=still_to_roll, primary=True)
async def roll_guards(c: Context, clock: Clock) -> None:
    if at_the_table_alone(c):
        await count_the_noise(c)
    rolled, anyone = len(c.rolled_after), bool(_yet_to_roll(c.state))
    while stealthy(c.state) and (rollers := _yet_to_roll(c.state)):
        await _take_turns(c, rollers)
    if anyone and c.reported and len(c.rolled_after) == rolled:
        c.headline("No guard has heard or seen anything, so none rolls.", to=())
    c.change(this_round(c.state), begun=True)


def _is_due(state: State, model: Model) -> bool:
    return guards_phase(state) and _may_roll(state, model)


def _leaders_last(state: State, model: Model) -> Iterator[Refusal]:
    if model.leads and any(not one.leads for one in _yet_to_roll(state)):
        yield Refusal("Leaders roll after the guards.", "guards-phase")


@action("react", "Roll reaction", Model, applies=_is_due, objections=_leaders_last, key="R")
async def react(c: Context, model: Model) -> None:
    await _take_turns(c, [model])


@action("raise-alarm", "Raise the alarm", Clock, applies=sneaking, umpires=True)
async def raise_alarm(c: Context, clock: Clock) -> None:
    sound_the_alarm(c)
