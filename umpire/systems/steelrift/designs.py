"""Building an HE-V: what it weighs, and what is wrong with it."""

from collections import Counter
from collections.abc import Iterator

from umpire.systems.steelrift.tables import Design, Fit, Kit, Numbers, Weapon, barred, for_rank

Problem = tuple[str, str]
"""A reason and its rule."""

FITS: dict[Fit, int] = {"stripped": -2, "standard": 0, "reinforced": 2}


def armour_points(tables: Numbers, design: Design) -> int:
    """Without any plating, whose points weigh nothing."""
    return tables.classes[design.weight_class].armour + FITS[design.armour]


def full_armour(tables: Numbers, design: Design) -> int:
    return armour_points(tables, design) + sum(tables.kit(id).armour for id in design.armour_types)


def full_structure(tables: Numbers, design: Design) -> int:
    return tables.classes[design.weight_class].structure + FITS[design.structure]


def slots(tables: Numbers, design: Design) -> int:
    return tables.classes[design.weight_class].slots - (design.motive != "biped")


def class_tons(tables: Numbers, design: Design) -> int:
    return tables.classes[design.weight_class].tons


def fitted(tables: Numbers, design: Design) -> Iterator[tuple[str, Weapon | Kit, int]]:
    """Each fitting's id, row and tons. The nth copy of a weapon weighs (n + 1) / 2 times the first."""
    copies: Counter[str] = Counter()
    for id in design.weapons:
        copies[id] += 1
        if weapon := tables.weapons.get(id):
            yield id, weapon, for_rank(weapon.tons, design.rank) * (copies[id] + 1) // 2
    for id in (*design.upgrades, *design.armour_types):
        yield id, tables.kit(id), for_rank(tables.kit(id).tons, design.rank)


def weight(tables: Numbers, design: Design) -> int:
    kit = sum(tons for _, _, tons in fitted(tables, design))
    return armour_points(tables, design) + full_structure(tables, design) + kit


def design_problems(tables: Numbers, design: Design) -> Iterator[Problem]:
    chassis = tables.classes[design.weight_class]
    if not design.name.strip():
        yield "It needs a name.", "classes"
    if (tons := weight(tables, design)) > chassis.tons:
        yield f"It weighs {tons} t: {tons - chassis.tons} t more than the {chassis.name} class carries.", "classes"
    used, most = len(design.fittings), slots(tables, design)
    if used > chassis.slots:
        yield f"It fills {used} slots, and has only {most}.", "slots"
    elif used > most:
        yield f"It fills {used} slots, and being {design.motive.title()} leaves it only {most}.", "motive-types"
    yield from _fitting_problems(tables, design)


def _fitting_problems(tables: Numbers, design: Design) -> Iterator[Problem]:
    for ids, rows, noun, rule in (
        (design.weapons, tables.weapons, "weapon", "weapons"),
        (design.upgrades, tables.upgrades, "upgrade", "upgrades"),
        (design.armour_types, tables.armour_types, "armour type", "armour-types"),
    ):
        for id in dict.fromkeys(ids):
            if id not in rows:
                yield f"There is no {noun} '{id}'.", rule
            elif barred(rows[id].tons, design.rank):
                reason = f"The {design.weight_class.title()} class cannot take {rows[id].name}."
                yield reason, id if id == "mine-drone-carrier" else rule
    for id, count in Counter(design.upgrades).items():
        if count > 1:
            yield f"{tables.kit(id).name} is fitted {count} times, and only weapons may be repeated.", "slots"
    if len(design.armour_types) > 1:
        yield "It may have only one armour type.", "armour-types"
    if "mine-tracking" in design.upgrades and "submunitions" not in design.weapons:
        yield "Mine Tracking needs Submunitions to fire.", "mine-tracking"
