"""Turns a scenario's placements, or a force from the hangar, into pieces, and reads a force back from its pieces."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import Any

from umpire.boards.measured.terrain import Terrain
from umpire.engine.errors import BadInput
from umpire.engine.progress import counted
from umpire.engine.rules import Context, Profile
from umpire.engine.state import Piece, Point, State
from umpire.engine.state.scenario import one_of
from umpire.engine.words import titled
from umpire.mechanics.deployment import as_placed, next_order
from umpire.systems.steelrift.building import designs
from umpire.systems.steelrift.building.designs import BARRAGE, FITS, Force, Support
from umpire.systems.steelrift.ground import zones
from umpire.systems.steelrift.pieces import Battle, Engagement, Mine, Model, Posting, Strike, battle
from umpire.systems.steelrift.tables import (
    LONGEST_LIST,
    MOST_HEVS,
    Design,
    Fit,
    Numbers,
    SupportModel,
    for_rank,
    numbers,
)
from umpire.systems.steelrift.units import unit

CUSTOM = "custom"


def profiles(tables: Numbers) -> list[Profile]:
    every = [
        *(Profile(id, row.name, designs.class_tons(tables, row)) for id, row in tables.designs.items()),
        *(Profile(id, row.name) for id, row in tables.models.items()),
        *(Profile(id, tables.asset_name(id), tables.asset_tons(id)) for id in (*tables.strikes, BARRAGE)),
        Profile("mine", "Mine"),
        Profile(CUSTOM, "HE-V of your own design"),
    ]
    return [replace(one, unused=_unused(tables, one.id)) for one in every]


def _unused(tables: Numbers, profile: str) -> tuple[str, ...]:
    usable = set[str]()
    if profile in tables.models:
        usable = {"pod", "squadron", "leader", "inside", "structure_lost", "pilot", "rerolls"}
    elif profile in (*tables.designs, CUSTOM):
        usable = {"design", "structure_lost", "pilot", "rerolls"}
    return tuple(name for name in Posting.__annotations__ if name not in usable)


async def set_up(c: Context, scenario: Engagement) -> None:
    tables, table = numbers(c.state), scenario.table
    if len(scenario.sides) != 2:
        raise BadInput("a game of Steel Rift needs exactly two 'sides'")
    if scenario.size:
        one_of(scenario.size, tables.sizes, "game size")
    zoned = {one.side for one in table.features if one.kind == "zone"}
    added = [
        zones.zone(tables, table, scenario.deployment, side, south=index == 0)
        for index, side in enumerate(c.state.sides)
        if side not in zoned
    ]
    c.put(Terrain.of(table.but(features=(*table.features, *added))))
    c.put(Battle(mission=scenario.mission, size=scenario.size, agendas=scenario.agendas))
    for posting in counted(scenario.pieces, "Setting out the pieces"):
        _check_design(tables, posting, already_allowed=scenario.agendas)
    await recruit_all(c, scenario.pieces)


def _check_design(tables: Numbers, posting: Posting, *, already_allowed: bool) -> None:
    """A campaign's roster may hold a design that its Manager has allowed anyway."""
    design = posting.design or tables.designs.get(posting.profile)
    problems = list(designs.design_problems(tables, design)) if design else []
    for reason, _ in designs.missing(problems) if already_allowed else problems:
        raise BadInput(f"'{posting.id}' is not a legal HE-V: {reason}")


async def add(c: Context, posting: Posting) -> None:
    """A piece that the umpire adds. What it could not use is refused, and not dropped."""
    tables = numbers(c.state)
    for name in _unused(tables, posting.profile):
        if getattr(posting, name):
            raise BadInput(f"The profile '{posting.profile}' has no use for “{titled(name)}”.")
    _check_design(tables, posting, already_allowed=True)
    await recruit_all(c, [posting])


async def recruit_all(c: Context, postings: Sequence[Posting]) -> None:
    """Bunkers come before their garrisons, and pieces with a place before those that must find one."""
    first = next_order(c.state.all(Piece))
    for index, posting in sorted(enumerate(postings), key=lambda pair: (bool(pair[1].inside), pair[1].at is None)):
        _recruit(c, posting, first + index)
    for model in c.state.all(Model):
        if model.in_squadron and (models := unit(c.state, model)) and not models[0].leader:
            c.change(models[0], leader=True)


def _recruit(c: Context, posting: Posting, order: int) -> None:
    tables, profile = numbers(c.state), posting.profile
    if posting.side is None:
        raise BadInput(f"'{posting.id}' needs a side")
    if posting.id in c.state:
        raise BadInput(f"the id {posting.id!r} is reserved")
    if profile in tables.strikes:
        c.put(Strike(**_named(c, posting, tables.asset_name(profile), order), asset=profile))
    elif profile in (BARRAGE, "mine"):
        for number in range(tables.assets[BARRAGE].count if profile == BARRAGE else 1):
            at = posting.at if posting.at and not number else zones.default_mine(c.state, posting.side)
            lay(c, posting.side, at, "" if number else posting.id)
    elif profile in tables.models:
        _field(c, posting, _support(c, posting, tables.models[profile]), order)
    elif profile in tables.designs or profile == CUSTOM:
        design = posting.design or tables.designs.get(profile) or Design(weapons=("auto-cannon",))
        _field(c, posting, _hev(tables, design), order)
    else:
        raise BadInput(f"there is no profile '{profile}'")


def lay(c: Context, side: str | None, at: Point | None, id: str = "") -> Mine:
    taken = {mine.label for mine in c.state.all(Mine)}
    number = next(n for n in count(1) if f"M{n}" not in taken)
    id, order = id or c.new_id("laid-mine"), next_order(c.state.all(Piece))
    return c.put(Mine(id=id, name=f"Mine {number}", label=f"M{number}"[:4], side=side, at=at, order=order))


def _named(c: Context, posting: Posting, name: str, order: int) -> dict[str, Any]:
    name = posting.name or name
    words = [word for word in name.split() if word[0].isalnum()]
    label = posting.label or ((words[0][0] + words[-1][0]).upper() if len(words) > 1 else name)[:2]
    return {"id": posting.id, "name": name, "label": label, "side": posting.side, "order": order}


def _hev(tables: Numbers, design: Design) -> dict[str, Any]:
    chassis = tables.classes[design.weight_class]
    armour, kit = designs.full_armour(tables, design), (*design.upgrades, *design.armour_types)
    return {
        "design": design.name, "rank": design.rank, "motive": design.motive, "weapons": design.weapons, "kit": kit,
        "armour": armour, "full_armour": armour, "full_structure": designs.full_structure(tables, design),
        "move": chassis.move, "jump": chassis.jump if "jump-jets" in kit else 0,
        "defence": chassis.defence, "base": chassis.base, "tons": chassis.tons,
        "mines": for_rank(tables.kit("mine-drone-carrier").count, design.rank) if "mine-drone-carrier" in kit else 0,
    }  # fmt: skip


def _support(c: Context, posting: Posting, row: SupportModel) -> dict[str, Any]:
    if posting.pod and posting.pod not in row.pods:
        raise BadInput(f"'{posting.pod}' is not something that a {row.name} can carry")
    pod = (posting.pod,) if posting.pod else row.pods[:1]
    launched = pod == ("launch-gear",)
    return {
        "design": row.name, "kind": row.kind, "rank": 1 if row.kind == "bunker" else 0, "full_structure": row.hits,
        "weapons": row.weapons + (() if launched else pod), "kit": row.traits + (pod if launched else ()),
        "move": row.move, "jump": row.move + numbers(c.state).kit("launch-gear").reach if launched else 0,
        "defence": row.defence, "base": row.base, "tons": row.tons, "mines": row.mines,
        "squadron": posting.squadron, "leader": posting.leader, "inside": posting.inside,
    }  # fmt: skip


def _field(c: Context, posting: Posting, stats: dict[str, Any], order: int) -> None:
    if posting.structure_lost >= stats["full_structure"]:
        raise BadInput(f"'{posting.id}' would start with no structure")
    model = Model(
        **_named(c, posting, stats["design"], order) | as_placed(c.state, posting), **stats,
        structure=stats["full_structure"] - posting.structure_lost, pilot=posting.pilot, rerolls=posting.rerolls,
    )  # fmt: skip
    if model.is_hev:
        facing = zones.facing_in(c.state, model.side) if posting.facing is None else posting.facing
        model = model.but(facing=facing % 360)
    check_inside(c.state, model)
    if mates := unit(c.state, model):
        model = model.but(activated=mates[0].activated, fired=mates[0].fired, redline=mates[0].redline)
    c.put(model if model.inside else model.but(at=posting.at or zones.default_place(c.state, model)))


def check_inside(state: State, model: Model) -> None:
    host = state.maybe(Model, model.inside)
    if model.inside and not (model.kind == "infantry" and host and (host.kind, host.side) == ("bunker", model.side)):
        raise BadInput(f"'{model.inside}' cannot hold {model.id}: only infantry go inside their own side's bunker")


def hev_postings(side: str, hevs: Sequence[Design]) -> list[Posting]:
    return [
        Posting(id=f"{side}-hev-{number}", profile=CUSTOM, side=side, design=hev.plain())
        for number, hev in enumerate(hevs, 1)
    ]


def support_postings(tables: Numbers, side: str, support: Support) -> Iterator[Posting]:
    copies: Counter[str] = Counter()
    everyone = Counter(support.ultra_lights + support.vehicles + support.first_garrison + support.second_garrison)
    everyone["bunker"] = 2

    def posting(profile: str, **more: Any) -> Posting:
        copies[profile] += 1
        name = f"{tables.models[profile].name} {copies[profile]}" if everyone[profile] > 1 else ""
        return Posting(id=f"{side}-{profile}-{copies[profile]}", profile=profile, side=side, name=name, **more)

    yield from (posting(id) for id in support.off_table)
    yield from (posting(id, pod=support.pod) for id in support.ultra_lights)
    yield from (posting(id) for id in support.vehicles)
    for garrison in filter(None, (support.first_garrison, support.second_garrison)):
        yield (bunker := posting("bunker", pod=support.bunker_weapon))
        yield from (posting(id, inside=bunker.id) for id in garrison)


def force_of(state: State, side: str) -> Force:
    hevs = tuple(_design(numbers(state), one) for one in state.all(Model) if one.side == side and one.is_hev)
    size = battle(state).size or "battle"
    return Force(name=state.side_name(side), size=size, hevs=hevs[:MOST_HEVS], support=_support_of(state, side))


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
        weapons=tuple(id for id in hev.weapons if id in tables.weapons)[:LONGEST_LIST],
        upgrades=tuple(id for id in hev.kit if id in tables.upgrades)[:LONGEST_LIST],
        armour_types=armour_types[:LONGEST_LIST],
    )


def _support_of(state: State, side: str) -> Support:
    rows, blank = numbers(state).models, Support()
    named = {row.name: id for id, row in rows.items()}
    models = [one for one in state.all(Model) if one.side == side and one.design in named]

    def profiles(kind: str, inside: str | None = None) -> tuple[str, ...]:
        return tuple(named[one.design] for one in models if (one.kind, one.inside) == (kind, inside))[:LONGEST_LIST]

    def pod(kind: str, default: str) -> str:
        carried = {id for one in models if one.kind == kind for id in one.weapons + one.kit}
        return next((id for row in rows.values() if row.kind == kind for id in row.pods if id in carried), default)

    first, second, *_ = [*(profiles("infantry", one.id) for one in models if one.kind == "bunker"), (), ()]
    barrage = [BARRAGE] if any(mine.side == side for mine in state.all(Mine)) else []
    return Support(
        off_table=(*barrage, *(one.asset for one in state.all(Strike) if one.side == side))[:LONGEST_LIST],
        ultra_lights=profiles("ultra-light"),
        pod=pod("ultra-light", blank.pod),
        vehicles=profiles("vehicle"),
        first_garrison=first,
        second_garrison=second,
        bunker_weapon=pod("bunker", blank.bunker_weapon),
    )
