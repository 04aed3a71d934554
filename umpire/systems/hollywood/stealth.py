"""The Guards phase: who must roll, the modifier, the reaction table, Leaders and the alarm."""

import math
from collections.abc import Iterator, Sequence

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, bearing, cut, distance, first_within, length
from umpire.engine.dice import D6, total
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, PickMany, Spot
from umpire.engine.rules import Context, Fact, action
from umpire.engine.state import Clock, Point, State
from umpire.engine.words import compass, inches
from umpire.mechanics.visibility import announce
from umpire.systems.hollywood.courses import SLACK, fault, plot
from umpire.systems.hollywood.deployment import doorstep, enter
from umpire.systems.hollywood.measuring import barrier, discs, nearest, solid, standing_near, to_point, where
from umpire.systems.hollywood.movement import ask_way, bump, draw
from umpire.systems.hollywood.noise import counters, make_noise
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Model, Noise, mission, models, stealthy, this_round
from umpire.systems.hollywood.secrets import tell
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


async def reaction_roll(c: Context, bonus: int, title: str = "Guard reaction", by: str | None = None) -> ReactionRow:
    reading = total().then(lambda n: min(n + bonus, ACHTUNG), f"add {bonus}" if bonus else "")
    rolled = await c.roll("reaction", D6, reading, by=by, title=title, rule="guard-reaction")
    return tables(c.state).reactions[f"total-{rolled}"]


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


async def _notices(c: Context, model: Model) -> list[str]:
    if not counters(c.state) and not any(one.shown for one in models(c.state, ALLIES)):
        return []
    state = c.state
    signs: tuple[Option, ...] = SIGNS if counters(state) else SIGNS[-1:]
    if not model.guard:
        keen = state.option("seen-intruder")
        if not model.active or modifier(counters(state), False, True) + keen + 6 < ACHTUNG:
            return []
        signs = tuple(one for one in SIGNS if one.value == NEAR or (one.value == INTRUDER and keen))
    usual = [NEAR] if counters(state) else []
    return await c.find(
        "notices",
        PickMany(signs),
        lambda: [sign for sign in _signs(state, model) if any(sign == one.value for one in signs)],
        default=usual,
        about=model,
        title=model.name,
        rule="guard-trigger",
    )


async def _react_all(c: Context, guards: Sequence[Model]) -> None:
    """Their findings share one card, which is made again only after a shout has added to the noise."""
    heard, noticed = -1, dict[str, list[str]]()
    for index, guard in enumerate(guards):
        if heard != counters(c.state):
            c.clear_card()
            heard, noticed = counters(c.state), {one.id: await _notices(c, one) for one in guards[index:]}
        if stealthy(c.state):
            await _react(c, c.change(guard, tried=(*guard.tried, "reaction")), noticed[guard.id])


async def _react(c: Context, guard: Model, signs: Sequence[str]) -> None:
    if guard.guard and not {NEAR, IN_SIGHT, INTRUDER} & {*signs}:
        c.change(guard, reaction=QUIET)
        return tell(c, f"{guard.name} notices nothing, and may drift 3″.", "guard-trigger", guard)
    noise, far, cover = counters(c.state), NEAR not in signs, COVER in signs or not guard.guard
    seen = c.state.option("seen-intruder") if INTRUDER in signs else 0
    bonus = modifier(noise, far, cover) + seen
    why = [
        Fact("Noise counters", f"+{noise}", rule="noise"),
        *[Fact("Nearest is over 12″ away", "halved", rule="guard-modifier")] * bool(noise and far),
        *[Fact("Cover between", "halved", rule="guard-modifier")] * bool(noise and cover),
        *[Fact("Sees an intruder", f"+{seen}", rule="guard-modifier")] * bool(seen),
        Fact("Modifier", f"+{bonus}", rule="guard-modifier"),
    ]
    if not guard.guard and bonus + 6 < ACHTUNG:
        c.change(guard, reaction=STAYS_IN)
        return c.log(f"There is too little noise to rouse {guard.name}.", "leader-roused", to=AXIS, why=why[:1])
    row = await reaction_roll(c, bonus, f"{guard.name} reacts", AXIS)
    if not guard.guard:
        return await _rouse(c, guard, row, why)
    c.change(guard, reaction=row.name)
    if row.outcome != "achtung":
        return await _obey(c, guard, row, why)
    if guard.leads:
        tell(c, f"{guard.name} is sure of it now.", "alarm", guard, why=why)
        return raise_alarm(c)
    c.change(guard, alerted=True, facing=None)
    tell(c, f"{guard.name}: Achtung! He is now under the Axis player's control.", "achtung", guard, why=why)
    make_noise(c, "achtung", where(c.state, guard), AXIS)
    return await watch(c)


async def _rouse(c: Context, leader: Model, row: ReactionRow, why: Sequence[Fact]) -> None:
    question = f"{leader.name} hears something. Does he come out?"
    if row.outcome != "achtung" or not await c.agrees(
        "come-out", question, by=AXIS, default=True, rule="leader-roused"
    ):
        c.change(leader, reaction=STAYS_IN)
        return c.log(f"{leader.name} stays where he is.", "leader-roused", to=AXIS, why=why)
    if leader.active:
        at, facing = doorstep(c.state, leader)
        c.change(leader, at=at, facing=facing)
    else:
        enter(c, leader)
    c.change(leader, guard=True, reaction=COMES_OUT, shown=True, spied=False, indoors=False)
    tell(c, f"{leader.name} comes out to see what the noise is.", "leader-roused", leader, why=why)
    return await watch(c)


async def _obey(c: Context, guard: Model, row: ReactionRow, why: Sequence[Fact]) -> None:
    facing, deeds, placed = guard.facing or 0, [], c.state.measuring != "none"
    if row.outcome == "was-ist-das":
        enemy = nearest(c.state, where(c.state, guard), models(c.state, ALLIES))
        facing = bearing(where(c.state, guard), where(c.state, enemy)) if enemy and placed else facing
        deeds.append("turns towards the nearest enemy")
    elif row.turn == 180:
        facing += 180
        deeds.append("turns about")
    elif row.turn:
        reading = total().then(lambda n: n <= 3, "1-3 left, 4-6 right")
        left = await c.roll("turn", D6, reading, by=AXIS, title=f"{guard.name} turns", rule="guard-reaction")
        facing += -row.turn if left else row.turn
        deeds.append(f"turns {'left' if left else 'right'}")
    guard = c.change(guard, facing=round(facing % 360, 1))
    path, reach = [where(c.state, guard)], min(row.move, guard.move)
    if reach and guard.prone:
        c.change(guard, prone=False)
        deeds.append("stands up")
    elif reach and not guard.aboard:
        path = _straight_on(c.state, guard, reach) if placed else path
        walked = length(path) if placed else reach
        way = f" {compass(facing)}" if placed else ""
        deeds.append(f"walks {inches(walked)}{way}" if walked > 0.1 else "cannot go on")
    done = f" He {' and '.join(deeds)}." if deeds else " He stays put, or may drift 3″."
    tell(c, f"{guard.name}: {row.name}{'' if row.name[-1] in '?!' else '.'}{done}", "guard-reaction", guard, why=why)
    if len(path) > 1:
        await go(c, guard, path)
    await watch(c)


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


def raise_alarm(c: Context) -> None:
    c.change(mission(c.state), alarm=True)
    announce(c, "The alarm is raised! Everyone now acts normally, and noise no longer matters.", "alarm")


def _guards_phase(state: State, _: object) -> bool:
    return state.clock.phase == "guards" and stealthy(state)


@action(
    "roll-guards",
    "Roll the guards",
    Clock,
    applies=lambda state, clock: _guards_phase(state, clock) and not this_round(state).begun,
    primary=True,
)
async def roll_guards(c: Context, clock: Clock) -> None:
    while due := yet_to_roll(c.state) if stealthy(c.state) else []:
        await _react_all(c, due)
    c.change(this_round(c.state), begun=True)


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
async def react(c: Context, guard: Model) -> None:
    await _react_all(c, [guard])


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
async def drift(c: Context, guard: Model) -> None:
    course = plot(c.state, guard, await ask_way(c, guard, DRIFT), DRIFT)
    if c.state.measuring == "map":
        allowed = course.cost <= DRIFT + SLACK and not course.hurdles
        draw(c, course, allowed, loud=False)
        c.require(allowed, "A drift is at most 3″, and crosses no obstacle.", "guard-trigger")
        c.heed([fault(c.state, guard, course)])
    c.change(guard, moved=True)
    tell(c, f"{guard.name} drifts a little.", "guard-trigger", guard)
    if c.state.measuring != "none":
        path, met = until_contact(c.state, guard, course.path, DRIFT)
        await go(c, guard, path)
        if met:
            bump(c, guard, met)


@action(
    "raise-alarm",
    "Raise the alarm",
    Clock,
    applies=lambda state, clock: stealthy(state) and clock.turn > 0,
    umpires=True,
)
async def sound_alarm(c: Context, clock: Clock) -> None:
    raise_alarm(c)


@action(
    "make-noise",
    "Place a noise counter…",
    Clock,
    applies=lambda state, clock: stealthy(state) and clock.turn > 0,
    umpires=True,
)
async def place_noise(c: Context, clock: Clock) -> None:
    spot = (0, 0)
    if c.state.measuring != "none":
        spot = await c.choose("spot", Spot(), by=None, default=spot, title="Where is the noise?", rule="noise")
    make_noise(c, "other", MEASURED.place(c.state, spot)["at"], None)
