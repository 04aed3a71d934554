"""What a side did not know, found by laying its View beside the umpire's."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from umpire.engine.rules import reaches
from umpire.engine.scene import Scene, Token
from umpire.engine.views.view import Entry, View


@dataclass(frozen=True, slots=True)
class Blind:
    """A piece as it truly was, and what the side had wrong about it. `tag` marks its place on that side's map."""

    token: Token
    how: str
    tag: str


def unknown_pieces(truth: Scene, known: Scene) -> Iterator[Blind]:
    believed = {token.id: token for token in sorted(known.tokens, key=lambda token: not token.ghost)}
    for token in truth.tokens:
        seen = believed.get(token.id)
        if not token.ghost and (how := _mistake(token, seen)):
            in_plain_sight = seen and seen.at and not seen.ghost and seen.name == token.name
            yield Blind(token, how, how if in_plain_sight else token.label)


def _mistake(token: Token, believed: Token | None) -> str:
    if believed is None or (token.at and not believed.at and not believed.carrier):
        return "unseen"
    if believed.ghost:
        return "out of sight" if believed.at == token.at else "no longer where last seen"
    if believed.name != token.name:
        return f"known only as {believed.name}"
    shown = {chip.text for chip in believed.chips}
    hidden = [chip.text for chip in token.chips if chip.tone == "secret" and chip.on_table and chip.text not in shown]
    return ", ".join(hidden)


def unknown_cards(others: Iterable[View], known: View) -> list[str]:
    """Those lying face down that someone else could read, and the side could not."""
    names = {party.id: party.name for party in known.sides}
    read = {(tray.title, card.side, card.title) for tray in known.scene.trays for card in tray.cards}
    down = ((tray.title, card) for view in others for tray in view.scene.trays for card in tray.cards)
    found = (
        f"{tray} card of {names.get(card.side or '', 'nobody')}: {card.title}"
        for tray, card in down
        if card.title and not card.face_up and (tray, card.side, card.title) not in read
    )
    return list(dict.fromkeys(found))


def untold_lines(log: Iterable[Entry], side: str) -> list[Entry]:
    """From the umpire's log. Where a line has an `otherwise`, the side was told that instead."""
    return [entry for entry in log if not reaches(entry.to, side)]
