"""Double-blind play: what each side sees, remembers and is told."""

from collections.abc import Iterable, Iterator, Sequence

from umpire.boards.hexes.grid import centre
from umpire.boards.hexes.ground import called
from umpire.boards.hexes.terrain import HexTerrain
from umpire.engine.rules import Context, Fact
from umpire.engine.state import EVERYONE, Entity, Piece, State, remembered
from umpire.mechanics.pieces import ON_ITS_CARD
from umpire.mechanics.visibility import Visibility, remember
from umpire.systems.falklands.pieces import Headquarters, Marker, ObjectiveHex, Place, Sighting, Unit, battle, hex_of
from umpire.systems.falklands.seeing.spotting import mark_spotted, spotted_enemies
from umpire.systems.falklands.stacks import enemies_of, friends_in, riders, where
from umpire.systems.falklands.wording import names

_ON_THE_COUNTER = (
    *ON_ITS_CARD, "facing", "level", "hex", "formation", "weapons", "shaken", "wounded", "moved",
    "crawled", "assault_move", "fired", "ops_complete", "carrier", "turret", "buttoned", "flying", "damage",
)  # fmt: skip


def blind(state: State) -> bool:
    return bool(state.option("double-blind"))


@remembered(64)
def in_view(state: State, side: str) -> dict[str, Unit]:
    """The enemy counters that a side sees."""
    if blind(state):
        return {unit.id: unit for unit in spotted_enemies(state, side)}
    return {one.id: one for unit in enemies_of(state, side) for one in (unit, *riders(state, unit))}


@remembered(16)
def _in_common(state: State) -> dict[str, Unit]:
    """The counters that both sides know both sides to see. To show any other would betray whoever watches it."""
    hidden: dict[str, Entity | None] = {one.id: None for one in state.all(Headquarters)}
    while True:
        seen = {id: unit for side in state.sides for id, unit in in_view(state, side).items()}
        hidden |= {unit.id: None for unit in state.all(Unit) if unit.id not in seen}
        if not hidden:
            return seen
        state, hidden = state.after(hidden), {}


def _shows(state: State, audience: str, unit: Unit) -> bool:
    return unit.id in (_in_common(state) if audience == EVERYONE else in_view(state, audience))


VISIBILITY = Visibility(_shows)
sees, report = VISIBILITY.knows, VISIBILITY.tell


def headline(c: Context, text: str, *about: Unit, otherwise: str = "") -> None:
    """For those who see everyone that it is about."""
    c.headline(text, to=VISIBILITY.readers(c.state, *about), otherwise=otherwise)


def proclaim(c: Context, text: str, rule: str, *about: Unit, why: Sequence[Fact] = (), otherwise: str = "") -> None:
    """A line of the log that is also a result to read aloud."""
    report(c, text, rule, *about, why=why, otherwise=otherwise)
    headline(c, text, *about, otherwise=otherwise)


def reveal(state: State, audience: str) -> Iterator[Entity]:
    if state.clock.over:
        yield from (one for kind in (Unit, Marker, ObjectiveHex, Headquarters) for one in state.all(kind))
    else:
        seen = _in_common(state) if audience == EVERYONE else in_view(state, audience)
        yield from (unit.showing(*_ON_THE_COUNTER) for unit in seen.values())
        yield from (unit for unit in state.all(Unit) if unit.side == audience)
        yield from _markers_known(state, audience)
        yield from (one.showing("hex", holder=one.believed.get(audience)) for one in state.all(ObjectiveHex))
        yield from (one for one in state.all(Headquarters) if one.side == audience)
        yield from (
            one for one in state.all(Sighting) if one.watcher == audience and one.lost and one.piece not in seen
        )
    yield battle(state)
    yield state.one(HexTerrain)


def _markers_known(state: State, audience: str) -> Iterator[Marker]:
    """Mines that have gone off do not tell where the rest may lie."""
    for marker in state.all(Marker):
        if marker.side == audience:
            yield marker
        elif marker.revealed or marker.kind not in ("mines", "weapon"):
            yield marker.but(zone="", player="") if marker.zone or marker.player else marker


def cue_fire(c: Context, firers: Sequence[Unit], target: Unit, need: str = "") -> None:
    """Cue it again once it has given the firers away, for those who then see them."""
    aim = [centre(hex)] if (hex := hex_of(where(c.state, target))) else []
    for firer in firers:
        c.cue("shot", firer, target, points=aim, need=need, to=VISIBILITY.readers(c.state, *firers, target))


def onlookers(state: State, unit: Unit) -> set[str]:
    """The audiences that see a unit now."""
    if not sees(state, state.enemy(unit.side), unit):
        return {unit.nation}
    return {*state.sides, *VISIBILITY.readers(state, unit)}


def report_attack(c: Context, firers: Sequence[Unit], target: Unit, text: str, rule: str, why: Sequence[Fact]) -> None:
    """The target's side learns of the attack, whether or not it sees who made it."""
    cue_fire(c, firers, target)
    report(c, text, rule, *firers, target, why=why)
    if not all(sees(c.state, target.side, firer) for firer in firers):
        c.log(f"{target.name} comes under fire from somewhere unseen.", rule, to=target.nation)


def watch(c: Context) -> None:
    """Notes whom each side now sees, and leaves a marker where it has lost sight of someone."""
    state = c.state
    for side in state.sides if state.clock.turn else ():
        seen = in_view(state, side)
        new = [(where(state, unit), unit) for unit in seen.values() if _note(c, side, unit)]
        for place, who in _named_by_place(new) if blind(state) else ():
            c.log(
                f"The {state.side_name(side)} spot {who} in {called(c.state, place)}.",
                "automatic-spotting",
                to=side,
                dice=False,
            )
        gone = [one for one in state.all(Sighting) if one.watcher == side and one.piece not in seen]
        for place, who in _named_by_place([(one.place, one) for one in gone if _lose(c, one)]):
            c.log(
                f"The {state.side_name(side)} lose sight of {who} at {called(c.state, place)}.",
                "last-seen",
                to=side,
                dice=False,
            )


def _named_by_place(found: Iterable[tuple[Place, Unit | Sighting]]) -> list[tuple[Place, str]]:
    places: dict[Place, list[Unit | Sighting]] = {}
    for place, one in found:
        places.setdefault(place, []).append(one)
    return [(place, names(there)) for place, there in places.items()]


def _note(c: Context, side: str, unit: Unit) -> bool:
    """True when the unit was not in view before."""
    place = where(c.state, unit)
    id, spare = f"last-seen-{unit.id}", f"last-seen:{unit.id}"
    if spare in c.state or c.state.maybe(Piece, id):
        id = spare
    old = remember(c, Sighting, id, unit, order=0, place=place, lost=False, watcher=side)
    return old is None or old.lost


def _lose(c: Context, sighting: Sighting) -> bool:
    """True when this leaves a new marker."""
    unit = c.state.maybe(Unit, sighting.piece)
    seen_to_go = not sighting.lost and (unit is None or not unit.hex)
    if seen_to_go or friends_in(c.state, sighting.place, sighting.watcher):
        c.remove(sighting)
        return False
    c.change(sighting, lost=True)
    return not sighting.lost


def make_contact(c: Context, unit: Unit, place: Place) -> None:
    mark_spotted(c, unit.side, place)
    c.log(
        text := f"{unit.name} halts: there are enemies in {called(c.state, place)}.",
        "hidden-contact",
        to=unit.nation,
        dice=False,
    )
    c.headline(text, to=unit.nation)
    watch(c)
