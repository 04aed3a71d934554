"""Who is in play, who leads, and what each carries."""

from umpire.engine.state import Point, State, remembered
from umpire.mechanics.pieces import fielded
from umpire.systems.mines.pieces import Charge, Figure, Force, Mission, Soldier, Unit, Zombie
from umpire.systems.mines.tables import Weapon, number, tables


def attacker(state: State) -> str:
    return state.sides[0]


def defender(state: State) -> str:
    return state.sides[1]


def mission(state: State) -> Mission:
    return state.get(Mission, "mission")


def force(state: State, side: str | None) -> Force:
    return state.get(Force, f"{side}-force")


def uses_mines(state: State, side: str | None) -> bool:
    return tables(state).nations[force(state, side).nation].uses_mines


def mines_exist(state: State) -> bool:
    return mission(state).year >= number(state, "first-year")


def figures(state: State) -> list[Figure]:
    return fielded(state, Figure)


def men(state: State, side: str | None = None) -> list[Soldier]:
    return fielded(state, Soldier, side)


def zombies(state: State) -> list[Zombie]:
    return fielded(state, Zombie)


def enemies(state: State, figure: Figure) -> list[Figure]:
    """The nearest first. Zombies are the enemies of every man."""
    return sorted((one for one in figures(state) if one.side != figure.side), key=figure.gap_to)


def in_play(state: State, figure: Figure) -> bool:
    now = state.maybe(Figure, figure.id)
    return now is not None and now.at is not None


def members(state: State, unit: str) -> list[Soldier]:
    """A unit's men in play, its leader first."""
    return [man for man in state.all(Soldier) if man.at and man.unit == unit]


def units(state: State, side: str | None = None) -> list[Unit]:
    manned = {man.unit for man in men(state, side)}
    return [unit for unit in state.all(Unit) if unit.id in manned]


def unit_of(state: State, man: Soldier) -> Unit:
    return state.get(Unit, man.unit)


def active_unit(state: State) -> Unit | None:
    """The unit whose card is up."""
    drawn = [unit for unit in state.all(Unit) if unit.drawn and state.clock.phase == "action"]
    return max(drawn, key=lambda unit: unit.drawn, default=None)


def can_fight(figure: Figure) -> bool:
    """A prone zombie holds nobody in close combat."""
    return not (figure.prone and isinstance(figure, Zombie))


def captive(state: State, man: Soldier) -> Zombie | None:
    return _captives(state).get(man.id)


@remembered(4)
def _captives(state: State) -> dict[str | None, Zombie]:
    return {zombie.held_by: zombie for zombie in reversed(zombies(state))}


def charge_on(state: State, figure: Figure) -> Charge | None:
    return next((charge for charge in state.all(Charge) if charge.zombie == figure.id), None)


def position(state: State, charge: Charge) -> Point | None:
    """Where a charge is, on its zombie or on the ground. None when this state does not know."""
    carrier = state.maybe(Zombie, charge.zombie)
    return carrier.at if carrier else charge.at


def controller(state: State, charge: Charge) -> Soldier | None:
    man = state.maybe(Soldier, charge.controller)
    return man if man and man.at else None


def weapon_of(state: State, man: Soldier) -> Weapon:
    return tables(state).weapons[man.weapon]


def grenade_of(state: State, man: Soldier) -> str | None:
    return next((id for id in man.explosives if tables(state).explosives[id].thrown), None)
