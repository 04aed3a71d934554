"""What the console may show its umpire while the players are looking on."""

from dataclasses import replace

from umpire.engine.commands.running import advance
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Dice
from umpire.engine.rules import Request, Roll, System, reaches
from umpire.engine.rules.driver import Waiting
from umpire.engine.scene import Scene, Token
from umpire.engine.state import EVERYONE, UMPIRE, Piece, State, remembered
from umpire.engine.views.building import prompt_of, seen
from umpire.engine.views.view import Prompt
from umpire.mechanics.pieces import Fighter


@remembered(4)
def in_plain_sight(system: System, state: State, on_show: tuple[str, ...]) -> tuple[State, Scene]:
    """What everyone knows, and the figures of the sides that the umpire says are standing on the table."""
    public, scene = seen(system, state, EVERYONE)
    standing = [
        one for one in state.all(Fighter) if one.side in on_show and not one.in_reserve and one.id not in public
    ]
    if not standing:
        return public, scene
    known = State([*public, *standing])
    tokens = system.scene(known, EVERYONE).tokens
    return known, replace(scene, tokens=tuple(one for one in tokens if not (one.ghost and one.side in on_show)))


def hidden_piece(state: State, known: State, typed: str) -> str:
    """The one whose letters these are or, failing that, whose name has them."""
    hidden, sought = [one for one in state.all(Piece) if one.id not in known], typed.strip().casefold()
    found = [one for one in hidden if sought == one.label.casefold()]
    found = found or [one for one in hidden if sought in one.name.casefold()]
    if len(found) != 1 or not sought:
        raise BadInput("Type the letters of one hidden figure, or enough of its name.")
    return found[0].id


def stand_in(id: str) -> Token:
    return Token(id, "A hidden figure", "?", group="Hidden", secret=True)


def harmless_prompt(system: System, waiting: Waiting, known: State) -> Prompt | None:
    """A prompt holds no secret if the action comes to the same question from what is `known` alone.

    It is then shown as it came out that way. Of any other roll of real dice, the players need to be told only the dice.
    """
    request, attempt = waiting.request, waiting.run.attempt
    if attempt.amending or _is_secret(request):
        return None
    if (twin := _from_what_is_known(system, waiting, known)) is not None:
        context = twin.run.context
        context.exhibits = [one for one in context.exhibits if one.to]
        context.lines[:] = [one for one in context.lines if one.broken or reaches(one.to, EVERYONE)]
        return prompt_of(system, twin, context.state, UMPIRE)
    if isinstance(request, Roll) and all(die.style != "card" for die in request.field.dice):
        return Prompt("roll", "roll", "Roll", Dice(request.field.dice), "Hold F2 to see what it is for.")
    return None


def _from_what_is_known(system: System, waiting: Waiting, known: State) -> Waiting | None:
    if any(_is_secret(request) for request, _ in waiting.run.asked.values()):
        return None
    try:
        twin = advance(system, known, waiting.run.attempt, lambda request, context: None)
    except UmpireError:
        return None
    return twin if isinstance(twin, Waiting) and _question(twin.request) == _question(waiting.request) else None


def _is_secret(request: Request) -> bool:
    return isinstance(request, Roll) and request.secret


def _question(request: Request) -> object:
    return request.key, request.title, request.text, request.field, request.default
