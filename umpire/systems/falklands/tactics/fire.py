"""What to fire at, where to search, and where to bring down the guns."""

from collections.abc import Iterator

from umpire.boards.hexes.grid import apart
from umpire.engine.fields import Pick
from umpire.engine.rules import Request
from umpire.engine.rules.tactics import Idea
from umpire.engine.state import State
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import summed
from umpire.systems.falklands.counters import counter, is_leg, kind, leadership
from umpire.systems.falklands.fire.arms import holding_fire, ordnance_of, sources
from umpire.systems.falklands.fire.direct import HOLD, can_harm
from umpire.systems.falklands.fire.shots import can_shoot
from umpire.systems.falklands.fire.support import CANCEL
from umpire.systems.falklands.ground.sight import OPEN, landscape
from umpire.systems.falklands.ground.terrain import armour, target_modifiers
from umpire.systems.falklands.pieces import ObjectiveHex, Place, Sighting, Unit, battle, headquarters, hex_of
from umpire.systems.falklands.seeing.spotting import aim, is_spotted, line_to, spotted_enemies, unlit
from umpire.systems.falklands.stacks import enemies_in, enemies_of, friends_in, on_map
from umpire.systems.falklands.tables import RIFLES


def weight(state: State, unit: Unit) -> float:
    """What it is worth to shake it, or to hit it again."""
    usual = {"squad": 1, "half-squad": 0.7, "team": 0.9, "vehicle": 1.5, "helicopter": 2}.get(kind(state, unit), 0.4)
    return usual * (0.5 if unit.shaken else 1)


def beats(edge: float) -> float:
    """Roughly, the chance that an attack with this much in hand wins the roll and the target fails its check."""
    return min(0.9, max(0.0, (edge + 3) / 9))


def shots(state: State, unit: Unit) -> Iterator[Idea]:
    if not unit.hex or any(holding_fire(state, unit)):
        return
    stack = [one for one in friends_in(state, unit.place, unit.side) if not one.marked and not one.shaken]
    helpers = [one for one in stack if one.id != unit.id and is_leg(state, one) and is_leg(state, unit)]
    weapons = ordnance_of(state, unit)
    for foe in spotted_enemies(state, unit.nation):
        if not foe.hex or friends_in(state, foe.place, unit.side) or not (line := aim(state, unit, foe)).sight.clear:
            continue
        there = sum(weight(state, one) for one in enemies_in(state, foe.place, unit.side)) or weight(state, foe)
        if (own := sources(state, unit, line.range)) and can_harm(state, unit, foe):
            power = sum(one.firepower for one in own) + 2 * (line.range == 1) + foe.moving - len(line.sight.degrading)
            power += sum(leadership(state, one) + len(sources(state, one, line.range)) for one in helpers)
            power += edge_of(state, unit, "fire").bonus - edge_of(state, foe, "damage-check").bonus // 2
            cover = summed([*target_modifiers(state, foe, line.start), *armour(state, foe)])
            yield Idea(beats(power - cover) * there, "fire", {"target": foe.id})
        for id, weapon in weapons.items():
            if can_shoot(state, unit, weapon, foe, line):
                value = 0.5 * there * (beats(weapon.explosive) if is_leg(state, foe) else 1)
                action = "gun" if id == counter(state, unit).gun else "launcher"
                yield Idea(value, action, {"target": foe.id, "weapon": id})


def suspected(state: State, side: str | None) -> list[Place]:
    """Where the enemy is seen, was last seen, or has an objective to hold."""
    seen = [one.place for one in enemies_of(state, side) if is_leg(state, one)]
    lost = [one.place for one in state.all(Sighting) if state.clock.turn - one.turn < 2]
    attacks = side == battle(state).attacker
    held = [one.hex for one in state.all(ObjectiveHex) if attacks and one.holder != side]
    return list(dict.fromkeys((*seen, *lost, *held)))


def _blast(state: State, side: str | None, hex: str, radius: int) -> float:
    """Who would be caught within a radius."""
    hit = sum(apart(hex, hex_of(place)) <= radius for place in suspected(state, side))
    return hit - 2 * sum(apart(hex, one.in_hex) <= radius for one in on_map(state, side))


def support(state: State, unit: Unit) -> Iterator[Idea]:
    side, what = unit.nation, kind(state, unit)
    if what == "plane":
        for foe in enemies_of(state, side):
            there = sum(weight(state, one) for one in enemies_in(state, foe.place, side))
            yield Idea(there * (not friends_in(state, foe.place, side)), "strike", {"target": foe.id})
    if not unit.hex or unit.marked or unit.shaken:
        return
    places = suspected(state, side)
    in_sight = [place for place in places if line_to(state, unit, place).sight.clear]
    hidden = [one for one in in_sight if landscape(state).concealment(hex_of(one)) != OPEN]
    yield from (Idea(0.12, "spot", {"hex": place}) for place in hidden if not is_spotted(state, side, place))
    if what == "leader" and headquarters(state, side).missions:
        yield from (Idea(_blast(state, side, hex, 2), "artillery", {"hex": hex}) for hex in map(hex_of, in_sight))
    if what == "leader" and any(unlit(state, hex_of(one)) and apart(unit.hex, hex_of(one)) in (3, 4) for one in places):
        yield Idea(0.1, "starshell")


def best_hex(state: State, request: Request) -> str | None:
    """Whatever is being aimed or placed, it is best near where the enemy may be."""
    places = suspected(state, request.by)
    if not isinstance(request.field, Pick) or not places or request.rule == "melee-locked":
        return None
    apart_from = 4 if request.rule == "snipers" else 0

    def drawbacks(place: Place) -> int:
        return abs(min(apart(hex_of(place), hex_of(one)) for one in places) - apart_from)

    return min((one.value for one in request.field.options if not one.why_not), key=drawbacks, default=None)


def barrage_centre(state: State, request: Request) -> str:
    options = request.field.options if isinstance(request.field, Pick) else ()
    values = {one.value: _blast(state, request.by, one.value, 1) for one in options if one.value != CANCEL}
    return max({CANCEL: 0.5, **values}.items(), key=lambda pair: pair[1])[0]


def reaction(state: State, request: Request) -> str:
    """The attacker's rifles keep their turn for the advance. Anyone else fires, the nearest to an enemy first."""
    movers = [one.in_hex for one in enemies_of(state, request.by) if one.moving]
    firers = {}
    for option in request.field.options if isinstance(request.field, Pick) else ():
        if (unit := state.maybe(Unit, option.value.partition(":")[0])) and (
            request.by != battle(state).attacker or kind(state, unit) not in RIFLES or ":" in option.value
        ):
            firers[option.value] = min((apart(unit.hex, hex) for hex in movers if unit.hex), default=9)
    return min(firers, key=lambda value: firers[value], default=HOLD)
