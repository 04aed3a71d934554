"""Counters and markers as they are shown."""

import re
from collections.abc import Iterator

from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import called
from umpire.engine.scene import Chip, Sheet, Stat, Token, Track
from umpire.engine.state import UMPIRE, Point, State
from umpire.engine.words import listed, plural
from umpire.mechanics.pieces import Status, chips
from umpire.mechanics.scenes import Named, named
from umpire.mechanics.tally import SET_TRACK
from umpire.systems.falklands.counters import carried, counter, formation, marksman, morale, steps, thermal
from umpire.systems.falklands.display.pictures import MARKERS, counter_picture, weapon_picture
from umpire.systems.falklands.fire.damage import SHIP_DAMAGE
from umpire.systems.falklands.pieces import Marker, Sighting, Unit, hex_of
from umpire.systems.falklands.seeing.secrets import sees
from umpire.systems.falklands.sequence.impulses import OPERATIONS, marks
from umpire.systems.falklands.stacks import locked
from umpire.systems.falklands.tables import Counter, Weapon, charts

SIZE = (1.16, 1.16)
FACED = ("vehicle", "helicopter", "ship")
_LIKE_A_HEX = re.compile(r"^([A-Za-z]{1,2})(\d+)$")
STATUSES: tuple[Status[Unit], ...] = (
    Status("Upstairs", "level", "info", on_table=True),
    Status("Buttoned", "buttoned", "info", on_table=True),
    Status("Flying", "flying", "info", on_table=True),
    Status("Active", "activated", "good"),
    Status("No missiles", "depleted", "bad"),
    Status(lambda unit: f"Acquired −{unit.acquisition}", "acquisition", "info"),
)


def _box(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _mirrored(*half: Point) -> tuple[Point, ...]:
    return *half, *((-x, y) for x, y in reversed(half))


_SHIP = (
    _mirrored((0, -2.4), (0.3, -1.6), (0.42, -0.5), (0.42, 1.7), (0.3, 2.3)),
    _box(-0.26, -0.8, 0.26, 0.4),
    _box(-0.16, 0.7, 0.16, 1.3),
    _box(-0.14, -1.45, 0.14, -1.1),
)


def _named(piece: Unit | Sighting) -> Named:
    """`M1` would read as a hex's name, so it is shown as `1M`."""
    found = named(piece)
    found["label"] = _LIKE_A_HEX.sub(r"\2\1", piece.label)
    return found


def values(row: Counter, nerve: int, modifier: int) -> str:
    """Firepower, range and movement; for a man with no weapon, morale, leadership and movement."""
    if row.kind in ("leader", "chaplain", "medic"):
        return f"{nerve}-{modifier}-{row.move}"
    if row.kind in ("helicopter", "plane", "ship"):
        return ""
    return f"{row.firepower}-{row.range}-{row.move}" if row.range else f"AT-{row.move}"


def _stats(state: State, unit: Unit, row: Counter) -> Iterator[Stat]:
    cells = {
        "firepower": ("FP", row.firepower if row.range or row.kind == "plane" else None),
        "range": ("Range", row.range or None),
        "move": ("MF", row.move or None),
        "morale": ("Morale", morale(state, unit) or None),
        "leadership": ("LM", max(0, row.leadership - unit.wounded) if row.leadership else None),
        "hull": ("Hull", row.hull if row.kind in ("vehicle", "helicopter", "plane", "ship") else None),
        "turret": ("Turret", row.turret if row.kind == "vehicle" else None),
    }
    return (Stat(name, str(value), row.mark_of(cell)) for cell, (name, value) in cells.items() if value is not None)


def _chips(state: State, unit: Unit, unseen: bool) -> Iterator[Chip]:
    states = {"Shaken": unit.shaken, "Wounded": unit.wounded, "Melee": locked(state, unit)}
    yield from (Chip(text, "bad", True) for text, on in states.items() if on)
    yield from (Chip(text, "warn", True, routine=True) for text in marks(unit))
    yield from chips(unit, STATUSES)
    if unseen:
        yield Chip("unseen", "secret")


def traits_of(state: State, unit: Unit) -> dict[str, str]:
    """By the id of the rule that explains each."""
    row = counter(state, unit)
    traits = {
        "marksmanship": ("D8", marksman(state, unit)),
        "melee-bonus": (f"Melee +{row.melee}", row.melee),
        "assault-move": ("Assault move", row.assault),
        "resiliency": ("Resilient", formation(state, unit).resilient),
        "thermal-sights": ("Thermal sights", thermal(state, unit)),
        "transport": (f"Carries {plural(row.capacity, 'squad')}", row.capacity),
    }
    return {rule: text for rule, (text, on) in traits.items() if on}


def _notes(state: State, unit: Unit) -> Iterator[str]:
    yield from traits_of(state, unit).values()
    for _, weapon in carried(state, unit):
        if weapon.firepower:
            house = [cell for cell in ("firepower", "range") if weapon.mark_of(cell) == "house"]
            yield f"{weapon.name} {weapon.firepower}-{weapon.range}{f' (house {listed(house)})' if house else ''}"


def _ordnance(weapon: Weapon) -> Sheet:
    has = {f"HE {weapon.explosive}": weapon.explosive, "HEAT": weapon.heat, f"{weapon.mark} values": True}
    traits = [text for text, on in has.items() if on]
    rows = tuple(tuple(map(str, band)) for band in weapon.bands)
    return Sheet(f"{weapon.name}: {', '.join(traits)}", ("Range to", "To hit", "Penetration"), rows)


def _whereabouts(state: State, unit: Unit, row: Counter) -> str:
    if carrier := state.maybe(Unit, unit.carrier):
        return f"aboard {carrier.name}"
    if unit.out or unit.hex:
        return called(state, unit.place) or "out of play"
    if row.kind == "plane":
        return f"turns {listed(map(str, unit.strikes[:6]))}"
    return f"from turn {unit.arrives}" if row.kind == "helicopter" else "not yet placed"


def _usual_squad(state: State, unit: Unit, row: Counter) -> str:
    """For a scenario that names none."""
    machines = {"vehicle": "Vehicles", "helicopter": "Air", "plane": "Air", "ship": "Navy"}
    return machines.get(row.kind) or (formation(state, unit).name if unit.formation else "Support")


def _tracks(state: State, unit: Unit, row: Counter) -> Iterator[Track]:
    left, most = steps(state, unit)
    if row.kind == "ship":
        yield Track("Hull", max(0, SHIP_DAMAGE - unit.damage), SHIP_DAMAGE, style="boxes", action=SET_TRACK)
    elif most > 1:
        yield Track("Steps", left, most, style="hearts", action=SET_TRACK)


def unit_token(state: State, unit: Unit, audience: str) -> Token:
    """Only the umpire is told who is unseen: it would betray the watchers."""
    row, ship = counter(state, unit), counter(state, unit).kind == "ship"
    unseen = audience == UMPIRE and bool(unit.hex) and not sees(state, state.enemy(unit.side), unit)
    weapons = [weapon for _, weapon in carried(state, unit)]
    guns = weapons + ([charts(state).weapons[row.gun]] if row.gun else [])
    title = row.name if row.formation or not unit.formation else f"{formation(state, unit).name} {row.name.lower()}"
    detail = [_whereabouts(state, unit, row), title if title != unit.name else "", *(one.name for one in weapons)]
    over = state.clock.over
    due = state.clock.turn in unit.strikes if row.kind == "plane" else state.clock.turn >= unit.arrives
    return Token(
        **_named(unit.but(squad=unit.squad or _usual_squad(state, unit, row))),
        group=unit.nation,
        at=centre(unit.hex) if unit.hex else None,
        facing=unit.facing if row.kind in FACED else None,
        shape="vehicle" if ship else "counter",
        size=(0.9, 4.8) if ship else SIZE,
        outline=_SHIP if ship else (),
        turret=unit.turret,
        values=values(row, morale(state, unit), max(0, row.leadership - unit.wounded)),
        detail=" · ".join(filter(None, detail)),
        stats=tuple(_stats(state, unit, row)),
        tracks=tuple(_tracks(state, unit, row)),
        chips=() if unit.out else tuple(_chips(state, unit, unseen)),
        notes=tuple(_notes(state, unit)),
        sheets=tuple(_ordnance(gun) for gun in guns if gun.bands),
        carrier=unit.carrier if unit.carrier in state else None,
        ready=state.clock.phase == OPERATIONS and due and not (unit.marked or unit.out or unit.carrier or over),
        secret=unseen,
        out=unit.out,
        picture=counter_picture(row),
        weapons=tuple(map(weapon_picture, weapons)),
        reverse="Shaken" if unit.shaken and not unit.out else "",
    )


def marker_token(state: State, marker: Marker, audience: str) -> Token:
    smoke = f"Smk{1 + marker.thinning}"
    label = {"mines": "Mine", "smoke": smoke, "wreck": "Wrk", "starshell": "Lit", "barrage": "Arty"}.get(marker.kind)
    hidden = audience == UMPIRE and marker.kind in ("mines", "weapon") and not marker.revealed
    x, y = centre(marker.hex) if marker.hex else (0, 0)
    return Token(
        marker.id,
        marker.name,
        label or marker.name[:4],
        marker.side,
        at=(x, y if marker.kind == "mines" else y + 0.62) if marker.hex else None,
        shape="marker",
        size=(0.8, 0.8) if marker.kind == "mines" else (0.55, 0.55),
        detail=called(state, marker.place),
        stats=(Stat("FP", str(marker.firepower)),) if marker.kind in ("mines", "barrage") else (),
        secret=hidden,
        picture=MARKERS.get(marker.kind),
    )


def ghost(state: State, sighting: Sighting) -> Token:
    row = charts(state).counters.get(sighting.profile)
    states = {"Shaken": sighting.shaken, "Wounded": sighting.wounded}
    return Token(
        **_named(sighting),
        group="Last seen",
        at=centre(hex_of(sighting.place)),
        shape="counter",
        size=SIZE,
        values=values(row, row.morale, row.leadership) if row else "",
        detail=f"{called(state, sighting.place)} on turn {sighting.turn}" + (f" · {row.name}" if row else ""),
        chips=(Chip(f"turn {sighting.turn}", on_table=True), *(Chip(text, "bad") for text, on in states.items() if on)),
        ghost=True,
        picture=counter_picture(row) if row else None,
    )
