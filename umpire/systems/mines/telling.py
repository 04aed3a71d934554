"""How this game is told: to a stranger before it, and in the debrief after it."""

from collections.abc import Iterator

from umpire.engine.dice import D20
from umpire.engine.rules.telling import Lesson, Life, Notable, Past, Telling, pictured
from umpire.engine.state import State
from umpire.engine.words import plural
from umpire.systems.mines.charges.making import rigging
from umpire.systems.mines.pieces import Charge, Soldier, Zombie
from umpire.systems.mines.tables import number


def _secrets(past: Past) -> Iterator[str]:
    zombies, mines = {one.last.id: one.last.name for one in past.of(Zombie)}, past.of(Charge)
    carriers = [next((was.zombie for was in mine.versions if was.zombie in zombies), None) for mine in mines]
    for mine, carrier in zip(mines, carriers, strict=True):
        if carrier:
            yield f"{zombies[carrier]} was a mine: {rigging(past.end, mine.last)}. {_end(mine)}"
    if mines and (harmless := len(zombies.keys() - set(carriers))):
        yield f"{'The other zombie' if harmless == 1 else f'The other {harmless} zombies'} carried nothing at all."


def _end(mine: Life[Charge]) -> str:
    if mine.gone:
        return f"It went off in turn {mine.gone}."
    if mine.last.fuse == "friction" and mine.last.zombie:
        return f"It was {plural(mine.last.to_burn, 'move')} from going off."
    return "It never went off."


def _primer(state: State) -> list[Lesson]:
    actions = plural(number(state, "actions"), "action")
    return [
        Lesson("Wait for your card", f"When your unit's card is drawn, each of its men takes {actions}."),
        Lesson("Mind the zombies", "After the last card, each walks towards the nearest man. Some carry explosives."),
        Lesson("Make a mine", "Beat a zombie hand to hand, hold it, and spend two actions on the charge. Then run."),
        Lesson(
            "Roll low", "Every check is a d20. Needing 10, these pass.", pictured(D20, 1, 10, 11, lit=lambda n: n <= 10)
        ),
        Lesson("Sight, then shoot", "Your unit must sight a figure before anyone fires at it.", pictured(D20, 4)),
        Lesson("A 20 jams", "It takes an action to clear the weapon.", pictured(D20, 20)),
    ]


TELLING = Telling(
    primer=_primer,
    health=lambda state, figure: figure.health if isinstance(figure, Soldier) else 1,
    felled="brought down {}",
    luck=("to-hit", "check"),
    notable=(
        Notable("A mine goes off", "mine-blast", "explodes", weight=2.5),
        Notable("The roof comes in", "building-collapse", "collapses", weight=6),
        Notable("A mine is made", "mine-fit", "finishes"),
        Notable("Nerves give way", "squad-morale", "breaks", weight=1.5),
    ),
    secrets=_secrets,
    revived=lambda state, man: man.but(actions=0, watching=False, returns=state.get(Soldier, man.id).returns + 1),
)
