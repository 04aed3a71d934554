"""Between games: repairs, purchases and pilots."""

from collections.abc import Callable

from umpire.engine.errors import Refusal
from umpire.engine.fields import Number, Option, Pick, Text
from umpire.engine.rules import Context, DocumentKind, Review, action
from umpire.engine.state import Side, State
from umpire.engine.words import listed
from umpire.systems.steelrift.building import designs
from umpire.systems.steelrift.building.designs import Support, support_problems
from umpire.systems.steelrift.building.hangar import HEV, assets_sheet, choices, filled, insist, units_sheet
from umpire.systems.steelrift.campaign.games import must_pick
from umpire.systems.steelrift.campaign.records import Berth, Hangar, Pilot, drawn, hangar_of, match_of, season
from umpire.systems.steelrift.campaign.results import replace_hev
from umpire.systems.steelrift.campaign.rosters import repeated
from umpire.systems.steelrift.tables import Design, Numbers, numbers

RULE = "repair-and-requisition"


def _review_support(tables: Numbers, support: Support) -> Review:
    sheets = units_sheet(tables, (), support), assets_sheet(tables, support)
    return Review((), tuple(support_problems(tables, support)), sheets)


def _new_assets(owned: Support, support: Support) -> list[str]:
    return [id for id in support.assets if support.only([id]) != owned.only([id])]


def _price(tables: Numbers, owned: Support | None, support: Support) -> int:
    return sum(map(tables.asset_tons, _new_assets(owned or Support(), support)))


SUPPORT = DocumentKind("support", "Support assets", Support, _review_support, choices, price=_price)


def _round_is_played(state: State, side: Side) -> bool:
    """Also true for one who has no game to play in it."""
    match = match_of(state, side.id)
    return drawn(state) and not (match and match.is_on) and not hangar_of(state, side.id).left


def _repairing(state: State, side: Side) -> bool:
    hangar = hangar_of(state, side.id)
    return hangar.catching_up or (_round_is_played(state, side) and not hangar.repairs_done)


def _has(test: Callable[[Berth], object]) -> Callable[[State, Side], bool]:
    return lambda state, side: _repairing(state, side) and any(map(test, hangar_of(state, side.id).hevs))


async def _which(c: Context, hangar: Hangar, title: str, detail: Callable[[Berth], str]) -> Berth:
    """One of the HE-Vs for which there is something to say."""
    options = tuple(Option(hev.name, hev.name, detail(hev)) for hev in hangar.hevs if detail(hev))
    text = f"{hangar.requisition} t of requisition to spend."
    name = await c.choose("which", Pick(options), by=hangar.commander, title=title, text=text, rule=RULE, always=True)
    return next(hev for hev in hangar.hevs if hev.name == name)


def _pay(c: Context, hangar: Hangar, tons: int, deed: str) -> None:
    name = c.state.side_name(hangar.commander)
    c.require(tons <= max(0, hangar.requisition), f"That costs {tons} t, and {name} has {hangar.requisition} t.", RULE)
    c.change(hangar, requisition=hangar.requisition - tons)
    c.log(f"{name} {deed} for {tons} t, and has {hangar.requisition - tons} t left.", RULE)


@action("repair", "Repair", Side, applies=_has(lambda hev: hev.structure_lost))
async def repair(c: Context, side: Side) -> None:
    hangar = hangar_of(c.state, side.id)
    hev = await _which(
        c, hangar, "Repair which HE-V?", lambda hev: f"{n} lost: {n} t in all" if (n := hev.structure_lost) else ""
    )
    points = 1
    if hev.structure_lost > 1:
        most, title = max(1, min(hev.structure_lost, hangar.requisition)), "How much structure, at 1 t a point?"
        points = await c.choose(
            "points", Number(1, hev.structure_lost), by=side.id, default=most, title=title, rule=RULE
        )
    _pay(c, hangar, points, f"repairs {points} structure on {hev.name}")
    replace_hev(c, hangar, hev.name, hev.but(structure_lost=hev.structure_lost - points))


@action("rebuild", "Rebuild a wreck", Side, applies=_has(lambda hev: hev.wrecked))
async def rebuild(c: Context, side: Side) -> None:
    hangar = hangar_of(c.state, side.id)
    costs = {hev.name: designs.class_tons(numbers(c.state), hev) // 2 for hev in hangar.hevs}
    hev = await _which(c, hangar, "Rebuild which wreck?", lambda hev: f"{costs[hev.name]} t" if hev.wrecked else "")
    _pay(c, hangar, costs[hev.name], f"rebuilds {hev.name}")
    replace_hev(c, hangar, hev.name, hev.but(wrecked=False, structure_lost=0))


async def _designed(c: Context, hangar: Hangar, old: Berth | None, title: str) -> Design:
    start, others = old.plain() if old else Design(weight_class="light"), [one for one in hangar.hevs if one is not old]
    design = await filled(c, HEV, start, title, purse=hangar.requisition, owned=old is not None, rule=RULE)
    if repeated([design.name, *(hev.name for hev in others)]):
        raise Refusal(f"The roster already has an HE-V called {design.name}.", "campaign-roster", firm=True)
    insist(c, designs.design_problems(numbers(c.state), design))
    return design


@action("refit", "Refit", Side, applies=_has(lambda hev: not hev.wrecked))
async def refit(c: Context, side: Side) -> None:
    hangar, tables = hangar_of(c.state, side.id), numbers(c.state)
    hev = await _which(c, hangar, "Refit which HE-V?", lambda hev: "" if hev.wrecked else hev.weight_class.title())
    title = f"Refit {hev.name}, with {hangar.requisition} t to spend"
    design = await _designed(c, hangar, hev, title)
    same = (design.weight_class, design.motive) == (hev.weight_class, hev.motive)
    c.require(same, "A refit cannot change class or motive type.", RULE)
    if hev.structure_lost >= designs.full_structure(tables, design):
        raise Refusal(f"That would leave {hev.name} with no structure. Repair it first.", RULE, firm=True)
    _pay(c, hangar, designs.refit_cost(tables, hev, design), f"refits {hev.name}")
    replace_hev(c, hangar, hev.name, hev.but(**design.__dict__))


@action("buy-hev", "Buy an HE-V", Side, applies=_repairing)
async def buy_hev(c: Context, side: Side) -> None:
    hangar = hangar_of(c.state, side.id)
    title = f"A new HE-V, with {hangar.requisition} t to spend"
    design = await _designed(c, hangar, None, title)
    _pay(c, hangar, designs.class_tons(numbers(c.state), design), f"buys {design.name}")
    c.change(hangar, hevs=(*hangar.hevs, hev := Berth(**design.__dict__)))
    await _crew(c, c.now(hangar), hev)


@action("buy-support", "Buy support", Side, applies=_repairing)
async def buy_support(c: Context, side: Side) -> None:
    """An asset that is changed is bought anew, and one that is left out is scrapped."""
    hangar, tables = hangar_of(c.state, side.id), numbers(c.state)
    title = f"Support assets, with {hangar.requisition} t to spend"
    support = await filled(c, SUPPORT, hangar.support, title, purse=hangar.requisition, owned=True, rule=RULE)
    insist(c, support_problems(tables, support))
    new = _new_assets(hangar.support, support)
    deed = f"buys {listed(map(tables.asset_name, new))}" if new else "reviews the support assets"
    _pay(c, hangar, _price(tables, hangar.support, support), deed)
    c.change(hangar, support=support)


@action("scrap", "Scrap", Side, applies=_has(lambda _: True))
async def scrap(c: Context, side: Side) -> None:
    hangar = hangar_of(c.state, side.id)
    hev = await _which(
        c, hangar, "Scrap which HE-V, for no refund?", lambda hev: "Wreck" if hev.wrecked else "Serviceable"
    )
    replace_hev(c, hangar, hev.name, None)
    c.log(f"{side.name} scraps {hev.name}.", RULE)


def _between_games(state: State, side: Side) -> bool:
    return (_repairing(state, side) or must_pick(state, side)) and bool(hangar_of(state, side.id).hevs)


@action("assign-pilot", "Assign a pilot", Side, applies=_between_games)
async def assign_pilot(c: Context, side: Side) -> None:
    hangar = hangar_of(c.state, side.id)
    await _crew(c, hangar, await _which(c, hangar, "A pilot for which HE-V?", lambda hev: hev.pilot or "No pilot"))


async def _crew(c: Context, hangar: Hangar, hev: Berth) -> None:
    """A pilot who leaves another HE-V swaps seats with this one's."""
    rule, round = "campaign-pilots", season(c.state).round
    options = [
        Option(f"pilot:{one.name}", one.name, f"{one.xp} XP{', unfit' if (one.unfit_round or -1) >= round else ''}")
        for one in hangar.pilots
        if not one.dead and one.name != hev.pilot
    ]
    field = Pick((Option("new", "A new pilot", "Free, with 0 XP"), *options))
    picked = await c.choose("pilot", field, by=hangar.commander, title=f"Who pilots {hev.name}?", rule=rule)
    name = picked.removeprefix("pilot:")
    if picked == "new":
        default = f"Recruit {len(hangar.pilots) + 1}"
        name = (
            await c.choose("name", Text(200), by=hangar.commander, default=default, title="The new pilot's name")
        ).strip()
        if not name or repeated([name, *(one.name for one in hangar.pilots)]):
            raise Refusal("A new pilot needs a name of their own.", rule, firm=True)
        c.change(hangar, pilots=(*hangar.pilots, Pilot(name=name)))
    seats = {one.name: hev.pilot for one in hangar.hevs if one.pilot == name} | {hev.name: name}
    c.change(hangar, hevs=tuple(one.but(pilot=seats.get(one.name, one.pilot)) for one in hangar.hevs))
    c.log(f"{name} now pilots {c.state.side_name(hangar.commander)}'s {hev.name}.", rule)


@action("finish-repairs", "Finish repairs", Side, applies=_repairing)
async def finish_repairs(c: Context, side: Side) -> None:
    c.change(hangar_of(c.state, side.id), repairs_done=_round_is_played(c.state, side), catching_up=False)
    c.log(f"{side.name} has finished repairs.", "campaign-phases")
