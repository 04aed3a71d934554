"""How this game is told: to a stranger before it, and in the debrief after it."""

from collections.abc import Iterator

from umpire.boards.hexes.grid import apart
from umpire.boards.hexes.ground import called
from umpire.engine.dice import D6
from umpire.engine.errors import BadInput
from umpire.engine.rules.telling import Lesson, Notable, Past, Telling, pictured
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.falklands.counters import steps
from umpire.systems.falklands.ground.sight import landscape
from umpire.systems.falklands.pieces import Headquarters, Marker, Sighting, Unit
from umpire.systems.falklands.seeing.secrets import blind
from umpire.systems.falklands.stacks import enemies_of, on_map


def _secrets(past: Past) -> Iterator[str]:
    state = past.end
    if hexes := [one.hex for one in state.all(Marker) if one.kind == "mines" and one.hex and not one.revealed]:
        yield f"Mines lay in {called(state, listed(hexes))}, and nobody set them off."
    spotted = {one.last.piece for one in past.of(Sighting)}
    for side in state.sides if blind(state) else ():
        hidden = [one for one in state.all(Unit) if one.side == side and one.hex and one.id not in spotted]
        places = [f"{one.name} in {called(state, one.in_hex)}" for one in hidden]
        if places:
            few = places if len(places) < 5 else [*places[:3], f"{len(places) - 3} more"]
            yield f"The {state.side_name(state.enemy(side))} never spotted {listed(few)}."
    for own in state.all(Headquarters):
        if own.missions:
            yield f"The {state.side_name(own.side)} had {plural(len(own.missions), 'fire mission')} still in hand."


def _revived(state: State, unit: Unit) -> Unit:
    """Its weapons were left where it fell. If it began aboard something, or the enemy is there, it joins a friend."""
    held, ground = {one.hex for one in enemies_of(state, unit.side)}, landscape(state).ground
    if unit.hex and unit.hex not in held:
        return unit.but(weapons=())
    friends = [one.in_hex for one in on_map(state, unit.side) if one.hex not in held]
    if not (ashore := [one for one in friends if ground.surface(one) != "water"]):
        raise BadInput(f"{unit.name} has nowhere to come back to.")
    return unit.but(weapons=(), carrier=None, level=0, hex=min(ashore, key=lambda one: apart(one, unit.hex or one)))


def _primer(state: State) -> list[Lesson]:
    return [
        Lesson(
            "One hex at a time", "The sides take turns to move or fire the units in one hex. Three passes end the turn."
        ),
        Lesson("Read a counter", "A squad shows firepower, range and movement. A leader shows morale first."),
        Lesson("Stay unseen", "You see those in the open, beside you, moving or firing. The rest must be spotted."),
        Lesson(
            "Fire", "Your die plus firepower must beat his die plus cover.", pictured(D6, 5, 2, lit=lambda n: n > 2)
        ),
        Lesson(
            "Take cover",
            "Each target rolls and adds the difference. Over its morale, it is Shaken or worse.",
            pictured(D6, 4),
        ),
        Lesson("Rally", "Roll its morale or less on two dice. A Shaken squad needs a leader.", pictured(D6, 2, 3)),
    ]


TELLING = Telling(
    primer=_primer,
    health=lambda state, unit: steps(state, unit)[0],
    harm=("step loss", "step losses"),
    felled="eliminated {}",
    luck=("to-hit", "melee", "morale", "damage", "spot", "smoke", "starshell"),
    notable=(
        Notable("An objective is taken", "victory", " hold "),
        Notable("A hero", "hero-creation", "A hero steps", weight=0.8),
    ),
    secrets=_secrets,
    revived=_revived,
)
