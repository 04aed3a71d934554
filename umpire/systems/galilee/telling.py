"""How this game is told: to a stranger before it, and in the debrief after it."""

from collections.abc import Iterator

from umpire.engine.rules.telling import Lesson, Notable, Past, Telling
from umpire.engine.state import State
from umpire.engine.words import listed, plural
from umpire.systems.galilee.combat.dice import X, dice_for
from umpire.systems.galilee.figures import Figure, Team
from umpire.systems.galilee.secrets import HIDDEN, cards_are_up
from umpire.systems.galilee.tables import number


def _secrets(past: Past) -> Iterator[str]:
    state = past.end
    for team in () if cards_are_up(state) else state.all(Team):
        if team.card_down and team.card is not None:
            yield f"The card that {state.side_name(team.side)} had face down was the {team.card}."
    for side in state.sides if state.option(HIDDEN) else ():
        unseen = [one for one in past.of(Figure) if one.last.side == side and one.last.health and not one.last.seen]
        enemy = state.side_name(state.enemy(side))
        if never := [one.last.name for one in unseen if not any(was.seen for was in one.versions)]:
            yield f"{enemy} never once saw {listed(never)}."
        if lost := [one.last.name for one in unseen if any(was.seen for was in one.versions)]:
            yield f"By the end {enemy} had lost track of {listed(lost)}."


def _score(state: State) -> str:
    counts = (f"{state.side_name(team.side)} {team.wounds}" for team in state.all(Team))
    return f"Wounds suffered: {', '.join(counts)}."


def _primer(state: State) -> list[Lesson]:
    dice = dice_for(state, "BYG")
    far = tuple((die.showing(max(die.faces, key=lambda face: face.value)), True) for die in dice)
    hard = tuple(
        (die.showing(max(die.faces, key=lambda face: face.count("heart"))), True) for die in dice_for(state, "RG")
    )
    misses = tuple(
        (die.showing(face), True) for die in dice_for(state, "RYBG") for face in die.faces if face.label == X
    )
    move, bar, cover = number(state, "move"), number(state, "bar"), number(state, "cover")
    deeds = f"Move {plural(move, 'bar')}, Attack, Aim, Reload, or get Ready for an enemy who moves. A bar is {bar}″."
    hurt = f"Count the hearts. With toughness 2, every 2 hearts wound him once. Cover adds {cover} to toughness."
    return [
        Lesson("Who goes first", "Each leader plays a card face down. The higher card chooses who starts."),
        Lesson(f"Take {plural(number(state, 'actions'), 'action')}", deeds),
        Lesson("Or try anything", "Tell the umpire what you want to do, and draw a chance card."),
        Lesson(
            "Numbers reach",
            "Roll your weapon's dice. You hit if the numbers add up to the range in bars. Accurate weapons need less.",
            far,
        ),
        Lesson("Hearts hurt", hurt, hard),
        Lesson(
            "An X misses", "Any X is a miss, and any bullet costs 1 ammo. Aim first, and you may re-roll.", misses[:2]
        ),
    ]


TELLING = Telling(
    primer=_primer,
    health=lambda state, figure: figure.health,
    felled="put {} out of the game",
    luck=("attack", "re-rolled"),
    success=("heart", "hearts"),
    notable=(Notable("First aid", "skills", "patches up", weight=0.5),),
    secrets=_secrets,
    score=_score,
    revived=lambda state, figure: figure.but(actions_used=0, finished=False, seen=False, seen_on_map=False),
)
