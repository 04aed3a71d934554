"""An action that waits at a prompt: how it is kept, taken up again and stepped back, and the note of its dice."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from umpire.engine.commands.running import advance, only_catching_up, title_of
from umpire.engine.errors import UmpireError
from umpire.engine.fields import Confirm
from umpire.engine.history import amending
from umpire.engine.history.answering import Answers
from umpire.engine.history.line import History
from umpire.engine.rules import Answer, Aside, Attempt, Cancelled, Choice, Line, Request, Roll, System, Unfinished
from umpire.engine.rules.driver import Done, Run, Waiting

FINISH = Choice(key="finish//1", name="finish", title="Finish the action", field=Confirm("Finish"), default=True)
THE_REST = "roll-the-rest"
"""Among an attempt's answers, it leaves all the dice that are still to come to the console."""


def as_stored(system: System, history: History, run: Run) -> Unfinished:
    attempt, context = run.attempt, run.context
    first = amending.reopened(history, attempt.amending).answers if attempt.amending else {}
    begun = any(one.source in ("person", "console") and one != first.get(k) for k, one in attempt.answers.items())
    rolls = (*(roll for line in context.lines for roll in line.rolls), *(roll for roll, _ in context.unlogged))
    rolls = () if attempt.amending else rolls
    title = title_of(system, attempt.command, run.before)
    return Unfinished(attempt, history.next_id, title, rolls, begun or bool(rolls))


def resumed(system: System, history: History, attempt: Attempt, answers: Answers) -> Waiting | None:
    """None if it no longer fits the game or the rules."""
    try:
        outcome, _ = amending.tried(system, history, attempt, answers.recalled, answers.recalled)
    except UmpireError:
        return None
    if isinstance(outcome, Done):  # An adjustment took away the question, so ask only whether to go on.
        return Waiting(outcome.run, FINISH)
    return outcome if isinstance(outcome, Waiting) else None


def at_the_coming_roll(system: System, waiting: Waiting | None, answers: Answers) -> Waiting | None:
    """The action with its prompt confirmed or taken for granted, if a roll of real dice would follow at once."""
    if not waiting:
        return None
    request = waiting.request
    granted = isinstance(request, Choice) and request.interrupt and request.interrupt.granted_by_rolling
    if not (granted or isinstance(request.field, Confirm)):
        return None
    attempt = waiting.run.attempt.answered(request.key, Answer(request.default if granted else True))
    if attempt.amending or THE_REST in attempt.answers:
        return None
    try:
        outcome = advance(system, waiting.run.before, attempt, answers.rolling_ahead)
    except UmpireError:
        return None
    return outcome if isinstance(outcome, Waiting) and answers.is_real(outcome.request) else None


def stepped_back(waiting: Waiting) -> Attempt | None:
    """Without the last answer that a person gave, if any. While a roll waits, what was changed on the sheet stays."""
    run, answers = waiting.run, waiting.run.attempt.answers
    given = [key for key, answer in answers.items() if answer.source == "person" and key in run.asked]
    if not given or run.attempt.amending:
        return None
    on_the_sheet = {one.item.key for one in run.context.exhibits if isinstance(one.item, Request)}
    asked = [key for key in given if key not in on_the_sheet and isinstance(waiting.request, Roll)]
    gone = (asked or given)[-1], THE_REST
    return replace(run.attempt, answers={key: one for key, one in answers.items() if key not in gone})


def caught_up(system: System, waiting: Waiting | None, answers: Answers) -> tuple[Done, Attempt] | None:
    """If dice were rolled on the way to the open action: that part as a step, and the rest of the attempt."""
    if not waiting or waiting.run.attempt.amending or not waiting.run.context.rolled_on_the_way:
        return None
    attempt = waiting.run.attempt
    way = replace(attempt, command=only_catching_up(attempt.command))
    done = advance(system, waiting.run.before, way, answers.helped_by(None))
    if not isinstance(done, Done):
        return None
    used, rest = Counter(key.rpartition("/")[0] for key in done.run.asked), {}
    for key, answer in attempt.answers.items():
        if key not in done.run.asked:
            stem, _, place = key.rpartition("/")  # A key ends in its place among those alike, which now start later.
            rest[f"{stem}/{int(place) - used[stem]}" if used[stem] else key] = answer
    return done, replace(attempt, answers=rest)


def dice_note(history: History, action: Unfinished | None, fate: str) -> Aside | None:
    if not action or not action.rolls:
        return None
    text, clock = f"An action was {fate} after dice were rolled: {action.title}.", history.state.clock
    return Aside(history.next_id, Line(text, (), "", clock.turn, clock.phase, rolls=action.rolls))


def notes_of(cancelled: Iterable[Cancelled]) -> list[Aside]:
    return [one.note for one in cancelled if one.note]
