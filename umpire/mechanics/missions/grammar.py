"""Each objective, trigger and effect as a sentence with blanks.

The file's keys are checked against these forms, briefings are worded from them, and the editor draws a picker in
each blank. A new verb is a row here, a field in `script`, and what it does.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "anyone", "everyone", "affected", "piece", "arrivals", "captive", "secret", "hidden", "side", "audience", "place",
    "door", "phase", "turn", "milestone", "deed", "table", "deck", "ending", "how-often", "value",
    "number", "text", "expression",
]  # fmt: skip
"""What fills a blank. `anyone`, `everyone` and `affected` are pieces, squads or sides; the last may also be `it`."""

TYPED: tuple[Kind, ...] = ("number", "text", "expression")
IT, EVERY = "it", "every"


@dataclass(frozen=True, slots=True)
class Blank:
    """One with words for when it is `left_out` need not be filled."""

    kind: Kind
    left_out: str | None = None


@dataclass(frozen=True, slots=True)
class Form:
    """`title` stands in a menu. Prose leaves out a part of the `sentence` in square brackets if its blank is empty."""

    title: str
    sentence: str
    blanks: Mapping[str, Blank]


def _form(title: str, sentence: str, **blanks: Kind | Blank) -> Form:
    return Form(title, sentence, {name: one if isinstance(one, Blank) else Blank(one) for name, one in blanks.items()})


_OURS, _ANYONE = Blank("anyone", "any of its pieces"), Blank("anyone", "any piece")
_ONE, _ALL = Blank("number", "one"), Blank("number", "all")
_OF_THE_GAME = Blank("affected", "the game")

OBJECTIVES = {
    "hold": _form(
        "Hold a place", "hold {hold} {each}", hold="place", each=Blank("how-often", "when the game ends")
    ),
    "reach": _form("Reach a place", "get [{count} of ]{who} to {reach}", reach="place", who=_OURS, count=_ONE),
    "exit": _form(
        "Leave the table", "get [{count} of ]{who} off the table at {exit}", exit="place", who=_OURS, count=_ONE
    ),
    "escort": _form("Escort a piece out", "escort {escort} to {to}", escort="piece", to="place"),
    "destroy": _form("Destroy", "put [{count} of ]{destroy} out of action", destroy="everyone", count=_ALL),
    "casualties": _form("Cause casualties", "put {casualties} out of action", casualties="anyone"),
    "survive": _form("Survive", "keep [{count} of ]{survive} alive to the end", survive="everyone", count=_ALL),
}  # fmt: skip

TRIGGERS = {
    "turn_begins": _form("A turn begins", "{turn_begins} begins", turn_begins="turn"),
    "turn_ends": _form("A turn ends", "{turn_ends} ends", turn_ends="turn"),
    "phase_begins": _form("A phase begins", "{phase_begins} begins", phase_begins="phase"),
    "phase_ends": _form("A phase ends", "{phase_ends} ends", phase_ends="phase"),
    "enters": _form("A piece enters a place", "{who} enters {enters}", enters="place", who=_ANYONE),
    "leaves": _form("A piece leaves a place", "{who} leaves {leaves}", leaves="place", who=_ANYONE),
    "touches": _form("A marker or piece is touched", "{who} touches {touches}", touches="piece", who=_ANYONE),
    "seen": _form("A piece is seen", "the enemy sees {seen}", seen="hidden"),
    "hurt": _form("A piece is hurt", "{hurt} is hurt", hurt="anyone"),
    "out": _form("A piece is out of action", "{out} is out of action", out="anyone"),
    "freed": _form("A captive is freed", "{freed} is freed", freed="captive"),
    "milestone": _form("A turning point of the game", "{milestone}", milestone="milestone"),
    "button": _form("The umpire presses a button", "the umpire presses {button}", button="text"),
}

EFFECTS = {
    "say": _form("Say", "tell {to} {say}", say="text", to=Blank("audience", "everyone")),
    "remind": _form("Remind the umpire", "remind the umpire {remind}", remind="text"),
    "arrive": _form(
        "Bring on", "bring on {arrive}[ at {at}]", arrive="arrivals", at=Blank("place", "its own place")
    ),
    "free": _form("Free a captive", "free {free}", free="captive"),
    "reveal": _form("Reveal", "reveal {reveal}", reveal="secret"),
    "hide": _form("Hide", "hide {hide}", hide="secret"),
    "remove": _form("Take off the table", "take {remove} off the table", remove="affected"),
    "join": _form("Change sides", "have {who} join {join}", join="side", who="affected"),
    "mark": _form("Give a status", "mark {who} as {mark}", mark="text", who="affected"),
    "unmark": _form("Take off a status", "take {unmark} off {who}", unmark="text", who="affected"),
    "set": _form("Set a value", "set {set}[ of {who}] to {to}", set="value", who=_OF_THE_GAME, to="expression"),
    "change": _form(
        "Add to a value", "change {change}[ of {who}] by {by}", change="value", who=_OF_THE_GAME, by="expression"
    ),
    "open": _form("Open a door", "open {open}", open="door"),
    "lock": _form("Lock a door", "lock {lock}", lock="door"),
    "cause": _form(
        "Cause something of the game's", "cause {cause}[ × {times}][ at {at}]",
        cause="deed", times=Blank("number", "1"), at=Blank("place", "the spot"),
    ),
    "roll": _form("Roll on a table", "roll on {roll}", roll="table"),
    "draw": _form("Draw a card", "draw from {draw}", draw="deck"),
    "score": _form("Score points", "score {score} for {side}", score="number", side="side"),
    "win": _form("Win the game", "give the game to {win}", win="side"),
    "end": _form("End the game", "end the game {end}", end="ending"),
}  # fmt: skip

OF_POSITION = ("enters", "leaves", "touches")
"""The triggers that only an exact map can see for itself."""
