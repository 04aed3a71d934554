"""What the console may show its umpire while the players are looking on."""

from copy import copy
from dataclasses import replace
from functools import partial
from random import Random

from umpire.engine.commands.running import actions_of, advance, parts_of, rolled
from umpire.engine.errors import BadInput, UmpireError
from umpire.engine.fields import Confirm, Dice, Pick
from umpire.engine.history.amending import REOPENED
from umpire.engine.rules import (
    Account,
    Answer,
    Attempt,
    Command,
    Context,
    Finding,
    Line,
    Reaction,
    Request,
    Roll,
    System,
    reaches,
)
from umpire.engine.rules.driver import Done, Refused, Waiting
from umpire.engine.rules.pauses import PAUSE, RULING
from umpire.engine.scene import Scene, Token
from umpire.engine.state import EVERYONE, UMPIRE, Piece, State, remembered
from umpire.engine.views.building import prompt_of, seen
from umpire.engine.views.checklist import chores
from umpire.engine.views.view import Prompt, Workings
from umpire.mechanics.pieces import Fighter
from umpire.mechanics.visibility import taking_part_openly

HEIGHTS = (0, 0.5, 1)
MOST_ALIKE = 10


@remembered(4)
def in_plain_sight(system: System, state: State, on_show: tuple[str, ...]) -> tuple[State, Scene]:
    """What everyone knows, and the figures of the sides that the umpire says are standing on the table.

    The hint is the one that the umpire would have if he knew no more.
    """
    public, scene = seen(system, state, EVERYONE)
    standing = [
        one for one in state.all(Fighter) if one.side in on_show and not one.in_reserve and one.id not in public
    ]
    if not standing:
        return public, replace(scene, hint=system.scene(public, UMPIRE).hint)
    known = State([*public, *standing])
    tokens = tuple(one for one in system.scene(known, EVERYONE).tokens if not (one.ghost and one.side in on_show))
    return known, replace(scene, tokens=tokens, hint=system.scene(known, UMPIRE).hint)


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
    None is shown that would accept a guess about a hidden piece without showing it.
    """
    request = waiting.request
    if likenesses := [one for id, one in taking_part_openly(waiting.run.context).items() if id not in known]:
        known = State([*known, *likenesses])
    if _is_secret(request) or _guesses_unseen(waiting, known):
        return None
    if twins := _from_what_is_known(system, waiting, known):
        first, *others = (_in_public(system, twin) for twin in twins)
        return first if all(one == first for one in others) else replace(first, workings=Workings())
    if isinstance(request, Roll) and all(die.style != "card" for die in request.field.dice):
        return Prompt("roll", "roll", "Roll", Dice(request.field.dice), "Hold F2 to see what it is for.")
    return None


def as_if_no_secrets(system: System, waiting: Waiting, known: State) -> Waiting | None:
    """The open sheet as it comes out from what is `known` alone."""
    if not isinstance(waiting.request.field, Confirm):
        return None
    return next(iter(_from_what_is_known(system, waiting, known)), None)


def _guesses_unseen(waiting: Waiting, known: State) -> bool:
    """Whether a finding about a piece that is not `known` rests on a default or a sketch, which nobody has accepted."""
    run, guessed = waiting.run, False
    for request, answer in run.asked.values():
        if isinstance(request.field, Confirm) and answer.source == "person":
            guessed = False
        elif isinstance(request, Finding) and answer.source in ("assumed", "board") and request.about not in known:
            guessed |= run.before.measuring != "map" and run.before.maybe(Piece, request.about) is not None
    return guessed


def public_prompt(system: System, waiting: Waiting) -> Prompt | None:
    """A prompt of a part that the rules put in full view, with nothing of what led up to it."""
    request, run = waiting.request, waiting.run
    if (spectacle := run.context.spectacle) is None or run.attempt.amending or _is_secret(request):
        return None
    to_be_ruled = any(isinstance(one.item, Finding) for one in spectacle.withheld)
    accepting = request.name == "review" and not to_be_ruled
    if not (isinstance(request, Roll) or accepting or request.name == spectacle.choice):
        return None
    context = copy(run.context)
    context.exhibits = [one for one in context.exhibits if one.to and one not in spectacle.withheld]
    context.lines = []
    asked = {key: pair for key, pair in run.asked.items() if key not in spectacle.earlier and not _is_secret(pair[0])}
    shown = prompt_of(system, Waiting(replace(run, context=context, asked=asked), request), context.state, UMPIRE)
    workings = replace(shown.workings, title=spectacle.title, rolls=(), new=())
    return replace(shown, actor=None, follows=False, workings=workings)


def as_shown(roll: Roll, shown: Prompt | None) -> Roll | None:
    if shown is None or not isinstance(shown.field, Dice):
        return None
    return replace(roll, title=shown.title, text=shown.text, field=shown.field, about=shown.about, by=shown.by)


def public_chores(system: System, waiting: Waiting) -> set[str]:
    """What an open action has asked for on the table, once everyone can tell that it is under way."""
    if not plainly_under_way(waiting):
        return set()
    run = waiting.run
    return {one.text for one in chores(system, run.before, run.context.state, EVERYONE, run.context.jobs)}


def plainly_under_way(waiting: Waiting) -> bool:
    """Whether an open action has given everyone something to do or to hear."""
    run = waiting.run
    has_orders = any(reaches(job.to, EVERYONE) for job in run.context.jobs)
    return not run.attempt.amending and (has_orders or bool(latest_news(waiting)))


def latest_news(waiting: Waiting) -> str:
    """The last headline that an open action has had for everyone."""
    run = waiting.run
    if run.attempt.amending or run.context.supposing:
        return ""
    return next((one.text for one in reversed(run.context.headlines) if reaches(one.to, EVERYONE)), "")


def to_read_out(account: Account) -> list[Line]:
    return [*account.headlines, *(one for one in account.lines if one.broken)]


def harmless_words(system: System, account: Account, known: State) -> tuple[list[str], list[str]]:
    """A step's headlines, with the rules it broke, and its jobs: those that come out the same from what was `known`."""
    try:
        twin = advance(system, known, Attempt(account.command, account.answers), lambda *_: None)
    except UmpireError:
        return [], []
    if not isinstance(twin, Done) or any(_is_secret(request) for request, _ in twin.run.asked.values()):
        return [], []
    said = {one.text for one in twin.account.headlines} | {one.text for one in twin.account.jobs}
    said |= {one.text for one in twin.account.lines if one.broken}
    headlines = [one.text for one in to_read_out(account) if one.text in said]
    return headlines, [one.text for one in account.jobs if one.text in said]


def _from_what_is_known(system: System, waiting: Waiting, known: State) -> list[Waiting]:
    """The action with its secret dice falling low, middling and high, if it comes to the same question each time."""
    run, twins = waiting.run, []
    secret = {key for key, (request, _) in run.asked.items() if _is_secret(request)}
    attempt = replace(run.attempt, answers={key: one for key, one in run.attempt.answers.items() if key not in secret})
    for height in HEIGHTS:
        try:
            twin = advance(system, known, attempt, partial(_falling, height))
        except UmpireError:
            return []
        if waiting.request == REOPENED and not isinstance(twin, Refused):
            twin = Waiting(twin.run, REOPENED)
        if not isinstance(twin, Waiting) or _question(twin.request) != _question(waiting.request):
            return []
        twins.append(twin)
        if not any(_is_secret(request) for request, _ in twin.run.asked.values()):
            break
    return twins


def _falling(height: float, request: Request, _: Context) -> Answer | None:
    if not (isinstance(request, Roll) and request.secret):
        return None
    return _dice_at(height, request)


def _dice_at(height: float, roll: Roll) -> Answer:
    """From 0, the lowest faces, to 1. A roll that keeps coming back, as a tied roll-off does, then falls by chance."""
    if int(roll.key.rpartition("/")[2]) > MOST_ALIKE:
        return rolled(roll, Random(roll.key))
    return Answer([1 + round(height * (len(die.faces) - 1)) for die in roll.field.dice], "console")


def _in_public(system: System, twin: Waiting) -> Prompt:
    run, context = twin.run, twin.run.context
    run.asked = {key: pair for key, pair in run.asked.items() if not (_is_secret(pair[0]) or _is_a_card(pair[0]))}
    context.exhibits = [one for one in context.exhibits if one.to]
    context.lines[:] = [one for one in context.lines if one.broken or reaches(one.to, EVERYONE)]
    context.unlogged[:] = [(roll, secret) for roll, secret in context.unlogged if not secret]
    return prompt_of(system, twin, context.state, UMPIRE)


def lying_in_wait(system: System, state: State, known: State, command: Command) -> list[tuple[str, Reaction]]:
    """The sides and reactions by which someone unseen might cut into an action. It never looks at where he is."""
    actor = state.maybe(Piece, parts_of(command)[0].actor)
    unseen = {one.side for one in state.all(Fighter) if one.in_play and one.id not in known}
    sides = [side for side in state.sides if side in unseen and actor and side != actor.side]
    reactions = _risked(system, known, command) if sides and state.clock.turn else []
    return [(side, reaction) for side in sides for reaction in reactions]


def may_need_a_ruling(system: System, state: State, known: State, command: Command) -> bool:
    """Whether a sketch might ask the umpire whether someone unseen sees, or is seen, wherever he is."""
    actor = state.maybe(Piece, parts_of(command)[0].actor)
    if state.measuring != "tape" or (actor and not state.clock.turn):
        return False
    hidden = {one.side for one in state.all(Fighter) if one.in_play and one.id not in known}
    if not hidden - {actor and actor.side}:
        return False
    named = _pauses_named(system, state, command)
    return _is_a_move(system, command) if named is None else RULING in named


def _risked(system: System, known: State, command: Command) -> list[Reaction]:
    """Those that the rules say may interrupt it. A move with no path yet risks the first that has a range."""
    if (named := _pauses_named(system, known, command)) is not None:
        return [one for one in system.reactions if one.id in named]
    return [one for one in system.reactions if one.unit][:1] if _is_a_move(system, command) else []


def _pauses_named(system: System, state: State, command: Command) -> list[str] | None:
    """None if the action must be told more before the rules can say."""
    try:
        outcome = advance(system, state, Attempt(command), _as_usual)
    except UmpireError:
        return None
    named = list(outcome.run.context.shared.get(PAUSE, ()))
    return named if named or isinstance(outcome, Done | Refused) else None


def _is_a_move(system: System, command: Command) -> bool:
    action = actions_of(system).get(parts_of(command)[0].action)
    return action is not None and action.gesture == "drag"


def _as_usual(request: Request, _: Context) -> Answer | None:
    if isinstance(request, Roll):
        return _dice_at(0, request)
    return Answer(True, "assumed") if isinstance(request.field, Confirm) else None


def _is_secret(request: Request) -> bool:
    return isinstance(request, Roll) and request.secret


def _is_a_card(request: Request) -> bool:
    """One from a hand, which may still lie face down."""
    return isinstance(request.field, Pick) and request.field.cards


def _question(request: Request) -> object:
    return request.key, request.title, request.text, request.field, request.default
