"""The rules that every game from a file has, worded for the rule reference from what its file says."""

from collections.abc import Iterator

from umpire.engine.rules import RuleText
from umpire.engine.words import capitalised, inches, listed, plural, signed, titled
from umpire.language.actions.phrasing import Phrasing
from umpire.language.actions.reading import deeds_of
from umpire.language.game_file import GameFile
from umpire.language.parts import ALL, Ground, Phase, Status

ORDERS = {
    "sides": "Each side in turn plays all its pieces.",
    "player-turns": "One side plays its whole turn, and then the next does.",
    "alternate": "The sides take goes, with one piece each time.",
    "cards": "Each piece has a card. The one whose card is drawn takes its go.",
    "bag": "Each piece puts a die in the bag. The side whose die is drawn takes a go with one piece.",
    "together": "All sides play at once.",
    "sealed": "Each side gives its orders in secret, and seals them. Then all move at once.",
    "automatic": "The console plays it.",
}
TERMS = "The last side or team with pieces in play wins. Otherwise the one with most points does."
_FIRST = {
    "same": "The sides always go in the same order.",
    "rotates": "Each turn, the next side goes first.",
    "roll": "Each turn the sides roll a die, and the highest goes first. A tie goes to whichever is next round the "
    "table from the side that was first last turn.",
    "roll-again": "Each turn the sides roll a die, and the highest goes first. Those who tie for it roll again.",
}
_UNTIL = {
    "removed": "It lasts until it is taken off.",
    "turn-ends": "It lasts until the turn ends.",
    "phase-ends": "It lasts until the phase ends.",
    "it-acts": "It lasts until the piece next takes a go, or misses one.",
}
_BY_HAND = (
    "The umpire can always wound a piece, heal it, take it out, mark it, change its counts, hide it or put it under a "
    "blind. Wounds come off one model until it is lost, and then off the next."
)


def table_rules(game: GameFile) -> tuple[RuleText, ...]:
    texts = {
        "set-up": ("Setting up", "The sides set up in turn." + " Each keeps to its own zone." * game.enforced),
        "turn": ("The turn", "\n".join((_FIRST[game.first], *(_phase(game, one) for one in game.turn)))),
        "move": ("Moving", _moving(game)),
        "terrain": ("Terrain", "\n".join(_ground(game, kind, rule) for kind, rule in game.terrain.items())),
        "stacking": ("Stacking", _stacking(game)),
        "visibility": (
            "Visibility",
            f"No piece sees further than {_plainly(game, game.visibility)}." * bool(game.visibility),
        ),
        "statuses": ("Statuses", "\n".join(_status(game, id, one) for id, one in game.statuses.items())),
        "hidden": ("Hidden pieces", " ".join(_hiding(game))),
        "orders": ("Sealed orders", _orders(game)),
        "cards": ("Cards", "\n".join(_cards(game))),
        "by-hand": ("By hand", _BY_HAND),
        "victory": ("Winning", f"{TERMS} Allies add their points together."),
    }
    return tuple(
        RuleText(id=id, title=title, text=text, mark="house", chapter="The table")
        for id, (title, text) in texts.items()
        if text
    )


def _plainly(game: GameFile, expression: str) -> str:
    return Phrasing(game.statuses, counts=game.shared_tracks).amount(expression)


def _far(game: GameFile, span: float) -> str:
    return plural(span, "hex", "hexes") if game.board == "hexes" else inches(span)


def _phase(game: GameFile, phase: Phase) -> str:
    words = [f"{titled(phase.phase)}: {ORDERS[phase.order]}"]
    if game.enforced and phase.order not in ("automatic", "sealed"):
        which = f": {' or '.join(titled(id) for id in phase.allows)}" if phase.allows else ""
        words.append(f"A piece has {plural(phase.actions, 'action')}{which}.")
    if game.enforced and phase.order == "alternate":
        words.append("A side may let its go pass. The phase ends when all that could play have done so in a row.")
    if phase.stops:
        words.append(f"With {plural(phase.stops, 'stop')} among them, the phase ends when the last stop is drawn.")
    return " ".join(words)


def _moving(game: GameFile) -> str:
    if not game.enforced:
        return "A piece goes wherever it is put. The console measures the way, and refuses nothing."
    contact = f"comes within {_far(game, game.contact)} of" if game.contact else "reaches"
    words = f"A piece goes as far as its Move, round whatever blocks it. It stops when it {contact} an enemy."
    if any(step.advance or step.retreat for deed in deeds_of(game) for step in deed.steps):
        words += " An advance or a retreat pays for terrain as a move does."
        words += " A retreat can always go one hex, if one is open." * (game.board == "hexes")
    return words


def _stacking(game: GameFile) -> str:
    return f"A hex holds {plural(game.stacking, 'piece')}, though friends may pass through." * bool(game.most_in_a_hex)


def _ground(game: GameFile, kind: str, rule: Ground) -> str:
    blocked = {"nothing": "", "sight": "blocks sight", "move": "cannot be crossed", "both": "blocks sight and moves"}
    facts = (
        f"cover {signed(rule.cover)}" * bool(rule.cover),
        f"costs {_plainly(game, rule.cost)}" * (rule.cost != "1"),
        blocked[rule.blocks],
        f"closed to {listed(map(titled, rule.bars))}" * bool(rule.bars),
        "conceals" * rule.conceals,
        "high ground, which sees over lower" * (game.board == "hexes" and (rule.looks_like or kind) == "hill"),
    )
    return f"{titled(kind)}: {'; '.join(filter(None, facts)) or 'as open ground'}."


def _status(game: GameFile, id: str, status: Status) -> str:
    forbids = (
        f" It forbids {listed('every action' if id == ALL else titled(id) for id in status.forbids)}."
        if status.forbids
        else ""
    )
    return f"{capitalised(game.status_name(id))}: {_UNTIL[status.until]}{forbids}"


def _hiding(game: GameFile) -> Iterator[str]:
    if (hidden := game.hidden).by == "sight":
        reach = f", or else {_far(game, hidden.sight)}" if hidden.sight < 999 else ", if it has one"
        yield f"A side knows only the enemies that its team can see. A piece sees as far as its Sight{reach}."
        yield f"It spots a piece in terrain that conceals only within {_far(game, hidden.close)}."
        yield "A blind is turned over when it is spotted."
        if hidden.leaves == "last-seen":
            yield "A marker shows where an enemy was last seen, until the end of the next turn."
    yield "The umpire can hide a piece from any side. Of a piece under a blind, the enemy knows only where it is."
    yield "A dummy is a blind with nothing under it. Allies share what they know."


def _orders(game: GameFile) -> str:
    if all(one.order != "sealed" for one in game.turn):
        return ""
    return (
        "Each side orders its moves and may add orders in words. When the last side has sealed, every piece sets out "
        "at once and takes the whole phase over its way."
    )


def _cards(game: GameFile) -> Iterator[str]:
    for id, deck in game.decks.items():
        hand = f" Each side draws up to {deck.hand} as a turn begins." if deck.hand else ""
        size = plural(sum(card.copies for card in deck.whole.values()), "card")
        yield f"{game.deck_name(id)}: {size}.{hand} The discards are shuffled back when it runs out."
        yield from (f"{title}: {card.text}" for title, card in deck.cards.items() if card and card.text)
