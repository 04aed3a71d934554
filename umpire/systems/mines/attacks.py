"""A man's attacks on his card: fire, aim, throw and fight."""

from collections.abc import Iterator

from umpire.boards.plane import HAIR, ahead, distance
from umpire.engine.actions import action
from umpire.engine.dice import BEARING, D3
from umpire.engine.errors import Refusal
from umpire.engine.fields import INCHES, Flag, Option, Pick, PickMany, Spot
from umpire.engine.readings import faces
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.table import Table, piece_option
from umpire.engine.words import compass, inches, listed
from umpire.systems.mines.activation import in_action_phase, may_act, may_act_freely, spend, unexplained, use_action
from umpire.systems.mines.blast import chain, explode, rings
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat import fight_round, show_round, spring_mines
from umpire.systems.mines.fire import RESULTS, against_target, line_up, report_of_gun, shoot, worst_result
from umpire.systems.mines.forces import announce, confide, figures, in_play, members, opponents, unit_of
from umpire.systems.mines.harm import NO_EFFECT, suffer
from umpire.systems.mines.land import land
from umpire.systems.mines.pieces import Figure, Soldier
from umpire.systems.mines.tables import number, tables


def _enemies(state: State, man: Soldier) -> list[Figure]:
    others = [one for one in figures(state) if one.side != man.side]
    return sorted(others, key=lambda one: distance(one.spot, man.spot))


def may_fire(state: State, man: Soldier) -> Iterator[Refusal]:
    yield from may_act_freely(state, man)
    if man.jammed:
        yield Refusal("His weapon is jammed.", "small-arms")
    if not unit_of(state, man).sighted:
        yield Refusal("His unit has sighted nothing.", "sighting")


async def _target(t: Table, man: Soldier) -> Figure:
    state = t.state
    return await t.pick(
        "target",
        _enemies(state, man),
        by=man.side,
        why_not=lambda one: next(against_target(state, man, one), None),
        title="Fire at which?",
    )


@action("fire", "Fire", Soldier, applies=in_action_phase, objections=may_fire, key="S", gesture="target")
async def fire(t: Table, man: Soldier) -> None:
    target = await _target(t, man)
    shot = await line_up(t, man, target)
    t.forecast("Odds", lambda t: worst_result(t, shot), RESULTS)
    await t.declare(f"{man.name} fires at {target.name}", "Fire")
    spend(t, man)
    await shoot(t, shot)


@action("group-fire", "Group fire", Soldier, applies=in_action_phase, objections=may_fire, key="O", gesture="group")
async def group_fire(t: Table, first: Soldier) -> None:
    """Each man uses one action, and those whose turn comes after the target has fallen keep theirs."""
    options = tuple(piece_option(man, next(may_fire(t.state, man), None)) for man in members(t.state, first.unit))
    ready = [option.value for option in options if not option.why_not]
    group = await t.choose("group", PickMany(options, 1), by=first.side, default=ready, title="Who fires?")
    firers = [t.state.get(Soldier, id) for id in group]
    target = await _target(t, firers[0])
    shots = [await line_up(t, man, target) for man in firers]
    await t.declare(f"Fire at {target.name}: {listed(man.name for man in firers)}", "Fire")
    for shot in shots:
        if in_play(t.state, target) and in_play(t.state, shot.firer) and not t.now(shot.firer).broken:
            use_action(t, shot.firer)
            await shoot(t, shot)


@action("record", "Record result", Soldier, applies=in_action_phase, objections=may_act, key="R", umpires=True)
async def record(t: Table, man: Soldier) -> None:
    """A shot or a round that the players have rolled for themselves."""
    target = await t.pick("target", _enemies(t.state, man), by=None, title=f"Whom did {man.name} attack?")
    results = [Option(id, row.name) for id, row in tables(t.state).effects.items()]
    field = Pick((Option(NO_EFFECT, "A miss, or no effect"), *results))
    effect = await t.choose("result", field, by=None, title=f"What happened to {target.name}?", rule="effects-chart")
    spend(t, man)
    fought = target in opponents(t.state, man)
    announce(t, f"{man.name} {'fights' if fought else 'fires at'} {target.name}.", "actions")
    if not fought:
        report_of_gun(t, man)
    await suffer(t, target, effect)
    await chain(t)


@action("aim", "Aim", Soldier, applies=in_action_phase, objections=may_act_freely, key="A")
async def aim(t: Table, man: Soldier) -> None:
    t.change(spend(t, man), aiming=True)
    announce(t, f"{man.name} takes aim.", "small-arms")


@action(
    "clear-jam",
    "Clear the jam",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and man.jammed,
    objections=may_act_freely,
    key="J",
)
async def clear_jam(t: Table, man: Soldier) -> None:
    t.change(spend(t, man), jammed=False)
    announce(t, f"{man.name} clears his weapon.", "small-arms")


@action("wait", "Wait", Soldier, applies=in_action_phase, objections=may_act_freely, key="W")
async def wait(t: Table, man: Soldier) -> None:
    spend(t, man)
    confide(t, man.side, f"{man.name} waits.", "actions", otherwise=unexplained(man))


@action(
    "fight",
    "Fight",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and bool(opponents(state, man)),
    objections=may_act,
    key="C",
    gesture="target",
)
async def fight(t: Table, man: Soldier) -> None:
    foes = opponents(t.state, man)
    apart = Refusal("They are not in contact.", "close-combat")
    foe = await t.pick(
        "target", _enemies(t.state, man), by=man.side, why_not=lambda one: None if one in foes else apart
    )
    show_round(t, man, foe)
    await t.declare(f"{man.name} fights {foe.name}", "Fight")
    spend(t, man)
    await spring_mines(t)
    if in_play(t.state, man) and in_play(t.state, foe):
        await fight_round(t, man, foe)


def _grenade(state: State, man: Soldier) -> str | None:
    return next((id for id in man.explosives if tables(state).explosives[id].thrown), None)


def without(kit: tuple[str, ...], used: str) -> tuple[str, ...]:
    index = kit.index(used)
    return kit[:index] + kit[index + 1 :]


@action(
    "throw",
    "Throw a grenade",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and _grenade(state, man) is not None,
    objections=may_act_freely,
    key="T",
)
async def throw(t: Table, man: Soldier) -> None:
    grenade, most, field = _grenade(t.state, man) or "", number(t.state, "throw"), land(t.state)
    hints = tuple(one.spot for one in _enemies(t.state, man) if distance(one.spot, man.spot) <= most)
    at = await t.choose("spot", Spot(man.spot, most, hints), by=man.side, title="Throw it where?", rule="throw")
    if not field.ground.holds(at):
        raise Refusal("That is off the table.", "throw", firm=True)
    gap = await t.find("range", INCHES, lambda: distance(man.spot, at), default=0.0, note=f"of {inches(most)}")
    clear = await t.find("sight", Flag(), lambda: field.sees(man.spot, at), default=True, title="Line of sight")
    t.show(Overlay("line", (man.spot, at), text=inches(gap)), *rings(tables(t.state).explosives[grenade], at, "warn"))
    t.require(gap <= most + HAIR, f"A grenade carries {inches(most)}.", "throw")
    t.require(clear, f"{man.name} cannot see that point.", "throw")
    skill = check(t.state, man, "Skill Check", "throw")
    skill.show(t, "It strays", "On target")
    await t.declare(f"{man.name} throws a grenade", "Throw")
    t.change(spend(t, man), explosives=without(man.explosives, grenade))
    landing = "lands on target"
    if not await skill.roll(t):
        heading, away = await t.roll("stray", (BEARING, D3), faces(), by=man.side, rule="throw", origin=at)
        at = field.ground.to_edge(at, ahead(at, heading.value, away.value))
        landing = f"strays {inches(away.value)} {compass(heading.value)}"
    announce(t, f"{man.name} throws a grenade, which {landing}.", "throw", [skill.fact])
    await explode(t, grenade, at)
