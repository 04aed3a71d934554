"""The chance deck, for whatever the rules do not cover."""

from collections import Counter
from collections.abc import Sequence

from umpire.engine.dice import Die, Face, drawn
from umpire.engine.rules import Context
from umpire.engine.state import State
from umpire.engine.words import titled
from umpire.systems.galilee.figures import Figure, play
from umpire.systems.galilee.secrets import proclaim
from umpire.systems.galilee.tables import Chance, tables
from umpire.systems.galilee.turn.activation import figure_action, spend

MEANINGS: dict[Chance, str] = {
    "total-failure": "it fails, and ends the activation",
    "no": "it fails",
    "yes": "it works",
    "heroic-success": "it works, and costs no action",
}


def cards_left(state: State, gone: Sequence[Chance]) -> list[Chance]:
    whole = Counter({card: row.copies for card, row in tables(state).chance_cards.items()})
    return list((whole - Counter(gone)).elements())


async def draw(c: Context, gone: Sequence[Chance]) -> Chance:
    left = cards_left(c.state, gone)
    # Every face has the same value: a card's place in the deck would say how many are gone.
    deck = Die("chance card", tuple(Face(0, titled(card)) for card in left), "card")
    title = await c.roll("chance", deck, drawn(), by=None, title="Chance card", rule="chance-deck")
    return next(card for card in left if titled(card) == title)


@figure_action("chance", "Try something else", "T")
async def try_something(c: Context, figure: Figure) -> None:
    gone = play(c.state).drawn
    if not cards_left(c.state, gone):
        gone = ()
    for name, meaning in MEANINGS.items():
        c.fact(titled(name), meaning, rule="chance-draw")
    await c.declare(f"{figure.name} tries something that the rules do not cover", "Draw a card")
    card = await draw(c, gone)
    c.change(play(c.state), drawn=(*gone, card))
    spend(c, figure)
    if card == "heroic-success":
        c.change(figure, actions_used=figure.actions_used, finished=figure.finished, extra_action=figure.extra_action)
    if card == "total-failure":
        c.change(figure, finished=True)
    result = f"{figure.name} tries something and draws “{titled(card)}”: {MEANINGS[card]}."
    proclaim(c, result, "chance-draw", figure)
