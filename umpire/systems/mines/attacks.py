"""A man's attacks on his card: fire, aim, throw and fight."""

from collections.abc import Iterator

from umpire.boards.plane import HAIR, ahead, distance
from umpire.engine.dice import BEARING, D3, faces
from umpire.engine.errors import Refusal
from umpire.engine.fields import INCHES, Flag, Option, Pick, PickMany, Spot
from umpire.engine.rules import Context, action, piece_option
from umpire.engine.scene import Overlay
from umpire.engine.state import State
from umpire.engine.words import compass, inches, listed
from umpire.mechanics.visibility import confide
from umpire.systems.mines.activation import in_action_phase, may_act, may_act_freely, spend, unexplained, use_action
from umpire.systems.mines.blast import chain, explode, rings
from umpire.systems.mines.checks import check
from umpire.systems.mines.combat import fight_round, show_round, spring_mines
from umpire.systems.mines.fire import RESULTS, against_target, line_up, report_of_gun, shoot, worst_result
from umpire.systems.mines.forces import figures, in_play, members, opponents, tell, unit_of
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


async def _target(c: Context, man: Soldier) -> Figure:
    state = c.state
    return await c.pick(
        "target",
        _enemies(state, man),
        by=man.side,
        why_not=lambda one: next(against_target(state, man, one), None),
        title="Fire at which?",
    )


@action("fire", "Fire", Soldier, applies=in_action_phase, objections=may_fire, key="S", gesture="target")
async def fire(c: Context, man: Soldier) -> None:
    target = await _target(c, man)
    shot = await line_up(c, man, target)
    c.forecast("Odds", lambda c: worst_result(c, shot), RESULTS)
    await c.declare(f"{man.name} fires at {target.name}", "Fire")
    spend(c, man)
    await shoot(c, shot)


@action("group-fire", "Group fire", Soldier, applies=in_action_phase, objections=may_fire, key="O", gesture="group")
async def group_fire(c: Context, first: Soldier) -> None:
    """Each man uses one action, and those whose turn comes after the target has fallen keep theirs."""
    options = tuple(piece_option(man, next(may_fire(c.state, man), None)) for man in members(c.state, first.unit))
    ready = [option.value for option in options if not option.why_not]
    group = await c.choose("group", PickMany(options, 1), by=first.side, default=ready, title="Who fires?")
    firers = [c.state.get(Soldier, id) for id in group]
    target = await _target(c, firers[0])
    shots = [await line_up(c, man, target) for man in firers]
    await c.declare(f"Fire at {target.name}: {listed(man.name for man in firers)}", "Fire")
    for shot in shots:
        if in_play(c.state, target) and in_play(c.state, shot.firer) and not c.now(shot.firer).broken:
            use_action(c, shot.firer)
            await shoot(c, shot)


@action("record", "Record result", Soldier, applies=in_action_phase, objections=may_act, key="R", umpires=True)
async def record(c: Context, man: Soldier) -> None:
    """A shot or a round that the players have rolled for themselves."""
    target = await c.pick("target", _enemies(c.state, man), by=None, title=f"Whom did {man.name} attack?")
    results = [Option(id, row.name) for id, row in tables(c.state).effects.items()]
    field = Pick((Option(NO_EFFECT, "A miss, or no effect"), *results))
    effect = await c.choose("result", field, by=None, title=f"What happened to {target.name}?", rule="effects-chart")
    spend(c, man)
    fought = target in opponents(c.state, man)
    tell(c, f"{man.name} {'fights' if fought else 'fires at'} {target.name}.", "actions")
    if not fought:
        report_of_gun(c, man)
    await suffer(c, target, effect)
    await chain(c)


@action("aim", "Aim", Soldier, applies=in_action_phase, objections=may_act_freely, key="A")
async def aim(c: Context, man: Soldier) -> None:
    c.change(spend(c, man), aiming=True)
    tell(c, f"{man.name} takes aim.", "small-arms")


@action(
    "clear-jam",
    "Clear the jam",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and man.jammed,
    objections=may_act_freely,
    key="J",
)
async def clear_jam(c: Context, man: Soldier) -> None:
    c.change(spend(c, man), jammed=False)
    tell(c, f"{man.name} clears his weapon.", "small-arms")


@action("wait", "Wait", Soldier, applies=in_action_phase, objections=may_act_freely, key="W")
async def wait(c: Context, man: Soldier) -> None:
    spend(c, man)
    confide(c, man.side, f"{man.name} waits.", "actions", otherwise=unexplained(man))


@action(
    "fight",
    "Fight",
    Soldier,
    applies=lambda state, man: in_action_phase(state, man) and bool(opponents(state, man)),
    objections=may_act,
    key="C",
    gesture="target",
)
async def fight(c: Context, man: Soldier) -> None:
    foes = opponents(c.state, man)
    apart = Refusal("They are not in contact.", "close-combat")
    foe = await c.pick(
        "target", _enemies(c.state, man), by=man.side, why_not=lambda one: None if one in foes else apart
    )
    show_round(c, man, foe)
    await c.declare(f"{man.name} fights {foe.name}", "Fight")
    spend(c, man)
    await spring_mines(c)
    if in_play(c.state, man) and in_play(c.state, foe):
        await fight_round(c, man, foe)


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
async def throw(c: Context, man: Soldier) -> None:
    grenade, most, field = _grenade(c.state, man) or "", number(c.state, "throw"), land(c.state)
    hints = tuple(one.spot for one in _enemies(c.state, man) if distance(one.spot, man.spot) <= most)
    at = await c.choose("spot", Spot(man.spot, most, hints), by=man.side, title="Throw it where?", rule="throw")
    if not field.ground.holds(at):
        raise Refusal("That is off the table.", "throw", firm=True)
    gap = await c.find("range", INCHES, lambda: distance(man.spot, at), default=0.0, note=f"of {inches(most)}")
    clear = await c.find("sight", Flag(), lambda: field.sees(man.spot, at), default=True, title="Line of sight")
    c.show(Overlay("line", (man.spot, at), text=inches(gap)), *rings(tables(c.state).explosives[grenade], at, "warn"))
    c.require(gap <= most + HAIR, f"A grenade carries {inches(most)}.", "throw")
    c.require(clear, f"{man.name} cannot see that point.", "throw")
    skill = check(c.state, man, "Skill Check", "throw")
    skill.show(c, "It strays", "On target")
    await c.declare(f"{man.name} throws a grenade", "Throw")
    c.change(spend(c, man), explosives=without(man.explosives, grenade))
    landing = "lands on target"
    if not await skill.roll(c):
        heading, away = await c.roll("stray", (BEARING, D3), faces(), by=man.side, rule="throw", origin=at)
        at = field.ground.to_edge(at, ahead(at, heading.value, away.value))
        landing = f"strays {inches(away.value)} {compass(heading.value)}"
    tell(c, f"{man.name} throws a grenade, which {landing}.", "throw", [skill.fact])
    await explode(c, grenade, at)
