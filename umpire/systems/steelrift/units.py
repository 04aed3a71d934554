"""Units: a lone model or a squadron, with its weapons, its criticals and its worth."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.mechanics import pieces
from umpire.systems.steelrift.pieces import Model
from umpire.systems.steelrift.tables import Weapon, for_rank, numbers


def fielded(state: State, side: str | None = None) -> list[Model]:
    """The models on the table: one side's, or everyone's."""
    return pieces.fielded(state, Model, side)


def enemies(state: State, side: str | None) -> list[Model]:
    return [model for model in fielded(state) if model.side != side]


def together(a: Model, b: Model) -> bool:
    """Whether two models are of one unit."""
    return a.id == b.id or (a.in_squadron and (a.side, a.kind, a.squadron) == (b.side, b.kind, b.squadron))


def unit(state: State, model: Model) -> list[Model]:
    """What is left on the table of a model's unit, leader first."""
    if not model.in_squadron:
        now = state.maybe(Model, model.id)
        return [now] if now and now.in_play else []
    return sorted((one for one in fielded(state) if together(model, one)), key=lambda one: not one.leader)


def leaders(models: list[Model]) -> list[Model]:
    """One model for each unit among these."""
    found: list[Model] = []
    for model in sorted(models, key=lambda one: one.in_squadron and not one.leader):
        if not any(together(model, one) for one in found):
            found.append(model)
    return found


def unit_name(model: Model) -> str:
    if not model.in_squadron:
        return model.name
    return f"{model.squadron or ('Ultra-Light' if model.kind == 'ultra-light' else 'Vehicle')} squadron"


def mark(c: Context, model: Model, **fields: Any) -> None:
    """Changes every model of a unit."""
    for one in unit(c.state, model):
        c.change(one, **fields)


def carriers(models: list[Model], kit: str) -> list[Model]:
    return [model for model in models if kit in model.kit]


def ready(state: State, side: str | None) -> list[Model]:
    """A side's models that have yet to activate. Infantry never do, nor does a model that has no side."""
    return [model for model in fielded(state, side) if model.side and not model.activated and model.kind != "infantry"]


def lost_units(state: State, side: str) -> list[Model]:
    """For each destroyed unit, its leader: the model that fell last."""
    dead = [model for model in state.all(Model) if model.side == side and model.lost]
    return leaders([model for model in dead if not unit(state, model)])


@dataclass(frozen=True, slots=True)
class Criticals:
    slowed: bool = False
    weakened: bool = False
    crippled: bool = False


def thresholds(state: State, model: Model) -> tuple[int, int, int]:
    """The structure that a model must lose to be slowed, weakened and crippled. 0 is never."""
    rows = [row for row in numbers(state).criticals.values() if row.structure <= model.full_structure]
    if not model.is_hev or not rows:
        return 0, 0, 0
    row = max(rows, key=lambda row: row.structure)
    return row.slowed, row.weakened, row.crippled


def criticals(state: State, model: Model) -> Criticals:
    lost = model.full_structure - model.structure
    return Criticals(*(0 < needed <= lost for needed in thresholds(state, model))) if lost else Criticals()


def speed(state: State, model: Model, *, jumping: bool = False) -> float:
    inches = model.jump if jumping else model.move
    return max(0, inches - 1) if criticals(state, model).slowed else inches


@dataclass(frozen=True, slots=True)
class Gun:
    """One copy of an HE-V's weapon, or all of a squadron's like weapons. `key` counts its Limited uses."""

    key: str
    name: str
    weapon: Weapon
    bearers: tuple[Model, ...]

    @property
    def left(self) -> int | None:
        spent = max(model.fired.get(self.key, 0) for model in self.bearers)
        return max(0, self.weapon.limited - spent) if self.weapon.limited else None

    @property
    def is_melee(self) -> bool:
        return for_rank(self.weapon.melee, self.bearers[0].rank) > 0


def guns(state: State, models: list[Model]) -> list[Gun]:
    found: dict[str, Gun] = {}
    for model in models:
        copies: Counter[str] = Counter()
        for id in model.weapons:
            if weapon := numbers(state).weapon(id):
                copies[id] += 1
                key, name = id, weapon.name
                if copies[id] > 1:
                    key, name = f"{id}-{copies[id]}", f"{name} {copies[id]}"
                found[key] = Gun(key, name, weapon, (*(found[key].bearers if key in found else ()), model))
    return list(found.values())


def damage_rating(state: State, weapon: Weapon, firers: Sequence[Model]) -> int:
    """A weapon's damage from all the models that fire it, after criticals."""
    damage = sum(for_rank(weapon.damage, one.rank) for one in firers)
    return max(1, damage - 1 if criticals(state, firers[0]).weakened else damage)


def melee_value(state: State, hev: Model) -> int:
    return max((for_rank(gun.weapon.melee, hev.rank) for gun in guns(state, [hev])), default=0)
