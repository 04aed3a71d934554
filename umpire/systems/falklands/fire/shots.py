"""A shot of ordnance before any die is rolled: whether it may be taken, and the number that it needs."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from umpire.boards.hexes.grid import Hex
from umpire.engine.errors import Refusal
from umpire.engine.rules import Fact
from umpire.engine.state import State
from umpire.mechanics.modifiers import Modifier, Modifiers, Row, facts, summed
from umpire.systems.falklands.counters import counter, is_leg, kind, lent_by, thermal
from umpire.systems.falklands.fire.arms import in_turret_arc
from umpire.systems.falklands.fire.damage import exposed_at
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.ground.terrain import target_modifiers
from umpire.systems.falklands.pieces import Unit
from umpire.systems.falklands.rolls import ToHit, in_flash
from umpire.systems.falklands.seeing.spotting import NIGHT_SIGHT, Line, beyond_night_sight, unlit
from umpire.systems.falklands.stacks import where
from umpire.systems.falklands.tables import SMCS, Band, Counter, Weapon, charts

AIRCRAFT = ("plane", "helicopter")


@dataclass(frozen=True, slots=True)
class Shot:
    """`firer` is as it stood before it was marked, and before its turret turned."""

    state: State
    firer: Unit
    id: str
    target: Unit
    line: Line
    hexes: int
    degrading: int
    leader: Unit | None

    @property
    def weapon(self) -> Weapon:
        return charts(self.state).weapons[self.id]

    @property
    def band(self) -> Band:
        return self.weapon.band(self.hexes) or self.weapon.bands[-1]

    @property
    def row(self) -> Counter:
        return counter(self.state, self.firer)

    @property
    def thermal(self) -> bool:
        return thermal(self.state, self.firer)

    @property
    def dark(self) -> bool:
        return beyond_night_sight(self.state, self.firer, self.line.end.hex, self.hexes)

    @property
    def mark(self) -> str:
        """What it acquires: a vehicle, or the hex that men are in. Nothing, in the air or the dark."""
        if kind(self.state, self.target) in AIRCRAFT or self.dark:
            return ""
        return where(self.state, self.target) if is_leg(self.state, self.target) else self.target.id

    @property
    def acquisition(self) -> int:
        return self.firer.acquisition if (self.firer.acquired, self.firer.acquired_with) == (self.mark, self.id) else 0


FOR_THE_FIRER = Modifiers[Shot](
    "to-hit-modifiers",
    Row("Degrading hexes", lambda s: s.degrading),
    Row("Firing out of smoke", +1, lambda s: s.line.start.hex in landscape(s.state).smoke and not s.thermal),
    Row("Turret turned", +1, lambda s: s.row.kind == "vehicle" and not in_turret_arc(s.firer, s.line)),
    Row("One man firing", +1, lambda s: s.row.kind in SMCS),
    Row("Open vehicle", -1, lambda s: s.row.kind == "vehicle" and not s.firer.buttoned),
    Row("Darkness", +3, lambda s: s.dark and not s.thermal, "night"),
    Row("Darkness", +1, lambda s: s.dark and s.thermal, "thermal-night"),
    Row(
        lambda s: lent_by(s.state, s.leader).name,
        lambda s: -lent_by(s.state, s.leader).value,
        rule="leaders",
        note="leadership",
    ),
    Row(
        "Assault move",
        lambda s: 2 if s.row.kind == "vehicle" else 1,
        lambda s: s.firer.assault_move and not s.row.modern,
    ),
    Row("Ops Complete", +2, lambda s: s.firer.ops_complete and not s.row.modern),
    Row(
        lambda s: "Assault move" if s.firer.assault_move else "Ops Complete",
        +1,
        lambda s: s.row.modern and (s.firer.assault_move or s.firer.ops_complete),
        "modern-gunnery",
    ),
)
FOR_A_GROUND_TARGET = Modifiers[Shot](
    "to-hit-modifiers",
    Row("Target moving", +1, lambda s: (s.state.maybe(Unit, s.target.carrier) or s.target).moving),
    Row("Adjacent", -2, lambda s: landscape(s.state).adjacent(s.line.start, s.line.end)),
    Row("Acquisition", lambda s: -s.acquisition, rule="acquisition"),
)
FOR_AN_AIRCRAFT = Modifiers[Shot]("anti-air", Row("Target in flight", +2, lambda s: _in_flight(s.state, s.target)))


def _in_flight(state: State, unit: Unit) -> bool:
    return unit.flying or kind(state, unit) == "plane"


def cannot_launch(state: State, firer: Unit, weapon: Weapon) -> Iterator[Refusal]:
    if weapon.depletion and firer.depleted:
        yield Refusal(f"{firer.name} has no missiles left.", "missile-depletion")
    if (weapon.depletion or weapon.anti_air) and is_leg(state, firer) and landscape(state).indoors(firer.in_hex):
        rule = "blowpipe" if weapon.anti_air else "missile-limits"
        yield Refusal(f"A {weapon.name} cannot be fired from a building or bunker.", rule)


def cannot_engage(state: State, weapon: Weapon, target: Unit, over: Hex, hexes: int) -> Iterator[Refusal]:
    if weapon.anti_air and kind(state, target) not in AIRCRAFT:
        yield Refusal(f"A {weapon.name} fires only at planes and helicopters.", "blowpipe")
    if weapon.anti_air and unlit(state, over) and hexes > NIGHT_SIGHT:
        yield Refusal(f"At night a {weapon.name}'s target must be lit, or within two hexes.", "blowpipe-night")
    if not weapon.anti_air and _in_flight(state, target):
        yield Refusal(f"The {weapon.name} cannot hit {target.name} in flight.", "helicopter-flight")


def can_shoot(state: State, firer: Unit, weapon: Weapon, target: Unit, line: Line) -> bool:
    refusals = (*cannot_launch(state, firer, weapon), *cannot_engage(state, weapon, target, line.end.hex, line.range))
    return line.sight.clear and weapon.band(line.range) is not None and not refusals


def _modifiers(shot: Shot) -> list[Modifier]:
    if kind(shot.state, shot.target) in AIRCRAFT:
        return FOR_THE_FIRER.of(shot) + FOR_AN_AIRCRAFT.of(shot)
    cover = target_modifiers(shot.state, shot.target, shot.line.start, shot.thermal)
    return FOR_THE_FIRER.of(shot) + cover + FOR_A_GROUND_TARGET.of(shot)


def needs(shot: Shot) -> int:
    return shot.band.to_hit - summed(_modifiers(shot))


def to_hit_facts(shot: Shot) -> list[Fact]:
    mark = "" if shot.weapon.mark == "printed" else f"{shot.weapon.mark} value"
    dice = (
        ("Flash: lowest two of 3d6", "flash-to-hit") if in_flash(shot.state, shot.firer.side) else ("on 2d6", "to-hit")
    )
    return [
        Fact(shot.weapon.name, f"{shot.band.to_hit} or less", mark, "ordnance-counters"),
        *facts(_modifiers(shot)),
        Fact("Needs", f"{needs(shot)} or less", *dice),
    ]


def exposed(shot: Shot) -> list[Unit]:
    """One machine, or all the leg units in the hex."""
    state, target = shot.state, shot.target
    men = [one for one in exposed_at(state, where(state, target)) if one.side == target.side and is_leg(state, one)]
    return men if is_leg(state, target) else [target]


def hit_by(shot: Shot, roll: ToHit) -> list[Unit]:
    """Each by its own number."""
    return [one for one in exposed(shot) if roll.hits(needs(replace(shot, target=one)))]
