"""Reads a side's pieces back as the force that the hangar would build them from."""

from umpire.engine.state import State
from umpire.systems.steelrift.designs import FITS
from umpire.systems.steelrift.forces import BARRAGE, Force, Support
from umpire.systems.steelrift.pieces import Mine, Model, Strike, battle
from umpire.systems.steelrift.tables import Design, Fit, Numbers, numbers


def force_of(state: State, side: str) -> Force:
    hevs = tuple(_design(numbers(state), one) for one in state.all(Model) if one.side == side and one.is_hev)
    size = battle(state).size or "battle"
    return Force(name=state.side_name(side), size=size, hevs=hevs[:40], support=_support(state, side))


def _fit(extra: int) -> Fit:
    return min(FITS, key=lambda fit: abs(FITS[fit] - extra))


def _design(tables: Numbers, hev: Model) -> Design:
    chassis = tables.classes[hev.weight_class]
    armour_types = tuple(id for id in hev.kit if id in tables.armour_types)
    plating = sum(tables.kit(id).armour for id in armour_types)
    return Design(
        name=hev.name,
        weight_class=hev.weight_class,
        motive=hev.motive,
        armour=_fit(hev.full_armour - plating - chassis.armour),
        structure=_fit(hev.full_structure - chassis.structure),
        weapons=tuple(id for id in hev.weapons if id in tables.weapons)[:20],
        upgrades=tuple(id for id in hev.kit if id in tables.upgrades)[:20],
        armour_types=armour_types[:20],
    )


def _support(state: State, side: str) -> Support:
    rows, blank = numbers(state).models, Support()
    named = {row.name: id for id, row in rows.items()}
    models = [one for one in state.all(Model) if one.side == side and not one.is_hev and one.design in named]

    def profiles(kind: str, inside: str | None = None) -> tuple[str, ...]:
        return tuple(named[one.design] for one in models if (one.kind, one.inside) == (kind, inside))[:20]

    def pod(kind: str, default: str) -> str:
        chosen = (
            id
            for one in models
            for id in rows[named[one.design]].pods
            if one.kind == kind and id in one.weapons + one.kit
        )
        return next(chosen, default)

    first, second, *_ = [*(profiles("infantry", one.id) for one in models if one.kind == "bunker"), (), ()]
    mined = any(mine.side == side for mine in state.all(Mine))
    return Support(
        off_table=(*[BARRAGE] * mined, *(one.asset for one in state.all(Strike) if one.side == side))[:20],
        ultra_lights=profiles("ultra-light"),
        pod=pod("ultra-light", blank.pod),
        vehicles=profiles("vehicle"),
        first_garrison=first,
        second_garrison=second,
        bunker_weapon=pod("bunker", blank.bunker_weapon),
    )
