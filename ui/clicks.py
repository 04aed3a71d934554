"""What a click on a piece means, on the map, the tally board or the roster: an answer, a target or a selection."""

from dataclasses import dataclass
from typing import Any

from ui.session import Session
from umpire.engine.fields import Field, Pick, PickMany
from umpire.engine.rules import Command
from umpire.engine.scene import Token
from umpire.engine.views.view import View


@dataclass(frozen=True, slots=True)
class Wanted:
    """A question that a click on a piece answers: the prompt or, with a `key`, a row of its sheet.

    `values` are the answers, by piece. It takes just `one` of them, or else any number.
    """

    title: str
    values: dict[str, str]
    one: bool
    key: str = ""
    ticked: tuple[str, ...] = ()

    @classmethod
    def of(cls, title: str, field: Field | None, key: str = "", answer: Any = None) -> "Wanted | None":
        options = field.options if isinstance(field, Pick | PickMany) else ()
        values = {option.piece: option.value for option in reversed(options) if option.piece}
        given = answer if isinstance(answer, list | tuple) else [answer]
        ticked = tuple(piece for piece, value in values.items() if value in given)
        return cls(title, values, isinstance(field, Pick), key, ticked) if values else None


def all_wanted(view: View) -> list[Wanted]:
    """Lists of which no two share a piece, as the seen and the hidden under a template, all take taps at once."""
    if (prompt := view.prompt) is None:
        return []
    if asked := Wanted.of(prompt.title, prompt.field):
        return [asked]
    # A tap can bring up a further row, which must not take the next tap from the question that came up first.
    new = [one for one in prompt.workings.rows if one.key in prompt.workings.new]
    rows = (Wanted.of(one.name, one.field, one.key, one.answer) for one in (*new, *reversed(prompt.workings.rows)))
    found: list[Wanted] = []
    for row in filter(None, rows):
        if all(not (row.one or other.one or row.values.keys() & other.values.keys()) for other in found):
            found.append(row)
    return found


def first_wanted(view: View) -> Wanted | None:
    return next(iter(all_wanted(view)), None)


def click(session: Session, piece: str, *, extend: bool = False) -> None:
    """It answers a prompt, or is the selection's target, or is selected."""
    if extend and not session.view.prompt:
        others = [one for one in session.selection if one != piece]
        session.select(others if piece in session.selection else [*others, piece])
    elif not answer_with(session, piece):
        command = aimed_at(session, piece)
        session.act(command) if command else session.select([piece])


def answer_with(session: Session, piece: str) -> bool:
    """Whether the piece was an answer to the prompt, or to a row of its sheet."""
    if (wanted := next((one for one in all_wanted(session.view) if piece in one.values), None)) is None:
        return False
    value = wanted.values[piece]
    if wanted.key:
        ticked = [one for id, one in reversed(wanted.values.items()) if (id in wanted.ticked) != (id == piece)]
        session.play(session.host.overrule, {wanted.key: value if wanted.one else ticked})
    else:
        session.answer(value) if wanted.one else session.piece_picked.emit(value)
    return True


def aimed_at(session: Session, piece: str) -> Command | None:
    """What a click on this piece would have the selection do to it."""
    view, selection = session.view, session.selection
    first, target = session.token(selection[0] if selection else None), session.token(piece)
    if not first or not target or piece in selection or view.prompt:
        return None
    if target.out or target.ghost or target.shape == "marker" or view.scene.allied(target.side, first.side):
        return None
    several = len(selection) > 1
    offer = session.offer_for(first.id, "group" if several else "target")
    if offer is None or (offer.why_not and not (session.live and _is_meant_as_a_target(view, first, target))):
        return None
    return Command(offer.action, offer.actor, {"target": piece} | ({"group": list(selection)} if several else {}))


def _is_meant_as_a_target(view: View, first: Token, other: Token) -> bool:
    """When the selection may not attack, a click on an enemy who could act picks him up instead."""
    if not view.turn or view.side not in (None, first.side):
        return False
    return view.side == first.side or not other.ready
