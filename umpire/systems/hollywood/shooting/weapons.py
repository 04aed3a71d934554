"""Who may fire what, and how far."""

from collections.abc import Iterator
from dataclasses import dataclass

from umpire.boards.plane import HAIR
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics.missions.special import edge_of
from umpire.mechanics.modifiers import Modifiers, Row, summed
from umpire.systems.hollywood.lookups import armoured, carrier, enclosed, gunner, has, occupants
from umpire.systems.hollywood.noise import heard_from
from umpire.systems.hollywood.pieces import Model, Unit, Vehicle
from umpire.systems.hollywood.tables import WeaponRow, tables
from umpire.systems.hollywood.turn.goes import its_go
from umpire.systems.hollywood.wounds import shield_in_hand

BARS = {
    "dive-for-cover": "dived for cover",
    "door-roll": "has been busy with the door",
    "seat-swap": "changed seats",
    "vehicle-move": "went too fast to fire",
    "thrown-rider": "was thrown",
    "lobotomised": "failed the test to act",
}
UNTRAINED, CREW_STRENGTH = 6, 3
"""The score to hit of a gunner who has no Shootin', and the Strength of a vehicle's own crew."""
TEMPLATES = ("spread", "blast", "grenade")
TO_WOUND: "Modifiers[Gun]" = Modifiers(
    "deadeye-shot", Row("Deadeye Shot", 1, when=lambda gun: has(gun.hands, "deadeye-shot") and gun.id != "scattergun")
)


@dataclass(frozen=True, slots=True)
class Gun:
    """A weapon, the piece that carries it, and whoever pulls the trigger: a gunner, or else the piece itself."""

    id: str
    row: WeaponRow
    firer: Unit
    hands: Unit

    @property
    def name(self) -> str:
        return self.row.name

    @property
    def side(self) -> str | None:
        return self.firer.side

    @property
    def needs(self) -> int:
        return self.hands.shootin or UNTRAINED

    def hits_on(self, state: State) -> int:
        """The least that its die must show, with any special rule."""
        return max(1, self.needs - edge_of(state, self.hands, "to-hit").bonus)

    def helps_to_wound(self, state: State) -> int:
        """Its `wound_bonus`, with any special rule."""
        return self.wound_bonus + edge_of(state, self.hands, "to-wound").bonus

    @property
    def strength(self) -> int:
        return self.row.strength or self._own_strength

    @property
    def _own_strength(self) -> int:
        return self.hands.strength if isinstance(self.hands, Model) else CREW_STRENGTH

    @property
    def reach(self) -> float:
        if self.row.kind == "grenade":
            return self.row.range * self._own_strength
        return self.row.scoped if self.row.scoped and "scope" in self.firer.equipment else self.row.range

    @property
    def shots(self) -> int:
        """A burst needs the firer to have stood still."""
        return 1 if self.row.kind == "shot" and self.firer.spent else self.row.shots

    @property
    def wound_bonus(self) -> int:
        return summed(TO_WOUND.of(self))

    @property
    def trick_shot(self) -> bool:
        return has(self.hands, "trick-shot") and self.row.rifle

    @property
    def is_grenade(self) -> bool:
        return self.row.kind == "grenade" or self.row.launched

    @property
    def can_jam(self) -> bool:
        return self.row.jams and self.row.kind in ("shot", "blast")

    @property
    def noise(self) -> str:
        if self.row.kind in ("blast", "grenade"):
            return "1 + 3"
        return "none" if self.row.silent else "1"


def guns(state: State, unit: Unit) -> list[Gun]:
    """Its ranged weapons, and then their other ways of firing."""
    weapons = tables(state).weapons
    hands = (gunner(state, unit) if isinstance(unit, Vehicle) else None) or unit
    known = [id for id in dict.fromkeys(unit.equipment) if id in weapons]
    carried = [id for id in known if weapons[id].kind not in ("melee", "gear")]
    modes = [id for id, row in weapons.items() if row.mode_of in carried and id not in unit.used]
    return [Gun(id, weapons[id], unit, hands) for id in (*carried, *modes)]


def unready(state: State, gun: Gun) -> Refusal | None:
    firer, row = gun.firer, gun.row
    if (row.mode_of or gun.id) in firer.reloading:
        return Refusal(f"The {gun.name} must be reloaded.", "reload")
    if not isinstance(firer, Model):
        return None
    if row.kind == "shield" and not shield_in_hand(state, firer):
        return Refusal("The shield lies where it fell.", "shield-drop")
    if row.penalty == "full" and firer.spent:
        return Refusal(f"The {gun.name} cannot fire after any move.", "move-penalty")
    if row.penalty == "half" and (firer.spent > 0.5 + HAIR or firer.leapt):
        return Refusal(f"The {gun.name} cannot fire after more than half a move, a jump or a climb.", "move-penalty")
    return None


def one_weapon_only(state: State, unit: Unit) -> Vehicle | None:
    """The car that it is in, if that has moved this turn."""
    car = carrier(state, unit)
    return car if armoured(car) and car.moved else None


def may_shoot(state: State, unit: Unit) -> Iterator[Refusal]:
    weapons = guns(state, unit)
    hands = weapons[0].hands if weapons else unit
    yield from its_go(state, unit, "shoot")
    if unit.fired or hands.fired:
        yield Refusal(f"{unit.name} has had this Shoot phase.", "shoot")
    for one in (unit, hands):
        if one.barred:
            yield Refusal(f"{one.name} {BARS.get(one.barred, 'cannot fire')} this turn.", one.barred)
    if isinstance(unit, Model):
        if unit.fighting:
            yield Refusal(f"{unit.name} is in a fight.", "charge")
        if unit.prone:
            yield Refusal(f"{unit.name} is prone.", "prone")
        if (car := one_weapon_only(state, unit)) and any(one.fired for one in (car, *occupants(state, car))):
            yield Refusal(f"{car.name} has moved, and only one weapon fires from it.", "vehicle-move")
        if enclosed(state, unit):
            yield Refusal("Personal weapons cannot fire from a closed vehicle.", "passenger-fire")
    elif isinstance(unit, Vehicle):
        if unit.disabled or state.clock.turn in unit.silenced:
            yield Refusal(f"{unit.name} is too damaged to fire.", "vehicle-damage")
        if not unit.crewed and hands is unit:
            yield Refusal(f"Nobody is at the guns of {unit.name}.", "crew")
    problems = [unready(state, gun) for gun in weapons]
    if problems and all(problems) and problems[0]:
        yield problems[0]


def spend_phase(c: Context, gun: Gun) -> None:
    c.change(gun.firer, fired=True)
    c.change(gun.hands, fired=True)


def discharge(c: Context, gun: Gun) -> None:
    """Everything that firing does to the firer: its ammunition, its disguise and its noise."""
    firer, row = c.now(gun.firer), gun.row
    if row.kind == "grenade" and gun.id in firer.equipment:
        left = list(firer.equipment)
        left.remove(gun.id)
        c.change(firer, equipment=tuple(left))
    if row.kind == "fan":
        unload(c, gun)
    if row.once:
        c.change(firer, used=(*firer.used, gun.id))
    if isinstance(firer, Model):
        c.change(firer, undercover=False)
    if not row.silent:
        heard_from(c, "throw" if row.kind == "grenade" else "shot", gun.side, firer)


def unload(c: Context, gun: Gun) -> None:
    c.change(gun.firer, reloading=(*c.now(gun.firer).reloading, gun.row.mode_of or gun.id))
