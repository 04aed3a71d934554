"""Picking forces, and the games that then wait to be played."""

from dataclasses import replace

from umpire.engine.fields import Option, PickMany
from umpire.engine.rules import Context, Fixture, action
from umpire.engine.state import Side, State
from umpire.engine.words import listed
from umpire.systems.steelrift.building.designs import Force, class_tons, force_problems, tonnage
from umpire.systems.steelrift.building.hangar import insist
from umpire.systems.steelrift.building.recruiting import hev_postings, support_postings
from umpire.systems.steelrift.campaign.records import (
    COLOURS,
    XP_A_REROLL,
    Berth,
    Hangar,
    Match,
    Picked,
    hangar_of,
    match_of,
    matches,
    pairing,
    season,
    size_of,
)
from umpire.systems.steelrift.campaign.results import Result, fielded_by, record, unscathed
from umpire.systems.steelrift.pieces import MISSIONS, Posting
from umpire.systems.steelrift.tables import MOST_COUNTED, numbers

RULE = "campaign-games"


def grounded(state: State, hangar: Hangar, hev: Berth) -> str:
    """Why an HE-V cannot be fielded in this round."""
    pilot = hangar.pilot(hev.pilot)
    if hev.wrecked:
        return f"{hev.name} is a wreck."
    if pilot is None or pilot.dead:
        return f"{hev.name} has no pilot."
    return f"{hev.name}'s pilot is unfit." if pilot.unfit_round == season(state).round else ""


def must_pick(state: State, side: Side) -> bool:
    match = match_of(state, side.id)
    return bool(match and match.is_on and side.id not in match.forces)


def _may_change(state: State, side: Side) -> bool:
    match = match_of(state, side.id)
    return bool(match and side.id in match.forces and len(match.forces) < len(match.commanders))


def _suggested(state: State, hangar: Hangar, match: Match) -> list[str]:
    """In roster order, whatever is fit and still fits."""
    tables = numbers(state)
    size, keys = tables.sizes[size_of(state, match)], []
    left = size.tons
    units = [(f"hev:{hev.name}", class_tons(tables, hev)) for hev in hangar.hevs if not grounded(state, hangar, hev)]
    units += [(id, tables.asset_tons(id)) for id in hangar.support.assets[: size.assets] if units]
    for key, tons in units:
        if tons <= left:
            keys.append(key)
            left -= tons
    return keys


@action("pick-force", "Pick force", Side, applies=must_pick)
async def pick_force(c: Context, side: Side) -> None:
    match = next(one for one in matches(c.state) if side.id in one.commanders)
    tables, hangar, size = numbers(c.state), hangar_of(c.state, side.id), size_of(c.state, match)
    options = [
        Option(f"hev:{hev.name}", hev.name, _about(c.state, hev), why_not=grounded(c.state, hangar, hev), rule=RULE)
        for hev in hangar.hevs
    ] + [Option(id, tables.asset_name(id), f"{tables.asset_tons(id)} t") for id in hangar.support.assets]
    costs = (*(class_tons(tables, hev) for hev in hangar.hevs), *map(tables.asset_tons, hangar.support.assets))
    field = PickMany(tuple(options), costs=costs, budget=tables.sizes[size].tons, unit="t")
    keys = await c.choose(
        "force", field, by=side.id, default=_suggested(c.state, hangar, match), rule=RULE,
        title=f"{side.name}: up to {tables.sizes[size].tons} t for {MISSIONS[match.mission]}",
        text="Picking no HE-V concedes the game.",
    )  # fmt: skip
    hevs = tuple(hev.plain() for hev in hangar.hevs if f"hev:{hev.name}" in keys)
    force = Force(size=size, hevs=hevs, support=hangar.support.only(keys if hevs else ()))
    if hevs:
        insist(c, force_problems(tables, force))
    picked = Picked(hevs=tuple(hev.name for hev in hevs), assets=force.support.assets)
    match = c.change(match, forces=match.forces | {side.id: picked})
    c.change(hangar, catching_up=False)
    if not match.ready:
        c.log(_fields(c.state, match, side.id), RULE, to=side.id, otherwise=f"{side.name} has picked a force.")
        return
    for commander in match.commanders:
        c.log(_fields(c.state, match, commander), RULE)
    blue, red = (unscathed(c.state, match, one).but(conceded=not match.forces[one].hevs) for one in match.commanders)
    if blue.conceded or red.conceded:
        await record(c, match, Result(blue=blue, red=red), played=False)


change_force = replace(pick_force, id="change-force", title="Change force", applies=_may_change, umpires=True)


def _about(state: State, hev: Berth) -> str:
    damage = f", {hev.structure_lost} structure lost" if hev.structure_lost else ""
    return f"{class_tons(numbers(state), hev)} t, {hev.pilot or 'no pilot'}{damage}"


def _fields(state: State, match: Match, commander: str) -> str:
    tables, picked, name = numbers(state), match.forces[commander], state.side_name(commander)
    if not picked.hevs:
        return f"{name} fields no HE-V."
    tons = tonnage(tables, fielded_by(state, match, commander), hangar_of(state, commander).support.only(picked.assets))
    return f"{name} fields {tons} t: {listed([*picked.hevs, *map(tables.asset_name, picked.assets)])}."


def fixtures(state: State) -> list[Fixture]:
    return [_fixture(state, match) for match in matches(state) if match.ready and not state.clock.over]


def _fixture(state: State, match: Match) -> Fixture:
    now, size = season(state), numbers(state).sizes[size_of(state, match)]
    title = f"Round {match.round + 1}: {pairing(state, match)}"
    seats = list(zip(COLOURS, match.commanders, strict=True))
    changes = {
        "title": title[:200],
        "summary": f"A campaign game of {MISSIONS[match.mission]}, at {size.tons} t.",
        "briefing": "",
        "mission": match.mission,
        "deployment": match.deployment,
        "size": size_of(state, match),
        "agendas": True,
        "table": min(now.battlefields, key=lambda table: abs(table.width - size.table)).model_dump(mode="json"),
        "sides": [{"id": colour, "name": state.side_name(commander)} for colour, commander in seats],
        "pieces": [one.model_dump(mode="json") for seat in seats for one in _postings(state, match, *seat)],
    }
    return Fixture(match.id, title, now.base_scenario, changes)


def _postings(state: State, match: Match, colour: str, commander: str) -> list[Posting]:
    hangar, hevs = hangar_of(state, commander), fielded_by(state, match, commander)
    xp = {pilot.name: pilot.xp for pilot in hangar.pilots}
    crewed = [
        posting.but(
            structure_lost=hev.structure_lost,
            pilot=hev.pilot,
            rerolls=min(MOST_COUNTED, xp.get(hev.pilot, 0) // XP_A_REROLL),
        )
        for hev, posting in zip(hevs, hev_postings(colour, hevs), strict=True)
    ]
    return [*crewed, *support_postings(numbers(state), colour, hangar.support.only(match.forces[commander].assets))]
