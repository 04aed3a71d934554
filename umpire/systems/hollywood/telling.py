"""How this game is told: to a stranger before it, and in the debrief after it."""

from collections.abc import Iterator
from statistics import mode

from umpire.engine.dice import D6
from umpire.engine.rules.telling import Lesson, Notable, Past, Telling, pictured
from umpire.engine.state import State
from umpire.engine.words import inches, listed
from umpire.systems.hollywood.lookups import mission
from umpire.systems.hollywood.pieces import ALLIES, Marker, Model, Unit
from umpire.systems.hollywood.tables import tables

PRIZES = {"diary": "Dr Erskine's diary", "map": "the map to the Hydra base", "grenades": "two grenades"}


def _secrets(past: Past) -> Iterator[str]:
    for marker in past.end.all(Marker):
        if marker.content == "entrance":
            yield f"{marker.name} was the true way in."
        elif marker.content in PRIZES and marker.kind != "diary":
            yield f"Nobody searched {marker.name}, which hid {PRIZES[marker.content]}."
    allies = [one for one in past.of(Model) if one.last.side == ALLIES and any(was.active for was in one.versions)]
    if unseen := [one.last.name for one in allies if not any(was.shown for was in one.versions)]:
        few = listed(unseen) if len(unseen) < 5 else f"{len(unseen)} of the {len(allies)} raiders"
        yield f"The guards never once saw {few}."


def _revived(state: State, unit: Unit) -> Unit:
    """A model comes back on foot, and with nothing that it found or fought."""
    if not isinstance(unit, Model):
        return unit
    ride = state.maybe(Unit, unit.aboard)
    return unit.but(
        aboard=None, at=unit.at or (ride.at if ride else None), engaged=(), assaulting=None, has_diary=False
    )


def _primer(state: State) -> list[Lesson]:
    quiet = Lesson("Keep quiet", "Running and gunfire make noise. The guards roll against it at the end of each turn.")
    fight = Lesson("Fight", "Move into contact to charge. Roll a die for each Attack, and the best die wins.")
    moves = [one.move for one in state.all(Model)] or [one.move for one in tables(state).profiles.values()]
    move = f"The side with the Drop moves first, up to {inches(mode(moves))}."
    return [
        Lesson("Move", f"{move} Go more than half, and most guns cannot fire."),
        quiet if mission(state).stealth else fight,
        Lesson("Be a hero", "Heroes spend Fame to change a die, and Fortune to shrug off a wound."),
        Lesson(
            "Roll to hit",
            "Roll your Shootin' or more. With 4+, these hit.",
            pictured(D6, 3, 4, 5, 6, lit=lambda n: n >= 4),
        ),
        Lesson(
            "Get past cover", "Roll again for each thing in the way. The umpire says what you need.", pictured(D6, 5)
        ),
        Lesson("Roll to wound", "Your Strength against his Grit sets the number. High is good.", pictured(D6, 6)),
    ]


TELLING = Telling(
    primer=_primer,
    health=lambda state, unit: 0 if unit.status == "out" else max(1, unit.wounds),
    took_part=lambda unit: unit.status != "spare",
    luck=("to-hit", "to-wound", "in-the-way", "critical", "shield-save", "fortune-roll", "pluck", "spot"),
    notable=(
        Notable("The alarm", "alarm", "raised", weight=6),
        Notable("The diary is found", "artefact-markers", "diary", weight=6),
        Notable("The map is found", "artefact-markers", "the map"),
        Notable("The way in", "secret-entrance", "the way in", weight=6, once=True),
        Notable("A decoy", "secret-entrance", "decoy", weight=1.5),
        Notable("At the wheel", "door-roll", "as driver", weight=2, once=True),
        Notable("Seen!", "achtung", "Achtung", weight=2.5, once=True),
    ),
    secrets=_secrets,
    revived=_revived,
)
