"""What the debrief needs to know of this game."""

from collections.abc import Iterator

from umpire.engine.rules.telling import Notable, Past, Telling
from umpire.engine.words import listed
from umpire.systems.galilee.figures import Figure, Team
from umpire.systems.galilee.secrets import HIDDEN, cards_are_up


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


TELLING = Telling(
    health=lambda state, figure: figure.health,
    felled="put {} out of the game",
    luck=("attack", "re-rolled"),
    notable=(Notable("First aid", "skills", "patches up", weight=0.5),),
    secrets=_secrets,
    revived=lambda state, figure: figure.but(actions_used=0, finished=False, seen=False, seen_on_map=False),
)
