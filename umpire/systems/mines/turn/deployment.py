"""Turn 0: placing men and zombies, and setting the fuses of the mines that start on the table."""

from collections.abc import Iterator
from math import ceil

from umpire.boards.measured.board import MEASURED
from umpire.boards.measured.ground import gap
from umpire.boards.plane import HAIR, distance
from umpire.engine.errors import Refusal
from umpire.engine.rules import Context, action
from umpire.engine.scene import Overlay
from umpire.engine.state import Point, State
from umpire.engine.words import inches
from umpire.mechanics.deployment import Deployment, deploying
from umpire.mechanics.measuring import map_objects, measured
from umpire.mechanics.visibility import confide
from umpire.systems.mines.charges.making import fuse_setting, gut_check, rigging
from umpire.systems.mines.ground.paths import base_at
from umpire.systems.mines.ground.terrain import objective
from umpire.systems.mines.pieces import Charge, Figure, Force, Soldier, Zombie
from umpire.systems.mines.roster import (
    attacker,
    charge_on,
    controller,
    defender,
    members,
    men,
    mission,
    position,
    uses_mines,
    zombies,
)
from umpire.systems.mines.secrets import tell
from umpire.systems.mines.tables import number

DEPLOYMENT = Deployment(
    "scenario-setup",
    lambda state: (defender(state), attacker(state)),
    too_late="The defender deploys first, and has finished.",
    outside="That is outside his deployment zone.",
)

SETTINGS: dict[str | None, str] = {"friction": "Set the count", "pull": "Set the cord"}


def possible_holders(state: State, side: str | None, at: Point) -> list[Soldier]:
    """The men of the unit that is closest to a point, or of each that ties, leaders first."""
    gaps = [(distance(man.spot, at), man.unit) for man in men(state, side)]
    closest = dict.fromkeys(unit for away, unit in gaps if away <= min(gaps)[0] + HAIR)
    return [man for unit in closest for man in members(state, unit)]


def wired(state: State, charge: Charge, at: Point) -> Charge:
    """A pre-placed mine with the controller and the anchor that it would have at a point."""
    holders = possible_holders(state, charge.side, at)
    holder = next((man for man in holders if man.id == charge.controller), holders[0] if holders else None)
    if holder is None:
        return charge.but(controller=None, anchor=at if charge.fuse == "pull" else None)
    if charge.fuse != "pull":
        return charge.but(controller=holder.id)
    return charge.but(controller=holder.id, anchor=holder.at, cord=max(charge.cord, _cord_to(holder, at)))


def _cord_to(holder: Soldier, at: Point) -> int:
    return ceil(distance(holder.spot, at) - HAIR)


def against_mine(state: State, charge: Charge, at: Point) -> Iterator[Refusal]:
    least, longest = number(state, "stand-off"), number(state, "longest-cord")
    if any(distance(man.spot, at) < least - HAIR for man in men(state, charge.side)):
        yield Refusal(f"A mine starts at least {inches(least)} from every man of its side.", "mine-preplaced")
    if charge.fuse == "pull" and wired(state, charge, at).cord > longest:
        yield Refusal(f"A cord must reach its mine, and is at most {inches(longest)} long.", "pull-length")


def against_zombie(state: State, at: Point) -> Iterator[Refusal]:
    terms, place = mission(state), objective(state)
    if place and terms.zombie_clearance and gap(place.outline, [at]) <= terms.zombie_clearance:
        yield Refusal(f"Zombies start more than {inches(terms.zombie_clearance)} from the {place.title}.", "farmhouse")
    if any(distance(man.spot, at) < terms.zombie_stand_off - HAIR for man in men(state, attacker(state))):
        yield Refusal(f"Zombies start at least {inches(terms.zombie_stand_off)} from the attacker's men.", "farmhouse")


def _faults(state: State, figure: Figure, side: str | None) -> set[tuple[str, str]]:
    """What is wrong with the places of the zombies that a figure's own place bears on. It reads only `side`'s mines."""
    found: list[Refusal] = []
    for zombie in [state.get(Zombie, figure.id)] if isinstance(figure, Zombie) else zombies(state):
        if (charge := charge_on(state, zombie)) and side in (None, charge.side):
            found += against_mine(state, charge, zombie.spot)
        found += against_zombie(state, zombie.spot)
    return {(refusal.rule, refusal.reason) for refusal in found}


async def _place(c: Context, figure: Figure, side: str | None) -> None:
    at = MEASURED.place(c.state, await DEPLOYMENT.ask(c, figure, figure.spot, 3, by=side))["at"]
    c.show(Overlay("line", (figure.spot, at)))
    c.heed(map_objects(c.state, _misplaced(c.state, figure, side, at)))
    c.change(figure, at=at)
    tell(c, f"{figure.name} is placed {MEASURED.landmark(c.state, at, None)}.", "scenario-setup")


def _misplaced(state: State, figure: Figure, side: str | None, at: Point) -> Iterator[Refusal]:
    """A man answers only for the faults that his own move brings about."""
    before: set[tuple[str, str]] = set()
    if isinstance(figure, Soldier):
        before = _faults(state, figure, side)
        yield from DEPLOYMENT.in_zone(state, figure, at)
    if base_at(state, figure, at):
        yield Refusal("Another figure is standing there.", "scenario-setup")
    faults = _faults(state.after({figure.id: figure.but(at=at)}), figure, side)
    yield from (Refusal(reason, rule) for rule, reason in sorted(faults - before, reverse=True))


def _deploying(state: State, figure: Figure) -> bool:
    return deploying(state) and figure.at is not None


@action("deploy", "Deploy", Soldier, applies=_deploying, objections=DEPLOYMENT.in_order, key="M", gesture="drag")
async def deploy(c: Context, man: Soldier) -> None:
    await _place(c, man, man.side)


@action("place", "Place", Zombie, applies=_deploying, key="M", gesture="drag", umpires=True)
async def place(c: Context, zombie: Zombie) -> None:
    await _place(c, zombie, None)


def _placeable(state: State, side: str) -> list[Zombie]:
    if mission(state).attacker_places_zombies and side == attacker(state):
        return zombies(state)
    return [one for one in zombies(state) if (charge := charge_on(state, one)) and charge.side == side]


@action(
    "place-zombie",
    "Place a zombie",
    Force,
    applies=lambda state, force: deploying(state) and bool(_placeable(state, force.side)),
)
async def place_zombie(c: Context, force: Force) -> None:
    zombie = await c.pick("zombie", _placeable(c.state, force.side), by=force.side, title="Place which zombie?")
    await _place(c, zombie, force.side)


@action(
    "set-fuse",
    lambda state, charge: SETTINGS.get(charge.fuse, "Name the holder"),
    Charge,
    applies=lambda state, charge: deploying(state) and charge.fuse is not None,
    key="S",
)
async def set_fuse(c: Context, charge: Charge) -> None:
    if (at := position(c.state, charge)) and (holders := possible_holders(c.state, charge.side, at)):
        title, rule = f"Who controls {charge.name}?", "mine-controller"
        holder = await c.pick("holder", holders, by=charge.side, default=charge.controller, title=title, rule=rule)
        charge = c.change(charge, controller=holder.id)
        shortest = measured(c.state, lambda: _cord_to(holder, at), number(c.state, "stand-off"))
        reaches = charge.fuse != "pull" or shortest <= number(c.state, "longest-cord")
        c.require(reaches, f"No cord reaches from {holder.name} to the mine.", "pull-length")
        setting = await fuse_setting(c, charge.side, charge.fuse, charge.count or charge.cord, shortest)
        charge = c.change(charge, **setting)
    brief(c, charge)


def brief(c: Context, charge: Charge) -> None:
    """The line does not name the zombie, or the makers could follow it after it was out of sight."""
    holder = controller(c.state, charge)
    text = f"{charge.name}: {rigging(c.state, charge)}, controlled by {holder.name if holder else 'nobody'}."
    c.log(text, "mine-controller", to=charge.side or (), dice=False)


async def finish_deployment(c: Context) -> None:
    """The commander of a nation that shuns Walking Mines must bring himself to use those that he has placed."""
    for side in c.state.sides:
        mines = [charge for charge in c.state.all(Charge) if charge.side == side]
        if not mines or uses_mines(c.state, side) or not men(c.state, side):
            continue
        commander = min(men(c.state, side), key=lambda man: c.state[man.unit].order)
        guts = gut_check(c.state, commander)
        if await guts.roll(c, secret=True):
            confide(c, side, f"{commander.name} passes his Gut Check, so the mines stay.", guts.rule, [guts.fact])
            continue
        confide(c, side, f"{commander.name} fails his Gut Check, so the mines are left out.", guts.rule, [guts.fact])
        for charge in mines:
            c.remove(charge)
            if zombie := c.state.maybe(Zombie, charge.zombie):
                c.remove(zombie)
