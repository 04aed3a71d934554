"""Where a mission wants each of a side's pieces to go, for the computer player. It starts from what the side knows."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from umpire.boards.measured.barrier import Floats
from umpire.boards.measured.lattice import Reach, gaps
from umpire.boards.plane import distance
from umpire.engine.state import Piece, Point, State, remembered
from umpire.mechanics.missions.entities import OUTLOOK, Area, Outlook, Standing
from umpire.mechanics.missions.places import covers, covers_each, is_among, nearest_in, point_of
from umpire.mechanics.missions.routes import route_of, stops_ahead
from umpire.mechanics.pieces import Fighter, fielded

OUTRIGHT = 100
"""What winning at once is worth, in points."""
GETTING_THERE, IN_REACH, ALERT, STAND_OFF = 4, 1.1, 12, 4
"""In inches: what arriving is worth, a touch, how near an enemy ends a patrol, and how near to go to one."""


@dataclass(frozen=True, slots=True)
class Aim:
    """To get into an `area`, or else to `goal`: near enough to `touch` it, or within `slack`."""

    goal: Point
    area: Area | None = None
    slack: float = 0
    touch: bool = False
    urgent: bool = False

    def is_met(self, at: Point) -> bool:
        return covers(self.area, at) if self.area else distance(at, self.goal) <= (self.slack or IN_REACH)

    def gain(self, reach: Reach) -> Floats:
        """In inches, for each point that a piece could move to. Once there, it gains nothing by going further."""
        beyond = gaps([self.goal], reach.points)[0] - (self.slack or IN_REACH)
        there = covers_each(self.area, reach.points) if self.area else beyond <= 0
        gained = reach.gain_towards(self.goal)
        return np.where(there, gained[there].max(initial=0) + GETTING_THERE * (not self.slack), gained)


@dataclass(frozen=True, slots=True)
class _Task:
    """The nearest `wanted` of those who are `able` take it on. With `all_hands`, so does anyone left idle."""

    worth: float
    where: Area | Point
    able: Sequence[Fighter]
    wanted: int
    slack: float = 0
    all_hands: bool = False

    def aim_from(self, at: Point) -> Aim:
        urgent = self.worth >= OUTRIGHT
        if isinstance(self.where, Area):
            return Aim(nearest_in(self.where, at), self.where, urgent=urgent)
        return Aim(self.where, slack=self.slack, touch=not self.slack, urgent=urgent)


def aim_of(state: State, piece: Piece, *, patrols: bool = True) -> Aim | None:
    """None if the mission has nothing for it, and it should do as it does in any game."""
    if OUTLOOK not in state or not piece.side:
        return None
    return (_on_patrol(state, piece) if patrols else None) or _aims(state, piece.side).get(piece.id)


def _on_patrol(state: State, piece: Piece) -> Aim | None:
    route, at = route_of(state, piece), point_of(piece)
    if route is None or at is None or (stop := next(stops_ahead(route, piece), None)) is None:
        return None
    foes = (point_of(one) for one in fielded(state, Fighter) if one.side != piece.side)
    return None if any(foe and distance(at, foe) < ALERT for foe in foes) else Aim(stop, touch=True)


@remembered(8)
def _aims(state: State, side: str) -> dict[str, Aim]:
    known = state.get(Outlook, OUTLOOK)
    places = {one.id: at for one in fielded(state, Fighter, side) if (at := point_of(one))}
    ours = [one for one in fielded(state, Fighter, side) if one.id in places]
    tasks = [task for one in known.objectives if not one.met for task in _tasks(state, known, one, side, ours)]
    tasks += (_Task(1, one.at, ours, 1) for one in known.captives if one.side == side and one.at)
    tasks.sort(key=lambda task: -task.worth)
    aims: dict[str, Aim] = {}
    for task, most in (*((one, one.wanted) for one in tasks), *((one, len(ours)) for one in tasks if one.all_hands)):
        free = {one.id: task.aim_from(places[one.id]) for one in task.able if one.id not in aims}
        aims |= sorted(free.items(), key=lambda pair: distance(places[pair[0]], pair[1].goal))[:most]
    return aims


def _tasks(state: State, known: Outlook, one: Standing, side: str, ours: list[Fighter]) -> Iterator[_Task]:
    rule, area = one.rule, known.places.get(one.rule.place or "")
    own, share = rule.side == side, max(1, len(ours) // 3)
    worth = OUTRIGHT if rule.wins else rule.points * (3 if rule.each == "turn" else 1)
    if worth <= 0:
        return
    concerned = [piece for piece in fielded(state, Fighter) if is_among(piece, rule.pieces) and point_of(piece)]
    spots = [at for piece in concerned if (at := point_of(piece))]
    held = [captive.at for captive in known.captives if captive.piece in rule.pieces and captive.at]
    if rule.hold and area:
        yield _Task(worth if own else worth / 2, area, ours, share, all_hands=own and rule.wins)
    elif held:
        yield _Task(worth / (2 - own), held[0], ours, 2, slack=STAND_OFF * (not own), all_hands=rule.wins)
    elif area and own:
        able = [piece for piece in ours if piece in concerned and piece.id not in one.counted]
        wanted = len(able) if rule.by_the_piece else (rule.count or 1) - len(one.counted)
        yield _Task(worth, area, able, wanted, all_hands=rule.wins)
        if rule.escort and spots:
            friends = [piece for piece in ours if piece.id != rule.escort]
            yield _Task(worth, area, sorted(friends, key=lambda f: distance(point_of(f) or spots[0], spots[0]))[:2], 2)
    elif area:
        yield _Task(worth / 2, spots[0] if rule.escort and spots else area.middle, ours, share, STAND_OFF, rule.wins)
    elif (rule.destroy if own else rule.survive) and spots and not any(id in state.sides for id in rule.pieces):
        yield _Task(worth / 2, spots[0], ours, share, STAND_OFF, rule.wins)
    elif (rule.survive if own else rule.destroy) and not any(id in state.sides for id in rule.pieces):
        yield from (_Task(worth, at, [piece], 1, 1) for piece in ours if piece in concerned and (at := point_of(piece)))
