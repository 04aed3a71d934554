"""Who can see what, by day and by night, and which hexes are spotted."""

import math
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from umpire.boards.hexes.grid import Hex, apart, centre, corners, position
from umpire.boards.hexes.ground import called
from umpire.engine.fields import Option, Pick
from umpire.engine.progress import counted
from umpire.engine.rules import Context
from umpire.engine.scene import Overlay
from umpire.engine.state import State, remembered
from umpire.engine.words import plural
from umpire.mechanics.measuring import measured
from umpire.mechanics.scenes import line_of_sight
from umpire.systems.falklands.counters import kind, thermal
from umpire.systems.falklands.ground.sight import OPEN, Eye, Sight, landscape
from umpire.systems.falklands.pieces import Place, SightRulings, Unit, battle, headquarters, hex_of, update_headquarters
from umpire.systems.falklands.sheets import range_in_bands
from umpire.systems.falklands.stacks import enemies_in, enemies_of, hexes_of, in_melee, markers, on_map, riders, where

NIGHT_SIGHT, THERMAL_SIGHT = 2, 6
BLOCK = 6
"""Watchers are kept in blocks of the map, this many hexes each way."""

Watcher = tuple[Unit, Eye, bool]
"""A unit, where it looks from, and whether it sees heat."""

_SIGHTS = Pick(
    (Option("0", "Clear"), Option("1", "1 degrading hex"), Option("2", "2 degrading hexes"), Option("3", "Blocked"))
)


@dataclass(frozen=True, slots=True)
class Line:
    """From a unit to something that it looks at."""

    start: Eye
    end: Eye
    sight: Sight

    @property
    def range(self) -> int:
        return max(1, apart(self.start.hex, self.end.hex))


def eyes(state: State, unit: Unit) -> list[Eye]:
    land, what = landscape(state), kind(state, unit)
    if what == "ship":
        return [Eye(hex, 1) for hex in hexes_of(state, unit)]
    if what == "helicopter":
        return [Eye(hex, land.top(hex) + 1 + unit.flying) for hex in hexes_of(state, unit)]
    return [land.eye(place)] if (place := where(state, unit)) else []


@remembered(64)
def lit_hexes(state: State) -> frozenset[Hex]:
    ground, radius = landscape(state).ground, state.option("starshell-radius")
    return frozenset(hex for shell in markers(state, "starshell") for hex in ground.within(shell.in_hex, radius))


@remembered(64)
def _flashes(state: State) -> frozenset[Hex]:
    return frozenset(hex for unit in state.all(Unit) if unit.fired for hex in hexes_of(state, unit))


def unlit(state: State, hex: Hex) -> bool:
    return battle(state).night and hex not in lit_hexes(state)


def night_reach(state: State, unit: Unit) -> int:
    return THERMAL_SIGHT if thermal(state, unit) else NIGHT_SIGHT


def beyond_night_sight(state: State, unit: Unit, hex: Hex, hexes: int) -> bool:
    return unlit(state, hex) and hexes > night_reach(state, unit)


def _dark(state: State, hex: Hex) -> bool:
    """Neither a starshell nor gunfire shows it."""
    return unlit(state, hex) and hex not in _flashes(state)


def line_from(state: State, unit: Unit, ends: list[Eye], *, darkness: bool = True) -> Line:
    """The best line that a unit on the map has to any of these."""
    land, sees_heat = landscape(state), thermal(state, unit)
    lines = []
    for start in eyes(state, unit):
        for end in ends:
            sight = land.trace(start, end, sees_heat)
            too_far = apart(start.hex, end.hex) > night_reach(state, unit)
            if sight.clear and darkness and too_far and _dark(state, end.hex):
                sight = Sight("darkness", (end.hex,))
            lines.append(Line(start, end, sight))
    return min(lines, key=lambda line: (not line.sight.clear, len(line.sight.degrading), line.range))


def line_to(state: State, unit: Unit, place: Place, *, darkness: bool = True) -> Line:
    return line_from(state, unit, [landscape(state).eye(place)], darkness=darkness)


def may_be_clear(state: State, line: Line) -> bool:
    """A sketch rules nothing out: the umpire will be asked."""
    return measured(state, lambda: line.sight.clear, True)


def aim(state: State, firer: Unit, target: Unit) -> Line:
    """The line of fire. Under an option, darkness hides no spotted target from thermal sights."""
    any_target = thermal(state, firer) and state.option("thermal-any-target")
    return line_from(state, firer, eyes(state, target), darkness=not any_target)


@remembered(64)
def _watchers(state: State, side: str) -> list[Watcher]:
    return [(unit, eye, thermal(state, unit)) for unit in on_map(state, side) for eye in eyes(state, unit)]


def is_spotted(state: State, side: str, place: Place) -> bool:
    """By the console's hexes."""
    return _needs_no_line(state, side, place) or any(_spotters_among(state, side, place, _nearest_first))


@remembered(8)
def _watchers_by_block(state: State, side: str) -> dict[tuple[int, int], list[Watcher]]:
    blocks: dict[tuple[int, int], list[Watcher]] = {}
    for watcher in _watchers(state, side):
        blocks.setdefault(_block(watcher[1].hex), []).append(watcher)
    return blocks


def _block(hex: Hex) -> tuple[int, int]:
    column, row = position(hex)
    return column // BLOCK, row // BLOCK


def _nearest_first(state: State, side: str, hex: Hex, reach: float) -> Iterator[Watcher]:
    """At least those within reach. A short line is quick to trace, and the likeliest to be clear."""
    blocks, (across, down) = _watchers_by_block(state, side), _block(hex)
    for ring, block in sorted((max(abs(x - across), abs(y - down)), (x, y)) for x, y in blocks):
        if (ring - 1) * BLOCK < reach:
            yield from sorted(blocks[block], key=lambda watcher: apart(watcher[1].hex, hex))


def _needs_no_line(state: State, side: str, place: Place) -> bool:
    return in_melee(state, place) or place in headquarters(state, side).spotted


def _agreed(state: State, side: str, place: Place) -> bool:
    """Whether the umpire, if he is checking real boards, has let a place be spotted. Next door there is no doubt."""
    rulings = state.maybe(SightRulings, "sight-rulings")
    if rulings is None or rulings.trusted or measured(state, lambda: True, _needs_no_line(state, side, place)):
        return True
    beside = (apart(hex, hex_of(place)) <= 1 for hex in spotters(state, side, place))
    return any(unit.id in rulings.seen for unit in enemies_in(state, place, side)) or any(beside)


def take_as_seen(c: Context, unit: Unit) -> None:
    """The umpire has passed a line of sight from this unit, which holds the other way too."""
    for rulings in c.state.all(SightRulings):
        c.change(rulings, seen=tuple(sorted({*rulings.seen, unit.id})))


def spotters(state: State, side: str, place: Place) -> Iterator[Hex]:
    """The hexes from which a side spots a place with no roll."""
    return _spotters_among(state, side, place, lambda *_: _watchers(state, side))


def _spotters_among(
    state: State, side: str, place: Place, watchers: Callable[[State, str, Hex, float], Iterable[Watcher]]
) -> Iterator[Hex]:
    land = landscape(state)
    end = land.eye(place)
    stirring = any(unit.moving or unit.fired for unit in enemies_in(state, place, side))
    exposed = [stirring or land.concealment(end.hex, heat) == OPEN for heat in (False, True)]
    dark = _dark(state, end.hex)
    reach = 1 if not any(exposed) else THERMAL_SIGHT if dark else math.inf
    for unit, start, heat in watchers(state, side, end.hex, reach):
        hexes = apart(start.hex, end.hex)
        if (hexes > 1 and not exposed[heat]) or (dark and hexes > night_reach(state, unit)):
            continue
        noticed = exposed[heat] or (not unit.shaken and (start == end or land.adjacent(start, end)))
        if noticed and land.trace(start, end, heat).clear:
            yield start.hex


@remembered(64)
def spotted_enemies(state: State, side: str) -> tuple[Unit, ...]:
    """The enemy counters that a side has spotted. Nothing but a ship is, until play begins."""
    enemies = enemies_of(state, side)
    always = ("ship", "helicopter") if state.clock.turn else ("ship",)
    places = {unit.place for unit in enemies if state.clock.turn and kind(state, unit) not in always}
    looked_for = counted(places, "Working out who sees whom")
    spotted = {place for place in looked_for if is_spotted(state, side, place) and _agreed(state, side, place)}
    found = [unit for unit in enemies if kind(state, unit) in always or unit.place in spotted]
    return (*found, *(rider for unit in found for rider in riders(state, unit)))


def has_spotted(state: State, side: str | None, unit: Unit) -> bool:
    return any(one.id == unit.id for one in spotted_enemies(state, side or ""))


def drawing(line: Line) -> list[Overlay]:
    """The line, with each hex that degrades or blocks it."""
    sight = line.sight
    verdict = f"{len(sight.degrading)} degrading" if sight.degrading else "clear"
    text = f"{plural(line.range, 'hex', 'hexes')} · {f'blocked by {sight.blocked}' if sight.blocked else verdict}"
    return [
        *(Overlay("area", corners(hex), tone="warn") for hexes in sight.degrading for hex in hexes),
        *(Overlay("area", corners(hex), tone="bad") for hex in sight.blockers),
        line_of_sight(centre(line.start.hex), centre(line.end.hex), text, clear=sight.clear, cover=sight.degrading),
    ]


async def degrading_hexes(c: Context, line: Line, about: str) -> int:
    """Has the umpire's last word on a line of sight, and refuses a blocked one."""
    sight = line.sight
    c.show(*drawing(line))
    note = sight.blocked or called(c.state, ", ".join("/".join(hexes) for hexes in sight.degrading))
    proposed = "3" if sight.blocked else str(len(sight.degrading))
    asked: dict[str, Any] = {"about": about, "title": "Line of sight", "note": note, "rule": "line-of-sight"}
    found = int(await c.find("sight", _SIGHTS, lambda: proposed, default="0", **asked))
    rule = "night" if sight.blocked == "darkness" else "line-of-sight"
    c.require(found < 3, f"The line of sight is blocked{f' by {sight.blocked}' if sight.blocked else ''}.", rule)
    return min(found, 2)


async def hexes_to(c: Context, firer: Unit, target: Unit, counted: int, reaches: Iterable[int], rule: str) -> int:
    """Has the umpire's last word on a range. It matters at these `reaches`, and by night at the firer's sight."""
    field = range_in_bands([*reaches, night_reach(c.state, firer) * battle(c.state).night])
    return await c.find("range", field, lambda: counted, default=counted, about=target, rule=rule)


def mark_spotted(c: Context, side: str | None, place: Place) -> None:
    update_headquarters(c, side, spotted=tuple(dict.fromkeys((*headquarters(c.state, side).spotted, place))))
