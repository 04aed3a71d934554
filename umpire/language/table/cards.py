"""Decks and hands. A draw is a die made of the cards that are left, so there is no shuffled order to leak."""

from collections import Counter
from collections.abc import Iterator

from umpire.engine.dice import deck as one_of_these
from umpire.engine.dice import drawn
from umpire.engine.errors import Refusal
from umpire.engine.fields import Option, Pick
from umpire.engine.rules import Context, action
from umpire.engine.state import EVERYONE, Clock, Entity, Side, State
from umpire.engine.words import plural
from umpire.language.table.definition import game_of
from umpire.mechanics.visibility import announce

RULE, FACE_UP, SHUFFLE = "cards", "face-up", "shuffle-in"


class Pile(Entity):
    """A side's hand of one deck or, with no side, that deck's discards. A card that is not known has no title."""

    tag = "pile"

    deck: str
    side: str | None = None
    cards: tuple[str, ...] = ()


def pile_of(state: State, deck: str, side: str | None = None) -> Pile:
    id = f"cards:{deck}:{side or ''}"
    return state.maybe(Pile, id) or Pile(id=id, deck=deck, side=side)


def known_piles(state: State, audience: str) -> Iterator[Pile]:
    for pile in state.all(Pile):
        yield pile if pile.side in (None, audience) else pile.but(cards=("",) * len(pile.cards))


def _left_in(state: State, deck: str) -> list[str]:
    whole = Counter({title: card.copies for title, card in game_of(state).decks[deck].whole.items()})
    return list((whole - Counter(card for one in state.all(Pile) if one.deck == deck for card in one.cards)).elements())


def _add(c: Context, deck: str, side: str | None, card: str) -> None:
    pile = pile_of(c.state, deck, side)
    c.put(pile.but(cards=(*pile.cards, card)))


def _shuffle(c: Context, deck: str) -> None:
    c.put(pile_of(c.state, deck).but(cards=()))
    announce(c, f"{game_of(c.state).deck_name(deck)}: the discards are shuffled back.", RULE)


def _read_out(state: State, deck: str, card: str) -> str:
    found = game_of(state).decks[deck].whole.get(card)
    return f"{card}. {found.text}" if found and found.text else f"{card}."


async def draw(c: Context, deck: str, side: str | None) -> str | None:
    """To a side's hand, or else face up. None if every card is in a hand."""
    if not _left_in(c.state, deck) and pile_of(c.state, deck).cards:
        _shuffle(c, deck)
    if not (left := _left_in(c.state, deck)):
        return None
    name = game_of(c.state).deck_name(deck)
    card = await c.roll("card", one_of_these(name, left), drawn(), by=None, title=name, rule=RULE, secret=bool(side))
    c.unlogged.pop()  # Its place among the cards that are left would tell of those in other hands.
    _add(c, deck, side, card)
    if side:
        who = c.state.side_name(side)
        text, otherwise = f"A card for {who}: {_read_out(c.state, deck, card)}", f"A card for {who}."
        c.log(text, RULE, to=side, otherwise=otherwise, dice=False)
    else:
        announce(c, text := f"{name}: {_read_out(c.state, deck, card)}", RULE)
        c.headline(text, to=EVERYONE)
    return card


async def refill_hands(c: Context) -> None:
    for id, deck in game_of(c.state).decks.items():
        for side in c.state.sides:
            for _ in range(deck.hand - len(pile_of(c.state, id, side).cards)):
                await draw(c, id, side)


@action("deal", "Draw a card…", Clock, applies=lambda state, _: bool(game_of(state).decks), key="K", umpires=True)
async def deal(c: Context, _: Clock) -> None:
    game = game_of(c.state)
    decks = tuple(Option(id, game.deck_name(id), plural(len(_left_in(c.state, id)), "card")) for id in game.decks)
    deck = await c.choose("deck", Pick(decks), by=None, title="From which deck?", rule=RULE)
    hands = (Option(side.id, f"To the hand of {side.name}") for side in c.state.all(Side))
    ways = (Option(FACE_UP, "Face up"), *hands, Option(SHUFFLE, "Shuffle the discards back"))
    way = await c.choose("to", Pick(ways), by=None, title=game.deck_name(deck), rule=RULE)
    if way == SHUFFLE:
        _shuffle(c, deck)
    elif await draw(c, deck, None if way == FACE_UP else way) is None:
        raise Refusal("Every card of that deck is in somebody’s hand.", RULE, firm=True)


def _held(state: State, side: str) -> list[tuple[str, str]]:
    decks = game_of(state).decks
    return list(dict.fromkeys((deck, card) for deck in decks for card in pile_of(state, deck, side).cards))


@action(
    "play-card",
    lambda state, side: f"Play a card of {side.name}…",
    Side,
    applies=lambda state, side: bool(_held(state, side.id)),
    by_hand=True,
)
async def play_card(c: Context, side: Side) -> None:
    decks, held = game_of(c.state).decks, {f"{deck}/{card}": (deck, card) for deck, card in _held(c.state, side.id)}
    options = tuple(
        Option(value, card, found.text if (found := decks[deck].whole.get(card)) else "")
        for value, (deck, card) in held.items()
    )
    field = Pick(options, cards=True)
    deck, card = held[await c.choose("card", field, by=side.id, title="Which card?", rule=RULE, always=True)]
    hand = pile_of(c.state, deck, side.id)
    at = hand.cards.index(card)
    c.put(hand.but(cards=hand.cards[:at] + hand.cards[at + 1 :]))
    _add(c, deck, None, card)
    announce(c, text := f"Played by {side.name}: {_read_out(c.state, deck, card)}", RULE)
    c.headline(text, to=EVERYONE)


CARD_ACTIONS = (deal, play_card)
