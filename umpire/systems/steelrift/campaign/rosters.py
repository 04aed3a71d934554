"""Commanders join the campaign, each with a roster."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from pydantic import Field

from umpire.engine.errors import BadInput, Refusal
from umpire.engine.rules import Context, DocumentKind, Review, action
from umpire.engine.state import Clock, Entity, Name, Record, Side, State
from umpire.engine.state.scenario import one_of
from umpire.engine.words import plural
from umpire.systems.steelrift.building import designs
from umpire.systems.steelrift.building.designs import Problem, Support, hev_problems, support_problems, tonnage
from umpire.systems.steelrift.building.hangar import allowance, choices, filled, insist, units_sheet
from umpire.systems.steelrift.campaign.records import MOST, Berth, Crewed, Hangar, Match, Pilot, hangar_of
from umpire.systems.steelrift.tables import MOST_HEVS, Numbers, numbers

RULE = "campaign-roster"
FEWEST_HEVS, STARTING_HEVS = 3, 7
CALL_SIGNS = (
    "Ash", "Birch", "Cinder", "Dune", "Ember", "Flint", "Gale", "Hawk", "Iris", "Juno", "Kestrel", "Lark",
    "Moss", "Nova", "Onyx", "Pike", "Quill", "Rook", "Sable", "Tern", "Umber", "Vale", "Wren", "Yarrow",
)  # fmt: skip


class Roster(Record):
    """What a commander brings to a campaign."""

    name: Name = Field("", title="Commander")
    hevs: tuple[Crewed, ...] = Field((), max_length=MOST_HEVS, title="HE-Vs")
    support: Support = Field(default_factory=Support)


def repeated(names: Iterable[str]) -> list[str]:
    counts = Counter(name.strip().casefold() for name in names)
    return [name for name, count in counts.items() if count > 1]


def _problems(tables: Numbers, roster: Roster) -> Iterator[Problem]:
    if not roster.name.strip():
        yield "The commander needs a name.", RULE
    if len(roster.hevs) < FEWEST_HEVS:
        yield f"A roster needs at least {FEWEST_HEVS} HE-Vs.", RULE
    if (tons := tonnage(tables, roster.hevs, roster.support)) > (most := _limit(tables)):
        yield f"The roster is {tons} t, and may start at no more than {most} t.", RULE
    yield from ((f"{hev.name} needs a pilot.", RULE) for hev in roster.hevs if not hev.pilot.strip())
    yield from _namesakes(roster.hevs)
    yield from hev_problems(tables, roster.hevs)
    yield from support_problems(tables, roster.support)


def _limit(tables: Numbers) -> int:
    return tables.rewards["start"].requisition


def _namesakes(crewed: Sequence[Crewed]) -> Iterator[Problem]:
    hevs, pilots = [hev.name for hev in crewed], [hev.pilot for hev in crewed if hev.pilot]
    for noun, names in (("HE-Vs", hevs), ("pilots", pilots)):
        yield from ((f"Two {noun} are called {name.title()}.", RULE) for name in repeated(names))


def _review(tables: Numbers, roster: Roster) -> Review:
    tons = allowance("Tons", tonnage(tables, roster.hevs, roster.support), _limit(tables), boxes=False)
    return Review((tons,), tuple(_problems(tables, roster)), (units_sheet(tables, roster.hevs, roster.support),))


ROSTER = DocumentKind("roster", "Campaign roster", Roster, _review, choices)


def enrolling(state: State, _: object) -> bool:
    return state.clock.phase == "rosters"


def _starter(state: State) -> Roster:
    """Up to seven stock designs, so that a commander can join without building anything."""
    number, tables = len(state.sides), numbers(state)
    stock, hevs = list(tables.designs.values()), list[Crewed]()
    for index in range(number * STARTING_HEVS, (number + 1) * STARTING_HEVS):
        design = stock[index % len(stock)].plain()
        hev = Crewed(**design.__dict__, pilot=CALL_SIGNS[index % len(CALL_SIGNS)])
        if tonnage(tables, [*hevs, hev], Support()) <= _limit(tables) and hev.name not in [one.name for one in hevs]:
            hevs.append(hev)
    return Roster(name=f"Commander {number + 1}", hevs=tuple(hevs))


async def _enrol(c: Context, id: str, order: int, start: Roster) -> Roster:
    roster = await filled(c, ROSTER, start, "The commander's name and starting roster", rule=RULE)
    others = [side.name for side in c.state.all(Side) if side.id != id]
    if repeated([*others, roster.name]):
        raise Refusal(f"There is already a commander called {roster.name}.", RULE, firm=True)
    for reason, rule in _namesakes(roster.hevs):
        raise Refusal(reason, rule, firm=True)
    insist(c, _problems(numbers(c.state), roster))
    c.put(Side(id=id, order=order, name=roster.name.strip()))
    hevs = tuple(Berth(**hev.__dict__) for hev in roster.hevs)
    pilots = tuple(Pilot(name=hev.pilot) for hev in hevs if hev.pilot)
    hangar = Hangar(id=f"hangar-{id}", order=order, commander=id, hevs=hevs, pilots=pilots, support=roster.support)
    c.put(hangar.but(points=numbers(c.state).rewards["start"].points))
    return roster


def room(state: State, _: object) -> Iterator[Refusal]:
    if sum(not hangar.left for hangar in state.all(Hangar)) >= MOST:
        yield Refusal(f"A campaign has at most {MOST} commanders.", "campaign-manager", firm=True)


@action("add-commander", "Add a commander", Clock, applies=enrolling, objections=room, primary=True, umpires=True)
async def add_commander(c: Context, _: Clock) -> None:
    await sign_on(c)


async def sign_on(c: Context) -> str:
    """Asks for a new commander's roster, and gives his id."""
    taken, id = {side.order for side in c.state.all(Side)}, c.new_id("commander")
    roster = await _enrol(c, id, min(set(range(len(taken) + 1)) - taken), _starter(c.state))
    tons = tonnage(numbers(c.state), roster.hevs, roster.support)
    c.log(f"{roster.name} joins with {plural(len(roster.hevs), 'HE-V')}, in a roster of {tons} t.", RULE)
    return id


@action("change-roster", "Change roster", Side, applies=enrolling, umpires=True)
async def change_roster(c: Context, side: Side) -> None:
    hangar = hangar_of(c.state, side.id)
    hevs = tuple(Crewed(**hev.plain().__dict__, pilot=hev.pilot) for hev in hangar.hevs)
    roster = await _enrol(c, side.id, side.order, Roster(name=side.name, hevs=hevs, support=hangar.support))
    c.log(f"{roster.name}'s roster is changed.", RULE)


@action("withdraw", "Withdraw", Side, applies=enrolling, umpires=True)
async def withdraw(c: Context, side: Side) -> None:
    c.remove(hangar_of(c.state, side.id))
    c.remove(side)
    c.log(f"{side.name} withdraws.", "campaign-manager")


def vet(state: State, was: Any, now: Entity) -> None:
    """Adjust must leave a hangar, or a picked force, that a game can be set up from."""
    tables = numbers(state)
    if isinstance(now, Hangar):
        hevs = [hev for hev in now.hevs if hev not in was.hevs]
        problems = designs.missing([*hev_problems(tables, hevs), *support_problems(tables, now.support)])
        for reason, _ in [*problems, *_namesakes(now.hevs)] if hevs or now.support != was.support else ():
            raise BadInput(reason)
        for hev in hevs:
            one_of(hev.pilot, ["", *(pilot.name for pilot in now.pilots)], "pilot")
            if hev.structure_lost >= designs.full_structure(tables, hev):
                raise BadInput(f"That would leave {hev.name} with no structure. Mark it as wrecked.")
    elif isinstance(now, Match) and not now.result:
        for commander, force in now.forces.items():
            hangar = hangar_of(
                state, one_of(commander, [one for one in now.commanders if one in state.sides], "commander")
            )
            for name in force.hevs:
                one_of(name, [hev.name for hev in hangar.hevs], "HE-V")
            for id in force.assets:
                one_of(id, hangar.support.assets, "asset")
