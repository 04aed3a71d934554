"""The hangar: the forms in which a commander builds HE-Vs and a force."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeVar, get_args

from pydantic import ValidationError

from umpire.engine.commands.umpiring import explained
from umpire.engine.errors import Refusal
from umpire.engine.fields import Document, Option
from umpire.engine.rules import Context, DocumentKind, Review
from umpire.engine.scene import Sheet, Track
from umpire.engine.state import Record
from umpire.engine.words import signed, titled
from umpire.systems.steelrift.building import designs
from umpire.systems.steelrift.building.designs import BARRAGE, Force, Problem, Support, force_problems, tonnage
from umpire.systems.steelrift.tables import Design, Equipment, Motive, Numbers, Weapon, barred, for_rank

R = TypeVar("R", bound=Record)


def allowance(name: str, used: int, most: int, *, boxes: bool = True) -> Track:
    return Track(name, used, most, "bad" if used > most else "good", "boxes" if boxes else "number")


def review_design(tables: Numbers, design: Design) -> Review:
    chassis = tables.classes[design.weight_class]
    tracks = (
        allowance("Tons", designs.weight(tables, design), chassis.tons, boxes=False),
        allowance("Slots", len(design.fittings), designs.slots(tables, design)),
    )
    structure = designs.full_structure(tables, design)
    rows = [
        ("Armour", str(designs.armour_points(tables, design)), f"{designs.full_armour(tables, design)} points"),
        ("Structure", str(structure), f"{structure} points"),
        *((row.name, str(tons), _effect(row, design.rank)) for _, row, tons in designs.fitted(tables, design)),
    ]
    title = f"{chassis.name}: move {chassis.move:g}″, defence {chassis.defence}+"
    sheet = Sheet(title, ("Part", "Tons", "Effect"), tuple(rows))
    weapons = (tables.weapons[id] for id in design.weapons if id in tables.weapons)
    traits = dict.fromkeys(f"trait-{trait}" for weapon in weapons for trait in weapon.trait_ids(design.rank))
    sheets = sheet, *_price_lists(tables, design)
    return Review(tracks, tuple(designs.design_problems(tables, design)), sheets, tuple(traits))


def _price_lists(tables: Numbers, design: Design) -> Iterator[Sheet]:
    """What each further fitting would weigh on this HE-V, and do."""
    weight = designs.weight(tables, design)
    left = designs.class_tons(tables, design) - weight
    lists: dict[str, Mapping[str, Weapon | Equipment]] = {
        "weapons": tables.weapons, "upgrades": tables.upgrades, "armour_types": tables.armour_types,
    }  # fmt: skip
    for field, rows in lists.items():
        lines, has = [], getattr(design, field)
        for id, row in rows.items():
            if not barred(row.tons, design.rank) and (field == "weapons" or id not in has):
                tons = designs.weight(tables, design.model_copy(update={field: (*has, id)})) - weight
                lines.append((row.name, f"{tons}, too heavy" if tons > left else str(tons), _effect(row, design.rank)))
        yield Sheet(f"{titled(field)} to add, with {max(0, left)} t free", ("Part", "Tons", "Effect"), tuple(lines))


def _effect(row: Weapon | Equipment, rank: int) -> str:
    if isinstance(row, Equipment):
        return row.effect
    damage = for_rank(row.damage, rank)
    return ", ".join(filter(None, [f"Damage {damage}" if damage else "", row.summary(rank)]))


def _armament(tables: Numbers, hev: Design) -> Iterator[str]:
    for id, number in Counter(hev.weapons).items():
        if weapon := tables.weapons.get(id):
            yield f"{f'{number} × ' * (number > 1)}{weapon.name} ({_effect(weapon, hev.rank)})"


def assets_sheet(tables: Numbers, support: Support) -> Sheet:
    """Those that it has not taken."""
    ids = (id for id in (*tables.strikes, *tables.assets) if id not in support.assets)
    rows = ((tables.asset_name(id), str(tables.asset_tons(id)), tables.strikes.get(id)) for id in ids)
    lines = tuple((name, tons, _effect(strike, 0) if strike else "") for name, tons, strike in rows)
    return Sheet("Support assets to add", ("Asset", "Tons", "Effect"), lines)


def units_sheet(tables: Numbers, hevs: Sequence[Design], support: Support) -> Sheet:
    rows = [
        (
            hev.name,
            str(designs.class_tons(tables, hev)),
            "; ".join(_armament(tables, hev)),
        )
        for hev in hevs
    ]
    rows += [(tables.asset_name(id), str(tables.asset_tons(id)), "") for id in support.assets]
    return Sheet("Units", ("Unit", "Tons", "Weapons"), tuple(rows))


def review_force(tables: Numbers, force: Force) -> Review:
    tracks: tuple[Track, ...] = ()
    if size := tables.sizes.get(force.size):
        tracks = (
            allowance("Tons", tonnage(tables, force.hevs, force.support), size.tons, boxes=False),
            allowance("Support assets", len(force.support.assets), size.assets),
        )
    sheets = units_sheet(tables, force.hevs, force.support), assets_sheet(tables, force.support)
    return Review(tracks, tuple(force_problems(tables, force)), sheets)


def _weapon_option(id: str, row: Weapon) -> Option:
    """Four values are for the four classes."""
    figures = {"Damage": row.damage, "AP": row.ap, "Melee": row.melee}
    given = (f"{name} {value}" for name, value in figures.items() if value != "0")
    return Option(id, f"{row.name}  ·  {row.tons} t  ·  {', '.join(given)}", ", ".join(row.fixed_traits))


def choices(tables: Numbers) -> Mapping[str, Sequence[Option]]:
    def kit(rows: Mapping[str, Equipment]) -> list[Option]:
        return [Option(id, f"{row.name}  ·  {row.tons} t", row.effect) for id, row in rows.items()]

    def models(kind: str) -> list[Option]:
        rows = tables.models.items()
        return [Option(id, row.name, f"Hits {row.hits}, move {row.move:g}″") for id, row in rows if row.kind == kind]

    def pods(kind: str) -> list[Option]:
        ids = dict.fromkeys(id for row in tables.models.values() if row.kind == kind for id in row.pods)
        return [Option(id, (tables.weapon(id) or tables.kit(id)).name) for id in ids]

    fits = [Option(id, titled(id), f"{signed(tons)} t" if tons else "") for id, tons in designs.FITS.items()]
    return {
        "size": [Option(id, row.name, f"{row.tons} t") for id, row in tables.sizes.items()],
        "weight_class": [Option(id, row.name, f"{row.tons} t") for id, row in tables.classes.items()],
        "armour": fits,
        "structure": fits,
        "motive": [Option(id, id.title(), "" if id == "biped" else "1 slot fewer") for id in get_args(Motive)],
        "weapons": [_weapon_option(id, row) for id, row in tables.weapons.items()],
        "upgrades": kit(tables.upgrades),
        "armour_types": kit(tables.armour_types),
        "off_table": [
            Option(id, tables.asset_name(id), f"{tables.asset_tons(id)} t") for id in (*tables.strikes, BARRAGE)
        ],
        "ultra_lights": models("ultra-light"),
        "pod": pods("ultra-light"),
        "bunker_weapon": pods("bunker"),
        "vehicles": models("vehicle"),
        "first_garrison": models("infantry"),
        "second_garrison": models("infantry"),
    }


def _design_gist(tables: Numbers, design: Design) -> str:
    return f"{designs.class_tons(tables, design)} t"


def _force_gist(tables: Numbers, force: Force) -> str:
    return f"{tonnage(tables, force.hevs, force.support)} t"


def _design_price(tables: Numbers, owned: Design | None, design: Design) -> int:
    return designs.refit_cost(tables, owned, design) if owned else designs.class_tons(tables, design)


HEV = DocumentKind("hev", "HE-V design", Design, review_design, choices, _design_gist, _design_price)
FORCE = DocumentKind("force", "Force", Force, review_force, choices, _force_gist)


async def filled(
    c: Context,
    kind: DocumentKind,
    default: R,
    title: str,
    *,
    purse: int | None = None,
    owned: bool = False,
    **more: Any,
) -> R:
    """Asks for a document, in a form that starts as `default`."""
    start = default.model_dump(mode="json")
    field = Document(kind.id, purse=purse, owned=owned)
    given = await c.choose(kind.id, field, by=c.side, default=start, title=title, **more)
    try:
        return type(default).model_validate(given)
    except ValidationError as error:
        raise explained(error) from None


def insist(c: Context, problems: Iterable[Problem]) -> None:
    """Refuses at the first problem. Something that does not exist cannot be allowed anyway."""
    for reason, rule in problems:
        if designs.missing([(reason, rule)]):
            raise Refusal(reason, rule, firm=True)
        c.require(False, reason, rule)
