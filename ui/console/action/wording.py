"""What a sheet says: who is asked what, and what the action has done so far."""

from collections.abc import Collection, Sequence
from itertools import groupby

from ui.console.why import dice_of
from ui.session import Session
from ui.theme import party_of
from ui.widgets.basics import Item, label
from umpire.engine.fields import Dice, describe
from umpire.engine.rules import Choice, Roll
from umpire.engine.views.view import Party, Prompt
from umpire.engine.words import plural
from umpire.host.reading import ReadOnlyGame

MOST_SAID = 4


def asked_of(asked: Prompt | Roll, sides: Sequence[Party]) -> str:
    party = party_of(sides, asked.by)
    if party is None or asked.title.startswith(party.name):
        return asked.title
    return f"{party.name}{' ·' if ':' in asked.title else ':'} {asked.title}"


def call_for(field: Dice, need: str, hint: str) -> list[Item]:
    """What a roll needs. A pool that is counted by its failures is called out, so it stands in large type."""
    aloud: list[Item] = []
    if field.by_failures:
        first, _, need = need.partition(". ")
        aloud = [label(sentence(f"{plural(len(field.dice), 'die', 'dice')}, {first}"), "title", wrap=True)]
    text = " ".join(filter(None, (sentence(need), hint)))
    return [*aloud, *[label(text, wrap=True)] * bool(text)]


def let_go_by_rolling(game: ReadOnlyGame) -> list[str]:
    """A warning for each chance that would be declined, unasked, if the sheet's first roll were typed."""
    ahead, waiting = game.ahead(), game.waiting
    if not (ahead and waiting):
        return []
    new = (pair for key, pair in ahead.run.asked.items() if key not in waiting.run.asked)
    chances = {
        one.interrupt.reaction
        for one, answer in new
        if isinstance(one, Choice) and one.interrupt and one.interrupt.waived_by_rolling and answer.source != "orders"
    }
    return [
        f"Ask about {one.title} first: entering the dice or a result declines it."
        for one in game.system.reactions
        if one.id in chances
    ]


def granted_by_rolling(game: ReadOnlyGame) -> str:
    """The answers that a die would take for granted, if it were typed in place of the open question."""
    ahead, waiting = game.ahead(), game.waiting
    new = [pair for key, pair in ahead.run.asked.items() if key not in waiting.run.asked] if ahead and waiting else []
    answers = (describe(one.field, answer.value) for one, answer in new if isinstance(one, Choice) and one.interrupt)
    return f"Or just type the next die: {', then '.join(f'“{one}”' for one in answers)}."


def amends_nothing(session: Session) -> bool:
    """A step is open for Amend with every answer as it was, and has had no correction."""
    waiting = session.game.waiting
    if not (waiting and (step := waiting.run.attempt.amending)) or waiting.request.name != "amend":
        return False
    if any(one.account.retold and one.account.command.args["step"] == step for one in session.game.history.line):
        return False
    had = session.game.history.line[step - 1].account.answers
    return all(key in had and had[key].value == answer.value for key, (_, answer) in waiting.run.asked.items())


def gist(prompt: Prompt | None, edits: Collection[str]) -> object:
    """All that a sheet says but for these findings. If that changes, it must be read again."""
    if prompt is None:
        return None
    workings = prompt.workings
    rows = (*workings.rows, *(one for line in workings.grid for one in line.inputs))
    others = [(one.key, one.answer) for one in rows if one.key and one.key not in edits]
    return prompt.name, prompt.about, others, [line.about for line in workings.grid], workings.broken


def cuts_in(prompt: Prompt) -> bool:
    """A question that has come up between two dice must not be answered by the second."""
    return prompt.name == "review" and any(one.key in prompt.workings.new for one in prompt.workings.rows)


def so_far(prompt: Prompt, sides: Sequence[Party], to_do: int) -> list[Item]:
    """What the action has done so far. It comes last in the body, so that it is what scrolls when room is short.

    It gives up a line for each that the action has left `to_do` on the real table, and at last all its room.
    """
    workings, most = prompt.workings, MOST_SAID - to_do
    if most <= 0:
        return []
    said, rolls = _runs(workings.said)[-most:], workings.rolls[-6:]
    if workings.grid:  # Its rows have their own dice and results.
        said, rolls = said[-1:] if prompt.field.kind not in ("dice", "confirm") else (), ()
    elif prompt.field.kind == "confirm" and workings.rows:
        said, rolls = () if workings.odds else said[-2:], ()
    recap: list[Item] = [label(line, "muted", wrap=True) for line in said]
    recap += [dice_of(rolls, sides)] if rolls else []
    return [label("So far", "heading"), *recap] if recap else []


def _runs(lines: Sequence[str]) -> tuple[str, ...]:
    """A line that was said again at once is given once, with how often."""
    counted = ((line, len(list(same))) for line, same in groupby(lines))
    return tuple(line if times == 1 else f"{line} (×{times})" for line, times in counted)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + "." * (text[-1:] not in ".?!…”") if text else ""
