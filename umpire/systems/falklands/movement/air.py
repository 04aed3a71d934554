"""Air strikes, the Blowpipes that meet them, and helicopters."""

from collections.abc import Callable, Iterator
from itertools import pairwise

from umpire.boards.hexes.grid import ACROSS, DIRECTIONS, Hex, centre, corners, heading
from umpire.boards.hexes.ground import HexGround, called
from umpire.boards.hexes.routes import Routes
from umpire.boards.plane import distance
from umpire.engine.errors import Refusal
from umpire.engine.fields import Flag, Option, Pick, Spot
from umpire.engine.rules import Context, action
from umpire.engine.rules.pauses import may_interrupt
from umpire.engine.scene import Overlay
from umpire.engine.state import EVERYONE, State
from umpire.engine.words import compass
from umpire.mechanics.movement import ask_path
from umpire.systems.falklands.counters import counter, kind
from umpire.systems.falklands.fire.arms import can_react, ordnance_of
from umpire.systems.falklands.fire.damage import bombard, exposed_in
from umpire.systems.falklands.fire.direct import Chances, who_fires
from umpire.systems.falklands.fire.opportunity import opportunity_fire
from umpire.systems.falklands.fire.ordnance import shoot
from umpire.systems.falklands.fire.shots import can_shoot
from umpire.systems.falklands.ground.sight import Eye, landscape
from umpire.systems.falklands.pieces import ObjectiveHex, Unit, hex_of
from umpire.systems.falklands.prompts import interrupting
from umpire.systems.falklands.seeing.secrets import blind, proclaim, watch
from umpire.systems.falklands.seeing.spotting import Line, is_spotted, line_from
from umpire.systems.falklands.sequence.impulses import activate, not_free, operating
from umpire.systems.falklands.stacks import enemies_of, where

STRIKE_LEVEL = 5


def _aircraft(what: str) -> Callable[[State, Unit], bool]:
    return lambda state, unit: operating(state, unit) and kind(state, unit) == what


def _may_strike(state: State, plane: Unit) -> Iterator[Refusal]:
    if state.clock.turn not in plane.strikes:
        yield Refusal(f"{plane.name} is not available this turn.", "air-strike")
    yield from not_free(state, plane)


async def _strike_hex(c: Context, plane: Unit) -> Hex:
    known, side = c.known(plane.side), plane.nation
    ground, seen = landscape(known).ground, enemies_of(known, side)
    if "target" in c.args:
        hex = hex_of(where(known, await c.pick("target", seen, by=side)))
    else:
        hexes = [one.hex for one in seen if one.hex] or ground.hexes
        field, title = Spot(hints=tuple(map(centre, hexes))), f"Which hex does {plane.name} strike?"
        hex = ground.at(await c.choose("hex", field, by=side, title=title, rule="air-strike"))
    spotted = any(is_spotted(known, side, place) for place in landscape(known).floors(hex))
    c.show(Overlay("area", corners(hex), tone="bad" if spotted else "plain"))
    c.require(spotted, f"{called(c.state, hex)} has not been spotted.", "air-strike")
    return hex


@action("strike", "Air strike", Unit, applies=_aircraft("plane"), objections=_may_strike, key="S", gesture="target")
async def strike(c: Context, plane: Unit) -> None:
    hex, ground, firepower = await _strike_hex(c, plane), landscape(c.state).ground, counter(c.state, plane).firepower
    c.fact("Strike", f"firepower {firepower}", "as a barrage", "air-strike")
    runs = {str(direction): [hex, *ground.ray(hex, direction)][::-1] for direction in DIRECTIONS}
    options = [
        Option(
            way,
            f"From the {compass(int(way))}",
            f"enters at {called(c.state, run[0])}",
            area=corners(run[0]) if run[1:] else (),
        )
        for way, run in runs.items()
    ]
    title = f"How does {plane.name} approach {called(c.state, hex)}?"
    run = runs[await c.choose("approach", Pick(tuple(options)), by=plane.side, title=title, rule="air-strike")]
    c.change(activate(c, plane), fired=True)
    c.log(
        f"{plane.name} comes in over {called(c.state, run[0])}, heading for {called(c.state, hex)}.",
        "air-strike",
        to=EVERYONE,
    )
    if not await _anti_air(c, plane, run):
        proclaim(c, f"{plane.name} strikes {called(c.state, hex)}.", "air-strike")
        await bombard(c, exposed_in(c.state, hex), firepower, plane.name, "air-strike", by=plane.side)


def _blowpipes(state: State, plane: Unit, run: list[Hex]) -> dict[str, tuple[Unit, str, Line]]:
    """Each launcher that could fire, with its best shot along the run."""
    found = {}
    for unit in enemies_of(state, plane.side):
        for id, weapon in ordnance_of(state, unit).items() if can_react(state, unit) else ():
            lines = [line_from(state, unit, [Eye(hex, STRIKE_LEVEL)]) for hex in run]
            if lines := [line for line in lines if can_shoot(state, unit, weapon, plane, line)]:
                found[unit.id] = unit, id, min(lines, key=lambda line: (len(line.sight.degrading), line.range))
    return found


async def _anti_air(c: Context, plane: Unit, run: list[Hex]) -> bool:
    """True when the plane is hit."""
    if blind(c.state):
        may_interrupt(c, "anti-air")
    while able := _blowpipes(c.state, plane, run):
        options: Chances = {
            Option(
                id,
                unit.name,
                f"{called(c.state, unit.place)}, range {line.range} over {called(c.state, line.end.hex)}",
                id,
            ): line.range
            for id, (unit, _, line) in able.items()
        }
        with interrupting(c, c.state.enemy(plane.side)):
            c.show(Overlay("line", tuple(centre(hex) for hex in (run[0], run[-1])), text=plane.name, tone="bad"))
            text = f"It is heading for {called(c.state, run[-1])}. Any hit stops the strike."
            picked = await who_fires(c, options, f"Fire a Blowpipe at the {plane.name}?", text, "anti-air")
            firer = able.get(picked or "")
            hit = firer is not None and await shoot(c, firer[0], firer[1], plane, reacting=True, line=firer[2])
        if hit or not picked:
            return hit
    return False


def _may_fly(state: State, unit: Unit) -> Iterator[Refusal]:
    if not unit.hex and state.clock.turn < unit.arrives:
        yield Refusal(f"{unit.name} arrives on turn {unit.arrives}.", "scenario-maps")
    yield from not_free(state, unit)


def _flight(ground: HexGround, unit: Unit, hexes: list[Hex]) -> list[Hex]:
    """Its hexes from the one that it is in, or the one where it enters, to the last."""
    flown = [unit.hex or min(ground.edge(unit.edge), key=lambda hex: distance(centre(hex), centre(hexes[0])))]

    def onward(here: Hex) -> list[tuple[Hex, int]]:
        return [(near, 1) for near in ground.beside(here) if near not in flown]

    for hex in hexes:
        routes = Routes(flown[-1], onward, goal=hex.__eq__)
        if hex not in routes.costs:
            raise Refusal(f"{unit.name} may not enter a hex twice.", "helicopter-flight", firm=True)
        flown += routes.to(hex)
    return flown


def _fly_title(state: State, unit: Unit) -> str:
    return "Fly" if unit.hex else f"Fly in from the {unit.edge}"


@action("fly", _fly_title, Unit, applies=_aircraft("helicopter"), objections=_may_fly, key="M", gesture="drag")
async def fly(c: Context, unit: Unit) -> None:
    ground, side = landscape(c.state).ground, unit.nation
    origin = unit.hex or ground.edge(unit.edge)[len(ground.edge(unit.edge)) // 2]
    pads = [centre(hex) for one in c.state.all(ObjectiveHex) if one.hex in ground for hex in ground.beside(one.hex)]
    title = f"Where does {unit.name} fly?"
    points = await ask_path(c, unit, centre(origin), 8 * ACROSS, lambda: pads, title=title, rule="helicopter-flight")
    flown = _flight(ground, unit, [ground.at(point) for point in points])
    c.show(Overlay("line", tuple(centre(hex) for hex in flown), text=called(c.state, flown[-1]), tone="good"))
    title, text = (
        f"Does {unit.name} hover over {called(c.state, flown[-1])}?",
        "It must hover to load or unload, and is easier to hit.",
    )
    hover = await c.choose("hover", Flag("Hover", "Keep flying"), by=side, default=True, title=title, text=text)
    c.change(activate(c, unit), moved=True, under_way=True)
    c.log(f"{unit.name} flies for {called(c.state, flown[-1])}.", "helicopter-flight", to=side)
    for last, hex in pairwise(flown if unit.hex else ["", *flown]):
        c.change(unit, hex=hex, flying=True, facing=heading(last, hex) if last else unit.facing)
        watch(c)
        await opportunity_fire(c, [unit], 1)
        if c.now(unit).out:
            return
    c.change(unit, flying=not hover)
    proclaim(c, f"{unit.name} {'hovers' if hover else 'circles'} over {called(c.state, flown[-1])}.", "helicopters")
