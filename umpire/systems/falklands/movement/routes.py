"""Where a group can go, and the cheapest way there, from what its side knows."""

from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from umpire.boards.hexes.grid import apart, centre, corner_facing, corners, step
from umpire.boards.hexes.ground import called
from umpire.boards.hexes.routes import Routes
from umpire.engine.errors import Refusal
from umpire.engine.scene import Overlay
from umpire.engine.state import State, remembered
from umpire.systems.falklands.counters import best_leader, counter, is_leg, kind
from umpire.systems.falklands.ground.sight import Landscape, landscape
from umpire.systems.falklands.ground.terrain import entry_cost, perilous
from umpire.systems.falklands.melee import may_enter
from umpire.systems.falklands.pieces import Place, Unit, floor_of, hex_of, place_at
from umpire.systems.falklands.seeing.spotting import aim, spotted_enemies
from umpire.systems.falklands.stacks import enemies_in, overstacked, stacks
from umpire.systems.falklands.tables import RIFLES, Counter, halved

DOUBLE_TIME = LADEN = 2
_RISK = 0.001
"""Of two ways that cost the same, this picks the one with no known mines or barrage."""


class Step(NamedTuple):
    """A place, with a vehicle's facing there."""

    place: Place
    facing: int | None = None


def movement_factor(state: State, unit: Unit) -> int:
    row = counter(state, unit)
    if row.kind == "vehicle" and unit.shaken:
        return halved(row.move)
    return row.move - LADEN if row.kind == "leader" and unit.weapons else row.move


def points_left(state: State, group: list[Unit], assault: bool) -> int:
    """What the slowest of a group has left."""

    def left(unit: Unit) -> int:
        allowance = movement_factor(state, unit)
        if kind(state, unit) in RIFLES and best_leader(state, group, unit):
            allowance += DOUBLE_TIME
        return (halved(allowance) if assault else allowance) - unit.spent

    return max(0, min(left(unit) for unit in group))


@remembered(32)
def _steps_found(land: Landscape, mover: Counter) -> dict[Step, list[tuple[Step, int | None]]]:
    """Where planners keep the cost of each step, which only the terrain can change."""
    return {}


class Planner:
    """Plans for a group that stands in one place. The first of it decides the movement class."""

    def __init__(self, known: State, group: list[Unit]) -> None:
        self.known, self.group, self.land = known, group, landscape(known)
        lead = group[0]
        self.row, self.side = counter(known, lead), lead.side
        self.start = Step(lead.place, corner_facing(lead.facing or 90) if self.row.kind == "vehicle" else None)
        self._feared = spotted_enemies(known, lead.nation) if any(one.shaken for one in group) else ()
        self._risky = perilous(known)
        self._closed: dict[Place, Refusal | None] = {}
        self._in_view: dict[Place, list[Unit]] = {}
        self._steps = _steps_found(self.land, self.row)

    def cost(self, a: Step, b: Step) -> int | None:
        """Turning costs 1, and reversing double."""
        if a.place == b.place:
            return 1
        cost = entry_cost(self.land, self.row, a.place, b.place)
        if cost is None or a.facing is None:
            return cost
        return cost if b.place in (step(a.place, a.facing - 30), step(a.place, a.facing + 30)) else 2 * cost

    def refusal(self, a: Place, b: Place) -> Refusal | None:
        """Why the group may not go from one place to the next, terrain aside."""
        if b not in self._closed:
            self._closed[b] = self._closes(b)
        return self._closed[b] or (self._shrinks(a, b) if self._feared else None)

    def _closes(self, place: Place) -> Refusal | None:
        if place not in stacks(self.known) and len(self.group) == 1 and self.row.kind != "vehicle":
            return None
        enemies = enemies_in(self.known, place, self.side)
        if any(kind(self.known, one) == "ship" for one in enemies_in(self.known, place, None)):
            return Refusal(f"A ship lies in {called(self.known, place)}.", "ship")
        if enemies and not all(is_leg(self.known, one) for one in (*enemies, *self.group)):
            return Refusal("A vehicle never shares a hex with the enemy.", "vehicle-movement")
        if enemies and not may_enter(self.known, self.group):
            return Refusal("Only Good Order squads, half-squads and single men may enter melee.", "melee-entry")
        if overstacked(self.known, place, self.group):
            return Refusal(f"{called(self.known, place)} would be overstacked.", "stacking")
        return None

    def _shrinks(self, a: Place, b: Place) -> Refusal | None:
        if a not in self._in_view:
            there = self.group[0].at_place(a)
            self._in_view[a] = [one for one in self._feared if one.hex and aim(self.known, there, one).sight.clear]
        for enemy in self._in_view[a]:
            if apart(hex_of(b), enemy.in_hex) < apart(hex_of(a), enemy.in_hex):
                return Refusal(f"A Shaken unit will not go nearer to {enemy.name}.", "shaken")
        return None

    def neighbours(self, here: Step) -> list[Step]:
        hex, floor = hex_of(here.place), floor_of(here.place)
        if here.facing is None:
            beside = [place_at(near, floor) for near in self.land.ground.beside(hex)]
            return [Step(place) for place in (*beside, place_at(hex, 1 - floor))]
        ahead = [step(hex, here.facing + angle) for angle in (-30, 30, 150, 210)]
        turned = [Step(hex, (here.facing + angle) % 360) for angle in (-60, 60)]
        return [Step(near, here.facing) for near in ahead if near in self.land.ground] + turned

    def routes(self, start: Step, most: float = float("inf"), *, strict: bool = True, to: Place = "") -> Routes[Step]:
        """Unless `strict`, only terrain stands in the way. The search ends on reaching `to`."""
        held = {place for place, units in stacks(self.known).items() for one in units if one.side != self.side}
        held.discard(start.place)

        def steps(here: Step) -> Iterator[tuple[Step, float]]:
            if strict and here.place in held:
                return
            if here not in self._steps:
                self._steps[here] = [(there, self.cost(here, there)) for there in self.neighbours(here)]
            for there, cost in self._steps[here]:
                turning = there.place == here.place
                if cost is not None and (turning or not strict or not self.refusal(here.place, there.place)):
                    yield there, cost + _RISK if not turning and hex_of(there.place) in self._risky else cost

        return Routes(start, steps, most + 0.5, lambda here: here.place == to)

    def through(self, places: list[Place], usual: int) -> list[Step]:
        """The cheapest way through some places. It breaks a rule only where no way keeps them all."""
        way = [self.start]
        for place in places:
            for most, strict in ((usual, True), (float("inf"), True), (float("inf"), False)):
                routes = self.routes(way[-1], most, strict=strict, to=place)
                if end := next((one for one in routes.costs if one.place == place), None):
                    way += routes.to(end)
                    break
            else:
                rule = "rough" if self.land.ground.surface(hex_of(place)) == "rough" else "terrain-chart"
                raise Refusal(
                    f"The terrain bars {self.group[0].name} from {called(self.known, place)}.", rule, firm=True
                )
        return way

    def price(self, way: list[Step]) -> int:
        return sum(filter(None, (self.cost(a, b) for a, b in pairwise(way))))

    def next_door(self) -> dict[Place, int]:
        """The places that it may enter in one step, with their cost."""
        costs = {one.place: self.cost(self.start, one) for one in self.neighbours(self.start)}
        return {place: cost for place, cost in costs.items() if cost and not self.refusal(self.start.place, place)}

    def reach(self, points: int, assault: bool = False) -> dict[Place, int]:
        """Every place within so many points, with its cost. A plain move may always be of one hex."""
        found: dict[Place, int] = {}
        for there, cost in self.routes(self.start, points).costs.items():
            found.setdefault(there.place, round(cost))
        if not (self.group[0].party or assault):
            found |= {place: cost for place, cost in self.next_door().items() if place not in found}
        return {place: cost for place, cost in found.items() if place != self.start.place}

    def meant_by(self, hex: str) -> Place:
        """A hex means its upper floor to those who are upstairs in the same building."""
        upstairs = floor_of(self.start.place) and hex in self.land.ground.building(hex_of(self.start.place))
        return place_at(hex, int(bool(upstairs)))

    def lit(self, points: int, assault: bool) -> list[Overlay]:
        return [
            Overlay("area", corners(hex_of(place)), text=str(cost), tone="info")
            for place, cost in self.reach(points, assault).items()
            if place == self.meant_by(hex_of(place))
        ]


def trail(way: list[Step], text: str, allowed: bool) -> Overlay:
    points = tuple(centre(hex_of(one.place)) for one in way)
    return Overlay("line", points, text=text, tone="good" if allowed else "bad")
