"""What each side knows, and who may read a line of the log."""

from collections.abc import Iterator
from itertools import chain

from umpire.engine.rules import Context
from umpire.engine.scene import BeatKind
from umpire.engine.state import EVERYONE, Entity, Point, State, remembered, remembered_each
from umpire.mechanics.doors import known_doors
from umpire.mechanics.visibility import Visibility
from umpire.systems.hollywood.lookups import mission, stealthy, this_round
from umpire.systems.hollywood.pieces import ALLIES, AXIS, Blind, Marker, Mission, Model, Noise, Unit, Unseen, Vehicle


def hiding(state: State) -> bool:
    """Whether Allied models that no guard sees are kept from the Axis."""
    return stealthy(state) and state.option("hidden-allies") == "on"


def knows(side: str | None, unit: Unit) -> bool:
    return type(unit) is not Model or unit.shown or unit.side == side or (unit.spied and side == ALLIES)


VISIBILITY = Visibility[Unit](lambda state, audience, unit: knows(audience, unit))
readers, tell = VISIBILITY.readers, VISIBILITY.tell


def proclaim(c: Context, text: str, *about: Unit) -> None:
    """A result to be read aloud, for those who know of everyone that it is about."""
    c.headline(text, to=readers(c.state, *about))


def cue_attack(c: Context, kind: BeatKind, attacker: Unit, target: Unit | None, spot: Point | None = None) -> None:
    """At a `target` or, failing that, at a `spot`."""
    points = [spot] if spot and not target else []
    c.cue(kind, attacker, target, points=points, to=readers(c.state, attacker, *([target] if target else ())))


def instruct(c: Context, text: str, *about: Unit, moving: Unit | None = None) -> None:
    """A line for the real table. It is the umpire's alone unless everyone knows of those that it is about."""
    c.job(text, moving, to=EVERYONE if readers(c.state, *about) == (EVERYONE,) else ())


def reveal(state: State, audience: str) -> Iterator[Entity]:
    return chain(filter(None, _as_known(state.all(Model), audience)), _the_rest(state, audience))


def _the_rest(state: State, audience: str) -> Iterator[Entity]:
    yield state["terrain"]
    yield from known_doors(state, audience)
    yield from map(_nameless, state.all(Noise))
    yield from state.all(Blind)
    everybody, vehicles = state.all(Model), state.all(Vehicle)
    holders = {one.aboard for one in everybody if one.aboard and knows(audience, one)} if vehicles else ()
    for vehicle in vehicles:
        yield vehicle if vehicle.id in holders or vehicle.side == audience else _from_outside(vehicle)
    for marker in state.all(Marker):
        yield _marker(marker, audience)
    now, order = mission(state), this_round(state)
    yield now if audience == ALLIES else _common_knowledge(now)
    hidden = {one.id for one in everybody if not knows(audience, one)} if order.heroics else ()
    heroics = [one.but(band=tuple(id for id in one.band if id not in hidden)) for one in order.heroics]
    heroics = [one.but(hero="") if one.hero in hidden else one for one in heroics]
    yield order.but(heroics=tuple(heroics)) if heroics else order


@remembered(4)
def _common_knowledge(now: Mission) -> Mission:
    return now.showing("stealth", "alarm", "map", "diary", "victory", "markers")


@remembered_each(3)
def _as_known(model: Model, audience: str) -> Model | Unseen | None:
    if knows(audience, model):
        return _unaware(model) if model.spied and audience == AXIS else model
    return None if model.unlisted or model.is_dummy else _unseen(model)


@remembered(4096)
def _unseen(model: Model) -> Unseen:
    """Under the name that it had when it was last seen."""
    public = {name: getattr(model, name) for name in ("order", "side", "profile", "points", "base", "last_seen")}
    seen = model.sighting or model
    name, label = (seen.name, seen.label) if model.last_seen else ("", "")
    return Unseen(id=f"unseen/{model.id}", model=model.id, name=name, label=label, level=last_floor(model), **public)


def last_floor(model: Model) -> int:
    """That on which it was last seen."""
    return model.sighting.level if model.sighting and model.last_seen else 0


@remembered(1024)
def _unaware(model: Model) -> Model:
    return model.but(spied=False)


@remembered(1024)
def _nameless(noise: Noise) -> Noise:
    return noise.but(source="")


@remembered(512)
def _from_outside(vehicle: Vehicle) -> Vehicle:
    """Nothing shows that someone unseen has got in."""
    return vehicle.but(side=vehicle.side if vehicle.crewed else None, stopped=False)


@remembered(512)
def _marker(marker: Marker, audience: str) -> Marker:
    if marker.kind == "entrance" and audience == ALLIES and marker.found:
        return marker
    known = ("content",) if marker.kind == "entrance" and audience == AXIS else ()
    return marker.showing("name", "label", "at", "level", "kind", "dropped_by", *known)
