"""From a scenario to a game: its men, its zombies, and the secret deal of the charges."""

from umpire.boards.measured.terrain import Terrain
from umpire.engine.dice import d, total
from umpire.engine.errors import BadInput
from umpire.engine.progress import counted
from umpire.engine.rules import Context, Profile
from umpire.engine.state import Point, State
from umpire.engine.state.scenario import one_of
from umpire.mechanics.deployment import as_placed, deploying, next_order
from umpire.mechanics.measuring import measured
from umpire.systems.mines.charges.making import new_charge
from umpire.systems.mines.combat.effects import let_go, put_out
from umpire.systems.mines.ground.sighting import look
from umpire.systems.mines.ground.terrain import land, objective
from umpire.systems.mines.pieces import Charge, Force, Mission, Soldier, Unit, Zombie
from umpire.systems.mines.roster import attacker, charge_on, figures, mines_exist, position, zombies
from umpire.systems.mines.scenario import MinesPlacement, MinesScenario, Terms
from umpire.systems.mines.tables import MinesTables, number, tables
from umpire.systems.mines.turn.deployment import DEPLOYMENT, against_mine, brief, wired
from umpire.systems.mines.turn.victory import VICTORY, score
from umpire.systems.mines.turn.zombies import raise_zombie
from umpire.systems.mines.validation import check_id, check_names


def profiles(rows: MinesTables) -> list[Profile]:
    return [
        *(Profile(id, row.name or id, unused=("fuse", "count", "cord")) for id, row in rows.soldiers.items()),
        *(Profile(id, row.name or id, unused=("unit", "weapon", "confined")) for id, row in rows.zombies.items()),
    ]


async def set_up(c: Context, scenario: MinesScenario) -> None:
    if len(scenario.sides) != 2:
        raise BadInput("Walking Mines needs two 'sides': the attacker, then the defender")
    for side in c.state.sides:
        check_id(c.state, side, "side")
    c.put(Terrain.of(scenario.table))
    c.put(Mission(**{name: getattr(scenario, name) for name in Terms.model_fields}))
    if scenario.objective and not objective(c.state):
        raise BadInput(f"the objective {scenario.objective!r} is not the name of an area of the table")
    for side, nation in zip(c.state.sides, (scenario.attacker_nation, scenario.defender_nation), strict=True):
        c.put(Force(id=f"{side}-force", side=side, nation=nation))
    mines = [
        (one, charge) for one in counted(scenario.pieces, "Setting out the pieces") if (charge := _put_in_play(c, one))
    ]
    for placement, charge in mines:
        for fault in against_mine(c.state, charge, c.state.get(Zombie, str(charge.zombie)).spot):
            raise BadInput(f"{placement.id!r} is misplaced. {fault.reason}")
    if scenario.deal_mines:
        await _deal(c)
    DEPLOYMENT.begin(c)
    await settle(c)
    for charge in c.state.all(Charge):
        brief(c, charge)


async def recruit(c: Context, placement: MinesPlacement) -> None:
    if placement.profile in tables(c.state).soldiers:
        if placement.fuse:
            raise BadInput("Only a zombie can have a fuse.")
    elif placement.weapon:
        raise BadInput("A zombie cannot have a weapon.")
    elif placement.explosives and not placement.fuse:
        raise BadInput("A zombie's explosive needs a fuse.")
    _put_in_play(c, placement)


def _put_in_play(c: Context, placement: MinesPlacement) -> Charge | None:
    """Gives the zombie's charge, if it is a mine."""
    rows = tables(c.state)
    if one_of(placement.profile, [*rows.soldiers, *rows.zombies], "profile") in rows.soldiers:
        _enlist(c, placement)
        return None
    zombie = raise_zombie(c, placement.profile, _start(c.state, placement, None))
    if placement.fuse is None:
        return None
    if not mines_exist(c.state):
        raise BadInput(f"{placement.id!r} is a Walking Mine, and there are none before {number(c.state, 'first-year')}")
    if len(placement.explosives) > 1:
        raise BadInput(f"{placement.id!r} is a zombie, which can carry only one charge")
    charge = new_charge(
        c,
        placement.side or attacker(c.state),
        zombie,
        explosive=placement.explosives[0] if placement.explosives else "satchel-charge",
        fuse=placement.fuse,
        count=placement.count if placement.fuse == "friction" else 0,
        cord=placement.cord if placement.fuse == "pull" else 0,
    )
    return c.put(wired(c.state, charge, zombie.spot)) if c.state.clock.turn else charge


def _start(state: State, placement: MinesPlacement, side: str | None) -> Point:
    """A piece with no position starts at its own edge, or a zombie in the middle."""
    width, height = land(state).ground.size
    y = height / 2 if side is None else max(height - 2, 0) if side == attacker(state) else min(2, height)
    return placement.at or land(state).free_spot((width / 2, y), [one.spot for one in figures(state)])


def _enlist(c: Context, placement: MinesPlacement) -> None:
    if placement.side is None:
        raise BadInput(f"{placement.id!r} is a soldier, and needs a side")
    check_id(c.state, placement.id, "soldier")
    row = tables(c.state).soldiers[placement.profile]
    order = next_order(c.state.all(Soldier))
    name = placement.name or f"{row.name} {order}"
    unit = unit_named(c, placement.side, placement.unit or c.state.side_name(placement.side))
    soldier = Soldier(
        **as_placed(c.state, placement) | {"squad": placement.squad or unit.name},
        order=order,
        name=name,
        label=placement.label or (name[:2] if placement.name else f"{name[:1]}{order}"[:4]),
        side=placement.side,
        at=_start(c.state, placement, placement.side),
        unit=unit.id,
        morale=row.morale,
        leadership=row.leadership,
        weapon=placement.weapon or row.weapon,
        explosives=(*placement.explosives, "grenade"),
        confined=placement.confined,
    )
    c.put(soldier)


def unit_named(c: Context, side: str, name: str) -> Unit:
    units = c.state.all(Unit)
    found = next((unit for unit in units if (unit.side, unit.name.casefold()) == (side, name.casefold())), None)
    return found or c.put(Unit(id=c.new_id("unit"), order=len(units), name=name, side=side))


async def _deal(c: Context) -> None:
    """A shuffle: each charge in turn moves to any zombie of its type, changing places with one not yet dealt."""
    dealt: set[str] = set()
    for id in [charge.id for charge in c.state.all(Charge)]:
        charge = c.state.get(Charge, id)
        first = c.state.get(Zombie, str(charge.zombie))
        among = [one for one in zombies(c.state) if one.id not in dealt and _may_swap(c.state, charge, first, one)]
        chosen = among[await c.roll("deal", d(len(among)), total(), by=None, secret=True) - 1]
        if other := charge_on(c.state, chosen):
            c.change(other, zombie=first.id)
        c.change(charge, zombie=chosen.id)
        dealt.add(chosen.id)


def _may_swap(state: State, charge: Charge, first: Zombie, second: Zombie) -> bool:
    other = charge_on(state, second)
    if second.profile != first.profile or any(against_mine(state, charge, second.spot)):
        return False
    return other is None or not any(against_mine(state, other, first.spot))


def _rewired(state: State, charge: Charge, at: Point) -> Charge:
    """Only an exact map may lengthen a cord."""
    rewired = wired(state, charge, at)
    return measured(state, lambda: rewired, rewired.but(cord=charge.cord))


async def settle(c: Context) -> None:
    check_names(c.state)
    for man in c.state.all(Soldier):
        if man.out and man.at:
            put_out(c, man)
        elif man.fell_at and not man.out:
            c.change(man, at=man.at or man.fell_at, fell_at=None)
    for charge in c.state.all(Charge):
        if (at := position(c.state, charge)) is None:
            c.remove(charge)
        elif deploying(c.state):
            c.put(_rewired(c.state, charge, at))
    let_go(c)
    await look(c)
    if c.state.clock.turn and VICTORY.wiped_out(c.state):
        await score(c)
