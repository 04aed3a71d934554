"""What the forms call a game file's keys and choices. Any that is not here is called by its own name."""

from collections.abc import Mapping

from ui.forms.schema import Shape, title_of
from umpire.engine.words import folded, titled

LABELS = {
    "how-to-play": "How to play",
    "first": "Who goes first",
    "contact": "Stop near an enemy",
    "stacking": "Most in a hex",
    "hidden": "Hiding",
    "phase": "Phase",
    "actions": "Actions each",
    "allows": "Only these actions",
    "stops": "Stop cards",
    "text": "In your own words",
    "says": "In the log",
    "for": "Which pieces have it",
    "when": "Happens by itself",
    "ask": "Questions to ask",
    "require": "Only if",
    "steps": "What happens",
    "outcomes": "Its outcomes",
    "worth": "Worth to the computer",
    "rules": "Special rules",
    "tone": "Colour",
    "looks-like": "Looks like",
    "ends-go": "Ends its go",
    "weapon": "With a weapon, if",
    "key": "Its key",
    "where": "Only those where",
    "stats": "Statistics",
    "close": "Spotted within",
    "by": "Pieces are hidden",
    "leaves": "Out of sight, it leaves",
}

CHOICES: Mapping[str, Mapping[str, str]] = {
    "board": {"measured": "A measured table", "hexes": "Hexes"},
    "first": {
        "same": "The same side",
        "rotates": "The next side, each turn",
        "roll": "Roll off each turn",
        "roll-again": "Roll off, and again on a tie",
    },
    "order": {
        "sides": "Each side in turn",
        "player-turns": "A whole turn each",
        "alternate": "Piece by piece",
        "cards": "Cards from a deck",
        "bag": "Dice from a bag",
        "together": "All at once",
        "sealed": "Sealed orders",
        "automatic": "Nobody acts",
    },
    "by": {"hand": "By the umpire", "sight": "Whenever unseen"},
    "leaves": {"last-seen": "A last-seen marker"},
    "until": {"turn-ends": "The turn ends", "phase-ends": "The phase ends", "removed": "Taken off"},
    "tone": {"good": "Green", "warn": "Amber", "bad": "Red", "info": "Blue", "secret": "Violet", "plain": "Grey"},
    "target": {"enemy": "An enemy", "visible-enemy": "An enemy in sight", "friend": "A friend", "point": "A place"},
}

ORDERS = {
    "sides": "In each phase, one side moves all its pieces, and then the next.",
    "player-turns": "One side plays through every phase, and then the next.",
    "alternate": "The sides take it in turn to use one piece.",
    "cards": "A card is turned to see which piece acts next.",
    "bag": "A die is drawn to see which side uses a piece next.",
    "together": "Every side acts, in any order.",
    "sealed": "Every side writes orders in secret, and all are opened at once.",
}

COLUMNS = {
    "require": ("range <= 24", "What to say if it is not so"),
    "ask": ("Its name", "The question"),
    "rules": ("Its name", "What it does"),
    "modifiers": ("Its name", ""),
    "cards": ("Its title", ""),
}
"""What the two boxes of a row hint at."""

NEW = {
    "require": "a condition",
    "ask": "a question",
    "rules": "a special rule",
    "modifiers": "a modifier",
    "outcomes": "an outcome",
    "cards": "a card",
    "turn": "a phase",
    "how-to-play": "a paragraph",
}

EXPRESSIONS = (
    "A box takes a number or a sum, such as actor.skill - modifiers. A condition compares, such as range > 12. "
    "Begin a name, and those that fit are listed."
)


def label_of(key: str, shape: Shape) -> str:
    return LABELS.get(folded(key)) or title_of(key, shape)


def hint_of(shape: Shape) -> str:
    return str(shape.get("description", "")).replace("`", "")


def choice_name(key: str, value: str) -> str:
    return CHOICES.get(folded(key), {}).get(value) or titled(value)
