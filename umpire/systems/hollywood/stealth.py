"""The Guards phase: who must roll, the modifier, the reaction table, Leaders and the alarm."""

import math
from collections.abc import Iterator, Sequence

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, bearing, cut, distance, first_within, length
from umpire.engine.actions import action
from umpire.engine.dice import D6
from umpire.engine.entities import Clock, Point
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, PickMany, Spot
from umpire.engine.readings import total
from umpire.engine.state import State
from umpire.engine.steps import Fact
from umpire.engine.table import Table
from umpire.engine.words import compass, inches
from umpire.systems.hollywood.courses import SLACK, fault, plot
from umpire.systems.hollywood.deployment import doorstep, enter
from umpire.systems.hollywood.measuring import barrier, discs, nearest, solid, standing_near, to_point, where
from umpire.systems.hollywood.movement import ask_path, bump, draw
from umpire.systems.hollywood.noise import counters, make_noise
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Noise, mission, models, stealthy, this_round
from umpire.systems.hollywood.secrets import announce, tell
from umpire.systems.hollywood.sight import sees, sight
from umpire.systems.hollywood.tables import ReactionRow, tables
from umpire.systems.hollywood.watching import go, until_contact, watch

EARSHOT, DRIFT, ACHTUNG = 12, 3, 8
QUIET, STAYS_IN, COMES_OUT = "All quiet", "Stays in", "Comes out"
NEAR, COVER, IN_SIGHT, INTRUDER = "near", "cover", "in-sight", "intruder"
SIGNS = (
    Option(NEAR, "noise within 12″"),
    Option(COVER, "cover between"),
    Option(IN_SIGHT, "noise in sight"),
    Option(INTRUDER, "intruder in sight"),
)


def modifier(noise: int, far: bool, cover: bool) -> int:
    for halved in (far, cover):
        noise = math.ceil(noise / 2) if halved else noise
    return noise


async def reaction_roll(t: Table, bonus: int, title: str = "Guard reaction", by: str | None = None) -> ReactionRow:
    reading = total().then(lambda n: min(n + bonus, ACHTUNG), f"add {bonus}" if bonus else "")
    rolled = await t.roll("reaction", D6, reading, by=by, title=title, rule="guard-reaction")
    return tables(t.state).reactions[f"total-{rolled}"]


def _due(state: State, model: Model) -> bool:
    if model.side != AXIS or model.alerted or model.engaged or "reaction" in model.tried:
        return False
    if model.guard:
        return model.active
    return model.leads and model.status in ("active", "reserve") and not model.arrives and counters(state) > 0


def yet_to_roll(state: State) -> list[Model]:
    """Guards first, then Leaders."""
    return sorted((one for one in state.all(Model) if _due(state, one)), key=lambda one: one.leads)


def _signs(state: State, model: Model) -> Iterator[str]:
    at, noises = where(state, model), [one.at for one in state.all(Noise) if one.at and one.counters]
    if noises:
        closest, terrain = min(noises, key=lambda noise: distance(at, noise)), tables(state).terrain
        if to_point(state, model, closest) <= EARSHOT + HAIR:
            yield NEAR
        crossed = ground(state).crossings(at, closest)
        if any(solid(one.part) or (one.kind in terrain and terrain[one.kind].cover) for one in crossed):
            yield COVER
        if sees(state, model, noises):
            yield IN_SIGHT
    if sees(state, model, [where(state, one) for one in models(state, ALLIES) if one.shown]):
        yield INTRUDER


async def _notices(t: Table, model: Model) -> list[str]:
    if not counters(t.state) and not any(one.shown for one in models(t.state, ALLIES)):
        return []
    state = t.state
    signs: tuple[Option, ...] = SIGNS if counters(state) else SIGNS[-1:]
    if not model.guard:
        keen = state.option("seen-intruder")
        if not model.active or modifier(counters(state), False, True) + keen + 6 < ACHTUNG:
            return []
        signs = tuple(one for one in SIGNS if one.value == NEAR or (one.value == INTRUDER and keen))
    usual = [NEAR] if counters(state) else []
    return await t.find(
        "notices",
        PickMany(signs),
        lambda: [sign for sign in _signs(state, model) if any(sign == one.value for one in signs)],
        default=usual,
        about=model,
        title=model.name,
        rule="guard-trigger",
    )


async def _react_all(t: Table, guards: Sequence[Model]) -> None:
    """Their findings share one card, which is made again only after a shout has added to the noise."""
    heard, noticed = -1, dict[str, list[str]]()
    for index, guard in enumerate(guards):
        if heard != counters(t.state):
            t.clear_card()
            heard, noticed = counters(t.state), {one.id: await _notices(t, one) for one in guards[index:]}
        if stealthy(t.state):
            await _react(t, t.change(guard, tried=(*guard.tried, "reaction")), noticed[guard.id])


async def _react(t: Table, guard: Model, signs: Sequence[str]) -> None:
    if guard.guard and not {NEAR, IN_SIGHT, INTRUDER} & {*signs}:
        t.change(guard, reaction=QUIET)
        return tell(t, f"{guard.name} notices nothing, and may drift 3″.", "guard-trigger", guard)
    noise, far, cover = counters(t.state), NEAR not in signs, COVER in signs or not guard.guard
    seen = t.state.option("seen-intruder") if INTRUDER in signs else 0
    bonus = modifier(noise, far, cover) + seen
    why = [
        Fact("Noise counters", f"+{noise}", rule="noise"),
        *[Fact("Nearest is over 12″ away", "halved", rule="guard-modifier")] * bool(noise and far),
        *[Fact("Cover between", "halved", rule="guard-modifier")] * bool(noise and cover),
        *[Fact("Sees an intruder", f"+{seen}", rule="guard-modifier")] * bool(seen),
        Fact("Modifier", f"+{bonus}", rule="guard-modifier"),
    ]
    if not guard.guard and bonus + 6 < ACHTUNG:
        t.change(guard, reaction=STAYS_IN)
        return t.log(f"There is too little noise to rouse {guard.name}.", "leader-roused", to=AXIS, why=why[:1])
    row = await reaction_roll(t, bonus, f"{guard.name} reacts", AXIS)
    if not guard.guard:
        return await _rouse(t, guard, row, why)
    t.change(guard, reaction=row.name)
    if row.outcome != "achtung":
        return await _obey(t, guard, row, why)
    if guard.leads:
        tell(t, f"{guard.name} is sure of it now.", "alarm", guard, why=why)
        return raise_alarm(t)
    t.change(guard, alerted=True, facing=None)
    tell(t, f"{guard.name}: Achtung! He is now under the Axis player's control.", "achtung", guard, why=why)
    make_noise(t, "achtung", where(t.state, guard), AXIS)
    return await watch(t)


async def _rouse(t: Table, leader: Model, row: ReactionRow, why: Sequence[Fact]) -> None:
    question = f"{leader.name} hears something. Does he come out?"
    if row.outcome != "achtung" or not await t.agrees(
        "come-out", question, by=AXIS, default=True, rule="leader-roused"
    ):
        t.change(leader, reaction=STAYS_IN)
        return t.log(f"{leader.name} stays where he is.", "leader-roused", to=AXIS, why=why)
    if leader.active:
        at, facing = doorstep(t.state, leader)
        t.change(leader, at=at, facing=facing)
    else:
        enter(t, leader)
    t.change(leader, guard=True, reaction=COMES_OUT, shown=True, spied=False, indoors=False)
    tell(t, f"{leader.name} comes out to see what the noise is.", "leader-roused", leader, why=why)
    return await watch(t)


async def _obey(t: Table, guard: Model, row: ReactionRow, why: Sequence[Fact]) -> None:
    facing, deeds, placed = guard.facing or 0, [], t.state.measuring != "none"
    if row.outcome == "was-ist-das":
        enemy = nearest(t.state, where(t.state, guard), models(t.state, ALLIES))
        facing = bearing(where(t.state, guard), where(t.state, enemy)) if enemy and placed else facing
        deeds.append("turns towards the nearest enemy")
    elif row.turn == 180:
        facing += 180
        deeds.append("turns about")
    elif row.turn:
        reading = total().then(lambda n: n <= 3, "1-3 left, 4-6 right")
        left = await t.roll("turn", D6, reading, by=AXIS, title=f"{guard.name} turns", rule="guard-reaction")
        facing += -row.turn if left else row.turn
        deeds.append(f"turns {'left' if left else 'right'}")
    guard = t.change(guard, facing=round(facing % 360, 1))
    path, reach = [where(t.state, guard)], min(row.move, guard.move)
    if reach and guard.prone:
        t.change(guard, prone=False)
        deeds.append("stands up")
    elif reach and not guard.aboard:
        path = _straight_on(t.state, guard, reach) if placed else path
        walked = length(path) if placed else reach
        way = f" {compass(facing)}" if placed else ""
        deeds.append(f"walks {inches(walked)}{way}" if walked > 0.1 else "cannot go on")
    done = f" He {' and '.join(deeds)}." if deeds else " He stays put, or may drift 3″."
    tell(t, f"{guard.name}: {row.name}{'' if row.name[-1] in '?!' else '.'}{done}", "guard-reaction", guard, why=why)
    if len(path) > 1:
        await go(t, guard, path)
    await watch(t)


def _straight_on(state: State, guard: Model, reach: float) -> list[Point]:
    """Until an obstacle, a base or the edge, or 1″ short of an enemy."""
    start, table, facing = where(state, guard), ground(state), guard.facing or 0
    end = table.barrier(barrier).stop(start, ahead(start, facing, reach + guard.radius), guard.radius)
    path = cut([start, table.to_edge(start, end, guard.radius)], reach)
    for one in standing_near(state, start, reach):
        enemy = one.side == ALLIES and sight(state).clear(start, where(state, one))
        for centre, radius in discs([one], guard.radius + enemy) if one.id != guard.id else ():
            if distance(ahead(start, facing, 0.1), centre) < distance(start, centre):
                gone = first_within(path, centre, radius - HAIR)
                path = path if gone is None else cut(path, gone)
    return path


def raise_alarm(t: Table) -> None:
    t.change(mission(t.state), alarm=True)
    announce(t, "The alarm is raised! Everyone now acts normally, and noise no longer matters.", "alarm")


def _guards_phase(state: State, _: object) -> bool:
    return state.clock.phase == "guards" and stealthy(state)


@action(
    "roll-guards",
    "Roll the guards",
    Clock,
    applies=lambda state, clock: _guards_phase(state, clock) and not this_round(state).begun,
    primary=True,
)
async def roll_guards(t: Table, clock: Clock) -> None:
    while due := yet_to_roll(t.state) if stealthy(t.state) else []:
        await _react_all(t, due)
    t.change(this_round(t.state), begun=True)


def _may_react(state: State, guard: Model) -> Iterator[Refusal]:
    if guard.leads and any(not one.leads for one in yet_to_roll(state)):
        yield Refusal("Leaders roll after the guards.", "guards-phase")


@action(
    "react",
    "Roll reaction",
    Model,
    applies=lambda state, model: _guards_phase(state, model) and _due(state, model),
    objections=_may_react,
    key="R",
)
async def react(t: Table, guard: Model) -> None:
    await _react_all(t, [guard])


def _may_drift(state: State, guard: Model) -> Iterator[Refusal]:
    idle = guard.reaction in (QUIET, tables(state).reactions["total-1"].name)
    if "reaction" not in guard.tried or not idle or guard.engaged or guard.prone:
        yield Refusal("Only a guard who noticed nothing, or yawned, may drift.", "guard-trigger")
    elif guard.moved:
        yield Refusal(f"{guard.name} has drifted this turn.", "guard-trigger")


@action(
    "drift",
    "Drift 3″",
    Model,
    applies=lambda state, one: _guards_phase(state, one) and one.guard and one.at is not None and not one.alerted,
    objections=_may_drift,
    key="D",
    gesture="drag",
)
async def drift(t: Table, guard: Model) -> None:
    course = plot(t.state, guard, await ask_path(t, guard, DRIFT), DRIFT)
    if t.state.measuring == "map":
        allowed = course.cost <= DRIFT + SLACK and not course.hurdles
        draw(t, course, allowed, loud=False)
        t.require(allowed, "A drift is at most 3″, and crosses no obstacle.", "guard-trigger")
        t.heed([fault(t.state, guard, course)])
    t.change(guard, moved=True)
    tell(t, f"{guard.name} drifts a little.", "guard-trigger", guard)
    if t.state.measuring != "none":
        path, met = until_contact(t.state, guard, course.path, DRIFT)
        await go(t, guard, path)
        if met:
            bump(t, guard, met)


@action(
    "raise-alarm",
    "Raise the alarm",
    Clock,
    applies=lambda state, clock: stealthy(state) and clock.turn > 0,
    umpires=True,
)
async def sound_alarm(t: Table, clock: Clock) -> None:
    raise_alarm(t)


@action(
    "make-noise",
    "Place a noise counter…",
    Clock,
    applies=lambda state, clock: stealthy(state) and clock.turn > 0,
    umpires=True,
)
async def place_noise(t: Table, clock: Clock) -> None:
    spot = (0, 0)
    if t.state.measuring != "none":
        spot = await t.choose("spot", Spot(), by=None, default=spot, title="Where is the noise?", rule="noise")
    make_noise(t, "other", MEASURED.place(t.state, spot)["at"], None)
