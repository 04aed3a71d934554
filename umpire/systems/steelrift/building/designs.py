"""Designing HE-Vs and forces: what they weigh, and what is wrong with them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from pydantic import Field

from umpire.engine.state import Name, Record
from umpire.engine.state.scenario import Id
from umpire.engine.words import plural
from umpire.systems.steelrift.tables import (
    MOST_HEVS,
    Design,
    Equipment,
    Fit,
    Ids,
    Kind,
    Numbers,
    Weapon,
    barred,
    for_rank,
)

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
    most = tables.classes[design.weight_class].slots
    return most if design.motive == "biped" else most - 1


def class_tons(tables: Numbers, design: Design) -> int:
    return tables.classes[design.weight_class].tons


def fitted(tables: Numbers, design: Design) -> Iterator[tuple[str, Weapon | Equipment, int]]:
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


def refit_cost(tables: Numbers, old: Design, new: Design) -> int:
    """Each new fitting's tons, and 1 t for each point of armour or structure added."""
    had, has = (Counter((id, tons) for id, _, tons in fitted(tables, one)) for one in (old, new))
    points = (count(tables, new) - count(tables, old) for count in (armour_points, full_structure))
    return sum(tons for _, tons in (has - had).elements()) + sum(max(0, added) for added in points)


def missing(problems: Iterable[Problem]) -> list[Problem]:
    """Those that name something that does not exist, and so cannot be allowed anyway."""
    return [problem for problem in problems if "There is no " in problem[0]]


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


BARRAGE, ULTRA_LIGHTS, VEHICLES, OUTPOST = (
    "mine-drone-barrage", "ultra-light-squadron", "light-vehicles", "infantry-outpost",
)  # fmt: skip
_FIELDS = {
    ULTRA_LIGHTS: ("ultra_lights", "pod"),
    VEHICLES: ("vehicles",),
    OUTPOST: ("first_garrison", "second_garrison", "bunker_weapon"),
}


class Support(Record):
    """Support assets. A squadron or an outpost is taken by filling its list."""

    off_table: Ids = Field((), title="Off-table assets")
    ultra_lights: Ids = Field((), title="Ultra-Lights", description="Three, or none.")
    pod: Id = Field("ul-missiles", title="Ultra-Lights' pod")
    vehicles: Ids = Field((), description="Armour that totals 10, or none.")
    first_garrison: Ids = Field((), description="Six squads, or none for no outpost.")
    second_garrison: Ids = Field((), description="Six squads, or none for no outpost.")
    bunker_weapon: Id = "bunker-auto-cannon"

    @property
    def assets(self) -> tuple[str, ...]:
        units = {ULTRA_LIGHTS: self.ultra_lights, VEHICLES: self.vehicles}
        units[OUTPOST] = self.first_garrison + self.second_garrison
        return *self.off_table, *(id for id, models in units.items() if models)

    def only(self, assets: Sequence[str]) -> "Support":
        kept = {name: self.__dict__[name] for asset in assets for name in _FIELDS.get(asset, ())}
        return Support(off_table=tuple(id for id in self.off_table if id in assets), **kept)


class Force(Record):
    """What one side brings to a game."""

    name: Name = "New force"
    size: Id = Field("recon", title="Game size")
    hevs: tuple[Design, ...] = Field((), max_length=MOST_HEVS, title="HE-Vs")
    support: Support = Field(default_factory=Support)


def tonnage(tables: Numbers, hevs: Sequence[Design], support: Support) -> int:
    return sum(class_tons(tables, hev) for hev in hevs) + sum(map(tables.asset_tons, support.assets))


def force_problems(tables: Numbers, force: Force) -> Iterator[Problem]:
    if size := tables.sizes.get(force.size):
        if (tons := tonnage(tables, force.hevs, force.support)) > size.tons:
            yield f"The force is {tons} t, and {size.name} games allow {size.tons} t.", "game-sizes"
        if (assets := len(force.support.assets)) > size.assets:
            yield f"It has {plural(assets, 'support asset')}, and {size.name} games allow {size.assets}.", "game-sizes"
    else:
        yield f"There is no game size '{force.size}'.", "game-sizes"
    if not force.hevs:
        yield "A force needs at least one HE-V.", "game-sizes"
    yield from hev_problems(tables, force.hevs)
    yield from support_problems(tables, force.support)


def hev_problems(tables: Numbers, hevs: Sequence[Design]) -> Iterator[Problem]:
    for hev in hevs:
        yield from ((f"{hev.name or 'An HE-V'}: {reason}", rule) for reason, rule in design_problems(tables, hev))


def support_problems(tables: Numbers, support: Support) -> Iterator[Problem]:
    for id, count in Counter(support.off_table).items():
        if id != BARRAGE and id not in tables.strikes:
            yield f"There is no off-table asset '{id}'.", "off-table-strikes"
        elif count > 1:
            yield f"{tables.asset_name(id)} may be taken only once.", "game-sizes"
    garrisons = support.first_garrison, support.second_garrison
    yield from _strangers(tables, support.ultra_lights, "ultra-light", ULTRA_LIGHTS)
    yield from _strangers(tables, support.vehicles, "vehicle", VEHICLES)
    yield from _strangers(tables, garrisons[0] + garrisons[1], "infantry", "infantry")
    if any(support.pod not in tables.models[id].pods for id in support.ultra_lights if id in tables.models):
        yield f"There is no Ultra-Light pod '{support.pod}'.", ULTRA_LIGHTS
    if any(garrisons) and support.bunker_weapon not in tables.models["bunker"].pods:
        yield f"There is no bunker weapon '{support.bunker_weapon}'.", OUTPOST
    if (count := len(support.ultra_lights)) not in (0, needed := tables.assets[ULTRA_LIGHTS].count):
        yield f"An Ultra-Light squadron is {needed} models, not {count}.", ULTRA_LIGHTS
    armour = sum(tables.models[id].hits for id in support.vehicles if id in tables.models)
    if support.vehicles and armour != (needed := tables.assets[VEHICLES].count):
        yield f"The vehicles' armour must total {needed}, and it totals {armour}.", VEHICLES
    if any(garrisons) and {len(one) for one in garrisons} != {needed := tables.assets[OUTPOST].count}:
        counts = " and ".join(str(len(one)) for one in garrisons)
        yield f"Each of the two bunkers holds {needed} squads, and these hold {counts}.", "garrison-and-command"


def _strangers(tables: Numbers, ids: Sequence[str], kind: Kind, rule: str) -> Iterator[Problem]:
    for id in dict.fromkeys(ids):
        if id not in tables.models or tables.models[id].kind != kind:
            yield f"There is no {kind} model '{id}'.", rule
