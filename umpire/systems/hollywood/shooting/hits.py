"""An attack that has been aimed: who may be its target, and what happens when it hits."""

from collections.abc import Callable, Coroutine, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from umpire.engine.dice import D6, total
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, Fact
from umpire.engine.state import State
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.rolls import at_random
from umpire.systems.hollywood.ground.bases import nearest, where
from umpire.systems.hollywood.lookups import armoured, carrier, enclosed, occupants, opponents, undercover
from umpire.systems.hollywood.pieces import Unit, Vehicle
from umpire.systems.hollywood.secrets import knows, tell
from umpire.systems.hollywood.shooting.cover import BODY, Obstacle, first_struck, gets_past
from umpire.systems.hollywood.shooting.weapons import Gun
from umpire.systems.hollywood.vehicles.damage import RESULTS, harm
from umpire.systems.hollywood.wounds import OUT, UNHURT, WOUNDED, critical, in_words, needed, roll_to_wound

MISS, JAM, STRAY, STOPPED = "Misses", "Jams", "Hits someone else", "Hits the"
DORMANT, UNSPOTTED, DAUNTED, SENT_BACK = "Fails to act", "Cannot spot it", "Loses nerve", "Is sent back"
HARMS = (UNHURT, WOUNDED, *RESULTS.values(), OUT)
Hits = list[str]
"""The ids of everyone that an attack has hit so far."""


@dataclass(frozen=True, slots=True)
class Shot:
    gun: Gun
    target: Unit
    cover: Sequence[Obstacle] = ()
    why: Sequence[Fact] = ()


@dataclass(frozen=True, slots=True)
class Attack:
    """`resolve` rolls it, given a first die if that has been rolled already. `threatened` may be Fearsome."""

    gun: Gun
    threatened: Sequence[Unit]
    resolve: Callable[[Context, Hits, int | None], Coroutine[Any, Any, str]]
    cover: Sequence[Obstacle] = ()
    first_part: Callable[[Context], Coroutine[Any, Any, str]] | None = None

    async def odds(self, c: Context) -> str:
        """What it does to the first of those threatened, which for some weapons is only its `first_part`."""
        return await (self.first_part(c) if self.first_part else self.resolve(c, [], None))

    @property
    def outcomes(self) -> tuple[str, ...]:
        return (DORMANT, UNSPOTTED, DAUNTED, SENT_BACK, JAM, MISS, *map(stopped_by, self.cover), STRAY, *HARMS)


def stopped_by(obstacle: Obstacle) -> str:
    return STRAY if obstacle.unit is not None else f"{STOPPED} {obstacle.name.removeprefix('The ')}"


def best(outcomes: Sequence[str]) -> str:
    """Any harm is better than a stray hit, and that than a miss."""
    hit = [one for one in outcomes if one not in (MISS, JAM)]
    return max((one for one in hit if one in HARMS), key=HARMS.index, default=[*hit, *outcomes, MISS][0])


def targets(state: State, side: str | None) -> list[Unit]:
    """Enemies that a side knows of, and vehicles that are not its own."""
    return [one for one in state.all(Unit) if one.active and one.side != side and knows(side, one)]


def life_is_cheap(state: State, side: str | None) -> bool:
    return state.option("life-is-cheap") in (side, "both")


def protected(state: State, target: Unit) -> Refusal | None:
    if undercover(target):
        return Refusal(f"{target.name} has not attacked, and cannot be targeted.", "distraction")
    return Refusal(f"{target.name} is inside a closed vehicle.", "crew") if enclosed(state, target) else None


def scruples(state: State, gun: Gun, target: Unit, cover: Sequence[Obstacle] = ()) -> Iterator[Refusal]:
    """Why a single shot may not be taken."""
    if refusal := protected(state, target):
        yield refusal
    riders = occupants(state, target) if isinstance(target, Vehicle) and target.body != "closed" else []
    if armoured(target) and not needed(state, gun.strength, target) and not any(knows(gun.side, one) for one in riders):
        yield Refusal(f"The {gun.name} cannot hurt {target.name}.", "vehicle-armour")
    between = [one for obstacle in cover if (one := state.maybe(Unit, obstacle.unit))]
    if life_is_cheap(state, gun.side):
        return
    if any(opponents(state, one) for one in (target, *riders)):
        yield Refusal(f"{target.name} is fighting a friend.", "life-is-cheap")
    if friend := next((one for one in between if one.side == gun.side), None):
        yield Refusal(f"{friend.name} is in the way.", "life-is-cheap")


def wound_fact(c: Context, gun: Gun, target: Unit) -> Fact:
    fact = _to_wound(c, gun, target)
    return c.fact(fact.name, fact.value, fact.note, fact.rule)


def _to_wound(c: Context, gun: Gun, target: Unit) -> Fact:
    note = f"St {gun.strength} v Grit {target.grit}{', Deadeye Shot' if gun.wound_bonus else ''}"
    note = ", ".join([note, *edge_of(c.state, gun.hands, "to-wound").notes])
    needs = in_words(needed(c.state, gun.strength, target), gun.helps_to_wound(c.state))
    return Fact("To wound", needs, note, "wound-chart")


async def follow_through(c: Context, shot: Shot) -> Unit | str:
    """Who a hit really strikes, or else the outcome if terrain stops it."""
    gun, target = shot.gun, c.now(shot.target)
    if obstacle := await first_struck(c, gun, shot.cover):
        struck = c.state.maybe(Unit, obstacle.unit)
        if struck and struck.active:
            return await _rider_or_bike(c, gun, struck)
        thing = obstacle.name if obstacle.unit is not None else f"the {obstacle.name}"
        text = f"{gun.firer.name} fires at {target.name} and hits {thing}."
        tell(c, text, "in-the-way", gun.firer, target, why=shot.why)
        return stopped_by(obstacle)
    if friend := nearest(c.state, where(c.state, gun.firer), opponents(c.state, target)):
        reading = total().then(lambda n: n <= 3, "1-3 a friend, 4-6 the target")
        if await c.roll("into-fight", D6, reading, by=gun.side, title="Shooting into a fight", rule="life-is-cheap"):
            return friend
    return await _car_or_passenger(c, gun, await _rider_or_bike(c, gun, target))


async def _rider_or_bike(c: Context, gun: Gun, target: Unit) -> Unit:
    bike = target if isinstance(target, Vehicle) else carrier(c.state, target)
    if not bike or bike.body != "bike" or not (riders := occupants(c.state, bike)):
        return target
    reading = total().then(lambda n: n <= 3, "1-3 the bike, 4-6 the rider")
    return bike if await c.roll("bike-or-rider", D6, reading, by=gun.side, rule="bike-combat") else riders[0]


async def _car_or_passenger(c: Context, gun: Gun, target: Unit) -> Unit:
    car = target if isinstance(target, Vehicle) else carrier(c.state, target)
    if not car or car.body != "open-top" or gun.trick_shot:
        return target
    aboard = [one for one in occupants(c.state, car) if knows(gun.side, one) and not one.undercover]
    if not aboard or await gets_past(c, gun.hands, "the passengers" if car is target else car.name, BODY):
        return target
    return await at_random(c, aboard, "Which passenger is hit", "open-top-target") if car is target else car


async def land(c: Context, gun: Gun, victim: Unit, hits: Hits, why: Sequence[Fact] = (), rule: str = "shoot") -> str:
    """Rolls a hit to wound. The umpire rolls for a victim whom the firer's side does not know of."""
    victim = c.now(victim)
    if not victim.active:
        return UNHURT
    hits.append(victim.id)
    by, needs = gun.hands if knows(gun.side, victim) else None, needed(c.state, gun.strength, victim)
    wounded, six = await roll_to_wound(c, gun.hands, needs, gun.wound_bonus, blind=by is None)
    extra = wounded and six and len(needs) == 1 and gun.row.kind != "fan" and await critical(c, by, victim)
    result = "a critical wound" if extra else "a wound" if wounded else "no wound"
    text = f"{gun.firer.name} hits {victim.name} with the {gun.name}: {result}."
    otherwise = f"{victim.name} is hit from somewhere unseen: {result}." if knows(None, victim) else ""
    why = why if any(one.rule == "wound-chart" for one in why) else [*why, _to_wound(c, gun, victim)]
    tell(c, text, "critical" if extra else rule, gun.firer, victim, why=why, otherwise=otherwise)
    return await harm(c, victim, wounded + extra, by.side if by and knows(None, by) else None, shooting=True)
