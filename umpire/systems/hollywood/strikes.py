"""The end of a fight: backing away, being trapped, and the winners' blows."""

from collections.abc import Sequence

from umpire.boards.measured.ground import ground
from umpire.boards.plane import HAIR, ahead, bearing, distance
from umpire.engine.fields import Flag
from umpire.engine.rules import Context, Fact
from umpire.engine.state import Point, State
from umpire.systems.hollywood.cover import gets_past
from umpire.systems.hollywood.damage import harm
from umpire.systems.hollywood.measuring import barrier, half_width, standing_near, to_point, where
from umpire.systems.hollywood.movement import body
from umpire.systems.hollywood.pieces import Model, Unit, carrier, has
from umpire.systems.hollywood.secrets import tell
from umpire.systems.hollywood.tables import WeaponRow, tables
from umpire.systems.hollywood.watching import go
from umpire.systems.hollywood.wounds import armoured, chart, in_words, needed, roll_to_wound

TURNS = (0, 30, -30, 60, -60)


def hand_weapons(state: State, model: Model) -> list[WeaponRow]:
    weapons = tables(state).weapons
    return [weapons[id] for id in model.equipment if id in weapons and weapons[id].kind == "melee"]


def attacks(model: Model) -> int:
    return model.attacks + (model.charged and has(model, "fury"))


def blow(state: State, model: Model, victim: Unit) -> tuple[int, ...]:
    """What a model's strike needs to wound."""
    weapons = hand_weapons(state, model)
    rends = any(one.hurts_vehicles for one in weapons)
    needs = chart(state, model.strength, victim.grit) if rends else needed(state, model.strength, victim)
    limits = [(one.wounds_on,) for one in weapons if one.wounds_on and (one.hurts_vehicles or not armoured(victim))]
    return min([*limits, *[needs] * bool(needs)], default=())


def _in_the_way(state: State, mover: Unit, end: Point, ignoring: Sequence[str] = ()) -> list[Unit] | None:
    """The bases where a step would end, or None if terrain or the edge stops it."""
    start, table, radius = where(state, mover), ground(state), half_width(mover)
    if not table.holds(end, radius) or not table.barrier(barrier).clear(
        start, ahead(end, bearing(start, end), radius - 0.1)
    ):
        return None
    others = [one for one in standing_near(state, end, 2) if one.id != mover.id and one.id not in ignoring]
    return [one for one in others if to_point(state, one, end) < radius - 5 * HAIR]


def _retreat(state: State, loser: Model, winners: Sequence[Model]) -> list[tuple[Unit, Point]] | None:
    """The loser's step of 1″, after that of a friend who makes room if one must. None if it is trapped."""
    mover = body(state, loser)
    start, places = where(state, mover), [where(state, one) for one in winners]
    away = bearing((sum(x for x, _ in places) / len(places), sum(y for _, y in places) / len(places)), start)
    ways = [(away + turn, ahead(start, away + turn, 1)) for turn in TURNS]
    blockers = [_in_the_way(state, mover, end) for _, end in ways]
    if [] in blockers:
        return [(mover, ways[blockers.index([])][1])]
    for (heading, end), blocking in zip(ways, blockers, strict=True):
        friend = blocking[0] if blocking and len(blocking) == 1 else None
        if isinstance(friend, Model) and friend.side == loser.side and not friend.engaged:
            for aside in (ahead(where(state, friend), heading + turn, 1) for turn in TURNS):
                clear = distance(aside, end) >= friend.radius + half_width(mover) - 5 * HAIR
                if clear and _in_the_way(state, friend, aside, [mover.id]) == []:
                    return [(friend, aside), (mover, end)]
    return None


async def back_away(c: Context, loser: Model, winners: Sequence[Model]) -> bool:
    """Whether it is trapped instead."""
    if armoured(body(c.state, loser)):
        return False
    steps = [] if c.state.measuring == "none" else _retreat(c.state, loser, winners)
    trapped = loser.prone or await c.find(
        "trapped",
        Flag(),
        lambda: steps is None,
        default=False,
        about=loser,
        title=f"{loser.name} is trapped",
        rule="trapped",
        fresh=True,
    )
    for mover, end in () if trapped else steps or ():
        await go(c, mover, [where(c.state, mover), end])
    if trapped:
        tell(c, f"{loser.name} cannot back away, and is trapped.", "prone-fight" if loser.prone else "trapped", loser)
    return trapped


async def strike_home(
    c: Context, winner: Model, losers: Sequence[Unit], trapped: Sequence[str] = (), barrier_roll: int = 0
) -> None:
    left = attacks(winner)
    while left and (standing := [one for one in _marks(c, losers) if blow(c.state, winner, one)]):
        left -= 1
        victim = await c.pick(
            "strike", standing, by=winner.side, title=f"Who does {winner.name} strike?", rule="strikes"
        )
        for _ in range(2 if victim.id in trapped else 1):
            if c.now(victim).active:
                left += await _strike(c, winner, victim, barrier_roll)


def _marks(c: Context, losers: Sequence[Unit]) -> list[Unit]:
    """The losers who are left, and their bikes."""
    standing = [c.now(one) for one in losers if c.now(one).active]
    return [*standing, *(bike for one in standing if (bike := carrier(c.state, one)) and bike.body == "bike")]


async def _strike(c: Context, winner: Model, victim: Unit, barrier_roll: int) -> bool:
    """Whether it earns another."""
    if barrier_roll and not await gets_past(c, winner, "the barrier", barrier_roll):
        tell(c, f"{winner.name}'s blow at {victim.name} strikes the barrier.", "defended-barrier", winner)
        return False
    needs = blow(c.state, winner, victim)
    wounded, six = await roll_to_wound(c, winner, needs)
    again = six and has(winner, "dirty-fighter")
    why = [Fact("To wound", in_words(needs), f"St {winner.strength} v Grit {victim.grit}", "wound-chart")]
    result = "a wound" if wounded else "no wound"
    text = f"{winner.name} strikes {victim.name}: {result}{', and a dirty blow to follow' * again}."
    tell(c, text, "dirty-fighter" if again else "strikes", winner, why=why)
    await harm(c, victim, wounded, winner.side)
    return again
