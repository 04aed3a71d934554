"""Quick estimates of what a shot or a fight would achieve."""

import math
from collections.abc import Iterator

from umpire.boards.plane import distance, from_segment
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import State
from umpire.mechanics.missions.special import edge_of
from umpire.systems.hollywood.ground.bases import between, located, place_of, where
from umpire.systems.hollywood.ground.sight import sight
from umpire.systems.hollywood.lookups import carrier, has, models, opponents, stealthy
from umpire.systems.hollywood.pieces import ALLIES, Model, Unit, Vehicle
from umpire.systems.hollywood.shooting.actions import longest
from umpire.systems.hollywood.shooting.cover import terrain_between
from umpire.systems.hollywood.shooting.hits import life_is_cheap, protected, targets
from umpire.systems.hollywood.shooting.templates import spread_needs
from umpire.systems.hollywood.shooting.weapons import TEMPLATES, Gun, guns, may_shoot, unready
from umpire.systems.hollywood.tactics.errands import prize
from umpire.systems.hollywood.wounds import needed

MOST_FOES = 6


def worth(unit: Unit, key: Unit | None) -> float:
    """Of one wound on it."""
    usual = 2 if isinstance(unit, Vehicle) else 1.4 if isinstance(unit, Model) and unit.hero else 1
    return usual * (4 if key and key.side == unit.side and unit.id in (key.id, getattr(key, "aboard", None)) else 1)


def wounds(state: State, striker: Unit, strength: int, target: Unit, bonus: int = 0) -> float:
    needs, edge = needed(state, strength, target), edge_of(state, striker, "to-wound")
    return math.prod(edge.passing(7 - need + bonus + edge.bonus) / 6 for need in needs) if needs else 0


def chance(state: State, gun: Gun, target: Unit) -> float:
    """The wounds to expect from a shot in the open."""
    kind, car = gun.row.kind, carrier(state, target)
    needs = 6 if kind == "fan" else spread_needs(state, gun) if kind == "spread" else gun.hands.shootin
    edge = edge_of(state, gun.hands, "to-hit")
    hits = gun.shots / 6 * edge.passing(7 - (needs or 7) + edge.bonus * (kind != "fan"))
    return hits * wounds(state, gun.hands, gun.strength, target, gun.wound_bonus) * (0.5 if car else 1)


def foes_of(state: State, unit: Unit) -> list[Unit]:
    """The nearest enemies that can be attacked, with the one that matters most first."""
    at, key = where(state, unit), prize(state)
    foes = [one for one in targets(state, unit.side) if one.side and not protected(state, one)]
    return sorted(foes, key=lambda one: (one is not key, distance(at, where(state, one))))


def keeps_quiet(state: State, unit: Unit) -> bool:
    """Until a guard has shouted, the Allies have nothing to gain by noise."""
    return stealthy(state) and unit.side == ALLIES and not any(one.alerted for one in models(state, "axis"))


def usable(state: State, unit: Unit) -> list[Gun]:
    quiet = keeps_quiet(state, unit)
    return [gun for gun in guns(state, unit) if (gun.row.silent or not quiet) and not unready(state, gun)]


def shots(state: State, unit: Unit) -> Iterator[Idea]:
    """A spy keeps her cover unless the shot is at the one that matters."""
    weapons, key, start = usable(state, unit), prize(state), place_of(state, unit)
    if not weapons or any(may_shoot(state, unit)):
        return
    placed, found, most = located(state, [unit]), 0, max(map(longest, weapons))
    for foe in foes_of(state, unit):
        end = place_of(state, foe)
        if found == MOST_FOES or (isinstance(unit, Model) and unit.undercover and foe is not key):
            return
        if placed and (distance(start.at, end.at) > most + 5 or not sight(state).shows(start, end)):
            continue
        if placed and _friend_between(state, unit, foe):
            continue
        gap = between(state, unit, foe) if placed else None
        if bearing := [gun for gun in weapons if gap is None or _bears(gun, gap)]:
            found += 1
            gun = max(bearing, key=lambda one: chance(state, one, foe))
            cover = terrain_between(state, start, end, 0.5) if placed and gun.row.kind not in TEMPLATES else ()
            value = chance(state, gun, foe) * worth(foe, key) * math.prod((7 - one.needs) / 6 for one in cover)
            value *= 0.3 if opponents(state, foe) else 1
            yield Idea(value, "shoot", {"target": foe.id, "weapon": gun.id})


def _friend_between(state: State, unit: Unit, foe: Unit) -> bool:
    start, end = where(state, unit), where(state, foe)
    friends = () if life_is_cheap(state, unit.side) else models(state, unit.side)
    friends = [one for one in friends if one.level == unit.level == foe.level]
    return any(one.at and one.id != unit.id and from_segment(one.at, start, end) < 0.8 * one.radius for one in friends)


def _bears(gun: Gun, gap: float) -> bool:
    return max(gun.row.minimum, 2 if gun.row.kind in ("blast", "grenade") else 0) <= gap <= longest(gun)


def fight(state: State, model: Model, foe: Unit) -> float:
    """What a charge should gain, less what it should lose."""
    key = prize(state)
    if not isinstance(foe, Model):
        return wounds(state, model, model.strength, foe) * model.attacks * worth(foe, key)
    ours = model.attacks + len(foe.engaged) + has(model, "fury")
    knack = (edge_of(state, model, "fight").bonus - edge_of(state, foe, "fight").bonus) / 8
    wins = min(0.9, max(0, ours / (ours + foe.attacks) + (0.08 if model.fightin > foe.fightin else -0.08) + knack))
    dealt = min(foe.wounds, model.attacks * wounds(state, model, model.strength, foe)) * worth(foe, key)
    taken = foe.attacks * wounds(state, foe, foe.strength, model) * worth(model, key) / max(1, model.wounds)
    return (wins * dealt - (1 - wins) * taken) * (0.5 if foe.aboard else 1)
