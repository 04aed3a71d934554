"""What Adjust may make of a piece or of the battle. Only the fields that it changes are looked at."""

from collections.abc import Collection
from typing import Any

from umpire.engine.errors import BadInput
from umpire.engine.state import Entity, State
from umpire.engine.state.scenario import one_of
from umpire.systems.steelrift.building.recruiting import check_inside
from umpire.systems.steelrift.pieces import Battle, Model, Strike
from umpire.systems.steelrift.tables import numbers
from umpire.systems.steelrift.units import guns, unit


def vet(state: State, was: Any, now: Entity) -> None:
    tables = numbers(state)
    changed = {name for name, value in now.__dict__.items() if value != was.__dict__[name]}
    if isinstance(now, Model):
        _vet_model(state, now, changed)
    elif isinstance(now, Strike) and now.asset != was.asset:
        one_of(now.asset, tables.strikes, "off-table asset")
    elif isinstance(now, Battle):
        if now.size and "size" in changed:
            one_of(now.size, tables.sizes, "game size")
        for side in {*now.victory_points, *now.feats, now.conceded} - {*was.victory_points, *was.feats, was.conceded}:
            if side:
                one_of(side, state.sides, "side")


def _vet_model(state: State, model: Model, changed: set[str]) -> None:
    tables = numbers(state)
    for id in model.weapons if "weapons" in changed else ():
        one_of(id, [*tables.weapons, *tables.support_weapons], "weapon")
    for id in model.kit if "kit" in changed else ():
        one_of(id, [*tables.upgrades, *tables.armour_types, *tables.unit_traits], "upgrade, armour type or trait")
    for key in model.fired if "fired" in changed else ():
        one_of(
            key, [gun.key for gun in guns(state, [model, *unit(state, model)]) if gun.weapon.limited], "Limited weapon"
        )
    if "kit" in changed and not model.jump and {"jump-jets", "launch-gear"} & set(model.kit):
        raise BadInput("To Jump it also needs a distance, under Jump.")
    if "inside" in changed:
        check_inside(state, model)


def vocabulary(state: State, entity: Entity) -> dict[str, tuple[str, Collection[str]]]:
    tables, models = numbers(state), state.all(Model)
    return {
        **dict.fromkeys(("conceded", "victory_points", "feats"), ("side", state.sides)),
        "weapons": ("weapon", [*tables.weapons, *tables.support_weapons]),
        "kit": ("upgrade, armour type or trait", [*tables.upgrades, *tables.armour_types, *tables.unit_traits]),
        "asset": ("off-table asset", tables.strikes),
        "inside": ("bunker", [one.id for one in models if one.kind == "bunker"]),
        "unit": ("model", [one.id for one in models]),
    }
